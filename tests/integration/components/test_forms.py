"""Bare replies to a bot's questions, through Rasa's own dialogue."""

import asyncio
import uuid

import pytest
from rasa.model_training import train
from ruamel.yaml import YAML

from tests import bots
from tests.bots import FALLBACK, classifier, extractor
from tests.data import TRAVEL_BOT

SLOTS = ["origin", "destination", "name", "people", "time", "wish"]
ANSWERS = ["from Rome", "to Paris", "my name is Anna", "we are 3", "at 10"]


def whole_bot(folder, *extractors):
    pipeline = [{"name": "WhitespaceTokenizer"}, *extractors, classifier(), FALLBACK]
    config = {"recipe": "default.v1", "assistant_id": "test", "language": "en"}
    config |= {
        "pipeline": pipeline,
        "policies": [{"name": "RulePolicy", "enable_fallback_prediction": False}],
    }
    YAML().dump(config, folder / "config.yml")
    data = [str(TRAVEL_BOT / name) for name in ("nlu.yml", "rules.yml")]
    files = str(TRAVEL_BOT / "domain.yml"), str(folder / "config.yml"), data, str(folder)
    return bots.Bot(train(*files).model)


@pytest.fixture(scope="module")
def bot(tmp_path_factory):
    return whole_bot(tmp_path_factory.mktemp("form"), extractor())


def talk(bot, *messages):
    async def tracker(sender):
        for message in messages:
            await bot.agent.handle_text(message, sender_id=sender)
        return await bot.agent.tracker_store.retrieve(sender)

    return asyncio.run(tracker(uuid.uuid4().hex))


def answer(bot, slot, reply):
    """The reply's intent and the slot's value."""
    tracker = talk(bot, "/book_flight", *ANSWERS[: SLOTS.index(slot)], reply)
    *_, said = (event for event in tracker.events if event.type_name == "user")
    return said.intent_name, tracker.get_slot(slot)


@pytest.mark.parametrize(
    ("slot", "reply", "value"),
    [
        ("origin", "Lisbon", "Lisbon"),
        ("destination", "lisbon", "lisbon"),
        ("name", "Maria", "Maria"),
        ("name", "OLUWASEUN", "OLUWASEUN"),
        ("name", "it's Mary Ann, thanks", "Mary Ann"),
        ("people", "4", "4"),
        ("people", "eleven", "eleven"),
        ("people", "twenty five", "twenty five"),
        ("people", "thanks, 4", "4"),
        ("time", "4", "4"),
        ("time", "tomorrow at 8", "8"),
        ("wish", "window aisle whichever", "window aisle whichever"),
    ],
)
def test_a_bare_reply_fills_the_slot_that_was_asked_for(bot, slot, reply, value):
    assert answer(bot, slot, reply) == ("inform", value)


@pytest.mark.parametrize(
    ("slot", "reply", "intent"),
    [
        ("name", "stop it", "stop"),
        ("name", "why do you need it", "ask_why"),
        ("name", "hmm", "nlu_fallback"),
        ("people", "asdfgh", "nlu_fallback"),
        ("people", "tomorrow", "inform"),
        ("origin", "to Oslo", "inform"),
        ("name", "skis", "ask_luggage"),
        ("name", "👍", "nlu_fallback"),
        ("people", "can I bring 2 bags on board?", "ask_luggage"),
        ("wish", "how much luggage may I take", "ask_luggage"),
    ],
)
def test_what_is_no_answer_keeps_its_meaning(bot, slot, reply, intent):
    assert answer(bot, slot, reply) == (intent, None)


def test_the_number_in_a_hesitation_is_no_answer(bot):
    assert answer(bot, "people", "one moment please")[1] is None


def test_a_question_outside_a_form_counts_until_a_restart(bot):
    assert talk(bot, "/ask_status", "3").get_slot("time") == "3"
    assert talk(bot, "/ask_status", "/restart", "3").get_slot("people") == "3"


def test_a_bare_value_needs_no_conversation_if_the_examples_have_such(bot):
    assert [bot.intent(text) for text in ("Maria", "7", "Tuesday at 8")] == ["inform"] * 3
    assert bot.intent("xkq zzvp") == "nlu_fallback"
