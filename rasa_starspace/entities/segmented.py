"""A text in the two sizes that the taggers read.

The tagger of entities reads pieces, which are whole words unless a value may be a part of one.
Everything else reads the words, cut where a value begins or ends.
"""

from bisect import bisect_left, bisect_right
from collections.abc import Iterable, Sequence
from functools import cached_property
from typing import NamedTuple

import numpy as np

from rasa_starspace.arrays import unit
from rasa_starspace.entities.sentence import EntitySpan, Kind, Sentence
from rasa_starspace.entities.token_featurizer import TokenFeaturizer
from rasa_starspace.entities.words import Word, cut_word
from rasa_starspace.text.lexicon import Lexicon
from rasa_starspace.text.tokens import Span


class Annotation(NamedTuple):
    """A half-open range of characters that is an entity."""

    start: int
    end: int
    kind: Kind


class TokenVectors(NamedTuple):
    """A dense featurizer's vectors for its own tokens."""

    places: Sequence[tuple[int, int]]
    rows: np.ndarray

    def of(self, words: Sequence[Word]) -> np.ndarray:
        """A word has the mean direction of the tokens that it overlaps, or else zeros."""
        own, theirs = (np.array(x, int).reshape(-1, 2) for x in (words, self.places))
        starts, ends = theirs[: len(self.rows)].T
        overlaps = ((starts < own[:, 1:]) & (ends > own[:, :1])).astype(np.float32)
        return unit(overlaps @ np.nan_to_num(self.rows[: len(starts)].astype(np.float32)))


class SegmentedText:
    def __init__(
        self,
        text: str,
        span: Span,
        featurizer: TokenFeaturizer,
        lexicon: Lexicon,
        vectors: Sequence[TokenVectors] = (),
    ) -> None:
        self.text, self._span, self._featurizer = text, span, featurizer
        self._lexicon, self._vectors = lexicon, vectors
        self.words = featurizer.segmenter.words(text, lexicon)
        self._sentences: dict[tuple[Word, ...], Sentence] = {}

    @cached_property
    def pieces(self) -> list[Word]:
        return self.cut_at(self._cuts)

    def cut_at(self, places: Iterable[int]) -> list[Word]:
        """The words, each in parts if any of these characters' places is inside it."""
        if not (cuts := sorted(set(places))):
            return self.words
        inside = (cuts[bisect_right(cuts, x.start) : bisect_left(cuts, x.end)] for x in self.words)
        pairs = zip(self.words, inside, strict=True)
        return [
            x for word, own in pairs for x in (cut_word(self.text, word, own) if own else [word])
        ]

    def sentence(self, parts: Sequence[Word]) -> Sentence:
        if (known := tuple(parts)) not in self._sentences:
            tokens = self._featurizer.tokens(self.text, self._span, parts, self._lexicon)
            blocks = [np.zeros((len(parts), 0)), *(one.of(parts) for one in self._vectors)]
            self._sentences[known] = Sentence(tokens, np.hstack(blocks).astype(np.float16))
        return self._sentences[known]

    def in_pieces(self, annotations: Sequence[Annotation] = ()) -> Sentence:
        """The pieces, each with what its word tells of it."""
        edges = [edge for one in annotations for edge in one[:2]]
        pieces = self.cut_at([*self._cuts, *edges]) if edges else self.pieces
        sentence, spans = self.sentence(pieces), spans_of(annotations, pieces)
        if len(pieces) == len(self.words) and not self._featurizer.segmenter.by_syllable:
            return Sentence(sentence.tokens, sentence.vectors, spans)
        tokens = []
        for place, word in zip(self.words, self.sentence(self.words).tokens, strict=True):
            own = sentence.tokens[slice(*touched(place, pieces))]
            tokens += self._featurizer.in_word(own, word, self._lexicon)
        return Sentence(tokens, sentence.vectors, spans)

    @cached_property
    def _cuts(self) -> list[int]:
        cuts, text = self._featurizer.cuts, self.text
        return [x.start + cut for x in self.words for cut in cuts(text[slice(*x)], self._lexicon)]


def touched(place: Sequence[int], words: Sequence[Word]) -> tuple[int, int]:
    """The half-open range of the words that these characters touch. It may be empty."""
    first = bisect_right(words, place[0], key=lambda word: word.end)
    return first, max(bisect_left(words, place[1], key=lambda word: word.start), first)


def spans_of(annotations: Iterable[Annotation], words: Sequence[Word]) -> list[EntitySpan]:
    spans = (EntitySpan(*touched(one[:2], words), one.kind) for one in annotations)
    return [span for span in spans if span.start < span.end]
