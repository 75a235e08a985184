"""Where a text's words stand, and the smaller pieces in them at which a value may begin or end."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from functools import cache, cached_property, lru_cache
from itertools import accumulate, pairwise
from typing import NamedTuple

import regex

from rasa_starspace.text.lexicon import Lexicon
from rasa_starspace.text.normalization import composed, unaccented
from rasa_starspace.text.scripts import GRAPHEME, IS_SYLLABIC, SYLLABIC, UNSPACED
from rasa_starspace.text.tokens import composed_with_offsets, key

ALPHANUMERIC = rf"[\p{{L}}\p{{M}}\p{{N}}--{UNSPACED}]"
SAME_SENTENCE = r"(?!(?<=\p{Ll})\.\p{Lu}\p{Ll}+(?!\S))"  # In "a@b.com.Thanks", a new one begins.
EMAIL = (
    rf"{ALPHANUMERIC}[{ALPHANUMERIC}._%+'-]{{0,63}}@"
    rf"{ALPHANUMERIC}+(?:{SAME_SENTENCE}[.-]{ALPHANUMERIC}+)*"
)
SCHEME = r"(?i:https?://|www\.)"
HOST = r"(?:[A-Za-z\d-]{1,63}\.){1,4}(?=(?:com|org|net|edu|gov)(?![a-z])|co\.|[a-z]+/\w)"
# Korean or Chinese letters are a part of a URL after a slash, and otherwise they are the next word.
PATH = rf"{SAME_SENTENCE}[[!-~\w]--[,<>\"{SYLLABIC}]]|,(?=\d)|(?<=[/=]){SYLLABIC}+"
URL = rf"(?:{SCHEME}|{HOST})(?:{PATH})+(?<=[\w/=])"
JOINTS = (
    r"[-_&+]+",
    r"(?<=\d)[.,:/'](?=\d)",
    r"/(?=\d)",
    r"(?<=\p{L})[.:](?=\d\d?(?!\d))|(?<=(?<!\d)\d\d?)[.:]",  # These leave "no.48213" apart.
    r"(?<=\b\p{L})\.(?=\p{L}\b)",
    r"(?<=[Nn])['’](?=[Tt]\b)",  # Cut in two, "can't" would leave a "can".
)
# The last dot of "6 p.m." and the first of ".5" belong to the word, and so does a sign.
OPENING, CLOSING = r"(?:(?<![\w.])[-+.](?=\d)|@)?", r"(?:(?<=\p{L}\.\p{L})\.)?"
# These may belong to a value or stand beside it, as in "50%" and "#12".
SIGN = r"[\p{Sc}%°#@&]|(?<=[\w+])\+(?!\w)"
ADDRESS, IS_URL = (regex.compile(x, regex.VERSION1) for x in (f"{EMAIL}|{URL}", URL))
MEASURE = regex.compile(r"\W?\p{N}(?:.*\p{N})?-?(?<unit>\p{L}+)")
SYLLABLE = regex.compile(rf"(?={SYLLABIC})\X", regex.VERSION1)
NUMERAL = regex.compile(r"\d+(?:[.,:]\d+)*")
COMMA = regex.compile(r"(?<!\d)[,，、،]|[,，、،](?!\d)")  # The comma of 1,200 is part of a word.
EDGE_MARKS = "-_&+./:'’"
MAX_CUT_LETTERS = 64
REMEMBERED_WORDS = 10_000
# A word is not cut if that leaves a stem which is this much rarer, as "thi" is than "this".
RARER_STEM = 0.5
# An affix that no example has is cut from a value of this length, unless the word is this common.
MIN_STEM_LETTERS, MAX_COMPOUND_ZIPF = 3, 4.0


class Word(NamedTuple):
    """Where a word or a piece of one stands in the message as it was typed. It is half-open."""

    start: int
    end: int


@dataclass
class Affixes:
    """What the examples write onto one side of their values. All numbers are kept as "0"."""

    affixes: list[str] = field(default_factory=list)
    stems: list[str] = field(default_factory=list)  # The values of those entities have these there.

    def splits(self, stem: str, affix: str, zipf: float, lexicon: Lexicon) -> bool:
        """Whether a word of this frequency may be the stem with the affix."""
        is_value = affix_key(stem) in self._stems
        if affix_key(affix) not in self.affixes:
            return is_value and len(stem) >= MIN_STEM_LETTERS and zipf < MAX_COMPOUND_ZIPF
        return is_value or (len(stem) > 1 and lexicon.zipf(key(stem)) >= zipf - RARER_STEM)

    @cached_property
    def _stems(self) -> set[str]:
        return set(self.stems)


@dataclass
class Segmenter:
    """A bot's annotations decide its fields. With none set, no word is cut."""

    marks: str = ""  # The bot's values have these between letters, as "report.pdf" has the dot.
    by_syllable: bool = False
    prefixes: Affixes = field(default_factory=Affixes)
    suffixes: Affixes = field(default_factory=Affixes)
    units: list[str] = field(default_factory=list)  # These follow a value that is a number.
    any_unit: bool = False  # A unit is an entity, so one that no example has may be a value too.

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

    @cached_property
    def cuts(self) -> Callable[[str, Lexicon], list[int]]:
        """It gives the places inside a typed word at which a value may begin or end."""
        return lru_cache(REMEMBERED_WORDS)(self._cuts)

    def _cuts(self, word: str, lexicon: Lexicon) -> list[int]:
        if self.by_syllable and IS_SYLLABIC.search(composed(word)) and not IS_URL.match(word):
            return syllable_edges(word)
        if measure := MEASURE.fullmatch(word):
            unit = measure["unit"]
            if affix_key(unit) in self.units or (self.any_unit and unit.islower()):
                return [measure.start("unit")]
        if not (self.prefixes.stems or self.suffixes.stems) or len(word) > MAX_CUT_LETTERS:
            return []
        return [] if ADDRESS.fullmatch(word) else [*self._affix_edges(word, lexicon)]

    def _affix_edges(self, word: str, lexicon: Lexicon) -> Iterator[int]:
        zipf = lexicon.zipf(key(word))
        for cut in accumulate(map(len, GRAPHEME.findall(word)[:-1])):
            head, tail = word[:cut].rstrip(EDGE_MARKS), word[cut:].lstrip(EDGE_MARKS)
            if not (head and tail) or (head[-1].isdigit() and tail[0].isdigit()):
                continue
            has_prefix = self.prefixes.splits(tail, head, zipf, lexicon)
            if has_prefix or self.suffixes.splits(head, tail, zipf, lexicon):
                yield cut


