"""Take configs through `rasa train nlu` and message-by-message parsing, and print a table."""

import json
from argparse import ArgumentParser
from collections.abc import Collection
from pathlib import Path
from typing import Any

from benchmarks import process
from benchmarks.datasets import TASKS
from benchmarks.figures import record, this_run
from benchmarks.metrics import print_table, summarize
from benchmarks.task import Task

CONFIGS = Path(__file__).with_name("configs")


def parse(task: Task, folder: Path) -> dict[str, Any]:
    """The test messages and then the out-of-scope ones, by the model in `folder`."""
    texts = [text for text, _ in task.test] + task.out_of_scope
    (folder / "texts.json").write_text(json.dumps(texts))
    process.run_module(folder, "benchmarks.parse", "model.tar.gz", "texts.json", "result.json")
    return json.loads((folder / "result.json").read_bytes())


def measure(task: Task, config: Path, folder: Path) -> dict[str, Any]:
    seconds, memory = process.train(task, config, folder)
    result = parse(task, folder)
    result |= {"train_seconds": seconds, "train_gb": memory, "run": this_run()}
    result["archive_mb"] = (folder / "model.tar.gz").stat().st_size / 1e6
    (folder / "result.json").write_text(json.dumps(result))
    return result


def parser_for(
    description: str, sets: Collection[str], configs: list[str], usual: Collection[str] = ()
) -> ArgumentParser:
    parser = ArgumentParser(description=description)
    parser.add_argument("--data", type=Path, required=True)
    parser.add_argument("--sets", nargs="+", choices=sets, default=usual, required=not usual)
    parser.add_argument(
        "--configs",
        nargs="+",
        default=configs,
        help="names in benchmarks/configs, or paths of your own .yml files",
    )
    parser.add_argument("--split", choices=["valid", "test"], default="test")
    parser.add_argument("--out", type=Path, default=Path("results"))
    return parser


def config_file(given: Path) -> Path:
    return given if given.suffix else CONFIGS / f"{given}.yml"


def main() -> None:
    parser = parser_for(__doc__, TASKS, ["floor", "starspace"])
    parser.add_argument("--reuse", action="store_true", help="keep results already in --out")
    arguments = parser.parse_args()

    rows = []
    for name in arguments.sets:
        task = TASKS[name](arguments.data, arguments.split)
        for given in map(Path, arguments.configs):
            config = config_file(given)
            folder = arguments.out / f"{name}.{arguments.split}.{config.stem}"
            if arguments.reuse and (folder / "result.json").exists():
                result = json.loads((folder / "result.json").read_bytes())
            else:
                result = measure(task, config, folder)
            # A config of the user's own goes by its file name, and so enters no table.
            rows.append({"set": name, "config": given.name, **summarize(task, result)})
            record("nlu", {"split": arguments.split} | rows[-1] | result["run"])
    print_table(rows)


if __name__ == "__main__":
    main()
