"""Fit a bot's confidence: start from the prior, and correct it on examples that are left out."""

from dataclasses import replace

import numpy as np
from scipy.special import logit

from rasa_starspace.arrays import unit
from rasa_starspace.options.training import OUT_OF_SCOPE_SHARE
from rasa_starspace.retrieval.confidence import (
    THRESHOLD,
    CalibratedConfidence,
    Calibration,
    LabelModel,
    Outcomes,
)
from rasa_starspace.retrieval.featurized import FeaturizedText
from rasa_starspace.retrieval.labels import intent_of, is_out_of_scope, spell_out
from rasa_starspace.retrieval.retriever import Retriever
from rasa_starspace.training.held_out import in_trial_order
from rasa_starspace.training.mixing import fit_scale
from rasa_starspace.training.prior import BotShape, Prior
from rasa_starspace.training.trials import LeaveOneOut, Trials

PRIOR = Prior()
IN_SCOPE_TRIALS, OUT_OF_SCOPE_TRIALS = 500, 100
# Nine in ten new messages that rank first should pass, and they fit less well than left-out ones.
USUAL = 0.95
# A quantile takes this many trials. Labels that have fewer are judged together.
MANY_TRIALS = 25
# A label's average example must pass the threshold by this much, in log-odds.
MARGIN = 2.0
# The bot's mean counts as this many trials of each label.
PRIOR_TRIALS = 3
# An example that barely leads its rivals is refused for that, and moves no label's bias far.
MAX_NEEDED_CHANCE = 0.9


def fit_confidence(
    retriever: Retriever,
    texts: list[FeaturizedText],
    out_of_scope_share: float = OUT_OF_SCOPE_SHARE,
    *,
    within_intents: bool = False,
) -> CalibratedConfidence:
    """`texts` has the rows of the examples. A selector ranks its labels `within_intents`."""
    confidence = _prior_confidence(retriever, out_of_scope_share)
    leave_one_out = LeaveOneOut(retriever, confidence, texts)
    shape = shape_of(retriever, leave_one_out)
    confidence.calibration = PRIOR.calibration(shape)
    counts, intents = shape.example_counts, np.array([*map(intent_of, retriever.labels)])
    has_spare = (counts > 1) & ~shape.is_out_of_scope
    is_fair = np.array([text.is_fair_trial for text in texts])
    rows = _rows_to_try(retriever, has_spare, is_fair)[:IN_SCOPE_TRIALS]
    if not len(rows):
        return confidence
    _, intent_numbers = np.unique(intents, return_inverse=True)
    trials = leave_one_out.trials(
        rows, lambda label: intent_numbers == intent_numbers[label] if within_intents else None
    )
    # Every label that could be asked counts one fewer, or the count would give the true one away.
    tried = PRIOR.calibration(shape._replace(example_counts=counts - (counts > 1)))
    sharpness = fit_sharpness(tried, trials, has_spare.mean())
    lenience = fit_lenience(_corrected(tried, sharpness, np.zeros(1)), trials)
    confidence.calibration = _corrected(confidence.calibration, sharpness, lenience)
    confidences = _corrected(tried, sharpness, lenience).confidences(
        trials.evidence, out_of_scope_share
    )
    decided = np.arange(len(intents)) if within_intents else intent_numbers
    confidence.outcomes = _outcomes(rows, trials, confidences, decided)
    return confidence


def _prior_confidence(retriever: Retriever, out_of_scope_share: float) -> CalibratedConfidence:
    examples, labels = retriever.examples, retriever.index.vectors
    assert examples
    # Counting one more label, at the origin, lets a lone label lead.
    centre = labels.sum(axis=0) / (len(labels) + 1)
    centred = np.einsum(
        "nd,nd->n", unit(examples.index.vectors), (labels - centre)[examples.labels]
    )
    calibration = PRIOR.calibration(_untaught_shape(retriever))
    return CalibratedConfidence(
        calibration, out_of_scope_share, centre, max(float(centred.mean()), 1e-6)
    )


def _untaught_shape(retriever: Retriever) -> BotShape:
    examples = retriever.examples
    assert examples
    names, has_answer = retriever.labels, np.zeros(len(retriever.labels), bool)
    for row in np.flatnonzero(examples.is_description):
        label = examples.labels[row]
        has_answer[label] |= examples.texts[row] != spell_out(names[label])
    return BotShape(
        np.bincount(examples.labels, ~examples.is_description, len(names)),
        has_answer,
        np.array([*map(is_out_of_scope, names)]),
        retriever.encoder.vectorizer.dense_share,
    )


