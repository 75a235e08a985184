"""The training loop, for any two towers, loss and negatives, on one device or several."""

import logging
from collections.abc import Iterable
from itertools import islice
from typing import Any

import numpy as np
import tensorflow as tf
from tqdm import tqdm

from rasa_starspace.errors import StarSpaceError
from rasa_starspace.options import RankingOptions
from rasa_starspace.training.devices import describe_device
from rasa_starspace.training.losses import Loss, Margin, Softmax
from rasa_starspace.training.optimizer import lazy_adam
from rasa_starspace.training.sampling import Batch, Pairs, choose_negatives
from rasa_starspace.training.towers import Side

logger = logging.getLogger(__name__)


class Trainer:
    """Build it, and its towers, in the scope of the strategy that it should use."""

    def __init__(self, inputs: Side, labels: Side, loss: Loss, rng: np.random.Generator) -> None:
        self.inputs, self.labels, self.loss, self.rng = inputs, labels, loss, rng
        self.strategy = tf.distribute.get_strategy()
        both = [*inputs.variables, *labels.variables]
        self.variables = list({id(variable): variable for variable in both}.values())
        self.rate = tf.Variable(0.0, trainable=False)
        self.optimizer = lazy_adam(self.rate)

    def fit(self, batches: Iterable[Batch], rates: np.ndarray) -> None:
        """Take one step at each of the learning `rates`."""
        logger.info("Training on %s.", describe_device())
        step = None
        progress = tqdm(islice(batches, len(rates)), "Training", len(rates), unit="step")
        for batch, rate in zip(progress, rates, strict=True):
            shards = self.feed(batch)
            step = step or self.trace(shards)
            self.rate.assign(rate)
            loss = float(step(shards))
            if not np.isfinite(loss):
                raise StarSpaceError("Training diverged. Lower the learning_rate.")
            progress.set_postfix(loss=f"{loss:.3f}", refresh=False)

    def feed(self, batch: Batch) -> list[Any]:
        """Equal shards, one for each device. The padding counts for nothing."""
        devices = self.strategy.num_replicas_in_sync
        more_inputs = (0, -len(batch.inputs) % devices)
        more_candidates = (0, -len(batch.candidates) % devices)
        padded = (
            np.pad(batch.inputs, more_inputs),
            np.pad(batch.candidates, more_candidates),
            np.pad(batch.targets, more_inputs),
            np.pad(batch.negative, (more_inputs, more_candidates)),
            np.pad(np.full(len(batch.inputs), 1 / len(batch.inputs), np.float32), more_inputs),
        )
        return [
            (self.inputs.feed(inputs, self.rng), self.labels.feed(candidates, self.rng), *rest)
            for inputs, candidates, *rest in zip(
                *(np.split(part, devices) for part in padded), strict=True
            )
        ]

    def trace(self, shards: list[Any]) -> Any:
        """One graph for every batch, whatever its sizes."""
        signature = tf.nest.map_structure(
            lambda array: tf.TensorSpec([None] * array.ndim, array.dtype), shards
        )
        return tf.function(self._step, autograph=False).get_concrete_function(signature)

    def _step(self, shards: list[Any]) -> tf.Tensor:
        mine = self.strategy.experimental_distribute_values_from_function(
            lambda context: shards[context.replica_id_in_sync_group]
        )
        step = tf.autograph.experimental.do_not_convert(self._step_on_one_device)
        return self.strategy.reduce("SUM", self.strategy.run(step, (mine,)), axis=None)

    def _step_on_one_device(self, shard: Any) -> tf.Tensor:
        inputs, candidates, targets, negative, shares = shard
        with tf.GradientTape() as tape:
            vectors = self.labels(candidates)
            if self.strategy.num_replicas_in_sync > 1:
                vectors = tf.distribute.get_replica_context().all_gather(vectors, axis=0)
            scores = tf.matmul(self.inputs(inputs), vectors, transpose_b=True)
            loss = tf.reduce_sum(shares * self.loss(scores, targets, negative))
        gradients = tape.gradient(loss, self.variables)
        self.optimizer.apply_gradients(zip(gradients, self.variables, strict=True))
        return loss


def train(
    inputs: Side,
    labels: Side,
    pairs: Pairs,
    options: RankingOptions,
    rng: np.random.Generator,
    *,
    scale: float,
    warmup: float = 0.0,
) -> None:
    """`scale` turns similarities into the softmax's logits."""
    loss = Margin(options.margin) if options.loss_type == "margin" else Softmax(scale)
    batches = pairs.batches(options.batch_size, choose_negatives(options, pairs.label_count), rng)
    rates = learning_rates(options.learning_rate, options.steps(len(pairs)), warmup)
    Trainer(inputs, labels, loss, rng).fit(batches, rates)


def learning_rates(peak: float, steps: int, warmup: float) -> np.ndarray:
    """A linear rise over the `warmup` share of the steps, then a linear fall."""
    done = (np.arange(steps) + 0.5) / steps
    return peak * np.minimum(done / max(warmup, 1e-9), (1 - done) / (1 - warmup))
