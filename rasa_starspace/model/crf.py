"""A linear-chain CRF, for serving. training.losses.ChainLikelihood trains it.

Tag 0 stands before each sequence and after it. A forbidden transition scores minus infinity.
"""

from dataclasses import dataclass
from functools import cached_property

import numpy as np

TINY = 1e-300


@dataclass
class Crf:
    transitions: np.ndarray  # (from tag, to tag)

    def decode(self, scores: np.ndarray) -> list[int]:
        """The likeliest tags, by Viterbi's algorithm. `scores` is (items, tags)."""
        best = [self.transitions[0] + scores[0]]
        for row in scores[1:]:
            best.append((best[-1][:, None] + self.transitions).max(axis=0) + row)
        path = [0]
        for row in reversed(best):
            path.append(int((row + self.transitions[:, path[-1]]).argmax()))
        return path[:0:-1]

    def probabilities(
        self, scores: np.ndarray, path: list[int], spans: list[tuple[int, int]]
    ) -> list[float]:
        """For each span, the chance that all its items have the tags that `path` gives them."""
        weights = np.exp(scores - scores.max(axis=1, keepdims=True), dtype=float)
        before, after = _sweep(weights, self._odds), _sweep(weights[::-1], self._odds.T)[::-1]
        found = []
        for start, end in spans:
            # The first tag's marginal, and then each next tag's chance given the one before it.
            given, chance = before[start], 1.0
            for item in range(start, end):
                posterior = given * weights[item] * after[item]
                chance *= posterior[path[item]] / (posterior.sum() + TINY)
                given = self._odds[path[item]]
            found.append(float(chance))
        return found

    @cached_property
    def _odds(self) -> np.ndarray:
        return np.exp(self.transitions, dtype=float)


def _sweep(weights: np.ndarray, odds: np.ndarray) -> list[np.ndarray]:
    """For each item, how much the items before it favour each of its tags."""
    reaching = [odds[0]]
    for row in weights[:-1]:
        ending = reaching[-1] * row
        reaching.append(ending @ odds / (ending.sum() + TINY))
    return reaching
