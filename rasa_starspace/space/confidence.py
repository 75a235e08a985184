"""From evidence to the chance that each label is right. docs/confidence.md gives the method."""

from dataclasses import dataclass
from typing import NamedTuple

import numpy as np
from scipy.special import expit, softmax

from rasa_starspace.storage import stored

# More examples of a label than this change nothing in how its scores are read.
PLENTY = 50
# Raised to this power, a likeness is small unless the texts are nearly the same.
VERBATIM = 4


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
    # Whether any label: tests that the leader must all pass. Each is a logistic function of its
    # learned, its nearest, its rivals' nearest, known, practice and a constant.
    scope: list[list[float]]

    def confidences(self, evidence: Evidence) -> np.ndarray:
        """They sum to the chance that the message is in scope."""
        _, learned, nearest, known, examples = evidence
        practice = np.log(np.clip(examples, 1, PLENTY))
        on_learned, on_practice, on_nearest = self.choice
        logits = (on_learned + on_practice * practice[..., None]) * learned + on_nearest * nearest
        leads = np.arange(logits.shape[-1]) == logits.argmax(axis=-1)[..., None]
        score, likeness = ((signs * leads).sum(axis=-1) for signs in (learned, nearest))
        rival = (nearest * ~leads).max(axis=-1)
        signs = np.stack([score, likeness, rival, known, practice, np.ones_like(practice)], axis=-1)
        in_scope = expit(signs @ np.transpose(self.scope)).prod(axis=-1)
        # A near copy of a training example is in scope, however close its rivals.
        in_scope = np.maximum(in_scope, np.minimum(likeness, 1) ** VERBATIM)
        return softmax(logits, axis=-1) * in_scope[..., None]


# Near misses are rare in public data, so these tests are set and not fitted.
NOT_JUST_A_SHARED_PHRASE = [10.0, 0.0, -8.5, 0.0, 0.0, -1.5]
MOSTLY_KNOWN = [0.0, 0.0, 0.0, 20.0, 0.0, -3.7]
LIKE_AN_EXAMPLE = [0.0, 20.0, 0.0, 0.0, 0.0, -5.4]

# The other numbers are fitted on validation splits by benchmarks/calibrate.py.
SPARSE = Calibration(
    choice=[6.5, 2.3, 1.1],
    scope=[[10.7, 8.5, -0.9, 5.1, -1.3, -8.4], NOT_JUST_A_SHARED_PHRASE, MOSTLY_KNOWN],
)
DENSE = Calibration(
    choice=[7.5, 1.6, 6.4],
    scope=[[13.6, 5.9, -2.0, 1.3, -0.8, -9.8], LIKE_AN_EXAMPLE],
)
