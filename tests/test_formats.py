"""A model of each released format still loads and answers as it did."""

import json
from pathlib import Path

import pytest

from tests import released

FORMATS = Path(released.__file__).with_name("formats")
MODELS = [model for folder in sorted(FORMATS.iterdir()) for model in released.models_in(folder)]


@pytest.mark.parametrize("model", MODELS, ids=lambda model: f"{model.parent.name}/{model.name}")
def test_a_released_model_answers_as_it_did(model):
    expected, found = json.loads(released.expected_of(model).read_bytes()), released.rankings(model)
    assert found.keys() == expected.keys()
    for asked, scores in expected.items():
        assert list(found[asked])[:1] == list(scores)[:1], asked
        assert found[asked] == pytest.approx(scores, abs=1e-3), asked
