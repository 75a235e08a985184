import os
import shutil

import pytest

os.environ["RASA_TELEMETRY_ENABLED"] = "false"
os.environ["RASA_MAX_CACHE_SIZE"] = "0"
os.environ.setdefault("TF_CPP_MIN_LOG_LEVEL", "2")


def pytest_sessionstart():
    """Two logical CPUs, for the distributed tests. This must precede any use of TensorFlow."""
    import tensorflow as tf

    cpu = tf.config.list_physical_devices("CPU")[0]
    tf.config.set_logical_device_configuration(cpu, [tf.config.LogicalDeviceConfiguration()] * 2)


@pytest.fixture(scope="session")
def tiny(tmp_path_factory):
    from tests.tiny_models import save_encoder

    return str(save_encoder(tmp_path_factory.mktemp("tiny")))


@pytest.fixture(scope="session")
def tiny_cross(tmp_path_factory):
    from tests.tiny_models import save_cross_encoder

    return str(save_cross_encoder(tmp_path_factory.mktemp("tiny-cross")))


@pytest.fixture
def copy(tiny, tmp_path):
    """A tiny encoder that a test may change."""
    return shutil.copytree(tiny, tmp_path / "copy")


@pytest.fixture
def train(tmp_path):
    from functools import partial

    from tests.bots import train

    return partial(train, tmp_path)
