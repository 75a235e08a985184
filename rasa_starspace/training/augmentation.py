"""Made-up examples, which teach a tagger what a handful of real ones cannot."""

import random
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import replace
from itertools import pairwise

import numpy as np

from rasa_starspace.entities.constraints import are_uncommon
from rasa_starspace.entities.sentence import (
    DAY,
    FILLER,
    FUNCTION,
    MONTH,
    NAME,
    NUMBER,
    EntitySpan,
    Kind,
    Sentence,
    TaggerToken,
)
from rasa_starspace.entities.value_types import PERSON, plain
from rasa_starspace.text.scripts import is_letters
from rasa_starspace.training.word_pools import WordPools
from rasa_starspace.training.wordings import Wordings

# With these chances, a value becomes another of its entity, a listed one, or any words.
SWAPPED, LISTED, INVENTED = 0.8, 0.5, 0.25
INVENTED_NAME = 0.5  # Customers bring more new names than new words of other kinds.
# With these chances, it becomes a shipped expression of its type, in an example and in a reply.
EXPRESSED, REPLY_EXPRESSED = 0.15, 0.5
SHIPPED_PART = 0.35  # A person's name of one word gets a shipped first name or surname.
LISTED_NAME = 0.4  # A person's name is in some other table, as Jasmine is among the teas.
LONGER = 0.2  # An invented name gets one more word, as "Rome" becomes "San Diego".
EVERYDAY_PART = 0.4  # One of an invented name's words is an everyday word, as in "Bill Cook".
PREFIXED = 0.08  # A value that is not invented gets a word before it.
# An entity takes any words if this share of its values has no number. Dates and amounts do not.
OPEN = 0.85
# With these chances, a word such as "asap" is put beside a value in an example and in a reply.
PADDED, REPLY_PADDED = 0.1, 0.35
JOINED = 0.25  # An example without values stands before or after the example, as a greeting does.
ASKED_FOR = 0.3  # The bot has asked for a value.
UNEXPECTED = 0.25  # The bot has asked for another value than the customer gave.
ASKED_WITHOUT_ROLE = 0.25
UNASKED = 0.35  # A reply comes without a question, if some example of its entity does.
MAX_JOINED_WORDS = 6
# Each variation comes with this many made-up examples of the other kinds.
REPLIES, FRAGMENTS, NO_ANSWERS, LOOKALIKES = 0.6, 0.3, 0.1, 0.04
FRAMED, SHIPPED_NO_ANSWERS = 0.4, 0.15
WITH_MORE = 0.4  # A reply gives another value too.
ALIKE = 0.2  # Two entities are alike if they share this part of their names.
FRAMED_REPLY = 0.6  # A frame answers a question.
WITH_NOUN = 0.3  # A framed value keeps the word that follows it in an example, as in "4 people".


