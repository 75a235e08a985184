"""Mend slips, held-down keys and missing accents, and leave real words alone."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import cached_property
from itertools import islice, pairwise, product
from typing import NamedTuple

from rapidfuzz.distance import OSA

from rasa_starspace.reading.lexicon import Lexicon, Spellings
from rasa_starspace.reading.tokens import END, START, Change, keys, tokenize, unaccented

# These are on the lexicon's scale, where 1 is a factor of ten.
COMMON = 3.2  # From here on, a word is what its writer meant.
RARE = 2.0  # What a word that is not listed counts as.
EASY_SLIP = 1.3  # The cost of two letters swapped, or of one doubled or left single,
SLIP = 2.8  # and of any other edit.
BOT_WORD = 2.0  # The bonus of a word that the bot has.
NEIGHBOUR = 1.0  # The bonus for each neighbour that it also has in an example.

# Nearly every string this short is one edit from some word.
SHORT = 3
TWO_EDITS_FROM = 8
# With fewer of the bot's words in the lexicon, a word's absence there does not show a slip.
MIN_LISTED = 0.6
MAX_PAIRS = 30_000
MAX_SEARCHES = 30
MAX_LETTERS = 30
HELD = re.compile(r"(.)\1\1")
RUN = re.compile(r"(.)\1*")


class Place(NamedTuple):
    """A word's neighbours, without accents."""

    before: str
    after: str


