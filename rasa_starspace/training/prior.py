"""The confidence that a bot starts from. `python -m benchmarks.calibrate` fits these weights."""

import numpy as np

from rasa_starspace.model.confidence import Calibration, LabelWeights, ScopeWeights

# The largest share that dense features get.
FULLY_DENSE = 0.96

# Four extreme bots: without and with an encoder, each with very many examples and with none.
CORNERS = [
    Calibration(
        LabelWeights(5.8, 3.5, 2.9, -1),
        ScopeWeights(7.6, 0.7, -0.9, 0, -1, 0, 1.4),
        ScopeWeights(19, 0.4, 7, 0, -1.8, 1.5, 0),
    ),
    Calibration(
        LabelWeights(9.8, 4.1, 15.1, 0),
        ScopeWeights(8.4, 0.2, -2.1, 0, -0.9, 0, 0.3),
        ScopeWeights(16.9, 1, 10.9, 0, -1.6, 9.1, -2.5),
    ),
    Calibration(
        LabelWeights(4, 5.2, 2.1, -0.8),
        ScopeWeights(6.1, 0.2, 0.1, 5.8, -0.9, 0, -5),
        ScopeWeights(13.4, 0.9, 8.7, 3.7, -1.9, 2.6, -2.9),
    ),
    Calibration(
        LabelWeights(6.6, 3.5, 13.2, -0.7),
        ScopeWeights(6.5, -0.2, 3.1, 2, -0.8, 0, -2.8),
        ScopeWeights(16.5, 1.6, 12.7, 0.5, -1.6, 6, -2.2),
    ),
]


def mixture(dense_share: float, example_counts: np.ndarray) -> np.ndarray:
    """How much a bot is like each corner."""
    dense, few = min(dense_share / FULLY_DENSE, 1), np.mean(1 / (1 + example_counts))
    return np.outer([1 - dense, dense], [1 - few, few]).ravel()


def prior_for(dense_share: float, example_counts: np.ndarray) -> Calibration:
    shares = mixture(dense_share, example_counts)
    return Calibration(
        LabelWeights.of(shares @ [corner.label.vector for corner in CORNERS]),
        ScopeWeights.of(shares @ [corner.near_miss.vector for corner in CORNERS]),
        ScopeWeights.of(shares @ [corner.unrelated.vector for corner in CORNERS]),
    )
