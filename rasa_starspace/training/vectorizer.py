"""Choose the features that a bot's retriever reads."""

import logging
from collections import Counter

from rasa_starspace.errors import some
from rasa_starspace.features.ngrams import ngrams_for
from rasa_starspace.features.vectorizer import Vectorizer
from rasa_starspace.features.word_weights import COMMON, WordWeights
from rasa_starspace.model.labels import TrainingSet
from rasa_starspace.reading.lexicon import Lexicon
from rasa_starspace.training.dense_share import fit_dense_share

logger = logging.getLogger(__name__)


def fit_vectorizer(
    data: TrainingSet, use_ngrams: bool, earlier: Vectorizer | None = None
) -> Vectorizer:
    """Weights that go on from an `earlier` training need texts to be read as they were then."""
    examples = (one.text for label in data.labels for one in label.examples)
    ngrams = earlier.ngrams if earlier else ngrams_for(examples, _word_weights(data.language))
    vectorizer = Vectorizer.fit(data.texts, use_ngrams, _excluded(data, use_ngrams), ngrams)
    if not 0 < vectorizer.dense_share < 1:
        return vectorizer
    if earlier and 0 < earlier.dense_share < 1:
        return vectorizer.with_dense_share(earlier.dense_share)
    return vectorizer.with_dense_share(fit_dense_share(data.labels, vectorizer))


def _word_weights(language: str) -> WordWeights:
    lexicon = Lexicon.of(language)
    return WordWeights.of({word: lexicon.frequency(word) for word in lexicon.at_least(COMMON)})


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
