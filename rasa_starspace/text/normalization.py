"""Undo the differences between texts that a reader does not see."""

import re
import unicodedata

import regex

MAX_CHARACTERS = 2_000

# Arabic and Hebrew are mostly written without their vowel marks, and a tatweel only stretches.
OPTIONAL = r"\u064b-\u0652\u0670\u0640\u0591-\u05bd\u05bf\u05c1\u05c2\u05c7"
INVISIBLE = regex.compile(rf"[\p{{Cf}}\p{{Cs}}\p{{Variation_Selector}}{OPTIONAL}]")
ACCENT = re.compile("[\u0300-\u036f\u0653-\u0655]")  # The last are Arabic's hamzas.
# Unicode does not count these strokes as accents, but people who type do.
STROKED = str.maketrans("đłøħıةى", "dlohiهي")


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
    return clean(text).replace("İ", "i").casefold()


def unaccented(text: str) -> str:
    """Korean syllables come apart into their letters, since each of those is one keystroke."""
    if text.isascii():
        return text
    return ACCENT.sub("", unicodedata.normalize("NFD", text)).translate(STROKED)
