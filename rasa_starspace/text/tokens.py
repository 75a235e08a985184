"""The tokeniser, and the spans of tokens that all other code reads in place of a string."""

import re
from bisect import bisect_left, bisect_right
from collections.abc import Iterable, Iterator, Sequence
from enum import IntEnum
from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple, overload

import regex

from rasa_starspace.text.normalization import MAX_CHARACTERS, composed
from rasa_starspace.text.scripts import GRAPHEME

LETTERS = r"[\p{L}\p{M}\p{N}--\p{Han}]+"
# Chinese is read a character at a time, and so are emoji. A time or a date is one token.
WORD = rf"[\p{{Han}}\p{{So}}]|\d+(?:[.,:]\d+)+|\d+[/-]\d+[/-]\d\d+|{LETTERS}(?:['’]\p{{L}}+)*"
# A hyphen or a slash that joins one word to another carries no meaning, and is no symbol.
SYMBOL = r"[\p{Sm}\p{Sc}#%&*@^]|(?<!\p{L})[-/](?!\p{L})|(?<!\w)[-/]|[-/](?!\w)"
TOKEN = regex.compile(f"({WORD})|{SYMBOL}", regex.VERSION1)
# A text without a word, such as ":)", is split at its spaces.
CHUNK = regex.compile(r"(\S+)")
APOSTROPHE = re.compile("['’]")
ACCENT_AS_APOSTROPHE = re.compile(r"[´`‘ʼ](?<=\w.)(?=\w)")
NUMBER_SEPARATOR = re.compile(r"(?<=\d)[.,:/-](?=\d)")
# Chinese and Japanese put no space after a sentence.
SENTENCE_END = regex.compile(r"(?<=\p{Sentence_Terminal})\s+|(?<=[。！？])|\s*\n\s*")
CLAUSE_MARKS = ",;:、–—"
MEANINGFUL_MARK = regex.compile(r"[^\s\p{Terminal_Punctuation}\p{Quotation_Mark}¿¡]")
# These stand for the missing neighbour of a text's first word and of its last.
START, END = "^^", "$$"
STEM_LETTERS = 4
# The words of these lists say nothing about what a customer wants.
EMPTY_LISTS = ("openings", "closings", "fillers", "conjunctions")


class Boundary(IntEnum):
    NONE = 0
    CLAUSE = 1
    SENTENCE = 2


class Phrase(NamedTuple):
    """An entry of a word list that begins at a token."""

    word_list: str
    keys: tuple[str, ...]
    is_anchored: bool = False  # An anchored phrase counts only at the start of a span.
    # A Korean ending or a French elision leaves a part of its token before it or after it.
    before: str = ""
    after: str = ""


class Token(NamedTuple):
    text: str
    key: str  # The text in lower case, without apostrophes.
    # These are offsets in the message as it was typed. Both are 0 for a token from elsewhere.
    start: int = 0
    end: int = 0
    # The lead and the trail are the punctuation and spaces on either side.
    lead: str = ""
    trail: str = " "
    boundary: Boundary = Boundary.NONE  # What ends after this token.
    is_symbol: bool = False
    phrases: tuple[Phrase, ...] = ()  # The longest phrase comes first.


class Match(NamedTuple):
    """A half-open range of a span's tokens that a word list has."""

    start: int
    end: int
    phrase: Phrase


