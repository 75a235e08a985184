"""From pairs of bags to a trained space."""

from array import array
from collections.abc import Iterable
from typing import Any

import numpy as np
from scipy.sparse import csr_matrix

from rasa_starspace.api.features import Name, Plain, plain, weights
from rasa_starspace.api.space import NamedFeatureEncoder, Space
from rasa_starspace.errors import StarSpaceError
from rasa_starspace.options.training import SpaceOptions
from rasa_starspace.retrieval.confidence import RawScores
from rasa_starspace.retrieval.index import build_index
from rasa_starspace.retrieval.retriever import Retriever
from rasa_starspace.training.devices import apply_rasa_variables
from rasa_starspace.training.sampling import PairSampler
from rasa_starspace.training.towers import train_towers


class DistinctBags:
    """Numbers bags as they come; equal ones get one number.

    There can be millions, so it keeps only their hashes and the rows of a matrix.
    """

    def __init__(self, columns: dict[Name, int]) -> None:
        self._columns = columns  # New features are added to this mapping.
        self._numbers: dict[int, int] = {}
        self._weights, self._features, self._ends = array("f"), array("i"), array("q", [0])

    def __len__(self) -> int:
        return len(self._numbers)

    def number(self, bag: Plain) -> int:
        if not (found := weights(bag)):
            raise StarSpaceError("A pair has an empty input or label. Leave such pairs out.")
        key = hash(frozenset(map(repr, found.items())))
        if key not in self._numbers:
            self._numbers[key] = len(self)
            self._weights.extend(found.values())
            self._features.extend(self._columns.setdefault(x, len(self._columns)) for x in found)
            self._ends.append(len(self._features))
        return self._numbers[key]

    def matrix(self) -> csr_matrix:
        parts = tuple(map(np.array, (self._weights, self._features, self._ends)))
        return csr_matrix(parts, (len(self), len(self._columns)))


def fit_space(pairs: Iterable[Any], options: SpaceOptions) -> Space:
    columns: dict[Name, int] = {}
    inputs, labels = DistinctBags(columns), DistinctBags(columns)
    label_bags: dict[int, Plain] = {}
    numbers = array("q")
    for pair in pairs:
        if not isinstance(pair, tuple | list) or len(pair) != 2:
            raise StarSpaceError(f"Each pair is (input, label), and {pair!r:.80} is not.")
        given, label = map(plain, pair)
        numbers.extend([inputs.number(given), labels.number(label)])
        label_bags.setdefault(numbers[-1], label)
    if not numbers:
        raise StarSpaceError("There is nothing to learn from. Give at least one pair.")

    input_numbers, label_numbers = np.reshape(numbers, (-1, 2)).T
    sampler = PairSampler(input_numbers, label_numbers, len(labels), popularity=1.0)
    apply_rasa_variables()
    first, second = train_towers(inputs.matrix(), labels.matrix(), sampler, options)
    encoder = NamedFeatureEncoder(list(columns), first, None if second is first else second)
    index = build_index(second.embed_all(labels.matrix()), options.index)
    retriever = Retriever(list(label_bags.values()), encoder, index, RawScores())
    return Space(options.dict(exclude_unset=True), retriever)
