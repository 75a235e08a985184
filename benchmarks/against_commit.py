"""Time the example bot with the working tree and with an earlier commit, in one run."""

import argparse
import io
import json
import shutil
import subprocess
import tarfile
from pathlib import Path

import numpy as np

from benchmarks import process
from benchmarks.figures import ROOT, record
from benchmarks.metrics import print_table
from rasa_starspace.tools.nlu_files import NluFiles

ROUNDS = 5
REPEATS = 10


def train(commit: str | None, folder: Path) -> None:
    """The bot is today's in both cases. Python finds a package in its working folder first."""
    shutil.rmtree(folder, ignore_errors=True)
    shutil.copytree(ROOT / "example_bot", folder, ignore=shutil.ignore_patterns(".rasa", "models"))
    if commit:
        files = subprocess.check_output(["git", "archive", commit, "rasa_starspace"], cwd=ROOT)
        with tarfile.open(fileobj=io.BytesIO(files)) as archive:
            archive.extractall(folder)
    process.run_module(folder, "rasa", "train", *process.TO_MODEL)
    texts = [example.text for example in NluFiles(folder / "tests/nlu.yml").examples()]
    (folder / "texts.json").write_text(json.dumps(texts * REPEATS))


def measure(folder: Path) -> tuple[float, float]:
    process.run_module(folder, "benchmarks.parse", "model.tar.gz", "texts.json", "result.json")
    result = json.loads((folder / "result.json").read_bytes())
    return result["load_seconds"], 1000 * np.median([x["seconds"] for x in result["parses"]])


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("commit")
    parser.add_argument("--out", type=Path, default=Path("results"))
    arguments = parser.parse_args()
    folders = [arguments.out / f"example.{name}" for name in ("earlier", "now")]
    for commit, folder in zip((arguments.commit, None), folders, strict=True):
        train(commit, folder)
    # The two take turns, so that a slow spell of the machine hits both.
    earlier, now = np.median([list(map(measure, folders)) for _ in range(ROUNDS)], axis=0)
    rows = [
        {"against": arguments.commit, "release": name, "load s": load, "median ms": median}
        for name, (load, median) in (("earlier", earlier), ("now", now), ("ratio", now / earlier))
    ]
    print_table([record("against commit", row) for row in rows])


if __name__ == "__main__":
    main()
