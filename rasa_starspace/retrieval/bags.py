"""A bag, which is the weighted features of a text or a label, and the tower that embeds it."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from functools import cache, cached_property
from typing import Any, NamedTuple

import numpy as np
from scipy.sparse import csr_matrix
from threadpoolctl import ThreadpoolController

from rasa_starspace import internals
from rasa_starspace.arrays import unit

COMMON_SHARE = 0.03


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
    """A matrix with a row for each bag."""
    columns, weights = Bag.join(bags)
    starts = np.cumsum([0, *(len(bag.columns) for bag in bags)])
    return csr_matrix((weights, columns, starts), shape=(len(bags), width))


def dot_rows(bags: csr_matrix, rows: np.ndarray, bag: Bag) -> np.ndarray:
    """`bags[rows] @ bag`"""
    vector = np.zeros(bags.shape[1], bags.dtype)
    vector[bag.columns] = bag.weights
    return internals.csr_matvec(bags, rows, vector)


def gram(bags: csr_matrix, rows: np.ndarray) -> np.ndarray:
    """`bags[rows] @ bags[rows].T`, as a dense product over the columns that these rows have."""
    ends, columns, weights = internals.csr_rows(bags, rows)
    used, places = np.zeros(bags.shape[1], bool), np.empty(bags.shape[1], columns.dtype)
    used[columns] = True
    (kept,) = used.nonzero()
    places[kept] = np.arange(len(kept))
    dense = internals.csr_todense((ends, places.take(columns), weights), len(kept))
    return dense @ dense.T


def gram_of_all(bags: csr_matrix) -> np.ndarray:
    """`bags @ bags.T`. A dense product is the faster one for the columns that many rows have."""
    is_common = bags.getnnz(axis=0) > COMMON_SHARE * bags.shape[0]
    common, rare = bags[:, is_common].toarray(), bags[:, ~is_common]
    return common @ common.T + (rare @ rare.T).toarray()


@dataclass
class Tower:
    """A trained tower. It computes what `training.towers.BagTower` does."""

    table: np.ndarray  # It has a row for each feature, in half precision once it is trained.
    kernels: list[np.ndarray]
    biases: list[np.ndarray]
    max_norm: float | None
    normalized: bool

    def embed(self, bag: Bag) -> np.ndarray:
        return self._finish(bag.weights @ self._table.take(bag.columns, axis=0))

    def embed_each(self, bag: Bag, starts: Sequence[int]) -> np.ndarray:
        """Embed the bags that were joined into `bag`, which start there. None may be empty."""
        rows = self._table.take(bag.columns, axis=0) * bag.weights[:, None]
        return self._finish(np.add.reduceat(rows, starts))

    def embed_all(self, bags: csr_matrix) -> np.ndarray:
        return self._finish(bags @ self._table)

    @cached_property
    def _table(self) -> np.ndarray:
        return self.table.astype(np.float32)

    def _finish(self, vectors: np.ndarray) -> np.ndarray:
        if self.max_norm is not None:
            norms = np.linalg.norm(vectors, axis=-1, keepdims=True)
            vectors = vectors * self.max_norm / np.maximum(norms, self.max_norm)
        for kernel, bias in zip(self.kernels, self.biases, strict=True):
            vectors = np.maximum(vectors, 0) @ kernel + bias
        return unit(vectors) if self.normalized else vectors


@contextmanager
def one_thread() -> Iterator[None]:
    """On a busy machine, threads wait for each other far longer than a small product takes."""
    # The controller's own `limit` gathers a report first, which takes longer than the product too.
    before = [(library, library.get_num_threads()) for library in _blas()]
    try:
        for library, _ in before:
            library.set_num_threads(1)
        yield
    finally:
        for library, threads in before:
            library.set_num_threads(threads)


@cache
def _blas() -> list[Any]:
    return ThreadpoolController().select(user_api="blas").lib_controllers
