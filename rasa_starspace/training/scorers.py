"""What the trainer trains: something that scores each input of a batch against each candidate."""

from dataclasses import dataclass
from typing import Any, Protocol

import numpy as np
import tensorflow as tf

from rasa_starspace.training.sampling import Batch


class Scorer(Protocol):
    @property
    def variables(self) -> list[tf.Variable]: ...

    def feed(self, batch: Batch, own: np.ndarray, rng: np.random.Generator) -> Any:
        """One device's inputs as arrays. `own` is its share of the candidates."""

    def __call__(self, fed: Any) -> tf.Tensor:
        """Return scores of the shape (inputs, candidates)."""


class Side(Protocol):
    """A tower together with the inputs or labels that it reads."""

    @property
    def variables(self) -> list[tf.Variable]: ...

    def feed(self, rows: np.ndarray, rng: np.random.Generator) -> Any:
        """Return the rows as arrays, with this step's noise in them."""

    def __call__(self, fed: Any) -> tf.Tensor:
        """Return vectors of the shape (rows, dimension)."""


@dataclass
class TwoTowers:
    inputs: Side
    labels: Side

    @property
    def variables(self) -> list[tf.Variable]:
        return [*self.inputs.variables, *self.labels.variables]

    def feed(self, batch: Batch, own: np.ndarray, rng: np.random.Generator) -> Any:
        return self.inputs.feed(batch.inputs, rng), self.labels.feed(own, rng)

    def __call__(self, fed: Any) -> tf.Tensor:
        inputs, labels = fed
        vectors = self.labels(labels)
        devices = tf.distribute.get_replica_context()
        if devices.num_replicas_in_sync > 1:
            vectors = devices.all_gather(vectors, axis=0)
        return self.compare(inputs, vectors)

    def compare(self, inputs: Any, vectors: tf.Tensor) -> tf.Tensor:
        return tf.matmul(self.inputs(inputs), vectors, transpose_b=True)
