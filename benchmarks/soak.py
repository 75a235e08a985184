"""Serve a model that benchmarks.nlu trained with `rasa run`, and send it messages on loopback."""

import argparse
import json
import socket
import subprocess
import sys
import time
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, contextmanager
from http.client import HTTPConnection
from itertools import cycle, islice
from pathlib import Path
from typing import Any

from benchmarks.figures import record
from benchmarks.metrics import print_table
from benchmarks.process import ENVIRONMENT

LOOPBACK = "127.0.0.1"
CLIENTS = 16
DISTINCT = 1_000
ROUNDS = 4
START_SECONDS = 300


def parse(port: int, text: str) -> tuple[int, Any]:
    with closing(HTTPConnection(LOOPBACK, port, timeout=60)) as connection:
        connection.request("POST", "/model/parse", json.dumps({"text": text}))
        response = connection.getresponse()
        return response.status, json.load(response)


@contextmanager
def serving(folder: Path) -> Iterator[tuple[int, int]]:
    """The server's port and process id."""
    with socket.create_server((LOOPBACK, 0)) as probe:
        port = probe.getsockname()[1]
    command = [sys.executable, "-m", "rasa", "run", "--enable-api", "--model", "model.tar.gz"]
    command += ["--interface", LOOPBACK, "--port", str(port)]
    with (
        (folder / "server.txt").open("w") as log,
        subprocess.Popen(command, cwd=folder, env=ENVIRONMENT, stdout=log, stderr=log) as server,
    ):
        try:
            deadline = time.monotonic() + START_SECONDS
            while not _answers(port):
                if server.poll() is not None or time.monotonic() > deadline:
                    raise SystemExit(f"rasa run did not start; see {log.name}")
                time.sleep(0.5)
            yield port, server.pid
        finally:
            server.kill()


def _answers(port: int) -> bool:
    try:
        return parse(port, "hello")[0] == 200
    except ConnectionError:
        return False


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
