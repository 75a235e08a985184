"""What a customer does with a value. A linear model tells that from the words around it."""

from collections.abc import Iterator
from dataclasses import dataclass
from enum import IntEnum
from functools import cached_property
from itertools import count, pairwise, takewhile
from typing import NamedTuple

import numpy as np

from rasa_starspace.entities.sentence import EntitySpan, Sentence
from rasa_starspace.entities.value_types import ValueTypes
from rasa_starspace.entities.word_classes import CUE, JOINT, LINK, are_listed
from rasa_starspace.text.tokens import END, START

# These stand for punctuation, and for another value of the same entity.
BREAK, RIVAL = "break", "rival"
WORD = "word "  # The features of single words start with this.
REACH, MAX_CUES, MAX_GAP = 10, 4, 3


class Stance(IntEnum):
    GIVEN = 0
    MEANT = 1  # "Sorry, I meant 5" gives it in place of an earlier value.
    REFUSED = 2  # "Not Friday."
    MENTIONED = 3  # "Is 10 too many?"


class Side(NamedTuple):
    """What stands on one side of a value, from the nearest on and up to a rival value."""

    cues: list[str]
    gap: int  # This many other words stand before the first cue.
    words: list[str]  # These reach as far as any punctuation.


@dataclass
class StanceClassifier:
    vocabulary: list[str]
    weights: np.ndarray  # (uses, features, stances)

    def stances(self, sentence: Sentence, types: ValueTypes) -> list[Stance]:
        # A Korean word may hold a cue in its ending.
        if not any(x.word_class.startswith(CUE) or not x.word.isascii() for x in sentence.tokens):
            return [Stance.GIVEN] * len(sentence.spans)
        found = []
        for span, names in zip(sentence.spans, stance_features(sentence), strict=True):
            rows = [self._rows[name] for name in self._rows.keys() & names]
            weights = self.weights[types.use(span.kind.entity, sentence.asked)]
            found.append(Stance(weights[rows].sum(axis=0).argmax()))
        return found

    @cached_property
    def _rows(self) -> dict[str, int]:
        return dict(zip(self.vocabulary, count()))


def stance_features(sentence: Sentence) -> Iterator[list[str]]:
    owners = {n: span for span in sentence.spans for n in range(span.start, span.end)}
    for first, last in _lists(sentence):
        before = _context(sentence, owners, first, range(first.start - 1, -1, -1), START)
        after = _context(sentence, owners, first, range(last.end, len(sentence)), END)
        (opening, *_), (closing, *_) = before.cues, after.cues
        own = ["any", f"between {opening} {closing}"]
        yield [*own, *_side("before", before), *_side("after", after)]


def _lists(sentence: Sentence) -> list[tuple[EntitySpan, EntitySpan]]:
    """For each span, the first and the last of its list, as in "not Monday or Tuesday"."""
    lists = [[span] for span in sentence.spans[:1]]
    for before, span in pairwise(sentence.spans):
        between = sentence.tokens[before.end : span.start]
        if span.kind.entity == before.kind.entity and are_listed(between):
            lists[-1].append(span)
        else:
            lists.append([span])
    return [(spans[0], spans[-1]) for spans in lists for _ in spans]


def _context(
    sentence: Sentence, owners: dict[int, EntitySpan], span: EntitySpan, places: range, edge: str
) -> Side:
    tokens, cues, words, gap = sentence.tokens, list[str](), list[str](), 0
    for n in places[:REACH]:
        cues += [BREAK] * tokens[max(n, n - places.step)].after_break
        if n in owners:
            if owners[n].kind.entity == span.kind.entity:
                edge = RIVAL
                break
            continue
        if BREAK not in cues:
            words.append(tokens[n].word)
        if (name := tokens[n].word_class).startswith(CUE):
            cues += [name] * (cues[-1:] != [name])
        elif not cues:
            gap += name != LINK
    return Side([*cues, edge], min(gap, MAX_GAP), words)


def _side(side: str, context: Side) -> list[str]:
    cues, gap, words = context
    clause = [*takewhile(lambda one: one not in (BREAK, JOINT, RIVAL, START, END), cues)]
    nearest = [" ".join(cues[:n]) for n in range(1, min(len(cues), MAX_CUES) + 1)]
    return [
        *[f"{side} nearest {x}" for x in nearest],
        *[f"{side} nearest {x} at {gap}" for x in nearest[:2]],
        *[f"{side} {x}" for x in (*clause, *map(" ".join, pairwise(clause)))],
        *[f"{side} far {x}" for x in cues[len(clause) + 1 : -1]],
        *[f"{WORD}{side} {x}" for x in words],
        *[f"{WORD}{side} nearest {x}" for x in words[:1]],
    ]
