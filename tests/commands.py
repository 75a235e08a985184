"""Rasa's commands and ours, each in a process of its own.

Importing Rasa takes longer than most commands, so they are forked from a process that has done it.
"""

import json
import multiprocessing
import os
import shutil
import socket
import sys
import tempfile
import time
from contextlib import closing, contextmanager
from http.client import HTTPConnection
from pathlib import Path

EXAMPLE_BOT = Path(__file__).parents[1] / "example_bot"
RASA = "import rasa.__main__; rasa.__main__.main()"
STARSPACE = "import sys; from rasa_starspace import cli; sys.exit(cli.main())"
LOOPBACK = "127.0.0.1"
TIMEOUT = 300
ENDPOINTS = "tracker_store: {type: SQL, dialect: sqlite, db: trackers.db}\n"

FORKS = multiprocessing.get_context("forkserver")
FORKS.set_forkserver_preload(
    [
        "rasa.__main__",
        "rasa.engine.recipes.default_components",
        "rasa.model_training",
        "rasa.server",
    ]
)


class Command:
    """It runs as `python -c CODE ARGUMENTS` would in the folder."""

    def __init__(self, folder, code, *arguments, stdin="", **variables):
        self._files = tempfile.TemporaryDirectory()
        self._log = Path(self._files.name, "log")
        self._log.touch()
        environment = os.environ | {"RASA_MAX_CACHE_SIZE": "0"} | variables
        settings = folder, code, list(map(str, arguments)), stdin, self._log, environment
        self.process = FORKS.Process(target=_run, args=settings)
        self.process.start()

    @property
    def log(self):
        return self._log.read_text("utf-8", "replace")

    def finish(self, status=0):
        """Wait for this exit status, and return all that the command printed."""
        self.process.join(TIMEOUT)
        found = self.process.exitcode
        self.kill()
        assert found == status, self.log
        return self.log

    def kill(self):
        self.process.kill()
        self.process.join()


def _run(folder, code, arguments, stdin, log, environment):
    os.chdir(folder)
    os.environ.clear()
    os.environ.update(environment)
    output = os.open(log, os.O_WRONLY | os.O_APPEND)
    for stream in (sys.stdout, sys.stderr):
        os.dup2(output, stream.fileno())
        stream.reconfigure(encoding="utf-8")
    # `rasa shell` can read a pipe, but not a file.
    reading, writing = os.pipe()
    os.write(writing, stdin.encode())
    sys.argv, sys.stdin = ["-c", *arguments], os.fdopen(reading, encoding="utf-8")
    exec(code, {"__name__": "__main__"})


def rasa(folder, *arguments, **settings):
    return Command(folder, RASA, *arguments, **settings).finish()


def starspace(folder, *arguments):
    return Command(folder, STARSPACE, *arguments).finish()


def copy_example_bot(folder):
    ignored = shutil.ignore_patterns(".rasa", "models", "results")
    return shutil.copytree(EXAMPLE_BOT, folder / "bot", ignore=ignored)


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
    (bot / "shared-store.yml").write_text(ENDPOINTS)
    arguments = ["--endpoints", "shared-store.yml", "--interface", LOOPBACK, "--port", port]
    server = Command(bot, RASA, "run", "--enable-api", *arguments)
    try:
        deadline = time.monotonic() + TIMEOUT
        while True:
            try:
                send(port, "probe", "/greet")
                break
            except ConnectionError:
                assert server.process.is_alive() and time.monotonic() < deadline, server.log
                time.sleep(0.2)
        yield port
    finally:
        server.kill()
