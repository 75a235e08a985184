"""Rasa's own commands, in processes of their own."""

import json
import os
import shutil
import socket
import subprocess
import sys
import time
from contextlib import closing, contextmanager
from http.client import HTTPConnection

from tests.data import ROOT

EXAMPLE_BOT = ROOT / "example_bot"
RASA = [sys.executable, "-m", "rasa"]
LOOPBACK = "127.0.0.1"
TIMEOUT = 300
ENDPOINTS = "tracker_store: {type: SQL, dialect: sqlite, db: trackers.db}\n"


def copy_example_bot(folder):
    ignored = shutil.ignore_patterns(".rasa", "models", "results")
    return shutil.copytree(EXAMPLE_BOT, folder / "bot", ignore=ignored)


def _options(bot):
    environment = {**os.environ, "RASA_TELEMETRY_ENABLED": "false", "PYTHONUTF8": "1"}
    return {"cwd": bot, "env": environment, "stderr": subprocess.STDOUT}


def rasa(bot, *arguments, stdin=""):
    """Run one command in the bot's folder, and return all that it printed."""
    result = subprocess.run(
        [*RASA, *arguments],
        input=stdin,
        stdout=subprocess.PIPE,
        encoding="utf-8",
        timeout=TIMEOUT,
        **_options(bot),
    )
    assert result.returncode == 0, result.stdout
    return result.stdout


def free_port():
    with socket.socket() as probe:
        probe.bind((LOOPBACK, 0))
        return probe.getsockname()[1]


def request(port, path, body=None, method="POST"):
    with closing(HTTPConnection(LOOPBACK, port, timeout=TIMEOUT)) as connection:
        connection.request(method if body else "GET", path, body and json.dumps(body))
        response = connection.getresponse()
        assert response.status in (200, 204)
        return json.loads(response.read() or "null")


def send(port, sender, message):
    return request(port, "/webhooks/rest/webhook", {"sender": sender, "message": message})


@contextmanager
def serving(bot):
    """The port of a running `rasa run`. All servers of one bot share a tracker store."""
    port = free_port()
    log = bot / f"server-{port}.log"
    (bot / "shared-store.yml").write_text(ENDPOINTS)
    command = [*RASA, "run", "--enable-api", "--endpoints", "shared-store.yml"]
    command += ["--interface", LOOPBACK, "--port", str(port)]
    with log.open("wb") as output:
        server = subprocess.Popen(command, stdin=subprocess.DEVNULL, stdout=output, **_options(bot))
    try:
        deadline = time.monotonic() + TIMEOUT
        while True:
            try:
                send(port, "probe", "/greet")
                break
            except ConnectionError:
                assert server.poll() is None and time.monotonic() < deadline, log.read_text()
                time.sleep(0.2)
        yield port
    finally:
        server.kill()
        server.wait()
