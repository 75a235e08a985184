"""One small model of each kind, and what it answers.

`python -m tests.released FOLDER` saves those that FOLDER lacks. Run it at the commit of a
release, with tests/formats/<its format version>. It never replaces a model.
"""

import json
import os
import shutil
import sys
import tempfile
from pathlib import Path

from rasa_starspace import StarSpace
from tests import bots, tiny_models
from tests.bots import classifier, featurizer, selector
from tests.data import ANSWERS, FAQ, INTENTS

TEXTS = [
    "hello you",
    "when do you open",
    "can my parcel be returned",
    "how fast is delivery",
    "Send my SISTER 20 dollars!",
    "are gift cards sold",
    "hours",
    "xkq zzvp",
]
PAIRS = [([7, "green"], {3: 0.5, "lime": 1.0}), ("red", "apple"), (["red", "long"], ["hot", 5])]
SMALL = {"embedding_dimension": 8}
LAYERS = SMALL | {"hidden_layers_sizes": {"text": [8], "label": [8, 8]}, "max_norm": 10}
SPACES = {"space-layers": LAYERS | {"similarity_type": "dot"}, "space-faiss": {"index": "faiss"}}


def pipelines(tiny, cross):
    bags, tuned = classifier(**SMALL), {"encoder": tiny, "learning_rate": 0.003}
    return {
        "featurizer": [featurizer(tiny, message_prefix="query:"), bags, selector(**SMALL)],
        "transformer-selector": [bags, selector(shared_tower=False, **tuned)],
        "poly": [bags, selector(poly_codes=4, **tuned)],
        "cross-encoder": [bags, selector(cross_encoder=cross, **SMALL)],
        "faiss": [classifier(index="faiss", **SMALL), selector(index="faiss", **SMALL)],
        "hidden-layers": [classifier(**LAYERS), selector(similarity_type="dot", **LAYERS)],
    }


def train(folder, components, **more):
    """Its labels have examples of unequal number, and one has none."""
    answers = ANSWERS | {"faq/gifts": "Gift cards are sold at the till."}
    return bots.train(folder, components, INTENTS | FAQ, answers, **more)


def rankings(model):
    """For each question put to the model, each label's score, best first."""
    if model.is_dir():
        space = StarSpace.load(model)
        return {repr(bag): {repr(x): score for x, score in space.rank(bag)} for bag, _ in PAIRS}
    bot, found = bots.Bot(model), {}
    for text in TEXTS:
        parse = bot.parse(text)
        found[text] = {one["name"]: one["confidence"] for one in parse["intent_ranking"]}
        for name in sorted(parse["response_selector"].keys() - {"all_retrieval_intents"}):
            ranking = parse["response_selector"][name]["ranking"]
            found[f"{text} ({name})"] = {x["intent_response_key"]: x["confidence"] for x in ranking}
    return found


def expected_of(model):
    return model.with_name(f"{model.name.removesuffix('.tar.gz')}.json")


def models_in(folder):
    return sorted(path for path in folder.iterdir() if path.suffix != ".json")


def add_missing(folder):
    folder.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory() as scratch:
        os.chdir(scratch)  # An archive keeps its checkpoints' paths, so they must be relative.
        tiny = tiny_models.save_encoder(Path("tiny"))
        cross = tiny_models.save_cross_encoder(Path("cross"))
        for name, components in pipelines(str(tiny), str(cross)).items():
            if not (archive := folder / f"{name}.tar.gz").exists():
                shutil.copy(train(Path(), components).archive, archive)
        os.chdir(folder)
    for name, options in SPACES.items():
        if not (folder / name).exists():
            StarSpace(**SMALL | options).fit(PAIRS).save(folder / name)
    for model in models_in(folder):
        if not expected_of(model).exists():
            expected_of(model).write_text(json.dumps(rankings(model), indent=1) + "\n")


if __name__ == "__main__":
    add_missing(Path(sys.argv[1]).absolute())
