from pathlib import Path

import numpy as np
import pytest
import tensorflow as tf

from rasa_starspace.options.training import BagOptions
from rasa_starspace.training import devices
from rasa_starspace.training.towers import train_towers
from tests.data import toy_task


@pytest.mark.skipif(not tf.config.list_physical_devices("GPU"), reason="there is no GPU")
def test_a_gpu_trains_the_same_model_as_the_cpu():
    inputs, labels, pairs = toy_task()

    def scores(device):
        with tf.device(device):
            first, second = train_towers(inputs, labels, pairs, BagOptions(epochs=2))
        return first.embed_all(inputs) @ second.embed_all(labels).T

    np.testing.assert_allclose(scores("GPU:0"), scores("CPU:0"), atol=0.02)


@pytest.mark.parametrize(
    ("hidden", "driver", "reason"),
    [
        ("-1", True, "CUDA_VISIBLE_DEVICES hides"),
        ("0", False, "no NVIDIA driver"),
        ("0", True, "install the gpu extra"),
    ],
)
def test_the_reason_that_no_gpu_is_used(hidden, driver, reason, monkeypatch):
    monkeypatch.setattr(tf.config, "list_logical_devices", lambda kind: [])
    monkeypatch.setattr(tf.test, "is_built_with_gpu_support", lambda: True)
    monkeypatch.setattr(devices, "DRIVER_FILES", [__file__] if driver else [])
    monkeypatch.setenv("CUDA_VISIBLE_DEVICES", hidden)
    assert reason in devices.describe_device(tf.distribute.get_strategy())


def test_training_names_its_device(caplog):
    caplog.set_level("INFO")
    train_towers(*toy_task(), BagOptions(epochs=1))
    assert (
        f"Training on {devices.describe_device(tf.distribute.get_strategy())}." in caplog.messages
    )


def test_only_the_gpus_in_use_are_named(monkeypatch):
    gpus = [tf.config.LogicalDevice(f"/device:GPU:{n}", "GPU") for n in range(2)]
    both = tf.distribute.MirroredStrategy(["CPU:0", "CPU:1"])
    monkeypatch.setattr(tf.config, "list_logical_devices", lambda kind: gpus)
    assert devices.describe_device(tf.distribute.get_strategy()) == "GPU:0"
    assert devices.describe_device(both) == "GPU:0, GPU:1"


def test_another_makers_gpu_in_wsl_is_no_nvidia_driver(monkeypatch):
    monkeypatch.setattr(tf.config, "list_logical_devices", lambda kind: [])
    monkeypatch.setattr(tf.test, "is_built_with_gpu_support", lambda: True)
    monkeypatch.setattr(Path, "exists", lambda path: str(path) == "/dev/dxg")
    monkeypatch.delenv("CUDA_VISIBLE_DEVICES", raising=False)
    assert "no NVIDIA driver" in devices.describe_device(tf.distribute.get_strategy())
