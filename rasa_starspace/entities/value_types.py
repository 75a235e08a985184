"""Whether a value is a date, a time, a number, a person's name or other words."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import IntEnum
from functools import cached_property

import regex

from rasa_starspace.entities.sentence import DAY, FILLER, NUMBER, Kind, TaggerToken
from rasa_starspace.text.normalization import composed

# The files in text/languages/values/ define more types, which the code has no need to name.
DATE, TIME, PERSON, OTHER = "date", "time", "person", "other"

COMMON = {FILLER, DAY, *(f"frequency {zipf}" for zipf in range(4, 8))}


class Use(IntEnum):
    """The same words can mean different things around values of different uses."""

    TOPIC = 0  # "My card doesn't work" is a complaint.
    ANSWER = 1  # If the bot has asked for a city, "Leeds doesn't work" refuses it.
    APPOINTMENT = 2  # "I work on Monday" refuses a day, though "I work in Leeds" gives a city.


@dataclass
class ValueTypes:
    cues: dict[str, str]  # A value has the first type whose regex is found in it.
    parts: dict[str, str]  # A word that matches its type's regex may be part of such a value.
    of_entity: dict[str, list[str]]  # An entity's own type comes first, and then others it takes.
    vocabulary: dict[str, list[str]]  # The values of each date or time entity have these words.
    outside: dict[str, list[str]]  # The examples have these words beside its values, and never in.

    def of(self, entity: str) -> str:
        """An entity of another extractor may be named for its type, as Duckling's are."""
        return self.of_entity.get(entity, [entity])[0]

    def is_free_text(self, entity: str) -> bool:
        return self.of(entity) in (PERSON, OTHER)

    def of_value(self, value: Sequence[TaggerToken]) -> str:
        text = plain(value)
        return next((name for name, cue in self._cues.items() if cue.search(text)), OTHER)

    def fits(self, entity: str, value: Sequence[TaggerToken]) -> bool:
        """No cue knows all names, so any words may be one, and a name may be any entity's."""
        own = self.of_value(value)
        types = {PERSON, OTHER} if own in (PERSON, OTHER) else {own}
        return not types.isdisjoint(self.of_entity.get(entity, ()))

    def use(self, entity: str, asked: Sequence[Kind]) -> Use:
        if self.of(entity) in (DATE, TIME):
            return Use.APPOINTMENT
        return Use.ANSWER if any(kind.entity == entity for kind in asked) else Use.TOPIC

    def is_part(self, entity: str, token: TaggerToken) -> bool:
        parts = self._parts.get(self.of(entity))
        return bool(parts and parts.fullmatch(plain([token])))

    def stands_outside(self, entity: str, token: TaggerToken) -> bool:
        return plain([token]) in self.outside.get(entity, ())

    def may_hold(self, entity: str, token: TaggerToken) -> bool:
        """Dates and times are made of few words, so another common word is no part of one."""
        if entity not in self.vocabulary or NUMBER in token.traits:
            return True
        is_common = token.word_class or not COMMON.isdisjoint(token.traits)
        return not is_common or token.word in self.vocabulary[entity] or self.is_part(entity, token)

    @cached_property
    def _cues(self) -> dict[str, regex.Pattern[str]]:
        return {name: regex.compile(pattern) for name, pattern in self.cues.items()}

    @cached_property
    def _parts(self) -> dict[str, regex.Pattern[str]]:
        return {name: regex.compile(pattern) for name, pattern in self.parts.items()}


def plain(tokens: Sequence[TaggerToken]) -> str:
    """The text that the regexes read. Each small number is 0, in digits or in words."""
    return composed(" ".join("0" if NUMBER in x.traits else x.word for x in tokens))
