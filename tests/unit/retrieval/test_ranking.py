import numpy as np
import pytest

from rasa_starspace.retrieval.ranking import Ranking

RANKING = Ranking(np.array([3, 0, 1]), np.array([0.375, 0.25, 0.25]))


def listed(ranking):
    return list(zip(*(part.tolist() for part in ranking), strict=True))


def test_a_group_has_the_sum_of_its_labels():
    assert listed(RANKING.grouped(np.array([2, 2, 1, 0]))) == [(2, 0.5), (0, 0.375)]


def test_the_top_is_cut_or_filled_up():
    assert listed(RANKING.top(1, np.arange(6))) == [(3, 0.375)]
    assert listed(RANKING.top(4, np.arange(6))) == [*listed(RANKING), (2, 0)]
    assert listed(RANKING.top(9, np.array([0, 1, 3, 5]))) == [*listed(RANKING), (5, 0)]
    assert RANKING.top(2, np.arange(6)).normalized().confidences == pytest.approx([0.6, 0.4])
