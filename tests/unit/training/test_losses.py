"""Each loss against plain NumPy."""

import numpy as np
import pytest
import tensorflow as tf

from rasa_starspace.training.losses import LOGISTIC_OFFSET, Logistic, Margin, Softmax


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
