"""Small model-written data, and what is made of it without Rasa."""

import re
from functools import partial
from pathlib import Path

import numpy as np
from hypothesis import settings
from hypothesis import strategies as st
from scipy.sparse import csr_matrix, identity

from rasa_starspace.retrieval.featurized import FeaturizedText
from rasa_starspace.retrieval.labels import Label, spell_out
from rasa_starspace.text.lexicon import Lexicon
from rasa_starspace.training.sampling import PairSampler

ROOT = Path(__file__).parents[1]
TRAVEL_BOT = ROOT / "tests/travel_bot"

INTENTS = {
    "greet": ["hello", "hi", "hi there", "hey", "good morning", "hello there", "good evening"],
    "bye": ["bye", "goodbye", "see you later", "bye for now", "see you soon", "good night"],
    "balance": [
        "what is my balance",
        "show my account balance",
        "how much money do I have",
        "check my balance",
        "how much is in my account",
    ],
    "transfer": [
        "send money to my sister",
        "transfer 50 dollars",
        "make a transfer",
        "I want to send money",
        "move money to savings",
    ],
}
FAQ = {
    "faq/shipping": [
        "how long does shipping take",
        "what is your shipping policy",
        "when will my parcel arrive",
        "how fast is delivery",
    ],
    "faq/returns": [
        "what is your return policy",
        "can I return an item",
        "how do I get a refund",
        "I want to send this back",
    ],
    "faq/hours": ["when are you open", "what are your opening hours", "what time do you close"],
}
ANSWERS = {
    "faq/shipping": "Parcels arrive in three days.",
    "faq/returns": "Return any item within a month for a refund.",
    "faq/hours": "We are open from nine to five.",
}

LAYERED = {
    "hidden_layers_sizes": {"text": [64], "label": [32, 32]},
    "embedding_dimension": 32,
    "drop_rate": 0.5,
    "max_norm": 10,
    "similarity_type": "dot",
    "negatives": "all",
}

seeded = settings(derandomize=True, deadline=None, database=None, max_examples=150)
known_words = st.sampled_from([word for x in FAQ.values() for text in x for word in text.split()])
any_text = st.text(st.characters(), max_size=40)
# A leading slash is Rasa's own syntax for naming an intent.
texts = st.lists(known_words | any_text, max_size=6).map(lambda x: " ".join(x).strip().lstrip("/"))


def parse_annotations(annotated):
    """The text, and the start, end and name of each `[value](entity)` in it."""
    text, entities, done = "", [], 0
    for found in re.finditer(r"\[([^\]]+)\]\((\w+)\)", annotated):
        text += annotated[done : found.start()]
        entities.append((len(text), len(text) + len(found[1]), found[2]))
        text, done = text + found[1], found.end()
    return text + annotated[done:], entities


def featurized(annotated, sparse=None, dense=None, language="en"):
    text, entities = parse_annotations(annotated)
    features = {"sparse": sparse or {}, "dense": dense or {}, "entities": entities}
    return FeaturizedText.of(text, Lexicon.of(language), **features)


def labels_of(examples, answers=ANSWERS, language="en"):
    """Each is described by its answer, or else by its name."""
    described = {name: answers.get(name) or spell_out(name) for name in examples}
    read = partial(featurized, language=language)
    return [
        Label(name, [*map(read, examples[name])], [read(text)], text)
        for name, text in described.items()
    ]


def toy_task():
    """Six labels. An input holds its label's cue among noise; labels have columns of their own."""
    labels = np.arange(60) % 6
    inputs = np.random.default_rng(0).random((60, 32)) < 0.2
    inputs[:, :12] = np.eye(12)[labels]
    label_bags = identity(32, np.float32, "csr")[6:12]
    return csr_matrix(inputs, dtype=np.float32), label_bags, PairSampler(np.arange(60), labels, 6)
