"""What trained towers hand to the other parts of a bot's retriever."""

from typing import NamedTuple, Protocol

import numpy as np
from scipy.sparse import csr_matrix

from rasa_starspace.features.featurized import FeaturizedText
from rasa_starspace.features.vectorizer import Vectorizer
from rasa_starspace.model.labels import TrainingSet
from rasa_starspace.model.parts import QueryEncoder


class TextEncoder(QueryEncoder[FeaturizedText], Protocol):
    vectorizer: Vectorizer


class Embeddings(NamedTuple):
    """A training set as trained towers see it. The examples and the confidence come from this."""

    data: TrainingSet
    encoder: TextEncoder
    label_vectors: np.ndarray  # (labels, dimension)
    text_vectors: np.ndarray  # (texts, dimension)
    text_bags: csr_matrix  # (texts, features)
