"""A language's words and how common each is. They tell a slip from a word that the bot lacks."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import cache, cached_property
from itertools import islice

import numpy as np
from rapidfuzz import process
from rapidfuzz.distance import OSA

from rasa_starspace.reading.tokens import key, unaccented

# Frequencies are on the Zipf scale: 3 is once in a million words, and 6 once in a thousand.
MAX_WORDS = 80_000
# A slip is only ever mended into one of the commonest words.
SUGGESTED_WORDS = 30_000


class Spellings:
    """Words, found by their letters whatever their accents."""

    def __init__(self, words: Iterable[str]) -> None:
        self._words: dict[str, list[str]] = defaultdict(list)
        # By length alone, and by length and the first or the last letter.
        self._groups: dict[tuple[int, str, str], list[str]] = defaultdict(list)
        for word in words:
            self._words[unaccented(word)].append(word)
        self._ranks = {letters: rank for rank, letters in enumerate(self._words)}
        for letters in self._words:
            for first, last in (("", ""), (letters[:1], ""), ("", letters[-1:])):
                self._groups[len(letters), first, last].append(letters)

    def same(self, letters: str) -> list[str]:
        return self._words.get(letters, [])

    def near(self, letters: str, edits: int) -> Iterator[str]:
        """An edit adds, drops or replaces a letter, or swaps two."""
        # One edit cannot change both ends of three letters or more.
        one_end = edits == 1 and len(letters) > 2
        groups = [(letters[0], ""), ("", letters[-1])] if one_end else [("", "")]
        for length in range(len(letters) - edits, len(letters) + edits + 1):
            choices = [x for ends in groups for x in self._groups.get((length, *ends), [])]
            found = process.extract(
                letters, choices, scorer=OSA.distance, score_cutoff=edits, limit=None
            )
            for *_, other in sorted({(far, self._ranks[x], x) for x, far, _ in found}):
                yield from self._words[other]


@dataclass
class Lexicon:
    """The model keeps it, so that its answers do not depend on what is installed."""

    words: str  # The commonest first, with spaces between them.
    frequencies: np.ndarray  # In hundredths.

    @classmethod
    def of(cls, language: str) -> "Lexicon":
        """Empty for a language that wordfreq lacks."""
        return cls(*_listed(language))

    @cached_property
    def _frequencies(self) -> dict[str, int]:
        return dict(zip(self.words.split(), self.frequencies.tolist(), strict=True))

    @cached_property
    def spellings(self) -> Spellings:
        return Spellings(list(self._frequencies)[:SUGGESTED_WORDS])

    def at_least(self, frequency: float) -> list[str]:
        return list(
            islice(self._frequencies, np.count_nonzero(self.frequencies >= 100 * frequency))
        )

    def frequency(self, word: str) -> float:
        """Zero for a word that is not listed."""
        return self._frequencies.get(word, 0) / 100


@cache
def _listed(language: str) -> tuple[str, np.ndarray]:
    found = frequencies_in(language)
    return " ".join(found), np.array(list(found.values()), np.int16)


def frequencies_in(language: str, wordlist: str = "best") -> dict[str, int]:
    """In hundredths, the commonest word first. wordfreq's "small" lists end at 3."""
    import wordfreq  # Imported late, since a bot that only answers has no need of it.

    found: dict[str, int] = {}
    listed = language in wordfreq.available_languages()
    # Each band is a hundredth of a Zipf rarer than the one before, and the first is at 9.
    for band, words in enumerate(wordfreq.get_frequency_list(language, wordlist) if listed else []):
        if len(found) >= MAX_WORDS:
            break
        for word in filter(str.isalpha, map(key, words)):
            found.setdefault(word, 900 - band)
    return found