class Augmenter:
    def __init__(
        self, examples: list[Sentence], words: WordPools, wordings: Wordings, rng: random.Random
    ) -> None:
        self._words, self._wordings, self._rng = words, wordings, rng
        self._annotated = [one for one in examples if one.spans]
        self._plain = [one for one in examples if not one.spans]
        self._kinds = list(dict.fromkeys(x.kind for one in self._annotated for x in one.spans))
        parts = [part for example in examples for part in _parts(example) if part.tokens]
        self._outside = [part for part in parts if not part.spans] or parts
        self._values: dict[str, list[Sentence]] = defaultdict(list)
        for part in filter(lambda part: part.spans, parts):
            self._values[part.spans[0].kind.entity].append(part)
        self._swaps, self._nouns = _pooled(self._values), _nouns(examples)
        self._vectors = _vectors_by_word(examples)
        listings = (x[0].listed for values in words.listed.values() for x in values if len(x) == 1)
        self._listings = [(), *dict.fromkeys(listings)]
        self._bare = {x.spans[0].kind for x in self._annotated if x.spans[0][:2] == (0, len(x))}
        self._lone_numbers = {x.spans[0].kind for x in self._annotated if _is_lone_number(x)}
        # A first name and a surname stand side by side, so neither may grow into a whole name.
        self._name_parts = {
            span.kind.entity
            for example in self._annotated
            for pair in pairwise(example.spans)
            if pair[0].end == pair[1].start
            and all(wordings.types.of(x.kind.entity) == PERSON for x in pair)
            for span in pair
        }
        self._uncommon = {
            x for x, own in self._values.items() if are_uncommon([one.tokens for one in own])
        }
        self._novelty = {entity: _novelty(values) for entity, values in self._values.items()}

    def examples(self, variations: int) -> Iterator[Sentence]:
        """An entity with few examples gets more than its share."""
        weights = [
            min(len(self._values[span.kind.entity]) for span in example.spans) ** -0.5
            for example in self._annotated
        ]
        for example in self._rng.choices(self._annotated, weights, k=variations):
            varied = self._padded(self._varied(example), PADDED)
            if self._plain and self._happens(JOINED):
                opening = self._rng.choice(self._plain).cut(0, MAX_JOINED_WORDS)
                varied = self._joined(varied, opening)
            yield self._asked_for(varied) if self._happens(ASKED_FOR) else varied
            if self._happens(REPLIES):
                yield self._with_more(self._reply(self._rng.choice(self._kinds)))
            if self._happens(FRAGMENTS):
                yield self._asked_for(self._varied(self._fragment(example)))
            if self._happens(NO_ANSWERS):
                yield self._no_answer()
            if self._happens(LOOKALIKES) and (lookalike := self._lookalike(example)):
                yield lookalike
            if self._happens(FRAMED) and (framed := self._framed()):
                yield self._with_more(framed)
            if self._happens(SHIPPED_NO_ANSWERS) and (tokens := self._wordings.non_answer()):
                yield self._shipped_no_answer(tokens, varied)

    def _shipped_no_answer(self, tokens: list[TaggerToken], example: Sentence) -> Sentence:
        words = self._shipped(tokens)
        return self._joined(example, words) if self._happens(1 / 2) else self._asked_for(words)

    def _framed(self) -> Sentence | None:
        """Values in a shipped frame. The tagger finds them whether they are given or refused."""
        kind = self._rng.choice(self._kinds)
        # Without a question, a frame that suits any entity cannot tell which a new word is.
        is_asked = self._happens(max(FRAMED_REPLY, self._novelty[kind.entity]))
        frame = self._wordings.frame(kind.entity, is_asked=is_asked)
        if self._wordings.contradicts(frame, kind):
            return None
        parts = [self._shipped(frame.opening)]
        for blank in frame.blanks:
            value = self._bare_value(kind)
            nouns = self._nouns[kind.entity]
            noun = [self._rng.choice(nouns)] if nouns and self._happens(WITH_NOUN) else []
            parts += [value.after(blank.gap), *noun, self._shipped(blank.following)]
        return replace(Sentence.join(parts), asked=[kind] * is_asked)

    def _varied(self, example: Sentence) -> Sentence:
        return Sentence.join([self._value(x, EXPRESSED) if x.spans else x for x in _parts(example)])

    def _value(self, old: Sentence, expressed: float) -> Sentence:
        kind, new = old.spans[0].kind, old
        if self._happens(SWAPPED):
            new = self._rng.choice(self._swaps[kind.entity])
            if (listed := self._words.listed[kind.entity]) and self._happens(LISTED):
                new = self._in_place_of(new, self._rng.choice(listed))
        length = len(new)
        invented = INVENTED_NAME if kind.entity in self._uncommon else INVENTED
        if _is_words(new) and self._happens(invented * self._novelty[kind.entity]):
            new = self._invented(new)
        elif self._happens(expressed) and (tokens := self._wordings.expression(kind.entity)):
            new = self._shipped(tokens, Sentence.join([new, self._rng.choice(self._outside)]))
        elif self._happens(PREFIXED):
            new = self._prefixed(new)
        if self._wordings.types.of(kind.entity) == PERSON:
            new = self._with_ordinary_name(new, kind.entity)
            if kind.entity in self._name_parts and len(new) > length:
                start = self._rng.randint(0, len(new) - length)
                new = new.cut(start, start + length)
        return replace(new.after(old.tokens[0].gap), spans=[EntitySpan(0, len(new), kind)])

    def _with_ordinary_name(self, name: Sentence, entity: str) -> Sentence:
        """Turn "Okafor" into "Will Okafor", or give one of its words a place in another table."""
        other = self._wordings.expression(entity)
        if len(name) == 1 and len(other) > 1 and self._happens(SHIPPED_PART):
            first, last = self._shipped(other[:1]), self._shipped(other[-1:])
            name = Sentence.join(self._rng.choice([[first, name], [name, last]]))
        tokens, place = list(name.tokens), self._rng.randrange(len(name))
        if self._happens(LISTED_NAME):
            tokens[place] = tokens[place]._replace(listed=self._rng.choice(self._listings))
        return replace(name, tokens=tokens)

    def _invented(self, value: Sentence) -> Sentence:
        while NAME in value.tokens[-1].traits and self._happens(LONGER):
            value = Sentence.join([value, value.cut(len(value) - 1, len(value))])
        words, choose = self._words, self._rng.choice
        name, other = [words.names, words.rare], [words.everyday, words.rare, words.rare]
        kinds = (
            name if NAME in x.traits else other if x.is_everyday else [words.rare]
            for x in value.tokens
        )
        tokens = [choose(choose(lists)) for lists in kinds]
        if len(tokens) > 1 and self._happens(EVERYDAY_PART):
            tokens[self._rng.randrange(len(tokens))] = choose(words.everyday)
        tokens = [x._replace(gap=old.gap) for x, old in zip(tokens, value.tokens, strict=True)]
        return replace(value, tokens=tokens)

    def _prefixed(self, value: Sentence) -> Sentence:
        """Turn "five" into "twenty five", and "York" into "New York"."""
        first = value.cut(0, 1)
        if NUMBER in first.tokens[0].traits:
            return Sentence.join([first, value.after(" ")])
        if NAME in first.tokens[0].traits:
            word = self._rng.choice(self._words.everyday)
            return Sentence.join([self._in_place_of(first, [word]), value.after(" ")])
        return value

    def _padded(self, example: Sentence, chance: float) -> Sentence:
        parts = _parts(example)
        while self._happens(chance):
            place = self._rng.randint(0, len(parts))
            if all(x.gap for x in Sentence.join(parts[place:] or parts).tokens[:1]):
                parts.insert(place, self._other_words(1, fillers=0.9))
        return Sentence.join(parts)

    def _joined(self, one: Sentence, other: Sentence) -> Sentence:
        first, second = self._rng.sample([one, other], 2)
        return Sentence.join([first, second.after(self._rng.choice([" ", ", "]))])

    def _reply(self, kind: Kind) -> Sentence:
        """A bare value has whatever role and group were asked for."""
        kind = Kind(kind.entity) if self._happens(ASKED_WITHOUT_ROLE) else kind
        bare = self._ended(self._bare_value(kind))
        if kind in self._bare and self._happens(UNASKED):
            # A lone number belongs to the entities whose examples have one, unless the bot asks.
            is_stray = _is_lone_number(bare) and kind not in self._lone_numbers
            return replace(bare, asked=[kind]) if is_stray else bare
        return replace(self._padded(bare, REPLY_PADDED), asked=[kind])

    def _ended(self, reply: Sentence) -> Sentence:
        ending = self._wordings.ending()
        return Sentence.join([reply, self._shipped(ending)]) if ending else reply

    def _with_more(self, reply: Sentence) -> Sentence:
        """A customer may answer more than was asked, as in "Rome, leaving on Friday"."""
        if not (reply.asked and self._happens(WITH_MORE)):
            return reply
        more = self._varied(self._fragment(self._rng.choice(self._annotated)))
        if more.spans[0].start == 0 or any(span.kind in reply.asked for span in more.spans):
            return reply
        return replace(self._joined(reply, more), asked=reply.asked)

    def _bare_value(self, kind: Kind) -> Sentence:
        value = self._value(self._rng.choice(self._values[kind.entity]), REPLY_EXPRESSED)
        return replace(value.after(" "), spans=[EntitySpan(0, len(value), kind)])

    def _fragment(self, example: Sentence) -> Sentence:
        """One value or two, with a word or two around them, as in "for 4" or "today at 8"."""
        first = self._rng.randrange(len(example.spans))
        last = min(first + self._rng.randint(0, 1), len(example.spans) - 1)
        before, *values, after = _parts(example)[2 * first : 2 * last + 3]
        before = before.cut(max(len(before) - self._rng.randint(1, 2), 0), len(before))
        return Sentence.join([before, *values, after.cut(0, self._rng.randint(0, 1))])

    def _no_answer(self) -> Sentence:
        """A message without a value. Rare words alone are one too, unless a name is asked for."""
        if self._happens(1 / 3):
            rare = self._rng.choices(self._words.rare, k=self._rng.choice([1, 1, 2, 3]))
            alone = self._in_place_of(self._rng.choice(self._outside), rare)
            kind = self._rng.choice(self._kinds)
            asked = not self._novelty[kind.entity] and self._happens(2 / 3)
            return replace(alone, asked=[kind] if asked else [])
        if self._plain and self._happens(1 / 3):
            return self._asked_for(self._rng.choice(self._plain))
        sentence = self._ended(self._other_words(self._rng.randint(1, 3), fillers=1 / 3))
        return self._asked_for(sentence) if self._happens(1 / 2) else sentence

    def _lookalike(self, example: Sentence) -> Sentence | None:
        """An everyday word where a name or a number stood, as in "I'm hungry"."""
        parts = _parts(example)
        place = self._rng.randrange(1, len(parts), 2)
        entity = parts[place].spans[0].kind.entity
        if entity not in self._uncommon:
            return None
        parts[place] = self._other_words(1, fillers=0.2).after(parts[place].tokens[0].gap)
        return Sentence.join(parts)

    def _asked_for(self, sentence: Sentence) -> Sentence:
        own = [span.kind for span in sentence.spans]
        kinds = self._kinds if not own or self._happens(UNEXPECTED) else own
        return replace(sentence, asked=[self._rng.choice(kinds)])

    def _other_words(self, count: int, fillers: float) -> Sentence:
        words, choose = self._words, self._rng.choice
        lists = (words.filler if self._happens(fillers) else words.everyday for _ in range(count))
        return self._in_place_of(choose(self._outside), [*map(choose, lists)])

    def _shipped(self, tokens: list[TaggerToken], lender: Sentence | None = None) -> Sentence:
        """A word that the examples have gets one of its vectors there, and others the lender's."""
        words = self._in_place_of(lender or self._rng.choice(self._outside), tokens)
        for row, token in zip(words.vectors, tokens if self._vectors else [], strict=False):
            if own := self._vectors.get(plain([token])):
                row[:] = self._rng.choice(own)
        return words

    def _in_place_of(self, old: Sentence, tokens: list[TaggerToken]) -> Sentence:
        """No featurizer has seen these tokens, so they borrow the vectors of others."""
        return Sentence(tokens, old.vectors[self._rng.choices(range(len(old)), k=len(tokens))])

    def _happens(self, chance: float) -> bool:
        return self._rng.random() < chance


