"""Mend slips, held-down keys and missing accents, and leave real words alone."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import islice, pairwise, product
from typing import NamedTuple

from rapidfuzz.distance import OSA

from rasa_starspace.text.lexicon import Lexicon, Spellings
from rasa_starspace.text.normalization import unaccented
from rasa_starspace.text.scripts import is_letters
from rasa_starspace.text.tokens import END, START, Span, Token
from rasa_starspace.text.word_lists import WordLists

# Scores are on the Zipf scale, where 1 is a factor of ten.
REAL_WORD_ZIPF = 3.2  # A word that is this common is what its writer meant.
UNLISTED_ZIPF = 2.0
# Swapping two letters, doubling one and leaving one single are easy slips, and cost less.
EASY_SLIP_COST, SLIP_COST = 1.3, 2.8
BOT_WORD_BONUS = 2.0
NEIGHBOUR_BONUS = 1.0  # A word gets this for each neighbour that it also has in an example.

# Nearly every string this short is one edit from some word.
SHORT_LETTERS = 3
TWO_EDITS_FROM = 8
# With fewer of the bot's words in the lexicon, a word's absence there does not show a slip.
MIN_LISTED_SHARE = 0.6
MAX_PAIRS = 30_000
MAX_SEARCHES = 30
MAX_LETTERS = 30
REPEATED = re.compile(r"(.)\1\1")
VOWELS = re.compile(r"(?<=.)[aeiou]")
RUN = re.compile(r"(.)\1*")


class Change(NamedTuple):
    """A half-open range of a span's tokens, and what is read in its place."""

    start: int
    end: int
    typed: str
    read: Span


class Window(NamedTuple):
    """A word's two neighbours, without accents."""

    before: str
    after: str


