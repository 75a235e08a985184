"""From pairs of bags to a trained space."""

from collections.abc import Iterable
from typing import Any

import numpy as np

from rasa_starspace.api.features import Plain, identity, matrix, plain, weights
from rasa_starspace.api.space import NamedFeatureEncoder, RawScores, Space
from rasa_starspace.errors import StarSpaceError
from rasa_starspace.model.index import build_index
from rasa_starspace.model.retriever import Retriever
from rasa_starspace.options.training import SpaceOptions
from rasa_starspace.training.devices import apply_rasa_variables
from rasa_starspace.training.sampling import PairSampler
from rasa_starspace.training.starspace import train_towers


class Distinct:
    """Numbers bags as they come; equal ones get one number."""

    def __init__(self) -> None:
        self.bags: list[Plain] = []
        self._numbers: dict[int, int] = {}

    def number(self, given: Any) -> int:
        bag = plain(given)
        if not (features := identity(bag)):
            raise StarSpaceError("A pair has an empty input or label. Leave such pairs out.")
        # A history's bags are many and long, so only their hashes are kept.
        number = self._numbers.setdefault(hash(frozenset(map(repr, features))), len(self.bags))
        if number == len(self.bags):
            self.bags.append(bag)
        return number


def fit_space(pairs: Iterable[Any], options: SpaceOptions) -> Space:
    inputs, labels = Distinct(), Distinct()
    numbered = []
    for pair in pairs:
        if not isinstance(pair, tuple | list) or len(pair) != 2:
            raise StarSpaceError(f"Each pair is (input, label), and {pair!r:.80} is not.")
        numbered.append((inputs.number(pair[0]), labels.number(pair[1])))
    if not numbered:
        raise StarSpaceError("There is nothing to learn from. Give at least one pair.")
    bags = inputs.bags + labels.bags
    features = list(dict.fromkeys(name for bag in bags for name in weights(bag)))
    rows = matrix(bags, {name: column for column, name in enumerate(features)})
    input_rows, label_rows = rows[: len(inputs.bags)], rows[len(inputs.bags) :]

    input_numbers, label_numbers = np.array(numbered).T
    sampler = PairSampler(input_numbers, label_numbers, len(labels.bags), popularity=1.0)
    apply_rasa_variables()
    first, second = train_towers(input_rows, label_rows, sampler, options)
    encoder = NamedFeatureEncoder(features, first, None if second is first else second)
    index = build_index(second.embed_all(label_rows), options.index)
    retriever = Retriever(labels.bags, encoder, index, RawScores())
    return Space(options.dict(exclude_unset=True), retriever)
