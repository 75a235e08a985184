"""A text together with what the pipeline's featurizers made of it."""

import sys
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from typing import Any, NamedTuple

import numpy as np

from rasa_starspace.text.lexicon import Lexicon
from rasa_starspace.text.tokens import Span, tokenize


class Counts(NamedTuple):
    """A sparse featurizer's output, summed over the tokens."""

    columns: np.ndarray
    counts: np.ndarray
    width: int

    @classmethod
    def summed(cls, columns: np.ndarray, counts: np.ndarray, width: int) -> "Counts":
        distinct, places = np.unique(columns, return_inverse=True)
        return cls(distinct, np.bincount(places, counts).astype(np.float32), width)


@dataclass(frozen=True)
class FeaturizedText:
    """Features are keyed by their origin, which is a featurizer's alias.

    It keeps words and no tokens, since training holds one for each of the bot's texts.
    """

    text: str
    words: tuple[str, ...]
    words_and_symbols: tuple[str, ...]
    canonical: str
    lexicon: Lexicon
    sparse: dict[str, Counts] = field(default_factory=dict)
    dense: dict[str, np.ndarray] = field(default_factory=dict)
    entities: Sequence[tuple[int, int, str]] = ()  # Each annotation is a start, an end and a name.
    featurize: Callable[[Span], "FeaturizedText"] | None = None
    # An example is no fair trial if an encoder was tuned on it, or a model chose its label.
    is_fair_trial: bool = True

    @classmethod
    def of(
        cls, text: str, lexicon: Lexicon, span: Span | None = None, **more: Any
    ) -> "FeaturizedText":
        """Give `span` if the text has been tokenised already."""
        span = tokenize(text, dotless=lexicon.has_dotless_i) if span is None else span
        words = tuple(map(sys.intern, span.words()))
        both = span.words(symbols=True) if any(token.is_symbol for token in span) else words
        return cls(text, words, both, span.canonical, lexicon, **more)

    def rewritten(self, span: Span) -> "FeaturizedText":
        """A part of this text, or a mended form of it, with the same featurizers' features."""
        if span.canonical == self.canonical:
            return self
        return self.featurize(span) if self.featurize else self.of(span.text, self.lexicon, span)

    @classmethod
    def join(cls, parts: Sequence["FeaturizedText"]) -> "FeaturizedText":
        """Nearly what the featurizers would make of the texts in a row."""
        sparse: dict[str, Counts] = {}
        dense: dict[str, np.ndarray] = {}
        for part in parts:
            for origin, counts in part.sparse.items():
                before = sparse.get(origin, Counts(np.empty(0, int), np.empty(0), 0))
                columns, values = (np.r_[before[n], counts[n]] for n in (0, 1))
                sparse[origin] = Counts.summed(columns, values, counts.width)
            for origin, vector in part.dense.items():
                dense[origin] = dense.get(origin, 0) + vector * len(part.text) ** 0.5
        text = " ".join(part.text for part in parts)
        return cls.of(text, parts[0].lexicon, sparse=sparse, dense=dense)

    @property
    def origins(self) -> list[str]:
        """The featurizers that found something in the text."""
        counted = (origin for origin, found in self.sparse.items() if found.counts.any())
        return [*counted, *self.dense]
