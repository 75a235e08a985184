"""A trained bag-of-features tower. It computes what training.towers.BagTower does."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np
from scipy.sparse import csr_matrix

from rasa_starspace.features.bags import Bag, unit


@dataclass
class Tower:
    table: np.ndarray  # (features, first layer's size), in half precision once trained
    kernels: list[np.ndarray]
    biases: list[np.ndarray]
    max_norm: float | None
    normalized: bool

    def embed(self, bag: Bag) -> np.ndarray:
        return self._finish(bag.weights @ self._table[bag.columns])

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
