"""The writing systems in which a space does not show where a value ends."""

import regex

LETTER = r"[\p{L}\p{M}]"
# Chinese, Japanese, Thai and their neighbours put no spaces between words.
UNSPACED = (
    r"[[\p{scx=Han}\p{scx=Hiragana}\p{scx=Katakana}\p{Thai}\p{Lao}\p{Khmer}\p{Myanmar}]"
    rf"&&{LETTER}]"
)
# A value may end after any letter of these. Korean has spaces, but none before its particles.
SYLLABIC = rf"[{UNSPACED}\p{{Hangul}}]"
IS_UNSPACED, IS_SYLLABIC = (regex.compile(x, regex.VERSION1) for x in (UNSPACED, SYLLABIC))
# These write "to", "in" and "and" onto the front of the next word.
HAS_PREFIXES = regex.compile(r"[\p{Arabic}\p{Hebrew}]")
GRAPHEME = regex.compile(r"\X")
LETTERS = regex.compile(rf"{LETTER}+")


def is_letters(word: str) -> bool:
    """Unlike `str.isalpha`, this takes the vowel signs of Hindi or Thai for letters."""
    return word.isalpha() or bool(LETTERS.fullmatch(word))


def spaced_out(text: str) -> str:
    """A form that is the same wherever a syllabic text has its spaces."""
    return text if text.isascii() else " ".join(IS_SYLLABIC.sub(r" \g<0> ", text).split())
