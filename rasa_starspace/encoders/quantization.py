"""Matrices in int8, each row or column with a scale of its own."""

import numpy as np

from rasa_starspace.encoders.weights import Weights

LIMIT = 127
SCALE = ".scale"
# These are small, and an error in one would be in every token.
EXACT = ("positions.", "segments.", "distances.", "pooling.", "pooler.", "head.", "score.")


def quantize(weights: Weights) -> Weights:
    """A word's vector has a scale, and so has each output of a layer."""
    quantized = dict(weights)
    for name, array in weights.items():
        if array.ndim == 2 and not name.startswith(EXACT):
            peak = abs(array).max(axis=_axis(name), keepdims=True)
            scale = quantized[name + SCALE] = np.maximum(peak / LIMIT, np.float32(1e-12))
            quantized[name] = np.rint(array / scale).astype(np.int8, order="C")
    return quantized


def dequantize(weights: Weights) -> Weights:
    """For more tuning. Quantising the result again gives the same integers.

    Each weight lands anywhere in its integer's interval. From the very middle, a short tuning
    would not move it far enough to round differently, and would be lost.
    """
    rng, restored = np.random.default_rng(0), {}
    for name, array in weights.items():
        if name + SCALE in weights:
            dither = (rng.random(array.shape, np.float32) - 0.5) * 0.99 * (abs(array) < LIMIT)
            restored[name] = (array + dither) * weights[name + SCALE]
        elif not name.endswith(SCALE):
            restored[name] = array
    return restored


def _axis(name: str) -> int:
    return 1 if name.startswith("words.") else 0
