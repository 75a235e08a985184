"""Undo the differences between texts that a reader does not see."""

import re
import unicodedata

import regex

MAX_CHARACTERS = 2_000

INVISIBLE = regex.compile(r"[\p{Cf}\p{Cs}\p{Variation_Selector}]")
ACCENT = re.compile("[\u0300-\u036f]")
# Unicode does not count these strokes as accents, but people who type do.
STROKED = str.maketrans("đłøħı", "dlohi")


def composed(text: str) -> str:
    """The text in Unicode's NFKC form, without invisible characters."""
    return text if text.isascii() else INVISIBLE.sub("", unicodedata.normalize("NFKC", text))


def normalize(text: str) -> str:
    return " ".join(composed(text).split())


def clean(text: str) -> str:
    """The part of a message that is read. Normalising can lengthen it, hence the second cut."""
    return normalize(text.strip()[:MAX_CHARACTERS])[:MAX_CHARACTERS]


def is_too_long(text: str) -> bool:
    """Whether a part of the message is not read."""
    return len(text := text.strip()) > MAX_CHARACTERS or len(composed(text)) > MAX_CHARACTERS


def fold(text: str) -> str:
    return clean(text).casefold()


def unaccented(text: str) -> str:
    """Korean syllables come apart into their letters, since each of those is one keystroke."""
    if text.isascii():
        return text
    return ACCENT.sub("", unicodedata.normalize("NFD", text)).translate(STROKED)
