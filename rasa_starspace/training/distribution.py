"""Tuning on all of a machine's GPUs and, with TF_CONFIG, on several machines."""

import faulthandler
import logging
import os
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache

import tensorflow as tf

from rasa_starspace.errors import StarSpaceError
from rasa_starspace.options.training import TrainingOptions

logger = logging.getLogger(__name__)

# A worker waits this long for the others to start, and later to reach the same step.
PATIENCE_SECONDS = 600
# These options hold paths, which may differ between machines, so digests are compared.
PATHS = {"model", "encoder", "cross_encoder"}
EXAMPLE = '{"cluster": {"worker": ["a:2222", "b:2222"]}, "task": {"type": "worker", "index": 0}}'


def is_worker() -> bool:
    return bool(os.environ.get("TF_CONFIG"))


@cache
def join_cluster() -> tf.distribute.Strategy:
    """TensorFlow allows this only before its first operation."""
    options = tf.distribute.experimental.CommunicationOptions(timeout_seconds=PATIENCE_SECONDS)
    # TensorFlow would wait for an hour, and lets no Python thread or signal handler run meanwhile.
    faulthandler.dump_traceback_later(PATIENCE_SECONDS, exit=True)
    try:
        cluster = tf.distribute.cluster_resolver.TFConfigClusterResolver()
        if not cluster.cluster_spec():
            raise ValueError("TF_CONFIG has no 'cluster'")
        logger.info(
            "TF_CONFIG: %s %s. Waiting for the other workers; after %d s, this one stops.",
            cluster.task_type,
            cluster.task_id,
            PATIENCE_SECONDS,
        )
        return tf.distribute.MultiWorkerMirroredStrategy(cluster, options)
    except RuntimeError as error:
        raise StarSpaceError(
            "This worker cannot join the others, since TensorFlow is already in use. "
            "Train without --force, which a worker does not need."
        ) from error
    except (ValueError, TypeError, AttributeError, KeyError, tf.errors.OpError) as error:
        raise StarSpaceError(
            f"This worker cannot join the others ({_reason(error)}). Check that its port is "
            f"free, and that TF_CONFIG looks like {EXAMPLE}."
        ) from error
    finally:
        faulthandler.cancel_dump_traceback_later()


def local_strategy() -> tf.distribute.Strategy:
    several = len(tf.config.list_logical_devices("GPU")) > 1
    return tf.distribute.MirroredStrategy() if several else tf.distribute.get_strategy()


@contextmanager
def distributed(options: TrainingOptions, data: object) -> Iterator[None]:
    """The scope to build and train in. Workers must agree on `options` and on `data`'s repr."""
    if not is_worker():
        with local_strategy().scope():
            yield
        return
    if options.random_seed is None:
        raise StarSpaceError("Workers must draw the same batches. Set 'random_seed' to a number.")
    strategy = join_cluster()
    try:
        settings = options.dict(exclude=PATHS)
        _check_agreement(strategy, zlib.crc32(ascii((settings, data)).encode()))
        with strategy.scope():
            yield
    except tf.errors.ResourceExhaustedError:
        raise
    except tf.errors.OpError as error:
        raise StarSpaceError(
            f"Another worker has stopped or cannot be reached ({_reason(error)}). "
            "Read its log, and then start `rasa train` again on every worker."
        ) from error


def _check_agreement(strategy: tf.distribute.Strategy, checksum: int) -> None:
    own = strategy.experimental_distribute_values_from_function(
        lambda _: tf.constant([checksum], tf.int64)
    )
    if set(strategy.gather(own, axis=0).numpy()) != {checksum}:
        raise StarSpaceError(
            "The workers have different training data, options or starting models. "
            "Give each the same files and the same config."
        )


def _reason(error: Exception) -> str:
    return str(error).strip().partition("\n")[0][:200]
