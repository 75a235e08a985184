"""Each example, judged by a model that has not seen it. The bot's own has learned it by heart."""

from collections import defaultdict
from collections.abc import Callable
from dataclasses import replace
from typing import NamedTuple

import numpy as np

from rasa_starspace.options import BagOptions
from rasa_starspace.space.lessons import Label
from rasa_starspace.training.bag_model import train_bag_model

FOLDS = 4
# Below these, most findings are examples that merely resemble nothing.
LEAST_SUSPICION = 0.7
LEAST_CONFUSION = 0.2


class Verdict(NamedTuple):
    text: str
    label: str
    own: float  # The confidence in its label.
    rival: str  # The best of the other labels.
    rivals: float  # The confidence in that.

    @property
    def suspicion(self) -> float:
        return self.rivals - self.own


def judge(
    labels: list[Label],
    options: BagOptions,
    *,
    reads_text: bool = True,
    progress: Callable[[str], None] = lambda _: None,
) -> list[Verdict]:
    """The most suspect first. A label's only example has nothing to be judged against."""
    if len(labels) < 2:
        return []
    folds = _deal(labels)
    verdicts = []
    for fold in np.setdiff1d(np.concatenate(folds), -1):
        progress(f"Holding out part {fold + 1} of {FOLDS}")
        kept = [
            replace(label, examples=[label.examples[n] for n in np.flatnonzero(dealt != fold)])
            for label, dealt in zip(labels, folds, strict=True)
        ]
        model = train_bag_model(kept, options, reads_text=reads_text, earlier=None)
        for number, (label, dealt) in enumerate(zip(labels, folds, strict=True)):
            for entry in (label.examples[n] for n in np.flatnonzero(dealt == fold)):
                confidences = model.ranker.confidences(model.weigh(entry))
                own, confidences[number] = float(confidences[number]), -1
                rival = labels[confidences.argmax()].name
                verdicts.append(
                    Verdict(entry.text, label.name, own, rival, float(confidences.max()))
                )
    return sorted(verdicts, key=lambda verdict: -verdict.suspicion)


def _deal(labels: list[Label]) -> list[np.ndarray]:
    """Each example's fold, even within each label; -1 for one that is never held out."""
    rng = np.random.default_rng(0)
    return [
        (rng.permutation(size) + rng.integers(FOLDS)) % FOLDS if size > 1 else np.full(size, -1)
        for size in (len(label.examples) for label in labels)
    ]


def suspects(verdicts: list[Verdict]) -> list[Verdict]:
    return [verdict for verdict in verdicts if verdict.suspicion >= LEAST_SUSPICION]


def confusions(verdicts: list[Verdict]) -> list[list[Verdict]]:
    """For each pair of labels, the examples of one that were taken for the other; most first.

    One such example says more about itself than about the labels.
    """
    pairs = defaultdict(list)
    for verdict in verdicts:
        if verdict.suspicion > 0 and verdict.rivals >= LEAST_CONFUSION:
            pairs[frozenset((verdict.label, verdict.rival))].append(verdict)
    return sorted((found for found in pairs.values() if len(found) > 1), key=len, reverse=True)
