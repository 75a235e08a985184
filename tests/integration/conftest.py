import pytest

from tests.commands import copy_example_bot, rasa, serving


@pytest.fixture(scope="session")
def example_training(tmp_path_factory):
    folder = copy_example_bot(tmp_path_factory.mktemp("example"))
    return folder, rasa(folder, "train")


@pytest.fixture(scope="session")
def example_bot(example_training):
    return example_training[0]


@pytest.fixture(scope="session")
def port(example_bot):
    with serving(example_bot) as port:
        yield port
