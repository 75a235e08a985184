import dataclasses
import subprocess
import sys

import numpy as np
import pytest
from hypothesis import given

from rasa_starspace import storage
from rasa_starspace.errors import StarSpaceError
from rasa_starspace.features.featurized import FeaturizedText
from rasa_starspace.model.index import ExactIndex
from rasa_starspace.options.components import ClassifierOptions
from rasa_starspace.storage import schema
from rasa_starspace.training.retriever import train_retriever
from tests.data import FAQ, INTENTS, labels_of, seeded, texts


@pytest.fixture(scope="module", params=["exact", "faiss"])
def trained_and_loaded(request, tmp_path_factory):
    model = train_retriever(labels_of(INTENTS | FAQ), ClassifierOptions(index=request.param))
    folder = tmp_path_factory.mktemp("saved")
    storage.save(model, folder)
    return model, storage.load(folder)


@seeded
@given(text=texts)
def test_saving_and_loading_changes_nothing(trained_and_loaded, text):
    before, after = (model.retrieve(FeaturizedText(text)) for model in trained_and_loaded)
    assert np.array_equal(before, after)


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


@pytest.mark.parametrize("tag", schema.SCHEMA)
def test_each_tag_stores_every_field_of_its_class(tag):
    record = schema.SCHEMA[tag]
    assert record.path == f"{record.cls.__module__}.{record.cls.__name__}"
    assert {*record.fields.values()} == {field.name for field in dataclasses.fields(record.cls)}


def test_a_class_and_its_fields_can_be_renamed(tmp_path, monkeypatch):
    storage.save(ExactIndex(np.eye(2)), tmp_path)
    renamed = schema.Record("model.index.FaissIndex", vectors="serialized")
    monkeypatch.setitem(schema.SCHEMA, "exact-index", renamed)
    assert storage.load(tmp_path).serialized.tolist() == np.eye(2).tolist()


def test_an_unknown_part_is_not_called_damage(tmp_path, monkeypatch):
    storage.save(ExactIndex(np.eye(2)), tmp_path)
    monkeypatch.delitem(schema.SCHEMA, "exact-index")
    with pytest.raises(StarSpaceError, match="the version that saved it"):
        storage.load(tmp_path)


def test_loading_imports_the_classes_that_it_needs(tmp_path):
    storage.save(ExactIndex(np.eye(2)), tmp_path)
    code = "import pathlib; from rasa_starspace import storage; storage.load(pathlib.Path())"
    subprocess.run([sys.executable, "-c", code], cwd=tmp_path, check=True)
