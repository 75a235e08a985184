"""What is known of a word that no example has: its shape, its frequency, and what lists it."""

import re
from bisect import bisect_left, bisect_right
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cache
from itertools import accumulate, pairwise
from typing import NamedTuple

import numpy as np

from rasa_starspace.entities.sentence import FILLER, NAME, NUMBER, TaggerToken
from rasa_starspace.entities.word_classes import WordClasses
from rasa_starspace.entities.words import Segmenter, Word
from rasa_starspace.text.glossary import Matcher, Mention
from rasa_starspace.text.lexicon import Lexicon, frequencies_in
from rasa_starspace.text.normalization import composed, unaccented
from rasa_starspace.text.scripts import IS_SYLLABIC, LETTERS, is_letters
from rasa_starspace.text.tokens import END, START, Span, key

# "Maria" and "Lisbon" are about as common in these as in any language, and "table" is not.
OTHER_LANGUAGES = ("de", "en", "es", "fr", "it", "nl", "pl", "pt", "sv", "tr")
# Related languages share ordinary words, so a word's foreign frequency is its third highest.
FOREIGN_RANK = 3
# On the Zipf scale, a name is at most this much rarer in other languages, and at most this common.
NAME_GAP, COMMONEST_NAME = 0.75, 5.5
import os
OFF = os.environ.get("OFF", "").split(",")
DIGITS = re.compile(r"\d\d?")  # 7:30 has the shape of 10:45.
# This separates the names of the tables that have the same phrase.
AND = "\n"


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
    segmenter: Segmenter

    def tokens(
        self, text: str, span: Span, words: Sequence[Word], lexicon: Lexicon
    ) -> list[TaggerToken]:
        """A token for each of the text's words or pieces. Letter case changes none of its traits."""
        if cuts := [one.start for before, one in pairwise(words) if before.end == one.start]:
            span = span.cut_at(text, cuts)
        in_lookups, in_regexes, classes = (
            _hits(matcher.find(span), span, words)
            for matcher in (self.lookups, self.regexes, self.word_classes)
        )
        listed, matched = _placed(in_lookups), _placed(in_regexes)
        tokens = []
        for n, (start, end) in enumerate(words):
            word = key(typed := composed(text[start:end]))
            gap = composed(text[words[n - 1].end : start]) if n else " "
            # The longest match comes first: the "one" of "one moment" is no number.
            own = [hit.kind for hit in classes[n][:1] if is_letters(word)]
            if not (own and own[0] in (NUMBER, FILLER)):
                own += self.of_word(word, lexicon)
            traits = (*own, *(f"regex {hit}" for hit in matched[n]))
            tokens.append(TaggerToken(unaccented(word), traits, tuple(listed[n]), gap, "", typed))
        return self.value_classes.marked(tokens)

    def in_words(
        self, groups: list[list[TaggerToken]], words: list[TaggerToken], lexicon: Lexicon
    ) -> list[TaggerToken]:
        """Each word has a group of pieces. Tell each piece about its word and its place there."""
        done = []
        stems = [[START], *(self._morphemes(x, lexicon) for x in words), [END]]
        for n, (pieces, word) in enumerate(zip(groups, words, strict=True)):
            texts = [key(piece.typed) for piece in pieces]
            morphemes = stems[n + 1]
            edges = [*accumulate(map(len, morphemes), initial=0)]
            at = 0
            for m, piece in enumerate(pieces):
                own = place(m, 0, len(pieces) - 1)
                if len(pieces) == 1 and not IS_SYLLABIC.search(piece.word):
                    done.append(piece)
                    continue
                k = min(bisect_right(edges, at), len(morphemes)) - 1
                inner = "[" * (at == edges[k]) + "]" * (at + len(texts[m]) >= edges[k + 1])
                at += len(texts[m])
                mo = morphemes[k]
                names = {
                    "place": [f"place {own}"],
                    "headtail": [
                        f"head {''.join(texts[: m + 1])}",
                        f"tail {''.join(texts[m + 1 :])}",
                        f"from {''.join(texts[m:])}",
                    ],
                    "wtraits": [f"word {x} {own}" for x in (*word.traits, word.word_class) if x],
                    "morph": [f"morpheme {mo}", f"morpheme {mo} {inner}"],
                    "mfreq": [f"morpheme {int(lexicon.zipf(mo))} {inner} {own}"],
                    "mnext": [
                        f"next morpheme {[*morphemes, *stems[n + 2]][k + 1]} {inner}",
                        f"last morpheme {[stems[n][-1], *morphemes][k]} {inner}",
                    ],
                    "wnext": [f"next word {stems[n + 2][0]}", f"last word {stems[n][0]}"],
                    "len": [f"size {min(m, 4)} {min(len(pieces) - m, 5)}"],
                }
                done.append(
                    piece._replace(
                        in_word=tuple(x for g in names if g not in OFF for x in names[g])
                    )
                )
        return done

    def _morphemes(self, word: TaggerToken, lexicon: Lexicon) -> list[str]:
        return (
            lexicon.segment(key(word.typed)) if IS_SYLLABIC.search(word.word) else [key(word.typed)]
        )

    def of_word(self, word: str, lexicon: Lexicon) -> tuple[str, ...]:
        if "@" in word[1:]:
            return ("shape a@a",)
        if not is_letters(word):
            return (f"shape {DIGITS.sub('0', LETTERS.sub('a', word))}",)
        zipf, rank = lexicon.zipf(word), lexicon.ranks.get(word)
        foreign_zipf = 0 if rank is None else int(self.foreign_zipfs[rank]) / 100
        gap = round(2 * (foreign_zipf - zipf)) if foreign_zipf else None
        traits = (f"frequency {int(zipf)}", f"abroad {gap}")
        is_name = foreign_zipf and zipf <= min(foreign_zipf + NAME_GAP, COMMONEST_NAME)
        return (*traits, NAME) if is_name else traits


@cache
def foreign_zipfs(language: str) -> np.ndarray:
    words = Lexicon.of(language).words.split()
    others = [frequencies_in(other, "small") for other in OTHER_LANGUAGES if other != language]
    table = np.array([[other.get(word, 0) for word in words] for other in others], np.int16)
    return np.sort(table, axis=0)[-FOREIGN_RANK]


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
