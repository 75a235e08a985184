"""The built-in n-grams, which are the same for messages, label names and answers.

Rasa's count vectors keep a vocabulary for each of those, drop emoji, and forget unknown
words without a trace. These put all three in one space and show what is unknown.
"""

import re
import unicodedata
from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from functools import lru_cache
from itertools import chain, pairwise

from rasa_starspace.features.text import SYMBOL, clean, words, words_and_symbols

DIGIT = re.compile(r"\d")
NUMBER_WEIGHT = 3
SYMBOL_WEIGHT = 3
# These count even where no example has them: C++ is not C.
SUFFIXES = "+#"


def shape(word: str) -> str:
    """One order number is much like another."""
    return word if word.isalpha() else DIGIT.sub("0", word)


@dataclass(frozen=True)
class WordNgrams:
    """Words, and pairs of words."""

    edges: bool = True  # Whether the start and the end of the text count as words in a pair.
    stem_length: int = 4  # Each word also counts by this many first letters, if any.
    symbols: str = ""  # Those that count as words. Others are read as spaces.
    kind = "words"

    def __call__(self, text: str) -> Counter[str]:
        found = words_and_symbols(text, self.symbols) if self.symbols else words(text)
        shapes = list(map(shape, found))
        # Where the value does matter, as in "error 404", it is all that tells labels apart.
        numbers = [f"={word}" for word in found if not word.isalpha() and DIGIT.search(word)]
        pairs = pairwise(["^", *shapes, "$"] if self.edges and found else shapes)
        stems = [f"{word[: self.stem_length]}*" for word in shapes if self.stem_length]
        symbols = [word for word in found if word in self.symbols]
        stressed = [*numbers * NUMBER_WEIGHT, *symbols * SYMBOL_WEIGHT]
        return Counter([*shapes, *stressed, *map(" ".join, pairs), *stems])


@dataclass(frozen=True)
class LetterNgrams:
    """Runs of two letters or more, within a word."""

    longest: int = 4
    kind = "letters"

    def __call__(self, text: str) -> Counter[str]:
        return Counter(chain.from_iterable(_runs(word, self.longest) for word in words(text)))


@lru_cache(maxsize=2_000)
def _runs(word: str, longest: int) -> tuple[str, ...]:
    # Decomposing splits accents from letters, and Korean syllables into their sounds.
    spelling = f" {unicodedata.normalize('NFD', shape(word))} "
    return tuple(
        spelling[start : start + size]
        for size in range(2, longest + 1)
        for start in range(len(spelling) - size + 1)
    )


Ngrams = WordNgrams | LetterNgrams
NGRAMS: tuple[Ngrams, ...] = (WordNgrams(), LetterNgrams())


def ngrams_for(examples: Iterable[str]) -> tuple[Ngrams, ...]:
    """Those that new models get. A saved model keeps its own."""
    used = {symbol for text in examples for symbol in SYMBOL.findall(clean(text))}
    return WordNgrams(symbols="".join(sorted({*used, *SUFFIXES}))), LetterNgrams()
