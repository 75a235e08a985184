"""Re-rank the best answers with a cross-encoder."""

from dataclasses import dataclass

import numpy as np
from scipy.special import softmax

from rasa_starspace.encoders.cross_encoder import CrossEncoder
from rasa_starspace.model.parts import Query, Ranking

# The cross-encoder's weight in the final score; the first ranking's log-confidence has the rest.
RERANK_WEIGHT = 0.5


@dataclass
class CrossEncoderReranker:
    encoder: CrossEncoder
    answers: list[str]  # One for each label.
    top_k: int

    def rerank(self, query: Query, ranking: Ranking) -> Ranking:
        """The best few keep their total confidence, so the chance that any fits is unchanged."""
        count = np.count_nonzero(ranking.confidences[: self.top_k])
        if count < 2:
            return ranking
        best, rest = np.split(ranking.confidences, [count])
        scores = self.encoder.score(query.text, [self.answers[n] for n in ranking.labels[:count]])
        shares = softmax(RERANK_WEIGHT * scores + (1 - RERANK_WEIGHT) * np.log(best))
        return Ranking.sorted(ranking.labels, np.r_[best.sum() * shares, rest])
