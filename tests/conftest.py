import inspect
import os
import shutil
from contextlib import ExitStack
from copy import deepcopy
from functools import cache, partial
from unittest.mock import patch

import pytest

os.environ["RASA_TELEMETRY_ENABLED"] = "false"
os.environ.setdefault("TF_CPP_MIN_LOG_LEVEL", "2")
# The forked commands get this seed, which `rasa train --finetune` needs.
os.environ["PYTHONHASHSEED"] = "0"
# Each core has a worker, so more threads would only wait for each other.
for name in ("OMP_NUM_THREADS", "OPENBLAS_NUM_THREADS", "TF_NUM_INTRAOP_THREADS"):
    os.environ[name] = "1"

TRAIN_TOWERS = "rasa_starspace.training.bags.train_towers"
# These files share a trained bot, and so run on one worker.
GROUPS = {"test_context.py": "example", "test_example_bot.py": "example"}


def pytest_sessionstart():
    """Two logical CPUs, for the distributed tests. This must precede any use of TensorFlow."""
    import tensorflow as tf

    cpu = tf.config.list_physical_devices("CPU")[0]
    tf.config.set_logical_device_configuration(cpu, [tf.config.LogicalDeviceConfiguration()] * 2)
    # Rasa reads each component's source again for each of its cache keys.
    inspect.getsource = cache(inspect.getsource)


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    for item in items:
        is_tool = item.path.parent.match("integration/tools")
        group = "tools" if is_tool else GROUPS.get(item.path.name, item.path.stem)
        if item.path.name != "test_cases.py":  # Each of these has a bot of its own.
            item.add_marker(pytest.mark.xdist_group(group))


@pytest.fixture(scope="session", autouse=True)
def _training_cache(tmp_path_factory):
    """Through Rasa's own cache, a component is trained once for all the tests that have it."""
    os.environ["RASA_CACHE_DIRECTORY"] = str(tmp_path_factory.mktemp("cache"))


@pytest.fixture(scope="session", autouse=True)
def _shared_towers():
    """Components that differ only in options which the towers do not read share those too."""
    import joblib

    from rasa_starspace.options.training import BagOptions
    from rasa_starspace.training.towers import train_towers

    trained = {}

    def remembered(inputs, labels, pairs, options, warm_start):
        if warm_start:
            return train_towers(inputs, labels, pairs, options, warm_start)
        key = joblib.hash((inputs, labels, pairs, options.json(include={*BagOptions.__fields__})))
        if key not in trained:
            trained[key] = train_towers(inputs, labels, pairs, options)
        return deepcopy(trained[key])

    with patch(TRAIN_TOWERS, remembered):
        yield


@pytest.fixture(autouse=True)
def _fresh_training(request):
    """A test that watches or changes training must see it happen, and must leave no trace."""
    from rasa_starspace.training.towers import train_towers

    with ExitStack() as patches:
        if not {"caplog", "monkeypatch"}.isdisjoint(request.fixturenames):
            patches.enter_context(patch.dict(os.environ, RASA_MAX_CACHE_SIZE="0"))
        if "monkeypatch" in request.fixturenames:
            patches.enter_context(patch(TRAIN_TOWERS, train_towers))
        yield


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
    from tests.bots import train

    return partial(train, tmp_path)
