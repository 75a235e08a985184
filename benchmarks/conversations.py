"""Send a running bot each test message in a conversation and alone, and compare the two."""

import random
import uuid
from collections.abc import Sequence
from itertools import accumulate, pairwise
from pathlib import Path
from typing import Any

from benchmarks import process
from benchmarks.datasets import TASKS
from benchmarks.figures import record
from benchmarks.metrics import judge, print_table, quality
from benchmarks.nlu import config_file, parser_for
from benchmarks.parse import essentials
from benchmarks.server import request, serving
from benchmarks.task import Task

UNRELATED_TURNS = 10


def conversations(task: Task, count: int) -> list[Sequence[int]]:
    """Each one's messages, by their places. A set without conversations is shuffled into some."""
    if task.turns:
        return [range(*ends) for ends in pairwise(accumulate(task.turns, initial=0))]
    order = random.Random(0).sample(range(count), count)
    return [order[start : start + UNRELATED_TURNS] for start in range(0, count, UNRELATED_TURNS)]


def talk(port: int, texts: list[str]) -> list[dict[str, Any]]:
    sender = uuid.uuid4().hex
    for text in texts:
        if not request(port, "/webhooks/rest/webhook", {"sender": sender, "message": text})[1]:
            raise SystemExit(f"The bot did not reply to {text!r}.")
    _, tracker = request(port, f"/conversations/{sender}/tracker")
    return [essentials(x["parse_data"]) for x in tracker["events"] if x["event"] == "user"]


def measure(task: Task, folder: Path) -> dict[str, dict[str, float]]:
    texts = [text for text, _ in task.test] + task.out_of_scope
    ways: dict[str, list[Sequence[int]]] = {
        "alone": [[place] for place in range(len(texts))],
        "in conversations": conversations(task, len(texts)),
    }
    figures = {}
    with serving(folder) as (port, _):
        for way, groups in ways.items():
            parses: dict[int, dict[str, Any]] = {}
            for places in groups:
                parses.update(zip(places, talk(port, [texts[n] for n in places]), strict=True))
            figures[way] = quality(*judge(task, [parses[n] for n in range(len(texts))]))
    return figures


def main() -> None:
    arguments = parser_for(__doc__, TASKS, ["starspace-context", "minilm-context"]).parse_args()
    rows = []
    for name in arguments.sets:
        task = TASKS[name](arguments.data, arguments.split)
        for given in map(Path, arguments.configs):
            folder = arguments.out / f"{name}.{arguments.split}.{given.stem}.bot"
            process.train_bot(task, config_file(given), folder)
            for way, figures in measure(task, folder).items():
                rows.append({"set": name, "config": given.name, "messages": way} | figures)
                record("conversations", {"split": arguments.split} | rows[-1])
    print_table(rows)


if __name__ == "__main__":
    main()
