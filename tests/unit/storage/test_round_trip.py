import dataclasses
import subprocess
import sys
from copy import copy

import numpy as np
import pytest
from hypothesis import given

from rasa_starspace import storage
from rasa_starspace.errors import StarSpaceError
from rasa_starspace.retrieval.index import ExactIndex
from rasa_starspace.storage import records
from tests.data import FAQ, INTENTS, seeded, texts
from tests.fitted import Fitted


@pytest.fixture(scope="module", params=["exact", "faiss"])
def trained_and_loaded(request, tmp_path_factory):
    bot = Fitted(INTENTS | FAQ, index=request.param, use_context=True, epochs=2)
    folder, loaded = tmp_path_factory.mktemp("saved"), copy(bot)
    storage.save([bot.retriever, bot.language], folder)
    loaded.retriever, loaded.language = storage.load(folder)
    return bot, loaded


@seeded
@given(text=texts)
def test_saving_and_loading_changes_nothing(trained_and_loaded, text):
    before, after = (bot.decide(text) for bot in trained_and_loaded)
    assert np.array_equal(before.ranking, after.ranking) and before.trace == after.trace


@dataclasses.dataclass
class Stranger:
    value: int


@pytest.mark.parametrize("value", [Stranger(1), (1, 2), {1}, [np.float32(1)]])
def test_what_could_not_be_loaded_is_not_saved(value, tmp_path):
    with pytest.raises(TypeError, match="has no tag"):
        storage.save(value, tmp_path)
    assert list(tmp_path.iterdir()) == []


def test_a_mapping_keeps_its_keys(tmp_path):
    mapping = {"$kind": "array", 7: {"7": None}}
    storage.save(mapping, tmp_path)
    assert storage.load(tmp_path) == mapping


@pytest.mark.parametrize("tag", records.SCHEMA)
def test_each_tag_names_a_dataclass_where_it_is_defined(tag):
    found = records.class_of(tag)
    assert f"rasa_starspace.{records.SCHEMA[tag]}" == f"{found.__module__}.{found.__name__}"
    assert dataclasses.is_dataclass(found)


def test_a_class_can_be_renamed_but_a_field_needs_a_migration(tmp_path, monkeypatch):
    storage.save(ExactIndex(np.eye(2)), tmp_path)
    monkeypatch.setitem(records.SCHEMA, "exact-index", "retrieval.topics.Topics")
    assert storage.load(tmp_path).vectors.tolist() == np.eye(2).tolist()
    monkeypatch.setitem(records.SCHEMA, "exact-index", "retrieval.index.FaissIndex")
    with pytest.raises(StarSpaceError, match="cannot read"):
        storage.load(tmp_path)


def test_an_unknown_part_is_not_called_damage(tmp_path, monkeypatch):
    storage.save(ExactIndex(np.eye(2)), tmp_path)
    monkeypatch.delitem(records.SCHEMA, "exact-index")
    with pytest.raises(StarSpaceError, match="the version that saved it"):
        storage.load(tmp_path)


def test_loading_imports_the_classes_that_it_needs(tmp_path):
    storage.save(ExactIndex(np.eye(2)), tmp_path)
    code = "import pathlib; from rasa_starspace import storage; storage.load(pathlib.Path())"
    subprocess.run([sys.executable, "-c", code], cwd=tmp_path, check=True)
