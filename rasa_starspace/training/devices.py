"""Where training runs. Devices are only read here: configuring them is Rasa's job."""

import os
from pathlib import Path

import tensorflow as tf

DRIVER_FILES = ["/dev/nvidiactl", "/dev/dxg"]  # The second is that of WSL 2.


def describe_device() -> str:
    if gpus := tf.config.list_logical_devices("GPU"):
        return ", ".join(gpu.name.removeprefix("/device:") for gpu in gpus)
    if not tf.test.is_built_with_gpu_support():
        reason = "this build of TensorFlow has no GPU support"
    elif os.environ.get("CUDA_VISIBLE_DEVICES") in ("", "-1"):
        reason = "CUDA_VISIBLE_DEVICES hides every GPU"
    elif not any(Path(device).exists() for device in DRIVER_FILES):
        reason = "no NVIDIA driver was found"
    else:
        reason = (
            "there is an NVIDIA driver, but TensorFlow sees no GPU; install the gpu extra and "
            'run: eval "$(python -m rasa_starspace.cuda)"'
        )
    return f"the CPU ({reason})"


def all_gpus() -> tf.distribute.Strategy:
    several = len(tf.config.list_logical_devices("GPU")) > 1
    return tf.distribute.MirroredStrategy() if several else tf.distribute.get_strategy()
