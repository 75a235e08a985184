"""The payloads of our buttons, and the payload that a click or a typed choice stands for."""

import json
from collections.abc import Iterable, Iterator
from hashlib import blake2s
from itertools import islice
from typing import Any

from rasa.shared.constants import DEFAULT_NLU_FALLBACK_INTENT_NAME as FALLBACK
from rasa.shared.core.events import BotUttered, Restarted, SessionStarted, UserUttered
from rasa.shared.core.trackers import DialogueStateTracker

from rasa_starspace.decision.context import Context
from rasa_starspace.decision.typed_choice import NUMBERS, typed_choice
from rasa_starspace.rasa_io.channels import MARKS, OWN_BUTTONS, RESPONSE, short_title
from rasa_starspace.rasa_io.parses import NEXT_REQUEST, SUGGESTIONS
from rasa_starspace.rasa_io.tracker import MAX_EVENTS
from rasa_starspace.text.word_lists import WordLists

MAX_PAYLOAD_BYTES = 64  # Telegram rejects the whole message for a longer one.
# A longer payload stays in the tracker. The button has digests of its label and of all of it.
REFERENCE, WHOLE = "/choice:", "whole_payload"
# `rasa shell` finds a payload by its parentheses, and Rasa's templates stumble over "0[".
ESCAPES = {"(": r"\u0028", ")": r"\u0029", "0[": r"0\u005b"}

Button = dict[str, Any]


def button(label: str, title: str, entities: list[dict[str, Any]]) -> Button:
    whole = _payload(label, entities)
    shown = {"title": title, "short_title": short_title(title), "payload": whole}
    if len(whole.encode(errors="replace")) <= MAX_PAYLOAD_BYTES:
        return shown
    return shown | {"payload": f"{REFERENCE}{_digest(label)}{_digest(whole)}", WHOLE: whole}


def resolve_reference(
    text: str, labels: Iterable[str], tracker: DialogueStateTracker | None
) -> str | None:
    """Once the conversation has forgotten the button, its label is left without its entities."""
    if not (text := text.strip()).startswith(REFERENCE):
        return None
    events = islice(reversed(tracker.events), MAX_EVENTS) if tracker else ()
    offered = (x for event in events if isinstance(event, UserUttered) for x in _carried(event))
    whole = next((x[WHOLE] for x in offered if x.get("payload") == text and WHOLE in x), None)
    return whole or next((f"/{x}" for x in labels if text.startswith(REFERENCE + _digest(x))), None)


def resolve_typed(
    text: str, tracker: DialogueStateTracker | None, context: Context, word_lists: WordLists
) -> str | None:
    """After "For how many?", a 2 is no choice, whatever was offered before that question."""
    if not (shown := _shown(tracker) if tracker else []):
        return None
    titles, marks = [one["title"] for one in shown], shown[0].get(MARKS, NUMBERS)
    by_place = not context.question.wants_a_value
    place = typed_choice(text, titles, word_lists, marks, by_place=by_place)
    return None if place is None else shown[place].get(WHOLE, shown[place].get("payload"))


def _shown(tracker: DialogueStateTracker) -> list[Button]:
    """Our choices, if they are the last buttons that were sent, and at most one miss came after."""
    last, misses = None, 0
    for event in islice(reversed(tracker.events), MAX_EVENTS):
        if isinstance(event, BotUttered) and not last:
            is_list = event.metadata.get("utter_action") == RESPONSE
            last = event if is_list or _buttons(event) else None
        elif isinstance(event, Restarted | SessionStarted):
            break
        elif isinstance(event, UserUttered):
            if last:
                return _choices([*_carried(event)], last)
            if event.intent_name != FALLBACK or (misses := misses + 1) > 1:
                break
    return []


def _choices(offered: list[Button], said: BotUttered) -> list[Button]:
    if offered and said.metadata.get("utter_action") == RESPONSE:
        return [*offered, *(said.metadata.get("metadata") or {}).get(OWN_BUTTONS, [])]
    is_ours = [x.get("payload") for x in _buttons(said)] == [x["payload"] for x in offered]
    return offered if is_ours else []


def _buttons(said: BotUttered) -> list[Button]:
    return said.data.get("buttons") or said.data.get("quick_replies") or []


def _carried(message: UserUttered) -> Iterator[Button]:
    for entity in message.entities:
        if entity.get("entity") in (SUGGESTIONS, NEXT_REQUEST):
            values = value if isinstance(value := entity.get("value"), list) else [value]
            yield from (x for x in values if isinstance(x, dict) and {"title", "payload"} <= {*x})


def _payload(label: str, entities: list[dict[str, Any]]) -> str:
    """An intent takes the entities along, since rules may ask for them. A payload has no roles."""
    values: dict[str, list[Any]] = {}
    for one in entities if "/" not in label else []:
        if not (one.get("role") or one.get("group")):
            values.setdefault(one["entity"], []).append(one["value"])
    written = json.dumps(values, ensure_ascii=False, default=str) if values else ""
    for plain, escaped in ESCAPES.items():
        written = written.replace(plain, escaped)
    return f"/{label}{written}"


def _digest(text: str) -> str:
    return blake2s(text.encode(errors="replace"), digest_size=6).hexdigest()
