"""From a featurized text to one bag, with a block of columns for each source of features."""

import math
from collections import Counter
from collections.abc import Collection, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import accumulate, count, repeat
from typing import NamedTuple

import numpy as np

from rasa_starspace.arrays import unit
from rasa_starspace.retrieval.bags import Bag
from rasa_starspace.retrieval.featurized import FeaturizedText
from rasa_starspace.retrieval.ngrams import NGRAMS, Ngrams, oov_rate, with_short_forms

# Each kind gets this share of a bag's squared length, scaled so that the shares sum to one.
# Where messages have both, training then sets the dense share for each bot.
SHARES = {"words": 0.2, "letters": 0.4, "sparse": 0.4, "dense": 15.0}

MAX_VOCABULARY = 100_000
# Where n-grams are weighted by their words too, their IDF counts less.
IDF_POWER = 0.75


def idf(frequencies: np.ndarray, documents: int) -> np.ndarray:
    return (1 + np.log((1 + documents) / (1 + frequencies))).astype(np.float32)


@dataclass
class NgramBlock:
    ngrams: Ngrams
    vocabulary: list[str]
    idf: np.ndarray  # A last entry, past the vocabulary, serves all unknown n-grams.
    weight = 1.0

    @classmethod
    def fit(cls, ngrams: Ngrams, texts: Sequence[FeaturizedText]) -> "NgramBlock":
        frequencies: Counter[str] = Counter()
        for one in texts:
            frequencies.update(ngrams(one).keys())
        kept = dict(frequencies.most_common(MAX_VOCABULARY))
        weights = idf(np.array([*kept.values(), 0]), len(texts))
        is_weighted = any(one.lexicon.words for one in texts)
        return cls(ngrams, list(kept), weights**IDF_POWER if is_weighted else weights)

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
        return dict(zip(self.vocabulary, count()))

    def transform(self, text: FeaturizedText) -> Bag:
        """Unknown n-grams count in the length and are then dropped, which shortens the bag."""
        columns, weights = self._weighted(self.ngrams(text))
        known = columns >= 0
        return Bag(columns[known], weights[known] / (math.sqrt(weights @ weights) or 1))

    def weigh(self, text: FeaturizedText) -> dict[str, float]:
        """All of the text's n-grams, unknown ones too."""
        counts = self.ngrams(text)
        return dict(zip(counts, self._weighted(counts).weights.tolist(), strict=True))

    def _weighted(self, counts: dict[str, float]) -> Bag:
        columns = np.fromiter(map(self.columns.get, counts, repeat(-1)), np.int32, len(counts))
        return Bag(
            columns,
            np.log1p(np.fromiter(counts.values(), np.float32, len(counts)))
            * self.idf.take(columns),
        )


@dataclass
class SparseBlock:
    origin: str
    idf: np.ndarray
    # A block of what every text has, such as "is lower case", weighs less than the others.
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


class Vectorized(NamedTuple):
    bag: Bag
    oov_rate: float = 0.0  # This share of the text's words have content and are new to training.


@dataclass
class Vectorizer:
    blocks: list[Block]  # The built-in n-grams come first.
    shares: list[float]
    use_ngrams: bool  # This concerns messages only, since labels always need the n-grams.

    @classmethod
    def fit(
        cls,
        texts: Sequence[FeaturizedText],
        use_ngrams: bool,
        exclude: Collection[str] = (),
        ngrams: Sequence[Ngrams] = NGRAMS,
    ) -> "Vectorizer":
        """`exclude` names featurizers to leave out."""
        sparse = dict.fromkeys(origin for one in texts for origin in one.sparse)
        dense = dict.fromkeys(origin for one in texts for origin in one.dense)
        blocks: list[Block] = [NgramBlock.fit(one, texts) for one in ngrams]
        blocks += [SparseBlock.fit(origin, texts) for origin in sparse if origin not in exclude]
        blocks += [DenseBlock.fit(origin, texts) for origin in dense if origin not in exclude]
        weights = [block.weight for block in blocks]
        kinds = np.array([block.kind for block in blocks])
        shares = [
            SHARES[kind] * weight / float(np.dot(kinds == kind, weights))
            for kind, weight in zip(kinds, weights, strict=True)
        ]
        return cls(blocks, shares, use_ngrams)

    @cached_property
    def starts(self) -> list[int]:
        """Each block's first column, and then the width."""
        return list(accumulate((block.width for block in self.blocks), initial=0))

    @property
    def width(self) -> int:
        return self.starts[-1]

    @cached_property
    def origins(self) -> set[str]:
        """The featurizers whose output is read."""
        return {block.origin for block in self.blocks[len(NGRAMS) :]}

    @property
    def ngrams(self) -> list[Ngrams]:
        return [block.ngrams for block in self.blocks if isinstance(block, NgramBlock)]

    @property
    def dense_share(self) -> float:
        """The dense features' share of a message's bag."""
        dense, other = self._dense_and_other()
        return dense and dense / (dense + other)

    def with_dense_share(self, share: float) -> "Vectorizer":
        dense, other = self._dense_and_other()
        shares = [
            own * other / dense * share / (1 - share) if block.kind == "dense" else own
            for block, own in zip(self.blocks, self.shares, strict=True)
        ]
        return replace(self, shares=shares)

    def _dense_and_other(self) -> tuple[float, float]:
        read = list(zip(self.blocks, self.shares, strict=True))[self._first :]
        dense = sum(share for block, share in read if block.kind == "dense")
        return dense, sum(share for block, share in read if block.kind != "dense")

    @property
    def _first(self) -> int:
        """The first block that messages are read with."""
        return 0 if self.use_ngrams else len(NGRAMS)

    @property
    def words(self) -> NgramBlock:
        block = self.blocks[0]
        assert isinstance(block, NgramBlock)
        return block

    @cached_property
    def _seen_stems(self) -> set[str]:
        return with_short_forms(self.words.vocabulary)

    def transform(self, message: FeaturizedText) -> Vectorized:
        bag = self._transform(message, self._first)
        return Vectorized(bag, oov_rate(message, self._seen_stems))

    def transform_label(self, description: FeaturizedText) -> Bag:
        return self._transform(description, first=0)

    def _transform(self, text: FeaturizedText, first: int) -> Bag:
        """The blocks from `first` on, in a bag that has length one if all of it is known."""
        parts = [block.transform(text) for block in self.blocks]
        built_in = len(NGRAMS)
        used = [n for n in range(first, len(parts)) if n < built_in or len(parts[n].columns)]
        total = sum(self.shares[n] for n in used)
        scaled = []
        for n in used:
            share = self.shares[n] / total
            # Rasa's featurizers drop unknown words, so to them "my roof is leaking" is just "my".
            if self.blocks[n].kind == "sparse":
                share *= sum(float(known @ known) for _, known in parts[:built_in]) / built_in
            scaled.append(Bag(parts[n].columns + self.starts[n], parts[n].weights * share**0.5))
        return Bag.join(scaled)
