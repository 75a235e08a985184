"""Read a reply to the bot's question: is it a yes, a no, or neither?

A reply is a chain of phrases, each of one dialogue act. Every act has an n-gram model of its
phrases, and the forward algorithm sums over all ways to divide the reply. An act produces only
the runs of four words that its phrases have. Any other words fall to the act `other`, and a reply
with that act is no yes.
"""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import compress, count
from typing import NamedTuple

import numpy as np
import regex

from rasa_starspace.text.lexicon import Lexicon
from rasa_starspace.text.normalization import unaccented
from rasa_starspace.text.tokens import END, START, Boundary, Span

ACTS = (
    *("yes", "commit", "ok", "no", "correction", "unsure"),
    *("polite", "question", "want", "unwant", "other"),
)
# The act `other` is a last resort, or it would take its share of every common word.
PRIOR = np.array([0.01 if act == "other" else 0.11 for act in ACTS])
# These stand for the question's verb, any of its words, one of the bot's words, and a value.
VERB, ECHO, KNOWN, VALUE = "VERB", "ECHO", "KNOWN", "VALUE"
REQUEST = "REQUEST"  # This stands for a further request that the bot has recognised.
# The first takes any word, and the second any but those that only hedges and refusals have.
WILDCARDS = ANY, SOME = "ANY", "SOME"
# Each of these word lists has a placeholder in this act, so that lookup tables add to the act.
LISTED = {"yes": "yes", "agreements": "yes", "no": "no", "refusals": "no", "hedges": "unsure"}
PLACEHOLDERS = {VERB, ECHO, KNOWN, VALUE, REQUEST, *WILDCARDS, *map(str.upper, LISTED)}
OPENING: tuple[str, ...] = (START,) * 3  # A symbol depends on the three before it.
REPEATS = 0.7  # A placeholder stands for one more word with this chance.
# A phrase ends with these chances at a boundary, and with the last one inside a word.
PHRASE_ENDS = {Boundary.SENTENCE: 0.999, Boundary.CLAUSE: 0.9, Boundary.NONE: 0.2, None: 0.01}
# On the Zipf scale, an unlisted word is this common, and so is a Korean syllable.
UNLISTED_ZIPF, SYLLABLE_ZIPF = 3.0, 6.5
# A yes or no that opens a reply or ends a clause is meant, so a wildcard takes it less readily.
PLAIN_WORD_ZIPF = 1.5
PIECE = regex.compile(r"\p{Hangul}|\P{Hangul}+")


class Mark(NamedTuple):
    """A placeholder that a token can be read as. In Korean, it takes only the first syllables."""

    position: int
    symbol: str
    chance: float  # The placeholder is this very word with this chance.
    syllables: int | None = None


class Unit(NamedTuple):
    """A word, a Korean syllable or a question mark."""

    symbols: dict[str, float]  # Each symbol that it can be read as produces it with this chance.
    boundary: Boundary | None  # Inside a word it is None.


class Reading(NamedTuple):
    """The chances of what a reply says."""

    yes: float
    no: float
    plain: float  # It is a yes or a no, with nothing but courtesies.
    unrelated: float  # None of it answers the question, or hedges.


