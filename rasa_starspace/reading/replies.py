"""A bare reply such as "Maria" or "4" resembles no example. Its entity tells its intent."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from rasa_starspace.entities.sentence import Kind
from rasa_starspace.model.confidence import THRESHOLD
from rasa_starspace.model.parts import Ranking
from rasa_starspace.reading.reader import SURE
from rasa_starspace.reading.tokens import END, START, tokenize
from rasa_starspace.reading.values import Slot, is_number


@dataclass(frozen=True)
class Question:
    """What fills the slot that the bot has asked for."""

    kinds: Sequence[Kind] = ()
    intents: Sequence[str] = ()  # Those that the slot's mappings are limited to.
    takes_any_text: bool = False
    in_form: bool = False


class Value(NamedTuple):
    """An entity that some extractor has found."""

    start: int
    end: int
    kind: Kind
    confidence: float


class Replies:
    def __init__(self, slots: Sequence[Slot], intent_of: np.ndarray, intents: list[str]) -> None:
        """`intent_of` has, for each label, its place in `intents`."""
        self._places = {name: place for place, name in enumerate(intents)}
        self._holding: dict[str, set[int]] = defaultdict(set)
        self._bare: dict[str, set[int]] = defaultdict(set)
        self._words: dict[int, set[str]] = defaultdict(set)
        for slot in slots:
            intent = int(intent_of[slot.label])
            self._holding[slot.kind].add(intent)
            self._words[intent].update(slot.before, slot.after)
            if (slot.before, slot.after) == ([START], [END]):
                self._bare[slot.kind].add(intent)
        self._replying = set().union(*self._bare.values())

    def rerank(
        self, intents: Ranking, text: str, values: Sequence[Value], question: Question
    ) -> Ranking:
        """The likeliest intent for such a reply gains the chance that the message is one."""
        if not (values or question.takes_any_text):
            return intents
        confidences = intents.dense(len(self._places))
        top = int(confidences.argmax())
        chance, candidates = self._as_reply(text, values, question, confidences[top])
        # "Stop" is no name, whatever an extractor makes of it.
        if not candidates or (confidences[top] >= SURE and top not in self._replying):
            return intents
        best = max(sorted(candidates), key=confidences.__getitem__)
        confidences *= 1 - chance
        confidences[best] += chance
        return Ranking.sorted(np.arange(len(confidences)), confidences)

    def _as_reply(
        self, text: str, values: Sequence[Value], question: Question, top: float
    ) -> tuple[float, set[int]]:
        named = {self._places[name] for name in question.intents if name in self._places}
        if answers := [value for value in values if value.kind in question.kinds]:
            answer = max(answers, key=lambda value: value.confidence)
            # In a form, the intent of an answer changes nothing, so any that fits will do.
            entity = answer.kind.entity
            others = (self._replying or self._holding.get(entity)) if question.in_form else None
            return answer.confidence, named or self._bare.get(entity) or others or set()
        if question.takes_any_text and top < THRESHOLD:
            return 1 - top, named or self._replying
        if not values:
            return 0.0, set()
        rest = {
            "0" if is_number(word.key) else word.key
            for word in tokenize(text)
            if not any(one.start < word.end and one.end > word.start for one in values)
        }
        bare = set().union(*(self._bare.get(value.kind.entity, ()) for value in values))
        chance = min(value.confidence for value in values)
        return chance, {intent for intent in bare if rest <= self._words[intent]}
