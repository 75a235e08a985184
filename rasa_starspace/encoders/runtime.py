"""What runs a transformer once training is over."""

from typing import Any, Protocol

import numpy as np

from rasa_starspace.encoders.tokenizer import Pieces, Tokens


class Network(Protocol):
    """A transformer as TensorFlow holds it for tuning, with its pooling or its scoring head."""

    def named_variables(self) -> dict[str, Any]:
        """By the names of weights.py."""

    def __call__(self, tokens: Tokens) -> Any:
        """A tensor, or a tuple of them."""


class Runtime(Protocol):
    """A network in a form that can be saved and served."""

    def run(self, pieces: Pieces) -> list[np.ndarray]:
        """The outputs for one sequence. In a batch, int8 would round a text by its neighbours."""

    def copy_into(self, network: Network) -> None:
        """Give the weights to a new network of the same build, for tuning."""

    def digest(self) -> str:
        """Of the weights, as a key for cached vectors."""
