"""From the end of Rasa's tracker to a message's context."""

from collections.abc import Iterator
from itertools import islice
from typing import Any

from rasa.shared.constants import DEFAULT_NLU_FALLBACK_INTENT_NAME as FALLBACK
from rasa.shared.core.constants import ACTION_LISTEN_NAME, REQUESTED_SLOT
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
from rasa.shared.core.slot_mappings import SlotMapping
from rasa.shared.core.trackers import DialogueStateTracker
from rasa.shared.nlu.constants import INTENT, TEXT

from rasa_starspace.decision.context import Context, Dialogue, Question, Turn
from rasa_starspace.decision.decide import is_payload
from rasa_starspace.rasa_io.parses import ParseData, answers_to, best_intent, entities_of, kind_of
from rasa_starspace.retrieval.labels import spell_out
from rasa_starspace.text.doc import Language
from rasa_starspace.text.normalization import MAX_CHARACTERS

MAX_TURNS = 8
MAX_EVENTS = 200

ASKS = "utter_ask_"


def read_context(
    tracker: DialogueStateTracker | None, language: Language, dialogue: Dialogue
) -> Context:
    if tracker is None or not tracker.events:
        return Context()
    turns: list[Turn] = []
    action, said = "", ""
    for event in _latest_first(tracker):
        if type(event) is UserUttered:
            turns.append(_turn(event.text or "", event.parse_data, language))
            if len(turns) == MAX_TURNS:
                break
        elif turns:
            continue
        elif type(event) is BotUttered:
            said = f"{event.text or ''} {said}"[-MAX_CHARACTERS:]
        elif type(event) is ActionExecuted and event.action_name != ACTION_LISTEN_NAME:
            action = action or event.action_name or event.action_text or ""
    question, expected = _open_question(tracker, dialogue)
    # After a form, the stories tell only of interruptions, which are not what is expected.
    expected += [] if action == tracker.active_loop_name else dialogue.following.get(action, [])
    return Context(turns, said, question, expected if action else [], dialogue.entity_sets)


def _latest_first(tracker: DialogueStateTracker) -> Iterator[Event]:
    """This session's events, without the undone ones. `applied_events` would read them all."""
    undone: list[type[Event]] = []  # Everything is skipped back to an event of each kind.
    for event in islice(reversed(tracker.events), MAX_EVENTS):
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


def _turn(text: str, parse: ParseData, language: Language) -> Turn:
    label, confidence = best_intent(parse)
    if answers := answers_to(label, parse):
        label, confidence = answers[0]
    is_answered = (parse.get(INTENT) or {}).get("name") != FALLBACK
    # After a typed choice, the parse has the payload for its text, or the answer's key.
    read = parse.get(TEXT) or text
    if is_payload(text) or is_payload(read) or (read == label and "/" in label):
        return Turn(language, spell_out(label), label, confidence, is_answered)
    return Turn(language, text, label, confidence, is_answered, entities_of(parse))


def _open_question(tracker: DialogueStateTracker, dialogue: Dialogue) -> tuple[Question, list[str]]:
    """The question of the active form, or of the bot's last response if that is utter_ask_<slot>.

    The list has the intents that fill the slot by themselves, as affirm and deny may.
    """
    form = tracker.active_loop_name
    name = str(tracker.get_slot(REQUESTED_SLOT)) if form else _slot_last_asked_for(tracker)
    if name not in tracker.slots:
        return Question(), []
    applying = [one for one in tracker.slots[name].mappings if _applies(one, form, name)]

    def intents(key: str, *types: str) -> list[str]:
        chosen = (one for one in applying if one["type"] in types)
        return [intent for one in chosen for intent in SlotMapping.to_list(one.get(key))]

    question = Question(
        [kind_of(one) for one in applying if one["type"] == "from_entity"],
        intents("intent", "from_entity", "from_text"),
        intents("not_intent", "from_entity", "from_text") + dialogue.ignored.get(form or "", []),
        takes_any_text=any(one["type"] == "from_text" for one in applying),
        in_form=bool(form),
        takes_a_list=tracker.slots[name].type_name == "list",
    )
    return question, intents("intent", "from_intent")


def _slot_last_asked_for(tracker: DialogueStateTracker) -> str:
    said = tracker.latest_bot_utterance
    response = (said and said.metadata.get("utter_action")) or ""
    return response.removeprefix(ASKS) if response.startswith(ASKS) else ""


def _applies(mapping: dict[str, Any], form: str | None, slot: str) -> bool:
    return any(
        condition.get("active_loop") == form and condition.get(REQUESTED_SLOT) in (None, slot)
        for condition in mapping.get("conditions") or [{"active_loop": form}]
    )
