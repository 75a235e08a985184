"""What a transformer's config.json says of its build."""

import json
from dataclasses import dataclass
from typing import NamedTuple

MODEL_TYPES = ("bert", "distilbert", "mpnet", "roberta", "xlm-roberta")
# Each activation has an ONNX operator, and that operator's attributes.
ACTIVATIONS: dict[str, tuple[str, dict[str, str]]] = {
    "gelu": ("Gelu", {}),
    "gelu_fast": ("Gelu", {"approximate": "tanh"}),
    "gelu_new": ("Gelu", {"approximate": "tanh"}),
    "mish": ("Mish", {}),
    "relu": ("Relu", {}),
    "sigmoid": ("Sigmoid", {}),
    "silu": ("Swish", {}),
    "swish": ("Swish", {}),
    "tanh": ("Tanh", {}),
}


@dataclass(frozen=True)
class Pooling:
    """How the word pieces' vectors become the sentence's."""

    mode: str  # This is first, mean or weighted.
    normalized: bool
    include_prefix: bool


class Architecture(NamedTuple):
    model_type: str
    width: int
    layers: int
    heads: int
    activation: str
    epsilon: float
    max_length: int

    @classmethod
    def of(cls, config: str) -> "Architecture":
        """DistilBERT has names of its own. The defaults are the transformers library's."""
        given = json.loads(config)
        kind = given["model_type"]
        return cls(
            kind,
            given.get("hidden_size", given.get("dim", 768)),
            given.get(
                "num_hidden_layers", given.get("n_layers", 6 if kind == "distilbert" else 12)
            ),
            given.get("num_attention_heads", given.get("n_heads", 12)),
            given.get("hidden_act", given.get("activation", "gelu")),
            given.get("layer_norm_eps", 1e-12),
            given.get("max_position_embeddings", 512) - first_position(kind),
        )


def first_position(model_type: str) -> int:
    """MPNet and the RoBERTas number their positions from two."""
    return 0 if model_type in ("bert", "distilbert") else 2
