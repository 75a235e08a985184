"""Rasa's keys for intents, answers and entities, in a message or in a tracker's parse data."""

from collections.abc import Collection, Mapping, Sequence
from typing import Any

from rasa.shared.constants import DEFAULT_NLU_FALLBACK_INTENT_NAME as FALLBACK
from rasa.shared.nlu.constants import (
    ENTITIES,
    EXTRACTOR,
    INTENT,
    INTENT_RANKING_KEY,
    INTENT_RESPONSE_KEY,
    RESPONSE_SELECTOR,
    TEXT,
)
from rasa.shared.nlu.training_data.message import Message

from rasa_starspace.decision.context import Entity
from rasa_starspace.decision.prediction import NamedRanking, Request
from rasa_starspace.entities.sentence import Kind
from rasa_starspace.retrieval.labels import intent_of

ParseData = Mapping[str, Any]

# These name the entities and slots that carry the buttons of "Did you mean".
SUGGESTIONS, COUNT = "suggestions", "suggestion_count"
REQUESTS, NEXT_REQUEST = "requests", "next_request"
REFUSED = "refused_entities"


def best_intent(parse: ParseData) -> tuple[str, float]:
    """What the classifier chose, also if a fallback has since been put before it."""
    for intent in (parse.get(INTENT), *(parse.get(INTENT_RANKING_KEY) or [])[:2]):
        if isinstance(intent, dict) and intent.get("name") not in (None, "", FALLBACK):
            return intent["name"], intent.get("confidence") or 0.0
    return "", 0.0


def answers_to(intent: str, parse: ParseData) -> NamedRanking:
    """The ranking of the selector that Rasa would listen to. A plain intent has none."""
    selections = parse.get(RESPONSE_SELECTOR) or {}
    if intent and intent not in selections.get("all_retrieval_intents", []):
        return []
    ranking = (selections.get(intent) or selections.get("default") or {}).get("ranking", [])
    return [(answer["intent_response_key"], answer["confidence"]) for answer in ranking]


def entities_of(parse: ParseData, droppable: Collection[str] = ()) -> list[Entity]:
    """The entities of all extractors so far. One that gives no confidence is sure."""
    return [
        Entity(
            *(one.get("start", 0), one.get("end", 0), kind_of(one)),
            one.get("confidence_entity", 1),
            one.get(EXTRACTOR) in droppable,
        )
        for one in parse.get(ENTITIES) or []
    ]


def kind_of(entity: dict[str, Any]) -> Kind:
    """The kind of an annotation, an entity or a slot's mapping. YAML reads group 1 as a number."""
    role, group = (None if entity.get(x) is None else str(entity[x]) for x in ("role", "group"))
    return Kind(str(entity["entity"]), role, group)


def keep_entities(message: Message, kept: Sequence[Entity], droppable: Collection[str]) -> None:
    if len(kept) < len(written := message.get(ENTITIES) or []):
        pairs = zip(written, entities_of(message.data, droppable), strict=True)
        message.set(ENTITIES, [one for one, entity in pairs if entity in kept], add_to_output=True)


def set_intents(message: Message, ranking: NamedRanking) -> None:
    intents = [{"name": name, "confidence": confidence} for name, confidence in ranking]
    # Rasa adds to the intent later, so it must be a copy.
    message.set(INTENT, dict(intents[0]), add_to_output=True)
    message.set(INTENT_RANKING_KEY, intents, add_to_output=True)


def set_requests(message: Message, requests: Sequence[Request]) -> None:
    """A message with one request is that request, and gets no list."""
    if len(requests) > 1:
        message.set(REQUESTS, [_request(one, message) for one in requests], add_to_output=True)


def _request(request: Request, message: Message) -> dict[str, Any]:
    start, end = request.span[0].start, request.span[-1].end
    entities = message.get(ENTITIES) or []
    return {
        INTENT: intent_of(request.label),
        INTENT_RESPONSE_KEY: request.label if "/" in request.label else None,
        "confidence": min(request.confidence, 1.0),
        **{TEXT: message.get(TEXT)[start:end], "start": start, "end": end},
        ENTITIES: [x for x in entities if request.has(x.get("start", 0), x.get("end", 0))],
    }


def take_click(message: Message, key: str) -> None:
    # From a text with a slash, Rasa's last node would make a new message, without the answer.
    message.set(TEXT, key)
    set_intents(message, [(intent_of(key), 1.0)])
    message.set(ENTITIES, [], add_to_output=True)


def fall_back(message: Message, confidence: float, lead: float) -> None:
    """Put `nlu_fallback` first, by more than the `lead` under which Rasa would add a second."""
    if message.get(INTENT)["name"] == FALLBACK:
        return
    scale = min(confidence, max(1 - lead - 1e-9, 0))
    ranking = message.get(INTENT_RANKING_KEY) or [message.get(INTENT)]
    others = [(x["name"], x["confidence"] * scale) for x in ranking if x["name"] != FALLBACK]
    set_intents(message, [(FALLBACK, 1.0), *others])
