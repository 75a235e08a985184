"""Each word's Shapley value: what it adds, on average, to any selection of the other words.

Leaving out one word at a time would give nothing to words that can stand in for each other.
"""

from collections.abc import Callable, Sequence
from functools import cache
from itertools import permutations

import numpy as np
import regex

from rasa_starspace.arrays import batches
from rasa_starspace.text.normalization import MAX_CHARACTERS

# A word keeps the space after it. Chinese has no spaces, and is taken by the character.
WORD = regex.compile(r"(?:\p{Han}|[^\s\p{Han}]+)\s*")
MAX_PARTS = 24
EXACT_UP_TO = 7
ORDER_PAIRS = 8
# Each order scores the text many times, so a text longer than this gets fewer of them.
LONG_TEXT = 250


def word_parts(text: str, score: Callable[[str], float]) -> list[tuple[str, float]]:
    """The parts add up to the whole text's score. A long text is divided into runs of words."""
    words = WORD.findall(text.strip()[:MAX_CHARACTERS])
    run = -(-len(words) // MAX_PARTS) or 1
    pieces = ["".join(batch) for batch in batches(words, run)]

    @cache
    def value(kept: frozenset[int]) -> float:
        return score("".join(pieces[n] for n in sorted(kept))) if kept else 0.0

    pairs = ORDER_PAIRS * LONG_TEXT // max(sum(map(len, pieces)), LONG_TEXT)
    parts, orders = np.zeros(len(pieces)), _orders(len(pieces), pairs)
    for order in orders:
        parts[list(order)] += np.diff([value(frozenset(order[:n])) for n in range(len(order) + 1)])
    return list(zip(map(str.strip, pieces), (parts / len(orders)).tolist(), strict=True))


def _orders(size: int, pairs: int) -> Sequence[Sequence[int]]:
    """The orders in which words are added. Each has its reverse too, which steadies the mean."""
    if size <= EXACT_UP_TO:
        return list(permutations(range(size)))
    rng = np.random.default_rng(0)
    drawn = [rng.permutation(size).tolist() for _ in range(pairs)]
    return [*drawn, *(order[::-1] for order in drawn)]
