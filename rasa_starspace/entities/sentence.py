"""A message as the tagger sees it."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import lru_cache
from typing import NamedTuple

import numpy as np
import regex

# Other modules look for these traits.
NUMBER = "shape 0"  # A small number has it, in digits or in words.
FILLER = "filler"  # "Hi", "hmm" and "no" have it.
FUNCTION = "function"  # "The" and "would" have it.
DAY, MONTH = "day", "month"
NAME = "name"  # A name is about as common in other languages as in the bot's.
# These are the word classes of people's names.
NAME_PARTS = tuple(
    f"class {name}" for name in ("given_name", "surname", "particle", "word_name", "word_surname")
)

BREAK = regex.compile(r"[\p{Terminal_Punctuation}/\n]")


class TaggerToken(NamedTuple):
    word: str  # It is in lower case, and has no accents.
    traits: tuple[str, ...]  # It shares these with other words, as it does its shape.
    listed: tuple[str, ...] = ()  # These name the lookup tables that have it, and its place there.
    gap: str = " "  # These spaces and marks stand before it.
    word_class: str = ""  # The files in text/languages/values/ give it this.
    typed: str = ""
    is_common: bool = False  # It is common in the bot's language, and much rarer in others.
    in_word: tuple[str, ...] = ()  # A piece has these features of the word that it is part of.

    @property
    def is_everyday(self) -> bool:
        """Whether it is a common word that no table or list marks as a value."""
        is_marked = (
            self.listed
            or self.word_class in NAME_PARTS
            or DAY in self.traits
            or MONTH in self.traits
        )
        return not is_marked and (self.is_common or FILLER in self.traits)

    @property
    def after_break(self) -> bool:
        return self.gap != " " and is_break(self.gap)


@lru_cache
def is_break(gap: str) -> bool:
    return bool(BREAK.search(gap))


class Kind(NamedTuple):
    """What an annotation or a slot's mapping calls a value."""

    entity: str
    role: str | None = None
    group: str | None = None


class EntitySpan(NamedTuple):
    """A half-open range of tokens that is an entity."""

    start: int
    end: int
    kind: Kind

    def overlaps(self, other: "EntitySpan") -> bool:
        return self.start < other.end and other.start < self.end


@dataclass(frozen=True)
class Sentence:
    tokens: list[TaggerToken]
    vectors: np.ndarray  # Each token has a row, which is empty without a dense featurizer.
    spans: Sequence[EntitySpan] = ()  # The entities stand in their order.
    asked: Sequence[Kind] = ()  # The bot has just asked for these.
    is_held_out: bool = False  # It has words of an example that the confidence is fitted on.

    def __len__(self) -> int:
        return len(self.tokens)

    def cut(self, start: int, end: int) -> "Sentence":
        """The cut keeps the entities that lie wholly inside."""
        inside = (one for one in self.spans if start <= one.start and one.end <= end)
        spans = [EntitySpan(one.start - start, one.end - start, one.kind) for one in inside]
        return Sentence(
            self.tokens[start:end], self.vectors[start:end], spans, (), self.is_held_out
        )

    def after(self, gap: str) -> "Sentence":
        """The same sentence with this gap before its first token."""
        return replace(self, tokens=[self.tokens[0]._replace(gap=gap), *self.tokens[1:]])

    @classmethod
    def join(cls, parts: Sequence["Sentence"]) -> "Sentence":
        tokens: list[TaggerToken] = []
        spans: list[EntitySpan] = []
        for part in parts:
            shift = len(tokens)
            spans += [
                EntitySpan(one.start + shift, one.end + shift, one.kind) for one in part.spans
            ]
            tokens += part.tokens
        vectors = np.concatenate([part.vectors for part in parts])
        return cls(tokens, vectors, spans, (), any(part.is_held_out for part in parts))
