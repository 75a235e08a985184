"""A transformer's weights under one set of names, in float32 or in int8."""

import re
from collections.abc import Iterable, Iterator
from pathlib import Path

import numpy as np
import safetensors

# The names look like `3.query.weight`. A layer's matrix is (inputs, outputs), as in Keras.
Weights = dict[str, np.ndarray]

LAYER = r"layer\.(\d+)\."
MODULES = {
    r"word_embeddings": "words",
    r"position_embeddings": "positions",
    r"token_type_embeddings": "segments",
    r"embeddings\.LayerNorm": "embedding_norm",
    r"relative_attention_bias": "distances",
    LAYER + r"attention\.(self\.query|attn\.q|q_lin)": r"\1.query",
    LAYER + r"attention\.(self\.key|attn\.k|k_lin)": r"\1.key",
    LAYER + r"attention\.(self\.value|attn\.v|v_lin)": r"\1.value",
    LAYER + r"attention\.(output\.dense|attn\.o|out_lin)": r"\1.attention_output",
    LAYER + r"(attention\.(output\.)?LayerNorm|sa_layer_norm)": r"\1.attention_norm",
    LAYER + r"(intermediate\.dense|ffn\.lin1)": r"\1.intermediate",
    LAYER + r"(output\.dense|ffn\.lin2)": r"\1.output",
    LAYER + r"(output\.LayerNorm|output_layer_norm)": r"\1.output_norm",
    r"pooler\.dense": "pooler",
    r"(classifier\.dense|pre_classifier)": "head",
    r"classifier(\.out_proj)?": "score",
}
PARAMETERS = dict.fromkeys(["weight", "kernel", "gamma", "embeddings"], "weight")
PARAMETERS |= dict.fromkeys(["bias", "beta"], "bias")
TABLES = ("words.weight", "positions.weight", "segments.weight", "distances.weight")

LIMIT = 127
SCALE = ".scale"
# These weights stay exact, since they are small and an error would be in every token.
EXACT = ("positions.", "segments.", "distances.", "pooler.", "head.", "score.")


def read_weights(file: Path) -> Iterator[tuple[str, np.ndarray]]:
    import ml_dtypes  # noqa: F401  It gives NumPy the bfloat16 of some checkpoints.

    with safetensors.safe_open(file, "numpy") as opened:
        for name in opened.keys():  # noqa: SIM118
            yield name, np.asarray(opened.get_tensor(name), np.float32)


def standardize(named: Iterable[tuple[str, np.ndarray]]) -> Weights:
    """Take the weights that we use, from under PyTorch's names or Keras's."""
    weights = {}
    for name, array in named:
        module, _, parameter = re.sub(r"/|_\._", ".", name.removesuffix(":0")).rpartition(".")
        for pattern, ours in MODULES.items():
            if (found := re.search(rf"\b{pattern}$", module)) and parameter in PARAMETERS:
                ours = f"{found.expand(ours)}.{PARAMETERS[parameter]}"
                weights[ours] = array if ours in TABLES or parameter == "kernel" else array.T
                break
    return weights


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
    """Restore float32 for more tuning. Quantising the result again gives the same integers.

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
