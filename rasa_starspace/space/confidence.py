"""From evidence to the chance that each label is right. docs/confidence.md gives the method."""

from dataclasses import dataclass
from typing import NamedTuple

import numpy as np
from scipy.special import expit, softmax

from rasa_starspace.storage import stored

# More examples of a label than this change nothing in how its scores are read.
PLENTY = 50


class Evidence(NamedTuple):
    """For one message; or for many, with one more axis in front of each field."""

    labels: np.ndarray
    learned: np.ndarray  # Each label's score in the space; 1 is usual for a training example.
    nearest: np.ndarray  # Likeness to its nearest example; 0 is unrelated and 1 the same.
    known: float  # The share of the text that training has seen.
    examples: int  # How many the leading label was trained on.


@stored
@dataclass(frozen=True)
class Calibration:
    # Which label: a softmax of learned, learned times practice, and nearest.
    choice: list[float]
    # Whether any label: a logistic function of learned, nearest, known, practice and a constant.
    scope: list[float]

    def confidences(self, evidence: Evidence) -> np.ndarray:
        """They sum to the chance that the message is in scope."""
        _, learned, nearest, known, examples = evidence
        practice = np.log(np.clip(examples, 1, PLENTY))[..., None]
        logits = _mix(self.choice, learned, learned * practice, nearest)
        best = logits.argmax(axis=-1)[..., None]
        leader = (np.take_along_axis(signs, best, -1) for signs in (learned, nearest))
        in_scope = _mix(self.scope, *leader, np.asarray(known)[..., None], practice, np.ones(1))
        return softmax(logits, axis=-1) * expit(in_scope)


def _mix(weights: list[float], *signs: np.ndarray) -> np.ndarray:
    return np.asarray(sum(weight * sign for weight, sign in zip(weights, signs, strict=True)))


# Fitted on validation splits by benchmarks/calibrate.py.
SPARSE = Calibration(choice=[6.5, 1.5, 0.8], scope=[8.7, 7.7, 3.9, -0.9, -7.4])
DENSE = Calibration(choice=[6.1, 2.0, 6.6], scope=[12.4, 9.5, 1.0, -1.0, -11.5])
