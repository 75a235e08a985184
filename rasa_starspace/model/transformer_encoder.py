"""The query encoder of a transformer bi-encoder or poly-encoder."""

from dataclasses import dataclass, replace

import numpy as np
from scipy.special import softmax

from rasa_starspace.encoders.encoder import Encoder
from rasa_starspace.features.bags import unit
from rasa_starspace.features.featurized import FeaturizedText
from rasa_starspace.features.vectorizer import Vectorizer
from rasa_starspace.model.parts import Query


@dataclass(frozen=True, kw_only=True)
class PolyQuery(Query):
    views: np.ndarray  # (1 + codes, dimension): the message's vector, and one for each code.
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
    answer: Encoder | None  # Kept for more tuning; None where one tower serves both.
    codes: np.ndarray  # (codes, dimension); a plain bi-encoder has none.
    scale: float

    def encode(self, message: str) -> Query:
        encoded = self.message.encode(message, self.message.prefixes.message)
        if not len(self.codes):
            return Query(encoded.sentence, message)
        views = softmax(self.codes @ encoded.pieces.T, axis=1) @ encoded.pieces
        views = unit(views) if self.message.pooling.normalized else views
        views = np.vstack([encoded.sentence, views])
        return PolyQuery(encoded.sentence, message, views=views, scale=self.scale)

    def embed_answers(self, answers: list[str]) -> np.ndarray:
        encoder = self.answer or self.message
        return encoder.encode_all(answers, encoder.prefixes.answer)


@dataclass
class TransformerEncoder:
    vectorizer: Vectorizer  # For comparing a message with the examples.
    towers: TransformerTowers

    def encode(self, message: FeaturizedText) -> Query:
        query = self.towers.encode(message.text)
        features = self.vectorizer.transform(with_vector(message, query.vector))
        return replace(query, features=features)


def with_vector(text: FeaturizedText, vector: np.ndarray) -> FeaturizedText:
    """The tower's vector also counts when a message is compared with the examples."""
    return replace(text, dense={**text.dense, "message tower": vector})
