"""A trained transformer bi-encoder or poly-encoder. Serving runs only the message tower."""

from dataclasses import dataclass, replace

import numpy as np
from scipy.special import softmax

from rasa_starspace.encoders.encoder import Encoded, Encoder
from rasa_starspace.space.bags import unit
from rasa_starspace.space.confidence import Evidence
from rasa_starspace.space.examples import Query
from rasa_starspace.space.ranker import Ranker
from rasa_starspace.space.reader import Entry, Reader
from rasa_starspace.storage import stored


@stored
@dataclass
class TunedTowers:
    message_prefix: str
    message: Encoder
    answer: Encoder | None  # Kept for more tuning; None where one tower serves both.
    codes: np.ndarray  # (codes, dimension); a plain bi-encoder has none.
    scale: float

    def read(self, message: str) -> Encoded:
        ((_, encoded),) = self.message.encode([message], self.message_prefix)
        return encoded

    def score(self, message: Encoded, answers: np.ndarray) -> np.ndarray:
        """Each answer attends to the message's views: its own vector, and one for each code."""
        views = softmax(self.codes @ message.pieces.T, axis=1) @ message.pieces
        views = np.vstack([message.sentence, unit(views) if self.message.normalized else views])
        dots = answers @ views.T
        return (softmax(self.scale * dots, axis=1) * dots).sum(axis=1)


@stored
@dataclass
class BiEncoderModel:
    reader: Reader
    towers: TunedTowers
    ranker: Ranker

    def query(self, entry: Entry) -> Query:
        return self._query(entry, self.towers.read(entry.text))

    def weigh(self, entry: Entry, among: np.ndarray | None = None) -> Evidence:
        encoded = self.towers.read(entry.text)
        evidence = self.ranker.weigh(self._query(entry, encoded), among)
        answers = self.ranker.labels.vectors[evidence.labels]
        gain = self.towers.score(encoded, answers) - answers @ encoded.sentence
        # The codes may reorder the shortlist, but not lift all of it.
        learned = evidence.learned + (gain - gain.mean()) / self.ranker.usual_lead
        return evidence._replace(learned=learned)

    def _query(self, entry: Entry, encoded: Encoded) -> Query:
        reading = self.reader.read_message(with_vector(entry, encoded.sentence))
        return Query(encoded.sentence, reading)


def with_vector(entry: Entry, vector: np.ndarray) -> Entry:
    """The tower's vector also counts when a message is compared with the examples."""
    return replace(entry, dense={**entry.dense, "message tower": vector})
