"""A confidence: a softmax says which label, and gates say whether any.

docs/confidence.md gives the method.
"""

from dataclasses import astuple, dataclass, replace
from functools import cached_property
from typing import NamedTuple, TypeVar

import numpy as np
from scipy.special import expit

from rasa_starspace.features.bags import unit
from rasa_starspace.model.embeddings import Embeddings
from rasa_starspace.model.parts import Candidates, Query

# More examples of a label than this change nothing in how its scores are read.
ENOUGH_EXAMPLES = 50
# Raised to this power, a similarity is small unless the texts are nearly the same.
NEAR_COPY_POWER = 4
# The weights were fitted with each label's name among its texts, where it lowers the scale: on
# validation splits, a name leads by this share of an example's lead. A missing name counts alike.
NAME_LEAD = 0.7


class Scores(NamedTuple):
    """For one message; or for many, with one more axis at the end of each field."""

    score: np.ndarray  # Each candidate's; 0 is the average label, 1 usual for an example's own.
    nearest: np.ndarray  # Each candidate's nearest example; 0 is unrelated and 1 the same.
    known: float  # The share of the text that training has seen.
    example_count: int  # How many examples the leading label was trained on.


@dataclass(frozen=True)
class Logits:
    """The weights of a label's logit in the softmax."""

    score: float
    score_times_log_examples: float
    nearest: float


@dataclass(frozen=True)
class Gate:
    """The weights of a logistic test that the leading label must pass."""

    score: float = 0.0
    nearest: float = 0.0
    nearest_rival: float = 0.0
    known: float = 0.0
    log_examples: float = 0.0
    bias: float = 0.0


Weights = TypeVar("Weights", Logits, Gate)


@dataclass(frozen=True)
class Calibration:
    logits: Logits
    gates: list[Gate]

    def confidences(self, scores: Scores) -> np.ndarray:
        """They sum to the chance that the message is in scope."""
        log_examples = np.log(np.minimum(np.maximum(scores.example_count, 1), ENOUGH_EXAMPLES))
        slope = self.logits.score + self.logits.score_times_log_examples * log_examples
        logits = slope * scores.score + self.logits.nearest * scores.nearest
        leads = (logits.argmax(axis=0), *np.indices(logits.shape[1:]))
        score, nearest, rivals = scores.score[leads], scores.nearest[leads], scores.nearest.copy()
        rivals[leads] = 0
        inputs = np.array([score, nearest, rivals.max(axis=0), scores.known, log_examples])
        weights, biases = self._gates
        in_scope = expit(inputs.T @ weights + biases).prod(axis=-1)
        # A near copy of a training example is in scope, however close its rivals.
        in_scope = np.maximum(in_scope, np.minimum(nearest, 1) ** NEAR_COPY_POWER)
        shares = np.exp(logits - logits[leads])
        return shares * (in_scope / shares.sum(axis=0))

    @cached_property
    def _gates(self) -> tuple[np.ndarray, np.ndarray]:
        table = np.transpose([astuple(gate) for gate in self.gates])
        return table[:-1], table[-1]


# Near misses are rare in public data, so these gates are set and not fitted.
NOT_JUST_A_SHARED_PHRASE = Gate(score=14.0, nearest_rival=-14.0, bias=-2.0)
MOSTLY_KNOWN = Gate(known=20.0, bias=-4.6)
LIKE_AN_EXAMPLE = Gate(nearest=20.0, bias=-5.4)

# The other weights are fitted on validation splits by benchmarks/calibrate.py.
SPARSE = Calibration(
    Logits(score=5.5, score_times_log_examples=1.3, nearest=4.7),
    [
        Gate(score=10.3, nearest=8.1, nearest_rival=-0.1, known=3.5, log_examples=-1.4, bias=-7.1),
        NOT_JUST_A_SHARED_PHRASE,
        MOSTLY_KNOWN,
    ],
)
DENSE = Calibration(
    Logits(score=9.0, score_times_log_examples=1.0, nearest=4.4),
    [
        Gate(score=15.9, nearest=4.1, nearest_rival=-2.3, known=1.4, log_examples=-0.6, bias=-11.4),
        LIKE_AN_EXAMPLE,
    ],
)
# For answers without examples, where the towers have seen no question and their score says less.
WITHOUT_EXAMPLES = Logits(score=5.1, score_times_log_examples=0.0, nearest=22.7)
# DENSE was fitted on bots with about this dense share.
FULLY_DENSE = 0.95
DENSE_CHECKS_FROM = 1 / 3
MANY_LABELS = 1_000


def calibration_for(dense_share: float) -> Calibration:
    fraction = min(dense_share / FULLY_DENSE, 1)
    # Similarities are lower where sparse features count more.
    like_an_example = replace(LIKE_AN_EXAMPLE, bias=fraction * LIKE_AN_EXAMPLE.bias)
    checks = [like_an_example] if dense_share > DENSE_CHECKS_FROM else SPARSE.gates[1:]
    return Calibration(
        _interpolate(SPARSE.logits, DENSE.logits, fraction),
        [_interpolate(SPARSE.gates[0], DENSE.gates[0], fraction), *checks],
    )


def for_examples(calibration: Calibration, counts: np.ndarray) -> Calibration:
    """Towers beat the nearest example by less as labels get more, and their examples fewer."""
    crowding = len(counts) / (len(counts) + MANY_LABELS)
    fraction = float(np.where(counts, crowding * 0.5 ** (counts - 1.0), 1).mean())
    return replace(calibration, logits=_interpolate(calibration.logits, WITHOUT_EXAMPLES, fraction))


def _interpolate(start: Weights, end: Weights, fraction: float) -> Weights:
    return type(start)(
        *np.average([astuple(start), astuple(end)], 0, [1 - fraction, fraction]).tolist()
    )


@dataclass
class GatedSoftmax:
    calibration: Calibration
    centre: np.ndarray  # The average label, whose score counts as zero.
    scale: float  # The usual lead of an example's own label over that, which counts as one.
    example_counts: np.ndarray
    # Under a dot product, a training example's vector is longer than a new message's.
    # Only models of format 1 do not undo that.
    unit_queries: bool

    @classmethod
    def fit(cls, embeddings: Embeddings) -> "GatedSoftmax":
        data, labels = embeddings.data, embeddings.label_vectors
        # Counting one more label, at the origin, lets a lone label lead.
        centre = labels.sum(axis=0) / (len(labels) + 1)
        texts = unit(embeddings.text_vectors)
        leads = np.einsum("nd,nd->n", texts, (labels - centre)[data.targets])
        unnamed = sum(not label.described_by_name for label in data.labels)
        mean = float(leads.mean()) * (len(leads) + NAME_LEAD * unnamed) / (len(leads) + unnamed)
        counts = np.array([len(label.examples) for label in data.labels])
        dense_share = embeddings.encoder.vectorizer.dense_share
        calibration = for_examples(calibration_for(dense_share), counts)
        return cls(calibration, centre, max(mean, 1e-6), counts, unit_queries=True)

    def estimate(self, query: Query, candidates: Candidates) -> np.ndarray:
        return self.calibration.confidences(self.score(query, candidates))

    def score(self, query: Query, candidates: Candidates) -> Scores:
        leads = (candidates.scores - self.centre @ query.vector).astype(float)
        if self.unit_queries:
            leads /= max(float(query.vector @ query.vector) ** 0.5, 1e-12)
        examples = self.example_counts[candidates.labels[candidates.dots.argmax()]]
        return Scores(leads / self.scale, candidates.nearest, query.features.known, examples)
