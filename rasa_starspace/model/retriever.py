"""The one model behind the classifier, the selector and the Python API."""

from dataclasses import dataclass
from typing import Any, Generic, TypeVar

import numpy as np

from rasa_starspace.model.examples import NO_NEIGHBOURS, Examples, Neighbours
from rasa_starspace.model.parts import (
    Candidates,
    Confidence,
    Index,
    Query,
    QueryEncoder,
    Ranked,
    Ranking,
    Reranker,
)
from rasa_starspace.model.topics import Topics
from rasa_starspace.reading.reader import Reader, Reading

SHORTLIST = 200

EncoderT = TypeVar("EncoderT", bound=QueryEncoder[Any])


@dataclass
class Retriever(Generic[EncoderT]):
    labels: list[Any]
    encoder: EncoderT
    index: Index  # Of the labels' vectors.
    confidence: Confidence
    reranker: Reranker | None = None
    examples: Examples | None = None  # A bot keeps its examples, and the Python API none.
    reader: Reader | None = None  # Without one, an input is a single query, taken as it is.
    topics: Topics | None = None  # With `use_context`.

    def retrieve(
        self,
        given: Any,
        among: np.ndarray | None = None,
        *,
        k: int = SHORTLIST,
        rerank: bool = True,
    ) -> Ranking:
        """Rank the labels in the mask `among` for an input of the encoder."""
        reading = self.read(given, among, k)
        ranking = reading.ranking
        if self.reranker and rerank:
            ranking = self.reranker.rerank(reading.query, ranking)
        if self.examples:
            ranking = self.examples.exact_matches.promote(
                [given.text, reading.text], ranking, among
            )
        return ranking

    def read(self, given: Any, among: np.ndarray | None = None, k: int = SHORTLIST) -> Reading:
        """The ranking before re-ranking and exact matches, and how it came about."""
        if not (self.reader and self.examples):
            query, ranking = self.rank(self.encoder.encode(given), among, k)
            return Reading(query.text, query, ranking)

        def rank(text: str) -> Ranked:
            return self.rank(self.encoder.encode(given.rewritten(text)), among, k)

        return self.reader.read(given.text, rank, self.examples, among)

    def rank(self, query: Query, among: np.ndarray | None = None, k: int = SHORTLIST) -> Ranked:
        candidates = self.search(query, among, k)
        confidences = self.confidence.estimate(query, candidates)
        return Ranked(query, Ranking.sorted(candidates.labels, confidences))

    def search(
        self, query: Query, among: np.ndarray | None = None, k: int = SHORTLIST
    ) -> Candidates:
        near = self.examples and self.examples.regress(*self.examples.near(query, among))
        return self.candidates(query, near or NO_NEIGHBOURS, among, k)

    def candidates(
        self, query: Query, neighbours: Neighbours, among: np.ndarray | None, k: int
    ) -> Candidates:
        """The `k` labels nearest to the query, and the labels of its neighbours."""
        found = np.zeros(len(self.labels), bool)
        found[self.index.search(query.vector, k, among)] = found[neighbours.labels] = True
        (labels,) = found.nonzero()
        places, nearest = labels.searchsorted(neighbours.labels), np.zeros(len(labels))
        np.maximum.at(nearest, places, neighbours.similarities)
        fits = np.bincount(places, neighbours.weights, len(labels)).astype(float)
        vectors = self.index.vectors[labels]
        # Unlike a matrix product, this gives a label the same last digit whatever `k` is.
        dots = np.einsum("nd,d->n", vectors, query.vector)
        return Candidates(labels, dots, query.rescore(vectors, dots), nearest, fits)
