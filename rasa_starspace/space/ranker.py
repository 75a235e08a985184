"""Rank the labels for a message, by their vectors and by their nearest examples."""

from dataclasses import dataclass

import numpy as np
from scipy.sparse import csr_matrix

from rasa_starspace.space import confidence
from rasa_starspace.space.confidence import Calibration, Evidence
from rasa_starspace.space.index import ExactIndex
from rasa_starspace.space.reader import Reader, Reading
from rasa_starspace.storage import stored

NEIGHBOURS = 100
SAMPLE = 500


@stored
@dataclass
class Ranker:
    names: list[str]
    labels: ExactIndex
    examples: ExactIndex
    example_labels: np.ndarray
    example_bags: csr_matrix
    # The lead of an example's own label over the average one, which is the unit of scores.
    usual_lead: float
    # The likeness of examples with different labels, which is the zero of likeness.
    background: float
    calibration: Calibration

    @classmethod
    def build(
        cls,
        reader: Reader,
        names: list[str],
        label_vectors: np.ndarray,
        example_vectors: np.ndarray,
        example_labels: np.ndarray,
        example_bags: csr_matrix,
    ) -> "Ranker":
        rows = np.random.default_rng(0).permutation(len(example_labels))[:SAMPLE]
        own = example_labels[rows]
        leads = label_vectors[own] - _average(label_vectors)
        likeness = (example_bags[rows] @ example_bags[rows].T).toarray()[own[:, None] != own]
        return cls(
            names,
            ExactIndex(label_vectors),
            ExactIndex(example_vectors),
            example_labels,
            example_bags,
            max(float((example_vectors[rows] * leads).sum(axis=1).mean()), 1e-6),
            min(float(np.median(likeness)), 0.95) if len(likeness) else 0.0,
            confidence.DENSE if reader.has_dense else confidence.SPARSE,
        )

    def rank(self, vector: np.ndarray, reading: Reading, among: np.ndarray | None) -> np.ndarray:
        """Every label's confidence; zero outside the mask `among`."""
        evidence = self.weigh(vector, reading, among)
        confidences = np.zeros(len(self.names))
        confidences[evidence.labels] = self.calibration.confidences(evidence)
        return confidences

    def weigh(self, vector: np.ndarray, reading: Reading, among: np.ndarray | None) -> Evidence:
        labels = self.labels.search(vector, len(self.names), among)
        scores = self.labels.vectors @ vector
        learned = (scores[labels] - _average(scores)) / self.usual_lead
        rows, likeness = self.neighbours(vector, reading, among)
        nearest = np.zeros(len(self.names))
        np.maximum.at(nearest, self.example_labels[rows], likeness)
        return Evidence(labels, learned.astype(float), nearest[labels], reading.known)

    def neighbours(
        self, vector: np.ndarray, reading: Reading, among: np.ndarray | None
    ) -> tuple[np.ndarray, np.ndarray]:
        """Examples found in the space, then compared by their features, which lose nothing."""
        allowed = None if among is None else among[self.example_labels]
        rows = self.examples.search(vector, NEIGHBOURS, allowed)
        features = np.zeros(self.example_bags.shape[1], np.float32)
        features[reading.bag.columns] = reading.bag.weights
        likeness = self.example_bags[rows] @ features
        return rows, (likeness - self.background) / (1 - self.background)


def _average(per_label: np.ndarray) -> np.ndarray:
    """The average over the labels and one more at the origin, so that a lone label leads."""
    return per_label.sum(axis=0) / (len(per_label) + 1)
