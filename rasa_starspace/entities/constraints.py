"""What a bot's examples, lookup tables and regexes rule out, whatever the tagger would say."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

import numpy as np

from rasa_starspace.entities import bilou
from rasa_starspace.entities.sentence import DAY, Sentence, TaggerToken
from rasa_starspace.entities.token_featurizer import match_goes_on
from rasa_starspace.entities.value_types import PERSON, ValueTypes

MIN_SHARE = 0.85  # An entity is told by what this share of its values have in common.

Tokens = Sequence[TaggerToken]


@dataclass
class Constraints:
    tables: list[str]  # No example's value is a part of a longer one in these lookup tables.
    patterned: list[str]  # Each of these entities has a regex that all its values match whole.
    # These entities are proper names. Each maps to the everyday words that its examples have.
    names: dict[str, list[str]]

    @classmethod
    def fit(cls, words: list[Sentence], pieces: list[Sentence], types: ValueTypes) -> "Constraints":
        """It takes the annotated examples twice: as words, and cut into pieces."""
        values = _values(pieces)
        every = [value for own in values.values() for value in own]
        tables = (f"lookup {entity}" for entity in values)
        return cls(
            [name for name in tables if not any(_is_cut(value, name) for value in every)],
            [x for x, own in values.items() if all(_matches(value, f"regex {x}") for value in own)],
            {
                entity: sorted({x.word for value in own for x in value if _is_nameless(x)})
                for entity, own in _values(words).items()
                if types.is_free_text(entity) and _are_names(own, types.of(entity) == PERSON)
            },
        )

    def allowed(self, tokens: Tokens, entities: list[str]) -> np.ndarray:
        """A mask of shape (tokens, entities, places in a value)."""
        mask = np.ones((len(tokens), len(entities), len(bilou.PLACES)), bool)
        for row, token in zip(mask, tokens, strict=True):
            for entity, places in self._forbidden(token, entities):
                row[entities.index(entity), [*map(bilou.PLACES.index, places)]] = False
        return mask

    def is_lookalike(self, entity: str, value: Tokens) -> bool:
        """Whether a name has only everyday words. Only its capital tells "Jürgen" from one."""
        is_matched = any(f"regex {entity}" in x.traits for x in value)
        return (
            entity in self.names
            and not is_matched
            and all(
                _is_nameless(x) and not x.typed.istitle() and x.word not in self.names[entity]
                for x in value
            )
        )

    def _forbidden(self, token: TaggerToken, entities: list[str]) -> Iterator[tuple[str, str]]:
        matching = [entity for entity in self.patterned if f"regex {entity}" in token.traits]
        for entity in self.patterned if matching else ():
            yield entity, _cutting(token, f"regex {entity}") if entity in matching else bilou.PLACES
        for name in self.tables if token.listed else ():
            if places := _cutting(token, name):
                yield from ((entity, places) for entity in entities)


def _values(examples: list[Sentence]) -> dict[str, list[Tokens]]:
    values: dict[str, list[Tokens]] = defaultdict(list)
    for example in examples:
        for start, end, kind in example.spans:
            values[kind.entity].append(example.tokens[start:end])
    return values


def _are_names(values: list[Tokens], is_person: bool) -> bool:
    """In a script without capitals, only a lookup table shows that a common word is a name."""

    def is_marked(token: TaggerToken) -> bool:
        if token.typed.lower() == token.typed.upper():
            return bool(token.listed)
        return is_person or not token.typed.islower()

    return bool(np.mean([is_marked(x[0]) for x in values]) > MIN_SHARE and are_uncommon(values))


def _is_nameless(token: TaggerToken) -> bool:
    return token.is_everyday or DAY in token.traits


def are_uncommon(values: Sequence[Tokens]) -> bool:
    """Whether hardly any of an entity's values has only everyday words."""
    return bool(np.mean([not all(x.is_everyday for x in value) for value in values]) > MIN_SHARE)


def _cutting(token: TaggerToken, name: str) -> str:
    """The places in a value at which this token would cut the named match in two."""
    before, after = match_goes_on(token, name)
    return (bilou.BEGIN + bilou.UNIT) * before + (bilou.LAST + bilou.UNIT) * after


def _is_cut(value: Tokens, name: str) -> bool:
    return bilou.BEGIN in _cutting(value[0], name) or bilou.LAST in _cutting(value[-1], name)


def _matches(value: Tokens, name: str) -> bool:
    return all(name in token.traits for token in value) and not _is_cut(value, name)
