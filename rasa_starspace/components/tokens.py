"""From the tokens of any tokenizer to those that are tagged, and to their vectors."""

import re
from typing import NamedTuple

import numpy as np
import regex
from rasa.nlu.constants import TOKENS_NAMES
from rasa.shared.nlu.constants import FEATURE_TYPE_SEQUENCE, TEXT
from rasa.shared.nlu.training_data.message import Message

from rasa_starspace.features.bags import unit
from rasa_starspace.features.text import MAX_CHARACTERS
from rasa_starspace.reading.tokens import tokenize

# WhitespaceTokenizer leaves "tea,milk" and "(4" whole, and other tokenizers give punctuation.
WORD = regex.compile(r"(?:[-+.](?=\d)|[\w@&])(?:[^,;?!….]|(?<=\d),(?=\d)|\.(?!\.))*")
# These may belong to a value or stand beside it, as in "50%", "#12" and "6 p.m."
UNIT = regex.compile(r"[\p{Sc}%°#]|(?<=\w)\++(?!\w)")
ABBREVIATION = re.compile(r"[^\W\d]\.[^\W\d]\.")


class Place(NamedTuple):
    """Of a token in the text as it was typed."""

    start: int
    end: int
    row: int | None = None  # In the featurizers' token vectors.


def token_spans(message: Message, attribute: str = TEXT) -> list[tuple[int, int]]:
    """The tokenizer's. A pipeline that has none gets our own for the customer's text."""
    tokens = message.get(TOKENS_NAMES[attribute])
    if tokens is None and attribute == TEXT:
        tokens = tokenize((message.get(TEXT) or "")[:MAX_CHARACTERS])
    return [(token.start, token.end) for token in tokens or []]


def places(message: Message) -> list[Place]:
    text, found, done = message.get(TEXT) or "", [], 0
    limit = len(text) - len(text.lstrip()) + MAX_CHARACTERS
    for row, (start, end) in enumerate(token_spans(message)):
        if end > limit:
            break
        for word in WORD.finditer(text, max(start, done), end):
            found += [Place(*one.span()) for one in UNIT.finditer(text, done, word.start())]
            done = word.end() + bool(ABBREVIATION.match(text, max(word.end() - 3, 0)))
            found.append(Place(word.start(), done, row))
    return found + [Place(*one.span()) for one in UNIT.finditer(text, done, limit)]


def dense_by_origin(message: Message) -> dict[str, np.ndarray]:
    """Each dense featurizer's token vectors."""
    return {
        one.origin: one.features
        for one in message.features
        if (one.attribute, one.type) == (TEXT, FEATURE_TYPE_SEQUENCE) and one.is_dense()
    }


def vectors_at(message: Message, tokens: list[Place], sizes: dict[str, int]) -> np.ndarray:
    """The featurizers' vectors side by side, and zeros where one has none."""
    dense, blocks = dense_by_origin(message), [np.zeros((len(tokens), 0))]
    for origin, size in sizes.items():
        rows, blank = dense.get(origin, np.empty(0)), np.zeros(size)
        own = [blank if x.row is None or x.row >= len(rows) else rows[x.row] for x in tokens]
        blocks.append(unit(np.nan_to_num(np.array(own, np.float32).reshape(-1, size))))
    return np.hstack(blocks).astype(np.float16)
