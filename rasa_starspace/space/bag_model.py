"""A trained StarSpace model of messages and labels."""

from dataclasses import dataclass

import numpy as np

from rasa_starspace.space.confidence import Evidence
from rasa_starspace.space.examples import Query
from rasa_starspace.space.ranker import Ranker
from rasa_starspace.space.reader import Entry, Reader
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

    def query(self, entry: Entry) -> Query:
        reading = self.reader.read_message(entry)
        return Query(self.message_tower.embed(reading.bag), reading)

    def weigh(self, entry: Entry, among: np.ndarray | None = None) -> Evidence:
        return self.ranker.weigh(self.query(entry), among)
