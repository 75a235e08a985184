"""A model of each released format still loads and answers as it did."""

import json
import shutil
from pathlib import Path

import numpy as np
import pytest

from rasa_starspace.features.featurized import FeaturizedText
from rasa_starspace.training.trainer import Trainer
from tests import bots, released

FORMATS = Path(released.__file__).with_name("formats")
MODELS = [model for folder in sorted(FORMATS.iterdir()) for model in released.models_in(folder)]


@pytest.mark.parametrize("model", MODELS, ids=lambda model: f"{model.parent.name}/{model.name}")
def test_a_released_model_answers_as_it_did(model):
    expected, found = json.loads(released.expected_of(model).read_bytes()), released.record(model)
    for asked, scores in expected.items():
        assert list(found[asked])[:1] == list(scores)[:1], asked


def test_a_released_model_can_be_trained_further(tiny, tiny_cross, tmp_path, monkeypatch):
    """With no step taken, the weights must arrive where they were."""
    monkeypatch.setattr(Trainer, "fit", lambda *_: None)
    monkeypatch.chdir(tmp_path)
    shutil.copytree(tiny, "tiny")
    shutil.copytree(tiny_cross, "cross")
    for name, components in list(released.pipelines("tiny", "cross").items())[3:]:
        base = bots.Bot(FORMATS / f"1/{name}.tar.gz")
        resumed = released.train(tmp_path, components, base=base)
        text = FeaturizedText("when do you open")
        before, after = (
            bot.saved("BiEncoderResponseSelector").retriever for bot in (base, resumed)
        )
        vectors = (one.encoder.encode(text).vector for one in (before, after))
        # Transformers are now rounded to int8, and their labels' vectors take in the examples.
        tuned = any("encoder" in component for component in components)
        np.testing.assert_allclose(*vectors, atol=0.02 if tuned else 1e-3, err_msg=name)
        if not tuned:
            np.testing.assert_allclose(before.index.vectors, after.index.vectors, atol=1e-3)
        assert resumed.answer(text.text) == base.answer(text.text)
        # The examples' vectors also hold the weights of Rasa's sparse featurizers.
        old, new = (bot.saved("StarSpaceClassifier").examples for bot in (base, resumed))
        assert old.texts == new.texts
        np.testing.assert_allclose(old.index.vectors, new.index.vectors, atol=2e-3, err_msg=name)
