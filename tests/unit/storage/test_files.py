"""Saving loses nothing, whenever it fails and wherever it is aimed."""

import os
import shutil
from itertools import count

import numpy as np
import pytest

from rasa_starspace import storage
from rasa_starspace.errors import StarSpaceError
from rasa_starspace.storage import files
from tests.data import ROOT

OLD, NEW = ["old", np.zeros(3)], ["new", np.ones(3)]


def contents(folder):
    return {file.name: file.read_bytes() for file in folder.iterdir()}


def at_write(number, action):
    """Stands in for os.fsync, which ends the writing of each file."""
    calls = count()
    return lambda _: action() if next(calls) == number else None


@pytest.mark.parametrize("write", range(3))
@pytest.mark.parametrize(
    ("error", "raised"),
    [(OSError(28, "No space left"), StarSpaceError), (KeyboardInterrupt(), KeyboardInterrupt)],
)
def test_a_failed_save_changes_nothing(tmp_path, monkeypatch, write, error, raised):
    def fail():
        raise error

    storage.save(OLD, tmp_path)
    before = contents(tmp_path)
    monkeypatch.setattr(os, "fsync", at_write(write, fail))
    with pytest.raises(raised):
        storage.save(NEW, tmp_path)
    assert contents(tmp_path) == before


@pytest.mark.parametrize("write", range(3))
@pytest.mark.parametrize("occupied", [True, False])
def test_a_killed_save_leaves_the_old_model_and_can_be_repeated(
    tmp_path, monkeypatch, write, occupied
):
    folder, killed = tmp_path / "model", tmp_path / "killed"
    if occupied:
        storage.save(OLD, folder)
    monkeypatch.setattr(os, "fsync", at_write(write, lambda: shutil.copytree(folder, killed)))
    storage.save(NEW, folder)
    assert not occupied or storage.load(killed)[0] == "old"
    storage.save(NEW, killed)
    assert storage.load(killed)[0] == "new"
    for file in killed.iterdir():
        os.utime(file, (0, 0))
    storage.save(NEW, killed)
    assert len(contents(killed)) == 3


@pytest.mark.parametrize("write", range(3))
def test_of_two_saves_at_once_the_last_to_finish_wins(tmp_path, monkeypatch, write):
    storage.save(OLD, tmp_path)
    monkeypatch.setattr(os, "fsync", at_write(write, lambda: storage.save(["other"], tmp_path)))
    storage.save(NEW, tmp_path)
    assert storage.load(tmp_path)[0] == "new"


def test_a_load_during_a_save_gets_the_new_model(tmp_path, monkeypatch):
    def save_first(*arguments):
        monkeypatch.undo()
        storage.save(NEW, tmp_path)
        return files._verified(*arguments)

    storage.save(OLD, tmp_path)
    monkeypatch.setattr(files, "_verified", save_first)
    assert storage.load(tmp_path)[0] == "new"


def test_a_damaged_model_can_be_saved_over(tmp_path):
    storage.save(OLD, tmp_path)
    (tmp_path / "manifest.json").write_text("{")
    storage.save(NEW, tmp_path)
    assert storage.load(tmp_path)[0] == "new"


def test_saving_replaces_a_model_of_an_older_format_and_nothing_else(tmp_path):
    folder = shutil.copytree(ROOT / "tests/formats/1/space", tmp_path / "space")
    (folder / "notes.txt").write_text("mine")
    storage.save(NEW, folder)
    assert storage.load(folder)[0] == "new"
    assert len(contents(folder)) == 4 and contents(folder)["notes.txt"] == b"mine"


@pytest.mark.parametrize(
    ("name", "content"),
    [("manifest.json", '{"name": "my app"}'), ("manifest.json", "["), ("model.json", "{}")],
)
def test_a_strangers_folder_is_refused(tmp_path, name, content):
    (tmp_path / name).write_text(content)
    with pytest.raises(StarSpaceError, match="new or empty folder"):
        storage.save(NEW, tmp_path)
    assert contents(tmp_path) == {name: content.encode()}


def test_a_file_is_no_folder(tmp_path):
    (tmp_path / "notes").write_text("mine")
    with pytest.raises(StarSpaceError, match="it is a file"):
        storage.save(NEW, tmp_path / "notes")
    assert contents(tmp_path) == {"notes": b"mine"}
