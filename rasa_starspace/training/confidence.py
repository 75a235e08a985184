"""Fit a bot's confidence: start from the prior, and correct it on examples that are left out."""

from dataclasses import replace
from typing import NamedTuple

import numpy as np
from scipy.optimize import minimize

from rasa_starspace.retrieval.bags import Bag, one_thread, unit
from rasa_starspace.retrieval.confidence import (
    THRESHOLD,
    CalibratedConfidence,
    Calibration,
    Evidence,
    Forecast,
)
from rasa_starspace.retrieval.labels import rank_in_label
from rasa_starspace.retrieval.ranking import Query
from rasa_starspace.retrieval.retriever import Retriever
from rasa_starspace.retrieval.vectorizer import Vectorized
from rasa_starspace.training.mixing import SCALE_SPREAD, fit_scale
from rasa_starspace.training.prior import prior_for

# The towers draw an example to its own label, so its true neighbours may be far down their list.
WIDE_SHORTLIST = 300
# Scripts and spreadsheets make copies of examples, and customers do not.
COPY = 0.97
CANDIDATES = 30

LEFT_OUT_EXAMPLES = 300
LEFT_OUT_NEAR_MISSES = 150
# Bots differ from the prior by about this much, in log-odds.
SHIFT_SPREAD = 0.5
# A label's examples are much alike, so together they count as no more trials than this.
TRIALS_A_LABEL = 10


class Trials(NamedTuple):
    """Messages with their strongest candidates."""

    evidence: Evidence
    true: np.ndarray  # This mask of (messages, candidates) marks each message's own label.
    weights: np.ndarray  # They sum to one.

    @classmethod
    def of(cls, scored: list[tuple[Evidence, np.ndarray]], weights: np.ndarray) -> "Trials":
        rows = []
        for evidence, true in scored:
            best = np.argsort(-evidence.ridge_score - evidence.centred_score)[:CANDIDATES]
            rows.append([*(field[best] if field.ndim else field for field in evidence), true[best]])
        *fields, true = map(np.array, zip(*rows, strict=True))
        return cls(Evidence(*fields), true, weights / weights.sum())

    @property
    def effective_count(self) -> float:
        """As many trials of equal weight would tell as much."""
        return 1 / float(self.weights @ self.weights)


def sample_rows(retriever: Retriever, count: int) -> np.ndarray:
    """Examples of the labels that have more than one, from each label in turn."""
    assert retriever.examples
    rows = np.random.default_rng(0).permutation(np.flatnonzero(~retriever.examples.is_description))
    labels = retriever.examples.labels[rows]
    eligible = np.bincount(labels)[labels] > 1
    return rows[eligible][rank_in_label(labels)[eligible].argsort(kind="stable")[:count]]


@one_thread()
def leave_out(
    retriever: Retriever, confidence: CalibratedConfidence, rows: np.ndarray, *, whole_label: bool
) -> Trials:
    """Without its whole label, an example is a near miss. Each label weighs the same."""
    examples = retriever.examples
    assert examples
    if not whole_label:
        # Every label that could be asked counts one fewer, or the count would give the true away.
        counts = np.expm1(confidence.log_examples).round()
        confidence = replace(confidence, log_examples=np.log1p(counts - (counts > 1)))
    scored = []
    for row in rows:
        own = examples.labels[row]
        among = np.arange(len(retriever.labels)) != own if whole_label else None
        span = slice(*examples.bags.indptr[row : row + 2])
        features = Vectorized(Bag(examples.bags.indices[span], examples.bags.data[span]))
        seen = Query(examples.index.vectors[row], features=features)
        near, similarities = examples.near(seen, among, WIDE_SHORTLIST)
        others = (similarities < COPY) & (near != row)
        neighbours = examples.regress(near[others], similarities[others])
        # The towers know the example, but not the blend of its neighbours that stands in for it.
        vector = neighbours.weights @ examples.index.vectors[neighbours.rows]
        unseen = Query(vector.astype(np.float32), features=features)
        candidates = retriever.candidates(unseen, neighbours, among, CANDIDATES)
        scored.append((confidence.score(unseen, candidates), candidates.labels == own))
    labels = examples.labels[rows]
    return Trials.of(scored, 1 / np.bincount(labels)[labels])