@dataclass
class Replies:
    yes_intent: str | None
    no_intent: str | None
    ngrams: list[str]  # Each is four symbols, with spaces between them.
    # For each n-gram and each act, this is the chance of the last symbol after the others.
    chances: np.ndarray

    @cached_property
    def _rows(self) -> dict[str, int]:
        return dict(zip(self.ngrams, count()))

    @cached_property
    def _vocabularies(self) -> dict[str, set[str]]:
        last = [ngram.rpartition(" ")[2] for ngram in self.ngrams]
        return {act: {*compress(last, self.chances[:, n].tolist())} for n, act in enumerate(ACTS)}

    @cached_property
    def _warnings(self) -> set[str]:
        doubting = ("no", "correction", "unsure")
        calm = (self._vocabularies[act] for act in ACTS if act not in doubting)
        return set().union(*map(self._vocabularies.__getitem__, doubting)).difference(*calm)

    def has(self, word: str, acts: Sequence[str]) -> bool:
        """Whether the phrases of these acts have all of the word."""
        return all(any(piece in self._vocabularies[act] for act in acts) for piece in pieces(word))

    def read(self, units: Iterable[Unit], *, is_stopping: bool = False) -> Reading:
        """After a question that stops something, "I don't need it" is a reason and no refusal."""
        asides = {"ok", "polite", "question"}
        beside_yes = asides | ({"unwant"} if is_stopping else {"want", "commit"})
        beside_no = {*ACTS} - ({"yes", "unwant"} if is_stopping else {"yes"})
        # Each kind of reply has some act of the first set, and otherwise only those of the second.
        kinds = [
            ({"yes"}, beside_yes),
            (beside_yes & {"commit"}, asides),
            ({"ok"}, set()),
            (beside_no & {"no", "correction", "unwant"}, beside_no),
            ({"yes", "ok", "no"}, {"polite"}),
            ({"polite", "question", "want", "other"}, set()),
        ]
        chances = self._chances(units, *(acts for x, y in kinds for acts in (x | y, y - x)))
        firm, commit, ok, no, plain, unrelated = (chances[::2] - chances[1::2]).tolist()
        return Reading(firm + commit + ok, no, plain, unrelated)

    def _chances(self, units: Iterable[Unit], *allowed: set[str]) -> np.ndarray:
        """For each set of acts, the chance that the reply has no act outside it."""
        opening = np.array([[act in acts for act in ACTS] for acts in (ACTS, *allowed)]) * PRIOR
        # Each state is a phrase's last symbols, and has a mass of the shape (sets, acts).
        states, ended = {OPENING: opening}, np.eye(len(opening))[0]
        for unit in units:
            is_calm = self._warnings.isdisjoint(unit.symbols) and ANY in unit.symbols
            symbols = unit.symbols | {SOME: unit.symbols[ANY]} if is_calm else unit.symbols
            reached: dict[tuple[str, ...], np.ndarray] = defaultdict(lambda: 0 * opening)
            for history, mass in states.items():
                for symbol, chance in symbols.items():
                    if symbol == history[-1] and symbol in PLACEHOLDERS:
                        reached[history] += mass * (chance * REPEATS)
                    elif (row := self._rows.get(" ".join([*history, symbol]))) is not None:
                        following = (*history[1:], symbol)
                        reached[following] += mass * (chance * self.chances[row])
            ended = np.zeros(len(opening))
            for history, mass in reached.items():
                # A wildcard runs to the end of its clause, or other acts would find bits in it.
                may_end = history[-1] not in WILDCARDS or unit.boundary
                if may_end and (row := self._rows.get(" ".join([*history, END]))) is not None:
                    ended += mass @ self.chances[row]
            # Dividing by the total keeps a long reply's chances from vanishing.
            ends, total = PHRASE_ENDS[unit.boundary], sum(x[0].sum() for x in reached.values())
            states = {history: mass * ((1 - ends) / total) for history, mass in reached.items()}
            states[OPENING] = opening * (ends * ended / total)[:, None]
        return ended[1:] / ended[0]


def pieces(word: str) -> list[str]:
    """Korean joins its endings to the word, and so is read by the syllable."""
    return [unaccented(piece) for piece in PIECE.findall(word)]


def units_of(reply: Span, lexicon: Lexicon, marks: Sequence[Mark] = ()) -> Iterator[Unit]:
    marked = defaultdict(list)
    for mark in [*marks, *_listed(reply)]:
        marked[mark.position].append(mark)
    conjunctions = {match.start for match in reply.find("conjunctions")}
    for position, token in enumerate(reply):
        own, asks = pieces(token.key), "?" in token.trail
        zipf = SYLLABLE_ZIPF if len(own) > 1 else max(lexicon.zipf(token.key), UNLISTED_ZIPF)
        stands_apart = position == 0 or bool(token.boundary)
        zipf -= PLAIN_WORD_ZIPF * (stands_apart and reply[position : position + 1].has("yes", "no"))
        last = token.boundary if position < len(reply) - 1 else Boundary.SENTENCE
        last = max(last, Boundary(position + 1 in conjunctions))
        for n, piece in enumerate(own, 1):
            fitting = [x for x in marked[position] if n <= (x.syllables or n)]
            symbols = {x.symbol: x.chance for x in fitting} | {ANY: 10 ** (zipf - 9)}
            # After "Shall I keep it?", "keep it" is not the refusal that it usually is.
            if VERB not in symbols:
                symbols[piece] = 1.0
            yield Unit(symbols, None if n < len(own) else Boundary.NONE if asks else last)
        if asks:
            yield Unit({"?": 1.0}, Boundary.SENTENCE)


def _listed(reply: Span) -> Iterator[Mark]:
    for name in LISTED:
        for start, end, _ in reply.find(name):
            yield from (Mark(position, name.upper(), 1.0) for position in range(start, end))
