"""From a featurized text to one bag, with a block of columns for each source of features."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import accumulate
from typing import NamedTuple

import numpy as np

from rasa_starspace.features.bags import Bag
from rasa_starspace.features.blocks import Block, DenseBlock, NgramBlock, SparseBlock
from rasa_starspace.features.featurized import FeaturizedText
from rasa_starspace.features.ngrams import NGRAMS, Ngrams, WordNgrams

# Each kind's share of a bag's squared length, before the shares are scaled to sum to one.
# Where messages have both, training then sets the dense share for each bot.
SHARES = {"words": 0.2, "letters": 0.4, "sparse": 0.4, "dense": 15.0}


class Features(NamedTuple):
    bag: Bag
    known: float  # The share of the text's n-grams that training has seen, weighted by IDF.
    strange: float = 0.0  # The share of its words that have content and are new to training.


@dataclass
class Vectorizer:
    blocks: list[Block]  # The built-in n-grams come first.
    shares: list[float]
    use_ngrams: bool  # For messages. Labels are always read with them.
    # Rasa's featurizers drop unknown words, so to them "my roof is leaking" is just "my". Their
    # blocks are shortened as the n-grams' are, except in models of format 1.
    shortens_sparse: bool = True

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
        """Of a message's bag."""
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

    def transform(self, message: FeaturizedText) -> Features:
        bag, known, _ = self._transform(message, self._first)
        words = self.blocks[0]
        assert isinstance(words, NgramBlock) and isinstance(words.ngrams, WordNgrams)
        return Features(bag, known, words.ngrams.strangeness(message.text, words.columns))

    def transform_label(self, description: FeaturizedText) -> Bag:
        return self._transform(description, first=0).bag

    def _transform(self, text: FeaturizedText, first: int) -> Features:
        """The blocks from `first` on, in a bag that has length one if all of it is known."""
        parts = [block.transform(text) for block in self.blocks]
        built_in = len(NGRAMS)
        known = sum(float(weights @ weights) for _, weights in parts[:built_in]) / built_in
        used = [n for n in range(first, len(parts)) if n < built_in or len(parts[n].columns)]
        total = sum(self.shares[n] for n in used)
        placed = []
        for n in used:
            share = self.shares[n] / total
            if self.shortens_sparse and self.blocks[n].kind == "sparse":
                share *= known
            placed.append(Bag(parts[n].columns + self.starts[n], parts[n].weights * share**0.5))
        return Features(Bag.join(placed), known)
