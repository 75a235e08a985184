"""A bag: the weighted features that stand for a message, a label or anything else."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from scipy.sparse import _sparsetools, csr_matrix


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


def dot_rows(bags: csr_matrix, rows: np.ndarray, bag: Bag) -> np.ndarray:
    """`bags[rows] @ bag`, by SciPy's own kernels. Its checks would take a tenth of a parse."""
    vector, dots = np.zeros(bags.shape[1], bags.dtype), np.zeros(len(rows), bags.dtype)
    vector[bag.columns] = bag.weights
    rows, ends = rows.astype(bags.indptr.dtype), np.zeros(len(rows) + 1, bags.indptr.dtype)
    (bags.indptr[1:][rows] - bags.indptr[rows]).cumsum(out=ends[1:])
    columns, weights = np.empty(ends[-1], ends.dtype), np.empty(ends[-1], bags.dtype)
    _sparsetools.csr_row_index(
        len(rows), rows, bags.indptr, bags.indices, bags.data, columns, weights
    )
    _sparsetools.csr_matvec(len(rows), len(vector), ends, columns, weights, vector, dots)
    return dots


def unit(vectors: np.ndarray) -> np.ndarray:
    """Scale the last axis to length one; zero stays zero."""
    return vectors / np.maximum(np.sqrt((vectors * vectors).sum(axis=-1, keepdims=True)), 1e-12)
