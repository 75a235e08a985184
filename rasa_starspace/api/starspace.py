"""The public class."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any

import numpy as np

from rasa_starspace import storage
from rasa_starspace.api.features import Features, Name, identity, plain, weights
from rasa_starspace.api.space import Space
from rasa_starspace.errors import StarSpaceError
from rasa_starspace.options import SpaceOptions
from rasa_starspace.space.bags import unit
from rasa_starspace.space.index import Index, build_index


class StarSpace:
    """Embeds inputs and labels in one space, and ranks labels by their similarity to an input.

    Both are bags: a name, several names, or a mapping of name to weight. Features that
    training never saw are ignored, and a bag with no other ranks nothing.
    """

    def __init__(self, **options: Any) -> None:
        self.options = SpaceOptions.parse(options)
        self._fitted: Space | None = None

    def fit(self, pairs: Iterable[tuple[Features, Features]]) -> "StarSpace":
        """Learn from (input, label) pairs, afresh. An input may stand in several pairs."""
        from rasa_starspace.api.fitting import fit_space  # Only this needs TensorFlow.

        self._fitted = fit_space(pairs, self.options)
        return self

    def rank(
        self, bag: Features, k: int = 10, exclude: Iterable[Features] = ()
    ) -> list[tuple[Any, float]]:
        """The best `k` labels and their scores, best first."""
        space = self._space
        unwanted = [exclude] if isinstance(exclude, Name) else exclude
        rows = [space.label_rows.get(identity(plain(label))) for label in unwanted]
        best = _search(space.index, self.embed(bag), k, rows)
        return [(space.label(row), score) for row, score in best]

    def neighbours(self, bag: Features, k: int = 10) -> list[tuple[Name, float]]:
        """The `k` other features nearest to the bag, and their cosines, nearest first."""
        space, own = self._space, plain(bag)
        rows = [space.columns.get(name) for name in weights(own)]
        best = _search(space.feature_index, unit(self.embed(own)), k, rows)
        return [(space.features[row], score) for row, score in best]

    def embed(self, bag: Features) -> np.ndarray:
        """The bag's vector as an input."""
        return self._space.embed([plain(bag)])[0]

    def with_labels(self, candidates: Mapping[Name, Features]) -> "StarSpace":
        """The same space, ranking these candidates, by name, in place of the trained labels."""
        space = self._space
        if not isinstance(candidates, Mapping):
            raise StarSpaceError("Give the candidates as a mapping of name to bag.")
        vectors = space.embed([plain(bag) for bag in candidates.values()], space.label_tower)
        names: Any = plain(list(candidates))
        return self._of(
            replace(space, labels=names, index=build_index(vectors, self.options.index))
        )

    def save(self, folder: str | Path) -> None:
        space = self._space
        Path(folder).mkdir(parents=True, exist_ok=True)
        storage.save(space, Path(folder))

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


def _search(
    index: Index, query: np.ndarray, k: int, unwanted: Sequence[int | None]
) -> list[tuple[int, float]]:
    if not isinstance(k, int | np.integer) or k < 1:
        raise StarSpaceError(f"k is how many results to give, at least 1; it cannot be {k!r}.")
    if not query.any():
        return []
    among = np.ones(len(index.vectors), bool)
    among[[row for row in unwanted if row is not None]] = False
    rows = np.sort(index.search(query, int(k), among))
    # Unlike a matrix product, this gives a row the same last digit whatever `k` is.
    scores = (index.vectors[rows] * query).sum(axis=1)
    return [(int(rows[n]), float(scores[n])) for n in np.argsort(-scores, kind="stable")]
