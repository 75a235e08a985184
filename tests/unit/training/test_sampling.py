from itertools import islice

import numpy as np
import pytest

from rasa_starspace.options.training import BagOptions
from rasa_starspace.training.sampling import Hard, PairSampler, choose_negatives, in_batch


def batches(pairs, negatives, size=8, count=30):
    return list(islice(pairs.batches(size, negatives, np.random.default_rng(0)), count))


@pytest.mark.parametrize("kind", ["auto", "all", "batch", "sampled"])
def test_no_true_label_is_a_negative(kind):
    rng = np.random.default_rng(1)
    pairs = PairSampler(rng.integers(10, size=40), rng.integers(12, size=40), 12)
    true = set(zip(pairs.inputs, pairs.labels, strict=True))
    for batch in batches(pairs, choose_negatives(BagOptions(negatives=kind), 12)):
        assert batch.negative.any()
        for row, target, negative in zip(batch.inputs, batch.targets, batch.negative, strict=True):
            assert (row, batch.candidates[target]) in true
            assert not any((row, label) in true for label in batch.candidates[negative])


@pytest.mark.parametrize(
    ("options", "counts"),
    [
        ({"negatives": "all"}, {999}),
        ({"negatives": "batch"}, {7}),
        ({"number_of_negative_examples": 5}, {4, 5}),
    ],
)
def test_the_number_of_negatives(options, counts):
    pairs = PairSampler(np.arange(1000), np.arange(1000), 1000)
    drawn = batches(pairs, choose_negatives(BagOptions(**options), 1000))
    assert {count for batch in drawn for count in batch.negative.sum(axis=1)} <= counts


def test_hard_negatives_come_from_each_inputs_own_shortlist():
    pairs = PairSampler(np.arange(10), np.arange(10), 20)
    for batch in batches(pairs, Hard(lambda row: np.array([row, row + 10]), 3)):
        for row, negative in zip(batch.inputs, batch.negative, strict=True):
            assert batch.candidates[negative].tolist() == [row + 10]


@pytest.mark.parametrize(("popularity", "share"), [(0.5, 1 / 11), (1.0, 1 / 101)])
def test_a_small_labels_share_of_the_steps(popularity, share):
    pairs = PairSampler(np.arange(1010), np.repeat([0, 1], [1000, 10]), 2, popularity)
    drawn = batches(pairs, choose_negatives(BagOptions(), 2), size=500)
    assert np.mean([batch.targets for batch in drawn]) == pytest.approx(share, rel=0.15)


@pytest.mark.parametrize(("pairs", "steps"), [(10, 160), (25_600, 1_000), (1_024_000, 12_000)])
def test_small_data_gets_many_passes_and_large_data_at_least_three(pairs, steps):
    assert BagOptions().steps(pairs) == steps


def test_a_pair_is_drawn_in_proportion_to_its_weight():
    pairs = PairSampler(np.arange(3), np.zeros(3, int), 1, weights=np.array([1, 0.25, 0.25]))
    batch = next(pairs.batches(3_000, in_batch, np.random.default_rng(0)))
    np.testing.assert_allclose(np.bincount(batch.inputs), [2_000, 500, 500], rtol=0.1)
