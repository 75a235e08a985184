"""Each source of features has a block of columns, and turns a text into a bag of length one."""

import math
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import repeat

import numpy as np

from rasa_starspace.features.bags import Bag, unit
from rasa_starspace.features.featurized import FeaturizedText
from rasa_starspace.features.ngrams import Ngrams

MAX_VOCABULARY = 100_000
# Where n-grams are weighted by their words too, their IDF counts less.
IDF_POWER = 0.75


def idf(frequencies: np.ndarray, documents: int) -> np.ndarray:
    return (1 + np.log((1 + documents) / (1 + frequencies))).astype(np.float32)


@dataclass
class NgramBlock:
    ngrams: Ngrams
    vocabulary: list[str]
    idf: np.ndarray  # One longer than the vocabulary: the last is for unknown n-grams.
    weight = 1.0

    @classmethod
    def fit(cls, ngrams: Ngrams, texts: Sequence[FeaturizedText]) -> "NgramBlock":
        frequencies: Counter[str] = Counter()
        for one in texts:
            frequencies.update(ngrams(one.text).keys())
        kept = dict(frequencies.most_common(MAX_VOCABULARY))
        weights = idf(np.array([*kept.values(), 0]), len(texts))
        return cls(ngrams, list(kept), weights**IDF_POWER if ngrams.weigh.words else weights)

    @property
    def kind(self) -> str:
        return self.ngrams.kind

    @property
    def origin(self) -> str:
        return self.kind

    @property
    def width(self) -> int:
        return len(self.vocabulary)

    @cached_property
    def columns(self) -> dict[str, int]:
        return {ngram: column for column, ngram in enumerate(self.vocabulary)}

    def transform(self, text: FeaturizedText) -> Bag:
        """Unknown n-grams count in the length and are then dropped, which shortens the bag."""
        columns, weights = self._weighted(self.ngrams(text.text))
        known = columns >= 0
        return Bag(columns[known], weights[known] / (math.sqrt(weights @ weights) or 1))

    def weigh(self, text: str) -> dict[str, float]:
        """All of the text's n-grams, unknown ones too."""
        counts = self.ngrams(text)
        return dict(zip(counts, self._weighted(counts).weights.tolist(), strict=True))

    def _weighted(self, counts: dict[str, float]) -> Bag:
        columns = np.fromiter(map(self.columns.get, counts, repeat(-1)), int)
        return Bag(columns, np.log1p(np.fromiter(counts.values(), np.float32)) * self.idf[columns])


@dataclass
class SparseBlock:
    origin: str
    idf: np.ndarray
    # Against the other sparse blocks. What every text has, such as "is lower case", says little.
    weight: float
    kind = "sparse"

    @classmethod
    def fit(cls, origin: str, texts: Sequence[FeaturizedText]) -> "SparseBlock":
        found = [one.sparse[origin] for one in texts if origin in one.sparse]
        columns = np.concatenate([counts.columns for counts in found])
        weights = idf(np.bincount(columns, minlength=found[0].width), len(found))
        return cls(origin, weights, float(np.mean(weights[columns] ** 2)) if len(columns) else 1.0)

    @property
    def width(self) -> int:
        return len(self.idf)

    def transform(self, text: FeaturizedText) -> Bag:
        if self.origin not in text.sparse:
            return Bag.join([])
        columns, counts, _ = text.sparse[self.origin]
        return Bag(columns, unit(np.sign(counts) * np.log1p(abs(counts)) * self.idf[columns]))


@dataclass
class DenseBlock:
    origin: str
    width: int
    kind = "dense"
    weight = 1.0

    @classmethod
    def fit(cls, origin: str, texts: Sequence[FeaturizedText]) -> "DenseBlock":
        return cls(origin, next(len(one.dense[origin]) for one in texts if origin in one.dense))

    def transform(self, text: FeaturizedText) -> Bag:
        # To an encoder, all punctuation is much alike, and every emoji is "unknown".
        if self.origin not in text.dense or not any(map(str.isalnum, text.text)):
            return Bag.join([])
        return Bag(np.arange(self.width), unit(text.dense[self.origin]))


Block = NgramBlock | SparseBlock | DenseBlock
