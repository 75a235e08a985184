"""The training texts that a retriever keeps, to say what a message is most like."""

from dataclasses import dataclass
from typing import NamedTuple

import numpy as np
from scipy.sparse import csr_matrix

from rasa_starspace.features.bags import dot_rows, gram
from rasa_starspace.features.text import MAX_CHARACTERS
from rasa_starspace.model.embeddings import Embeddings
from rasa_starspace.model.exact_matches import ExactMatches
from rasa_starspace.model.index import build_index
from rasa_starspace.model.kernel_ridge import KernelRidge
from rasa_starspace.model.parts import Index, Query
from rasa_starspace.model.threads import one_thread

NEIGHBOURS = 100
SAMPLE = 250
# In a bot of one subject, even the median pair of examples has something in common.
UNRELATED_QUANTILE = 0.05


class Neighbours(NamedTuple):
    rows: np.ndarray
    labels: np.ndarray
    similarities: np.ndarray
    weights: np.ndarray  # Each one's part in its label's fit.


NO_NEIGHBOURS = Neighbours(np.empty(0, int), np.empty(0, int), np.empty(0), np.empty(0))


@dataclass
class Examples:
    texts: list[str]
    labels: np.ndarray
    is_description: np.ndarray  # Whether the text is a label's name or answer.
    index: Index
    bags: csr_matrix
    # The cosine of unrelated examples, which counts as a similarity of zero.
    baseline: float
    exact_matches: ExactMatches
    regression: KernelRidge | None  # Models of format 1 have none.

    @classmethod
    def build(cls, embeddings: Embeddings, index: str) -> "Examples":
        data, bags = embeddings.data, embeddings.text_bags
        rows = np.random.default_rng(0).permutation(len(data.texts))[:SAMPLE]
        labels = data.targets[rows]
        unrelated = (bags[rows] @ bags[rows].T).toarray()[labels[:, None] != labels]
        baseline = np.quantile(unrelated, UNRELATED_QUANTILE) if len(unrelated) else 0
        return cls(
            [text[:MAX_CHARACTERS] for text in data.strings],
            data.targets,
            data.is_description,
            build_index(embeddings.text_vectors, index),
            bags,
            float(np.clip(baseline, 0, 0.95)),
            ExactMatches.build(data.labels),
            KernelRidge(),
        )

    def near(
        self, query: Query, among: np.ndarray | None = None, k: int = NEIGHBOURS
    ) -> tuple[np.ndarray, np.ndarray]:
        """Rows and their similarities, in no order. `among` is a mask of labels.

        They are found in the space, then compared by their features, which lose nothing.
        """
        allowed = None if among is None else among[self.labels]
        rows = self.index.search(query.vector, k, allowed)
        return rows, self._similarities(dot_rows(self.bags, rows, query.features.bag))

    def regress(self, rows: np.ndarray, similarities: np.ndarray) -> Neighbours:
        """Weigh the examples that `near` found."""
        labels, weights = self.labels[rows], np.zeros(len(rows))
        if self.regression:
            chosen = self.regression.choose(similarities, labels)
            with one_thread():
                among_examples = self._similarities(gram(self.bags, rows[chosen]))
                weights[chosen] = self.regression.weights(similarities[chosen], among_examples)
        return Neighbours(rows, labels, similarities, weights)

    def _similarities(self, cosines: np.ndarray) -> np.ndarray:
        return (cosines - self.baseline) / (1 - self.baseline)
