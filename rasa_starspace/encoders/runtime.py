"""What runs a transformer once training is over."""

from typing import Any, Protocol

import numpy as np

from rasa_starspace.encoders.tokenizer import Tokens


class Network(Protocol):
    """A transformer as training holds it, with its pooling or its scoring head."""

    model: Any  # A Keras model of the transformers library.

    def __call__(self, tokens: Tokens) -> Any:
        """A tensor, or a tuple of them."""


class Runtime(Protocol):
    """A network in a form that can be saved and served."""

    def run(self, tokens: Tokens) -> list[np.ndarray]:
        """The network's outputs."""

    def copy_into(self, network: Network) -> None:
        """Give the weights to a new network of the same build, for more tuning."""

    def digest(self) -> str:
        """Of the weights, as a key for cached vectors."""
