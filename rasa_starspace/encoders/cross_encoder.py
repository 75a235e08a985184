"""A cross-encoder ready to serve: it reads a message and an answer together."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from rasa_starspace.encoders.runtime import Runtime
from rasa_starspace.encoders.tokenizer import Tokenizer


@dataclass
class CrossEncoder:
    tokenizer: Tokenizer
    runtime: Runtime  # It gives each pair's score.
    config: str  # To build the network again for more tuning.

    def score(self, message: str, answers: Sequence[str]) -> np.ndarray:
        pairs = (self.tokenizer.join(message, answer) for answer in answers)
        return np.array([self.runtime.run(pieces)[0] for pieces in pairs])
