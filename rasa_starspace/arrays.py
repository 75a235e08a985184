"""What every folder does with arrays and lists."""

import math
from typing import Any, TypeVar

import numpy as np

Items = TypeVar("Items", bound=Any)


def unit(vectors: np.ndarray) -> np.ndarray:
    """Scale the last axis to length one; zero stays zero."""
    if vectors.ndim == 1:
        return vectors / max(math.sqrt(vectors @ vectors), 1e-12)
    return vectors / np.maximum(np.sqrt((vectors * vectors).sum(axis=-1, keepdims=True)), 1e-12)


def batches(items: Items, size: int) -> list[Items]:
    """Consecutive slices. Only the last may be shorter than `size`."""
    return [items[start : start + size] for start in range(0, len(items), size)]
