"""A language's words and how common each is, which a few hundred examples cannot show.

Frequencies are on the Zipf scale, where 3 is once in a million words and 6 once in a thousand.
"""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import cache, cached_property
from itertools import count, filterfalse, groupby, islice, pairwise

import numpy as np
from rapidfuzz import process
from rapidfuzz.distance import OSA

from rasa_starspace.text.normalization import unaccented
from rasa_starspace.text.scripts import GRAPHEME, is_letters
from rasa_starspace.text.tokens import key

MAX_WORDS = 80_000
# A slip is only ever mended into one of the commonest words.
SUGGESTED_WORDS = 30_000
# A word's weight falls from 1 to nearly 0 between these frequencies. "The" has about a sixth.
FULL_WEIGHT_ZIPF, NO_WEIGHT_ZIPF = 4.0, 8.0
WEIGHT_POWER = 0.7
MAX_SEGMENT_LETTERS = 8
# Nynorsk is this far from Bokmål. wordfreq's own limit would give Swahili the English list.
MAX_DISTANCE = 20


class Spellings:
    """Words, found by their letters whatever their accents."""

    def __init__(self, words: Iterable[str]) -> None:
        self._ranks = dict(zip(words, count()))
        self._accented: dict[str, list[str]] = {}
        for word in filterfalse(str.isascii, self._ranks):
            self._accented.setdefault(unaccented(word), []).append(word)
        letters = sorted({*filter(str.isascii, self._ranks), *self._accented}, key=len)
        self._by_length = {length: list(group) for length, group in groupby(letters, len)}
        self._with_ends = cache(self._filter)

    def same(self, letters: str) -> list[str]:
        """The commonest spelling comes first."""
        plain = [letters] if letters.isascii() and letters in self._ranks else []
        accented = self._accented.get(letters)
        return sorted([*plain, *accented], key=self._ranks.__getitem__) if accented else plain

    def near(self, letters: str, edits: int) -> Iterator[str]:
        """An edit adds, drops or replaces a letter, or swaps two."""
        # One edit cannot change both ends of three letters or more.
        one_end = edits == 1 and len(letters) > 2
        groups = [(letters[0], ""), ("", letters[-1])] if one_end else [("", "")]
        for length in range(len(letters) - edits, len(letters) + edits + 1):
            choices = [x for ends in groups for x in self._with_ends(length, *ends)]
            found = process.extract(
                letters, choices, scorer=OSA.distance, score_cutoff=edits, limit=None
            )
            for *_, other in sorted(
                {(far, self._ranks[self.same(x)[0]], x) for x, far, _ in found}
            ):
                yield from self.same(other)

    def _filter(self, length: int, first: str, last: str) -> list[str]:
        return [
            x for x in self._by_length.get(length, []) if x.startswith(first) and x.endswith(last)
        ]


@dataclass(eq=False)
class Lexicon:
    """A model keeps its lexicon, so that its answers do not depend on what is installed."""

    words: str  # The commonest word comes first, and spaces separate them.
    frequencies: np.ndarray  # Each is in hundredths of a Zipf.

    @classmethod
    def of(cls, language: str) -> "Lexicon":
        """The lexicon is empty for a language that wordfreq lacks."""
        return _listed(language)

    @classmethod
    def empty(cls) -> "Lexicon":
        return cls("", np.empty(0, np.int16))

    @cached_property
    def ranks(self) -> dict[str, int]:
        return dict(zip(self.words.split(), count()))

    @cached_property
    def _hundredths(self) -> list[int]:
        """The last entry serves the words that are not listed."""
        return [*self.frequencies.tolist(), 0]

    @cached_property
    def spellings(self) -> Spellings:
        return Spellings(islice(self.ranks, SUGGESTED_WORDS))

    @cached_property
    def has_dotless_i(self) -> bool:
        """In Turkish, I is the capital of an i without a dot."""
        return "ı" in self.words[:1_000]

    def at_least(self, zipf: float) -> list[str]:
        return list(islice(self.ranks, np.count_nonzero(self.frequencies >= 100 * zipf)))

    def zipf(self, word: str) -> float:
        """A word that is not listed has frequency 0."""
        return self._hundredths[self.ranks.get(word, -1)] / 100

    def segment(self, text: str) -> list[str]:
        """The likeliest words of a text without spaces. A letter that fits no word stands alone."""
        letters = GRAPHEME.findall(text)
        best: list[tuple[float, int]] = [(0, 0)]  # Each end has a score and its last word's start.
        for end in range(1, len(letters) + 1):
            starts = range(max(end - MAX_SEGMENT_LETTERS, 0), end)
            zipfs = ((self.zipf("".join(letters[start:end])), start) for start in starts)
            best.append(
                max((best[x][0] + zipf - 9, x) for zipf, x in zipfs if zipf or x == end - 1)
            )
        ends = [len(letters)]
        while ends[-1]:
            ends.append(best[ends[-1]][1])
        return ["".join(letters[start:end]) for start, end in pairwise(reversed(ends))]

    def weight(self, word: str) -> float:
        """How much a word says, by how rare it is."""
        return _weight(self._hundredths[self.ranks.get(word, -1)])


@cache
def _weight(hundredths: int) -> float:
    rarity = (NO_WEIGHT_ZIPF - hundredths / 100) / (NO_WEIGHT_ZIPF - FULL_WEIGHT_ZIPF)
    return min(max(rarity, 0.05), 1) ** WEIGHT_POWER


@cache
def _listed(language: str) -> Lexicon:
    found: dict[str, int] = {}
    for hundredths, words in _bands(language, "best"):
        if len(found) >= MAX_WORDS:
            break
        for word in words:
            if is_letters(word) or is_letters(word := key(word)):
                found.setdefault(word, hundredths)
    return Lexicon(" ".join(found), np.array(list(found.values()), np.int16))


def listed_code(language: str) -> str | None:
    """The code under which wordfreq has the language, such as "nb" for "no"."""
    import langcodes
    import wordfreq

    codes = sorted(wordfreq.available_languages()) if langcodes.tag_is_valid(language) else []
    return langcodes.closest_supported_match(language, codes, MAX_DISTANCE) if codes else None


def common_words(language: str) -> dict[str, int]:
    """The frequencies, in hundredths, of wordfreq's short list. It ends at a Zipf of 3."""
    return {word: hundredths for hundredths, words in _bands(language, "small") for word in words}


def _bands(language: str, wordlist: str) -> Iterator[tuple[int, list[str]]]:
    """Each band is a hundredth of a Zipf rarer than the one before, and the first is at 9."""
    import wordfreq  # Only training needs wordfreq, so it is imported late.

    code = listed_code(language)
    return zip(count(900, -1), wordfreq.get_frequency_list(code, wordlist) if code else [])
