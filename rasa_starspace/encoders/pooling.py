"""From the word pieces' vectors to the sentence's. `training.transformer_tower` does the same."""

from collections.abc import Callable
from dataclasses import dataclass

import numpy as np
from scipy.special import expit, ndtr, softmax

from rasa_starspace.arrays import unit

DENSE_ACTIVATIONS: dict[str, Callable[[np.ndarray], np.ndarray]] = {
    "identity": lambda x: x,
    "gelu": lambda x: x * ndtr(x),
    "relu": lambda x: np.maximum(x, 0),
    "sigmoid": expit,
    "silu": lambda x: x * expit(x),
    "tanh": np.tanh,
}


@dataclass(frozen=True)
class Dense:
    weight: np.ndarray  # (inputs, outputs)
    bias: np.ndarray
    activation: str
    residual: np.ndarray | None  # The input is added to the output through this matrix.

    def __call__(self, vectors: np.ndarray) -> np.ndarray:
        output = DENSE_ACTIVATIONS[self.activation](vectors @ self.weight + self.bias)
        return output if self.residual is None else output + vectors @ self.residual


@dataclass(frozen=True)
class Pooling:
    mode: str
    normalized: bool
    include_prefix: bool
    dense: list[Dense]
    code: np.ndarray | None = None  # Tuning gives weighted pooling this vector to attend with.

    def __call__(self, pieces: np.ndarray, prefix_length: int) -> np.ndarray:
        first = 0 if self.include_prefix else prefix_length
        return self.project(self._pool(pieces[first:], first))

    def project(self, pooled: np.ndarray) -> np.ndarray:
        """Apply the layers that follow the pooling, along the last axis."""
        for layer in self.dense:
            pooled = layer(pooled)
        return unit(pooled) if self.normalized else pooled

    def _pool(self, pieces: np.ndarray, first: int) -> np.ndarray:
        match self.mode:
            case "first":
                return pieces[0]
            case "last":
                return pieces[-1]
            case "max":
                return pieces.max(axis=0)
            case "root_length":
                return pieces.sum(axis=0) / len(pieces) ** 0.5
            case "by_position":
                places = np.arange(first + 1, first + 1 + len(pieces), dtype=np.float32)
                return places @ pieces / places.sum()
            case "weighted" if self.code is not None:
                return softmax(pieces @ self.code[0]) @ pieces
        return pieces.sum(axis=0) / len(pieces)
