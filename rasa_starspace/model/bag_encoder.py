"""StarSpace's query encoder: a message's vector is a weighted sum of its features' vectors."""

from dataclasses import dataclass

from rasa_starspace.features.featurized import FeaturizedText
from rasa_starspace.features.vectorizer import Vectorizer
from rasa_starspace.model.parts import Query
from rasa_starspace.model.tower import Tower


@dataclass
class BagEncoder:
    vectorizer: Vectorizer
    # The towers' tables have a row for each column of the vectorizer, then for each of these.
    label_ids: list[str]
    message_tower: Tower
    label_tower: Tower | None  # Kept for more training; None where one tower serves both.

    def encode(self, message: FeaturizedText) -> Query:
        features = self.vectorizer.transform(message)
        return Query(self.message_tower.embed(features.bag), message.text, features)