@dataclass
class Speller:
    words: list[str]  # The examples' words come first, from the commonest down.
    example_words: int  # This many of the words are the examples'.
    pairs: list[str]  # Each is two words that are neighbours in an example.
    lexicon: Lexicon
    trusts_lexicon: bool

    @classmethod
    def fit(
        cls, examples: Iterable[Sequence[str]], other_words: Iterable[str], lexicon: Lexicon
    ) -> "Speller":
        words: Counter[str] = Counter()
        pairs: Counter[tuple[str, str]] = Counter()
        for example in examples:
            words.update(example)
            pairs.update(pairwise([START, *example, END]))
        own = [word for word, _ in words.most_common()]
        listed = [lexicon.zipf(word) > 0 for word in own if is_letters(word)]
        return cls(
            list(dict.fromkeys([*own, *filter(is_letters, other_words)])),
            len(own),
            [" ".join(pair) for pair, _ in pairs.most_common(MAX_PAIRS)],
            lexicon,
            sum(listed) > MIN_LISTED_SHARE * len(listed),
        )

    @cached_property
    def known(self) -> frozenset[str]:
        return frozenset(self.words)

    @cached_property
    def in_examples(self) -> frozenset[str]:
        return frozenset(self.words[: self.example_words])

    @cached_property
    def _spellings(self) -> Spellings:
        return Spellings(filter(is_letters, self.words))

    @cached_property
    def _by_consonants(self) -> dict[str, str]:
        """A word that no dictionary has, such as Hindi in Latin letters, has no fixed vowels."""
        own = (x for x in self.words[: self.example_words][::-1] if x.isascii() and x.isalpha())
        found = {VOWELS.sub("", x): x for x in own if self.lexicon.zipf(x) < REAL_WORD_ZIPF}
        return {consonants: word for consonants, word in found.items() if len(consonants) > 1}

    @cached_property
    def _neighbours(self) -> tuple[set[tuple[str, str]], set[tuple[str, str]]]:
        """Each word with the one before it, and with the one after it."""
        pairs = [pair.split(" ") for pair in self.pairs]
        return {(b, unaccented(a)) for a, b in pairs}, {(a, unaccented(b)) for a, b in pairs}

    def mend(self, span: Span, word_lists: WordLists) -> list[Change]:
        changes, searches = [], 0
        for n, token in enumerate(span):
            if not is_letters(word := token.key) or self._is_settled(word):
                continue
            window = Window(*map(unaccented, [START, *span.keys, END][n : n + 3 : 2]))
            read = self._with_accents(word, window)
            if read == word and self._is_doubtful(word) and searches < MAX_SEARCHES:
                # The capital that opens a sentence is no sign of a name.
                is_title = (token if n else span).text.istitle()
                read = "" if is_title else self._by_consonants.get(VOWELS.sub("", word), "")
                read = read or self._without_slip(word, window, word_lists, is_title=is_title)
                searches += 1
            if read != word:
                words = zip(_in_case(token.text, read).split(), read.split(), strict=True)
                mended = Span(Token(*one, token.start, token.end) for one in words)
                changes.append(Change(n, n + 1, token.text, mended))
        return changes

    def _is_settled(self, word: str) -> bool:
        """No neighbour would change most words, so they need no closer look."""
        letters = unaccented(word)
        if own := self._spellings.same(letters):
            return own == [word]
        is_real = self.lexicon.zipf(word) >= REAL_WORD_ZIPF
        return is_real and self.lexicon.spellings.same(letters)[:1] == [word]

    def _is_doubtful(self, word: str) -> bool:
        if word in self.known:
            return False
        if REPEATED.search(word):
            return True
        return self.lexicon.zipf(word) < REAL_WORD_ZIPF and (
            self.trusts_lexicon or not self._has_stem(word)
        )

    def _has_stem(self, word: str) -> bool:
        """A lexicon may list stems and endings apart, as the Korean one does."""
        halves = ((word[:cut], word[cut:]) for cut in range(1, len(word)))
        return any(min(map(self.lexicon.zipf, pair)) >= REAL_WORD_ZIPF for pair in halves)

    def _support(self, word: str, window: Window) -> int:
        """How many of these neighbours the word has in the examples."""
        before, after = self._neighbours
        return ((word, window.before) in before) + ((word, window.after) in after)

    def _with_accents(self, word: str, window: Window) -> str:
        letters, zipf = unaccented(word), self.lexicon.zipf
        own = self._spellings.same(letters)
        if own == [word] or (word in own and letters != word):
            return word
        support = {other: self._support(other, window) for other in own}
        if word in own:
            return max([word, *own], key=support.__getitem__)
        if letters == word:
            fitting = [x for x in own if support[x] or zipf(x) > zipf(word) - 0.5]
        else:
            # An accent that was typed is meant, unless it makes no word or the examples lack it.
            fitting = [x for x in own if zipf(word) < max(REAL_WORD_ZIPF, zipf(x) - 2)]
            fitting += [x for x in own if x == letters and zipf(x) < zipf(word) - 1]
        if fitting:
            return max(fitting, key=support.__getitem__)
        commonest, *_ = *self.lexicon.spellings.same(letters), word
        return commonest if letters == word and zipf(commonest) > zipf(word) + 1 else word

    def _would_distort(self, word_lists: WordLists, word: str, other: str, is_title: bool) -> bool:
        """Whether the word is a name, or has a prefix that `other` would change."""
        root, others_root = (word_lists.without_prefix(one)[1] for one in (word, other))
        is_derived = root != word and len(root) > SHORT_LETTERS and root in self.known
        if is_derived or not {word, root}.isdisjoint([other, others_root]):
            return True
        is_reply = word_lists.annotate(Span([Token(other, other)])).has("yes", "no", "negations")
        # Each of these is a reason for care, and "Noa" read as "No" has all three.
        return is_title + is_reply + (self.lexicon.zipf(word) > 0) >= 2

    def _without_slip(
        self, word: str, window: Window, word_lists: WordLists, *, is_title: bool
    ) -> str:
        typed = 0 if REPEATED.search(word) else self.lexicon.zipf(word)
        scores: dict[str, float] = {}
        for other, cost in self._candidates(word, window):
            if cost > EASY_SLIP_COST and self._would_distort(word_lists, word, other, is_title):
                continue
            zipf = max(min(map(self.lexicon.zipf, other.split())), UNLISTED_ZIPF)
            support = NEIGHBOUR_BONUS * self._support(other, window)
            # A listed word yields only to a much commoner one, whether or not the bot has that.
            if not typed or zipf - cost + support / 2 >= typed:
                score = (
                    zipf - cost + support + BOT_WORD_BONUS * self.known.issuperset(other.split())
                )
                scores[other] = max(score, scores.get(other, score))
        return max(scores, key=scores.__getitem__, default=word)

    def _candidates(self, word: str, window: Window) -> Iterator[tuple[str, float]]:
        """What may have been meant, and how unlikely the slip from it is."""
        letters = unaccented(word)
        for shorter in map(unaccented, _collapse_repeats(word)):
            for spellings in (self._spellings, self.lexicon.spellings):
                yield from ((other, 0) for other in spellings.same(shorter))
        if not SHORT_LETTERS <= len(letters) <= MAX_LETTERS:
            return
        long = len(letters) >= TWO_EDITS_FROM
        any_slip = long or (self.trusts_lexicon and len(letters) > SHORT_LETTERS)
        for other in self._spellings.near(letters, 2 if long and self.trusts_lexicon else 1):
            cost, support = _cost(letters, unaccented(other)), self._support(other, window)
            if (
                cost == EASY_SLIP_COST
                or support == 2
                or (any_slip and (cost <= SLIP_COST or support))
            ):
                yield other, cost
        if self.trusts_lexicon and len(letters) > SHORT_LETTERS:
            for other in self.lexicon.spellings.near(letters, 1):
                yield other, _cost(letters, unaccented(other))
        for cut in range(1, len(letters)):
            halves = letters[:cut], letters[cut:]
            for first, second in product(*map(self._spellings.same, halves)):
                if self._support(first, Window("", unaccented(second))):
                    yield f"{first} {second}", SLIP_COST


def _collapse_repeats(letters: str) -> Iterator[str]:
    """The word with each run of three letters or more cut to one or two."""
    if REPEATED.search(letters):
        runs = (run[0] for run in RUN.finditer(letters))
        choices = [dict.fromkeys([run[0], run[:2]]) for run in runs]
        yield from map("".join, islice(product(*choices), 64))


def _cost(typed: str, meant: str) -> float:
    edits = OSA.distance(typed, meant)
    swapped = sorted(typed) == sorted(meant)
    doubled = RUN.sub(r"\1", typed) == RUN.sub(r"\1", meant)
    return edits * (EASY_SLIP_COST if swapped or doubled else SLIP_COST)


def _in_case(typed: str, read: str) -> str:
    return read.upper() if typed.isupper() else read.capitalize() if typed.istitle() else read
