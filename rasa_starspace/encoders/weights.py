"""A transformer's weights under one set of names, whatever its architecture and its library."""

import re
from collections.abc import Iterable, Iterator
from typing import TypeVar

import numpy as np

Value = TypeVar("Value")
# By names such as `3.query.weight`. A layer's matrix is (inputs, outputs), as in Keras.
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


def renamed(named: Iterable[tuple[str, Value]]) -> Iterator[tuple[str, str, Value]]:
    """Our name, the library's and the value, for each that is of use. PyTorch's or Keras's."""
    for name, value in named:
        module, _, parameter = re.sub(r"/|_\._", ".", name.removesuffix(":0")).rpartition(".")
        for pattern, ours in MODULES.items():
            if (found := re.search(rf"\b{pattern}$", module)) and parameter in PARAMETERS:
                yield f"{found.expand(ours)}.{PARAMETERS[parameter]}", name, value
                break


def standardize(named: Iterable[tuple[str, np.ndarray]]) -> Weights:
    return {
        ours: np.asarray(array if ours in TABLES or "kernel" in theirs else array.T, np.float32)
        for ours, theirs, array in renamed(named)
    }
