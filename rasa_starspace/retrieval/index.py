"""Search among cached vectors for the largest inner products, exactly or approximately."""

import logging
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from functools import cached_property
from typing import Any

import numpy as np

from rasa_starspace.extras import is_installed, require
from rasa_starspace.retrieval.ranking import Index

logger = logging.getLogger(__name__)

# Below this, FAISS saves too little to be worth its misses. See docs/benchmarks.md.
EXACT_UP_TO = 30_000
LINKS = 24
BUILD_BEAM = 64
SEARCH_BEAM = 256


@dataclass
class ExactIndex:
    vectors: np.ndarray

    def search(self, query: np.ndarray, k: int, among: np.ndarray | None = None) -> np.ndarray:
        rows = np.arange(len(self.vectors)) if among is None else np.flatnonzero(among)
        if len(rows) <= k:
            return rows
        dots = self.vectors @ query
        return rows[(dots if among is None else dots[rows]).argpartition(-k)[-k:]]


@dataclass
class FaissIndex:
    """A graph of near neighbours (HNSW), walked towards the query."""

    serialized: np.ndarray

    @classmethod
    def build(cls, vectors: np.ndarray) -> "FaissIndex":
        faiss = _faiss()
        graph = faiss.IndexHNSWFlat(vectors.shape[1], LINKS, faiss.METRIC_INNER_PRODUCT)
        graph.hnsw.efConstruction = BUILD_BEAM
        with _one_thread():
            graph.add(vectors)
        return cls(faiss.serialize_index(graph))

    @cached_property
    def _graph(self) -> Any:
        return _faiss().deserialize_index(self.serialized)

    @cached_property
    def vectors(self) -> np.ndarray:
        return self._graph.reconstruct_n()

    def search(self, query: np.ndarray, k: int, among: np.ndarray | None = None) -> np.ndarray:
        fetched = min(k if among is None else 2 * k, self._graph.ntotal)
        self._graph.hnsw.efSearch = max(SEARCH_BEAM, fetched)
        with _one_thread():
            (rows,) = self._graph.search(query[None], fetched)[1]
        rows = rows[rows >= 0]
        if among is not None:
            rows = rows[among[rows]]
        if len(rows) < k:
            # The walk ended among rows that are not wanted.
            return ExactIndex(self.vectors).search(query, k, among)
        return rows[:k]


def build_index(vectors: np.ndarray, kind: str) -> Index:
    """`kind` is the option `index`."""
    if kind == "auto" and len(vectors) > EXACT_UP_TO:
        if is_installed("faiss"):
            return FaissIndex.build(vectors)
        logger.info("The faiss extra would search these %d vectors faster.", len(vectors))
    return FaissIndex.build(vectors) if kind == "faiss" and len(vectors) else ExactIndex(vectors)


@contextmanager
def _one_thread() -> Iterator[None]:
    """Several threads link the graph differently each time, and keep NumPy from the cores."""
    import faiss

    threads = faiss.omp_get_max_threads()
    faiss.omp_set_num_threads(1)
    try:
        yield
    finally:
        faiss.omp_set_num_threads(threads)


def _faiss() -> Any:
    require("faiss")
    logging.getLogger("faiss.loader").setLevel(logging.WARNING)
    import faiss

    return faiss
