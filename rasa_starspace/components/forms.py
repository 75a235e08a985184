"""What the bot has just asked for, from Rasa's tracker, and the values that the reply gives."""

from typing import Any

from rasa.shared.core.constants import REQUESTED_SLOT
from rasa.shared.core.slot_mappings import SlotMapping
from rasa.shared.core.trackers import DialogueStateTracker
from rasa.shared.nlu.constants import ENTITIES, EXTRACTOR
from rasa.shared.nlu.training_data.message import Message

from rasa_starspace.components.annotations import kind_of
from rasa_starspace.components.parses import Parse
from rasa_starspace.entities.replies import Question, Value

ASKS = "utter_ask_"
OURS = "StarSpaceEntityExtractor"


def open_question(tracker: DialogueStateTracker | None) -> Question:
    """That of the active form, or else of the bot's last response, if it is utter_ask_<slot>."""
    if tracker is None:
        return Question()
    form = tracker.active_loop_name
    name = str(tracker.get_slot(REQUESTED_SLOT)) if form else _slot_last_asked_for(tracker)
    if name not in tracker.slots:
        return Question()
    applying = [one for one in tracker.slots[name].mappings if _applies(one, form, name)]
    mappings = [one for one in applying if one["type"] in ("from_entity", "from_text")]
    by_intent = [one for one in applying if one["type"] == "from_intent"]
    return Question(
        [kind_of(one) for one in mappings if one["type"] == "from_entity"],
        [intent for one in mappings for intent in SlotMapping.to_list(one.get("intent"))],
        [intent for one in mappings for intent in SlotMapping.to_list(one.get("not_intent"))],
        takes_any_text=any(one["type"] == "from_text" for one in mappings),
        in_form=bool(form),
        options=[intent for one in by_intent for intent in SlotMapping.to_list(one.get("intent"))],
    )


def extracted_values(parse: Parse) -> list[Value]:
    """Of all the extractors so far. One that gives no confidence is sure."""
    return [
        Value(one.get("start", 0), one.get("end", 0), kind_of(one), one.get("confidence_entity", 1))
        for one in parse.get(ENTITIES) or []
    ]


def drop_values(message: Message) -> None:
    """Only those of our own extractor, which looks harder for a value that was asked for."""
    kept = [one for one in message.get(ENTITIES, []) if one.get(EXTRACTOR) != OURS]
    message.set(ENTITIES, kept, add_to_output=True)


def _slot_last_asked_for(tracker: DialogueStateTracker) -> str:
    said = tracker.latest_bot_utterance
    response = (said and said.metadata.get("utter_action")) or ""
    return response.removeprefix(ASKS) if response.startswith(ASKS) else ""


def _applies(mapping: dict[str, Any], form: str | None, slot: str) -> bool:
    return any(
        condition.get("active_loop") == form and condition.get(REQUESTED_SLOT) in (None, slot)
        for condition in mapping.get("conditions") or [{"active_loop": form}]
    )