class Span:
    """A sequence of tokens. Two spans are equal if they read the same."""

    __slots__ = ("_canonical", "_matches", "_text", "keys", "tokens")

    def __init__(self, tokens: Iterable[Token] = ()) -> None:
        self.tokens = tuple(tokens)
        self.keys = tuple([token.key for token in self.tokens])
        self._text: str | None = None
        self._canonical: str | None = None
        self._matches: dict[str, list[Match]] | None = None

    @classmethod
    def join(cls, parts: Iterable["Span"], boundary: Boundary = Boundary.NONE) -> "Span":
        """The parts in a row, with a space and at least this boundary between them."""
        tokens: list[Token] = []
        for part in filter(None, parts):
            if tokens:
                last = tokens[-1]
                trail = f"{last.trail.rstrip()}{',' * (last.boundary < boundary)} "
                tokens[-1] = last._replace(trail=trail, boundary=max(last.boundary, boundary))
            tokens += part
        return cls(tokens)

    @overload
    def __getitem__(self, place: int) -> Token: ...
    @overload
    def __getitem__(self, place: slice) -> "Span": ...
    def __getitem__(self, place: int | slice) -> "Token | Span":
        return Span(self.tokens[place]) if isinstance(place, slice) else self.tokens[place]

    def __iter__(self) -> Iterator[Token]:
        return iter(self.tokens)

    def __len__(self) -> int:
        return len(self.tokens)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Span) and self.text == other.text

    def __hash__(self) -> int:
        return hash(self.text)

    def __repr__(self) -> str:
        return repr(self.text)

    @property
    def text(self) -> str:
        if self._text is None:
            pieces = [token.lead + token.text + token.trail for token in self.tokens]
            self._text = "".join(pieces[:-1])
            for last in self.tokens[-1:]:
                self._text += last.lead + last.text + last.trail.rstrip(f"{CLAUSE_MARKS} ")
        return self._text

    @property
    def canonical(self) -> str:
        """A string that is equal for spans which differ only in case, quotes and stops."""
        if self._canonical is None:
            self._canonical = " ".join(
                [_marks(token.lead) + token.key + _marks(token.trail) for token in self.tokens]
            ).replace("ı", "i")  # Which of these a capital I stands for depends on the language.
        return self._canonical

    @property
    def stems(self) -> set[str]:
        return {key[:STEM_LETTERS] for key in self.keys}

    @property
    def content(self) -> "Span":
        """The words that are neither a courtesy nor a filler."""
        empty = {
            place
            for name in EMPTY_LISTS
            for start, end, phrase in self.find(name)
            for place in range(start + bool(phrase.before), end)
        }
        return Span(x for n, x in enumerate(self.tokens) if n not in empty and x.key[0].isalnum())

    def words(self, *, symbols: bool = False) -> tuple[str, ...]:
        """The keys, with 7:30 as 7 and 30, so that it has something in common with 7:45."""
        keys = [token.key for token in self.tokens if symbols or not token.is_symbol]
        return tuple(NUMBER_SEPARATOR.sub(" ", " ".join(keys)).split())

    def within(self, start: int, end: int) -> "Span":
        """The tokens that touch these characters of the typed message."""
        return Span(token for token in self.tokens if token.start < end and token.end > start)

    def cut_at(self, text: str, places: Sequence[int]) -> "Span":
        """Each token in parts, if any of these sorted places in the typed `text` is inside it."""
        tokens: list[Token] = []
        for token in self.tokens:
            cuts = places[bisect_right(places, token.start) : bisect_left(places, token.end)]
            for start, end in pairwise([token.start, *cuts, token.end]) if cuts else ():
                if part := composed(text[start:end]):
                    lead, trail = (
                        token.lead * (start == token.start),
                        token.trail * (end == token.end),
                    )
                    tokens.append(Token(part, key(part), start, end, lead, trail))
            tokens += [] if cuts else [token]
        return Span(tokens)

    def detached(self) -> "Span":
        """The same tokens without their offsets, for use beside another message's."""
        return Span(token._replace(start=0, end=0) for token in self.tokens)

    def find(self, word_list: str) -> list[Match]:
        """The list's phrases, from left to right. Of two that overlap, the first counts."""
        if self._matches is None:
            self._matches = {}
            for start, token in enumerate(self.tokens):
                for phrase in token.phrases:
                    end = start + len(phrase.keys)
                    found = self._matches.setdefault(phrase.word_list, [])
                    is_free = not (
                        (found and found[-1].end > start) or (phrase.is_anchored and start)
                    )
                    if is_free and self.keys[start:end] == phrase.keys:
                        found.append(Match(start, end, phrase))
        return self._matches.get(word_list, [])

    def has(self, *word_lists: str) -> bool:
        return any(map(self.find, word_lists))

    def starts_with(self, word_list: str) -> bool:
        return any(match.start == 0 for match in self.find(word_list))

    def is_only(self, word_list: str) -> bool:
        return any(match[:2] == (0, len(self)) for match in self.find(word_list))

    def split(self, matches: Iterable[Match]) -> list["Span"]:
        """What stands before, between and after the matches."""
        parts, opening, done = [], list[Token](), 0
        for start, end, phrase in matches:
            before, after = (
                [self.tokens[start]._replace(text=rest, key=rest, phrases=())] * bool(rest)
                for rest in (phrase.before, phrase.after)
            )
            parts.append(Span([*opening, *self.tokens[done:start], *before]))
            opening, done = after, end
        return [*parts, Span([*opening, *self.tokens[done:]])] if parts else [self]

    def without(self, *word_lists: str) -> "Span":
        span = self
        for name in word_lists:
            span = Span.join(span.split(found)) if (found := span.find(name)) else span
        return span


