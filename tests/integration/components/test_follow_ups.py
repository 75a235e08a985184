"""`use_context` in bots of other shapes than the example bot's."""

import asyncio

import pytest
from hypothesis import given
from hypothesis import strategies as st
from rasa.core.channels.channel import UserMessage
from rasa.shared.core.events import UserUttered
from rasa.shared.core.trackers import DialogueStateTracker

from tests import bots
from tests.bots import FALLBACK, classifier, featurizer, selector
from tests.data import FAQ, INTENTS, seeded, texts

IN_CONTEXT = [classifier(use_context=True), selector(use_context=True), FALLBACK]
CUES = st.sampled_from(["", "what about ", "and ", "is it ", "do they "])


def parse(bot, *messages):
    tracker = DialogueStateTracker("sender", [])
    for text in messages:
        found = asyncio.run(bot.agent.processor.parse_message(UserMessage(text), tracker))
        tracker.update(UserUttered(text, found["intent"], found["entities"], found))
    return found


@pytest.fixture(scope="module")
def bot(tmp_path_factory, tiny):
    featurizers = [{"name": "WhitespaceTokenizer"}, featurizer(tiny)]
    return bots.train(tmp_path_factory.mktemp("context"), IN_CONTEXT, featurizers=featurizers)


@seeded
@given(st.lists(st.builds(str.__add__, CUES, texts), min_size=2, max_size=3))
def test_any_conversation_gets_confidences_that_sum_to_at_most_one(bot, messages):
    found = parse(bot, *messages)
    intents = [one for one in found["intent_ranking"] if one["name"] != "nlu_fallback"]
    for ranking in (intents, found["response_selector"]["default"]["ranking"]):
        confidences = [one["confidence"] for one in ranking]
        assert confidences == sorted(confidences, reverse=True)
        assert min(confidences) >= 0 and sum(confidences) <= 1.0001


def test_a_misspelt_follow_up_is_read_as_the_clean_one(bot):
    clean, typed = (
        parse(bot, "how fast is delivery", text)["intent"]
        for text in ("is it a refund?", "is it a refnud?")
    )
    assert typed == pytest.approx(clean)


@pytest.mark.parametrize("count", [1, 2])
def test_a_bot_of_one_or_two_labels_has_context_too(train, count):
    bot = train(IN_CONTEXT, dict([*FAQ.items()][:count]))
    found = parse(bot, "how fast is delivery", "how long does it take?")
    assert found["intent"]["name"] == "faq"
    assert found["response_selector"]["default"]["response"]["utter_action"] == "utter_faq/shipping"


def test_without_the_option_earlier_turns_change_nothing(train):
    bot = train([classifier()], INTENTS)
    assert parse(bot, "make a transfer", "how much is it?") == parse(bot, "how much is it?")
