"""The training examples that a model keeps, to say what a message is most like."""

from dataclasses import dataclass
from typing import NamedTuple

import numpy as np
from scipy.sparse import csr_matrix

from rasa_starspace.space.index import Index, build_index
from rasa_starspace.space.lessons import Lessons
from rasa_starspace.space.reader import Reading
from rasa_starspace.space.text import MAX_CHARACTERS
from rasa_starspace.storage import stored

NEIGHBOURS = 100
SAMPLE = 500


class Query(NamedTuple):
    """A message as a model sees it."""

    vector: np.ndarray
    reading: Reading


@stored
@dataclass
class Examples:
    texts: list[str]
    labels: np.ndarray
    described: np.ndarray  # Whether the text is a label's name or answer.
    index: Index
    bags: csr_matrix
    # The likeness of examples with different labels, which is the zero of likeness.
    background: float

    @classmethod
    def build(
        cls, lessons: Lessons, vectors: np.ndarray, bags: csr_matrix, index: str
    ) -> "Examples":
        rows = np.random.default_rng(0).permutation(len(vectors))[:SAMPLE]
        labels = lessons.labels[rows]
        unrelated = (bags[rows] @ bags[rows].T).toarray()[labels[:, None] != labels]
        return cls(
            [text[:MAX_CHARACTERS] for text in lessons.texts],
            lessons.labels,
            lessons.described,
            build_index(vectors, index),
            bags,
            min(float(np.median(unrelated)), 0.95) if len(unrelated) else 0.0,
        )

    def near(self, query: Query, among: np.ndarray | None = None) -> tuple[np.ndarray, np.ndarray]:
        """Rows and their likeness, in no order. `among` is a mask of labels.

        They are found in the space, then compared by their features, which lose nothing.
        """
        allowed = None if among is None else among[self.labels]
        rows = self.index.search(query.vector, NEIGHBOURS, allowed)
        features = np.zeros(self.bags.shape[1], np.float32)
        features[query.reading.bag.columns] = query.reading.bag.weights
        return rows, (self.bags[rows] @ features - self.background) / (1 - self.background)
