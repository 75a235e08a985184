"""A trained StarSpace model of messages and labels."""

from dataclasses import dataclass

import numpy as np

from rasa_starspace.space.ranker import Ranker
from rasa_starspace.space.reader import Entry, Reader, Reading
from rasa_starspace.space.tower import Tower
from rasa_starspace.storage import stored


@stored
@dataclass
class BagModel:
    reader: Reader
    # The tables' rows are the reader's columns, then these names.
    identities: list[str]
    message_tower: Tower
    label_tower: Tower | None  # None where one tower serves both.
    ranker: Ranker

    def embed(self, entry: Entry) -> tuple[np.ndarray, Reading]:
        reading = self.reader.read_message(entry)
        return self.message_tower.embed(reading.bag), reading
