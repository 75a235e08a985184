"""From a text and its featurizers' output to one bag, with a block of columns for each source."""

from collections import Counter
from collections.abc import Collection, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from itertools import accumulate, repeat
from typing import NamedTuple

import numpy as np

from rasa_starspace.space.bags import Bag, unit
from rasa_starspace.space.text import letter_features, word_features
from rasa_starspace.storage import stored

TEXT_FEATURES = {"words": word_features, "letters": letter_features}
MAX_VOCABULARY = 100_000

# Each kind's share of a bag's squared length, before the shares are scaled to sum to one.
SHARES = {"words": 0.2, "letters": 0.4, "sparse": 0.4, "dense": 15.0}


class Counts(NamedTuple):
    """A sparse featurizer's output, summed over the tokens."""

    columns: np.ndarray
    counts: np.ndarray
    width: int

    @classmethod
    def summed(cls, columns: np.ndarray, counts: np.ndarray, width: int) -> "Counts":
        distinct, places = np.unique(columns, return_inverse=True)
        return cls(distinct, np.bincount(places, counts).astype(np.float32), width)


@dataclass(frozen=True)
class Entry:
    """A text, with what each featurizer made of it."""

    text: str
    sparse: dict[str, Counts] = field(default_factory=dict)
    dense: dict[str, np.ndarray] = field(default_factory=dict)

    @classmethod
    def join(cls, entries: Sequence["Entry"]) -> "Entry":
        """Nearly what the featurizers would make of the texts in a row."""
        sparse: dict[str, Counts] = {}
        dense: dict[str, np.ndarray] = {}
        for entry in entries:
            for origin, counts in entry.sparse.items():
                before = sparse.get(origin, Counts(np.empty(0, int), np.empty(0), 0))
                columns, values = (np.r_[before[n], counts[n]] for n in (0, 1))
                sparse[origin] = Counts.summed(columns, values, counts.width)
            for origin, vector in entry.dense.items():
                dense[origin] = dense.get(origin, 0) + vector * len(entry.text) ** 0.5
        return cls(" ".join(entry.text for entry in entries), sparse, dense)


def rarity(seen_in: np.ndarray, entries: int) -> np.ndarray:
    """Inverse document frequency."""
    return (1 + np.log((1 + entries) / (1 + seen_in))).astype(np.float32)


@stored
@dataclass
class TextBlock:
    origin: str
    features: list[str]
    rarities: np.ndarray  # One more than the features: the last is for the unknown ones.
    claim = 1.0

    @classmethod
    def fit(cls, origin: str, entries: Sequence[Entry]) -> "TextBlock":
        seen_in: Counter[str] = Counter()
        for entry in entries:
            seen_in.update(TEXT_FEATURES[origin](entry.text).keys())
        kept = dict(seen_in.most_common(MAX_VOCABULARY))
        return cls(origin, list(kept), rarity(np.array([*kept.values(), 0]), len(entries)))

    @property
    def kind(self) -> str:
        return self.origin

    @property
    def names(self) -> Sequence[object]:
        return self.features

    @cached_property
    def _columns(self) -> dict[str, int]:
        return {feature: column for column, feature in enumerate(self.features)}

    def read(self, entry: Entry) -> Bag:
        """Unknown features take their part of the unit length away with them."""
        counts = TEXT_FEATURES[self.origin](entry.text)
        columns = np.fromiter(map(self._columns.get, counts, repeat(-1)), int)
        weights = unit(np.log1p(np.fromiter(counts.values(), np.float32)) * self.rarities[columns])
        known = columns >= 0
        return Bag(columns[known], weights[known])


