"""Train CLINC150 without 15 of its intents, and see whether `gaps` finds them, and how fast."""

import random
from collections import Counter, defaultdict
from collections.abc import Iterator
from pathlib import Path
from statistics import fmean

from benchmarks import process
from benchmarks.datasets import TASKS, read_csv
from benchmarks.figures import Row, record
from benchmarks.metrics import print_table
from benchmarks.nlu import config_file, parser_for
from benchmarks.task import Example, Task
from rasa_starspace.text.tokens import canonical
from rasa_starspace.tools.redaction import Redactor

MISSING = 15
LARGEST = 20
DRAWS = 10
SIZES = (10_000, 100_000)
ENDINGS = ["", " please", " today", " for me", " now", " then"]


def run_gaps(folder: Path, texts: list[str]) -> tuple[float, float]:
    (folder / "messages.txt").write_text("\n".join(texts), "utf-8")
    arguments = ["gaps", "model.tar.gz", "messages.txt", "--out", "gaps.csv"]
    return process.run_module(folder, "rasa_starspace.cli", *arguments, "--per-topic", "1000000")


def labels_in_sheet(log: list[Example]) -> dict[str, str]:
    """Each message's label, under the canonical form of what `gaps` writes for it."""
    redact = Redactor()
    return {canonical(redact(text)): label for text, label in log}


def majorities(task: Task, folder: Path) -> list[str]:
    """Of each of the largest topics, with all its messages counted. Empty if it has none."""
    rows = [*task.test, *((text, "") for text in task.out_of_scope)]
    run_gaps(folder, [text for text, _ in rows])
    labels = labels_in_sheet(rows)
    topics: dict[str, Counter[str]] = defaultdict(Counter)
    for row in read_csv(folder / "gaps.csv"):
        topics[row["topic"]][labels[canonical(row["message"])]] += int(row["times"])
    largest = list(topics.values())[:LARGEST]
    return [next((x for x in topic if topic[x] > topic.total() / 2), "") for topic in largest]


def long_log(data: Path, size: int) -> list[str]:
    """No two are the same, since a repeat costs nothing. BANKING77's are mostly out of scope."""
    tasks = [TASKS[name](data, "test") for name in ("clinc150", "banking77")]
    texts = (x for task in tasks for x, _ in (*task.train, *task.test))
    varied = (" ".join(text.split()) + ending for text in texts for ending in ENDINGS)
    return random.Random(0).sample(list({canonical(x): x for x in varied}.values()), size)


def train_with_gaps(task: Task, config: Path, folder: Path, draw: int) -> set[str]:
    """Returns the intents that were left out."""
    missing = set(random.Random(draw).sample(sorted({x for _, x in task.train}), MISSING))
    process.train(task.without(missing), config, folder)
    return missing


def intents_found(task: Task, config: Path, folder: Path) -> Row:
    found = []
    for draw in range(DRAWS):
        missing = train_with_gaps(task, config, folder, draw)
        found.append(len(missing.intersection(majorities(task, folder))))
    return {"mean": fmean(found), "fewest": min(found), "most": max(found), "draws": found}


def costs(task: Task, config: Path, folder: Path, data: Path) -> Iterator[Row]:
    train_with_gaps(task, config, folder, 0)
    for size in SIZES:
        seconds, memory = run_gaps(folder, long_log(data, size))
        yield {"messages": size, "s": seconds, "GB": memory}


def main() -> None:
    sets = ["clinc150-10"]
    parser = parser_for(__doc__, sets, ["starspace", "minilm"], sets)
    parser.add_argument("--long", action="store_true", help="time long logs instead")
    arguments = parser.parse_args()
    task, rows = TASKS[arguments.sets[0]](arguments.data, arguments.split), []
    for given in map(Path, arguments.configs):
        keys, config = {"split": arguments.split, "config": given.name}, config_file(given)
        folder = arguments.out / f"gaps.{arguments.split}.{given.stem}"
        if arguments.long:
            timed = costs(task, config, folder, arguments.data)
            rows += [record("long log", keys | row) for row in timed]
        else:
            rows.append(record("gaps", keys | intents_found(task, config, folder)))
    print_table(rows)


if __name__ == "__main__":
    main()
