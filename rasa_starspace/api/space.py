"""A trained space of named features and labels."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any

import numpy as np
from scipy.sparse import identity as eye

from rasa_starspace.api.features import Name, Plain, identity, matrix
from rasa_starspace.space.bags import unit
from rasa_starspace.space.index import ExactIndex, Index
from rasa_starspace.space.tower import Tower
from rasa_starspace.storage import stored


@stored
@dataclass
class Weighted:
    """A mapping that is saved with its whole-number names, which JSON would make strings."""

    items: list[Any]


@stored
@dataclass
class Space:
    options: dict[str, Any]
    features: list[Name]
    input_tower: Tower
    label_tower: Tower | None  # None where one tower serves both.
    labels: list[Name | list[Name] | Weighted]
    index: Index

    @cached_property
    def columns(self) -> dict[Name, int]:
        return {name: column for column, name in enumerate(self.features)}

    @cached_property
    def label_rows(self) -> dict[frozenset, int]:
        return {identity(self.label(row)): row for row in range(len(self.labels))}

    @cached_property
    def feature_index(self) -> ExactIndex:
        each_alone = eye(len(self.features), np.float32, "csr")
        return ExactIndex(unit(self.input_tower.embed_all(each_alone)))

    def label(self, row: int) -> Plain:
        label = self.labels[row]
        if isinstance(label, Weighted):
            return dict(label.items)
        return list(label) if isinstance(label, list) else label

    def embed(self, bags: Sequence[Plain], tower: Tower | None = None) -> np.ndarray:
        """A bag with no known feature lies at the origin, whatever the layers' biases."""
        rows = matrix(bags, self.columns)
        return (tower or self.input_tower).embed_all(rows) * (rows.getnnz(axis=1) > 0)[:, None]
