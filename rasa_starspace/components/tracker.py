"""From the end of Rasa's tracker to a history."""

from collections.abc import Iterator
from itertools import islice
from typing import Any

from rasa.shared.constants import DEFAULT_NLU_FALLBACK_INTENT_NAME as FALLBACK
from rasa.shared.constants import INTENT_MESSAGE_PREFIX
from rasa.shared.core.constants import ACTION_LISTEN_NAME
from rasa.shared.core.events import (
    ActionExecuted,
    ActionReverted,
    BotUttered,
    Event,
    Restarted,
    SessionStarted,
    UserUtteranceReverted,
    UserUttered,
)
from rasa.shared.core.trackers import DialogueStateTracker
from rasa.shared.nlu.constants import INTENT

from rasa_starspace.components.forms import extracted_values
from rasa_starspace.components.parses import answers_to, best_intent
from rasa_starspace.conversation.history import History, Turn
from rasa_starspace.features.label_names import spell_out
from rasa_starspace.features.text import MAX_CHARACTERS

MAX_TURNS = 8
MAX_EVENTS = 200


def read_history(tracker: DialogueStateTracker | None) -> History:
    turns: list[Turn] = []
    action, said = "", ""
    for event in _latest_first(tracker):
        if type(event) is UserUttered:
            turns.append(_turn(event.text or "", event.parse_data))
            if len(turns) == MAX_TURNS:
                break
        elif turns:
            continue
        elif type(event) is BotUttered:
            said = f"{event.text or ''} {said}"[-MAX_CHARACTERS:]
        elif type(event) is ActionExecuted and event.action_name != ACTION_LISTEN_NAME:
            action = action or event.action_name or event.action_text or ""
    return History(turns, action, said)


def _latest_first(tracker: DialogueStateTracker | None) -> Iterator[Event]:
    """This session's, without those undone. Rasa's `applied_events` would read them all."""
    undone: list[type[Event]] = []  # The kinds of event back to which all is skipped.
    for event in islice(reversed(tracker.events if tracker else []), MAX_EVENTS):
        kind = type(event)
        if kind is Restarted or kind is SessionStarted:
            return
        if kind is UserUtteranceReverted:
            undone.append(UserUttered)
        elif kind is ActionReverted:
            undone.append(ActionExecuted)
        elif not undone:
            yield event
        elif kind is undone[-1]:
            undone.pop()


def _turn(text: str, parse: Any) -> Turn:
    label, confidence = best_intent(parse)
    if answers := answers_to(label, parse):
        label, confidence = answers[0]
    is_answered = (parse.get(INTENT) or {}).get("name") != FALLBACK
    if text.lstrip().startswith(INTENT_MESSAGE_PREFIX):  # A button's payload.
        return Turn(spell_out(label), label, confidence, is_answered)
    return Turn(text[:MAX_CHARACTERS], label, confidence, is_answered, extracted_values(parse))
