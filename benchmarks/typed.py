"""Test one model on clean messages, with a typo in each, and with each between two courtesies."""

import json
import random
import re
from collections.abc import Callable
from dataclasses import replace
from pathlib import Path

from benchmarks import process
from benchmarks.datasets import TASKS
from benchmarks.figures import record
from benchmarks.metrics import judge, print_table, quality
from benchmarks.nlu import config_file, parse, parser_for
from benchmarks.task import Task

COURTESIES = Path(__file__).with_name("courtesies.json")


def with_typo(text: str) -> str:
    """Two letters are swapped in the middle of the longest word."""
    word = max(re.finditer(r"[^\W\d_]*", text), key=lambda found: len(found[0]))
    if len(word[0]) < 2:
        return text
    middle = word.start() + len(word[0]) // 2
    return text[: middle - 1] + text[middle] + text[middle - 1] + text[middle + 1 :]


def padding() -> Callable[[str], str]:
    sentences, choose = json.loads(COURTESIES.read_bytes()), random.Random(0).choice

    def padded(text: str) -> str:
        closed = text if text.rstrip()[-1:] in ".?!" else f"{text}."
        return f"{choose(sentences['before'])} {closed} {choose(sentences['after'])}"

    return padded


def changed(task: Task, change: Callable[[str], str]) -> Task:
    test = [(change(text), label) for text, label in task.test]
    return replace(task, test=test, out_of_scope=list(map(change, task.out_of_scope)))


def main() -> None:
    sets = ["clinc150-10"]
    arguments = parser_for(__doc__, TASKS, ["starspace", "minilm"], sets).parse_args()
    rows = []
    for name in arguments.sets:
        task = TASKS[name](arguments.data, arguments.split)
        for given in map(Path, arguments.configs):
            folder = arguments.out / f"typed.{name}.{arguments.split}.{given.stem}"
            process.train(task, config_file(given), folder)
            changes: dict[str, Callable[[str], str]] = {
                "clean": str,
                "typo": with_typo,
                "padded": padding(),
            }
            for kind, change in changes.items():
                asked = changed(task, change)
                figures = quality(*judge(asked, parse(asked, folder)["parses"]))
                rows.append({"set": name, "config": given.name, "messages": kind, **figures})
                record("typed", {"split": arguments.split} | rows[-1])
    print_table(rows)


if __name__ == "__main__":
    main()
