"""A bare reply such as "Maria" or "4" resembles no example, so its entity must tell its intent.

The reverse holds too: in "do you ship in 2 days?", the intent tells that "2" answers nothing.
"""

from collections import defaultdict
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from rasa_starspace.entities.sentence import Kind
from rasa_starspace.features.text import MAX_CHARACTERS
from rasa_starspace.model.confidence import THRESHOLD
from rasa_starspace.model.parts import Ranking
from rasa_starspace.reading.reader import RECOGNISED, SURE, Reader
from rasa_starspace.reading.tokens import END, START, keys
from rasa_starspace.reading.values import as_neighbour


@dataclass(frozen=True)
class Question:
    """What fills the slot that the bot has asked for."""

    kinds: Sequence[Kind] = ()
    intents: Sequence[str] = ()  # Those that the slot's mappings are limited to,
    not_intents: Sequence[str] = ()  # and those that they rule out.
    takes_any_text: bool = False
    in_form: bool = False
    options: Sequence[str] = ()  # Intents that fill it by themselves, as affirm and deny may.

    @property
    def wants_a_value(self) -> bool:
        return bool(self.kinds or self.takes_any_text)


class Value(NamedTuple):
    """An entity that some extractor has found."""

    start: int
    end: int
    kind: Kind
    confidence: float


class Verdict(NamedTuple):
    intents: Ranking
    drops_values: bool = False  # They would fill a slot, though the reply gives none.


class Replies:
    def __init__(self, reader: Reader, intent_of: np.ndarray, intents: list[str]) -> None:
        """`intent_of` has, for each label, its place in `intents`."""
        self._places = {name: place for place, name in enumerate(intents)}
        self._language = reader.language
        # For each entity, the intents whose examples have it, and those that have it alone.
        self._holding: dict[str, set[int]] = defaultdict(set)
        self._bare: dict[str, set[int]] = defaultdict(set)
        self._words: dict[int, set[str]] = defaultdict(set)  # Around an intent's values.
        for seen in reader.values.slots:
            intent = int(intent_of[seen.label])
            if seen.is_annotated:
                self._holding[seen.kind].add(intent)
            self._words[intent].update(seen.before, seen.after)
            if (seen.before, seen.after) == ([START], [END]):
                self._bare[seen.kind].add(intent)
        self._replying = set().union(*self._bare.values())
        self._reply_words = set().union(*(self._words[intent] for intent in self._replying))

    def judge(
        self,
        text: str,
        intents: Ranking,
        values: Sequence[Value],
        question: Question,
        rank: Callable[[str], Ranking],
    ) -> Verdict:
        """`intents` is the message's ranking, and `rank` ranks them for a part of it."""
        top = intents.confidences[0]
        if question.takes_any_text and top < THRESHOLD:
            return Verdict(self._raised(intents, self._allowed(question, self._replying), 1 - top))
        if not values:
            return Verdict(intents)
        rest = _without(values, text)
        if not (question.kinds or question.in_form):
            return Verdict(self._unasked(intents, values, rest))
        if is_bare := self._says_nothing(rest):
            # In "yes, 4" the filler must not decide, and in "agent please" the value must.
            meaning, least = rank(" ".join(text[x.start : x.end] for x in values)), SURE
        else:
            meaning, least = intents, RECOGNISED
        meant, is_recognised = meaning.labels[0], meaning.confidences[0] >= least
        takes_a_value = any(meant in self._holding.get(x.kind.entity, ()) for x in values)
        if is_recognised and meant not in self._replying and not takes_a_value:
            return Verdict(intents, drops_values=True)
        if not (answers := [value for value in values if value.kind in question.kinds]):
            return Verdict(self._unasked(intents, values, rest))
        if top >= SURE and not (is_bare or question.intents):
            return Verdict(intents)
        return Verdict(self._answer(intents, max(answers, key=lambda x: x.confidence), question))

    def _answer(self, intents: Ranking, value: Value, question: Question) -> Ranking:
        choices = [self._bare.get(value.kind.entity, set())]
        if question.in_form:
            # The form goes on whatever the intent, so a loose fit will do.
            holding = self._holding.get(value.kind.entity, set())
            choices += [holding & self._replying, holding, self._replying]
        return self._raised(intents, self._allowed(question, *choices), value.confidence)

    def _unasked(self, intents: Ranking, values: Sequence[Value], rest: str) -> Ranking:
        """Without a question, the message must be as bare as an intent's examples are."""
        if intents.confidences[0] >= SURE:
            return intents
        bare = set().union(*(self._bare.get(value.kind.entity, ()) for value in values))
        fitting = {intent for intent in bare if _words(rest) <= self._words[intent]}
        return self._raised(intents, fitting, min(value.confidence for value in values))

    def _says_nothing(self, rest: str) -> bool:
        lists = self._language.patterns
        for idle in (lists.openings, lists.closings, lists.hesitations, lists.yes, lists.no):
            rest = idle.sub(" ", rest)
        return _words(lists.fillers.sub(" ", rest)) <= self._reply_words

    def _allowed(self, question: Question, *choices: set[int]) -> set[int]:
        """The intents that the mappings name, or else the first choice that they leave."""
        named, barred = (
            {self._places[name] for name in names if name in self._places}
            for names in (question.intents, question.not_intents)
        )
        return next(filter(None, (one - barred for one in (named, *choices))), set())

    def _raised(self, intents: Ranking, candidates: set[int], chance: float) -> Ranking:
        """The likeliest candidate gains the chance that the message is a reply."""
        if not candidates:
            return intents
        confidences = intents.dense(len(self._places))
        return intents.raised(max(sorted(candidates), key=confidences.__getitem__), chance)


def _without(values: Sequence[Value], text: str) -> str:
    letters = list(text[:MAX_CHARACTERS])
    for start, end, *_ in values:
        letters[start:end] = " " * (end - start)
    return "".join(letters)


def _words(text: str) -> set[str]:
    return set(map(as_neighbour, keys(text)))
