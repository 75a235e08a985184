"""Which examples are put to the test, and which are kept from a transformer for that purpose."""

from dataclasses import replace

import numpy as np

from rasa_starspace.retrieval.examples import digests
from rasa_starspace.retrieval.featurized import FeaturizedText
from rasa_starspace.retrieval.labels import Label, rank_in_label

# A tuned encoder knows its examples by heart, so the confidence is fitted on others.
KEPT_FROM_TUNING = 100
MAX_HELD_OUT_SHARE = 0.2

Labelled = tuple[FeaturizedText, int]  # The number is the position of the example's label.


def in_trial_order(labels: np.ndarray, digests: np.ndarray) -> np.ndarray:
    """Positions of examples, shuffled, with each label's share growing as the root of its size.

    The order follows from the texts alone, so that all components try the same examples.
    """
    shuffled = digests.argsort(kind="stable")
    labels = labels[shuffled]
    turns = (rank_in_label(labels) + 1) / np.bincount(labels)[labels] ** 0.5
    return shuffled[turns.argsort(kind="stable")]


def hold_out(labels: list[Label], limit: int) -> tuple[list[Label], list[Labelled]]:
    """Every label keeps an example."""
    examples = [(one, n) for n, label in enumerate(labels) for one in label.examples]
    owners = np.array([n for _, n in examples], int)
    canonical_forms = (one.canonical for one, _ in examples)
    order = in_trial_order(owners, digests(canonical_forms, np.zeros(len(owners), bool)))
    spare = order[rank_in_label(owners[order]) + 1 < np.bincount(owners)[owners[order]]]
    held = [examples[n] for n in spare[: min(limit, int(MAX_HELD_OUT_SHARE * len(examples)))]]
    gone = {id(one) for one, _ in held}
    kept = [replace(x, examples=[one for one in x.examples if id(one) not in gone]) for x in labels]
    return kept, held


def tuned_on(labels: list[Label]) -> list[Label]:
    """The labels with the examples that an encoder's tuning may see."""
    return hold_out(labels, KEPT_FROM_TUNING)[0]


def example_texts(labels: list[Label]) -> frozenset[str]:
    return frozenset(one.text for label in labels for one in label.examples)
