"""Bags as users give them: a name, several names, or a mapping of name to weight."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from numbers import Integral, Real
from typing import Any

import numpy as np
from scipy.sparse import csr_matrix

from rasa_starspace.errors import StarSpaceError
from rasa_starspace.retrieval.bags import Bag, stack

Name = str | int
BagLike = Name | Iterable[Name] | Mapping[Name, float]
Plain = Name | list[Name] | dict[Name, float]

MAX_WEIGHT = 1e12


def plain(bag: BagLike) -> Plain:
    """The same bag, checked, in built-in types."""
    if isinstance(bag, Mapping):
        return {_name(name): _weight(name, weight) for name, weight in bag.items()}
    if isinstance(bag, str | bytes) or not isinstance(bag, Iterable):
        return _name(bag)
    names = [_name(name) for name in bag]
    # A set's order differs between processes, and training would with it.
    return sorted(names, key=repr) if isinstance(bag, set | frozenset) else names


def weights(bag: Plain) -> dict[Name, float]:
    counted = Counter(bag) if isinstance(bag, list | dict) else {bag: 1}
    return {name: float(weight) for name, weight in counted.items() if weight}


def identity(bag: Plain) -> frozenset:
    """A key that is equal for bags with the same features and weights."""
    return frozenset(weights(bag).items())


def matrix(bags: Sequence[Plain], columns: Mapping[Name, int]) -> csr_matrix:
    """A matrix with a row for each bag. Features that `columns` lacks are left out."""
    rows = []
    for bag in bags:
        known = {columns[name]: w for name, w in weights(bag).items() if name in columns}
        rows.append(Bag(np.array(list(known), int), np.array(list(known.values()))))
    return stack(rows, len(columns))


def _name(name: Any) -> Name:
    if not isinstance(name, str | Integral):
        raise StarSpaceError(
            f"A feature's name is a string or a whole number, and {name!r} is neither. "
            "Give weights as a mapping of name to weight."
        )
    return str(name) if isinstance(name, str) else int(name)


def _weight(name: Name, weight: Any) -> float:
    if not isinstance(weight, Real) or not abs(float(weight)) <= MAX_WEIGHT:
        raise StarSpaceError(
            f"The weight of {name!r} is {weight!r}. Give a finite number, up to {MAX_WEIGHT:g}."
        )
    return float(weight)
