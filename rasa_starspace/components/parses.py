"""Reading Rasa's keys back, from a message or from the parse data in a tracker."""

from collections.abc import Mapping
from typing import Any

from rasa.shared.constants import DEFAULT_NLU_FALLBACK_INTENT_NAME as FALLBACK
from rasa.shared.nlu.constants import INTENT, INTENT_RANKING_KEY, RESPONSE_SELECTOR

NamedRanking = list[tuple[str, float]]
Parse = Mapping[str, Any]


def best_intent(parse: Parse) -> tuple[str, float]:
    """What the classifier chose, also if a fallback has since been put before it."""
    for intent in (parse.get(INTENT), *(parse.get(INTENT_RANKING_KEY) or [])[:2]):
        if isinstance(intent, dict) and intent.get("name") not in (None, "", FALLBACK):
            return intent["name"], intent.get("confidence") or 0.0
    return "", 0.0


def answers_to(intent: str, parse: Parse) -> NamedRanking:
    """By the selector that Rasa would listen to. Empty for an intent that has no answers."""
    selections = parse.get(RESPONSE_SELECTOR) or {}
    if intent and intent not in selections.get("all_retrieval_intents", []):
        return []
    ranking = (selections.get(intent) or selections.get("default") or {}).get("ranking", [])
    return [(answer["intent_response_key"], answer["confidence"]) for answer in ranking]
