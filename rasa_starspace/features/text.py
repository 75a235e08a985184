"""Normalising a text, and splitting it into words."""

import re
import unicodedata
from collections.abc import Sequence
from functools import lru_cache

import regex

MAX_CHARACTERS = 2_000

# Scripts written without spaces are read a character at a time, and so are emoji.
WORD = regex.compile(r"[\p{Han}\p{So}]|[\p{L}\p{M}\p{N}--\p{Han}]+", regex.VERSION1)
WORD_OR_SYMBOL = regex.compile(
    WORD.pattern + r"|[^\s\p{Terminal_Punctuation}\p{Quotation_Mark}¿¡]", regex.VERSION1
)
# Those that may carry a meaning. A hyphen or slash that joins a word to another carries none.
SYMBOL = regex.compile(r"[\p{Sm}\p{Sc}#%&*@^]|(?<!\p{L})[-/](?!\p{L})|(?<!\w)[-/]|[-/](?!\w)")
WORD_OR_MEANINGFUL = regex.compile(f"{WORD.pattern}|({SYMBOL.pattern})", regex.VERSION1)
APOSTROPHE = re.compile("['’]")
ACCENT_AS_APOSTROPHE = re.compile(r"(?<=\w)[´`‘ʼ](?=\w)")
INVISIBLE = regex.compile(r"[\p{Cf}\p{Cs}\p{Variation_Selector}]")


def normalize(text: str) -> str:
    """Undo the differences that a reader does not see: width, composition, spacing."""
    plain = text if text.isascii() else INVISIBLE.sub("", unicodedata.normalize("NFKC", text))
    return " ".join(plain.split())


def clean(text: str) -> str:
    """The part of a message that is read. Normalising can lengthen it, hence the second cut."""
    return normalize(text.strip()[:MAX_CHARACTERS])[:MAX_CHARACTERS]


def lines(text: str) -> str:
    """The same, but with its line breaks, which may end sentences."""
    read = ACCENT_AS_APOSTROPHE.sub("'", text.strip()[:MAX_CHARACTERS]).splitlines()
    return "\n".join(filter(None, map(normalize, read)))[:MAX_CHARACTERS]


def fold(text: str) -> str:
    return clean(text).casefold()


def canonical(text: str) -> str:
    """Equal for texts that differ only in case, spacing, quotes and sentence punctuation."""
    folded = APOSTROPHE.sub("", fold(text))
    return " ".join(WORD_OR_SYMBOL.findall(folded)) if WORD.search(folded) else folded


def split(normalized: str) -> list[str]:
    """In lower case. A text with no word, such as ":)", stands for itself."""
    folded = APOSTROPHE.sub("", normalized.casefold())
    return WORD.findall(folded) or folded.split()


def words_and_symbols(text: str, symbols: str) -> Sequence[str]:
    if not any(symbol in text for symbol in symbols) and text.isascii():
        return words(text)
    found = WORD_OR_MEANINGFUL.finditer(APOSTROPHE.sub("", fold(text)))
    return [one[0] for one in found if not one[1] or one[1] in symbols] or words(text)


@lru_cache(maxsize=1)  # Several parts of a model ask for the same message's words.
def words(text: str) -> tuple[str, ...]:
    return tuple(split(clean(text)))
