"""A message that repeats a training example gets that example's label."""

import hashlib
from dataclasses import dataclass

import numpy as np

from rasa_starspace.features.text import canonical
from rasa_starspace.model.labels import Label
from rasa_starspace.model.parts import Ranking

MIN_CONFIDENCE = 0.95


@dataclass
class ExactMatches:
    digests: np.ndarray  # Of each example's canonical form.
    labels: np.ndarray

    @classmethod
    def build(cls, labels: list[Label]) -> "ExactMatches":
        rows = [
            (_digest(example.text), position)
            for position, label in enumerate(labels)
            for example in label.examples
            if canonical(example.text)
        ]
        return cls(*np.array(rows, np.int64).reshape(-1, 2).T.copy())

    def has(self, text: str) -> bool:
        return _digest(text) in self.digests

    def promote(self, texts: list[str], ranking: Ranking, among: np.ndarray | None) -> Ranking:
        """By the first of `texts` that is an example.

        Several labels that have the example share its confidence, in the ranking's ratio.
        """
        for text in dict.fromkeys(texts):
            matches = self.labels[self.digests == _digest(text)]
            if among is not None:
                matches = matches[among[matches]]
            if len(matches):
                break
        else:
            return ranking
        labels = np.union1d(ranking.labels, matches)
        confidences = ranking.dense(labels[-1] + 1)[labels]
        matched = np.isin(labels, matches)
        if confidences[matched].sum() >= MIN_CONFIDENCE:
            return ranking
        shares = confidences[matched] + 1e-12
        confidences *= min(1, (1 - MIN_CONFIDENCE) / (confidences[~matched].sum() + 1e-12))
        confidences[matched] = MIN_CONFIDENCE * (shares / shares.sum())
        return Ranking.sorted(labels, confidences)


def _digest(text: str) -> int:
    hashed = hashlib.blake2b(canonical(text).encode(), digest_size=8)
    return int.from_bytes(hashed.digest(), "little", signed=True)
