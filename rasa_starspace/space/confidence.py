"""From evidence to the chance that each label is right. docs/confidence.md gives the method."""

from dataclasses import dataclass
from typing import NamedTuple

import numpy as np
from scipy.special import expit, softmax

from rasa_starspace.storage import stored


class Evidence(NamedTuple):
    labels: np.ndarray
    learned: np.ndarray  # Each label's score in the space; 1 is usual for a training example.
    nearest: np.ndarray  # Likeness to its nearest example; 0 is unrelated and 1 the same.
    known: float  # The share of the text that training has seen.


@stored
@dataclass(frozen=True)
class Calibration:
    # Which label: a softmax of learned and nearest.
    choice: list[float]
    # Whether any label: a logistic function of learned, nearest, known and a constant.
    scope: list[float]

    def confidences(self, evidence: Evidence) -> np.ndarray:
        """They sum to the chance that the message is in scope."""
        _, learned, nearest, known = evidence
        logits = np.dot(self.choice, [learned, nearest])
        best = logits.argmax()
        return softmax(logits) * expit(np.dot(self.scope, [learned[best], nearest[best], known, 1]))


# Fitted on validation splits by benchmarks/calibrate.py.
SPARSE = Calibration(choice=[8.0, 6.0], scope=[2.0, 8.0, 3.0, -4.0])
DENSE = Calibration(choice=[8.0, 6.0], scope=[2.0, 8.0, 3.0, -4.0])
