"""A confidence: the chance that a message is in scope, shared out among the labels.

docs/confidence.md gives the method.
"""

from dataclasses import dataclass
from typing import NamedTuple

import numpy as np
from scipy.special import expit

from rasa_starspace.retrieval.ranking import Candidates, Query

THRESHOLD = 0.3  # This is FallbackClassifier's default.
# Ridge scores well under this are noise, so their ratios must not count.
RIDGE_NOISE = 0.05
# A label's lenience applies in full if its ridge score leads the out-of-scope examples' by this.
LOOSE_FIT = 0.2
# A bot that has out-of-scope examples expects at least this share of such messages.
MIN_SHARE_WITH_EXAMPLES = 0.1


class Evidence(NamedTuple):
    """Each field has a number for each candidate, and a row for each message if there are many."""

    labels: np.ndarray
    ridge_score: np.ndarray  # A label's own examples get about 1, and unrelated texts 0.
    centred_score: np.ndarray  # The average label gets 0, and an example's own label about 1.
    oov_rate: np.ndarray  # All of a message's candidates share this one number.


@dataclass(frozen=True)
class LabelModel:
    """Which label is it? These are the weights of a softmax."""

    log_ridge_score: float
    centred_score: float
    biases: np.ndarray

    def logits(self, evidence: Evidence) -> np.ndarray:
        return (
            self.log_ridge_score * np.log(np.maximum(evidence.ridge_score, 0) + RIDGE_NOISE)
            + self.centred_score * evidence.centred_score
            + self.biases[evidence.labels]
        )


@dataclass(frozen=True)
class ScopeModel:
    """Does the best label fit at all? These are the weights of a logistic regression."""

    ridge_score: float
    centred_score: float
    unexplained_words: float
    out_of_scope_score: float
    biases: np.ndarray
    lenience: np.ndarray  # A label whose usual messages fit loosely adds this to its bias.

    def logits(self, evidence: Evidence, against: np.ndarray | float) -> np.ndarray:
        """`against` is the ridge score of the out-of-scope examples."""
        # New words count little in a message that fits well in spite of them.
        unexplained = evidence.oov_rate * np.maximum(1 - evidence.ridge_score, 0)
        lead = evidence.ridge_score - np.maximum(against, 0)
        return (
            self.ridge_score * evidence.ridge_score
            + self.centred_score * evidence.centred_score
            + self.unexplained_words * unexplained**2
            + self.out_of_scope_score * against
            + self.biases[evidence.labels]
            + self.lenience[evidence.labels] * np.minimum(np.maximum(lead / LOOSE_FIT, 0), 1)
        )


@dataclass(frozen=True)
class Calibration:
    label: LabelModel
    scope: ScopeModel
    is_out_of_scope: np.ndarray  # This is a mask of the labels.

    def confidences(self, evidence: Evidence, out_of_scope_share: float) -> np.ndarray:
        """Out-of-scope labels do not compete with the others. They share what those leave."""
        inside, outside = self.shares(evidence), self.is_out_of_scope[evidence.labels]
        confidences = inside * expit(self.log_odds(evidence, inside, out_of_scope_share))
        if not outside.any():
            return confidences
        shares = _softmax(self.label.logits(evidence), outside)
        fits = expit(_at_best(self.scope.logits(evidence, 0), shares) + _prior(out_of_scope_share))
        return confidences + (1 - confidences.sum(axis=-1, keepdims=True)) * fits * shares

    def shares(self, evidence: Evidence) -> np.ndarray:
        """Each label's chance, if the message is in scope."""
        return _softmax(self.label.logits(evidence), ~self.is_out_of_scope[evidence.labels])

    def log_odds(
        self, evidence: Evidence, shares: np.ndarray, out_of_scope_share: float
    ) -> np.ndarray:
        """The log-odds that the message is in scope."""
        outside = self.is_out_of_scope[evidence.labels]
        against = (evidence.ridge_score * outside).sum(axis=-1, keepdims=True)
        if out_of_scope_share < MIN_SHARE_WITH_EXAMPLES and self.is_out_of_scope.any():
            out_of_scope_share = MIN_SHARE_WITH_EXAMPLES
        return _at_best(self.scope.logits(evidence, against), shares) + _prior(out_of_scope_share)


def _softmax(logits: np.ndarray, among: np.ndarray) -> np.ndarray:
    """A row with nothing `among` it is all zero."""
    logits = np.where(among, logits, -1e9)
    shares = np.exp(logits - logits.max(axis=-1, keepdims=True))
    return among * shares / shares.sum(axis=-1, keepdims=True)


def _at_best(values: np.ndarray, shares: np.ndarray) -> np.ndarray:
    starts = np.arange(0, values.size, values.shape[-1]).reshape(values.shape[:-1])
    return values.take(starts + shares.argmax(axis=-1))[..., None]


def _prior(out_of_scope_share: float) -> float:
    return float(np.log(1 / out_of_scope_share - 1)) if out_of_scope_share else np.inf


@dataclass(frozen=True)
class Outcomes:
    """How the examples fared that training left out, one at a time."""

    rows: np.ndarray  # These are rows of the retriever's examples.
    is_right: np.ndarray
    is_accepted: np.ndarray  # Only a right one counts as accepted.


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
    outcomes: Outcomes | None = None

    def estimate(self, query: Query, candidates: Candidates) -> np.ndarray:
        evidence = self.evidence(query, candidates)
        return self.calibration.confidences(evidence, self.out_of_scope_share)

    def evidence(self, query: Query, candidates: Candidates) -> Evidence:
        # Under a dot product, a training example's vector is longer than a new message's.
        length = max(float(query.vector @ query.vector) ** 0.5, 1e-12)
        return Evidence(
            candidates.labels,
            candidates.ridge_scores,
            (candidates.scores - self.centre @ query.vector) / (length * self.usual_centred_score),
            np.array([query.features.oov_rate]),
        )
