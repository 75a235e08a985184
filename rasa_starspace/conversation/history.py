"""What the components read of a conversation."""

from collections.abc import Sequence
from typing import NamedTuple

from rasa_starspace.entities.replies import Value


class Turn(NamedTuple):
    """An earlier message, and what the bot made of it."""

    text: str
    label: str
    confidence: float
    is_answered: bool = True  # Otherwise the bot fell back, and the label is its best guess.
    values: Sequence[Value] = ()


class History(NamedTuple):
    turns: Sequence[Turn] = ()  # The latest first.
    action: str = ""  # The bot's last.
    said: str = ""  # All its text since the latest turn.
