"""One tagger finds the entities among the tokens. Two more give them roles and groups."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

import numpy as np
from scipy.special import expit, logit

from rasa_starspace.entities import bilou
from rasa_starspace.entities.constraints import Constraints
from rasa_starspace.entities.features import (
    span_features,
    span_vectors,
    token_features,
    token_vectors,
)
from rasa_starspace.entities.segmented import Annotation, SegmentedText, spans_of, touched
from rasa_starspace.entities.sentence import EntitySpan, Kind, Sentence, TaggerToken
from rasa_starspace.entities.stance import StanceClassifier
from rasa_starspace.entities.tagger import Items, Tagger
from rasa_starspace.entities.token_featurizer import TokenFeaturizer
from rasa_starspace.entities.value_types import ValueTypes
from rasa_starspace.entities.words import Word
from rasa_starspace.retrieval.bags import one_thread

MIN_ENTITY_CONFIDENCE = 0.35  # Under this, an entity is far more often wrong than right.
UNCALIBRATED = (1.0, 0.0)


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


class Tagging(NamedTuple):
    """A text's words, cut where an entity begins or ends, and the entities among them."""

    words: list[Word]
    sentence: Sentence
    entities: list[TaggedEntity]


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
    constraints: Constraints
    calibration: list[float]  # A slope and an intercept fit the log-odds of an entity to the bot.
    stances: StanceClassifier
    with_commas: list[str]  # The examples have a comma inside a value of these entities.
    unlike: dict[str, list[str]]  # An entity does not take the synonyms of these others.

    def recognize(self, text: SegmentedText, asked: Sequence[Kind]) -> Tagging:
        with one_thread():
            found = self._find(text, asked) if text.words else {}
            words = text.cut_at(edge for one in found for edge in one[:2])
            sentence = replace(text.sentence(words), spans=spans_of(found, words), asked=asked)
            entities = [
                TaggedEntity(start, end, {"entity": Choice(kind.entity, chance)})
                for (start, end, kind), chance in zip(sentence.spans, found.values(), strict=True)
            ]
            for attribute in self.attributes if found else []:
                self._choose(attribute, sentence, entities)
        likely = [x for x in entities if x.choices["entity"].confidence >= MIN_ENTITY_CONFIDENCE]
        # A bare reply is left to the tagger, so that anyone can give their name when asked.
        if not (asked and len(likely) == 1 and len(text.words) <= likely[0].end - likely[0].start):
            likely = [one for one in likely if not self._is_lookalike(one, sentence)]
        return Tagging(words, sentence, likely)

    def has_foreign_synonym(self, entity: str, tokens: Sequence[TaggerToken]) -> bool:
        """Whether only entities that are unlike its own list this value."""
        owners = {x for x in self.entities if all(f"lookup {x}" in one.listed for one in tokens)}
        return bool(owners) and owners <= set(self.unlike.get(entity, ()))

    def _is_lookalike(self, found: TaggedEntity, sentence: Sentence) -> bool:
        tokens = sentence.tokens[found.start : found.end]
        return self.constraints.is_lookalike(found.span.kind.entity, tokens)

    def _find(self, text: SegmentedText, asked: Sequence[Kind]) -> dict[Annotation, float]:
        """The likeliest entities in their order, each with its probability."""
        tagger, pieces = self.taggers["entity"], text.pieces
        items = token_items(replace(text.in_pieces(), asked=asked))
        scores = tagger.scores(items._replace(allowed=self._allowed(text)))
        path = tagger.crf.decode(scores)
        if not (spans := list(bilou.decode(path, self.entities))):
            return {}
        raw = np.array(tagger.crf.probabilities(scores, path, [span[:2] for span in spans]))
        slope, intercept = self.calibration
        # A bot's examples are easier than its customers' messages, so they can only add doubt.
        chances = np.minimum(raw, expit(slope * log_odds(raw) + intercept)).tolist()
        found = {
            Annotation(pieces[start].start, pieces[end - 1].end, kind): chance
            for (start, end, kind), chance in zip(spans, chances, strict=True)
        }
        return _without_stray_letters(found)

    def _allowed(self, text: SegmentedText) -> np.ndarray:
        """A mask of shape (pieces, tags)."""
        allowed = self.constraints.allowed(text.sentence(text.pieces).tokens, self.entities)
        words = text.sentence(text.words).tokens
        for entity in self.types.vocabulary:
            for place, word in zip(text.words, words, strict=True):
                if not self.types.may_hold(entity, word):
                    allowed[slice(*touched(place, text.pieces)), self.entities.index(entity)] = (
                        False
                    )
        return np.hstack([np.ones((len(allowed), 1), bool), allowed.reshape(len(allowed), -1)])

    def _choose(self, attribute: Attribute, sentence: Sentence, found: list[TaggedEntity]) -> None:
        tagger = self.taggers[attribute.name]
        scores = tagger.scores(attribute.items(sentence))
        path = tagger.crf.decode(scores)
        chances = tagger.crf.probabilities(scores, path, [(n, n + 1) for n in range(len(path))])
        for entity, tag, chance in zip(found, path, chances, strict=True):
            if tag:
                entity.choices[attribute.name] = Choice(attribute.values[tag - 1], chance)


def _without_stray_letters(found: dict[Annotation, float]) -> dict[Annotation, float]:
    """The 都 of 東京都 is no second city."""
    edges = {(edge, one.kind) for one in found if one.end - one.start > 1 for edge in one[:2]}
    return {
        one: chance
        for one, chance in found.items()
        if one.end - one.start > 1 or edges.isdisjoint((edge, one.kind) for edge in one[:2])
    }


def log_odds(chances: np.ndarray) -> np.ndarray:
    return logit(np.clip(chances, 1e-4, 1 - 1e-4))


def token_items(sentence: Sentence) -> Items:
    return Items(
        token_features(sentence), token_vectors(sentence), np.ones((len(sentence), 1), bool)
    )
