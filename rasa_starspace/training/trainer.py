"""The training loop, for any scorer, loss and negatives, on one device or several."""

import logging
import warnings
from collections.abc import Iterable, Iterator
from concurrent.futures import ThreadPoolExecutor
from importlib.util import find_spec
from itertools import islice
from typing import Any

import numpy as np
import tensorflow as tf
from tqdm import tqdm

from rasa_starspace import internals
from rasa_starspace.errors import StarSpaceError
from rasa_starspace.options.training import TrainingOptions
from rasa_starspace.training.devices import describe_device
from rasa_starspace.training.losses import Logistic, Loss, Margin, Softmax
from rasa_starspace.training.sampling import Batch, Negatives, PairSampler, choose_negatives
from rasa_starspace.training.scorers import Scorer

logger = logging.getLogger(__name__)

DIVERGED = "Training diverged. Lower the learning_rate."
# Weights are stored in half precision, where larger ones are infinite.
MAX_WEIGHT = float(np.finfo(np.float16).max)


class Trainer:
    """Build it, and its towers, in the scope of the strategy that it should use."""

    def __init__(self, scorer: Scorer, loss: Loss, rng: np.random.Generator) -> None:
        self.scorer, self.loss, self.rng = scorer, loss, rng
        self.strategy = tf.distribute.get_strategy()
        self.variables = list({id(variable): variable for variable in scorer.variables}.values())
        self.rate = tf.Variable(0.0, trainable=False)
        self.optimizer = lazy_adam(self.rate)

    def fit(self, batches: Iterable[Batch], rates: np.ndarray) -> None:
        """Take one step at each of the learning `rates`."""
        logger.info("Training on %s.", describe_device(self.strategy))
        step = None
        fed = _ahead(map(self.feed, islice(batches, len(rates))))
        progress = tqdm(fed, "Training", len(rates), unit="step")
        for shards, rate in zip(progress, rates, strict=True):
            step = step or self.trace(shards)
            # A flat list of tensors spares TensorFlow's checks, which take as long as a small step.
            loss = float(step(*map(tf.constant, tf.nest.flatten([shards, np.float32(rate)]))))
            if not np.isfinite(loss):
                raise StarSpaceError(DIVERGED)
            progress.set_postfix(loss=f"{loss:.3f}", refresh=False)
        for variable in self.variables:
            if not -MAX_WEIGHT < tf.reduce_min(variable) <= tf.reduce_max(variable) < MAX_WEIGHT:
                raise StarSpaceError(DIVERGED)

    def feed(self, batch: Batch) -> list[Any]:
        """Equal shards, one for each device. The padding counts for nothing."""
        devices = self.strategy.num_replicas_in_sync
        more_inputs = (0, -len(batch.inputs) % devices)
        more_candidates = (0, -len(batch.candidates) % devices)
        candidates = np.pad(batch.candidates, more_candidates)
        padded = (
            np.pad(batch.inputs, more_inputs),
            np.pad(batch.targets, more_inputs),
            np.pad(batch.negative, (more_inputs, more_candidates)),
            np.pad(np.full(len(batch.inputs), 1 / len(batch.inputs), np.float32), more_inputs),
            candidates,
        )
        # All shards have one seed, so that the noise does not depend on the number of devices.
        shards, seed = [], self.rng.integers(2**63)
        for inputs, targets, negative, shares, own in zip(
            *(np.split(part, devices) for part in padded), strict=True
        ):
            shard = Batch(inputs, candidates, targets, negative)
            fed = self.scorer.feed(shard, own, np.random.default_rng(seed))
            shards.append((fed, targets, negative, shares))
        return shards

    def trace(self, shards: list[Any]) -> Any:
        """One graph for every batch, whatever its sizes."""
        signature = tf.nest.map_structure(
            lambda array: tf.TensorSpec([None] * array.ndim, array.dtype), shards
        )
        # A function that creates variables, as the optimizer would in its step, is traced twice.
        internals.create_slots(self.optimizer, self.variables)
        layout = [signature, tf.TensorSpec([])]
        step = tf.function(
            lambda *flat: self._step(*tf.nest.pack_sequence_as(layout, flat)), autograph=False
        )
        return step.get_concrete_function(*tf.nest.flatten(layout))

    def _step(self, shards: list[Any], rate: tf.Tensor) -> tf.Tensor:
        self.rate.assign(rate)
        mine = self.strategy.experimental_distribute_values_from_function(
            lambda context: shards[context.replica_id_in_sync_group]
        )
        step = tf.autograph.experimental.do_not_convert(self._step_on_one_device)
        return self.strategy.reduce("SUM", self.strategy.run(step, (mine,)), axis=None)

    def _step_on_one_device(self, shard: Any) -> tf.Tensor:
        fed, targets, negative, shares = shard
        with tf.GradientTape() as tape:
            loss = tf.reduce_sum(shares * self.loss(self.scorer(fed), targets, negative))
        gradients = tape.gradient(loss, self.variables)
        self.optimizer.apply_gradients(zip(gradients, self.variables, strict=True))
        return loss


def train(
    scorer: Scorer,
    pairs: PairSampler,
    options: TrainingOptions,
    rng: np.random.Generator,
    scale: float,
    negatives: Negatives | None = None,
) -> None:
    """`scale` turns similarities into the softmax's logits."""
    losses: dict[str, Loss] = {
        "softmax": Softmax(scale),
        "margin": Margin(options.margin),
        "logistic": Logistic(scale),
    }
    loss = losses[options.loss_type]
    negatives = negatives or choose_negatives(options, pairs.label_count)
    rates = learning_rates(options.learning_rate, options.steps(len(pairs)), options.warmup)
    Trainer(scorer, loss, rng).fit(pairs.batches(options.batch_size, negatives, rng), rates)


def _ahead(items: Iterator[list]) -> Iterator[list]:
    """Each item is made while the one before it is in use."""
    with ThreadPoolExecutor(1) as thread:
        coming = thread.submit(next, items, None)
        while item := coming.result():
            coming = thread.submit(next, items, None)
            yield item


def learning_rates(peak: float, steps: int, warmup: float) -> np.ndarray:
    """A linear rise over the `warmup` share of the steps, then a linear fall."""
    done = (np.arange(steps) + 0.5) / steps
    return peak * np.minimum(done / max(warmup, 1e-9), (1 - done) / (1 - warmup))


def lazy_adam(learning_rate: object) -> "tf.keras.optimizers.legacy.Optimizer":
    """Adam that touches only the table rows in the batch.

    Linux on Arm has no tensorflow-addons, and gets plain Adam: slower on large tables.
    """
    if find_spec("tensorflow_addons") is None:
        return tf.keras.optimizers.legacy.Adam(learning_rate)
    with warnings.catch_warnings():
        warnings.filterwarnings("ignore", module="tensorflow_addons")
        from tensorflow_addons.optimizers import LazyAdam
    return LazyAdam(learning_rate)
