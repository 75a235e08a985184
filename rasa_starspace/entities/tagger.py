"""Items of a sequence ranked against tags in one space, with a CRF over the sequence."""

from dataclasses import dataclass
from functools import cached_property
from itertools import accumulate, chain, count, repeat
from typing import NamedTuple

import numpy as np
from scipy.sparse import csr_matrix

from rasa_starspace.retrieval.bags import Bag, Tower

TINY = 1e-300

NEIGHBOUR_WEIGHT = 0.6


@dataclass
class Crf:
    """A linear-chain CRF, which `training.losses.ChainLikelihood` trains.

    Tag 0 stands before each sequence and after it. A forbidden transition scores minus infinity.
    """

    transitions: np.ndarray  # (from tag, to tag)

    def decode(self, scores: np.ndarray) -> list[int]:
        """The likeliest tags, by Viterbi's algorithm. `scores` is (items, tags)."""
        best = [self.transitions[0] + scores[0]]
        for row in scores[1:]:
            best.append((best[-1][:, None] + self.transitions).max(axis=0) + row)
        path = [0]
        for row in reversed(best):
            path.append(int((row + self.transitions[:, path[-1]]).argmax()))
        return path[:0:-1]

    def probabilities(
        self, scores: np.ndarray, path: list[int], spans: list[tuple[int, int]]
    ) -> list[float]:
        """For each span, the chance that all its items have the tags that `path` gives them."""
        weights = np.exp(scores - scores.max(axis=1, keepdims=True), dtype=float)
        before, after = _sweep(weights, self._odds), _sweep(weights[::-1], self._odds.T)[::-1]
        found = []
        for start, end in spans:
            # The first tag's marginal, and then each next tag's chance given the one before it.
            given, chance = before[start], 1.0
            for item in range(start, end):
                posterior = given * weights[item] * after[item]
                chance *= posterior[path[item]] / (posterior.sum() + TINY)
                given = self._odds[path[item]]
            found.append(float(chance))
        return found

    @cached_property
    def _odds(self) -> np.ndarray:
        return np.exp(self.transitions, dtype=float)


def _sweep(weights: np.ndarray, odds: np.ndarray) -> list[np.ndarray]:
    """For each item, how much the items before it favour each of its tags."""
    reaching = [odds[0]]
    for row in weights[:-1]:
        ending = reaching[-1] * row
        reaching.append(ending @ odds / (ending.sum() + TINY))
    return reaching


class Items(NamedTuple):
    """A sequence to tag: a message's tokens, or its entities."""

    features: list[dict[str, float]]
    # A row is empty without a dense featurizer. An item's neighbours see its second half too.
    vectors: np.ndarray
    allowed: np.ndarray  # This mask broadcasts to (items, tags).


@dataclass
class Tagger:
    tags: list[list[str]]  # Each is a bag of features, and its first one is its name.
    vocabulary: list[str]  # It holds the features of items and of tags.
    tower: Tower
    kernel: np.ndarray  # It projects `with_neighbours` into the tower's space.
    crf: Crf

    def scores(self, items: Items) -> np.ndarray:
        """The scores have the shape (items, tags)."""
        embedded = self.tower.embed_each(*_joined(items.features, self.columns))
        if items.vectors.size:
            embedded += with_neighbours(items.vectors) @ self.kernel
        return np.where(items.allowed, embedded @ self._tag_vectors.T, -np.inf)

    @cached_property
    def columns(self) -> dict[str, int]:
        return dict(zip(self.vocabulary, count()))

    @cached_property
    def tag_bags(self) -> csr_matrix:
        bag, starts = _joined([dict.fromkeys(tag, 1.0) for tag in self.tags], self.columns)
        arrays = bag.weights, bag.columns, [*starts, len(bag.columns)]
        return csr_matrix(arrays, shape=(len(self.tags), len(self.vocabulary)))

    @cached_property
    def _tag_vectors(self) -> np.ndarray:
        return self.tower.embed_all(self.tag_bags)


def _joined(bags: list[dict[str, float]], columns: dict[str, int]) -> tuple[Bag, list[int]]:
    """All the bags in one, and where each starts. A feature that has no column weighs nothing."""
    found = np.fromiter(map(columns.get, chain(*bags), repeat(-1)), np.int32)
    weights = np.fromiter(chain(*map(dict.values, bags)), np.float32) * (found >= 0)
    return Bag(found, weights), [*accumulate(map(len, bags[:-1]), initial=0)]


def with_neighbours(vectors: np.ndarray) -> np.ndarray:
    """Each row, followed by the second halves of the row before it and of the row after it."""
    half = vectors.shape[1] // 2
    joined = np.zeros((len(vectors), 4 * half), np.float32)
    joined[:, : 2 * half] = vectors
    shared = NEIGHBOUR_WEIGHT * joined[:, half : 2 * half]
    joined[1:, 2 * half : 3 * half], joined[:-1, 3 * half :] = shared[:-1], shared[1:]
    return joined
