"""Buttons that stand for an answer. Rasa's own payloads can name only an intent."""

from rasa.shared.constants import INTENT_MESSAGE_PREFIX as SLASH
from rasa.shared.core.trackers import DialogueStateTracker
from rasa.shared.nlu.constants import ENTITIES, INTENT, INTENT_RANKING_KEY, TEXT
from rasa.shared.nlu.training_data.message import Message

from rasa_starspace.components.tracker import read_history
from rasa_starspace.model.labels import intent_of


def clicked_answer(message: Message, tracker: DialogueStateTracker | None) -> str:
    """The key in `/faq/hours`. After a fallback, `/faq` confirms the answer that was best."""
    text = (message.get(TEXT) or "").strip()
    # A model of format 1 gets no tracker, and answers as it did.
    if tracker is None or not text.startswith(SLASH):
        return ""
    name = text.removeprefix(SLASH)
    for turn in read_history(tracker).turns[:1]:
        if not turn.is_answered and intent_of(turn.label) == name:
            return turn.label
    return name


def take_click(message: Message, key: str) -> None:
    # From a text with a slash, Rasa's last node would make a new message, without the answer.
    message.set(TEXT, key)
    intent = {"name": intent_of(key), "confidence": 1.0}
    for name, value in ((INTENT, intent), (INTENT_RANKING_KEY, [dict(intent)]), (ENTITIES, [])):
        message.set(name, value, add_to_output=True)
