"""The training texts that a retriever keeps, and the regression that weighs them."""

import hashlib
import math
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

import numpy as np
from scipy.linalg.lapack import dgesv
from scipy.sparse import csr_matrix

from rasa_starspace.retrieval.bags import dot_rows, gram, gram_of_all
from rasa_starspace.retrieval.index import build_index
from rasa_starspace.retrieval.ranking import Index, Query
from rasa_starspace.retrieval.towers import Embeddings
from rasa_starspace.text.normalization import MAX_CHARACTERS

# This many examples are found in the space, and the most similar of them are regressed on.
SHORTLIST = 200
SAMPLE = 250
# Up to this many texts, the kernel of all pairs takes 25 MB at most, and saves a sixth of a parse.
SMALL_BOT = 2_500
# In a bot of one subject, even the median pair of examples has something in common.
UNRELATED_QUANTILE = 0.05


@dataclass(frozen=True)
class KernelRidge:
    """Says how well a message fits each label, whatever the other labels are.

    Each label is regressed on its own, with 1 for its examples and 0 for all others. That is
    quadratic in the examples, so it is solved for each message, on the few that are nearest.
    """

    steepness: float = 2.0
    ridge: float = 0.1
    neighbours: int = 64

    def weights(self, similarities: np.ndarray, among_examples: np.ndarray) -> np.ndarray:
        """A weight for each example, given the kernel among them. A label scores their sum."""
        kernel = among_examples.astype(float)
        kernel.flat[:: len(kernel) + 1] += self.ridge
        return dgesv(kernel, self.kernel(similarities))[2] if len(kernel) else np.empty(0)

    def kernel(self, similarities: np.ndarray) -> np.ndarray:
        """The kernel is 0 for unrelated texts and 1 for equal ones."""
        return np.expm1(self.steepness * similarities) / math.expm1(self.steepness)


class Neighbours(NamedTuple):
    rows: np.ndarray
    labels: np.ndarray
    weights: np.ndarray  # Each is the example's part in its label's ridge score.


REGRESSION = KernelRidge()
NO_NEIGHBOURS = Neighbours(np.empty(0, int), np.empty(0, int), np.empty(0))


@dataclass
class Examples:
    texts: list[str]
    labels: np.ndarray
    is_description: np.ndarray  # A description is a label's name or answer.
    index: Index
    bags: csr_matrix
    # Unrelated examples have this cosine, which therefore counts as a similarity of zero.
    baseline: float
    digests: np.ndarray  # Each stands for a text's canonical form, and is 0 for a description.

    @classmethod
    def build(cls, embeddings: Embeddings, index: str) -> "Examples":
        data, bags = embeddings.data, embeddings.text_bags
        rows = np.random.default_rng(0).permutation(len(data.texts))[:SAMPLE]
        labels = data.targets[rows]
        unrelated = (bags[rows] @ bags[rows].T).toarray()[labels[:, None] != labels]
        baseline = np.quantile(unrelated, UNRELATED_QUANTILE) if len(unrelated) else 0
        return cls(
            [text[:MAX_CHARACTERS] for text in data.strings],
            data.targets,
            data.is_description,
            build_index(embeddings.text_vectors, index),
            bags,
            float(np.clip(baseline, 0, 0.95)),
            digests((one.canonical for one in data.texts), data.is_description),
        )

    def exact_matches(self, canonical: str) -> np.ndarray:
        """The labels that have this text as an example."""
        return self.labels[self.digests == _digest(canonical)] if canonical else self.labels[:0]

    def near(
        self, query: Query, among: np.ndarray | None = None, k: int = SHORTLIST
    ) -> tuple[np.ndarray, np.ndarray]:
        """Rows and their similarities, in no order. `among` is a mask of labels.

        They are found in the space, then compared by their features, which lose nothing.
        """
        allowed = None if among is None else among[self.labels]
        rows = self.index.search(query.vector, k, allowed)
        return rows, self._similarities(dot_rows(self.bags, rows, query.features.bag))

    def regress(self, rows: np.ndarray, similarities: np.ndarray) -> Neighbours:
        """Weigh the examples that `near` found."""
        chosen = (-similarities).argsort(kind="stable")[: REGRESSION.neighbours]
        rows = rows[chosen]
        weights = REGRESSION.weights(similarities[chosen], self._kernel(rows))
        return Neighbours(rows, self.labels[rows], weights)

    def _kernel(self, rows: np.ndarray) -> np.ndarray:
        if len(self.texts) > SMALL_BOT:
            return REGRESSION.kernel(self._similarities(gram(self.bags, rows)))
        return self._whole_kernel.take(rows[:, None] * len(self.texts) + rows)

    @cached_property
    def _whole_kernel(self) -> np.ndarray:
        return REGRESSION.kernel(self._similarities(gram_of_all(self.bags)))

    def _similarities(self, cosines: np.ndarray) -> np.ndarray:
        return (cosines - self.baseline) / (1 - self.baseline)


def digests(canonical_forms: Iterable[str], is_description: np.ndarray) -> np.ndarray:
    return np.where(is_description, 0, np.fromiter(map(_digest, canonical_forms), np.int64))


def _digest(canonical: str) -> int:
    hashed = hashlib.blake2b(canonical.encode(), digest_size=8)
    return int.from_bytes(hashed.digest(), "little", signed=True)
