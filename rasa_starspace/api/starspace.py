"""The public class."""

import logging
from collections.abc import Iterable, Mapping, Sequence
from copy import copy
from dataclasses import replace
from pathlib import Path
from typing import Any

import numpy as np

from rasa_starspace import storage
from rasa_starspace.api.features import BagLike, Name, identity, plain, weights
from rasa_starspace.api.space import Space
from rasa_starspace.arrays import unit
from rasa_starspace.errors import StarSpaceError
from rasa_starspace.options.training import SpaceOptions
from rasa_starspace.retrieval.index import build_index
from rasa_starspace.retrieval.ranking import Query
from rasa_starspace.retrieval.retriever import Retriever

logger = logging.getLogger(__name__)


class StarSpace:
    """Embeds inputs and labels in one space, and ranks labels by their similarity to an input.

    Both are bags: a name, several names, or a mapping of name to weight. Features that
    training never saw are ignored, and a bag with no other ranks nothing.
    """

    def __init__(self, **options: Any) -> None:
        self.options = SpaceOptions.parse(options)
        self._fitted: Space | None = None

    def fit(self, pairs: Iterable[tuple[BagLike, BagLike]]) -> "StarSpace":
        """Learn from (input, label) pairs, afresh. An input may stand in several pairs."""
        from rasa_starspace.api.fitting import fit_space  # Only this needs TensorFlow.

        for warning in self.options.warnings():
            logger.warning("StarSpace: %s", warning)
        self._fitted = fit_space(pairs, self.options)
        return self

    def rank(
        self, bag: BagLike, k: int = 10, exclude: Iterable[BagLike] = ()
    ) -> list[tuple[Any, float]]:
        """The best `k` labels and their scores, best first."""
        space = self._space
        several = isinstance(exclude, Iterable) and not isinstance(exclude, str)
        unwanted: Iterable[Any] = exclude if several else [exclude]
        rows = [space.label_rows.get(identity(plain(label))) for label in unwanted]
        return _best(space.retriever, self.embed(bag), k, rows)

    def neighbours(self, bag: BagLike, k: int = 10) -> list[tuple[Name, float]]:
        """The `k` other features nearest to the bag, and their cosines, nearest first."""
        features, own = self._space.feature_retriever, plain(bag)
        rows = [features.encoder.columns.get(name) for name in weights(own)]
        return _best(features, unit(self.embed(own)), k, rows)

    def embed(self, bag: BagLike) -> np.ndarray:
        """The bag's vector as an input."""
        return self._space.retriever.encoder.encode(plain(bag)).vector

    def with_labels(self, candidates: Mapping[Name, BagLike]) -> "StarSpace":
        """The same space, ranking these candidates, by name, in place of the trained labels."""
        space = self._space
        if not isinstance(candidates, Mapping):
            raise StarSpaceError("Give the candidates as a mapping of name to bag.")
        vectors = space.retriever.encoder.embed_labels([plain(bag) for bag in candidates.values()])
        names: Any = plain(list(candidates))
        index = build_index(vectors, self.options.index)
        return self._of(Space(space.options, replace(space.retriever, labels=names, index=index)))

    def save(self, folder: str | Path) -> None:
        """Save into an empty folder or over a space, which still loads if saving fails."""
        storage.save(self._space, Path(folder))

    @classmethod
    def load(cls, folder: str | Path) -> "StarSpace":
        space = storage.load(Path(folder)) if Path(folder).is_dir() else None
        if not isinstance(space, Space):
            raise StarSpaceError(f"{folder} is not a folder that StarSpace.save wrote.")
        return cls._of(space)

    @classmethod
    def _of(cls, space: Space) -> "StarSpace":
        made = cls(**space.options)
        made._fitted = space
        return made

    @property
    def _space(self) -> Space:
        if self._fitted is None:
            raise StarSpaceError("This space has learned nothing yet. Call fit or load first.")
        return self._fitted


def _best(
    retriever: Retriever, vector: np.ndarray, k: int, unwanted: Sequence[int | None]
) -> list[tuple[Any, float]]:
    if not isinstance(k, int | np.integer) or k < 1:
        raise StarSpaceError(f"k is how many results to give, at least 1; it cannot be {k!r}.")
    if not vector.any():
        return []
    among = np.ones(len(retriever.labels), bool)
    among[[row for row in unwanted if row is not None]] = False
    ranking = retriever.rank(Query(vector), among, int(k)).ranking
    # The labels are copied, so that a caller cannot change the space's own.
    return [
        (copy(retriever.labels[row]), float(score)) for row, score in zip(*ranking, strict=True)
    ]
