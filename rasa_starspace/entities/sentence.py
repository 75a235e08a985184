"""A message as the tagger sees it."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

# Traits that other modules look for.
NUMBER = "shape 0"  # A small one, in digits or in words.
FILLER = "filler"  # Such as "hi", "hmm" and "no".
FUNCTION = "function"  # Such as "the" and "would".
DAY, MONTH = "day", "month"
NAME = "name"  # It is about as common abroad as in the bot's language.


class Token(NamedTuple):
    word: str  # In lower case and without accents.
    traits: tuple[str, ...]  # What it shares with other words, such as its shape.
    listed: tuple[str, ...] = ()  # The lookup tables that have it, and where in their value.
    after_break: bool = False  # Whether punctuation stands before it.


class Kind(NamedTuple):
    """What an annotation or a slot's mapping calls a value."""

    entity: str
    role: str | None = None
    group: str | None = None


class Span(NamedTuple):
    """Of tokens."""

    start: int
    end: int
    kind: Kind


@dataclass(frozen=True)
class Sentence:
    tokens: list[Token]
    vectors: np.ndarray  # (tokens, size), which is 0 without a dense featurizer
    spans: Sequence[Span] = ()  # Its entities, in order.
    asked: Sequence[Kind] = ()  # What the bot has just asked for.

    def __len__(self) -> int:
        return len(self.tokens)

    def cut(self, start: int, end: int) -> "Sentence":
        """It keeps the entities that lie wholly inside."""
        inside = (one for one in self.spans if start <= one.start and one.end <= end)
        spans = [Span(one.start - start, one.end - start, one.kind) for one in inside]
        return Sentence(self.tokens[start:end], self.vectors[start:end], spans)

    @classmethod
    def join(cls, parts: Sequence["Sentence"]) -> "Sentence":
        tokens: list[Token] = []
        spans: list[Span] = []
        for part in parts:
            shift = len(tokens)
            spans += [Span(one.start + shift, one.end + shift, one.kind) for one in part.spans]
            tokens += part.tokens
        return cls(tokens, np.concatenate([part.vectors for part in parts]), spans)
