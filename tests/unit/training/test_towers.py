"""Bag-of-features towers, and the loop that trains them."""

import numpy as np
import pytest
import tensorflow as tf
from scipy.sparse import random as sparse_random

from rasa_starspace.errors import StarSpaceError
from rasa_starspace.options.training import BagOptions
from rasa_starspace.training import trainer
from rasa_starspace.training.towers import BagSide, BagTower, new_tower, train_towers
from tests.data import LAYERED, toy_task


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
    assert type(trainer.lazy_adam(0.1)).__name__ == "LazyAdam"
    monkeypatch.setattr(trainer, "find_spec", lambda name: None)
    assert type(trainer.lazy_adam(0.1)).__name__ == "Adam"
    assert accuracy() == 1


def test_the_seed_decides_the_model():
    def table(seed):
        return train_towers(*toy_task(), BagOptions(epochs=1, random_seed=seed))[0].table

    assert np.array_equal(table(1), table(1))
    assert not np.array_equal(table(1), table(2))


@pytest.mark.parametrize(("rate", "similarity"), [(1e30, "dot"), (1e4, "dot"), (1e5, "cosine")])
def test_divergence_is_an_error(rate, similarity):
    with pytest.raises(StarSpaceError, match="Lower the learning_rate"):
        accuracy(learning_rate=rate, similarity_type=similarity)
