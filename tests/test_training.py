"""Losses, negatives, towers and the loop, against plain NumPy."""

from itertools import islice

import numpy as np
import pytest
import tensorflow as tf
from scipy.sparse import csr_matrix, identity
from scipy.sparse import random as sparse_random

from rasa_starspace.errors import StarSpaceError
from rasa_starspace.options import BagOptions
from rasa_starspace.training import optimizer
from rasa_starspace.training.losses import LOGISTIC_OFFSET, Logistic, Margin, Softmax
from rasa_starspace.training.sampling import Hard, Pairs, choose_negatives
from rasa_starspace.training.starspace import new_tower, train_towers
from rasa_starspace.training.towers import BagSide, BagTower

LAYERED = {
    "hidden_layers_sizes": {"text": [64], "label": [32, 32]},
    "embedding_dimension": 32,
    "drop_rate": 0.5,
    "max_norm": 10,
    "similarity_type": "dot",
    "negatives": "all",
}


def softmax(true, others):
    return np.log(np.exp(3 * true) + np.exp(3 * others).sum()) - 3 * true


def margin(true, others):
    hinges = [0.4 - true + other for other in others if other > true - 0.4]
    return np.mean(hinges) if hinges else 0


def logistic(true, others):
    chance = 1 / (1 + np.exp(LOGISTIC_OFFSET - 3 * np.r_[true, others]))
    return -np.log(chance[0]) - np.log(1 - chance[1:]).sum()


@pytest.mark.parametrize(
    ("loss", "expected"), [(Softmax(3), softmax), (Margin(0.4), margin), (Logistic(3), logistic)]
)
def test_loss_equals_its_definition(loss, expected):
    rng = np.random.default_rng(0)
    scores, targets = rng.normal(size=(20, 6)).astype(np.float32), rng.integers(6, size=20)
    negative = (rng.random((20, 6)) < 0.6) & (np.arange(6) != targets[:, None])
    negative[0] = False
    wanted = [expected(s[t], s[n]) for s, t, n in zip(scores, targets, negative, strict=True)]
    got = loss(tf.constant(scores), tf.constant(targets), tf.constant(negative))
    np.testing.assert_allclose(got, wanted, rtol=1e-4, atol=1e-5)


def batches(pairs, negatives, size=8, count=30):
    return list(islice(pairs.batches(size, negatives, np.random.default_rng(0)), count))


@pytest.mark.parametrize("kind", ["auto", "all", "batch", "sampled"])
def test_no_true_label_is_a_negative(kind):
    rng = np.random.default_rng(1)
    pairs = Pairs(rng.integers(10, size=40), rng.integers(12, size=40), 12)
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
    pairs = Pairs(np.arange(1000), np.arange(1000), 1000)
    drawn = batches(pairs, choose_negatives(BagOptions(**options), 1000))
    assert {count for batch in drawn for count in batch.negative.sum(axis=1)} <= counts


def test_hard_negatives_come_from_each_inputs_own_shortlist():
    pairs = Pairs(np.arange(10), np.arange(10), 20)
    for batch in batches(pairs, Hard(lambda row: np.array([row, row + 10]), 3)):
        for row, negative in zip(batch.inputs, batch.negative, strict=True):
            assert batch.candidates[negative].tolist() == [row + 10]


@pytest.mark.parametrize(("popularity", "share"), [(0.5, 1 / 11), (1.0, 1 / 101)])
def test_a_small_labels_share_of_the_steps(popularity, share):
    pairs = Pairs(np.arange(1010), np.repeat([0, 1], [1000, 10]), 2, popularity)
    drawn = batches(pairs, choose_negatives(BagOptions(), 2), size=500)
    assert np.mean([batch.targets for batch in drawn]) == pytest.approx(share, rel=0.15)


@pytest.mark.parametrize("given", [{}, {"max_norm": 0.01, "similarity_type": "dot"}, LAYERED])
def test_the_numpy_tower_equals_the_tensorflow_tower(given):
    options, rng = BagOptions(**given), np.random.default_rng(0)
    tower = new_tower(50, options.layers.label, options, rng)
    tower.biases = [rng.standard_normal(bias.shape, np.float32) for bias in tower.biases]
    bags = sparse_random(12, 50, 0.3, "csr", np.float32, random_state=0)
    side = BagSide(BagTower(tower), bags)
    expected = side(tf.nest.map_structure(tf.constant, side.feed(np.arange(12), rng)))
    np.testing.assert_allclose(tower.embed_all(bags), expected, atol=1e-5)
    if options.max_norm and not tower.kernels:
        assert np.linalg.norm(expected, axis=1).max() == pytest.approx(options.max_norm)


def toy_task():
    """Six labels. An input holds its label's cue among noise; labels have columns of their own."""
    labels = np.arange(60) % 6
    inputs = np.random.default_rng(0).random((60, 32)) < 0.2
    inputs[:, :12] = np.eye(12)[labels]
    label_bags = identity(32, np.float32, "csr")[6:12]
    return csr_matrix(inputs, dtype=np.float32), label_bags, Pairs(np.arange(60), labels, 6)


def accuracy(**options):
    inputs, labels, pairs = toy_task()
    first, second = train_towers(inputs, labels, pairs, BagOptions(**options))
    assert (first is second) == BagOptions(**options).shares_tower
    scores = first.embed_all(inputs) @ second.embed_all(labels).T
    return (scores.argmax(axis=1) == pairs.labels).mean()


@pytest.mark.parametrize(
    "options",
    [
        {},
        LAYERED,
        {"loss_type": "margin", "number_of_negative_examples": 2},
        {"loss_type": "logistic", "negatives": "batch", "shared_tower": False},
    ],
)
def test_each_kind_of_model_learns(options):
    assert accuracy(**options) == 1


def test_training_works_without_tensorflow_addons(monkeypatch):
    assert type(optimizer.lazy_adam(0.1)).__name__ == "LazyAdam"
    monkeypatch.setattr(optimizer, "find_spec", lambda name: None)
    assert type(optimizer.lazy_adam(0.1)).__name__ == "Adam"
    assert accuracy() == 1


def test_the_seed_decides_the_model():
    def table(seed):
        return train_towers(*toy_task(), BagOptions(epochs=1, random_seed=seed))[0].table

    assert np.array_equal(table(1), table(1))
    assert not np.array_equal(table(1), table(2))


def test_divergence_is_an_error():
    with pytest.raises(StarSpaceError, match="Lower the learning_rate"):
        accuracy(learning_rate=1e30, similarity_type="dot")
