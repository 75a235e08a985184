"""A trained space of named features and labels."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any

import numpy as np
from scipy.sparse import identity as eye

from rasa_starspace.api.features import Name, Plain, identity, matrix
from rasa_starspace.arrays import unit
from rasa_starspace.retrieval.bags import Tower
from rasa_starspace.retrieval.confidence import RawScores
from rasa_starspace.retrieval.index import ExactIndex
from rasa_starspace.retrieval.ranking import Query
from rasa_starspace.retrieval.retriever import Retriever


@dataclass
class NamedFeatureEncoder:
    features: list[Name]
    input_tower: Tower
    label_tower: Tower | None  # This is None where one tower serves both sides.

    @cached_property
    def columns(self) -> dict[Name, int]:
        return {name: column for column, name in enumerate(self.features)}

    def encode(self, bag: Plain) -> Query:
        return Query(self._embed([bag], self.input_tower)[0])

    def embed_labels(self, bags: Sequence[Plain]) -> np.ndarray:
        return self._embed(bags, self.label_tower or self.input_tower)

    def _embed(self, bags: Sequence[Plain], tower: Tower) -> np.ndarray:
        """A bag with no known feature lies at the origin, whatever the layers' biases."""
        rows = matrix(bags, self.columns)
        return tower.embed_all(rows) * (rows.getnnz(axis=1) > 0)[:, None]


@dataclass
class Space:
    options: dict[str, Any]
    retriever: Retriever[NamedFeatureEncoder]

    @cached_property
    def label_rows(self) -> dict[frozenset, int]:
        return {identity(label): row for row, label in enumerate(self.retriever.labels)}

    @cached_property
    def feature_retriever(self) -> Retriever[NamedFeatureEncoder]:
        """A retriever that ranks the features, each scaled to length one."""
        encoder = self.retriever.encoder
        each_alone = eye(len(encoder.features), np.float32, "csr")
        index = ExactIndex(unit(encoder.input_tower.embed_all(each_alone)))
        return Retriever(encoder.features, encoder, index, RawScores())
