"""Each example, judged by a model that has not seen it. The bot's own has learned it by heart."""

from collections import defaultdict
from collections.abc import Callable
from dataclasses import replace
from typing import NamedTuple

import numpy as np

from rasa_starspace.decision.context import Context
from rasa_starspace.decision.decide import Decider
from rasa_starspace.options.components import RetrievalOptions
from rasa_starspace.retrieval.labels import Label
from rasa_starspace.retrieval.retriever import Scores
from rasa_starspace.text.doc import Doc
from rasa_starspace.text.glossary import Glossary
from rasa_starspace.training.language import fit_language
from rasa_starspace.training.retriever import train_retriever

FOLDS = 4
# Below these thresholds, most findings are examples that merely resemble nothing.
MIN_SUSPICION = 0.7
MIN_CONFUSION = 0.2


class HeldOutExample(NamedTuple):
    text: str
    label: str
    confidence: float  # This is the confidence in its own label.
    rival: str  # The rival is the best of the other labels.
    rival_confidence: float

    @property
    def suspicion(self) -> float:
        return self.rival_confidence - self.confidence


def cross_validate(
    labels: list[Label],
    options: RetrievalOptions,
    glossary: Glossary,
    progress: Callable[[str], None] = lambda _: None,
) -> list[HeldOutExample]:
    """The most suspect comes first. A label's only example has nothing to be judged against."""
    if len(labels) < 2:
        return []
    folds = _assign_folds(labels)
    examples = []
    for fold in np.setdiff1d(np.concatenate(folds), -1):
        progress(f"Holding out part {fold + 1} of {FOLDS}")
        kept = [
            replace(label, examples=[label.examples[n] for n in np.flatnonzero(assigned != fold)])
            for label, assigned in zip(labels, folds, strict=True)
        ]
        language = fit_language(kept, glossary)
        retriever = train_retriever(kept, language, options)
        decider = Decider(retriever, language, options)
        for number, (label, assigned) in enumerate(zip(labels, folds, strict=True)):
            for example in (label.examples[n] for n in np.flatnonzero(assigned == fold)):
                doc, scores = Doc(example.text, language), Scores(retriever, language, example)
                confidences = decider.decide(doc, scores, Context()).ranking.dense(len(labels))
                own, confidences[number] = float(confidences[number]), -1
                rival = labels[confidences.argmax()].name
                examples.append(
                    HeldOutExample(example.text, label.name, own, rival, float(confidences.max()))
                )
    return sorted(examples, key=lambda one: -one.suspicion)


def _assign_folds(labels: list[Label]) -> list[np.ndarray]:
    """Each label is spread evenly over the folds. An example that is never held out gets -1."""
    rng = np.random.default_rng(0)
    return [
        (rng.permutation(size) + rng.integers(FOLDS)) % FOLDS if size > 1 else np.full(size, -1)
        for size in (len(label.examples) for label in labels)
    ]


def suspects(examples: list[HeldOutExample]) -> list[HeldOutExample]:
    return [one for one in examples if one.suspicion >= MIN_SUSPICION]


def confusions(examples: list[HeldOutExample]) -> list[list[HeldOutExample]]:
    """For each pair of labels, the examples of one that were taken for the other.

    One such example says more about itself than about the labels.
    """
    pairs = defaultdict(list)
    for one in examples:
        if one.suspicion > 0 and one.rival_confidence >= MIN_CONFUSION:
            pairs[frozenset((one.label, one.rival))].append(one)
    return sorted((found for found in pairs.values() if len(found) > 1), key=len, reverse=True)
