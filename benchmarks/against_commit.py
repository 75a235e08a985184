"""Time the example bot with the working tree and with an earlier commit, in one run."""

import argparse
import compileall
import io
import shutil
import subprocess
import tarfile
from multiprocessing import Pipe
from pathlib import Path

import numpy as np

from benchmarks import process
from benchmarks.figures import ROOT, record
from benchmarks.metrics import print_table
from rasa_starspace.tools.nlu_files import NluFiles

ROUNDS = 16
TURNS = 10


def train(commit: str | None, folder: Path) -> None:
    """The bot is today's in both cases. Python finds a package in its working folder first."""
    shutil.rmtree(folder, ignore_errors=True)
    shutil.copytree(ROOT / "example_bot", folder, ignore=shutil.ignore_patterns(".rasa", "models"))
    if commit:
        files = subprocess.check_output(["git", "archive", commit, "rasa_starspace"], cwd=ROOT)
        with tarfile.open(fileobj=io.BytesIO(files)) as archive:
            archive.extractall(folder)
    # An installed package has its bytecode, whatever PYTHONDONTWRITEBYTECODE says.
    compileall.compile_dir((folder if commit else ROOT) / "rasa_starspace", quiet=1)
    process.run_module(folder, "rasa", "train", *process.TO_MODEL)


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
        self.load_seconds: float = self._pipe.recv()

    def parse_seconds(self, texts: list[str]) -> list[float]:
        self._pipe.send(texts)
        return self._pipe.recv()

    def close(self) -> None:
        self._pipe.send([])
        self._child.wait()


def measure(folders: list[Path], texts: list[str]) -> np.ndarray:
    """For each bot, a row with its seconds to load and the milliseconds of its median parse."""
    bots = [LoadedBot(folder, texts[0]) for folder in folders]
    # A shared machine's speed can halve within seconds, so each turn is a fraction of a second.
    seconds = [[bot.parse_seconds(texts) for bot in bots] for _ in range(TURNS)]
    for bot in bots:
        bot.close()
    return np.c_[[bot.load_seconds for bot in bots], 1000 * np.median(seconds, axis=(0, 2))]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("commit")
    parser.add_argument("--out", type=Path, default=Path("results"))
    arguments = parser.parse_args()
    folders = [arguments.out / f"example.{name}" for name in ("earlier", "now")]
    for commit, folder in zip((arguments.commit, None), folders, strict=True):
        train(commit, folder)
    texts = [example.text for example in NluFiles(ROOT / "example_bot/tests/nlu.yml").examples()]
    # The bot that loads second has the other in memory beside it, so they swap places each round.
    rounds = [measure(folders[::order], texts)[::order] for order in [1, -1] * (ROUNDS // 2)]
    earlier, now = np.mean(rounds, axis=0)
    rows = [
        {"against": arguments.commit, "release": name, "load s": load, "median ms": median}
        for name, (load, median) in (("earlier", earlier), ("now", now), ("ratio", now / earlier))
    ]
    print_table([record("against commit", row) for row in rows])


if __name__ == "__main__":
    main()
