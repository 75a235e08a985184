"""Choose the features that a retriever reads, and how much the dense ones count."""

import logging
from collections import Counter
from dataclasses import replace

import numpy as np

from rasa_starspace.errors import some
from rasa_starspace.retrieval.bags import stack
from rasa_starspace.retrieval.labels import Label, TrainingSet
from rasa_starspace.retrieval.ngrams import ngrams_for
from rasa_starspace.retrieval.vectorizer import Vectorizer
from rasa_starspace.training.mixing import HeldOut, fit_weight, mean_over_labels

logger = logging.getLogger(__name__)

# In a search for the nearest example, the dense cosine usually does best with this weight.
NEAREST_WEIGHT = 0.8
# A tower learns sparse features by heart, so the odds of the dense weight are multiplied by this.
TOWER_ODDS = 6
MAX_SHARE = 0.96
# A question finds an answer's text by its rare words as much as by its gist.
SHARE_WITHOUT_EXAMPLES = 0.5
SAMPLED_TEXTS = 600
EXAMPLES_A_LABEL = 10


def fit_vectorizer(
    data: TrainingSet, use_ngrams: bool, earlier: Vectorizer | None = None
) -> Vectorizer:
    """Weights that go on from an `earlier` training need texts to be read as they were then."""
    examples = (one for label in data.labels for one in label.examples)
    ngrams = earlier.ngrams if earlier else ngrams_for(examples)
    vectorizer = Vectorizer.fit(data.texts, use_ngrams, _excluded(data, use_ngrams), ngrams)
    if not 0 < vectorizer.dense_share < 1:
        return vectorizer
    if earlier and 0 < earlier.dense_share < 1:
        return vectorizer.with_dense_share(earlier.dense_share)
    return vectorizer.with_dense_share(fit_dense_share(data.labels, vectorizer))


def _excluded(data: TrainingSet, use_ngrams: bool) -> list[str]:
    """Answers without examples must be found too, or else named."""
    without_examples = [label for label in data.labels if not label.examples]
    if blank := [label.name for label in without_examples if not label.descriptions]:
        logger.warning(
            "These answers cannot be found: they have no examples, and no text or name of their "
            "own to go by. Give each an example: %s",
            some(blank),
        )
    described = [label for label in without_examples if label.descriptions]
    if not described:
        return []
    leaky = leaky_features(data)
    if not use_ngrams and not any(data.texts[row].dense for row in _descriptions(data)):
        logger.warning(
            "These answers have no examples, and cannot be found: no featurizer in 'featurizers' "
            "reads an answer's text. Add 'text' to that option, or give each an example: %s",
            some([label.name for label in described]),
        )
        return []
    if leaky:
        # The built-in n-grams make up for sparse features, but not for dense ones.
        dense = any(origin in text.dense for text in data.texts for origin in leaky)
        logger.log(
            logging.WARNING if dense else logging.INFO,
            "These featurizers are left out, since they would hide the answers without examples "
            "(such as %s). To use them, give every answer an example: %s",
            described[0].name,
            some(leaky),
        )
    return leaky


def leaky_features(data: TrainingSet) -> list[str]:
    """Featurizers that mark most examples and no description.

    Rasa featurizes no description, so their features come to mean "a label with examples".
    """
    on_descriptions = {origin for row in _descriptions(data) for origin in data.texts[row].origins}
    marked = Counter(origin for text in data.texts for origin in text.origins)
    most = (~data.is_description).sum() / 2
    return [name for name, count in marked.items() if count > most and name not in on_descriptions]


def _descriptions(data: TrainingSet) -> list[int]:
    return data.is_description.nonzero()[0].tolist()


def fit_dense_share(labels: list[Label], vectorizer: Vectorizer) -> float:
    """Each example in turn looks for its nearest other text. That takes no training."""
    weight = fit_weight(_left_out(_sample(labels), vectorizer), NEAREST_WEIGHT)
    share = min(TOWER_ODDS * weight / (TOWER_ODDS * weight + 1 - weight), MAX_SHARE)
    return mean_over_labels(labels, share, SHARE_WITHOUT_EXAMPLES)


def _sample(labels: list[Label]) -> TrainingSet:
    """A sample of the labels in which an example can find another."""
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
