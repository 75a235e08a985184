"""The one model behind the classifier, the selector and the Python API."""

from dataclasses import dataclass, field
from typing import Any, Generic, NamedTuple, TypeVar

import numpy as np

from rasa_starspace.retrieval.bags import one_thread
from rasa_starspace.retrieval.examples import NO_NEIGHBOURS, Examples, Neighbours
from rasa_starspace.retrieval.featurized import FeaturizedText
from rasa_starspace.retrieval.ranking import (
    Candidates,
    Confidence,
    Index,
    Query,
    QueryEncoder,
    Ranked,
    Ranking,
    Reranker,
)
from rasa_starspace.retrieval.topics import Topics
from rasa_starspace.text.doc import Language
from rasa_starspace.text.tokens import Span

SHORTLIST = 200
# Texts with this similarity are much alike.
SIMILAR = 0.5

EncoderT = TypeVar("EncoderT", bound=QueryEncoder[Any])


class Neighbour(NamedTuple):
    text: str
    label: str
    similarity: float
    is_description: bool


@dataclass
class Retriever(Generic[EncoderT]):
    labels: list[Any]
    encoder: EncoderT
    index: Index  # This holds the labels' vectors.
    confidence: Confidence
    reranker: Reranker | None = None
    # Only a bot's retriever has the rest, and it has topics only with `use_context`.
    examples: Examples | None = None
    topics: Topics | None = None
    opposites: dict[int, int] = field(default_factory=dict)
    # Each direction of text/directions.py has the labels whose examples point the other way.
    countered: dict[str, list[int]] = field(default_factory=dict)

    def rank(self, query: Query, among: np.ndarray | None = None, k: int = SHORTLIST) -> Ranked:
        candidates = self.search(query, among, k)
        confidences = self.confidence.estimate(query, candidates)
        return Ranked(query, Ranking.sorted(candidates.labels, confidences))

    def neighbours(
        self, query: Query, count: int | None = None, among: np.ndarray | None = None
    ) -> list[Neighbour]:
        """The training texts that are most like the query, the nearest first."""
        examples = self.examples
        assert examples
        rows, similarities = examples.near(query, among)
        best = np.argsort(-similarities, kind="stable")[:count]
        return [
            Neighbour(
                examples.texts[row],
                self.labels[examples.labels[row]],
                float(similarity),
                bool(examples.is_description[row]),
            )
            for row, similarity in zip(rows[best], similarities[best].clip(0, 1), strict=True)
        ]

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
        places = labels.searchsorted(neighbours.labels)
        ridge_scores = np.bincount(places, neighbours.weights, len(labels)).astype(float)
        vectors = self.index.vectors[labels]
        # Unlike a matrix product, this gives a label the same last digit whatever `k` is.
        dots = np.einsum("nd,d->n", vectors, query.vector)
        return Candidates(labels, query.rescore(vectors, dots), ridge_scores)


@dataclass
class Answers:
    """What a response selector saves."""

    retriever: Retriever | None
    retrieval_intents: list[str]  # The intents of other selectors are listed too.
    responses: list[str]  # Each label's variations are JSON, so that each parse gets its own copy.


@dataclass
class Scores:
    """A bot's retriever applied to one message. Each span of the message is ranked at most once."""

    retriever: Retriever
    language: Language
    message: FeaturizedText
    among: np.ndarray | None = None  # Only the labels in this mask are ranked.
    reranks: bool = True
    _ranked: dict[Span, Ranked] = field(default_factory=dict)

    @property
    def reranker(self) -> Reranker | None:
        return self.retriever.reranker if self.reranks else None

    def rank(self, span: Span) -> Ranked:
        if span not in self._ranked:
            with one_thread():
                query = self.retriever.encoder.encode(self.message.rewritten(span))
                self._ranked[span] = self.retriever.rank(query, self.among)
        return self._ranked[span]

    def exact_matches(self, span: Span) -> np.ndarray:
        assert self.retriever.examples
        labels = self.retriever.examples.exact_matches(span.canonical)
        return labels if self.among is None else labels[self.among[labels]]

    def opposite(self, label: int) -> int | None:
        found = self.retriever.opposites.get(label)
        return found if found is None or self.among is None or self.among[found] else None

    def examples_near(self, span: Span, label: int) -> list[tuple[Span, float]]:
        """The label's nearest texts with their similarities. A description has no tokens."""
        only = np.arange(len(self.retriever.labels)) == label
        return [
            (Span() if one.is_description else self.language.example(one.text), one.similarity)
            for one in self.retriever.neighbours(self.rank(span).query, among=only)
        ]
