"""Vectors for comparing messages on subjects that the bot has never been taught.

The trained space is no use here, since it keeps only what tells the bot's own labels apart.
"""

from collections.abc import Sequence

import numpy as np
from sklearn.feature_extraction import FeatureHasher

from rasa_starspace.arrays import unit
from rasa_starspace.retrieval.examples import SAMPLE, UNRELATED_QUANTILE
from rasa_starspace.retrieval.featurized import FeaturizedText
from rasa_starspace.retrieval.retriever import Retriever
from rasa_starspace.retrieval.vectorizer import DenseBlock, NgramBlock

HASHED = 1024
# A topic has at least this mean similarity. docs/benchmarks.md says how it was chosen.
ALIKE = 0.3


class TopicVectors:
    """N-grams and each dense featurizer count alike. An inner product of `alike` makes a topic."""

    def __init__(self, retriever: Retriever) -> None:
        vectorizer = retriever.encoder.vectorizer
        self._ngrams = [x for x in vectorizer.blocks if isinstance(x, NgramBlock)]
        self._examples = retriever.examples
        self._columns = {
            block.origin: slice(start, start + block.width)
            for block, start in zip(vectorizer.blocks, vectorizer.starts, strict=False)
        }
        self._baselines = [
            (block, _baseline(retriever, self._columns[block.origin]))
            for block in vectorizer.blocks
            if isinstance(block, DenseBlock)
        ]
        # To some encoders all texts are alike. Each cosine c counts as (c - b) / (1 - b).
        self._offset = sum(b / (1 - b) for _, b in self._baselines)
        self.alike = ALIKE * (1 + len(self._baselines)) + self._offset
        self._hasher = FeatureHasher(HASHED, dtype=np.float32)

    def similarity(self, dots: np.ndarray) -> np.ndarray:
        """It is 0 for unrelated texts and 1 for equal ones."""
        return (dots - self._offset) / (1 + len(self._baselines))

    def examples(self, rows: np.ndarray, like: FeaturizedText) -> np.ndarray:
        """The vectors of the bot's own texts, from the featurizers that have read `like`."""
        assert self._examples
        bags, texts = self._examples.bags[rows], self._examples.texts
        dense = {x: bags[:, self._columns[x]].toarray() for x in like.dense if x in self._columns}
        return self(
            [
                FeaturizedText.of(texts[row], like.lexicon, dense={x: dense[x][n] for x in dense})
                for n, row in enumerate(rows)
            ]
        )

    def __call__(self, texts: Sequence[FeaturizedText]) -> np.ndarray:
        hashed = (self._hasher.transform(map(x.weigh, texts)) for x in self._ngrams)
        parts = [unit(np.sum([unit(part.toarray()) for part in hashed], axis=0))]
        for block, baseline in self._baselines:
            parts.append(np.zeros((len(texts), block.width), np.float32))
            for row, (columns, weights) in zip(parts[-1], map(block.transform, texts), strict=True):
                row[columns] = weights / (1 - baseline) ** 0.5
        return np.hstack(parts)


def _baseline(retriever: Retriever, columns: slice) -> float:
    """The cosine of unrelated examples in these features."""
    assert retriever.examples
    rows = np.random.default_rng(0).permutation(len(retriever.examples.texts))[:SAMPLE]
    vectors = unit(retriever.examples.bags[rows][:, columns].toarray())
    vectors = vectors[vectors.any(axis=1)]
    cosines = vectors @ vectors.T if len(vectors) else 0
    return float(np.clip(np.quantile(cosines, UNRELATED_QUANTILE), 0, 0.95))
