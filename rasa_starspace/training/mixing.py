"""Choose, for one bot, how much one score counts against another."""

from collections.abc import Callable
from typing import NamedTuple

import numpy as np
from scipy.optimize import minimize_scalar
from scipy.special import expit, log_softmax, logit, softmax

from rasa_starspace.retrieval.labels import Label

# These weights are tried, and the prior spreads around the default. Both are in log-odds.
GRID = np.arange(-5, 4.1, 0.75)
PRIOR_SPREAD = 1.5
# The prior of a scale's logarithm has this spread.
SCALE_SPREAD = 0.25
MISLABELLED = 1e-4


class HeldOut(NamedTuple):
    """Examples that the scores were not learned from."""

    scores: Callable[[float], np.ndarray]  # It maps a weight to (examples, candidates).
    true: np.ndarray  # Each example has its own label in this column.

    def right(self, weight: float) -> int:
        return int((self.scores(weight).argmax(axis=1) == self.true).sum())

    def log_likelihood(self, weight: float) -> float:
        """It is taken at the best temperature, so that only the order is judged."""
        scores, rows = self.scores(weight), np.arange(len(self.true))

        def loss(log_scale: float) -> float:
            return -log_softmax(np.exp(log_scale) * scores, axis=1)[rows, self.true].sum()

        return -minimize_scalar(loss, bounds=(-2, 5), method="bounded", options={"xatol": 0.1}).fun


def fit_weight(held_out: HeldOut, default: float) -> float:
    """The posterior mean: `default` with no examples, and their best weight with many."""
    if not len(held_out.true):
        return default
    prior = -0.5 * ((GRID - logit(default)) / PRIOR_SPREAD) ** 2
    likelihood = [held_out.log_likelihood(float(weight)) for weight in expit(GRID)]
    return float(expit(softmax(prior + likelihood) @ GRID))


def fit_scale(logits: np.ndarray, true: np.ndarray, weights: np.ndarray) -> float:
    """The factor that makes a softmax as sure as it is right: 1 with no examples."""

    def loss(log_scale: float) -> float:
        logs = log_softmax(np.exp(log_scale) * logits, axis=1)[np.arange(len(true)), true]
        # A mislabelled example must not flatten every confidence.
        return (log_scale / SCALE_SPREAD) ** 2 / 2 - weights @ np.logaddexp(
            logs, np.log(MISLABELLED)
        )

    return float(np.exp(minimize_scalar(loss, bounds=(-2, 2), method="bounded").x))


def mean_over_labels(labels: list[Label], with_examples: float, without: float) -> float:
    """Examples say nothing about the labels that have none, so those keep a weight of their own."""
    return float(np.mean([with_examples if label.examples else without for label in labels]))
