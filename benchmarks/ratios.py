"""Time our pipelines beside the floor, in turns, so that a busy moment slows them all alike."""

import compileall
from multiprocessing import Pipe
from pathlib import Path

import numpy as np

from benchmarks import process
from benchmarks.datasets import TASKS
from benchmarks.figures import ROOT, record
from benchmarks.metrics import print_table
from benchmarks.nlu import config_file, parser_for
from benchmarks.timing import in_turns, timed
from rasa_starspace.encoders.pretrained import load_encoder
from rasa_starspace.options.training import DEFAULT_ENCODER, TransformerOptions

TRAININGS = 3


class LoadedBot:
    """A bot in a process of its own, which is idle between its turns."""

    def __init__(self, folder: Path, first_text: str) -> None:
        self._pipe, theirs = Pipe()
        with theirs:
            pipe = theirs.fileno()
            self._child = process.start(
                folder, "benchmarks.turns", "model.tar.gz", str(pipe), pass_fds=[pipe]
            )
        self._pipe.send(first_text)
        self._pipe.recv()

    def parse_seconds(self, texts: list[str]) -> list[float]:
        self._pipe.send(texts)
        return self._pipe.recv()

    def close(self) -> None:
        self._pipe.send([])
        self._child.wait()


def main() -> None:
    sets, configs = ["clinc150-10"], ["floor", "tokenizer", "starspace", "minilm"]
    arguments = parser_for(__doc__, sets, configs, sets).parse_args()
    task = TASKS[sets[0]](arguments.data, arguments.split)
    folders = {Path(x): arguments.out / f"ratios.{Path(x).stem}" for x in arguments.configs}
    # An installed package has its bytecode, whatever PYTHONDONTWRITEBYTECODE says.
    compileall.compile_dir(ROOT / "rasa_starspace", quiet=1)
    rounds = [
        [process.train(task, config_file(given), folder)[0] for given, folder in folders.items()]
        for _ in range(TRAININGS)
    ]
    texts = [text for text, _ in task.test] + task.out_of_scope
    bots = [LoadedBot(folder, texts[0]) for folder in folders.values()]
    encoder = load_encoder(DEFAULT_ENCODER, TransformerOptions())
    alone = timed(lambda text: encoder.encode(text, ""))
    *parses, encoding = in_turns([*(bot.parse_seconds for bot in bots), alone], texts)
    for bot in bots:
        bot.close()
    trainings = np.median(rounds, axis=0)
    rows = [
        {"config": given.name, "train ratio": seconds / trainings[0], "parse ratio": ms / parses[0]}
        for given, seconds, ms in zip(folders, trainings, parses, strict=True)
    ]
    rows.append({"config": "encoder alone", "parse ratio": encoding / parses[0]})
    print_table([record("ratios", {"split": arguments.split} | row) for row in rows])


if __name__ == "__main__":
    main()
