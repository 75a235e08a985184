"""What holds for any text at all."""

import json
import math

import pytest
from hypothesis import example, given

from tests import bots
from tests.bots import FALLBACK, classifier, featurizer, selector
from tests.data import seeded, texts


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
