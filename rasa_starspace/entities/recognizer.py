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
from rasa_starspace.entities.sentence import EntitySpan, Kind, Sentence
from rasa_starspace.entities.stance import StanceClassifier
from rasa_starspace.entities.tagger import Items, Tagger
from rasa_starspace.entities.token_featurizer import TokenFeaturizer
from rasa_starspace.entities.value_types import ValueTypes
from rasa_starspace.retrieval.bags import one_thread

MIN_ENTITY_CONFIDENCE = 0.35  # Under this, an entity is far more often wrong than right.


class Choice(NamedTuple):
    name: str
    confidence: float


class TaggedEntity(NamedTuple):
    """A half-open range of tokens, with what the taggers call it."""

    start: int
    end: int
    choices: dict[str, Choice]  # The keys are "entity", and "role" and "group" if it has them.

    @property
    def span(self) -> EntitySpan:
        kind = Kind(**{key: choice.name for key, choice in self.choices.items()})
        return EntitySpan(self.start, self.end, kind)


@dataclass
class Attribute:
    """A role or a group. Its tag 0 is for an entity that has none."""

    name: str
    values: list[str]
    of_entity: dict[str, list[str]]  # The examples give each entity these values.

    def items(self, sentence: Sentence) -> Items:
        seen = [self.of_entity.get(span.kind.entity, []) for span in sentence.spans]
        allowed = np.array([[True, *(value in own for value in self.values)] for own in seen])
        return Items(span_features(sentence, self.name), span_vectors(sentence), allowed)


@dataclass
class Recognizer:
    entities: list[str]
    featurizer: TokenFeaturizer
    dense_sizes: dict[str, int]  # It reads token vectors of these sizes from these featurizers.
    taggers: dict[str, Tagger]  # The keys are "entity" and the attributes' names.
    attributes: list[Attribute]
    types: ValueTypes
    stances: StanceClassifier
    with_commas: list[str]  # The examples have a comma inside a value of these entities.
    unlike: dict[str, list[str]]  # An entity does not take the synonyms of these others.

    def recognize(self, sentence: Sentence) -> list[TaggedEntity]:
        with one_thread():
            return self._recognize(sentence) if sentence.tokens else []

    def has_foreign_synonym(self, sentence: Sentence, found: TaggedEntity) -> bool:
        """Whether only entities that are unlike its own list this value."""
        entity, tokens = found.span.kind.entity, sentence.tokens[found.start : found.end]
        owners = {x for x in self.entities if all(f"lookup {x}" in one.listed for one in tokens)}
        return bool(owners) and owners <= set(self.unlike.get(entity, ()))

    def _recognize(self, sentence: Sentence) -> list[TaggedEntity]:
        tagger = self.taggers["entity"]
        scores = tagger.scores(token_items(sentence)._replace(allowed=self._allowed(sentence)))
        path = tagger.crf.decode(scores)
        if not (spans := list(bilou.decode(path, self.entities))):
            return []
        chances = tagger.crf.probabilities(scores, path, [span[:2] for span in spans])
        found = [
            TaggedEntity(start, end, {"entity": Choice(kind.entity, chance)})
            for (start, end, kind), chance in zip(spans, chances, strict=True)
        ]
        for attribute in self.attributes:
            self._choose(attribute, replace(sentence, spans=spans), found)
        return [one for one in found if one.choices["entity"].confidence >= MIN_ENTITY_CONFIDENCE]

    def _allowed(self, sentence: Sentence) -> np.ndarray:
        """A mask of shape (tokens, tags)."""
        allowed = np.ones((len(sentence), 1 + len(bilou.PLACES) * len(self.entities)), bool)
        for entity in self.types.vocabulary:
            first = 1 + len(bilou.PLACES) * self.entities.index(entity)
            fitting = [[self.types.may_hold(entity, token)] for token in sentence.tokens]
            allowed[:, first : first + len(bilou.PLACES)] = fitting
        return allowed

    def _choose(self, attribute: Attribute, sentence: Sentence, found: list[TaggedEntity]) -> None:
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
