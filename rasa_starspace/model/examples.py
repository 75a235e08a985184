"""The training texts that a retriever keeps, to say what a message is most like."""

from dataclasses import dataclass

import numpy as np
from scipy.sparse import csr_matrix

from rasa_starspace.features.bags import dot_rows
from rasa_starspace.features.text import MAX_CHARACTERS
from rasa_starspace.model.embeddings import Embeddings
from rasa_starspace.model.exact_matches import ExactMatches
from rasa_starspace.model.index import build_index
from rasa_starspace.model.parts import Index, Query

NEIGHBOURS = 100
SAMPLE = 250


@dataclass
class Examples:
    texts: list[str]
    labels: np.ndarray
    is_description: np.ndarray  # Whether the text is a label's name or answer.
    index: Index
    bags: csr_matrix
    # The usual cosine of examples with different labels, which counts as a similarity of zero.
    baseline: float
    exact_matches: ExactMatches

    @classmethod
    def build(cls, embeddings: Embeddings, index: str) -> "Examples":
        data, bags = embeddings.data, embeddings.text_bags
        rows = np.random.default_rng(0).permutation(len(data.texts))[:SAMPLE]
        labels = data.targets[rows]
        unrelated = (bags[rows] @ bags[rows].T).toarray()[labels[:, None] != labels]
        return cls(
            [text[:MAX_CHARACTERS] for text in data.strings],
            data.targets,
            data.is_description,
            build_index(embeddings.text_vectors, index),
            bags,
            min(float(np.median(unrelated)), 0.95) if len(unrelated) else 0.0,
            ExactMatches.build(data.labels),
        )

    def near(self, query: Query, among: np.ndarray | None = None) -> tuple[np.ndarray, np.ndarray]:
        """Rows and their similarities, in no order. `among` is a mask of labels.

        They are found in the space, then compared by their features, which lose nothing.
        """
        allowed = None if among is None else among[self.labels]
        rows = self.index.search(query.vector, NEIGHBOURS, allowed)
        cosines = dot_rows(self.bags, rows, query.features.bag)
        return rows, (cosines - self.baseline) / (1 - self.baseline)
