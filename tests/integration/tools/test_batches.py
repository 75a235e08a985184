"""Parsing in batches, and in several processes, gives what parsing one by one does."""

import csv
import json
import os
import signal
import tempfile
from itertools import product

import joblib
import pytest

from rasa_starspace.errors import StarSpaceError
from rasa_starspace.tools import workers
from rasa_starspace.tools.archive import Model
from tests.integration.tools.shop import TEST, command

ASKED = [text for texts in TEST.values() for text in texts]
TEXTS = [f"{one} {other}" for one, other in product([*ASKED, "/greet", "wifi"], ["", "now", "ok"])]


@pytest.fixture
def two_processes(monkeypatch):
    monkeypatch.setattr(joblib, "cpu_count", lambda: 2)
    monkeypatch.setattr(workers, "MESSAGES_A_WORKER", 1)
    monkeypatch.setattr(workers, "BATCH", 4)


def test_a_batch_is_parsed_as_its_messages_are_alone(folder):
    model = Model(folder / "models")
    assert model.parse_all(TEXTS) == [model.parse(text) for text in TEXTS]


def test_commands_write_the_same_with_two_processes(folder, tmp_path, request, monkeypatch):
    def written():
        models, sheet, scores = folder / "models", tmp_path / "gaps.csv", tmp_path / "check.json"
        assert command("gaps", models, tmp_path / "log.txt", "--out", sheet).status == 0
        assert command("check", models, "--test", folder / "test.yml", "--out", scores).status == 0
        rows = [*csv.reader(sheet.read_text("utf-8").splitlines())]
        return rows, json.loads(scores.read_bytes())

    (tmp_path / "log.txt").write_text("\n".join(TEXTS), "utf-8")
    alone = written()
    request.getfixturevalue("two_processes")
    assert len(alone[0]) > 3 and written() == alone


def process_ids(model, texts):
    return [os.getpid()] * len(texts)


def die(model, texts):
    os.kill(os.getpid(), signal.SIGKILL)


def test_other_processes_work_and_leave_no_files(folder, tmp_path, two_processes, monkeypatch):
    model = Model(folder / "models")
    monkeypatch.setattr(tempfile, "tempdir", str(tmp_path))
    with workers.Workers(folder / "models", len(TEXTS)) as pool:
        assert os.getpid() not in [*pool.map(process_ids, model, TEXTS)]
        assert [*tmp_path.rglob("manifest.json")]
    assert not [*tmp_path.rglob("manifest.json")]


def test_a_killed_process_ends_the_command(folder, two_processes):
    advice = pytest.raises(StarSpaceError, match="LOKY_MAX_CPU_COUNT=1")
    with workers.Workers(folder / "models", len(TEXTS)) as pool, advice:
        list(pool.map(die, Model(folder / "models"), TEXTS))
