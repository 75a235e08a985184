"""Each example, judged by a model that has not seen it. The bot's own has learned it by heart."""

from collections import defaultdict
from collections.abc import Callable
from dataclasses import replace
from typing import NamedTuple

import numpy as np

from rasa_starspace.model.labels import Label
from rasa_starspace.options.training import RetrieverOptions
from rasa_starspace.reading.glossary import Glossary
from rasa_starspace.training.retriever import train_retriever

FOLDS = 4
# Below these, most findings are examples that merely resemble nothing.
MIN_SUSPICION = 0.7
MIN_CONFUSION = 0.2


class Verdict(NamedTuple):
    text: str
    label: str
    confidence: float  # In its own label.
    rival: str  # The best of the other labels.
    rival_confidence: float

    @property
    def suspicion(self) -> float:
        return self.rival_confidence - self.confidence


def judge(
    labels: list[Label],
    options: RetrieverOptions,
    glossary: Glossary | None = None,
    progress: Callable[[str], None] = lambda _: None,
) -> list[Verdict]:
    """The most suspect first. A label's only example has nothing to be judged against."""
    if len(labels) < 2:
        return []
    folds = _assign_folds(labels)
    verdicts = []
    for fold in np.setdiff1d(np.concatenate(folds), -1):
        progress(f"Holding out part {fold + 1} of {FOLDS}")
        kept = [
            replace(label, examples=[label.examples[n] for n in np.flatnonzero(assigned != fold)])
            for label, assigned in zip(labels, folds, strict=True)
        ]
        retriever = train_retriever(kept, options, glossary=glossary)
        for number, (label, assigned) in enumerate(zip(labels, folds, strict=True)):
            for example in (label.examples[n] for n in np.flatnonzero(assigned == fold)):
                confidences = retriever.retrieve(example).dense(len(labels))
                own, confidences[number] = float(confidences[number]), -1
                rival = labels[confidences.argmax()].name
                verdicts.append(
                    Verdict(example.text, label.name, own, rival, float(confidences.max()))
                )
    return sorted(verdicts, key=lambda verdict: -verdict.suspicion)


def _assign_folds(labels: list[Label]) -> list[np.ndarray]:
    """Each example's fold, even within each label; -1 for one that is never held out."""
    rng = np.random.default_rng(0)
    return [
        (rng.permutation(size) + rng.integers(FOLDS)) % FOLDS if size > 1 else np.full(size, -1)
        for size in (len(label.examples) for label in labels)
    ]


def suspects(verdicts: list[Verdict]) -> list[Verdict]:
    return [verdict for verdict in verdicts if verdict.suspicion >= MIN_SUSPICION]


def confusions(verdicts: list[Verdict]) -> list[list[Verdict]]:
    """For each pair of labels, the examples of one that were taken for the other; most first.

    One such example says more about itself than about the labels.
    """
    pairs = defaultdict(list)
    for verdict in verdicts:
        if verdict.suspicion > 0 and verdict.rival_confidence >= MIN_CONFUSION:
            pairs[frozenset((verdict.label, verdict.rival))].append(verdict)
    return sorted((found for found in pairs.values() if len(found) > 1), key=len, reverse=True)
