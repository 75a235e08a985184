import numpy as np
import pytest
from sklearn import kernel_ridge

from rasa_starspace.arrays import unit
from rasa_starspace.retrieval.examples import KernelRidge


def test_a_labels_fit_is_a_regression_on_that_label_alone():
    rng = np.random.default_rng(0)
    examples, message, labels = unit(rng.random((12, 6))), unit(rng.random(6)), np.arange(12) % 3
    ours = KernelRidge(steepness=3, ridge=0.1)
    weights = ours.weights(examples @ message, ours.kernel(examples @ examples.T))

    def kernel(one, other):
        return (np.exp(3 * one @ other) - 1) / (np.exp(3) - 1)

    for label in range(3):
        peer = kernel_ridge.KernelRidge(alpha=0.1, kernel=kernel).fit(examples, labels == label)
        assert weights[labels == label].sum() == pytest.approx(peer.predict([message])[0])
