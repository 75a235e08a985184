"""One tagger finds the entities among the tokens. Two more give them roles and groups."""

from dataclasses import dataclass, replace
from typing import NamedTuple

import numpy as np

from rasa_starspace.entities import bilou
from rasa_starspace.entities.features import (
    span_features,
    span_vectors,
    token_features,
    token_vectors,
)
from rasa_starspace.entities.sentence import Sentence
from rasa_starspace.entities.traits import Traits
from rasa_starspace.model.tagger import Items, Tagger
from rasa_starspace.model.threads import one_thread

MIN_CONFIDENCE = 0.35  # Under this, an entity is far more often wrong than right.


class Choice(NamedTuple):
    name: str
    confidence: float


class Entity(NamedTuple):
    """Between two tokens."""

    start: int
    end: int
    choices: dict[str, Choice]  # Under "entity", and under "role" and "group" if it has them.


@dataclass
class Attribute:
    """Role or group. Its tag 0 is for an entity that has none."""

    name: str
    values: list[str]
    of_entity: dict[str, list[str]]  # The values that the examples give each entity.

    def items(self, sentence: Sentence) -> Items:
        seen = [self.of_entity.get(span.kind.entity, []) for span in sentence.spans]
        allowed = np.array([[True, *(value in own for value in self.values)] for own in seen])
        return Items(span_features(sentence, self.name), span_vectors(sentence), allowed)


@dataclass
class Recognizer:
    entities: list[str]
    traits: Traits
    dense_sizes: dict[str, int]  # Of each featurizer whose token vectors it reads.
    taggers: dict[str, Tagger]  # Under "entity", and under each attribute's name.
    attributes: list[Attribute]

    def recognize(self, sentence: Sentence) -> list[Entity]:
        with one_thread():
            return self._recognize(sentence) if sentence.tokens else []

    def _recognize(self, sentence: Sentence) -> list[Entity]:
        tagger = self.taggers["entity"]
        scores = tagger.scores(token_items(sentence))
        path = tagger.crf.decode(scores)
        if not (spans := list(bilou.decode(path, self.entities))):
            return []
        chances = tagger.crf.probabilities(scores, path, [span[:2] for span in spans])
        found = [
            Entity(start, end, {"entity": Choice(kind.entity, chance)})
            for (start, end, kind), chance in zip(spans, chances, strict=True)
        ]
        for attribute in self.attributes:
            self._choose(attribute, replace(sentence, spans=spans), found)
        return [one for one in found if one.choices["entity"].confidence >= MIN_CONFIDENCE]

    def _choose(self, attribute: Attribute, sentence: Sentence, found: list[Entity]) -> None:
        tagger = self.taggers[attribute.name]
        scores = tagger.scores(attribute.items(sentence))
        path = tagger.crf.decode(scores)
        chances = tagger.crf.probabilities(scores, path, [(n, n + 1) for n in range(len(path))])
        for entity, tag, chance in zip(found, path, chances, strict=True):
            if tag:
                entity.choices[attribute.name] = Choice(attribute.values[tag - 1], chance)


def token_items(sentence: Sentence) -> Items:
    return Items(
        token_features(sentence), token_vectors(sentence), np.ones((len(sentence), 1), bool)
    )