def shape_of(retriever: Retriever, leave_one_out: LeaveOneOut) -> BotShape:
    shape = _untaught_shape(retriever)
    rows = _rows_to_try(retriever, shape.is_out_of_scope)
    if not len(rows) or shape.is_out_of_scope.all():
        return shape
    trials = leave_one_out.trials(rows[:OUT_OF_SCOPE_TRIALS], lambda _: ~shape.is_out_of_scope)
    confidences = PRIOR.calibration(shape).confidences(trials.evidence, OUT_OF_SCOPE_SHARE)
    return shape._replace(taught_near_misses=len(rows) * confidences.max(axis=1).mean())


def _rows_to_try(
    retriever: Retriever, of_labels: np.ndarray, among: np.ndarray | bool = True
) -> np.ndarray:
    examples = retriever.examples
    assert examples
    (rows,) = (~examples.is_description & of_labels[examples.labels] & among).nonzero()
    return rows[in_trial_order(examples.labels[rows], examples.digests[rows])]


def fit_sharpness(calibration: Calibration, trials: Trials, tried_share: float) -> float:
    """Each label weighs the same. The trials speak only for `tried_share` of the labels."""
    weights = 1 / np.bincount(trials.labels)[trials.labels]
    weights *= tried_share * weights.sum() / (weights @ weights)
    logits = np.log(calibration.shares(trials.evidence) + 1e-300)
    found = trials.true.any(axis=1)
    return fit_scale(logits[found], trials.true[found].argmax(axis=1), weights[found])


def fit_lenience(calibration: Calibration, trials: Trials) -> np.ndarray:
    """The log-odds that each label needs more, for what is usual of it to pass the threshold."""
    label_count, shares = len(calibration.is_out_of_scope), calibration.shares(trials.evidence)
    is_first = trials.true[np.arange(len(shares)), shares.argmax(axis=1)]
    if not is_first.any():
        return np.zeros(label_count)
    log_odds = calibration.log_odds(trials.evidence, shares, OUT_OF_SCOPE_SHARE)[is_first, 0]
    needed = logit(np.minimum(THRESHOLD / shares[is_first].max(axis=1), MAX_NEEDED_CHANCE))
    shortfalls, labels = needed - log_odds, trials.labels[is_first]
    counts = np.bincount(labels, minlength=label_count)
    # A label's few trials tell their mean, but not their quantile.
    sums = np.bincount(labels, shortfalls, label_count) + PRIOR_TRIALS * shortfalls.mean()
    lenience = np.maximum(sums / (counts + PRIOR_TRIALS) + MARGIN, 0)
    remaining, is_large = shortfalls - lenience[labels], counts >= MANY_TRIALS
    groups = np.where(is_large, np.arange(label_count), -1)
    for group in np.unique(groups[labels]):
        if len(own := remaining[groups[labels] == group]) >= MANY_TRIALS:
            lenience[groups == group] += max(np.quantile(own, USUAL, method="lower"), 0)
    return lenience * ~calibration.is_out_of_scope


def _corrected(prior: Calibration, sharpness: float, lenience: np.ndarray) -> Calibration:
    label, scope = prior.label, prior.scope
    return Calibration(
        LabelModel(
            sharpness * label.log_ridge_score,
            sharpness * label.centred_score,
            sharpness * label.biases,
        ),
        replace(scope, lenience=scope.lenience + lenience),
        prior.is_out_of_scope,
    )


def _outcomes(
    rows: np.ndarray, trials: Trials, confidences: np.ndarray, decided: np.ndarray
) -> Outcomes:
    """`decided` maps each label to what the component decides: its intent, or the label itself."""
    of_candidates = decided[trials.evidence.labels]
    sums = np.einsum("nc,ncd->nd", confidences, of_candidates[..., None] == of_candidates[:, None])
    best = of_candidates[np.arange(len(rows)), sums.argmax(axis=1)]
    is_right = best == decided[trials.labels]
    return Outcomes(rows, is_right, is_right & (sums.max(axis=1) >= THRESHOLD))
