"""A confidence: the chance that a message is in scope, shared out among the labels.

docs/confidence.md gives the method.
"""

from dataclasses import astuple, dataclass
from functools import cached_property
from typing import NamedTuple, TypeVar

import numpy as np

from rasa_starspace.retrieval.ranking import Candidates, Query

THRESHOLD = 0.3  # This is FallbackClassifier's default.
# A ridge score under this is as good as none.
MIN_RIDGE_SCORE = 0.01
# Near misses, off-topic messages and nonsense make up these shares of all out-of-scope messages.
KINDS = np.array([0.5, 0.25, 0.25])

Self = TypeVar("Self", bound="Coefficients")


class Evidence(NamedTuple):
    """Each field has a number for each candidate, and a row for each message if there are many."""

    ridge_score: np.ndarray  # A label's own examples get about 1, and unrelated texts 0.
    centred_score: np.ndarray  # The average label gets 0, and an example's own label about 1.
    nearest: np.ndarray  # This is the similarity to the label's nearest example.
    log_examples: np.ndarray  # This is log(1 + the number of the label's examples).
    oov_rate: np.ndarray  # All of a message's candidates share this one number.


@dataclass(frozen=True)
class Coefficients:
    @classmethod
    def of(cls: type[Self], vector: np.ndarray) -> Self:
        return cls(*vector.tolist())

    @cached_property
    def vector(self) -> np.ndarray:
        return np.array(astuple(self), float)

    def scaled(self: Self, factor: float) -> Self:
        return self.of(factor * self.vector)


@dataclass(frozen=True)
class LabelWeights(Coefficients):
    """The weights of a label's logit in the softmax."""

    ridge_score: float
    centred_score: float
    nearest: float
    log_examples: float

    @staticmethod
    def inputs(evidence: Evidence) -> np.ndarray:
        return np.stack(evidence[:4], axis=-1)


@dataclass(frozen=True)
class ScopeWeights(Coefficients):
    """The weights of one gate: the log-odds of being in scope, against one way of being out."""

    ridge_score: float
    log_ridge_score: float
    rival_ridge_score: float
    centred_score: float
    log_examples: float
    oov_rate: float
    bias: float

    @staticmethod
    def inputs(evidence: Evidence, best: np.ndarray) -> np.ndarray:
        at_best = (np.arange(len(best)), best) if best.ndim else best
        ridge_score, rivals = evidence.ridge_score[at_best], evidence.ridge_score.copy()
        rivals[at_best] = 0
        inputs = [
            ridge_score,
            np.log(np.maximum(ridge_score, MIN_RIDGE_SCORE)),
            rivals.max(axis=-1),
            evidence.centred_score[at_best],
            evidence.log_examples[at_best],
            evidence.oov_rate**2,  # One new word is usual, and several are not.
            ridge_score**0,
        ]
        return np.array(inputs).T


@dataclass(frozen=True)
class Calibration:
    label: LabelWeights
    near_miss: ScopeWeights
    off_topic: ScopeWeights
    nonsense: ScopeWeights

    @cached_property
    def gates(self) -> np.ndarray:
        return np.stack([self.near_miss.vector, self.off_topic.vector, self.nonsense.vector])

    def logits(self, evidence: Evidence) -> np.ndarray:
        return LabelWeights.inputs(evidence) @ self.label.vector

    def scope_inputs(self, evidence: Evidence) -> np.ndarray:
        return ScopeWeights.inputs(evidence, self.logits(evidence).argmax(axis=-1))

    def confidences(self, evidence: Evidence, out_of_scope_share: float) -> np.ndarray:
        """The confidences sum to the chance that the message is in scope."""
        logits = self.logits(evidence)
        inputs = ScopeWeights.inputs(evidence, logits.argmax(axis=-1))
        against = np.exp(-inputs @ self.gates.T) @ KINDS
        in_scope = 1 / (1 + against * out_of_scope_share / (1 - out_of_scope_share))
        shares = np.exp(logits - logits.max(axis=-1, keepdims=True))
        return shares * (in_scope / shares.sum(axis=-1))[..., None]


@dataclass(frozen=True)
class Forecast:
    """How many examples were left out, and shares of them at the default threshold."""

    examples: int
    accuracy: float
    accepted: float  # Only rightly accepted examples count here.
    near_misses_accepted: float


@dataclass
class RawScores:
    """The confidence that leaves the scores as they are."""

    def estimate(self, query: Query, candidates: Candidates) -> np.ndarray:
        return candidates.scores


@dataclass
class CalibratedConfidence:
    calibration: Calibration
    out_of_scope_share: float
    centre: np.ndarray  # This is the average label's vector.
    usual_centred_score: float  # An example's own label scores this much above the centre.
    log_examples: np.ndarray
    forecast: Forecast | None = None

    def estimate(self, query: Query, candidates: Candidates) -> np.ndarray:
        return self.calibration.confidences(self.score(query, candidates), self.out_of_scope_share)

    def score(self, query: Query, candidates: Candidates) -> Evidence:
        # Under a dot product, a training example's vector is longer than a new message's.
        length = max(float(query.vector @ query.vector) ** 0.5, 1e-12)
        return Evidence(
            candidates.ridge_scores,
            (candidates.scores - self.centre @ query.vector) / (length * self.usual_centred_score),
            candidates.nearest,
            self.log_examples[candidates.labels],
            np.array(query.features.oov_rate),
        )
