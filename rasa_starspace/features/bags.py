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
    _sparsetools.csr_matvec(len(rows), len(vector), *_take(bags, rows), vector, dots)
    return dots


def gram(bags: csr_matrix, rows: np.ndarray) -> np.ndarray:
    """`bags[rows] @ bags[rows].T`, as a dense product over the columns that these rows have."""
    ends, columns, weights = _take(bags, rows)
    used, places = np.zeros(bags.shape[1], bool), np.empty(bags.shape[1], columns.dtype)
    used[columns] = True
    (kept,) = used.nonzero()
    places[kept] = np.arange(len(kept))
    dense = np.zeros((len(rows), len(kept)), bags.dtype)
    _sparsetools.csr_todense(*dense.shape, ends, places.take(columns), weights, dense)
    return dense @ dense.T


def _take(bags: csr_matrix, rows: np.ndarray) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
    """The three arrays of `bags[rows]`."""
    rows, ends = rows.astype(bags.indptr.dtype), np.zeros(len(rows) + 1, bags.indptr.dtype)
    (bags.indptr[1:][rows] - bags.indptr[rows]).cumsum(out=ends[1:])
    columns, weights = np.empty(ends[-1], ends.dtype), np.empty(ends[-1], bags.dtype)
    _sparsetools.csr_row_index(
        len(rows), rows, bags.indptr, bags.indices, bags.data, columns, weights
    )
    return ends, columns, weights


def unit(vectors: np.ndarray) -> np.ndarray:
    """Scale the last axis to length one; zero stays zero."""
    return vectors / np.maximum(np.sqrt((vectors * vectors).sum(axis=-1, keepdims=True)), 1e-12)
