"""What holds for any text at all."""

import json
import math

import numpy as np
import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st
from rasa_starspace.space.lessons import Label
from rasa_starspace.space.reader import Entry
from rasa_starspace.training.bag_model import train_bag_model

from rasa_starspace import storage
from rasa_starspace.options import BagOptions
from tests import bots
from tests.bots import FALLBACK, FAQ, INTENTS, classifier, featurizer, selector

seeded = settings(derandomize=True, deadline=None, database=None, max_examples=150)
known_words = st.sampled_from([word for x in FAQ.values() for text in x for word in text.split()])
any_text = st.text(st.characters(), max_size=40)
# A leading slash is Rasa's own syntax for naming an intent.
texts = st.lists(known_words | any_text, max_size=6).map(lambda x: " ".join(x).strip().lstrip("/"))


@pytest.fixture(scope="module", params=["bags", "transformers"])
def bot(request, tmp_path_factory, tiny, tiny_cross):
    components = [classifier(), selector(fallback_threshold=0.3)]
    if request.param == "transformers":
        answers = selector(encoder=tiny, poly_codes=2, cross_encoder=tiny_cross, epochs=1)
        components = [featurizer(tiny), classifier(), answers]
    return bots.train(tmp_path_factory.mktemp("bot"), [*components, FALLBACK])


@seeded
@given(text=texts)
@example(text="")
@example(text="\ud83d half an emoji")
@example(text="ﷺ" * 3000)
@example(text="open\x00\u200b")
def test_any_text_gives_a_well_formed_parse(bot, text):
    parse = json.loads(json.dumps(bot.parse(text), allow_nan=False))
    intents = [entry for entry in parse["intent_ranking"] if entry["name"] != "nlu_fallback"]
    answers = parse["response_selector"]["default"]["ranking"]
    for ranking, key in ((intents, "name"), (answers, "intent_response_key")):
        confidences = [entry["confidence"] for entry in ranking]
        assert confidences == sorted(confidences, reverse=True)
        assert min(confidences) >= 0 and math.fsum(confidences) <= 1 + 1e-9
        assert len({entry[key] for entry in ranking}) == len(ranking) > 1
    assert len(parse["intent_ranking"]) <= len(intents) + 1


@pytest.fixture(scope="module", params=["exact", "faiss"])
def trained_and_loaded(request, tmp_path_factory):
    labels = [Label(k, [*map(Entry, x)], [Entry(k)]) for k, x in (INTENTS | FAQ).items()]
    model = train_bag_model(labels, BagOptions(index=request.param), reads_text=True, earlier=None)
    folder = tmp_path_factory.mktemp("saved")
    storage.save(model, folder)
    return model, storage.load(folder)


@seeded
@given(text=texts)
def test_saving_and_loading_changes_nothing(trained_and_loaded, text):
    before, after = (m.ranker.confidences(m.weigh(Entry(text))) for m in trained_and_loaded)
    assert np.array_equal(before, after)
