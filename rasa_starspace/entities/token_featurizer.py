"""What is known of a word that no example has: its shape, its frequency, and what lists it."""

import re
import unicodedata
from bisect import bisect_left, bisect_right
from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cache, cached_property, lru_cache
from itertools import accumulate, pairwise
from typing import NamedTuple

import numpy as np

from rasa_starspace.entities.sentence import DAY, FILLER, NAME, NUMBER, TaggerToken
from rasa_starspace.entities.word_classes import WordClasses
from rasa_starspace.entities.words import IS_URL, Segmenter, Word
from rasa_starspace.text.glossary import Matcher, Mention, lookup_key
from rasa_starspace.text.lexicon import Lexicon, common_words, listed_code
from rasa_starspace.text.normalization import composed, unaccented
from rasa_starspace.text.scripts import IS_SYLLABIC, IS_UNSPACED, LETTERS, is_letters
from rasa_starspace.text.tokens import Span, key

# "Maria" and "Lisbon" are about as common in these as in any language, and "table" is not.
OTHER_LANGUAGES = ("de", "en", "es", "fr", "it", "nl", "pl", "pt", "sv", "tr")
# Related languages share ordinary words, so a word's foreign frequency is its third highest.
FOREIGN_RANK = 3
# On the Zipf scale, a name is at most this much rarer in other languages, and at most this common.
NAME_GAP, COMMONEST_NAME = 0.75, 5.5
# A common word has at least this frequency, and is this much rarer elsewhere, as "London" is not.
COMMON_ZIPF, COMMON_GAP = 3.5, 1.25
DOMAIN = re.compile(r"[\w.-]{2,}\.[a-z]{2,3}")
DIGITS = re.compile(r"\d\d?")  # 7:30 has the shape of 10:45.
# This separates the names of the tables that have the same phrase.
AND = "\n"
# A piece knows the stretches of its word before it and after it, up to this many pieces away.
PARTS, REACH = ("up to", "from", "beyond"), 5
REMEMBERED_WORDS = 10_000
# An inflected form of a listed word shares all but this many of its letters with it.
MAX_ENDING, MIN_STEM = 2, 3


class Hit(NamedTuple):
    kind: str
    place: str


@dataclass
class TokenFeaturizer:
    foreign_zipfs: np.ndarray  # Each of the lexicon's words has its frequency in other languages.
    word_classes: Matcher  # These come from the language's word lists.
    value_classes: WordClasses
    lookups: Matcher
    regexes: Matcher
    inflected: list[str]  # The examples have other forms of the words in these lookup tables.
    segmenter: Segmenter

    def cuts(self, word: str, lexicon: Lexicon) -> list[int]:
        """A listed word has no affix, though "لندن" begins like "لدبي"."""
        cuts = self.segmenter.cuts(word, lexicon)
        has_affix = cuts and not IS_SYLLABIC.search(word)
        return [] if has_affix and lookup_key(word) in self.lookups.phrases else cuts

    def tokens(
        self, text: str, span: Span, words: Sequence[Word], lexicon: Lexicon
    ) -> list[TaggerToken]:
        """A token for each word or piece. Letter case changes none of its traits."""
        if cuts := [one.start for before, one in pairwise(words) if before.end == one.start]:
            span = span.cut_at(text, cuts)
        found = (
            _longest(self.lookups.find(span)),
            self.regexes.find(span),
            self.word_classes.find(span),
        )
        in_lookups, in_regexes, classes = (_hits(mentions, span, words) for mentions in found)
        listed, matched = _placed(in_lookups), _placed(in_regexes)
        tokens = []
        for n, (start, end) in enumerate(words):
            word = key(typed := composed(text[start:end]), dotless=lexicon.has_dotless_i)
            gap = composed(text[words[n - 1].end : start]) if n else " "
            # The longest match comes first: the "one" of "one moment" is no number.
            own = [hit.kind for hit in classes[n][:1] if is_letters(word)]
            if not (own and own[0] in (NUMBER, FILLER, DAY)):
                own += self.of_word(word, lexicon)
            traits = (*own, *(f"regex {hit}" for hit in matched[n]))
            tables = tuple(listed[n] or self._like_listed(unaccented(word)))
            is_common = self._is_common(word, lexicon)
            tokens.append(TaggerToken(unaccented(word), traits, tables, gap, "", typed, is_common))
        return self.value_classes.marked(tokens)

    def in_word(
        self, pieces: list[TaggerToken], word: TaggerToken, lexicon: Lexicon
    ) -> list[TaggerToken]:
        """Tell each piece about its word, and about the part of it that the lexicon lists."""
        is_syllabic = IS_SYLLABIC.search(word.word)
        if len(pieces) == 1 and not is_syllabic:
            return pieces
        traits = (*word.traits, word.word_class) if word.word_class else word.traits
        texts = tuple(key(piece.typed) for piece in pieces)
        features = _in_word(texts, traits, lexicon if is_syllabic else None)
        return [x._replace(in_word=own) for x, own in zip(pieces, features, strict=True)]

    def _like_listed(self, word: str) -> list[str]:
        found = (self._stems.get(stem, ()) for stem in stems(word)) if self.inflected else ()
        return sorted({f"like {name}" for names in found for name in names})

    @cached_property
    def _stems(self) -> dict[str, set[str]]:
        found: dict[str, set[str]] = defaultdict(set)
        for phrase, kinds in self.lookups.phrases.items():
            for stem in (stem for word in phrase.split() for stem in stems(word)):
                found[stem].update(x for x in kinds.split(AND) if x in self.inflected)
        return found

    def of_word(self, word: str, lexicon: Lexicon) -> tuple[str, ...]:
        if "@" in word[1:]:
            return ("shape a@a",)
        if not is_letters(word):
            if IS_URL.match(word) or DOMAIN.fullmatch(word):
                return ("shape url",)
            shape = f"shape {DIGITS.sub('0', LETTERS.sub('a', word))}"
            # A word such as "Baden-Baden" is taken for its rarest part.
            if not all(map(is_letters, parts := word.split("-"))):
                return (shape,)
            return (shape, *self.of_word(min(parts, key=lexicon.zipf), lexicon))
        zipf, foreign_zipf = lexicon.zipf(word), self._foreign_zipf(word, lexicon)
        gap = round(2 * (foreign_zipf - zipf)) if foreign_zipf else None
        traits: tuple[str, ...] = (f"frequency {int(zipf)}", f"abroad {gap}")
        if IS_UNSPACED.match(word):
            # A Japanese word often ends where its script does.
            traits += (f"script {unicodedata.name(word[0], '?').split()[0].partition('-')[0]}",)
        is_name = foreign_zipf and zipf <= min(foreign_zipf + NAME_GAP, COMMONEST_NAME)
        return (*traits, NAME) if is_name else traits

    def _is_common(self, word: str, lexicon: Lexicon) -> bool:
        zipf = lexicon.zipf(word)
        least = max(COMMON_ZIPF, self._foreign_zipf(word, lexicon) + COMMON_GAP)
        return zipf >= min(least, COMMONEST_NAME)

    def _foreign_zipf(self, word: str, lexicon: Lexicon) -> float:
        rank = lexicon.ranks.get(word)
        return 0 if rank is None else int(self.foreign_zipfs[rank]) / 100


