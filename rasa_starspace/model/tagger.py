"""Items of a sequence ranked against tags in one space, with a CRF over the sequence."""

from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

import numpy as np
from scipy.sparse import csr_matrix

from rasa_starspace.features.bags import Bag, stack
from rasa_starspace.model.crf import Crf
from rasa_starspace.model.tower import Tower

NEIGHBOUR_WEIGHT = 0.6


class Items(NamedTuple):
    """A sequence to tag: a message's tokens, or its entities."""

    features: list[dict[str, float]]
    # (items, 2 * size), and the size is 0 without a dense featurizer. An item's neighbours
    # see the second half of its row too.
    vectors: np.ndarray
    allowed: np.ndarray  # A mask that broadcasts to (items, tags).


@dataclass
class Tagger:
    tags: list[list[str]]  # Each is a bag of features, and its first one is its name.
    vocabulary: list[str]  # Of the items' features and the tags'.
    tower: Tower
    kernel: np.ndarray  # From `with_neighbours` into the tower's space.
    crf: Crf

    def scores(self, items: Items) -> np.ndarray:
        """(items, tags)"""
        embedded = np.array([self.tower.embed(bag_of(one, self.columns)) for one in items.features])
        embedded += with_neighbours(items.vectors) @ self.kernel
        return np.where(items.allowed, embedded @ self._tag_vectors.T, -np.inf)

    @cached_property
    def columns(self) -> dict[str, int]:
        return {name: column for column, name in enumerate(self.vocabulary)}

    @cached_property
    def tag_bags(self) -> csr_matrix:
        bags = [bag_of(dict.fromkeys(tag, 1.0), self.columns) for tag in self.tags]
        return stack(bags, len(self.vocabulary))

    @cached_property
    def _tag_vectors(self) -> np.ndarray:
        return self.tower.embed_all(self.tag_bags)


def bag_of(features: dict[str, float], columns: dict[str, int]) -> Bag:
    """Features that have no column are left out."""
    known = [name for name in features if name in columns]
    return Bag(
        np.fromiter(map(columns.__getitem__, known), np.int32, len(known)),
        np.fromiter(map(features.__getitem__, known), np.float32, len(known)),
    )


def with_neighbours(vectors: np.ndarray) -> np.ndarray:
    """Each row, followed by the second halves of the row before it and of the row after it."""
    half = vectors.shape[1] // 2
    joined = np.zeros((len(vectors), 4 * half), np.float32)
    joined[:, : 2 * half] = vectors
    shared = NEIGHBOUR_WEIGHT * joined[:, half : 2 * half]
    joined[1:, 2 * half : 3 * half], joined[:-1, 3 * half :] = shared[:-1], shared[1:]
    return joined
