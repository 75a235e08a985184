"""Where training runs."""

import logging
import os
from pathlib import Path

import tensorflow as tf

from rasa_starspace.errors import StarSpaceError

logger = logging.getLogger(__name__)

# In WSL 2, /dev/dxg exists for any maker's GPU, so NVIDIA's library is looked for.
DRIVER_FILES = ["/dev/nvidiactl", "/usr/lib/wsl/lib/libcuda.so.1"]
RASA_VARIABLES = [
    "TF_GPU_MEMORY_ALLOC",
    "TF_INTER_OP_PARALLELISM_THREADS",
    "TF_INTRA_OP_PARALLELISM_THREADS",
]


def describe_device(strategy: tf.distribute.Strategy) -> str:
    """Name this machine's GPUs, or say why it trains on the CPU."""
    if gpus := tf.config.list_logical_devices("GPU"):
        used = gpus[: strategy.num_replicas_in_sync]
        return ", ".join(gpu.name.rpartition("/device:")[2] for gpu in used)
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


def apply_rasa_variables() -> None:
    """Limit memory and threads as the `rasa` command does. Components leave this to it."""
    if not (given := ", ".join(filter(os.environ.get, RASA_VARIABLES))):
        return
    from rasa.utils.tensorflow.environment import setup_tf_environment

    try:
        setup_tf_environment()
    except RuntimeError:
        logger.warning("%s came too late: this program has already used TensorFlow.", given)
    except (ValueError, IndexError) as error:
        raise StarSpaceError(
            f"Check {given}: a number of threads is a whole number, and a memory limit such as "
            "0:4096 is a GPU of this machine and its megabytes."
        ) from error
