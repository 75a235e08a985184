"""Every benchmark's results, a row at a time, with the run and the machine that gave them."""

import json
import os
import re
import subprocess
from datetime import datetime, timezone
from functools import cache
from pathlib import Path
from typing import Any

ROOT = Path(__file__).parents[1]
NEW = ROOT / "results/figures.jsonl"
PUBLISHED = ROOT / "benchmarks/figures.jsonl"

Row = dict[str, Any]


@cache
def this_run() -> Row:
    """A run is one benchmark command. Only times of one run are ever compared."""
    processor = re.findall(r"model name\s*: (.*)", Path("/proc/cpuinfo").read_text())
    commit = subprocess.run(["git", "describe", "--always"], cwd=ROOT, capture_output=True)
    return {
        "run": datetime.now(timezone.utc).isoformat(timespec="seconds"),
        "machine": f"{len(os.sched_getaffinity(0))} cores of {next(iter(processor), 'a CPU')}",
        "commit": commit.stdout.decode().strip(),
    }


def record(benchmark: str, row: Row) -> Row:
    """Save the row at once, so that a run that is cut short loses nothing."""
    rounded = {key: round(x, 3) if isinstance(x, float) else x for key, x in row.items()}
    NEW.parent.mkdir(exist_ok=True)
    with NEW.open("a") as file:
        print(json.dumps({"benchmark": benchmark, **this_run(), **rounded}), file=file)
    return row


def read(file: Path) -> list[Row]:
    return [json.loads(line) for line in file.read_text().splitlines()] if file.exists() else []
