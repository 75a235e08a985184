"""Rank the labels for a message, by their vectors and by their nearest examples."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np
from scipy.sparse import csr_matrix

from rasa_starspace.space import confidence
from rasa_starspace.space.confidence import Calibration, Evidence
from rasa_starspace.space.examples import Examples, Query
from rasa_starspace.space.index import Index, build_index
from rasa_starspace.space.lessons import Lessons
from rasa_starspace.storage import stored

SHORTLIST = 200


@stored
@dataclass
class Ranker:
    names: list[str]
    labels: Index
    examples: Examples
    # The average label, whose score is the zero of scores.
    centre: np.ndarray
    # The lead of an example's own label over that, which is their unit.
    usual_lead: float
    calibration: Calibration

    @classmethod
    def build(
        cls,
        lessons: Lessons,
        label_vectors: np.ndarray,
        example_vectors: np.ndarray,
        example_bags: csr_matrix,
        index: str,
    ) -> "Ranker":
        # Counting one more label, at the origin, lets a lone label lead.
        centre = label_vectors.sum(axis=0) / (len(label_vectors) + 1)
        leads = np.einsum("nd,nd->n", example_vectors, (label_vectors - centre)[lessons.labels])
        dense = any(entry.dense for entry in lessons.entries)
        return cls(
            lessons.names,
            build_index(label_vectors, index),
            Examples.build(lessons, example_vectors, example_bags, index),
            centre,
            max(float(leads.mean()), 1e-6),
            confidence.DENSE if dense else confidence.SPARSE,
        )

    def weigh(self, query: Query, among: np.ndarray | None = None) -> Evidence:
        """The evidence for a shortlist of the labels in the mask `among`."""
        rows, likeness = self.examples.near(query, among)
        found = self.examples.labels[rows]
        labels = np.union1d(self.labels.search(query.vector, SHORTLIST, among), found)
        nearest = np.zeros(len(labels))
        np.maximum.at(nearest, np.searchsorted(labels, found), likeness)
        leads = self.labels.vectors[labels] @ query.vector - self.centre @ query.vector
        learned = leads.astype(float) / self.usual_lead
        examples = self._example_counts[labels[learned.argmax()]]
        return Evidence(labels, learned, nearest, query.reading.known, examples)

    def confidences(self, evidence: Evidence) -> np.ndarray:
        """One for each of `names`; zero outside the shortlist."""
        confidences = np.zeros(len(self.names))
        confidences[evidence.labels] = self.calibration.confidences(evidence)
        return confidences

    @cached_property
    def _example_counts(self) -> np.ndarray:
        return np.bincount(self.examples.labels, weights=~self.examples.described)
