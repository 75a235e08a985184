"""Search among cached vectors for the largest inner products."""

from dataclasses import dataclass

import numpy as np

from rasa_starspace.storage import stored


@stored
@dataclass
class ExactIndex:
    vectors: np.ndarray

    def search(self, query: np.ndarray, k: int, among: np.ndarray | None = None) -> np.ndarray:
        """The rows of the best `k`, in no order. `among` is a mask of the rows to consider."""
        rows = np.arange(len(self.vectors)) if among is None else np.flatnonzero(among)
        if len(rows) <= k:
            return rows
        return rows[np.argpartition((self.vectors @ query)[rows], -k)[-k:]]
