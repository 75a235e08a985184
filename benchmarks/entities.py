"""Entities through `rasa train nlu` and message-by-message parsing: micro F1 of exact spans."""

from pathlib import Path
from typing import Any

import numpy as np

from benchmarks.entity_sets import SETS, Row
from benchmarks.figures import record
from benchmarks.metrics import SURE, costs, print_table
from benchmarks.nlu import config_file, measure, parser_for
from benchmarks.task import Task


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
        "sure": right[confidence >= SURE].sum() / true,
        "wrong when sure": 1 - right[confidence >= SURE].mean(),
    }
    return {name: 100 * value for name, value in figures.items()}


def main() -> None:
    arguments = parser_for(__doc__, SETS, ["crf", "starspace-entities"]).parse_args()
    rows = []
    for name in arguments.sets:
        train, test = SETS[name].read(arguments.data, arguments.split)
        examples = [(row.annotated(), row.intent) for row in train]
        task = Task(examples, [row[:2] for row in test], language=SETS[name].language)
        for config in map(Path, arguments.configs):
            folder = arguments.out / f"{name}.{arguments.split}.{config.stem}"
            result = measure(task, config_file(config), folder)
            figures = score(test, result["parses"]) | costs(result)
            rows.append({"set": name, "config": config.name, **figures})
            record("entities", {"split": arguments.split} | rows[-1])
    print_table(rows)


if __name__ == "__main__":
    main()