@dataclass
class Speller:
    words: list[str]  # The bot's: its examples', the commonest first, and then the others.
    example_words: int  # How many of them, from the start, its examples have.
    pairs: list[str]  # Of neighbours in its examples.
    lexicon: Lexicon
    trusts_lexicon: bool

    @classmethod
    def fit(cls, examples: list[str], other_texts: Iterable[str], lexicon: Lexicon) -> "Speller":
        words: Counter[str] = Counter()
        pairs: Counter[tuple[str, str]] = Counter()
        for found in map(keys, examples):
            words.update(found)
            pairs.update(pairwise([START, *found, END]))
        own = [word for word, _ in words.most_common()]
        others = (word for text in other_texts for word in keys(text) if word.isalpha())
        listed = [lexicon.frequency(word) > 0 for word in own if word.isalpha()]
        return cls(
            list(dict.fromkeys([*own, *others])),
            len(own),
            [" ".join(pair) for pair, _ in pairs.most_common(MAX_PAIRS)],
            lexicon,
            sum(listed) > MIN_LISTED * len(listed),
        )

    @cached_property
    def known(self) -> frozenset[str]:
        return frozenset(self.words)

    @cached_property
    def in_examples(self) -> frozenset[str]:
        return frozenset(self.words[: self.example_words])

    @cached_property
    def _spellings(self) -> Spellings:
        return Spellings(filter(str.isalpha, self.words))

    @cached_property
    def _neighbours(self) -> tuple[set[tuple[str, str]], set[tuple[str, str]]]:
        """Each word with the one before it, and with the one after it."""
        pairs = [pair.split(" ") for pair in self.pairs]
        return {(b, unaccented(a)) for a, b in pairs}, {(a, unaccented(b)) for a, b in pairs}

    @cached_property
    def _settled(self) -> frozenset[str]:
        """Words that no neighbour would change. Most messages have no others."""
        own = (word for word in self.words if len(self._spellings.same(unaccented(word))) < 2)
        common = (
            word
            for word in self.lexicon.at_least(COMMON)
            if not self._spellings.same(letters := unaccented(word))
            and self.lexicon.spellings.same(letters)[:1] == [word]
        )
        return frozenset(own).union(common)

    def mend(self, text: str) -> list[Change]:
        if self._settled.issuperset(keys(text)):
            return []
        tokens = tokenize(text)
        letters = [START, *(unaccented(token.key) for token in tokens), END]
        changes, searches = [], 0
        for n, (word, start, end) in enumerate(tokens):
            if word in self._settled or not word.isalpha():
                continue
            place = Place(letters[n], letters[n + 2])
            read = self._with_accents(word, place)
            if read == word and self._is_doubtful(word) and searches < MAX_SEARCHES:
                read, searches = self._without_slip(word, place), searches + 1
            if read != word:
                changes.append(Change(start, end, text[start:end], _in_case(text[start:end], read)))
        return changes

    def _is_doubtful(self, word: str) -> bool:
        if word in self.known:
            return False
        if HELD.search(word):
            return True
        return self.lexicon.frequency(word) < COMMON and (
            self.trusts_lexicon or not self._has_stem(word)
        )

    def _has_stem(self, word: str) -> bool:
        """A lexicon may list stems and endings apart, as the Korean one does."""
        halves = ((word[:cut], word[cut:]) for cut in range(1, len(word)))
        return any(min(map(self.lexicon.frequency, pair)) >= COMMON for pair in halves)

    def _support(self, word: str, place: Place) -> int:
        """How many of these neighbours the word has in the examples."""
        before, after = self._neighbours
        return ((word, place.before) in before) + ((word, place.after) in after)

    def _with_accents(self, word: str, place: Place) -> str:
        letters, frequency = unaccented(word), self.lexicon.frequency
        own = self._spellings.same(letters)
        if own == [word] or (word in own and letters != word):
            return word
        support = {other: self._support(other, place) for other in own}
        if word in own:
            return max([word, *own], key=support.__getitem__)
        if letters == word:
            fitting = [x for x in own if support[x] or frequency(x) > frequency(word) - 0.5]
        else:
            # An accent that was typed is meant, unless it makes no word or the examples lack it.
            fitting = [x for x in own if frequency(word) < max(COMMON, frequency(x) - 2)]
            fitting += [x for x in own if x == letters and frequency(x) < frequency(word) - 1]
        if fitting:
            return max(fitting, key=support.__getitem__)
        commonest, *_ = *self.lexicon.spellings.same(letters), word
        return commonest if letters == word and frequency(commonest) > frequency(word) + 1 else word

    def _without_slip(self, word: str, place: Place) -> str:
        typed = 0 if HELD.search(word) else self.lexicon.frequency(word)
        scores: dict[str, float] = {}
        for other, cost in self._candidates(word, place):
            frequency = max(min(map(self.lexicon.frequency, other.split())), RARE)
            support = NEIGHBOUR * self._support(other, place)
            # A listed word yields only to a much commoner one, whether or not the bot has that.
            if not typed or frequency - cost + support / 2 >= typed:
                score = frequency - cost + support + BOT_WORD * self.known.issuperset(other.split())
                scores[other] = max(score, scores.get(other, score))
        return max(scores, key=scores.__getitem__, default=word)

    def _candidates(self, word: str, place: Place) -> Iterator[tuple[str, float]]:
        """What may have been meant, and how unlikely the slip from it is."""
        letters = unaccented(word)
        for shorter in map(unaccented, _released(word)):
            for spellings in (self._spellings, self.lexicon.spellings):
                yield from ((other, 0) for other in spellings.same(shorter))
        if not SHORT <= len(letters) <= MAX_LETTERS:
            return
        long = len(letters) >= TWO_EDITS_FROM
        any_slip = long or (self.trusts_lexicon and len(letters) > SHORT)
        for other in self._spellings.near(letters, 2 if long and self.trusts_lexicon else 1):
            cost, support = _cost(letters, unaccented(other)), self._support(other, place)
            if cost == EASY_SLIP or support == 2 or (any_slip and (cost <= SLIP or support)):
                yield other, cost
        if self.trusts_lexicon and len(letters) > SHORT:
            for other in self.lexicon.spellings.near(letters, 1):
                yield other, _cost(letters, unaccented(other))
        for cut in range(1, len(letters)):
            halves = letters[:cut], letters[cut:]
            for first, second in product(*map(self._spellings.same, halves)):
                if self._support(first, Place("", unaccented(second))):
                    yield f"{first} {second}", SLIP


def _released(letters: str) -> Iterator[str]:
    """The word with each run of three letters or more cut to one or two."""
    if HELD.search(letters):
        runs = (run[0] for run in RUN.finditer(letters))
        choices = [dict.fromkeys([run[0], run[:2]]) for run in runs]
        yield from map("".join, islice(product(*choices), 64))


def _cost(typed: str, meant: str) -> float:
    edits = OSA.distance(typed, meant)
    swapped = sorted(typed) == sorted(meant)
    doubled = RUN.sub(r"\1", typed) == RUN.sub(r"\1", meant)
    return edits * (EASY_SLIP if swapped or doubled else SLIP)


def _in_case(typed: str, read: str) -> str:
    return read.upper() if typed.isupper() else read.capitalize() if typed.istitle() else read
