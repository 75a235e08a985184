"""StarSpace: from options and bags of features to two trained towers."""

from collections.abc import Callable
from itertools import pairwise

import numpy as np
from scipy.sparse import csr_matrix

from rasa_starspace.model.tower import Tower
from rasa_starspace.options.training import BagOptions
from rasa_starspace.training.sampling import PairSampler
from rasa_starspace.training.scorers import TwoTowers
from rasa_starspace.training.towers import BagSide, BagTower
from rasa_starspace.training.trainer import train

COSINE_SCALE = 10.0
INITIAL_SPREAD = 0.05


def train_towers(
    inputs: csr_matrix,
    labels: csr_matrix,
    pairs: PairSampler,
    options: BagOptions,
    warm_start: Callable[[Tower, Tower], None] | None = None,
) -> tuple[Tower, Tower]:
    """`warm_start` may overwrite the weights of the new input and label towers before training."""
    rng = np.random.default_rng(options.random_seed)
    first = new_tower(inputs.shape[1], options.layers.text, options, rng)
    shared = options.shares_tower
    second = first if shared else new_tower(labels.shape[1], options.layers.label, options, rng)
    if warm_start:
        warm_start(first, second)
    input_tower = BagTower(first, options.drop_rate)
    label_tower = input_tower if shared else BagTower(second, options.drop_rate)
    scorer = TwoTowers(
        BagSide(input_tower, inputs, options.feature_drop_rate), BagSide(label_tower, labels)
    )
    train(scorer, pairs, options, rng, COSINE_SCALE if first.normalized else 1.0)
    trained = input_tower.freeze()
    return trained, trained if shared else label_tower.freeze()


def new_tower(
    features: int, hidden: list[int], options: BagOptions, rng: np.random.Generator
) -> Tower:
    sizes = [*hidden, options.embedding_dimension]
    return Tower(
        rng.standard_normal((features, sizes[0]), np.float32) * INITIAL_SPREAD,
        [rng.standard_normal((m, n), np.float32) * (2 / m) ** 0.5 for m, n in pairwise(sizes)],
        [np.zeros(size, np.float32) for size in sizes[1:]],
        options.max_norm,
        normalized=options.similarity_type != "dot",
    )
