"""Average-linkage clustering, a batch at a time, so that a long log needs little memory.

The mean inner product of a vector with a cluster's members is the one with their mean. So only
the means are kept, and a batch first joins the clusters that earlier ones formed.
"""

from collections.abc import Callable, Iterable, Sequence

import numpy as np
from scipy.cluster.hierarchy import fcluster, linkage
from scipy.spatial.distance import squareform

Vectors = Callable[[Sequence[int]], np.ndarray]


class Clusters:
    def __init__(self, vectors: Vectors, alike: float) -> None:
        """`vectors` makes the vectors of some items, which are known by their numbers."""
        self._vectors, self._alike = vectors, alike
        self._means = np.empty((0, 0), np.float32)
        self.members: list[list[int]] = []

    def add(self, batches: Iterable[np.ndarray]) -> np.ndarray:
        """Returns the items that are still alone."""
        return np.array([item for batch in batches for item in self._add(batch)], int)

    def _add(self, items: np.ndarray) -> list[int]:
        vectors = self._vectors(items.tolist())
        joins = np.zeros(len(items), bool)
        if self.members:
            dots = vectors @ self._means.T
            joins, best = dots.max(axis=1) >= self._alike, dots.argmax(axis=1)
            for item, vector, cluster in zip(
                items[joins], vectors[joins], best[joins], strict=True
            ):
                self.members[cluster].append(int(item))
                self._means[cluster] += (vector - self._means[cluster]) / len(self.members[cluster])
        items, vectors = items[~joins], vectors[~joins]
        groups = _linked(vectors, self._alike)
        if formed := [rows for rows in groups if len(rows) > 1]:
            means = [vectors[rows].mean(axis=0) for rows in formed]
            self._means = np.vstack([self._means, *means] if self.members else means)
            self.members += [items[rows].tolist() for rows in formed]
        return [int(items[rows[0]]) for rows in groups if len(rows) == 1]


def _linked(vectors: np.ndarray, alike: float) -> list[np.ndarray]:
    if len(vectors) < 2:
        return list(np.arange(len(vectors))[:, None])
    dots = squareform(vectors @ vectors.T, checks=False)
    top = max(float(dots.max()), alike) + 1
    cluster_of = fcluster(linkage(top - dots, "average"), top - alike, "distance")
    return [np.flatnonzero(cluster_of == cluster) for cluster in np.unique(cluster_of)]
