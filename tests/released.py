"""One small model of each kind, and what it answers.

`python -m tests.released FOLDER` saves those that FOLDER lacks. Run it at the commit of a
release, with tests/formats/<its format version>. It never replaces a model.
"""

import json
import math
import os
import re
import shutil
import sys
import tempfile
from collections import Counter
from pathlib import Path
from unittest.mock import patch

from rasa_starspace import StarSpace
from tests import bots, tiny_models
from tests.bots import FALLBACK, classifier, extractor, featurizer, selector
from tests.data import ANSWERS, FAQ, INTENTS, ROOT, TRAVEL_BOT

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
# Format 1 was recorded without these.
MORE_TEXTS = [
    "what is my balnace",
    "I want to make a transfer",
    "good evening to you",
    "bye then",
    "Hi! What time do you close? Thanks.",
    "I want a refund",
    "don't send money",
    "what are the opening hours and how long does shipping take",
]
TRAVEL_TEXTS = [
    "hello there",
    "book a flight from Rome to Berlin",
    "I want to fly to the big smoke on Tuesday",
    "is flight KL1234 on time?",
    "a small tea and a large sandwich",
    "can I take a suitcsae?",
    "my budget is 200€",
    "my name is Maria",
    "why do you need it",
    "4",
]
# Each conversation's last message is recorded, with the slots that it leaves.
CONVERSATIONS = {
    "context": [["what is your return policy", "how long does it take?"]],
    "form": [
        ["/book_flight", "Berlin"],
        ["/book_flight", "from Rome", "to Paris", "Anna", "4"],
        ["/book_flight", "from Rome", "can I bring 2 bags on board?"],
    ],
}
PAIRS = [([7, "green"], {3: 0.5, "lime": 1.0}), ("red", "apple"), (["red", "long"], ["hot", 5])]
SMALL = {"embedding_dimension": 8}
LAYERS = SMALL | {"hidden_layers_sizes": {"text": [8], "label": [8, 8]}, "max_norm": 10}
SPACES = {
    "space": {},
    "space-layers": LAYERS | {"similarity_type": "dot"},
    "space-faiss": {"index": "faiss"},
}
TRAVEL_PIPELINES = {
    "extractor": [featurizer("tiny"), extractor(embedding_dimension=16)],
    "form": [
        extractor(embedding_dimension=16),
        {"name": "EntitySynonymMapper"},
        classifier(embedding_dimension=16, use_context=True),
        FALLBACK,
    ],
}


def pipelines(tiny, cross):
    bags, tuned = classifier(**SMALL), {"encoder": tiny, "learning_rate": 0.003}
    context = SMALL | {"use_context": True}
    return {
        "bot": [
            featurizer(tiny),
            classifier(hidden_layers_sizes={"text": [8]}, index="faiss", **SMALL),
            selector(**SMALL),
            selector(retrieval_intent="faq", encoder=tiny, poly_codes=2, cross_encoder=cross),
        ],
        "context": [classifier(**context), selector(**context)],
        "did-you-mean": [bags, selector(**SMALL), FALLBACK, {"name": "rasa_starspace.DidYouMean"}],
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


def name_of(model):
    return model.name.removesuffix(".tar.gz")


def record(model):
    """For each question put to the model, what it found. Rankings have the best label first."""
    if model.is_dir():
        space = StarSpace.load(model)
        return {repr(bag): {repr(x): score for x, score in space.rank(bag)} for bag, _ in PAIRS}
    bot, found = bots.Bot(model), {}
    for text in TRAVEL_TEXTS if name_of(model) in TRAVEL_PIPELINES else TEXTS + MORE_TEXTS:
        found |= _findings(text, bot.parse(text))
    for messages in CONVERSATIONS.get(name_of(model), []):
        tracker, asked = bot.talk(*messages), " | ".join(messages)
        said = [event for event in tracker.events if event.type_name == "user"]
        found |= _findings(asked, said[-1].parse_data)
        slots = tracker.current_slot_values()
        found[f"{asked} (slots)"] = [f"{name}={slots[name]}" for name in slots if slots[name]]
    return found


def _findings(asked, parse):
    found = {asked: {one["name"]: one["confidence"] for one in parse.get("intent_ranking", [])}}
    selections = parse.get("response_selector", {})
    for name in sorted(selections.keys() - {"all_retrieval_intents"}):
        ranking = selections[name]["ranking"]
        found[f"{asked} ({name})"] = {x["intent_response_key"]: x["confidence"] for x in ranking}
    keys = ("entity", "role", "group", "value")
    found[f"{asked} (entities)"] = [[one.get(key) for key in keys] for one in parse["entities"]]
    found[f"{asked} (buttons)"] = [one["title"] for one in parse.get("suggestions", [])]
    return found


def own_frequencies(language, wordlist):
    """A stand-in for wordfreq, whose lists are large and not ours to commit.

    It ranks the words of the project's bots and manual, and Zipf's law gives their frequencies.
    """
    files = [*ROOT.glob("docs/*.md"), *ROOT.glob("example_bot/data/*.yml"), TRAVEL_BOT / "nlu.yml"]
    text = " ".join(file.read_text("utf-8") for file in sorted(files)) if language == "en" else ""
    bands = [[] for _ in range(900)]
    for rank, (word, _) in enumerate(Counter(re.findall("[a-z]+", text.lower())).most_common(), 1):
        bands[round(130 + 120 * math.log10(rank))].append(word)
    return bands


def expected_of(model):
    return model.with_name(f"{name_of(model)}.json")


def models_in(folder):
    return sorted(path for path in folder.iterdir() if path.suffix != ".json")


@patch("wordfreq.get_frequency_list", own_frequencies)
def add_missing(folder):
    folder.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory() as scratch:
        os.chdir(scratch)  # An archive keeps its checkpoints' paths, so they must be relative.
        tiny = tiny_models.save_encoder(Path("tiny"))
        cross = tiny_models.save_cross_encoder(Path("cross"))
        for name, components in pipelines(str(tiny), str(cross)).items():
            if not (archive := folder / f"{name}.tar.gz").exists():
                shutil.copy(train(Path(), components).archive, archive)
        for name, components in TRAVEL_PIPELINES.items():
            if not (archive := folder / f"{name}.tar.gz").exists():
                shutil.copy(bots.train_travel_bot(Path(), components).archive, archive)
        os.chdir(folder)
    for name, options in SPACES.items():
        if not (folder / name).exists():
            StarSpace(**SMALL | options).fit(PAIRS).save(folder / name)
    for model in models_in(folder):
        if not expected_of(model).exists():
            expected_of(model).write_text(json.dumps(record(model), indent=1) + "\n")


if __name__ == "__main__":
    add_missing(Path(sys.argv[1]).absolute())
