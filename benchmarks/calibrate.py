"""Fit the weights in rasa_starspace/training/prior.py. No test split is read."""

import argparse
from collections import Counter
from itertools import chain
from pathlib import Path
from typing import NamedTuple

import numpy as np
from scipy.optimize import minimize

from benchmarks import validation
from benchmarks.features import featurize
from benchmarks.task import Task
from rasa_starspace.encoders.encoder import Encoder
from rasa_starspace.encoders.pretrained import load_encoder
from rasa_starspace.options.components import ClassifierOptions
from rasa_starspace.options.training import DEFAULT_ENCODER, TransformerOptions
from rasa_starspace.retrieval.confidence import CalibratedConfidence
from rasa_starspace.retrieval.featurized import FeaturizedText
from rasa_starspace.retrieval.labels import TrainingSet
from rasa_starspace.text.glossary import Glossary
from rasa_starspace.text.lexicon import Lexicon
from rasa_starspace.training.confidence import shape_of
from rasa_starspace.training.language import fit_language
from rasa_starspace.training.prior import BotShape, Prior
from rasa_starspace.training.retriever import train_retriever
from rasa_starspace.training.trials import LeaveOneOut, Trials

# Near misses, off-topic messages and nonsense make up these shares of all out-of-scope messages.
KINDS = (0.6, 0.2, 0.2)
# Acting on such a message does more harm than asking again, so they count this many times.
CAUTION = 1.5


class Bot(NamedTuple):
    kind: str
    shape: BotShape
    trials: Trials
    weights: np.ndarray


def measure(kind: str, task: Task, off_topic: list[str], encoder: Encoder | None) -> Bot:
    labels, asked = featurize(task)
    lexicon, unrelated = Lexicon.of(task.language), (off_topic, validation.nonsense(task))
    asked += [FeaturizedText.of(text, lexicon) for text in chain(*unrelated)]
    known = TrainingSet.of(labels).texts
    if encoder:
        vectors = encoder.encode_all([text.text for text in known + asked], "")
        for text, vector in zip(known + asked, vectors, strict=True):
            text.dense["encoder"] = vector
    language = fit_language(labels, Glossary(task.language))
    retriever = train_retriever(labels, language, ClassifierOptions())
    confidence = retriever.confidence
    assert isinstance(confidence, CalibratedConfidence)
    scored = [
        confidence.evidence(x, retriever.search(x)) for x in map(retriever.encoder.encode, asked)
    ]
    sizes = np.array([len(task.test), len(task.out_of_scope), *map(len, unrelated)])
    shares = np.r_[np.dot(KINDS, sizes[1:] > 0), CAUTION * np.array(KINDS)]
    true = [retriever.labels.index(label) for _, label in task.test] + [-1] * sizes[1:].sum()
    shape = shape_of(retriever, LeaveOneOut(retriever, confidence, known))
    weights = np.repeat(shares / sizes.clip(1), sizes)
    return Bot(kind, shape, Trials.of(scored, np.array(true)), weights)


def log_loss(prior: Prior, bot: Bot) -> float:
    """The loss of each message's own label, or of "none". A label that was no candidate is none."""
    calibration, evidence = prior.calibration(bot.shape), bot.trials.evidence
    shares = calibration.shares(evidence)
    log_odds = calibration.log_odds(evidence, shares, out_of_scope_share=0.5)[:, 0]
    is_found, own = bot.trials.true.any(axis=1), (shares * bot.trials.true).sum(axis=1)
    inside = np.logaddexp(0, -log_odds) - np.log(own + 1e-12)
    return bot.weights @ np.where(is_found, inside, np.logaddexp(0, log_odds))


def fit(bots: list[Bot]) -> Prior:
    """A kind of bot counts by the root of its number."""
    kinds = Counter(bot.kind for bot in bots)

    def loss(weights: np.ndarray) -> float:
        return sum(log_loss(Prior(*weights), bot) / kinds[bot.kind] ** 0.5 for bot in bots)

    return Prior(*minimize(loss, np.array(Prior()), method="BFGS", tol=1e-3).x.round(1))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--data", type=Path, required=True)
    data, minilm = parser.parse_args().data, load_encoder(DEFAULT_ENCODER, TransformerOptions())
    bots = [
        measure(kind, task, validation.off_topic(data), encoder)
        for kind, _, task in validation.bots(data)
        for encoder in ([None, minilm] if task.language == "en" else [None])
    ]
    for name, weight in fit(bots)._asdict().items():
        print(f"{name}: float = {weight}")


if __name__ == "__main__":
    main()
