"""The bag-of-features tower, in TensorFlow."""

from typing import Any

import numpy as np
import tensorflow as tf
from scipy.sparse import csr_matrix

from rasa_starspace.model.tower import Tower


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
