"""Flip 3% of BANKING77's training labels, and see how many the report's suspects hold."""

import argparse
import random
from dataclasses import replace
from pathlib import Path

from benchmarks.datasets import TASKS
from benchmarks.features import featurize
from benchmarks.figures import record
from benchmarks.metrics import print_table
from rasa_starspace.options.components import ClassifierOptions
from rasa_starspace.text.glossary import Glossary
from rasa_starspace.tools.report.held_out import cross_validate, suspects

FLIPPED = 0.03
TOP = 0.05


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--data", type=Path, required=True)
    task = TASKS["banking77"](parser.parse_args().data, "valid")
    rng = random.Random(0)
    rows = list(dict.fromkeys((text.strip(), label) for text, label in task.train))
    names = sorted({label for _, label in rows})
    flipped = set()
    for row in rng.sample(range(len(rows)), round(FLIPPED * len(rows))):
        text, label = rows[row]
        rows[row] = text, rng.choice([name for name in names if name != label])
        flipped.add(rows[row])
    labels, _ = featurize(replace(task, train=rows, test=[]))
    verdicts = cross_validate(labels, ClassifierOptions(), Glossary())
    lists = {f"top {TOP:.0%}": verdicts[: round(TOP * len(rows))], "suspects": suspects(verdicts)}
    table = []
    for name, listed in lists.items():
        found = len(flipped & {(verdict.text, verdict.label) for verdict in listed})
        share = 100 * found / len(flipped)
        figures = {"list": name, "rows": len(listed), "flipped": found, "% of flipped": share}
        table.append(record("mislabelled", figures))
    print(f"{len(flipped)} of {len(rows)} rows are flipped.")
    print_table(table)


if __name__ == "__main__":
    main()