def _parts(sentence: Sentence) -> list[Sentence]:
    """The words before the first value, that value, the words after it, and so on."""
    edges = [0, *(edge for span in sentence.spans for edge in span[:2]), len(sentence)]
    return [sentence.cut(start, end) for start, end in pairwise(edges)]


def _pooled(values: dict[str, list[Sentence]]) -> dict[str, list[Sentence]]:
    """Entities that have the same names as values, as origin and destination do, share them all."""
    names = {x: {plain(one.tokens) for one in own if _is_words(one)} for x, own in values.items()}

    def are_alike(one: str, other: str) -> bool:
        shared = len(names[one] & names[other])
        return one == other or shared > max(1, ALIKE * min(len(names[one]), len(names[other])))

    return {x: [one for y in values if are_alike(x, y) for one in values[y]] for x in values}


def _nouns(examples: list[Sentence]) -> dict[str, list[Sentence]]:
    """For each entity, the words that follow its values as "people" follows "4"."""
    nouns = defaultdict(list)
    for value, after in (pair for one in examples for pair in pairwise(_parts(one))):
        for word in after.tokens[:1] if value.spans else []:
            is_particle = not word.gap and NUMBER not in value.tokens[-1].traits
            if not (word.after_break or is_particle) and {FILLER, FUNCTION}.isdisjoint(word.traits):
                nouns[value.spans[0].kind.entity].append(after.cut(0, 1))
    return nouns


def _vectors_by_word(examples: list[Sentence]) -> dict[str, list[np.ndarray]]:
    vectors = defaultdict(list)
    for example in filter(lambda one: one.vectors.size, examples):
        for token, vector in zip(example.tokens, example.vectors, strict=True):
            vectors[plain([token])].append(vector)
    return vectors


def _novelty(values: list[Sentence]) -> float:
    """How far a customer's value may be any words: the more the examples' repeat, the less."""
    if np.mean([*map(_is_words, values)]) <= OPEN:
        return 0.0
    return len({tuple(x.word for x in value.tokens) for value in values}) / len(values)


def _is_words(value: Sentence) -> bool:
    """Whether the value is neither a number nor a date."""
    return all(
        is_letters(x.word) and {NUMBER, DAY, MONTH}.isdisjoint(x.traits) for x in value.tokens
    )


def _is_lone_number(sentence: Sentence) -> bool:
    return len(sentence) == 1 and NUMBER in sentence.tokens[0].traits
