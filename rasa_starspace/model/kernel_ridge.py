"""How well a message fits each label, whatever the other labels are.

Each label is regressed on its own: 1 for its examples and 0 for all others. That is quadratic in
the examples, so it is solved for each message, on the few that are nearest to it.
"""

from dataclasses import dataclass

import numpy as np
from scipy.linalg.lapack import dgesv

from rasa_starspace.model.labels import rank_in_label


@dataclass(frozen=True)
class KernelRidge:
    steepness: float = 2.0
    ridge: float = 0.2
    neighbours: int = 40
    # Or a large label would fill the neighbourhood, and fit whatever comes near it.
    neighbours_a_label: int = 20

    def choose(self, similarities: np.ndarray, labels: np.ndarray) -> np.ndarray:
        """The positions of the examples to regress on."""
        nearest_first = (-similarities).argsort(kind="stable")
        kept = rank_in_label(labels[nearest_first]) < self.neighbours_a_label
        return nearest_first[kept][: self.neighbours]

    def weights(self, similarities: np.ndarray, among_examples: np.ndarray) -> np.ndarray:
        """One for each example. A label's fit is the sum of its examples' weights."""
        kernel = self._kernel(among_examples)
        kernel.flat[:: len(kernel) + 1] += self.ridge
        return dgesv(kernel, self._kernel(similarities))[2] if len(kernel) else np.empty(0)

    def _kernel(self, similarities: np.ndarray) -> np.ndarray:
        """0 for unrelated texts and 1 for equal ones."""
        return np.expm1(self.steepness * similarities, dtype=float) / np.expm1(self.steepness)
