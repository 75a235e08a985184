"""Run Rasa's commands as child processes, and measure them."""

import os
import re
import subprocess
import sys
import time
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from benchmarks.task import Task

ENVIRONMENT = {
    **os.environ,
    "RASA_TELEMETRY_ENABLED": "false",
    "RASA_MAX_CACHE_SIZE": "0",
    "PYTHONPATH": str(Path(__file__).parents[1]),
}
LOG = "log.txt"
TO_MODEL = ["--out", ".", "--fixed-model-name", "model"]


def start(folder: Path, *arguments: str | Path, pass_fds: Sequence[int] = ()) -> subprocess.Popen:
    """Start `python -m` in `folder`, with its output in the log there."""
    with (folder / LOG).open("a") as log:
        command = [sys.executable, "-m", *arguments]
        return subprocess.Popen(
            command, cwd=folder, env=ENVIRONMENT, stdout=log, stderr=log, pass_fds=pass_fds
        )


def run_module(folder: Path, *arguments: str | Path) -> tuple[float, float]:
    """Run `python -m` in `folder`; return its seconds and its peak memory in GB (Linux)."""
    started = time.perf_counter()
    child = start(folder, *arguments)
    _, status, usage = os.wait4(child.pid, 0)
    if status:
        raise SystemExit(f"{arguments[0]} failed; see {folder / LOG}")
    return time.perf_counter() - started, usage.ru_maxrss * 1024 / 1e9


def train(task: Task, config: Path, folder: Path) -> tuple[float, float]:
    """`rasa train nlu`, with an empty cache, to `folder`/model.tar.gz."""
    _write(task, config, folder)
    return run_module(folder, "rasa", "train", "nlu", "--nlu", "nlu.yml", *TO_MODEL)


def train_bot(task: Task, config: Path, folder: Path) -> None:
    """The same with `rasa train`, for a bot that replies to every intent."""
    # Rasa sends nothing for an answer with a lone brace.
    answers = {key: re.sub("[{}]", r"\g<0>\g<0>", text) for key, text in task.answers.items()}
    _write(replace(task, answers=answers), config, folder)
    task.write_dialogue(folder / "domain.yml", folder / "rules.yml")
    with (folder / "config.yml").open("a") as file:
        file.write("policies:\n  - name: RulePolicy\n    check_for_contradictions: false\n")
    (folder / "credentials.yml").write_text("rest:\n")
    run_module(folder, "rasa", "train", "--data", "nlu.yml", "rules.yml", *TO_MODEL)


def _write(task: Task, config: Path, folder: Path) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    task.write_nlu(folder / "nlu.yml")
    # Rasa writes an assistant_id into the config it is given.
    settings = config.read_text("utf-8").replace("language: en", f"language: {task.language}")
    (folder / "config.yml").write_text(settings, "utf-8")
