"""A text together with what the pipeline's featurizers made of it."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace
from typing import NamedTuple

import numpy as np

from rasa_starspace.features.text import clean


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
    """Features are keyed by their origin, which is a featurizer's alias."""

    text: str
    sparse: dict[str, Counts] = field(default_factory=dict)
    dense: dict[str, np.ndarray] = field(default_factory=dict)
    entities: Sequence[tuple[int, int, str]] = ()  # As annotated: start, end and name.
    featurize: Callable[[str], "FeaturizedText"] | None = None

    def rewritten(self, text: str) -> "FeaturizedText":
        """A part of this text, or a mended form of it, with the same featurizers' features."""
        if text == self.text or clean(text) == clean(self.text):
            return self
        found = self.featurize(text) if self.featurize else FeaturizedText(text)
        return replace(found, featurize=self.featurize)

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
        return cls(" ".join(part.text for part in parts), sparse, dense)

    @property
    def origins(self) -> list[str]:
        """The featurizers that found something in the text."""
        counted = (origin for origin, found in self.sparse.items() if found.counts.any())
        return [*counted, *self.dense]
