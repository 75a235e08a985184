"""The confidence that a bot starts from. `python -m benchmarks.calibrate` fits these weights."""

import numpy as np

from rasa_starspace.retrieval.confidence import Calibration, LabelWeights, ScopeWeights

# Dense features get at most this share.
FULLY_DENSE = 0.96

# The corners are bots without and with an encoder, each with very many examples and with none.
CORNERS = [
    Calibration(
        LabelWeights(5.8, 3.5, 2.9, -1),
        near_miss=ScopeWeights(8, 0.6, -0.7, 0, -1, 0, 0.9),
        off_topic=ScopeWeights(17.7, 1.4, 9.9, 0, -1.9, 5.8, 2),
        nonsense=ScopeWeights(12, -0.1, 2.6, 0, -1.3, -15.7, 1.8),
    ),
    Calibration(
        LabelWeights(9.7, 4.1, 15, 0),
        near_miss=ScopeWeights(9.4, 0.1, -0.7, 0, -0.9, 0, -0.3),
        off_topic=ScopeWeights(19.1, 0.9, 15.7, 0, -1.8, -5.8, 2.8),
        nonsense=ScopeWeights(9.3, 0.8, 8, 0, -0.6, -11.8, 2.9),
    ),
    Calibration(
        LabelWeights(4, 5.2, 2.1, -0.8),
        near_miss=ScopeWeights(5.7, 0.4, -0.3, 5.5, -0.9, 0, -4.1),
        off_topic=ScopeWeights(14.3, 1.6, 11, 3.1, -1.9, 3.1, -0.8),
        nonsense=ScopeWeights(8, 0.7, 3.1, 1.8, -1.4, -16.7, 1.8),
    ),
    Calibration(
        LabelWeights(6.5, 3.6, 13.1, -0.7),
        near_miss=ScopeWeights(5.7, 0.1, 1.6, 1.6, -0.9, 0, -1.6),
        off_topic=ScopeWeights(16.8, 1.6, 14.3, 0.5, -1.9, -7.9, 1.5),
        nonsense=ScopeWeights(10.3, 1.7, 8, 0.1, -0.9, -18.4, 3.1),
    ),
]


def mixture(dense_share: float, example_counts: np.ndarray) -> np.ndarray:
    """How much a bot is like each corner."""
    dense, few = min(dense_share / FULLY_DENSE, 1), np.mean(1 / (1 + example_counts))
    return np.outer([1 - dense, dense], [1 - few, few]).ravel()


def blend(corners: list[Calibration], shares: np.ndarray) -> Calibration:
    label = shares @ [corner.label.vector for corner in corners]
    gates = np.tensordot(shares, [corner.gates for corner in corners], axes=1)
    return Calibration(LabelWeights.of(label), *map(ScopeWeights.of, gates))


def prior_for(dense_share: float, example_counts: np.ndarray) -> Calibration:
    return blend(CORNERS, mixture(dense_share, example_counts))