def _prior(retriever: Retriever, out_of_scope_share: float) -> CalibratedConfidence:
    examples, labels = retriever.examples, retriever.index.vectors
    assert examples
    # Counting one more label, at the origin, lets a lone label lead.
    centre = labels.sum(axis=0) / (len(labels) + 1)
    centred = np.einsum(
        "nd,nd->n", unit(examples.index.vectors), (labels - centre)[examples.labels]
    )
    counts = np.bincount(examples.labels, ~examples.is_description, len(labels))
    return CalibratedConfidence(
        prior_for(retriever.encoder.vectorizer.dense_share, counts),
        out_of_scope_share,
        centre,
        max(float(centred.mean()), 1e-6),
        np.log1p(counts),
    )


def fit_confidence(retriever: Retriever, out_of_scope_share: float) -> CalibratedConfidence:
    prior, rows = _prior(retriever, out_of_scope_share), sample_rows(retriever, LEFT_OUT_EXAMPLES)
    if len(retriever.labels) < 2 or not len(rows):
        return prior
    right = leave_out(retriever, prior, rows, whole_label=False)
    near = leave_out(retriever, prior, rows[:LEFT_OUT_NEAR_MISSES], whole_label=True)
    # The trials say nothing of the labels that have no example to spare.
    spare = prior.log_examples > np.log1p(1)
    calibration = correct(prior.calibration, right, near, spare.sum(), spare.mean())
    fitted = replace(prior, calibration=calibration)
    return replace(fitted, forecast=_forecast(fitted, right, near) if spare.mean() >= 0.5 else None)


def correct(
    prior: Calibration, right: Trials, near: Trials, label_count: int, covered: float
) -> Calibration:
    found = right.true.any(axis=1)
    weights = covered * right.effective_count * right.weights[found]
    logits, true = prior.logits(right.evidence)[found], right.true[found].argmax(axis=1)
    sharpness = fit_scale(logits, true, weights)
    trials = covered * min(
        right.effective_count, near.effective_count, TRIALS_A_LABEL * label_count
    )
    inside, outside = (
        prior.scope_inputs(x.evidence) @ prior.near_miss.vector for x in (right, near)
    )

    def loss(correction: np.ndarray) -> float:
        scale, shift = np.exp(correction[0]), correction[1]
        misfit = right.weights @ np.logaddexp(0, -scale * inside - shift)
        misfit += near.weights @ np.logaddexp(0, scale * outside + shift)
        return trials * misfit + ((correction / [SCALE_SPREAD, SHIFT_SPREAD]) ** 2).sum() / 2

    log_scale, shift = minimize(loss, np.zeros(2)).x.tolist()
    near_miss = prior.near_miss.scaled(np.exp(log_scale))
    near_miss = replace(near_miss, bias=near_miss.bias + shift)
    return replace(prior, label=prior.label.scaled(sharpness), near_miss=near_miss)


def _forecast(confidence: CalibratedConfidence, right: Trials, near: Trials) -> Forecast:
    inside, outside = (
        confidence.calibration.confidences(one.evidence, confidence.out_of_scope_share)
        for one in (right, near)
    )
    is_right = right.true[np.arange(len(inside)), inside.argmax(axis=1)]
    return Forecast(
        examples=len(inside),
        accuracy=float(right.weights @ is_right),
        accepted=float(right.weights @ (is_right & (inside.max(axis=1) >= THRESHOLD))),
        near_misses_accepted=float(near.weights @ (outside.max(axis=1) >= THRESHOLD)),
    )
