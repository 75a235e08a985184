"""The query encoders: a bag-of-features tower, or a transformer bi-encoder or poly-encoder."""

from dataclasses import dataclass, replace
from typing import NamedTuple, Protocol

import numpy as np
from scipy.sparse import csr_matrix
from scipy.special import softmax

from rasa_starspace.encoders.encoder import Encoder
from rasa_starspace.retrieval.bags import Tower
from rasa_starspace.retrieval.featurized import FeaturizedText
from rasa_starspace.retrieval.labels import TrainingSet
from rasa_starspace.retrieval.ranking import Query, QueryEncoder
from rasa_starspace.retrieval.vectorizer import Vectorizer


class TextEncoder(QueryEncoder[FeaturizedText], Protocol):
    vectorizer: Vectorizer


class Embeddings(NamedTuple):
    """A training set as trained towers see it. The examples and the confidence come from this."""

    data: TrainingSet
    encoder: TextEncoder
    label_vectors: np.ndarray  # (labels, dimension)
    text_vectors: np.ndarray  # (texts, dimension)
    text_bags: csr_matrix  # (texts, features)


@dataclass
class BagEncoder:
    """A message's vector is the weighted sum of its features' vectors."""

    vectorizer: Vectorizer
    # The towers' tables have a row for each column of the vectorizer, then for each label's id.
    label_ids: list[str]
    message_tower: Tower
    label_tower: Tower | None  # Only more training needs it, and a shared tower is None.

    def encode(self, message: FeaturizedText) -> Query:
        features = self.vectorizer.transform(message)
        return Query(self.message_tower.embed(features.bag), message.text, features)


@dataclass(frozen=True, kw_only=True)
class PolyQuery(Query):
    views: np.ndarray  # The first view is the message's vector, and each code adds one.
    scale: float

    def attend(self, answers: np.ndarray) -> np.ndarray:
        """Each answer attends to the views, and is scored against what it sees."""
        dots = answers @ self.views.T
        return (softmax(self.scale * dots, axis=1) * dots).sum(axis=1)

    def rescore(self, vectors: np.ndarray, dots: np.ndarray) -> np.ndarray:
        """The codes may reorder the candidates, but not lift them all."""
        gain = self.attend(vectors) - dots
        return dots + gain - gain.mean()


@dataclass
class TransformerTowers:
    message: Encoder
    answer: Encoder | None  # Only more tuning needs it, and a shared tower is None.
    codes: np.ndarray  # A plain bi-encoder has no codes.
    scale: float

    def encode(self, message: str) -> Query:
        encoded = self.message.encode(message, self.message.prefixes.message)
        if not len(self.codes):
            return Query(encoded.sentence, message)
        views = softmax(self.codes @ encoded.pieces.T, axis=1) @ encoded.pieces
        views = np.vstack([encoded.sentence, self.message.pooling.project(views)])
        return PolyQuery(encoded.sentence, message, views=views, scale=self.scale)

    def embed_answers(self, answers: list[str]) -> np.ndarray:
        encoder = self.answer or self.message
        return encoder.encode_all(answers, encoder.prefixes.answer)


@dataclass
class TransformerEncoder:
    vectorizer: Vectorizer  # Its features compare a message with the examples.
    towers: TransformerTowers

    def encode(self, message: FeaturizedText) -> Query:
        query = self.towers.encode(message.text)
        features = self.vectorizer.transform(with_vector(message, query.vector))
        return replace(query, features=features)


def with_vector(text: FeaturizedText, vector: np.ndarray) -> FeaturizedText:
    """The tower's vector also counts when a message is compared with the examples."""
    return replace(text, dense={**text.dense, "message tower": vector})
