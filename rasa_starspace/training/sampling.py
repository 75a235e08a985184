"""What a step sees: which pairs, and which labels each is ranked against."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from itertools import islice
from typing import NamedTuple

import numpy as np
from scipy.sparse import csr_matrix

from rasa_starspace.options import RankingOptions

DEFAULT_SAMPLED = 256

# Maps a batch's true labels to the labels that it is also ranked against.
Negatives = Callable[[np.ndarray, np.random.Generator], np.ndarray]


def in_batch(true_labels: np.ndarray, rng: np.random.Generator) -> np.ndarray:
    return true_labels


@dataclass(frozen=True)
class Sampled:
    """`count` labels drawn for the whole batch: all of them, if there are no more."""

    labels: int
    count: int

    def __call__(self, true_labels: np.ndarray, rng: np.random.Generator) -> np.ndarray:
        return rng.choice(self.labels, min(self.count, self.labels), replace=False)


@dataclass(frozen=True)
class InBatchAnd:
    others: Negatives

    def __call__(self, true_labels: np.ndarray, rng: np.random.Generator) -> np.ndarray:
        return np.r_[true_labels, self.others(true_labels, rng)]


def choose_negatives(options: RankingOptions, labels: int) -> Negatives:
    sampled = Sampled(labels, options.number_of_negative_examples or DEFAULT_SAMPLED)
    choices: dict[str, Negatives] = {
        "all": Sampled(labels, labels),
        "batch": in_batch,
        "sampled": sampled,
        "auto": sampled if options.number_of_negative_examples else InBatchAnd(sampled),
    }
    return choices[options.negatives]


class Batch(NamedTuple):
    inputs: np.ndarray  # (batch,) row numbers
    candidates: np.ndarray  # (candidates,) label numbers
    targets: np.ndarray  # (batch,) positions among the candidates
    negative: np.ndarray  # (batch, candidates) whether the candidate counts against the input


@dataclass(frozen=True)
class Pairs:
    """Input `inputs[i]` has the label `labels[i]`. An input may have several."""

    inputs: np.ndarray
    labels: np.ndarray
    label_count: int

    @classmethod
    def of_texts(cls, texts: list[str], labels: np.ndarray) -> "Pairs":
        """Equal texts become one input, the first of them, with all their labels."""
        first: dict[str, int] = {}
        inputs = [first.setdefault(text, row) for row, text in enumerate(texts)]
        return cls(np.array(inputs), labels, int(labels.max()) + 1)

    def __len__(self) -> int:
        return len(self.inputs)

    def batches(self, size: int, negatives: Negatives, rng: np.random.Generator) -> Iterator[Batch]:
        """An endless stream. No true label of an input is ever one of its negatives."""
        shape = (self.inputs.max() + 1, self.label_count)
        true = csr_matrix((np.ones(len(self), bool), (self.inputs, self.labels)), shape)
        order = self._balanced_order(rng)
        while True:
            rows = np.fromiter(islice(order, size), int)
            inputs, labels = self.inputs[rows], self.labels[rows]
            drawn = negatives(labels, rng)
            candidates = np.union1d(labels, drawn)
            negative = np.isin(candidates, drawn) & ~true[inputs][:, candidates].toarray()
            yield Batch(inputs, candidates, np.searchsorted(candidates, labels), negative)

    def _balanced_order(self, rng: np.random.Generator) -> Iterator[int]:
        """Shuffled passes in which a label's share follows the square root of its size."""
        repeats = np.bincount(self.labels)[self.labels] ** -0.5
        repeats /= repeats.mean()
        while True:
            counts = (repeats + rng.random(len(self))).astype(int)
            yield from rng.permutation(np.repeat(np.arange(len(self)), counts))
