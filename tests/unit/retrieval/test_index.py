import subprocess
import sys

import numpy as np
import pytest

from rasa_starspace import extras
from rasa_starspace.arrays import unit
from rasa_starspace.errors import StarSpaceError
from rasa_starspace.retrieval import index
from rasa_starspace.retrieval.index import ExactIndex, FaissIndex, build_index

VECTORS = unit(np.random.default_rng(0).standard_normal((2000, 16), np.float32))
QUERIES = np.random.default_rng(1).standard_normal((50, 16), np.float32)


@pytest.mark.parametrize("every", [1, 2, 100, 1000])
@pytest.mark.parametrize(("kind", "recall"), [("exact", 1), ("faiss", 0.98)])
def test_search_finds_the_best_allowed_rows(kind, recall, every):
    among = np.arange(len(VECTORS)) % every == 0
    searched, found = build_index(VECTORS, kind), []
    for query in QUERIES:
        best = [row for row in np.argsort(-VECTORS @ query) if among[row]][:10]
        rows = searched.search(query, 10, among if every > 1 else None)
        assert len(set(rows)) == len(best) and among[rows].all()
        found.append(np.isin(best, rows).mean())
    assert np.mean(found) >= recall


def test_the_same_vectors_give_the_same_graph():
    assert np.array_equal(*(FaissIndex.build(VECTORS).serialized for _ in range(2)))


def test_faiss_is_chosen_for_large_data_if_it_is_there(monkeypatch):
    monkeypatch.setattr(index, "EXACT_UP_TO", 100)
    assert isinstance(build_index(VECTORS[:100], "auto"), ExactIndex)
    saved = build_index(VECTORS[:101], "auto").serialized
    monkeypatch.setattr(extras, "find_spec", lambda name: None)
    assert isinstance(build_index(VECTORS[:101], "auto"), ExactIndex)
    with pytest.raises(StarSpaceError, match=r"pip install \"\.\[faiss\]"):
        FaissIndex(saved).search(QUERIES[0], 1)


def test_faiss_is_imported_only_when_used():
    code = "import sys, numpy; from rasa_starspace.retrieval.index import build_index as build;"
    code += "build(numpy.eye(3), 'auto').search(numpy.ones(3), 1); sys.exit('faiss' in sys.modules)"
    subprocess.run([sys.executable, "-c", code], check=True)
