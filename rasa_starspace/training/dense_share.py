"""How much a bot's dense features count against its sparse ones."""

from dataclasses import replace

import numpy as np

from rasa_starspace.features.bags import stack
from rasa_starspace.features.vectorizer import Vectorizer
from rasa_starspace.model.labels import Label, TrainingSet
from rasa_starspace.training.mixing import HeldOut, fit_weight, mean_over_labels

# The usual best weight of the dense cosine in a search for the nearest example.
NEAREST_WEIGHT = 0.8
# A tower learns sparse features by heart, so the odds of the dense weight are multiplied by this.
TOWER_ODDS = 6
MAX_SHARE = 0.96
# A question finds an answer's text by its rare words as much as by its gist.
SHARE_WITHOUT_EXAMPLES = 0.5
SAMPLED_TEXTS = 600
EXAMPLES_A_LABEL = 10


def fit_dense_share(labels: list[Label], vectorizer: Vectorizer) -> float:
    """Each example in turn looks for its nearest other text. That takes no training."""
    weight = fit_weight(_left_out(_sample(labels), vectorizer), NEAREST_WEIGHT)
    share = min(TOWER_ODDS * weight / (TOWER_ODDS * weight + 1 - weight), MAX_SHARE)
    return mean_over_labels(labels, share, SHARE_WITHOUT_EXAMPLES)


def _sample(labels: list[Label]) -> TrainingSet:
    """Labels in which an example can find another."""
    shuffled = np.random.default_rng(0).permutation
    kept, size = [], 0
    for label in (labels[row] for row in shuffled(len(labels))):
        if len(label.examples) > 1 and size < SAMPLED_TEXTS:
            rows = shuffled(len(label.examples))[:EXAMPLES_A_LABEL]
            kept.append(replace(label, examples=[label.examples[row] for row in rows]))
            size += len(rows) + len(label.descriptions)
    return TrainingSet.of(kept)


def _left_out(data: TrainingSet, vectorizer: Vectorizer) -> HeldOut:
    even = vectorizer.with_dense_share(0.5)
    bags = stack([even.transform(text).bag for text in data.texts], even.width)
    is_dense = np.repeat([block.kind == "dense" for block in even.blocks], np.diff(even.starts))
    vectors, counts = bags[:, is_dense].toarray(), bags[:, ~is_dense]
    rows = np.flatnonzero(~data.is_description)
    dense, sparse = vectors[rows] @ vectors.T, (counts[rows] @ counts.T).toarray()
    label_starts = np.searchsorted(data.targets, np.arange(len(data.labels)))

    def nearest_of_each_label(weight: float) -> np.ndarray:
        cosines = 2 * (weight * dense + (1 - weight) * sparse)
        cosines[np.arange(len(rows)), rows] = -1
        return np.maximum.reduceat(cosines, label_starts, axis=1)

    return HeldOut(nearest_of_each_label, data.targets[rows])
