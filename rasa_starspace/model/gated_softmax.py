"""The confidence of models of format 1: a softmax says which label, and gates say whether any."""

from dataclasses import dataclass

import numpy as np
from scipy.special import expit, softmax

from rasa_starspace.model.parts import Candidates, Query

ENOUGH_EXAMPLES = 50
NEAR_COPY_POWER = 4


@dataclass
class GatedSoftmax:
    logits: list[float]
    gates: list[list[float]]  # Each has a weight for each of the inputs below.
    centre: np.ndarray
    scale: float
    example_counts: np.ndarray

    def estimate(self, query: Query, candidates: Candidates) -> np.ndarray:
        scores = (candidates.scores - self.centre @ query.vector).astype(float) / self.scale
        examples = self.example_counts[candidates.labels[candidates.dots.argmax()]]
        log_examples = np.log(np.clip(examples, 1, ENOUGH_EXAMPLES))
        logits = np.c_[scores, scores * log_examples, candidates.nearest] @ self.logits
        best = logits.argmax()
        nearest, rival = (
            candidates.nearest[best],
            np.delete(candidates.nearest, best).max(initial=0),
        )
        inputs = [scores[best], nearest, rival, query.features.known, log_examples, 1]
        in_scope = expit(np.dot(self.gates, inputs)).prod()
        return softmax(logits) * max(in_scope, min(nearest, 1) ** NEAR_COPY_POWER)
