"""Replies to a bot's questions, through `rasa train` and Rasa's own dialogue."""

import asyncio
import io
import logging
import shutil
import subprocess
import tarfile
from collections import defaultdict
from pathlib import Path

import numpy as np
from rasa.core.agent import Agent
from rasa.utils.log_utils import configure_structlog

from benchmarks import process, sgd
from benchmarks.cases import Case, play, read_cases
from benchmarks.figures import ROOT, record
from benchmarks.metrics import print_table
from benchmarks.nlu import config_file, parser_for

# The example bot as it was then is played, so that new examples cannot move the figures.
TEA_SHOP_COMMIT = "4c705ef"


def tea_shop(conversations: Path, folder: Path) -> list[Case]:
    archive = ["git", "archive", f"{TEA_SHOP_COMMIT}:example_bot", "data", "domain.yml"]
    with tarfile.open(fileobj=io.BytesIO(subprocess.check_output(archive, cwd=ROOT))) as files:
        files.extractall(folder)
    return list(read_cases(conversations))


async def measure(model: Path, cases: list[Case]) -> dict[str, float]:
    """The percentage of each kind that is right. The wrong ones are listed beside the model."""
    agent, right = Agent.load(model), defaultdict(list)
    with model.with_name("wrong.txt").open("w", encoding="utf-8") as wrong:
        for case in cases:
            outcome = await play(agent, case)
            right[case.kind].append(case.is_right(outcome))
            if not case.is_right(outcome):
                print(f"{case.kind}: {case.text!r} got {outcome.label}", outcome.slots, file=wrong)
    right["all"] = [one for kind in right.values() for one in kind]
    return {kind: 100 * float(np.mean(right[kind])) for kind in right}


def main() -> None:
    parser = parser_for(__doc__, ["sgd", "tea-shop"], ["starspace-bot", "minilm-bot"])
    parser.add_argument("--conversations", type=Path, help="the cases that tea-shop is played with")
    arguments = parser.parse_args()
    if "tea-shop" in arguments.sets and not arguments.conversations:
        parser.error("The set tea-shop needs --conversations.")
    configure_structlog(logging.ERROR)
    for name in arguments.sets:
        rows = []
        for given in map(Path, arguments.configs):
            folder = arguments.out / f"{name}.{arguments.split}.{given.stem}"
            shutil.rmtree(folder, ignore_errors=True)
            folder.mkdir(parents=True)
            shutil.copy(config_file(given), folder / "config.yml")
            if name == "sgd":
                cases = sgd.prepare(arguments.data, arguments.split, folder)
            else:
                cases = tea_shop(arguments.conversations, folder)
            process.run_module(folder, "rasa", "train", *process.TO_MODEL)
            figures = asyncio.run(measure(folder / "model.tar.gz", cases))
            rows.append({"set": name, "config": given.name} | figures)
            record("dialogue", {"split": arguments.split} | rows[-1])
        print_table(rows)


if __name__ == "__main__":
    main()
