"""Label the thirty messages that `gaps --count` picks from a log, import them, and train again."""

import csv
import random
import shutil
from collections.abc import Callable, Iterator
from dataclasses import replace
from pathlib import Path

import numpy as np

from benchmarks import process
from benchmarks.datasets import FEW_SHOT, TASKS, read_csv, read_lines
from benchmarks.figures import Row, record
from benchmarks.gaps import labels_in_sheet
from benchmarks.metrics import print_table, quality
from benchmarks.nlu import config_file, parse, parser_for
from benchmarks.task import Example, Task
from rasa_starspace.retrieval.labels import OUT_OF_SCOPE
from rasa_starspace.text.tokens import canonical
from rasa_starspace.tools.importing.files import NEIGHBOURS_NAME

LABELS = 30


def banking(data: Path, split: str) -> tuple[Task, list[Example]]:
    """For validation, the near misses and the rows of `valid` are halved between log and test."""
    task, root = TASKS["near-banking"](data, split), data / FEW_SHOT / "CLINC-Single-Domain-OOS"
    valid = TASKS["near-banking"](data, "valid")
    unused = [row for row in read_lines(root / "banking/train") if row not in task.train]
    near_misses = valid.out_of_scope
    if split == "valid":
        task = replace(task, test=valid.test[1::2], out_of_scope=near_misses[1::2])
        near_misses = near_misses[::2]
    return task, unused + valid.test[::2] + [(text, OUT_OF_SCOPE) for text in near_misses]


def sofmattress(data: Path, split: str) -> tuple[Task, list[Example]]:
    """A live bot's traffic: one half is the log, and the other the test."""
    task = TASKS["sofmattress"](data, split)
    traffic = [*task.test, *((text, OUT_OF_SCOPE) for text in task.out_of_scope)]
    random.Random(0).shuffle(traffic)
    test = [row for row in traffic[1::2] if row[1] != OUT_OF_SCOPE]
    unknown = [text for text, label in traffic[1::2] if label == OUT_OF_SCOPE]
    return replace(task, test=test, out_of_scope=unknown), traffic[::2]


SETS: dict[str, Callable[[Path, str], tuple[Task, list[Example]]]] = {
    "near-banking": banking,
    "sofmattress": sofmattress,
}


def score(task: Task, folder: Path) -> Row:
    """The intent out_of_scope is a refusal, and the AUROC is that of the best other intent."""
    parses = parse(task, folder)["parses"]
    names, confidences = map(np.array, zip(*(one["in scope"] for one in parses), strict=True))
    acted_on = confidences * [one["intent"][0] != OUT_OF_SCOPE for one in parses]
    size = len(task.test)
    right = names[:size] == [label for _, label in task.test]
    auroc = quality(right, confidences[:size], confidences[size:])["AUROC"]
    return quality(right, acted_on[:size], acted_on[size:]) | {"AUROC": auroc}


def label_the_sheet(log: list[Example], folder: Path) -> Row:
    """No neighbour is edited. Returns how many there were, and how many had their row's label."""
    (folder / "messages.txt").write_text("\n".join(" ".join(x.split()) for x, _ in log))
    gaps = ["gaps", "model.tar.gz", "messages.txt", "--count", str(LABELS), "--out", "gaps.csv"]
    process.run_module(folder, "rasa_starspace.cli", *gaps)
    labels = labels_in_sheet(log)
    rows = [x | {"label": labels[canonical(x["message"])]} for x in read_csv(folder / "gaps.csv")]
    with (folder / "gaps.csv").open("w", encoding="utf-8", newline="") as file:
        writer = csv.DictWriter(file, rows[0])
        writer.writeheader()
        writer.writerows(rows)
    right = [
        labels[canonical(x)] == row["label"] for row in rows for x in row["neighbours"].splitlines()
    ]
    return {"neighbours": len(right), "neighbours right": 100 * np.mean(right)}


def stages(task: Task, log: list[Example], config: Path, folder: Path) -> Iterator[Row]:
    shutil.rmtree(folder, ignore_errors=True)
    process.train(task, config, folder)
    yield {"stage": "before"} | score(task, folder)
    spread = label_the_sheet(log, folder)
    (folder / "data").mkdir()
    shutil.copy(folder / "nlu.yml", folder / "data")
    process.run_module(folder, "rasa_starspace.cli", "import", "gaps.csv", "--out", "data")
    train = ["rasa", "train", "nlu", "--nlu", "data", *process.TO_MODEL]
    process.run_module(folder, *train)
    yield {"stage": "with neighbours"} | score(task, folder) | spread
    (folder / "data" / NEIGHBOURS_NAME).unlink()
    process.run_module(folder, *train)
    yield {"stage": "labels alone"} | score(task, folder)


def main() -> None:
    arguments = parser_for(__doc__, SETS, ["starspace", "minilm"], SETS).parse_args()
    rows = []
    for name in arguments.sets:
        task, log = SETS[name](arguments.data, arguments.split)
        for given in map(Path, arguments.configs):
            keys = {"split": arguments.split, "set": name, "config": given.name}
            folder = arguments.out / f"labelled.{name}.{arguments.split}.{given.stem}"
            found = stages(task, log, config_file(given), folder)
            rows += [record("labelled log", keys | row) for row in found]
    print_table(rows)


if __name__ == "__main__":
    main()
