"""The one module that knows tensorflow-addons."""

import warnings
from importlib.util import find_spec

import tensorflow as tf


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
