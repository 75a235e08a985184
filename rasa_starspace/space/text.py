"""The plugin's own reading of a text, the same for messages, label names and answers.

Rasa's count vectors keep a vocabulary for each of those, drop emoji, and forget unknown
words without a trace. This reading puts all three in one space and sees what is unknown.
"""

import re
import unicodedata
from collections import Counter
from functools import lru_cache
from itertools import chain, pairwise

import regex

MAX_CHARACTERS = 2_000

# Scripts written without spaces are read a character at a time, and so are emoji.
WORD = regex.compile(r"[\p{Han}\p{So}]|[\p{L}\p{M}\p{N}--\p{Han}]+", regex.VERSION1)
DIGIT = re.compile(r"\d")
NUMBER_EMPHASIS = 3
INVISIBLE = regex.compile(r"[\p{Cf}\p{Cs}\p{Variation_Selector}]")


def clean(text: str) -> str:
    """Undo the differences that a reader does not see: width, composition, spacing."""
    text = unicodedata.normalize("NFKC", text.strip()[:MAX_CHARACTERS])
    return " ".join(INVISIBLE.sub("", text).split())[:MAX_CHARACTERS]


def fold(text: str) -> str:
    return clean(text).casefold()


def words(text: str) -> list[str]:
    """A text with no word, such as ":)", stands for itself."""
    folded = re.sub(r"['’]", "", fold(text))
    return WORD.findall(folded) or folded.split()


def shape(word: str) -> str:
    """One order number is much like another."""
    return DIGIT.sub("0", word)


def word_features(text: str) -> Counter[str]:
    found = words(text)
    shapes = list(map(shape, found))
    # Where the value does matter, as in "error 404", it is all that tells labels apart.
    numbers = [f"={word}" for word in found if DIGIT.search(word)] * NUMBER_EMPHASIS
    return Counter([*shapes, *numbers, *map(" ".join, pairwise(shapes))])


def letter_features(text: str) -> Counter[str]:
    return Counter(chain.from_iterable(map(_letter_runs, words(text))))


@lru_cache(maxsize=2_000)
def _letter_runs(word: str) -> tuple[str, ...]:
    # Decomposing splits accents from letters, and Korean syllables into their sounds.
    spelling = f" {unicodedata.normalize('NFD', shape(word))} "
    return tuple(
        spelling[start : start + size]
        for size in (2, 3, 4, 5)
        for start in range(len(spelling) - size + 1)
    )


def spell_out(label: str) -> str:
    """`faq/openingHours` and `faq/opening_hours` are both "opening hours"."""
    name = re.sub(r"(?<=[a-z])(?=[A-Z])", " ", label.rpartition("/")[2])
    return " ".join(re.split(r"[\s_+.-]+", name)).strip().lower()
