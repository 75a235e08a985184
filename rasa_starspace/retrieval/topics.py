"""Which labels are about the same thing, by the features that their texts share.

The trained space cannot say: it has learned to push just those labels apart.
"""

import warnings
from dataclasses import dataclass

import numpy as np
from scipy.sparse import csr_matrix

from rasa_starspace.arrays import unit
from rasa_starspace.retrieval.examples import Examples

LANDMARKS = 256
# No label is closer to another than this, not even to itself.
MAX_CLOSENESS = 4.0


@dataclass
class Topics:
    vectors: np.ndarray  # They are scaled so that two labels' product has variance 1.

    @classmethod
    def build(cls, examples: Examples, label_count: int) -> "Topics":
        """Kernel PCA on each label's summed bags, seen from a sample of the labels."""
        from sklearn.decomposition import KernelPCA

        rows = np.arange(len(examples.labels))
        owners = csr_matrix((np.ones(len(rows)), (examples.labels, rows)), (label_count, len(rows)))
        bags = owners @ examples.bags
        landmarks = np.random.default_rng(0).permutation(label_count)[:LANDMARKS]
        with warnings.catch_warnings():
            warnings.filterwarnings("ignore", ".*'eigvals' is deprecated")
            vectors = unit(KernelPCA(kernel="cosine").fit(bags[landmarks]).transform(bags))
        products = vectors[landmarks] @ vectors[landmarks].T
        squares = products[np.triu_indices(len(landmarks), 1)] ** 2
        spread = (squares.sum() / max(len(squares), 1)) ** 0.5 or 1
        return cls((vectors / spread**0.5).astype(np.float32))

    def closeness(self, labels: list[int]) -> np.ndarray:
        """A row for each of `labels`, with every label's closeness in standard deviations."""
        return np.clip(self.vectors[labels] @ self.vectors.T, 0, MAX_CLOSENESS)
