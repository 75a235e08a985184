"""Fit a bot's confidence: start from the prior, and correct it by what the bot's examples show."""

from dataclasses import replace

import numpy as np
from scipy.optimize import minimize

from rasa_starspace.features.bags import unit
from rasa_starspace.model.confidence import THRESHOLD, CalibratedConfidence, Calibration, Forecast
from rasa_starspace.model.embeddings import Embeddings
from rasa_starspace.model.retriever import Retriever
from rasa_starspace.training.left_out import Trials, leave_out, sample_rows
from rasa_starspace.training.mixing import SCALE_SPREAD, fit_scale
from rasa_starspace.training.prior import prior_for

LEFT_OUT_EXAMPLES = 300
LEFT_OUT_NEAR_MISSES = 150
# How far bots differ from the prior, in log-odds.
SHIFT_SPREAD = 0.5
# A label's examples are much alike, so together they count as no more trials than this.
TRIALS_A_LABEL = 10


def prior_confidence(embeddings: Embeddings, out_of_scope_share: float) -> CalibratedConfidence:
    data, labels = embeddings.data, embeddings.label_vectors
    # Counting one more label, at the origin, lets a lone label lead.
    centre = labels.sum(axis=0) / (len(labels) + 1)
    leads = np.einsum("nd,nd->n", unit(embeddings.text_vectors), (labels - centre)[data.targets])
    counts = np.array([len(label.examples) for label in data.labels])
    return CalibratedConfidence(
        prior_for(embeddings.encoder.vectorizer.dense_share, counts),
        out_of_scope_share,
        centre,
        max(float(leads.mean()), 1e-6),
        np.log1p(counts),
    )


def fit_confidence(prior: CalibratedConfidence, retriever: Retriever) -> CalibratedConfidence:
    rows = sample_rows(retriever, LEFT_OUT_EXAMPLES)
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
    logits, true = prior.logits(right.scores)[found], right.true[found].argmax(axis=1)
    sharpness = fit_scale(logits, true, weights)
    trials = covered * min(
        right.effective_count, near.effective_count, TRIALS_A_LABEL * label_count
    )
    inside, outside = (prior.scope_inputs(x.scores) @ prior.near_miss.vector for x in (right, near))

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
        confidence.calibration.confidences(one.scores, confidence.out_of_scope_share)
        for one in (right, near)
    )
    is_right = right.true[np.arange(len(inside)), inside.argmax(axis=1)]
    return Forecast(
        examples=len(inside),
        accuracy=float(right.weights @ is_right),
        accepted=float(right.weights @ (is_right & (inside.max(axis=1) >= THRESHOLD))),
        near_misses_accepted=float(near.weights @ (outside.max(axis=1) >= THRESHOLD)),
    )
