"""What a bot would make of its own examples, had it not been trained on them."""

from dataclasses import replace
from typing import NamedTuple

import numpy as np

from rasa_starspace.features.bags import Bag
from rasa_starspace.features.vectorizer import Features
from rasa_starspace.model.confidence import CalibratedConfidence, Scores
from rasa_starspace.model.labels import rank_in_label
from rasa_starspace.model.parts import Query
from rasa_starspace.model.retriever import Retriever

# The towers draw an example to its own label, so its true neighbours may be far down their list.
WIDE_SHORTLIST = 300
# Scripts and spreadsheets make copies of examples, and customers do not.
COPY = 0.97
CANDIDATES = 30


class Trials(NamedTuple):
    """Messages with their strongest candidates."""

    scores: Scores
    true: np.ndarray  # (messages, candidates): whether it is the message's own label.
    weights: np.ndarray  # They sum to one.

    @classmethod
    def of(cls, scored: list[tuple[Scores, np.ndarray]], weights: np.ndarray) -> "Trials":
        rows = []
        for scores, true in scored:
            best = np.argsort(-scores.fit - scores.lead)[:CANDIDATES]
            rows.append([*(field[best] if field.ndim else field for field in scores), true[best]])
        *fields, true = map(np.array, zip(*rows, strict=True))
        return cls(Scores(*fields), true, weights / weights.sum())

    @property
    def effective_count(self) -> float:
        """As many trials of equal weight would tell as much."""
        return 1 / float(self.weights @ self.weights)


def sample_rows(retriever: Retriever, count: int) -> np.ndarray:
    """Examples of the labels that have more than one, from each label in turn."""
    assert retriever.examples
    rows = np.random.default_rng(0).permutation(np.flatnonzero(~retriever.examples.is_description))
    labels = retriever.examples.labels[rows]
    eligible = np.bincount(labels)[labels] > 1
    return rows[eligible][rank_in_label(labels)[eligible].argsort(kind="stable")[:count]]


def leave_out(
    retriever: Retriever, confidence: CalibratedConfidence, rows: np.ndarray, *, whole_label: bool
) -> Trials:
    """Without its whole label, an example is a near miss. Each label weighs the same."""
    examples = retriever.examples
    assert examples
    if not whole_label:
        # Every label that could be asked counts one fewer, or the count would give the true away.
        counts = np.expm1(confidence.log_examples).round()
        confidence = replace(confidence, log_examples=np.log1p(counts - (counts > 1)))
    scored = []
    for row in rows:
        own = examples.labels[row]
        among = np.arange(len(retriever.labels)) != own if whole_label else None
        span = slice(*examples.bags.indptr[row : row + 2])
        features = Features(Bag(examples.bags.indices[span], examples.bags.data[span]), known=1.0)
        seen = Query(examples.index.vectors[row], features=features)
        near, similarities = examples.near(seen, among, WIDE_SHORTLIST)
        others = (similarities < COPY) & (near != row)
        neighbours = examples.regress(near[others], similarities[others])
        # The towers know the example, but not the blend of its neighbours that stands in for it.
        vector = neighbours.weights @ examples.index.vectors[neighbours.rows]
        unseen = Query(vector.astype(np.float32), features=features)
        candidates = retriever.candidates(unseen, neighbours, among, CANDIDATES)
        scored.append((confidence.score(unseen, candidates), candidates.labels == own))
    labels = examples.labels[rows]
    return Trials.of(scored, 1 / np.bincount(labels)[labels])
