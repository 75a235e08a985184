"""Where a text's words stand, and the smaller pieces in them at which a value may begin or end."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from functools import cache, cached_property
from itertools import accumulate, pairwise
from typing import NamedTuple

import regex

from rasa_starspace.text.lexicon import Lexicon
from rasa_starspace.text.normalization import composed, unaccented
from rasa_starspace.text.scripts import GRAPHEME, HAS_PREFIXES, IS_SYLLABIC, SYLLABIC, UNSPACED
from rasa_starspace.text.tokens import composed_with_offsets, key

ALPHANUMERIC = rf"[\p{{L}}\p{{M}}\p{{N}}--{UNSPACED}]"
EMAIL = rf"{ALPHANUMERIC}[{ALPHANUMERIC}._%+'-]{{0,63}}@{ALPHANUMERIC}+(?:[.-]{ALPHANUMERIC}+)*"
URL = (
    r"(?:https?://|www\.|(?:[A-Za-z\d-]{1,63}\.){1,4}(?=(?:com|org|net|edu|gov)\b|co\.|[a-z]+/\w))"
    r"[!-+\--~]*[A-Za-z\d/]"
)
JOINTS = (
    r"[-_&+]+",
    r"(?<=\d)[.,:/'](?=\d)",
    r"(?<=\d)/|/(?=\d)",
    r"(?<=\p{L})[.:](?=\d\d?(?!\d))|(?<=(?<!\d)\d\d?)[.:]",  # These leave "no.48213" apart.
    r"(?<=\b\p{L})\.(?=\p{L}\b)",
    r"(?<=[Nn])['’](?=[Tt]\b)",  # Cut in two, "can't" would leave a "can".
)
# The last dot of "6 p.m." and the first of ".5" belong to the word, and so does a sign.
OPENING, CLOSING = r"(?:(?<![\w.])[-+.](?=\d)|@)?", r"(?:(?<=\p{L}\.\p{L})\.)?"
# These may belong to a value or stand beside it, as in "50%" and "#12".
SYMBOL = r"[\p{Sc}%°#@&]|(?<=[\w+])\+(?!\w)"
ADDRESS = regex.compile(f"{EMAIL}|{URL}", regex.VERSION1)
SYLLABLE = regex.compile(rf"(?={SYLLABIC})\X", regex.VERSION1)
NUMBER = regex.compile(r"\d+(?:[.,:]\d+)*")
COMMA = regex.compile(r"(?<!\d)[,，、،]|[,，、،](?!\d)")  # The comma of 1,200 is part of a word.
EDGE_MARKS = "-_&+./:'’"
MAX_CUT_LETTERS = 64
# A word is not cut if that leaves a stem which is this much rarer, as "thi" is than "this".
RARER_STEM = 0.5
# An affix that no example has is cut from a value of this length, unless the word is this common.
MIN_STEM_LETTERS, EVERYDAY_ZIPF = 3, 4.0


class Word(NamedTuple):
    """A half-open range of characters in the message as it was typed."""

    start: int
    end: int


@dataclass
class Segmenter:
    """It is fitted to a bot. By default, all words are whole."""

    marks: str = ""  # The bot's values have these between letters, as "report.pdf" has the dot.
    by_syllable: bool = False
    # The examples have these before a value and after it, in the same word. Any number is 0.
    prefixes: list[str] = field(default_factory=list)
    suffixes: list[str] = field(default_factory=list)
    stems: list[str] = field(default_factory=list)  # Known values begin or end with these words.
    units: list[str] = field(default_factory=list)  # These follow a value that is a number.

    def words(self, text: str, lexicon: Lexicon) -> list[Word]:
        read, starts, ends = composed_with_offsets(text)
        words: list[Word] = []
        for found in _pattern(self.marks).finditer(read):
            lengths = map(len, lexicon.segment(found[0]) if found["run"] else [found[0]])
            for start, end in pairwise(accumulate(lengths, initial=found.start())):
                # One typed character, such as ½, may hold several words.
                if not words or starts[start] >= words[-1].end:
                    words.append(Word(starts[start], ends[end - 1]))
        return words

    def cuts(self, word: str, lexicon: Lexicon) -> list[int]:
        """The places inside a typed word at which a value may begin or end."""
        if self.by_syllable and not word.isascii() and IS_SYLLABIC.search(composed(word)):
            return syllable_edges(word)
        if not (self.prefixes or self.suffixes or self.stems or (self.units and word[0].isdigit())):
            return []
        if len(word) > MAX_CUT_LETTERS or ADDRESS.fullmatch(word) or NUMBER.fullmatch(word):
            return []
        return [*self._affix_edges(word, lexicon)]

    def _affix_edges(self, word: str, lexicon: Lexicon) -> Iterator[int]:
        prefixes, suffixes, stems = self._sets
        zipf = lexicon.zipf(key(word))

        def leaves_a_stem(stem: str, *, is_known_affix: bool) -> bool:
            if not is_known_affix:
                is_value = len(stem) >= MIN_STEM_LETTERS and affix_key(stem) in stems
                return is_value and zipf < EVERYDAY_ZIPF
            return affix_key(stem) in stems or lexicon.zipf(key(stem)) >= zipf - RARER_STEM

        for cut in accumulate(map(len, GRAPHEME.findall(word)[:-1])):
            head, tail = word[:cut].rstrip(EDGE_MARKS), word[cut:].lstrip(EDGE_MARKS)
            if not (head and tail) or (head[-1].isdigit() and tail[0].isdigit()):
                continue
            first, last = affix_key(head), affix_key(tail)
            has_prefixes = prefixes or HAS_PREFIXES.fullmatch(head)
            if (
                (first == "0" and last in self.units)
                or (has_prefixes and leaves_a_stem(tail, is_known_affix=first in prefixes))
                or (suffixes and leaves_a_stem(head, is_known_affix=last in suffixes))
            ):
                yield cut

    @cached_property
    def _sets(self) -> tuple[set[str], ...]:
        return tuple(map(set, (self.prefixes, self.suffixes, self.stems)))


def affix_key(text: str) -> str:
    return "0" if NUMBER.fullmatch(text := composed(text)) else unaccented(key(text))


def syllable_edges(word: str) -> list[int]:
    edges = {edge for found in SYLLABLE.finditer(word) for edge in found.span()}
    return sorted(edges - {0, len(word)})


def cut_word(text: str, word: Word, cuts: Sequence[int]) -> Iterator[Word]:
    """The parts between these places of the text. A hyphen at a cut belongs to neither part."""
    for start, end in pairwise([word.start, *cuts, word.end]):
        first = end - len(text[start:end].lstrip(EDGE_MARKS)) if start > word.start else start
        last = start + len(text[start:end].rstrip(EDGE_MARKS)) if end < word.end else end
        if first < last and composed(text[first:last]):
            yield Word(first, last)


def with_brackets(text: str, value: Word) -> Word:
    """A bracket beside a value is a part of it if its partner is, as in "(202) 555-0163"."""
    start, end = value
    unclosed = text.count("(", start, end) - text.count(")", start, end)
    start -= unclosed < 0 and text[start - 1 : start] == "("
    return Word(start, end + (unclosed > 0 and text[end : end + 1] == ")"))


def smallest_pieces(text: str) -> list[Word]:
    """The words and syllables of a text, which are the same for every bot."""
    words = Segmenter().words(text, Lexicon.empty())
    edges = ([x.start + edge for edge in syllable_edges(text[x.start : x.end])] for x in words)
    return [x for word, cuts in zip(words, edges, strict=True) for x in cut_word(text, word, cuts)]


@cache
def _pattern(marks: str) -> regex.Pattern[str]:
    # A capital after a dot begins a sentence, whatever the bot's values are like.
    joint = "|".join([*JOINTS, *(rf"[{mark}](?!(?<=\p{{Ll}}\.)\p{{Lu}})" for mark in marks)])
    word = f"{OPENING}{ALPHANUMERIC}+(?:(?:{joint}){ALPHANUMERIC}+)*{CLOSING}"
    return regex.compile(f"{EMAIL}|{URL}|{word}|(?<run>{UNSPACED}+)|{SYMBOL}", regex.VERSION1)
