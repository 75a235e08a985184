"""What is read of Rasa's events."""

from rasa.shared.core.events import (
    ActionExecuted,
    ActionReverted,
    BotUttered,
    UserUtteranceReverted,
    UserUttered,
)
from rasa.shared.core.trackers import DialogueStateTracker

from rasa_starspace.decision.context import Dialogue
from rasa_starspace.rasa_io.tracker import MAX_EVENTS, MAX_TURNS, read_context

LISTEN = ActionExecuted("action_listen")


def turn(name):
    said = UserUttered(f"{name}?", {"name": name, "confidence": 0.9})
    return [said, ActionExecuted(f"utter_{name}"), BotUttered(f"{name}!"), LISTEN]


def history(*events):
    tracker = DialogueStateTracker.from_events("sender", [LISTEN, *events])
    return read_context(tracker, None, Dialogue({"utter_a": ["after a"], "utter_b": ["after b"]}))


def test_the_latest_turn_comes_first_with_what_the_bot_did():
    turns, said, _, expected, _ = history(*turn("a"), *turn("b"))
    assert [(one.text, one.label) for one in turns] == [("b?", "b"), ("a?", "a")]
    assert (expected, said.strip()) == (["after b"], "b!")


def test_what_rasa_has_undone_does_not_count():
    once = history(*turn("a"))
    assert history(*turn("a"), *turn("b"), UserUtteranceReverted(), LISTEN) == once
    assert history(*turn("a"), ActionExecuted("utter_b"), ActionReverted()) == once


def test_only_the_end_of_a_long_conversation_is_read():
    assert len(history(*turn("a") * 200).turns) == MAX_TURNS
    assert history(*turn("a"), *[BotUttered("news")] * MAX_EVENTS).turns == []


def test_a_message_without_text_or_intent_is_a_turn_without_a_label():
    assert [(one.text, one.label) for one in history(UserUttered()).turns] == [("", "")]
