"""Serve a model that benchmarks.nlu trained with `rasa run`, and send it messages on loopback."""

import argparse
import json
import time
from concurrent.futures import ThreadPoolExecutor
from itertools import cycle, islice
from pathlib import Path
from typing import Any

from benchmarks.figures import record
from benchmarks.metrics import print_table
from benchmarks.server import parse, serving

CLIENTS = 16
DISTINCT = 1_000
ROUNDS = 4


def resident_mb(pid: int) -> float:
    return int(Path(f"/proc/{pid}/status").read_text().split("VmRSS:")[1].split()[0]) * 1024 / 1e6


def soak(folder: Path, messages: int) -> dict[str, Any]:
    texts = json.loads((folder / "texts.json").read_bytes())[:DISTINCT]
    with serving(folder) as (port, pid), ThreadPoolExecutor(CLIENTS) as clients:
        alone = {text: parse(port, text) for text in texts}
        memory, errors, changed = [resident_mb(pid)], 0, 0
        stream, started = cycle(texts), time.perf_counter()
        for _ in range(ROUNDS):
            sent = list(islice(stream, messages // ROUNDS))
            replies = list(clients.map(parse, [port] * len(sent), sent))
            errors += sum(status != 200 for status, _ in replies)
            changed += sum(reply != alone[text] for text, reply in zip(sent, replies, strict=True))
            memory.append(resident_mb(pid))
        seconds = time.perf_counter() - started
    return {
        "model": folder.name,
        "errors": errors,
        "changed answers": changed,
        "messages/s": round(messages / seconds),
        **{f"MB at {done}/{ROUNDS}": round(size) for done, size in enumerate(memory)},
    }


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folders", type=Path, nargs="+", help="such as results/stackfaq.test.floor")
    parser.add_argument("--messages", type=int, default=20_000)
    arguments = parser.parse_args()
    print_table([record("soak", soak(folder, arguments.messages)) for folder in arguments.folders])


if __name__ == "__main__":
    main()
