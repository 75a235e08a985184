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

from rasa_starspace.retrieval.featurized import FeaturizedText
from rasa_starspace.text.tokens import STEM_LETTERS, tokenize

DIGIT = re.compile(r"\d")
NUMBER_WEIGHT = 3
SYMBOL_WEIGHT = 3
# These symbols count even where no example has them, since C++ is not C.
SUFFIXES = "+#"
# A long word has many runs of letters, so each counts less, by this power.
DAMPING = 0.4
USUAL_RUNS = 12
# An unseen word counts as unknown from the weight of "what" up, and fully at that of "window".
FUNCTION_WORD_WEIGHT, CONTENT_WORD_WEIGHT = 0.55, 0.75


def shape(word: str) -> str:
    """One order number is much like another."""
    return word if word.isalpha() else DIGIT.sub("0", word)


@dataclass(frozen=True)
class WordNgrams:
    """Words, their stems, and pairs of words. The text's start and end count in a pair."""

    symbols: str = ""  # These symbols count as words, and others are read as spaces.
    kind = "words"

    def __call__(self, text: FeaturizedText) -> dict[str, float]:
        words = set(text.words)
        found = [x for x in text.words_and_symbols if x in words or x in self.symbols]
        shapes = [(shape(word), text.lexicon.weight(word)) for word in found]
        counts: dict[str, float] = defaultdict(float)
        for word, weight in shapes:
            counts[word] += weight
            counts[_stem(word)] += weight
        for word in found:
            # Where the value does matter, as in "error 404", it is all that tells labels apart.
            if not word.isalpha() and DIGIT.search(word):
                counts[f"={word}"] += NUMBER_WEIGHT
            if word in self.symbols:
                counts[word] += SYMBOL_WEIGHT
        edged = [("^", 0.0), *shapes, ("$", 0.0)] if found else []
        for (first, one), (second, other) in pairwise(edged):
            counts[f"{first} {second}"] += (one + other) / 2
        return counts


@dataclass(frozen=True)
class LetterNgrams:
    """Runs of two letters or more, within a word."""

    longest: int = 4
    damping: float = DAMPING
    kind = "letters"

    def __call__(self, text: FeaturizedText) -> dict[str, float]:
        counts: dict[str, float] = defaultdict(float)
        for word in text.words:
            runs = _runs(word, self.longest)
            weight = text.lexicon.weight(word) * (USUAL_RUNS / len(runs)) ** self.damping
            for run in runs:
                counts[run] += weight
        return counts


def oov_rate(text: FeaturizedText, seen: Container[str]) -> float:
    """The share of words that are neither `seen` nor function words. One alone makes a third."""
    pairs = zip(text.words, stems(text), strict=True)
    unseen = [text.lexicon.weight(word) for word, stem in pairs if stem not in seen]
    scale = CONTENT_WORD_WEIGHT - FUNCTION_WORD_WEIGHT
    shares = [min(max((weight - FUNCTION_WORD_WEIGHT) / scale, 0), 1) for weight in unseen]
    return sum(shares) / (len(text.words) + 2)


def stems(text: FeaturizedText) -> list[str]:
    return [_stem(shape(word)) for word in text.words]


def with_short_forms(ngrams: Iterable[str]) -> set[str]:
    """The stems among the n-grams, and those of the same words cut short, as "sec" for "second"."""
    whole = {ngram for ngram in ngrams if ngram.endswith("*") and " " not in ngram}
    return whole | {f"{stem[:-1][: STEM_LETTERS - 1]}*" for stem in whole}


def letter_runs(text: str, longest: int = 4) -> set[str]:
    return {run for word in tokenize(text).words() for run in _runs(word, longest)}


def _stem(word: str) -> str:
    return f"{word[:STEM_LETTERS]}*"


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


def ngrams_for(examples: Iterable[FeaturizedText]) -> tuple[Ngrams, ...]:
    used = (set(one.words_and_symbols).difference(one.words) for one in examples)
    return WordNgrams("".join(sorted(set(SUFFIXES).union(*used)))), LetterNgrams()
