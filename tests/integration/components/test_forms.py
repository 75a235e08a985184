"""Bare replies to a bot's questions, through Rasa's own dialogue."""

import tarfile

import pytest

from tests import bots
from tests.bots import FALLBACK, classifier, extractor
from tests.integration.tools.shop import command

SLOTS = ["origin", "destination", "name", "people", "time", "wish"]
ANSWERS = ["from Rome", "to Paris", "my name is Anna", "we are 3", "at 10"]


@pytest.fixture(scope="module")
def bot(tmp_path_factory):
    return bots.train_travel_bot(
        tmp_path_factory.mktemp("form"), [extractor(), classifier(), FALLBACK]
    )


def answer(bot, slot, reply):
    """The reply's intent and the slot's value."""
    tracker = bot.talk("/book_flight", *ANSWERS[: SLOTS.index(slot)], reply)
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
    assert bot.talk("/ask_status", "3").get_slot("time") == "3"
    assert bot.talk("/ask_status", "/restart", "3").get_slot("people") == "3"


def test_a_bare_value_needs_no_conversation_if_the_examples_have_such(bot):
    assert [bot.intent(text) for text in ("Maria", "7", "Tuesday at 8")] == ["inform"] * 3
    assert bot.intent("xkq zzvp") == "nlu_fallback"


@pytest.mark.parametrize(
    ("reply", "reason"),
    [
        ("Zdenka", "It gives the entity name, which the bot has asked for.  (inform, "),
        (
            "can I bring 2 bags on board?",
            "ask_luggage, which has no such value, so it fills no slot.",
        ),
    ],
)
def test_explain_gives_the_forms_reasons_and_loads_the_archive_once(
    bot, reply, reason, monkeypatch
):
    opened, unpack = [], tarfile.TarFile.extractall
    monkeypatch.setattr(
        tarfile.TarFile, "extractall", lambda *x, **y: opened.append(unpack(*x, **y))
    )
    earlier = ["/book_flight", *ANSWERS[: 2 if reply == "Zdenka" else 3]]
    run = command("explain", bot.archive, reply, *(f"--after={text}" for text in earlier))
    assert reason in run.out.partition("How it was read")[2] and len(opened) == 1