@stored
@dataclass
class SparseBlock:
    origin: str
    rarities: np.ndarray
    # Its part of the sparse share. What every text has, such as "is lower case", says little.
    claim: float
    kind = "sparse"

    @classmethod
    def fit(cls, origin: str, entries: Sequence[Entry]) -> "SparseBlock":
        found = [entry.sparse[origin] for entry in entries if origin in entry.sparse]
        columns = np.concatenate([counts.columns for counts in found])
        rarities = rarity(np.bincount(columns, minlength=found[0].width), len(found))
        return cls(
            origin, rarities, float(np.mean(rarities[columns] ** 2)) if len(columns) else 1.0
        )

    @property
    def names(self) -> Sequence[object]:
        return range(len(self.rarities))

    def read(self, entry: Entry) -> Bag:
        if self.origin not in entry.sparse:
            return Bag.join([])
        columns, counts, _ = entry.sparse[self.origin]
        return Bag(columns, unit(np.sign(counts) * np.log1p(abs(counts)) * self.rarities[columns]))


@stored
@dataclass
class DenseBlock:
    origin: str
    width: int
    kind = "dense"
    claim = 1.0

    @classmethod
    def fit(cls, origin: str, entries: Sequence[Entry]) -> "DenseBlock":
        return cls(origin, next(len(e.dense[origin]) for e in entries if origin in e.dense))

    @property
    def names(self) -> Sequence[object]:
        return range(self.width)

    def read(self, entry: Entry) -> Bag:
        # To an encoder, all punctuation is much alike, and every emoji is "unknown".
        if self.origin not in entry.dense or not any(map(str.isalnum, entry.text)):
            return Bag.join([])
        return Bag(np.arange(self.width), unit(entry.dense[self.origin]))


Block = TextBlock | SparseBlock | DenseBlock


class Reading(NamedTuple):
    bag: Bag
    known: float  # The share of the text's words and letters that training has seen.


@stored
@dataclass
class Reader:
    blocks: list[Block]
    shares: list[float]
    # Without the text's own blocks in a message's bag, labels are still read with them.
    reads_text: bool

    @classmethod
    def fit(cls, entries: Sequence[Entry], reads_text: bool, unread: Collection[str]) -> "Reader":
        """`unread` names sparse featurizers to leave out."""
        sparse = dict.fromkeys(origin for entry in entries for origin in entry.sparse)
        dense = dict.fromkeys(origin for entry in entries for origin in entry.dense)
        blocks: list[Block] = [TextBlock.fit(origin, entries) for origin in TEXT_FEATURES]
        blocks += [SparseBlock.fit(origin, entries) for origin in sparse if origin not in unread]
        blocks += [DenseBlock.fit(origin, entries) for origin in dense]
        claims = [block.claim for block in blocks]
        kinds = np.array([block.kind for block in blocks])
        shares = [
            SHARES[kind] * claim / float(np.dot(kinds == kind, claims))
            for kind, claim in zip(kinds, claims, strict=True)
        ]
        return cls(blocks, shares, reads_text)

    @cached_property
    def starts(self) -> list[int]:
        return list(accumulate((len(block.names) for block in self.blocks), initial=0))

    @property
    def width(self) -> int:
        return self.starts[-1]

    def column_names(self) -> list[tuple[str, str, object]]:
        """What each column stands for, comparable between one training and the next."""
        return [(block.kind, block.origin, name) for block in self.blocks for name in block.names]

    def read_message(self, entry: Entry) -> Reading:
        return self._read(entry, first=0 if self.reads_text else len(TEXT_FEATURES))

    def read_label(self, entry: Entry) -> Bag:
        return self._read(entry, first=0).bag

    def _read(self, entry: Entry, first: int) -> Reading:
        """The blocks from `first` on, in a bag that has length one if all of it is known."""
        parts = [block.read(entry) for block in self.blocks]
        own = len(TEXT_FEATURES)
        known = sum(float(weights @ weights) for _, weights in parts[:own]) / own
        used = [n for n in range(first, len(parts)) if n < own or len(parts[n].columns)]
        total = sum(self.shares[n] for n in used)
        placed = [
            Bag(
                parts[n].columns + self.starts[n],
                parts[n].weights * (self.shares[n] / total) ** 0.5,
            )
            for n in used
        ]
        return Reading(Bag.join(placed), known)
