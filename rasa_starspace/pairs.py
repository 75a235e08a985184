"""Pairs for `StarSpace.fit`, for each of StarSpace's uses. docs/python.md has a recipe for each."""

import sys
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import permutations
from typing import Any

from rasa_starspace.api.features import BagLike, Name, plain, weights
from rasa_starspace.errors import StarSpaceError
from rasa_starspace.text.tokens import tokenize

__all__ = [
    "content",
    "documents",
    "heads_of",
    "histories",
    "links",
    "merge",
    "sentences",
    "tags",
    "tails_of",
    "word_windows",
    "words",
]

Pairs = Iterator[tuple[BagLike, BagLike]]

# An item is predicted from at most this many others on each side, so that pairs stay small.
REACH = 50


def words(text: str) -> list[str]:
    """All of a text's words, in lower case."""
    if not isinstance(text, str):
        raise StarSpaceError(
            f"A text is a string, and {text!r:.80} is not. Leave out missing texts."
        )
    return list(tokenize(text, limit=sys.maxsize).words())


def tags(tagged: Iterable[tuple[BagLike, Iterable[Name]]]) -> Pairs:
    """Pair each bag with each of its tags."""
    for features, names in tagged:
        if (bag := plain(features)) != "" and weights(bag):
            yield from ((bag, tag) for tag in weights(plain(names)))


def documents(answered: Iterable[tuple[str, str]]) -> Pairs:
    """Pair each query with the text of a document that answers it."""
    bags = ((words(query), words(document)) for query, document in answered)
    return (pair for pair in bags if all(pair))


def histories(users: Iterable[Iterable[Name]]) -> Pairs:
    """Predict each item that a user liked from the user's other items."""
    for history in users:
        yield from _each_from_its_neighbours(list(weights(plain(history))), REACH)


def content(users: Iterable[Iterable[Name]], items: Mapping[Name, BagLike]) -> Pairs:
    """Do as `histories` does, with each item's features in place of its name."""
    bags = {name: plain(features) for name, features in items.items()}
    for others, item in histories(users):
        assert isinstance(others, list) and isinstance(item, Name)
        if missing := [name for name in (item, *others) if name not in bags]:
            raise StarSpaceError(f"A history holds {missing[0]!r}. Give its features in `items`.")
        yield merge(bags[other] for other in others), bags[item]


def merge(bags: Iterable[BagLike]) -> dict[Name, float]:
    """One bag with the features of all."""
    merged: Counter[Name] = Counter()
    for bag in bags:
        merged.update(weights(plain(bag)))
    return dict(merged)


def links(triples: Iterable[tuple[Name, Name, Name]]) -> Pairs:
    """Predict each end of a (head, relation, tail) from the other end and the relation."""
    for head, relation, tail in triples:
        yield tails_of(head, relation), tail
        yield heads_of(relation, tail), head


def tails_of(head: Name, relation: Name) -> list[Name]:
    """The input that ranks the tails of (head, relation, ?)."""
    return [head, f"{relation} ->"]


def heads_of(relation: Name, tail: Name) -> list[Name]:
    """The input that ranks the heads of (?, relation, tail)."""
    return [tail, f"{relation} <-"]


def word_windows(texts: Iterable[str], window: int = 5) -> Pairs:
    """Predict each word from the `window` words on either side."""
    for text in _several(texts):
        yield from _each_from_its_neighbours(words(text), window)


def sentences(groups: Iterable[Sequence[str]]) -> Pairs:
    """Predict each sentence from each other in its group, such as an article."""
    for group in groups:
        yield from documents(permutations(_several(group), 2))


def _several(texts: Iterable[str]) -> Iterable[str]:
    if isinstance(texts, str):
        raise StarSpaceError(f"A list of texts is needed, and {texts!r:.80} is one text.")
    if not isinstance(texts, Iterable):
        raise StarSpaceError(f"A list of texts is needed, and {texts!r:.80} is not one.")
    return texts


def _each_from_its_neighbours(names: list[Any], reach: int) -> Pairs:
    for place, name in enumerate(names):
        if others := names[max(place - reach, 0) : place] + names[place + 1 : place + 1 + reach]:
            yield others, name
