"""A confidence: the chance that a message is in scope, shared out among the labels.

docs/confidence.md gives the method.
"""

from dataclasses import astuple, dataclass
from functools import cached_property
from typing import NamedTuple, TypeVar

import numpy as np

from rasa_starspace.model.parts import Candidates, Query

THRESHOLD = 0.3  # FallbackClassifier's default.
# A fit under this is as good as none.
MIN_FIT = 0.01
# How often each is expected among out-of-scope messages: near misses, off topic, nonsense.
KINDS = np.array([0.5, 0.25, 0.25])

Self = TypeVar("Self", bound="Weights")


class Scores(NamedTuple):
    """One message's, with a number for each candidate; or many messages', with a row for each."""

    fit: np.ndarray  # 1 for the label's own examples, and 0 for unrelated texts.
    lead: np.ndarray  # In the trained space. 0 is the average label, 1 an example's own.
    nearest: np.ndarray  # The similarity to the label's nearest example.
    log_examples: np.ndarray  # Of one more than the label has.
    strange: np.ndarray  # The share of new content words, for all candidates alike.


@dataclass(frozen=True)
class Weights:
    @classmethod
    def of(cls: type[Self], vector: np.ndarray) -> Self:
        return cls(*vector.tolist())

    @cached_property
    def vector(self) -> np.ndarray:
        return np.array(astuple(self), float)

    def scaled(self: Self, factor: float) -> Self:
        return self.of(factor * self.vector)


@dataclass(frozen=True)
class LabelWeights(Weights):
    """Of a label's logit in the softmax."""

    fit: float
    lead: float
    nearest: float
    log_examples: float

    @staticmethod
    def inputs(scores: Scores) -> np.ndarray:
        return np.stack([scores.fit, scores.lead, scores.nearest, scores.log_examples], axis=-1)


@dataclass(frozen=True)
class ScopeWeights(Weights):
    """Of the log-odds of being in scope, against one way of being out of it."""

    fit: float
    log_fit: float
    rival_fit: float
    lead: float
    log_examples: float
    strange: float
    bias: float

    @staticmethod
    def inputs(scores: Scores, best: np.ndarray) -> np.ndarray:
        at_best = (*np.indices(best.shape), best)
        fit, rivals = scores.fit[at_best], scores.fit.copy()
        rivals[at_best] = 0
        log_fit, examples = np.log(np.maximum(fit, MIN_FIT)), scores.log_examples[at_best]
        rival, lead = rivals.max(axis=-1), scores.lead[at_best]
        strange = scores.strange**2  # One new word is usual, and several are not.
        return np.array([fit, log_fit, rival, lead, examples, strange, np.ones_like(fit)]).T


@dataclass(frozen=True)
class Calibration:
    label: LabelWeights
    near_miss: ScopeWeights
    off_topic: ScopeWeights
    nonsense: ScopeWeights

    @cached_property
    def gates(self) -> np.ndarray:
        return np.stack([self.near_miss.vector, self.off_topic.vector, self.nonsense.vector])

    def logits(self, scores: Scores) -> np.ndarray:
        return LabelWeights.inputs(scores) @ self.label.vector

    def scope_inputs(self, scores: Scores) -> np.ndarray:
        return ScopeWeights.inputs(scores, self.logits(scores).argmax(axis=-1))

    def confidences(self, scores: Scores, out_of_scope_share: float) -> np.ndarray:
        """They sum to the chance that the message is in scope."""
        logits = self.logits(scores)
        inputs = ScopeWeights.inputs(scores, logits.argmax(axis=-1))
        against = np.exp(-inputs @ self.gates.T) @ KINDS
        in_scope = 1 / (1 + against * out_of_scope_share / (1 - out_of_scope_share))
        shares = np.exp(logits - logits.max(axis=-1, keepdims=True))
        return shares * (in_scope / shares.sum(axis=-1))[..., None]


@dataclass(frozen=True)
class Forecast:
    """How many examples were left out, and shares of them at the default threshold."""

    examples: int
    accuracy: float
    accepted: float  # And right.
    near_misses_accepted: float


@dataclass
class CalibratedConfidence:
    calibration: Calibration
    out_of_scope_share: float
    centre: np.ndarray  # The average label's vector.
    usual_lead: float  # Of an example's own label over that.
    log_examples: np.ndarray  # For each label.
    forecast: Forecast | None = None

    def estimate(self, query: Query, candidates: Candidates) -> np.ndarray:
        return self.calibration.confidences(self.score(query, candidates), self.out_of_scope_share)

    def score(self, query: Query, candidates: Candidates) -> Scores:
        # Under a dot product, a training example's vector is longer than a new message's.
        length = max(float(query.vector @ query.vector) ** 0.5, 1e-12)
        return Scores(
            candidates.fits,
            (candidates.scores - self.centre @ query.vector) / (length * self.usual_lead),
            candidates.nearest,
            self.log_examples[candidates.labels],
            np.array(query.features.strange),
        )
