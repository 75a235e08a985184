"""A bag: the weighted features that stand for a message, a label or anything else."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from scipy.sparse import csr_matrix


class Bag(NamedTuple):
    columns: np.ndarray
    weights: np.ndarray

    @classmethod
    def join(cls, bags: Sequence["Bag"]) -> "Bag":
        return cls(
            np.concatenate([np.empty(0, int), *(bag.columns for bag in bags)], dtype=np.int32),
            np.concatenate([np.empty(0), *(bag.weights for bag in bags)], dtype=np.float32),
        )


def stack(bags: Sequence[Bag], width: int) -> csr_matrix:
    """One row for each bag."""
    columns, weights = Bag.join(bags)
    starts = np.cumsum([0, *(len(bag.columns) for bag in bags)])
    return csr_matrix((weights, columns, starts), shape=(len(bags), width))


def unit(vectors: np.ndarray) -> np.ndarray:
    """Scale the last axis to length one; zero stays zero."""
    return vectors / np.maximum(np.sqrt((vectors * vectors).sum(axis=-1, keepdims=True)), 1e-12)
