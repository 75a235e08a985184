"""The built-in n-grams, which are the same for messages, label names and answers.

Rasa's count vectors keep a vocabulary for each of those, drop emoji, and forget unknown
words without a trace. These put all three in one space and show what is unknown.
"""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Container, Iterable
from dataclasses import dataclass
from functools import lru_cache
from itertools import pairwise

from rasa_starspace.features.text import SYMBOL, clean, words, words_and_symbols
from rasa_starspace.features.word_weights import ALL_ALIKE, WordWeights

DIGIT = re.compile(r"\d")
NUMBER_WEIGHT = 3
SYMBOL_WEIGHT = 3
# These count even where no example has them: C++ is not C.
SUFFIXES = "+#"
DAMPING = 0.4
USUAL_RUNS = 12
# By their weights, words as common as "what" are never strange, and from "window" on fully.
FUNCTION_WORD, CONTENT_WORD = 0.55, 0.75


def shape(word: str) -> str:
    """One order number is much like another."""
    return word if word.isalpha() else DIGIT.sub("0", word)


@dataclass(frozen=True)
class WordNgrams:
    """Words, and pairs of words."""

    edges: bool = True  # Whether the start and the end of the text count as words in a pair.
    stem_length: int = 4  # Each word also counts by this many first letters, if any.
    symbols: str = ""  # Those that count as words. Others are read as spaces.
    weigh: WordWeights = ALL_ALIKE
    kind = "words"

    def __call__(self, text: str) -> dict[str, float]:
        found = words_and_symbols(text, self.symbols) if self.symbols else words(text)
        shapes = [(shape(word), self.weigh(word)) for word in found]
        counts: dict[str, float] = defaultdict(float)
        for word, weight in shapes:
            counts[word] += weight
            if self.stem_length:
                counts[self._stem(word)] += weight
        for word in found:
            # Where the value does matter, as in "error 404", it is all that tells labels apart.
            if not word.isalpha() and DIGIT.search(word):
                counts[f"={word}"] += NUMBER_WEIGHT
            if word in self.symbols:
                counts[word] += SYMBOL_WEIGHT
        edged = [("^", 0.0), *shapes, ("$", 0.0)] if self.edges and found else shapes
        for (first, one), (second, other) in pairwise(edged):
            counts[f"{first} {second}"] += (one + other) / 2
        return counts

    def strangeness(self, text: str, seen: Container[str]) -> float:
        """The share of words that are neither `seen` nor function words. One alone makes a half."""
        found = words(text)
        unseen = [self.weigh(word) for word in found if self._stem(shape(word)) not in seen]
        content = ((weight - FUNCTION_WORD) / (CONTENT_WORD - FUNCTION_WORD) for weight in unseen)
        return sum(min(max(share, 0), 1) for share in content) / (len(found) + 1)

    def _stem(self, word: str) -> str:
        return f"{word[: self.stem_length]}*" if self.stem_length else word


@dataclass(frozen=True)
class LetterNgrams:
    """Runs of two letters or more, within a word."""

    longest: int = 4
    weigh: WordWeights = ALL_ALIKE
    damping: float = 0.0  # A long word has many runs, so each counts less, by this power.
    kind = "letters"

    def __call__(self, text: str) -> dict[str, float]:
        counts: dict[str, float] = defaultdict(float)
        for word in words(text):
            runs = _runs(word, self.longest)
            weight = self.weigh(word) * (USUAL_RUNS / len(runs)) ** self.damping
            for run in runs:
                counts[run] += weight
        return counts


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


def ngrams_for(examples: Iterable[str], weigh: WordWeights) -> tuple[Ngrams, ...]:
    """Those that new models get. A saved model keeps its own."""
    used = {symbol for text in examples for symbol in SYMBOL.findall(clean(text))}
    symbols = "".join(sorted({*used, *SUFFIXES}))
    return WordNgrams(symbols=symbols, weigh=weigh), LetterNgrams(weigh=weigh, damping=DAMPING)
