"""What a step sees: which pairs, and which labels each is ranked against."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from itertools import islice
from typing import NamedTuple

import numpy as np
from numpy.random import Generator
from scipy.sparse import csr_matrix

from rasa_starspace.options.training import TrainingOptions

DEFAULT_SAMPLED = 256

# This maps a batch's inputs and their true labels to the labels that they are also ranked against.
# The result is (count,) for the whole batch, or (batch, count) for each input.
Negatives = Callable[[np.ndarray, np.ndarray, Generator], np.ndarray]


def in_batch(inputs: np.ndarray, labels: np.ndarray, rng: Generator) -> np.ndarray:
    return labels


@dataclass(frozen=True)
class Sampled:
    """Draws `count` labels for the whole batch, or all of them if there are no more."""

    total: int
    count: int

    def __call__(self, inputs: np.ndarray, labels: np.ndarray, rng: Generator) -> np.ndarray:
        return rng.choice(self.total, min(self.count, self.total), replace=False)


@dataclass(frozen=True)
class InBatchAnd:
    others: Negatives

    def __call__(self, inputs: np.ndarray, labels: np.ndarray, rng: Generator) -> np.ndarray:
        return np.r_[labels, self.others(inputs, labels, rng)]


@dataclass(frozen=True)
class Hard:
    """Draws for each input `count` of the labels that another model ranks high for it."""

    shortlist: Callable[[int], np.ndarray]
    count: int

    def __call__(self, inputs: np.ndarray, labels: np.ndarray, rng: Generator) -> np.ndarray:
        drawn = []
        for row, true in zip(inputs, labels, strict=True):
            rivals = rng.permutation(np.setdiff1d(self.shortlist(row), true))
            # Too few rivals are filled up with the true label, which is never a negative.
            drawn.append(np.r_[rivals, [true] * self.count][: self.count])
        return np.array(drawn)


def choose_negatives(options: TrainingOptions, labels: int) -> Negatives:
    sampled = Sampled(labels, options.number_of_negative_examples or DEFAULT_SAMPLED)
    choices: dict[str, Negatives] = {
        "all": Sampled(labels, labels),
        "batch": in_batch,
        "sampled": sampled,
        "auto": sampled if options.number_of_negative_examples else InBatchAnd(sampled),
    }
    return choices[options.negatives]


class Batch(NamedTuple):
    inputs: np.ndarray  # These are row numbers.
    candidates: np.ndarray  # These are label numbers.
    targets: np.ndarray  # Each input's true label has this position among the candidates.
    negative: np.ndarray  # This mask marks the candidates that count against each input.


@dataclass(frozen=True)
class PairSampler:
    """Input `inputs[i]` has the label `labels[i]`. An input may have several."""

    inputs: np.ndarray
    labels: np.ndarray
    label_count: int
    # A label's share of the steps follows its number of pairs to this power. How many examples
    # an intent has says little about how often it is meant, so by default sizes are evened out.
    popularity: float = 0.5
    weights: np.ndarray | None = None  # Without weights, all pairs count alike.

    @classmethod
    def of_texts(
        cls,
        texts: list[str],
        labels: np.ndarray,
        label_count: int,
        weights: np.ndarray | None = None,
    ) -> "PairSampler":
        """Equal texts become one input, the first of them, with all their labels."""
        first: dict[str, int] = {}
        inputs = [first.setdefault(text, row) for row, text in enumerate(texts)]
        return cls(np.array(inputs), labels, label_count, weights=weights)

    def __len__(self) -> int:
        return len(self.inputs)

    def batches(self, size: int, negatives: Negatives, rng: Generator) -> Iterator[Batch]:
        """An endless stream. No true label of an input is ever one of its negatives."""
        shape = (self.inputs.max() + 1, self.label_count)
        true = csr_matrix((np.ones(len(self), bool), (self.inputs, self.labels)), shape)
        order = self._balanced_order(rng)
        while True:
            rows = np.fromiter(islice(order, size), int)
            inputs, labels = self.inputs[rows], self.labels[rows]
            drawn = negatives(inputs, labels, rng)
            candidates = np.union1d(labels, drawn)
            negative = np.zeros((size, len(candidates)), bool)
            negative[np.arange(size)[:, None], np.searchsorted(candidates, drawn)] = True
            negative &= ~true[inputs][:, candidates].toarray()
            yield Batch(inputs, candidates, np.searchsorted(candidates, labels), negative)

    def _balanced_order(self, rng: Generator) -> Iterator[int]:
        """Shuffled passes over the pairs."""
        weights = np.ones(len(self)) if self.weights is None else self.weights
        repeats = weights * np.bincount(self.labels, weights)[self.labels] ** (self.popularity - 1)
        repeats /= repeats.mean()
        while True:
            counts = (repeats + rng.random(len(self))).astype(int)
            yield from rng.permutation(np.repeat(np.arange(len(self)), counts))
