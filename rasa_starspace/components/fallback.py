"""Putting `nlu_fallback` first in a message's intent ranking."""

from rasa.shared.constants import DEFAULT_NLU_FALLBACK_INTENT_NAME as FALLBACK
from rasa.shared.nlu.constants import INTENT, INTENT_RANKING_KEY
from rasa.shared.nlu.training_data.message import Message


def fall_back(message: Message, confidence: float, lead: float) -> None:
    """Put `nlu_fallback` first, by more than the `lead` under which Rasa would add a second."""
    if message.get(INTENT)["name"] == FALLBACK:
        return
    scale = min(confidence, max(1 - lead - 1e-9, 0))
    others = [
        {**intent, "confidence": intent["confidence"] * scale}
        for intent in message.get(INTENT_RANKING_KEY) or [message.get(INTENT)]
        if intent["name"] != FALLBACK
    ]
    fallback = {"name": FALLBACK, "confidence": 1.0}
    message.set(INTENT, dict(fallback), add_to_output=True)
    message.set(INTENT_RANKING_KEY, [fallback, *others], add_to_output=True)
