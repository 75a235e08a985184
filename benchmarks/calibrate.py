"""Fit the weights in rasa_starspace/training/prior.py. No test split is read."""

import argparse
from collections import Counter
from collections.abc import Callable
from itertools import chain, zip_longest
from pathlib import Path
from typing import NamedTuple

import numpy as np
from scipy.optimize import minimize
from scipy.special import expit, log_softmax

from benchmarks import validation
from benchmarks.features import featurize
from benchmarks.task import Task
from rasa_starspace.encoders.encoder import Encoder
from rasa_starspace.encoders.pretrained import load_encoder
from rasa_starspace.options.components import ClassifierOptions
from rasa_starspace.options.training import DEFAULT_ENCODER, TransformerOptions
from rasa_starspace.retrieval.confidence import (
    CalibratedConfidence,
    Calibration,
    LabelWeights,
    ScopeWeights,
)
from rasa_starspace.retrieval.featurized import FeaturizedText
from rasa_starspace.retrieval.labels import TrainingSet
from rasa_starspace.retrieval.retriever import Retriever
from rasa_starspace.text.glossary import Glossary
from rasa_starspace.text.lexicon import Lexicon
from rasa_starspace.training.confidence import Trials
from rasa_starspace.training.language import fit_language
from rasa_starspace.training.prior import CORNERS, mixture
from rasa_starspace.training.retriever import train_retriever

# Draws the corners towards their mean, since few bots are near some of them.
PULL = 0.01
# How much each input varies, roughly. The pull is on its part in the logit.
LABEL_SPREADS = LabelWeights(
    ridge_score=0.15, centred_score=0.3, nearest=0.15, log_examples=2
).vector
SCOPE_SPREADS = ScopeWeights(
    0.25,
    log_ridge_score=1,
    rival_ridge_score=0.25,
    centred_score=0.25,
    log_examples=2,
    oov_rate=0.125,
    bias=0.5,
).vector

Loss = Callable[[np.ndarray], tuple[float, np.ndarray]]  # Its value and its gradient.


class Bot(NamedTuple):
    kind: str
    mixture: np.ndarray
    inside: Trials
    outside: list[Trials | None]  # For each gate.


def trials(retriever: Retriever, texts: list[FeaturizedText], labels: list[int]) -> Trials | None:
    """Texts past the end of `labels` are out of scope."""
    assert isinstance(retriever.confidence, CalibratedConfidence)
    scored = []
    for text, label in zip_longest(texts, labels, fillvalue=-1):
        query = retriever.encoder.encode(text)
        candidates = retriever.search(query)
        scored.append((retriever.confidence.score(query, candidates), candidates.labels == label))
    return Trials.of(scored, np.ones(len(scored))) if scored else None


def measure(kind: str, task: Task, off_topic: list[str], encoder: Encoder | None) -> Bot:
    labels, asked = featurize(task)
    inside, near_misses = asked[: len(task.test)], asked[len(task.test) :]
    lexicon, unrelated = Lexicon.of(task.language), (off_topic, validation.nonsense(task))
    far = [[FeaturizedText.of(text, lexicon) for text in texts] for texts in unrelated]
    if encoder:
        texts = [*TrainingSet.of(labels).texts, *asked, *chain(*far)]
        vectors = encoder.encode_all([text.text for text in texts], "")
        for text, vector in zip(texts, vectors, strict=True):
            text.dense["encoder"] = vector
    retriever = train_retriever(
        labels, fit_language(labels, Glossary(task.language)), ClassifierOptions()
    )
    right = trials(retriever, inside, [retriever.labels.index(label) for _, label in task.test])
    assert right
    counts = np.array([len(label.examples) for label in labels])
    shares = mixture(retriever.encoder.vectorizer.dense_share, counts)
    return Bot(kind, shares, right, [trials(retriever, one, []) for one in (near_misses, *far)])


