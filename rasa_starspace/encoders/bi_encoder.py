"""A trained transformer bi-encoder. Serving runs only the message tower."""

from dataclasses import dataclass, replace

import numpy as np

from rasa_starspace.encoders.encoder import Encoder
from rasa_starspace.space.ranker import Ranker
from rasa_starspace.space.reader import Entry, Reader, Reading
from rasa_starspace.storage import stored


@stored
@dataclass
class BiEncoderModel:
    reader: Reader
    message_prefix: str
    message_tower: Encoder
    answer_tower: Encoder | None  # Kept for more tuning; None where one tower serves both.
    ranker: Ranker

    def embed(self, entry: Entry) -> tuple[np.ndarray, Reading]:
        ((_, encoded),) = self.message_tower.encode([entry.text], self.message_prefix)
        return encoded.sentence, self.reader.read_message(with_vector(entry, encoded.sentence))


def with_vector(entry: Entry, vector: np.ndarray) -> Entry:
    """The tower's vector also counts when a message is compared with the examples."""
    return replace(entry, dense={**entry.dense, "message tower": vector})
