"""StarSpace in TensorFlow: from options and bags of features to two trained towers."""

from collections.abc import Callable
from itertools import pairwise
from typing import Any

import numpy as np
import tensorflow as tf
from scipy.sparse import csr_matrix

from rasa_starspace.options.training import BagOptions
from rasa_starspace.retrieval.bags import Tower
from rasa_starspace.training.sampling import PairSampler
from rasa_starspace.training.scorers import TwoTowers
from rasa_starspace.training.trainer import train

COSINE_SCALE = 10.0
INITIAL_SPREAD = 0.05


class BagTower:
    """A weighted sum of table rows, then any ReLU layers."""

    def __init__(self, start: Tower, drop_rate: float = 0.0) -> None:
        self.table = tf.Variable(start.table, dtype=tf.float32)
        self.kernels = [tf.Variable(kernel) for kernel in start.kernels]
        self.biases = [tf.Variable(bias) for bias in start.biases]
        self.max_norm, self.normalized = start.max_norm, start.normalized
        self.drop_rate = drop_rate

    def __call__(self, bags: tf.SparseTensor, seed: tf.Tensor) -> tf.Tensor:
        # Gathering only the rows in use keeps the table's gradient sparse.
        used, positions = tf.unique(bags.indices[:, 1], out_idx=tf.int64)
        compact = tf.SparseTensor(
            tf.stack([bags.indices[:, 0], positions], axis=1),
            bags.values,
            tf.stack([bags.dense_shape[0], tf.size(used, tf.int64)]),
        )
        vectors = tf.sparse.sparse_dense_matmul(compact, tf.gather(self.table, used))
        if self.max_norm is not None:
            vectors = tf.clip_by_norm(vectors, self.max_norm, axes=[1])
        for depth, (kernel, bias) in enumerate(zip(self.kernels, self.biases, strict=True)):
            active = tf.nn.relu(vectors)
            kept = tf.nn.experimental.stateless_dropout(active, self.drop_rate, seed + depth)
            vectors = kept @ kernel + bias
        return tf.math.l2_normalize(vectors, axis=1) if self.normalized else vectors

    def freeze(self) -> Tower:
        return Tower(
            tf.cast(self.table, tf.float16).numpy(),
            [kernel.numpy() for kernel in self.kernels],
            [bias.numpy() for bias in self.biases],
            self.max_norm,
            self.normalized,
        )


class BagSide:
    def __init__(self, tower: BagTower, bags: csr_matrix, feature_drop_rate: float = 0.0) -> None:
        self.tower, self.bags, self.feature_drop_rate = tower, bags, feature_drop_rate

    @property
    def variables(self) -> list[tf.Variable]:
        return [self.tower.table, *self.tower.kernels, *self.tower.biases]

    def feed(self, rows: np.ndarray, rng: np.random.Generator) -> Any:
        entries = self.bags[rows]
        bag_of = np.repeat(np.arange(len(rows), dtype=np.int64), np.diff(entries.indptr))
        drawn = rng.random(entries.nnz, np.float32) >= self.feature_drop_rate
        # A bag left empty would teach nothing, so it stays whole.
        emptied = np.bincount(bag_of, drawn, len(rows)) == 0
        kept = np.flatnonzero(drawn | emptied[bag_of])
        return (
            np.stack([bag_of[kept], entries.indices[kept]], axis=1),
            entries.data[kept] / np.float32(1 - self.feature_drop_rate),
            np.array(entries.shape, np.int64),
            rng.integers(2**30, size=2, dtype=np.int32),
        )

    def __call__(self, fed: Any) -> tf.Tensor:
        indices, weights, shape, seed = fed
        bags = tf.SparseTensor(
            tf.ensure_shape(indices, [None, 2]), weights, tf.ensure_shape(shape, [2])
        )
        return self.tower(bags, tf.ensure_shape(seed, [2]))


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
