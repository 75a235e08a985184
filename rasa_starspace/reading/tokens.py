"""A text's words and symbols with their places, so that single ones can be replaced."""

import re
import unicodedata
from collections.abc import Iterable
from typing import NamedTuple

import regex

from rasa_starspace.features.text import APOSTROPHE, SYMBOL

TOKEN = regex.compile(
    r"[\p{Han}\p{So}]|\d+(?:[.,:]\d+)+|\d+[/-]\d+[/-]\d{2,}|[\p{L}\p{M}\p{N}--\p{Han}]+(?:['’]\p{L}+)*|"
    + SYMBOL.pattern,
    regex.VERSION1,
)
ACCENT = re.compile("[\u0300-\u036f]")
# Unicode does not count these strokes as accents, but those who type do.
STROKED = str.maketrans("đłøħı", "dlohi")
START, END = "^^", "$$"
# Words that start with this many of the same letters count as one.
STEM = 4


class Token(NamedTuple):
    key: str  # In lower case, and without apostrophes.
    start: int
    end: int


class Change(NamedTuple):
    start: int
    end: int
    typed: str
    read: str


def tokenize(text: str) -> list[Token]:
    return [Token(key(found[0]), *found.span()) for found in TOKEN.finditer(text)]


def key(word: str) -> str:
    return (word if word.isalnum() else APOSTROPHE.sub("", word)).casefold()


def keys(text: str) -> list[str]:
    return list(map(key, TOKEN.findall(text)))


def stems(words: Iterable[str]) -> set[str]:
    return {word[:STEM] for word in words}


def unaccented(text: str) -> str:
    """Korean syllables come apart into their letters, each of which is one key."""
    if text.isascii():
        return text
    return ACCENT.sub("", unicodedata.normalize("NFD", text)).translate(STROKED)


def apply(changes: Iterable[Change], text: str) -> str:
    for start, end, _, read in sorted(changes, reverse=True):
        text = text[:start] + read + text[end:]
    return text
