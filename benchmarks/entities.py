"""Entities through `rasa train nlu` and message-by-message parsing: micro F1 of exact spans."""

import json
import random
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np

from benchmarks.figures import record
from benchmarks.metrics import SURE, costs, print_table
from benchmarks.nlu import config_file, measure, parser_for
from benchmarks.task import Task

Span = tuple[int, int, str]


class Row(NamedTuple):
    text: str
    intent: str
    spans: list[Span]

    def annotated(self) -> str:
        """In Rasa's notation, which cannot show a span inside another."""
        marked, done = "", 0
        for start, end, name in sorted(self.spans, key=lambda span: (span[0], -span[1])):
            if start >= done:
                marked += f"{self.text[done:start]}[{self.text[start:end]}]({name})"
                done = end
        return marked + self.text[done:]


def restaurants(train: str, data: Path, split: str) -> tuple[list[Row], list[Row]]:
    """It has no intents, so a message's is whether it gives a value."""

    def read(name: str) -> list[Row]:
        file = data / f"task-specific-datasets/span_extraction/restaurant8k/{name}.json"
        rows = []
        for row in json.loads(file.read_bytes()):
            places = [(label["valueSpan"], label["slot"]) for label in row.get("labels", [])]
            spans = [(one.get("startIndex", 0), one["endIndex"], slot) for one, slot in places]
            rows.append(
                Row(row["userInput"].get("text", ""), "inform" if spans else "other", spans)
            )
        return rows

    rows = read(train)
    test = read("test") if split == "test" else read("train_2")[len(rows) :]
    if not test:
        raise SystemExit(f"Training on {train} leaves no rows for validation.")
    return [row for row in rows if row.text], test


def snips(size: int, data: Path, split: str) -> tuple[list[Row], list[Row]]:
    def read(part: str) -> list[Row]:
        folder = data / "SlotGated-SLU/data/snips" / part
        files = (
            (folder / x).read_text("utf-8").splitlines() for x in ("seq.in", "label", "seq.out")
        )
        return [from_bio(*line) for line in zip(*files, strict=True)]

    return random.Random(0).sample(read("train"), size), read(split)


def from_bio(text: str, intent: str, tags: str) -> Row:
    spans: list[Span] = []
    place = 0
    for word, tag in zip(text.split(), tags.split(), strict=True):
        if tag != "O":
            start = spans.pop()[0] if tag.startswith("I-") else place
            spans.append((start, place + len(word), tag[2:]))
        place += len(word) + 1
    return Row(" ".join(text.split()), intent.strip(), spans)


SETS: dict[str, Callable[[Path, str], tuple[list[Row], list[Row]]]] = {
    "restaurants-256": partial(restaurants, "train_5"),
    "restaurants-2049": partial(restaurants, "train_2"),
    "snips-350": partial(snips, 350),
    "snips-3500": partial(snips, 3_500),
}


def score(test: list[Row], parses: list[dict[str, Any]]) -> dict[str, float]:
    found = [
        ((start, end, name) in row.spans, confidence)
        for row, parse in zip(test, parses, strict=True)
        for start, end, name, confidence in parse["entities"]
    ]
    right, confidence = np.array(found).T
    true = sum(len(row.spans) for row in test)
    figures = {
        "F1": 2 * right.sum() / (len(right) + true),
        "precision": right.mean(),
        "recall": right.sum() / true,
        "wrong when sure": 1 - right[confidence >= SURE].mean(),
    }
    return {name: 100 * value for name, value in figures.items()}


def main() -> None:
    arguments = parser_for(__doc__, SETS, ["crf", "starspace-entities"]).parse_args()
    rows = []
    for name in arguments.sets:
        train, test = SETS[name](arguments.data, arguments.split)
        task = Task([(row.annotated(), row.intent) for row in train], [row[:2] for row in test])
        for config in map(Path, arguments.configs):
            folder = arguments.out / f"{name}.{arguments.split}.{config.stem}"
            result = measure(task, config_file(config), folder)
            figures = score(test, result["parses"]) | costs(result)
            rows.append({"set": name, "config": config.name, **figures})
            record("entities", {"split": arguments.split} | rows[-1])
    print_table(rows)


if __name__ == "__main__":
    main()
