import numpy as np
import pytest

from rasa_starspace.retrieval.ranking import Query, Ranking
from rasa_starspace.retrieval.reranker import CrossEncoderReranker


def test_reranking_shares_out_only_the_confidence_of_the_best():
    class ByLength:
        def score(self, message, answers):
            return 4.0 * np.array([len(answer) for answer in answers])

    before = Ranking(np.arange(4), np.array([0.3, 0.2, 0.05, 0.0]))
    reranker = CrossEncoderReranker(ByLength(), [["a"], ["bb"], ["ccc"], ["dddd"]], 2, weight=0.5)
    labels, after = reranker.rerank(Query(np.empty(0)), before)
    assert labels.tolist() == [1, 0, 2, 3]
    assert after[:2].sum() == pytest.approx(0.5) and after[2:].tolist() == [0.05, 0]
