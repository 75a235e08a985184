import numpy as np

from rasa_starspace.arrays import unit
from rasa_starspace.retrieval.examples import REGRESSION
from rasa_starspace.tools.gaps.cover import clear_neighbours, cover


def planted(subjects, noise=0.6):
    """The cosines of one vector for each entry of `subjects`."""
    rng = np.random.default_rng(0)
    centres, own = (unit(rng.normal(size=(n, 300))) for n in (max(subjects) + 1, len(subjects)))
    vectors = unit(centres[subjects] + noise * own)
    return vectors @ vectors.T


def test_each_pick_takes_away_most_variance():
    cosines = planted([0, 0, 0, 1, 1, 2, 3, 3, 0, 2])
    weights, kernel = np.array([1, 1, 2, 1, 1, 5, 1, 1.0]), REGRESSION.kernel(cosines)

    def variance(labelled):
        known = kernel[np.ix_(labelled, labelled)] + REGRESSION.ridge * np.eye(len(labelled))
        across = kernel[labelled, :8]
        return weights @ np.diag(kernel[:8, :8] - across.T @ np.linalg.solve(known, across))

    expected = []
    for _ in range(5):
        rest = (n for n in range(8) if n not in expected)
        expected.append(min(rest, key=lambda n: variance([8, 9, *expected, n])))
    assert cover(cosines, weights, weights, 5) == expected


def test_picks_go_to_the_subjects_that_the_examples_lack():
    log = np.repeat([0, 1, 2, 3], [30, 12, 8, 5])
    chosen = cover(planted([*log, *[0] * 10]), np.ones(len(log)), np.ones(len(log)), 3)
    assert log[chosen].tolist() == [1, 2, 3]


def test_a_one_off_yields_to_a_subject_that_recurs_though_the_examples_come_near_it():
    cosines = np.eye(5)
    cosines[1:4, 1:4] = 0.7 + 0.3 * np.eye(3)
    cosines[4, 1:4] = cosines[1:4, 4] = 0.7
    assert cover(cosines, np.ones(4), np.ones(4), 1) == [0]
    assert cover(cosines, np.ones(4), np.zeros(4), 1) != [0]


def test_a_neighbour_has_one_pick_of_its_own_subject_and_no_nearer_example():
    log = np.array([0, 0, 0, 0, 1, 1, 1, 1, 2, 2, 3, 4])
    similarities = planted([*log, 2])
    similarities[9, 12] = similarities[12, 9] = 0.99
    first, second, third, fourth, alone = clear_neighbours(similarities, 12, [0, 4, 5, 8, 10])
    assert sorted(first) == [1, 2, 3] and sorted(second + third) == [6, 7]
    assert fourth == alone == []
