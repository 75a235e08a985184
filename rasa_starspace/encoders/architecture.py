"""The transformers that we build ourselves, and what a config.json says of their build."""

import json
from typing import NamedTuple

import numpy as np

MODEL_TYPES = ("bert", "distilbert", "mpnet", "roberta", "xlm-roberta")
# Each activation has several names among models, and one here.
ACTIVATIONS = {name: name for name in ("gelu", "mish", "relu", "sigmoid", "silu", "tanh")}
ACTIVATIONS |= {"gelu_fast": "gelu_tanh", "gelu_new": "gelu_tanh", "swish": "silu"}


class Architecture(NamedTuple):
    model_type: str
    width: int
    layers: int
    heads: int
    activation: str
    epsilon: float
    first_position: int
    max_length: int

    @classmethod
    def of(cls, config: str) -> "Architecture":
        """DistilBERT has names of its own. The defaults are the transformers library's."""
        given = json.loads(config)
        kind = given["model_type"]
        first = {"bert": 0, "distilbert": 0, "mpnet": 2}.get(kind)
        if first is None:
            first = given.get("pad_token_id", 1) + 1
        return cls(
            kind,
            given.get("hidden_size", given.get("dim", 768)),
            given.get(
                "num_hidden_layers", given.get("n_layers", 6 if kind == "distilbert" else 12)
            ),
            given.get("num_attention_heads", given.get("n_heads", 12)),
            ACTIVATIONS[_activation(given)],
            given.get("layer_norm_eps", 1e-12),
            first,
            given.get("max_position_embeddings", 512) - first,
        )

    @property
    def has_segments(self) -> bool:
        return self.model_type not in ("distilbert", "mpnet")

    @property
    def head(self) -> tuple[str, str]:
        """The layer that a cross-encoder applies to its first piece, and its activation."""
        layer = "pooler" if self.model_type == "bert" else "head"
        return layer, "relu" if self.model_type == "distilbert" else "tanh"

    @property
    def distance_buckets(self) -> np.ndarray:
        """MPNet's row of biases for each distance from `-max_length` on. Far ones share rows."""
        ahead = np.arange(-self.max_length, self.max_length)
        far = np.minimum(8 + 2 * np.log2(np.maximum(abs(ahead), 8) / 8), 15).astype(np.int64)
        return (np.where(abs(ahead) < 8, abs(ahead), far) + 16 * (ahead > 0)).astype(np.int64)


def why_unbuilt(config: dict) -> str | None:
    """Say why we cannot build this transformer, if we cannot."""
    if (kind := config.get("model_type")) not in MODEL_TYPES:
        return f"is a {kind} model" if kind else "states no model_type"
    if (positions := config.get("position_embedding_type") or "absolute") != "absolute":
        return f"has position_embedding_type {positions}"
    if (activation := _activation(config)) not in ACTIVATIONS:
        return f"has the activation {activation}"
    return None


def _activation(config: dict) -> str:
    return config.get("hidden_act", config.get("activation", "gelu"))
