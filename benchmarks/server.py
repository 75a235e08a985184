"""`rasa run` on loopback."""

import json
import socket
import subprocess
import sys
import time
from collections.abc import Iterator
from contextlib import closing, contextmanager
from http.client import HTTPConnection
from pathlib import Path
from typing import Any

from benchmarks.process import ENVIRONMENT

LOOPBACK = "127.0.0.1"
START_SECONDS = 300


def request(port: int, path: str, body: dict[str, str] | None = None) -> tuple[int, Any]:
    with closing(HTTPConnection(LOOPBACK, port, timeout=60)) as connection:
        connection.request("POST" if body else "GET", path, json.dumps(body) if body else None)
        response = connection.getresponse()
        return response.status, json.load(response)


def parse(port: int, text: str) -> tuple[int, Any]:
    return request(port, "/model/parse", {"text": text})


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