@lru_cache(REMEMBERED_WORDS)
def _in_word(
    pieces: tuple[str, ...], traits: tuple[str, ...], lexicon: Lexicon | None
) -> list[tuple[str, ...]]:
    morphemes = lexicon.segment("".join(pieces)) if lexicon else pieces
    places = [(x, place(n, 0, len(x) - 1)) for x in morphemes for n in range(len(x))]
    found = []
    for n, start in enumerate(accumulate(map(len, pieces[:-1]), initial=0)):
        own, (morpheme, inner) = place(n, 0, len(pieces) - 1), places[start]
        near = slice(max(n - REACH, 0), n + 1), slice(n, n + 1 + REACH), slice(n + 1, n + 1 + REACH)
        names = [f"place {own}", *(f"in word {trait} {own}" for trait in traits)]
        names += [f"{x} {''.join(pieces[part])}" for x, part in zip(PARTS, near, strict=True)]
        if lexicon:
            names += [f"morpheme {morpheme}", f"morpheme {morpheme} {inner}"]
            names += [f"morpheme frequency {int(lexicon.zipf(morpheme))} {inner} {own}"]
        found.append(tuple(names))
    return found


@cache
def foreign_zipfs(language: str) -> np.ndarray:
    words = Lexicon.of(language).words.split()
    own = listed_code(language)
    others = [common_words(other) for other in OTHER_LANGUAGES if other != own]
    table = np.array([[other.get(word, 0) for word in words] for other in others], np.int16)
    return np.sort(table, axis=0)[-FOREIGN_RANK]


def stems(word: str) -> list[str]:
    shortest = max(len(word) - MAX_ENDING, MIN_STEM)
    return [word[:end] for end in range(shortest, len(word) + 1)] if is_letters(word) else []


def _longest(mentions: Iterable[Mention]) -> list[Mention]:
    """The mentions come from the longest down, and one that overlaps a longer one is left out."""
    kept, taken = [], set[int]()
    for mention in mentions:
        if taken.isdisjoint(own := range(mention.start, mention.end)):
            kept.append(mention)
            taken.update(own)
    return kept


def _hits(mentions: Iterable[Mention], span: Span, words: Sequence[Word]) -> list[list[Hit]]:
    """For each word, the mentions that cover it."""
    hits: list[list[Hit]] = [[] for _ in words]
    starts, ends = [word.start for word in words], [word.end for word in words]
    for found in mentions:
        first = bisect_right(ends, span[found.start].start)
        last = bisect_left(starts, span[found.end - 1].end) - 1
        for n in range(first, last + 1):
            hits[n] += [Hit(kind, place(n, first, last)) for kind in found.kind.split(AND)]
    return hits


def _placed(hits: list[list[Hit]]) -> list[list[str]]:
    return [[name for hit in own for name in (hit.kind, " ".join(hit))] for own in hits]


def place(n: int, first: int, last: int) -> str:
    return "[" * (n == first) + "]" * (n == last)


def match_goes_on(token: TaggerToken, name: str) -> tuple[bool, bool]:
    """Whether the match of this table or regex has a token before this one, and one after it."""
    places = {x for x in ("", "[", "]") if f"{name} {x}" in (*token.traits, *token.listed)}
    return bool(places - {"["}), bool(places - {"]"})
