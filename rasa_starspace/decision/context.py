"""What the decision knows of the conversation, and of the entities in a message."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import NamedTuple

from rasa_starspace.entities.sentence import Kind
from rasa_starspace.text.doc import Doc, Language


class Entity(NamedTuple):
    """A value that some extractor has found, at these characters of the typed message."""

    start: int
    end: int
    kind: Kind
    confidence: float = 1.0
    # Our extractor looks harder for a value that was asked for, so the decision may drop its finds.
    is_droppable: bool = False


@dataclass(frozen=True)
class Question:
    """What fills the slot that the bot has asked for."""

    kinds: Sequence[Kind] = ()
    intents: Sequence[str] = ()  # The slot's mappings are limited to these intents.
    not_intents: Sequence[str] = ()  # The slot's mappings rule these intents out.
    takes_any_text: bool = False
    in_form: bool = False
    takes_a_list: bool = False

    @property
    def wants_a_value(self) -> bool:
        return bool(self.kinds or self.takes_any_text)


@dataclass
class Turn:
    """An earlier message, and what the bot made of it."""

    language: Language
    text: str
    label: str
    confidence: float
    is_answered: bool = True  # After a fallback, the label is only the bot's best guess.
    entities: Sequence[Entity] = ()

    @cached_property
    def doc(self) -> Doc:
        return Doc(self.text, self.language)


@dataclass
class Dialogue:
    """What the bot's stories, rules and forms say about its customers' messages."""

    following: dict[str, list[str]] = field(default_factory=dict)  # Each action has its intents.
    ignored: dict[str, list[str]] = field(default_factory=dict)  # Each form has ignored intents.
    # For each intent, these are the sets of entities that a story or a rule gives it.
    entity_sets: dict[str, list[list[str]]] = field(default_factory=dict)


class Context(NamedTuple):
    turns: Sequence[Turn] = ()  # The latest turn comes first.
    said: str = ""  # This is all of the bot's text since the latest turn.
    question: Question = Question()
    expected: Sequence[str] = ()  # The stories or the slot expect one of these intents.
    entity_sets: Mapping[str, list[list[str]]] = {}