def tokenize(text: str, limit: int = MAX_CHARACTERS, *, dotless: bool = False) -> Span:
    """The words and symbols in the first `limit` characters, not counting leading spaces."""
    read, starts, ends = composed_with_offsets(text, limit)
    found = list(TOKEN.finditer(read))
    if not any(one.lastindex for one in found):
        found = list(CHUNK.finditer(read))
    spans = [one.span() for one in found]
    tokens, lead = [], read[: spans[0][0]].lstrip() if found else ""
    for one, (start, end), (following, _) in zip(
        found, spans, [*spans[1:], (None, 0)], strict=False
    ):
        trail, next_lead, boundary = _split_gap(read[end:following], is_last=following is None)
        word, offsets = read[start:end], (starts[start], ends[end - 1])
        tokens.append(
            Token(
                word, key(word, dotless=dotless), *offsets, lead, trail, boundary, not one.lastindex
            )
        )
        lead = next_lead
    return Span(tokens)


def key(word: str, *, dotless: bool = False) -> str:
    """With `dotless`, I is the capital of an i without a dot, as in Turkish."""
    word = (word.replace("I", "ı") if dotless else word).replace("İ", "i")
    return (word if word.isalnum() else APOSTROPHE.sub("", word) or word).casefold()


def canonical(text: str) -> str:
    return tokenize(text).canonical


def composed_with_offsets(
    text: str, limit: int = MAX_CHARACTERS
) -> tuple[str, Sequence[int], Sequence[int]]:
    """Composing changes lengths, so each new character gets its start and end in `text`."""
    first = len(text) - len(text.lstrip())
    typed = ACCENT_AS_APOSTROPHE.sub("'", text[first : first + limit])
    if composed(typed) == typed:
        return typed, range(first, len(text)), range(first + 1, len(text) + 1)
    read, starts, ends = "", list[int](), list[int]()
    for grapheme in GRAPHEME.finditer(typed):
        read += (piece := composed(grapheme[0]))
        starts += [first + grapheme.start()] * len(piece)
        ends += [first + grapheme.end()] * len(piece)
    return read[:limit], starts, ends


@lru_cache
def _split_gap(gap: str, *, is_last: bool) -> tuple[str, str, Boundary]:
    """The trail of the token before the gap, the lead of the one after it, and their boundary."""
    is_end = SENTENCE_END.search(gap) or not {"!", "?"}.isdisjoint(gap)
    is_pause = not set(CLAUSE_MARKS).isdisjoint(gap)
    boundary = Boundary.SENTENCE if is_end else Boundary.CLAUSE if is_pause else Boundary.NONE
    gap = re.sub(r"\s+", " ", gap)
    cut = len(gap) if is_last or " " not in gap else gap.rindex(" ") + 1
    return gap[:cut], gap[cut:], boundary


@lru_cache
def _marks(punctuation: str) -> str:
    return "".join(MEANINGFUL_MARK.findall(punctuation))
