"""How much a word says, by how rare it is in its language.

A few hundred examples cannot show that "will" is common and "lasagna" is not.
"""

from dataclasses import dataclass
from functools import cached_property

import numpy as np

# On the Zipf scale. A rarer word has weight one, and "the", at 7.7, about a sixth of that.
COMMON = 4.0
MEANINGLESS = 8.0
POWER = 0.7


@dataclass(frozen=True, eq=False)
class WordWeights:
    words: str  # The common ones, with spaces between them.
    weights: np.ndarray

    @classmethod
    def of(cls, frequencies: dict[str, float]) -> "WordWeights":
        rarity = (MEANINGLESS - np.array([*frequencies.values()])) / (MEANINGLESS - COMMON)
        return cls(" ".join(frequencies), rarity.clip(0.05, 1).astype(np.float32) ** POWER)

    @cached_property
    def _weights(self) -> dict[str, float]:
        return dict(zip(self.words.split(), self.weights.tolist(), strict=True))

    def __call__(self, word: str) -> float:
        return self._weights.get(word, 1.0)


ALL_ALIKE = WordWeights.of({})
