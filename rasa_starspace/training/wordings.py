"""The phrasebook's wordings as tokens, without those that a bot's own examples contradict."""

import random
import re
from collections import defaultdict
from itertools import chain
from typing import NamedTuple

import regex

from rasa_starspace.entities.sentence import Kind, Sentence, TaggerToken, is_break
from rasa_starspace.entities.stance import Stance
from rasa_starspace.entities.value_types import OTHER, PERSON, Use, ValueTypes, plain
from rasa_starspace.entities.word_classes import LINK, neighbours
from rasa_starspace.training.phrasebook import Phrasebook
from rasa_starspace.training.word_pools import WordPools

# An entity has the first type that this share of its values have.
TYPE_SHARE = 0.25
WITHOUT_APOSTROPHES = 0.2  # With this chance, "can't" is typed as "cant".
GROUP_POWER = 0.7  # The few frames of one type get more than their share.
BLANK = re.compile(r"\{(\w+)\}")

Tokens = list[TaggerToken]


class Blank(NamedTuple):
    stance: Stance
    gap: str
    following: Tokens


class Frame(NamedTuple):
    opening: Tokens
    blanks: list[Blank]


class Wordings:
    def __init__(
        self, book: Phrasebook, examples: list[Sentence], words: WordPools, rng: random.Random
    ) -> None:
        self._book, self._tokenized, self._rng = book, words.tokenized, rng
        self._values: dict[str, list[Tokens]] = defaultdict(list)
        self._introduced: dict[str, set[Kind]] = defaultdict(set)  # Each word precedes these.
        beside: dict[str, set[str]] = defaultdict(set)
        with_next = []
        for tokens, span in ((one.tokens, span) for one in examples for span in one.spans):
            start, end, kind = span
            self._values[kind.entity].append(tokens[start:end])
            beside[kind.entity].update(plain([tokens[n]]) for n in neighbours(tokens, span))
            with_next.append(tokens[start : end + 1])
            if start:
                self._introduced[tokens[start - 1].word].add(kind)
        inside = {x: {*plain([*chain(*own)]).split()} for x, own in self._values.items()}
        self._value_words = set().union(*inside.values()) - {"0"}
        self._first_words = {x: {one[0].word for one in own} for x, own in self._values.items()}
        outside = {entity: sorted(beside[entity] - inside[entity] - {"0"}) for entity in inside}
        self.types = ValueTypes(book.regexes("cue"), book.regexes("parts"), {}, {}, outside)
        self.types.of_entity = {entity: self._types_of(entity) for entity in self._values}
        # The next word shows that "[5](length) minutes" is a duration.
        present = {*map(self.types.of_value, with_next)}.union(*self.types.of_entity.values())
        absent = (own for name, own in book.types.items() if name not in present)
        # These hold numbers and rare words, which take the tagger longest to unlearn.
        typed = [template for own in absent for template in own["non_answers"]]
        self._non_answers = book.non_answers + 3 * typed

    def expression(self, entity: str) -> Tokens:
        """A value of the entity's type. It has no word that the examples leave out of theirs."""
        if not (templates := self._book.types[self.types.of(entity)]["values"]):
            return []
        tokens = self._tokenized(self._book.sample(templates, self._rng))
        return [] if any(self.types.stands_outside(entity, x) for x in tokens) else tokens

    def non_answer(self) -> Tokens:
        if not self._non_answers:
            return []
        tokens = self._words(self._book.sample(self._non_answers, self._rng))
        words = [plain([x]) for x in tokens if x.word_class != LINK]
        return tokens if self._value_words.isdisjoint(words) else []

    def ending(self) -> Tokens:
        endings = self._book.endings
        return (
            self._words(self._book.sample(endings, self._rng), after_blank=True) if endings else []
        )

    def frame(self, entity: str, *, is_asked: bool) -> Frame:
        name = self.types.of(entity)
        is_topic = self.types.use(entity, [Kind(entity)] * is_asked) == Use.TOPIC
        tags = ["any", name, "topic" if is_topic else "choice"]
        tags += ["asked", f"asked_{name}"] * is_asked
        groups = [self._book.frames[tag] for tag in tags]
        [templates] = self._rng.choices(groups, [len(group) ** GROUP_POWER for group in groups])
        pieces = BLANK.split(self._book.sample(templates, self._rng))
        texts, stances = pieces[::2], pieces[1::2]
        blanks = [
            Blank(Stance[stance.upper()], _gap(before[-2:]), self._words(after, after_blank=True))
            for before, stance, after in zip(texts, stances, texts[1:], strict=False)
        ]
        return Frame(self._words(texts[0]), blanks)

    def contradicts(self, frame: Frame, kind: Kind) -> bool:
        """Whether the examples have the word before a blank in the value, or before others."""
        texts = (frame.opening, *(blank.following for blank in frame.blanks[:-1]))
        return any(
            word in self._first_words[kind.entity] or kind not in self._introduced.get(word, {kind})
            for word in (text[-1].word for text in texts if text)
        )

    def value(self, entity: str) -> Tokens:
        return self._rng.choice(self._values[entity])

    def _types_of(self, entity: str) -> list[str]:
        found = [*map(self.types.of_value, self._values[entity])]
        names = self._book.regexes("names")
        named = (x for x in names if regex.search(names[x], entity.lower()))
        usual = (x for x in self._book.types if found.count(x) >= TYPE_SHARE * len(found))
        own = next(named, None) or next(usual, OTHER)
        # A city that is also a first name does not make its entity a person, nor the reverse.
        others = [] if own == PERSON else [OTHER if x == PERSON else x for x in found]
        return [*dict.fromkeys([own, *self._book.types[own]["accepts"], *others])]

    def _words(self, text: str, *, after_blank: bool = False) -> Tokens:
        """Each word is tokenised by itself, so that it is done once."""
        # Korean writes a particle onto the value.
        tokens, gap = [], "" if after_blank and text[:1].isalpha() else " "
        text = text.replace("'", "") if self._rng.random() < WITHOUT_APOSTROPHES else text
        for word in text.split():
            for n, token in enumerate(self._tokenized(word)):
                tokens.append(token if n or gap == " " else token._replace(gap=gap))
            gap = _gap(word[-1])
        return self._book.classes.marked(tokens)


def _gap(before: str) -> str:
    return ", " if is_break(before) else " "
