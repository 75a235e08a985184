"""A model of each released format still loads and answers as it did.

`python -m tests.test_formats` adds the models of a new format. Those of older ones never change.
"""

import json
import os
import shutil
import tempfile
from pathlib import Path

import pytest

from rasa_starspace import StarSpace, storage
from tests import bots, tiny_models
from tests.bots import classifier, featurizer, selector

FORMATS = Path(__file__).absolute().with_name("formats")
TEXTS = ["hello you", "when do you open", "can my parcel be returned", "xkq zzvp"]


def scores(folder):
    bot = bots.Bot(folder / "bot.tar.gz")
    found = {f"space {label}": score for label, score in StarSpace.load(folder / "space").rank(7)}
    for text in TEXTS:
        parse = bot.parse(text)
        found |= {f"{text}: {x['name']}": x["confidence"] for x in parse["intent_ranking"]}
        for name in ("default", "faq"):
            for answer in parse["response_selector"][name]["ranking"]:
                found[f"{text}: {name} {answer['intent_response_key']}"] = answer["confidence"]
    return found


@pytest.mark.parametrize("version", range(1, storage.FORMAT_VERSION + 1))
def test_a_released_model_answers_as_it_did(version):
    folder = FORMATS / str(version)
    expected = json.loads((folder / "scores.json").read_bytes())
    assert scores(folder) == pytest.approx(expected, abs=1e-3)


def add_the_current_format():
    """Between them, the two models hold every class that can be stored."""
    folder = FORMATS / str(storage.FORMAT_VERSION)
    folder.mkdir(parents=True)
    with tempfile.TemporaryDirectory() as scratch:
        os.chdir(scratch)  # The archive keeps the checkpoints' paths.
        tiny = tiny_models.save_encoder(Path("tiny"))
        cross = tiny_models.save_cross_encoder(Path("cross"))
        towers = {"encoder": str(tiny), "poly_codes": 2, "cross_encoder": str(cross)}
        components = [
            featurizer(tiny),
            classifier(embedding_dimension=8, hidden_layers_sizes={"text": [8]}, index="faiss"),
            selector(embedding_dimension=8),
            selector(retrieval_intent="faq", **towers),
        ]
        shutil.copy(bots.train(Path(), components).archive, folder / "bot.tar.gz")
        os.chdir(folder)
    pairs = [([7, "green"], {3: 0.5, "lime": 1.0}), ("red", "apple")]
    StarSpace(embedding_dimension=8).fit(pairs).save(folder / "space")
    (folder / "scores.json").write_text(json.dumps(scores(folder), indent=1) + "\n")


if __name__ == "__main__":
    add_the_current_format()