def label_loss(bot: Bot) -> Loss:
    found = bot.inside.true.any(axis=1)
    inputs, true = LabelWeights.inputs(bot.inside.evidence)[found], bot.inside.true[found]

    def loss(weights: np.ndarray) -> tuple[float, np.ndarray]:
        logs = log_softmax(inputs @ weights, axis=1)
        return -logs[true].mean(), np.einsum("nc,nci->i", np.exp(logs) - true, inputs) / len(true)

    return loss


def scope_loss(bot: Bot, outside: Trials, label: np.ndarray) -> Loss:
    """Both kinds of message weigh the same, so that the result is a ratio of likelihoods."""
    inputs = [
        ScopeWeights.inputs(scores, (LabelWeights.inputs(scores) @ label).argmax(axis=1))
        for scores in (bot.inside.evidence, outside.evidence)
    ]
    signed = np.vstack([inputs[0], -inputs[1]])
    each = np.r_[bot.inside.weights, outside.weights]

    def loss(weights: np.ndarray) -> tuple[float, np.ndarray]:
        margins = signed @ weights
        return each @ np.logaddexp(0, -margins), -(each * expit(-margins)) @ signed

    return loss


def fit_corners(
    losses: list[tuple[Bot, Loss]], spreads: np.ndarray, used: np.ndarray
) -> np.ndarray:
    """Weights that are not `used` stay zero. A kind of bot counts by the root of its number."""
    kinds = Counter(bot.kind for bot, _ in losses)

    def total(flat: np.ndarray) -> tuple[float, np.ndarray]:
        corners = used * flat.reshape(used.shape) / spreads
        apart = used * (corners - corners.sum(axis=0) / used.sum(axis=0).clip(1))
        gradient = 2 * PULL * apart * spreads**2
        value = (gradient * apart).sum() / 2
        for bot, loss in losses:
            own, own_gradient = loss(bot.mixture @ corners)
            value += own / kinds[bot.kind] ** 0.5
            gradient += np.outer(bot.mixture, own_gradient) / kinds[bot.kind] ** 0.5
        return value, (used * gradient / spreads).ravel()

    found = minimize(total, np.zeros(used.size), jac=True, method="BFGS", tol=1e-4)
    return (found.x.reshape(used.shape) / spreads).round(1) + 0.0


def fit(bots: list[Bot]) -> list[Calibration]:
    losses = [(bot, label_loss(bot)) for bot in bots]
    label = fit_corners(losses, LABEL_SPREADS, np.ones((len(CORNERS), len(LABEL_SPREADS))))

    def fit_gate(gate: int, *, oov_rate: bool) -> np.ndarray:
        # Without an encoder, the towers say nothing about scope that the fit does not.
        used = [ScopeWeights(1, 1, 1, dense, 1, oov_rate, 1).vector for dense in (0, 0, 1, 1)]
        losses = [
            (bot, scope_loss(bot, messages, bot.mixture @ label))
            for bot in bots
            if (messages := bot.outside[gate])
        ]
        return fit_corners(losses, SCOPE_SPREADS, np.array(used))

    # A left-out example has no unknown words, so no bot could correct that weight for near misses.
    gates = [fit_gate(0, oov_rate=False), fit_gate(1, oov_rate=True), fit_gate(2, oov_rate=True)]
    return [
        Calibration(LabelWeights.of(weights), *map(ScopeWeights.of, own))
        for weights, *own in zip(label, *gates, strict=True)
    ]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--data", type=Path, required=True)
    data, minilm = parser.parse_args().data, load_encoder(DEFAULT_ENCODER, TransformerOptions())
    bots = [
        measure(kind, task, validation.off_topic(data), encoder)
        for kind, _, task in validation.bots(data)
        for encoder in ([None, minilm] if task.language == "en" else [None])
    ]
    print(f"CORNERS = {fit(bots)}")


if __name__ == "__main__":
    main()
