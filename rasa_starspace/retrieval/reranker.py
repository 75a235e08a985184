"""Re-rank the best answers with a cross-encoder."""

from dataclasses import dataclass

import numpy as np
from scipy.special import softmax

from rasa_starspace.encoders.encoder import CrossEncoder
from rasa_starspace.retrieval.passages import best_passage
from rasa_starspace.retrieval.ranking import Query, Ranking


@dataclass
class CrossEncoderReranker:
    encoder: CrossEncoder
    answers: list[list[str]]  # Each label's answer is cut into passages.
    top_k: int
    weight: float  # The first ranking has the weight that the cross-encoder does not.
    scale: float = 1.0  # This factor makes the final scores as sure as they are right.

    def score(self, message: str, labels: np.ndarray) -> np.ndarray:
        return self.encoder.score(message, [best_passage(message, self.answers[n]) for n in labels])

    def rerank(self, query: Query, ranking: Ranking) -> Ranking:
        """The best few keep their total confidence, so the chance that any fits is unchanged."""
        count = np.count_nonzero(ranking.confidences[: self.top_k])
        if count < 2:
            return ranking
        best, rest = np.split(ranking.confidences, [count])
        scores = self.score(query.text, ranking.labels[:count])
        shares = softmax(self.scale * final_scores(scores, best, self.weight))
        return Ranking.sorted(ranking.labels, np.r_[best.sum() * shares, rest])


def final_scores(scores: np.ndarray, confidences: np.ndarray, weight: float) -> np.ndarray:
    return weight * scores + (1 - weight) * np.log(confidences)
