"""A cross-encoder ready to serve: it reads a message and an answer together."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from scipy.special import softmax

from rasa_starspace.encoders.graph import Graph
from rasa_starspace.encoders.tokenizer import Tokenizer
from rasa_starspace.storage import stored

# The cross-encoder's say in the order; the first ranking has the rest.
SAY = 0.5


@stored
@dataclass
class CrossEncoder:
    tokenizer: Tokenizer
    graph: Graph  # From token ids, their mask and their segments to each pair's score.
    config: str

    def score(self, message: str, answers: Sequence[str]) -> np.ndarray:
        # One at a time, since on a CPU padding costs more than a batch saves.
        pairs = (self.tokenizer.join([(message, answer)]) for answer in answers)
        return np.concatenate([self.graph.run(*pair)[0] for pair in pairs])


@stored
@dataclass
class Reranker:
    encoder: CrossEncoder
    answers: list[str]  # One for each label.
    top_k: int

    def rerank(self, message: str, confidences: np.ndarray) -> np.ndarray:
        """Share the confidence of the best few out anew, so that the sum keeps its meaning."""
        best = np.argsort(-confidences, kind="stable")[: self.top_k]
        best = best[confidences[best] > 0]
        if len(best) < 2:
            return confidences
        scores = self.encoder.score(message, [self.answers[label] for label in best])
        shared = softmax(SAY * scores + (1 - SAY) * np.log(confidences[best]))
        reranked = confidences.copy()
        reranked[best] = confidences[best].sum() * shared
        return reranked
