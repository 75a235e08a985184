"""A query, its candidates and their ranking, and the parts of a retriever that make them."""

from dataclasses import dataclass
from typing import NamedTuple, Protocol, TypeVar

import numpy as np

from rasa_starspace.retrieval.bags import Bag
from rasa_starspace.retrieval.vectorizer import Vectorized

Input_contra = TypeVar("Input_contra", contravariant=True)

NO_FEATURES = Vectorized(Bag.join([]))


@dataclass(frozen=True)
class Query:
    vector: np.ndarray  # The index is searched with this.
    text: str = ""
    features: Vectorized = NO_FEATURES

    def rescore(self, vectors: np.ndarray, dots: np.ndarray) -> np.ndarray:
        """The scores of the labels found. A query with more than one vector overrides this."""
        return dots


class Candidates(NamedTuple):
    """The labels worth scoring for a query. Each field has one number for each."""

    labels: np.ndarray  # These are positions in `Retriever.labels`, in ascending order.
    scores: np.ndarray  # Each is the query's inner product with the label, after `Query.rescore`.
    ridge_scores: np.ndarray  # A label's own examples get about 1, and unrelated texts 0.


class Ranking(NamedTuple):
    """Labels with their confidences, the best first."""

    labels: np.ndarray
    confidences: np.ndarray

    @classmethod
    def sorted(cls, labels: np.ndarray, confidences: np.ndarray) -> "Ranking":
        order = (-confidences).argsort(kind="stable")
        return cls(labels[order], confidences[order])

    def grouped(self, group_of: np.ndarray) -> "Ranking":
        """The ranking of groups of labels, each with the sum of its labels' confidences."""
        own = group_of[self.labels]
        (groups,) = np.bincount(own).nonzero()
        return Ranking.sorted(groups, np.bincount(own, self.confidences)[groups])

    def top(self, k: int, fill: np.ndarray) -> "Ranking":
        """The best `k`. If there are fewer, other labels of `fill` follow with confidence zero."""
        if min(k, len(fill)) <= len(self.labels):
            return Ranking(self.labels[:k], self.confidences[:k])
        rest = np.setdiff1d(fill, self.labels)[: k - len(self.labels)]
        return Ranking(np.r_[self.labels, rest], np.pad(self.confidences, (0, len(rest))))

    def normalized(self) -> "Ranking":
        return Ranking(self.labels, self.confidences / (self.confidences.sum() or 1))

    def raised(self, labels: np.ndarray, chance: float) -> "Ranking":
        """The ranking in which one of the labels is right with this chance, whatever it said."""
        ranked = np.union1d(self.labels, labels)
        confidences = self.dense(ranked[-1] + 1)[ranked]
        shares = (confidences + 1e-30) * np.isin(ranked, labels)
        return Ranking.sorted(ranked, (1 - chance) * confidences + chance * shares / shares.sum())

    def dense(self, label_count: int) -> np.ndarray:
        """A confidence for every label. A label that was no candidate gets zero."""
        return np.bincount(self.labels, self.confidences, label_count)


class Ranked(NamedTuple):
    query: Query
    ranking: Ranking

    @property
    def label(self) -> int:
        return int(self.ranking.labels[0])

    @property
    def confidence(self) -> float:
        return float(self.ranking.confidences[0])


class QueryEncoder(Protocol[Input_contra]):
    def encode(self, given: Input_contra, /) -> Query: ...


class Index(Protocol):
    @property
    def vectors(self) -> np.ndarray: ...

    def search(self, query: np.ndarray, k: int, among: np.ndarray | None = None) -> np.ndarray:
        """The rows of the `k` largest inner products, in no order. `among` is a mask of rows."""


class Confidence(Protocol):
    def estimate(self, query: Query, candidates: Candidates) -> np.ndarray:
        """Return a confidence for each candidate."""


class Reranker(Protocol):
    def rerank(self, query: Query, ranking: Ranking) -> Ranking: ...
