"""The training examples that are most like a message."""

from typing import NamedTuple

import numpy as np

from rasa_starspace.model.parts import Query
from rasa_starspace.model.retriever import Retriever

SIMILAR = 0.5


class Neighbour(NamedTuple):
    text: str
    label: str
    similarity: float
    is_description: bool


def neighbours(
    retriever: Retriever, query: Query, count: int, among: np.ndarray | None = None
) -> list[Neighbour]:
    examples = retriever.examples
    assert examples
    rows, similarity = examples.near(query, among)
    best = np.argsort(-similarity, kind="stable")[:count]
    return [
        Neighbour(
            examples.texts[row],
            retriever.labels[examples.labels[row]],
            float(alike),
            bool(examples.is_description[row]),
        )
        for row, alike in zip(rows[best], similarity[best].clip(0, 1), strict=True)
    ]
