"""The built-in n-grams, which are the same for messages, label names and answers.

Rasa's count vectors keep a vocabulary for each of those, drop emoji, and forget unknown
words without a trace. These put all three in one space and show what is unknown.
"""

import re
import unicodedata
from collections import Counter
from functools import lru_cache
from itertools import chain, pairwise

from rasa_starspace.features.text import words

DIGIT = re.compile(r"\d")
NUMBER_WEIGHT = 3


def shape(word: str) -> str:
    """One order number is much like another."""
    return DIGIT.sub("0", word)


def word_ngrams(text: str) -> Counter[str]:
    found = words(text)
    shapes = list(map(shape, found))
    # Where the value does matter, as in "error 404", it is all that tells labels apart.
    numbers = [f"={word}" for word in found if DIGIT.search(word)] * NUMBER_WEIGHT
    return Counter([*shapes, *numbers, *map(" ".join, pairwise(shapes))])


def letter_ngrams(text: str) -> Counter[str]:
    return Counter(chain.from_iterable(map(_letter_ngrams_of, words(text))))


@lru_cache(maxsize=2_000)
def _letter_ngrams_of(word: str) -> tuple[str, ...]:
    # Decomposing splits accents from letters, and Korean syllables into their sounds.
    spelling = f" {unicodedata.normalize('NFD', shape(word))} "
    return tuple(
        spelling[start : start + size]
        for size in (2, 3, 4, 5)
        for start in range(len(spelling) - size + 1)
    )
