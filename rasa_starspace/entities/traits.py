"""What is known of a word that no example has: its shape, its frequency, and what lists it."""

import re
from bisect import bisect_left, bisect_right
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cache, cached_property
from typing import NamedTuple

import numpy as np
import regex

from rasa_starspace.entities.sentence import FILLER, NAME, NUMBER, Token
from rasa_starspace.features.text import normalize
from rasa_starspace.reading.lexicon import Lexicon, frequencies_in
from rasa_starspace.reading.tokens import Token as Word
from rasa_starspace.reading.tokens import key, tokenize, unaccented
from rasa_starspace.reading.values import Matcher
from rasa_starspace.reading.values import Span as Match

# "Maria" and "Lisbon" are about as common in these as in any language, and "table" is not.
OTHER_LANGUAGES = ("de", "en", "es", "fr", "it", "nl", "pl", "pt", "sv", "tr")
# Related languages share ordinary words, so a word's frequency abroad is its third highest.
RANK_ABROAD = 3
# On the lexicon's scale: a name is at most this much rarer abroad, and at most this common.
NAME_GAP, COMMONEST_NAME = 0.75, 5.5
BREAK = regex.compile(r"[\p{Terminal_Punctuation}\n]")
LETTERS = regex.compile(r"[\p{L}\p{M}]+")
DIGITS = re.compile(r"\d\d?")  # 7:30 has the shape of 10:45.
# Between the tables of a phrase that several have.
AND = "\n"


class Hit(NamedTuple):
    kind: str
    place: str


@dataclass
class Traits:
    lexicon: Lexicon
    abroad: np.ndarray  # For each of the lexicon's words, its frequency in other languages.
    word_classes: Matcher  # From the language's lists.
    lookups: Matcher
    regexes: Matcher

    def tokens(self, text: str, spans: Sequence[tuple[int, int]]) -> list[Token]:
        """One for each span of characters. Letter case leaves no mark on it."""
        text, spans = _normalized(text, spans)
        words = tokenize(text)
        in_lookups, in_regexes, classes = (
            _hits(matcher.find(text, words), words, spans)
            for matcher in (self.lookups, self.regexes, self.word_classes)
        )
        listed, matched = _placed(in_lookups), _placed(in_regexes)
        tokens = []
        for n, (start, end) in enumerate(spans):
            word = key(text[start:end])
            after_break = n > 0 and bool(BREAK.search(text, spans[n - 1][1], start))
            # The longest match comes first: the "one" of "one moment" is no number.
            own = [hit.kind for hit in classes[n][:1] if word.isalpha()]
            if not (own and own[0] in (NUMBER, FILLER)):
                own += self.of_word(word)
            traits = (*own, *(f"regex {hit}" for hit in matched[n]))
            tokens.append(Token(unaccented(word), traits, tuple(listed[n]), after_break))
        return tokens

    def of_word(self, word: str) -> tuple[str, ...]:
        if not LETTERS.fullmatch(word):
            return (f"shape {DIGITS.sub('0', LETTERS.sub('a', word))}",)
        frequency, abroad = self.lexicon.frequency(word), self._abroad.get(word, 0) / 100
        gap = round(2 * (abroad - frequency)) if abroad else None
        traits = (f"frequency {int(frequency)}", f"abroad {gap}")
        is_name = abroad and frequency <= min(abroad + NAME_GAP, COMMONEST_NAME)
        return (*traits, NAME) if is_name else traits

    @cached_property
    def _abroad(self) -> dict[str, int]:
        pairs = zip(self.lexicon.words.split(), self.abroad.tolist(), strict=True)
        return {word: frequency for word, frequency in pairs if frequency}


@cache
def frequencies_abroad(language: str) -> np.ndarray:
    words = Lexicon.of(language).words.split()
    others = [frequencies_in(other, "small") for other in OTHER_LANGUAGES if other != language]
    table = np.array([[other.get(word, 0) for word in words] for other in others], np.int16)
    return np.sort(table, axis=0)[-RANK_ABROAD]


def _normalized(
    text: str, spans: Sequence[tuple[int, int]]
) -> tuple[str, Sequence[tuple[int, int]]]:
    """Normalising changes lengths, so the spans move with their words."""
    if text.isascii():
        return text, spans
    read, moved, done = "", [], 0
    for start, end in spans:
        read += text[done:start]
        word, done = normalize(text[start:end]), end
        moved.append((len(read), len(read) + len(word)))
        read += word
    return read + text[done:], moved


def _hits(
    matches: Iterable[Match], words: list[Word], spans: Sequence[tuple[int, int]]
) -> list[list[Hit]]:
    """For each span, the matches that cover it."""
    hits: list[list[Hit]] = [[] for _ in spans]
    starts, ends = [start for start, _ in spans], [end for _, end in spans]
    for found in matches:
        first = bisect_right(ends, words[found.start].start)
        last = bisect_left(starts, words[found.end - 1].end) - 1
        for n in range(first, last + 1):
            hits[n] += [Hit(kind, place(n, first, last)) for kind in found.kind.split(AND)]
    return hits


def _placed(hits: list[list[Hit]]) -> list[list[str]]:
    return [[name for hit in own for name in (hit.kind, " ".join(hit))] for own in hits]


def place(n: int, first: int, last: int) -> str:
    return "[" * (n == first) + "]" * (n == last)
