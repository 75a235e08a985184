"""Score a retriever's own examples as if it had never seen them."""

from collections import Counter
from collections.abc import Callable, Sequence
from typing import NamedTuple

import numpy as np

from rasa_starspace.retrieval.bags import Bag, one_thread
from rasa_starspace.retrieval.confidence import CalibratedConfidence, Evidence
from rasa_starspace.retrieval.examples import SHORTLIST
from rasa_starspace.retrieval.featurized import FeaturizedText
from rasa_starspace.retrieval.ngrams import oov_rate, stems, with_short_forms
from rasa_starspace.retrieval.ranking import Query
from rasa_starspace.retrieval.retriever import Retriever
from rasa_starspace.retrieval.vectorizer import Vectorized

# Scripts and spreadsheets make copies of examples, and customers do not.
COPY = 0.97
CANDIDATES = 30
WIDTH_AN_EXAMPLE, MAX_WIDTH = 5, 3_000
# A candidate with this score only fills a row, and gets no confidence.
PADDING = -100.0

Rivals = Callable[[int], np.ndarray | None]  # It maps a label to the mask of those to rank.


class Trials(NamedTuple):
    """Messages with their strongest candidates."""

    evidence: Evidence
    labels: np.ndarray  # Each message has its true label, or -1.

    @classmethod
    def of(cls, scored: Sequence[Evidence], labels: np.ndarray) -> "Trials":
        rows = []
        for one in scored:
            best = np.argsort(-one.ridge_score - one.centred_score)[:CANDIDATES]
            is_real, best = np.arange(CANDIDATES) < len(best), np.resize(best, CANDIDATES)
            centred = np.where(is_real, one.centred_score[best].astype(float), PADDING)
            rows.append((one.labels[best], is_real * one.ridge_score[best], centred, one.oov_rate))
        return cls(Evidence(*map(np.array, zip(*rows, strict=True))), labels)

    @property
    def true(self) -> np.ndarray:
        """The mask of (messages, candidates) that marks each message's own label."""
        return self.evidence.labels == self.labels[:, None]


class LeaveOneOut:
    def __init__(
        self, retriever: Retriever, confidence: CalibratedConfidence, texts: list[FeaturizedText]
    ) -> None:
        """`texts` has the rows of the retriever's examples."""
        assert retriever.examples
        self._retriever, self._examples = retriever, retriever.examples
        self._confidence, self._texts = confidence, texts
        self._sizes: list[int] = np.bincount(self._examples.labels).tolist()
        counts = Counter(stem for text in texts for stem in with_short_forms(stems(text)))
        self._shared_stems = {stem for stem, count in counts.items() if count > 1}

    @one_thread()
    def trials(self, rows: np.ndarray, rivals: Rivals) -> Trials:
        labels = self._examples.labels[rows]
        scored = [self._score(row, rivals(label)) for row, label in zip(rows, labels, strict=True)]
        return Trials.of(scored, labels)

    def _score(self, row: int, among: np.ndarray | None) -> Evidence:
        examples = self._examples
        span = slice(*examples.bags.indptr[row : row + 2])
        bag = Bag(examples.bags.indices[span], examples.bags.data[span])
        features = Vectorized(bag, oov_rate(self._texts[row], self._shared_stems))
        query = Query(examples.index.vectors[row], features=features)
        # The towers draw an example to its own label, and a large one would fill the shortlist.
        wide = min(WIDTH_AN_EXAMPLE * self._sizes[examples.labels[row]], MAX_WIDTH)
        for width in [wide] * (wide > SHORTLIST) + [SHORTLIST]:
            near, similarities = examples.near(query, among, width)
            others = (similarities < COPY) & (near != row)
            neighbours = examples.regress(near[others], similarities[others])
            # The towers know the example, but not this blend that stands in for it.
            blend = neighbours.weights @ examples.index.vectors[neighbours.rows]
            query = Query(blend.astype(np.float32), features=features)
        candidates = self._retriever.candidates(query, neighbours, among, CANDIDATES)
        return self._confidence.evidence(query, candidates)
