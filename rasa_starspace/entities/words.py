"""The words to tag: a document's tokens, joined where the pipeline's tokenizer joins them."""

import re
from bisect import bisect_left, bisect_right
from collections.abc import Sequence
from typing import NamedTuple

import regex

from rasa_starspace.text.tokens import Span

# WhitespaceTokenizer leaves "tea,milk" whole.
SEPARATOR = re.compile(r"[\s,;?!…]|\.\.")
COMMA = re.compile(r"(?<!\d)[,，、،]|[,，、،](?!\d)")  # The comma of 1,200 is part of a word.
# It leaves "no.48213" and "48213.Thanks" whole too. An e-mail address does stay whole.
GLUED = regex.compile(r"(?:(?<=\p{L})[.:]\d{3}|(?<=\d{3})[.:]\p{L}{2})(?!\S*@)")
# It cuts "can't" in two, which would leave a "can".
CONTRACTED_NOT = re.compile(r"(?<=n)['’]t\b", re.IGNORECASE)
WORD_START = regex.compile(r"[-+]\d|[\w@&]")
# These may belong to a value or stand beside it, as in "50%" and "#12".
UNIT = regex.compile(r"[\p{Sc}%°#]|(?<=[\w+])\+(?!\w)")
# The last dot of "6 p.m." and the first of ".5" belong to the word.
ABBREVIATION = re.compile(r"[^\W\d]\.[^\W\d]\.")
FRACTION = re.compile(r"(?<![\w.])\.\d")


class Word(NamedTuple):
    """A half-open range of characters in the message as it was typed."""

    start: int
    end: int
    row: int | None = None  # This is the word's row in the featurizers' token vectors.


def words_of(text: str, tokens: Span, segments: Sequence[tuple[int, int]]) -> list[Word]:
    """`segments` are the character ranges of the tokens that the featurizers have vectors for."""
    starts, ends = ([segment[side] for segment in segments] for side in (0, 1))
    words: list[Word] = []
    for token in tokens:
        rows = range(bisect_right(ends, token.start), bisect_left(starts, token.end))
        pieces = [Word(max(token.start, starts[n]), min(token.end, ends[n]), n) for n in rows]
        for start, end, row in pieces or [Word(token.start, token.end)]:
            last = words[-1] if words else Word(0, 0)
            end += bool(ABBREVIATION.match(text, max(end - 3, 0)))
            is_apart = SEPARATOR.search(text, last.end, start) or GLUED.match(text, last.end)
            is_same = row is not None and row == last.row and not is_apart
            if is_same or (words and CONTRACTED_NOT.match(text, last.end)):
                words[-1] = last._replace(end=end)
            elif start < last.end:
                continue  # One typed character, such as ½, may hold several tokens.
            elif WORD_START.match(text, start):
                is_fraction = start > last.end and FRACTION.match(text, start - 1)
                words.append(Word(start - bool(is_fraction), end, row))
            elif UNIT.match(text, start):
                words.append(Word(start, end))
    return words