def affix_key(text: str) -> str:
    return "0" if NUMERAL.fullmatch(text := composed(text)) else unaccented(key(text))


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
    if unclosed < 0 and text[start - 1 : start] == "(":
        return Word(start - 1, end)
    return Word(start, end + 1) if unclosed > 0 and text[end : end + 1] == ")" else value


def smallest_pieces(text: str) -> list[Word]:
    """The words and syllables of a text, which are the same for every bot."""
    words = Segmenter().words(text, Lexicon.empty())
    edges = ([x.start + edge for edge in syllable_edges(text[x.start : x.end])] for x in words)
    return [x for word, cuts in zip(words, edges, strict=True) for x in cut_word(text, word, cuts)]


@cache
def _pattern(marks: str) -> regex.Pattern[str]:
    # A capital after a dot begins a sentence, whatever the bot's values are like.
    joint = "|".join([*JOINTS, *(rf"[{mark}](?!(?<=\.)\p{{Lu}}\p{{Ll}})" for mark in marks)])
    letters = f"(?:(?!{SCHEME}){ALPHANUMERIC})+"
    word = f"{OPENING}{letters}(?:(?:{joint}){letters})*{CLOSING}"
    return regex.compile(f"{EMAIL}|{URL}|{word}|(?<run>{UNSPACED}+)|{SIGN}", regex.VERSION1)
