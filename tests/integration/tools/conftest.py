import pytest

from tests.integration.tools.shop import ANSWERS, PIPELINE, TEST, TRAIN, report, train, write_nlu


@pytest.fixture(scope="session")
def folder(tmp_path_factory):
    folder = tmp_path_factory.mktemp("bot")
    write_nlu(folder / "nlu.yml", TRAIN, ANSWERS)
    write_nlu(folder / "test.yml", TEST)
    train(folder, PIPELINE, "models")
    return folder


@pytest.fixture(scope="session")
def page(folder):
    return report(folder, "models", "--test", folder / "test.yml")
