"""Take an FAQ through a sheet, `import` and `rasa train`, and score the answers that are sent."""

import csv
import json
import shutil
from dataclasses import replace
from itertools import product
from pathlib import Path

from benchmarks import process
from benchmarks.datasets import TASKS
from benchmarks.figures import record
from benchmarks.metrics import judge, print_table, quality
from benchmarks.nlu import config_file, parse, parser_for
from benchmarks.task import Task
from rasa_starspace.tools.importing.files import read_imported


def through_a_sheet(task: Task, config: Path, folder: Path, *, with_keys: bool) -> Task:
    """Train a bot in `folder`, and return the task with the keys that `import` wrote."""
    shutil.rmtree(folder, ignore_errors=True)
    folder.mkdir(parents=True)
    with (folder / "faq.csv").open("w", encoding="utf-8", newline="") as file:
        rows = [(text, task.answers[key], key if with_keys else "") for text, key in task.train]
        csv.writer(file).writerows([("question", "answer", "key"), *rows])
    process.run_module(folder, "rasa_starspace.cli", "import", "faq.csv", "--out", "data")
    (folder / "config.yml").write_text(f"{config.read_text()}policies:\n  - name: RulePolicy\n")
    (folder / "domain.yml").write_text(json.dumps({"version": "3.1", "intents": ["faq"]}))
    process.run_module(folder, "rasa", "train", *process.TO_MODEL)
    imported = read_imported(folder / "data/imported_faq.yml")
    keys = {entry.answer: entry.label for entry in imported.entries}
    return replace(task, test=[(text, keys[task.answers[key]]) for text, key in task.test])


def main() -> None:
    arguments = parser_for(
        __doc__, ["stackfaq"], ["starspace", "minilm"], ["stackfaq"]
    ).parse_args()
    name, rows = arguments.sets[0], []
    for given, keys in product(map(Path, arguments.configs), (True, False)):
        folder = arguments.out / f"{name}.sheet.{given.stem}"
        task = TASKS[name](arguments.data, "test")
        task = through_a_sheet(task, config_file(given), folder, with_keys=keys)
        figures = quality(*judge(task, parse(task, folder)["parses"]))
        rows.append(record("sheet", {"set": name, "config": given.name, "keys": keys} | figures))
    print_table(rows)


if __name__ == "__main__":
    main()
