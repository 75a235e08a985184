import pytest

from tests.integration.tools import poor_shop
from tests.integration.tools.browser import Page, start_chromium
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


@pytest.fixture(scope="session")
def poor_page(tmp_path_factory):
    return poor_shop.build(tmp_path_factory.mktemp("poor"))


@pytest.fixture(scope="session")
def browser():
    with start_chromium() as browser:
        yield browser


@pytest.fixture
def width():
    return 1366


@pytest.fixture
def show(browser, width):
    yield lambda page: Page(browser, page, width)
    assert browser.execute_script("return performance.getEntriesByType('resource')") == []
    assert [line for line in browser.get_log("browser") if line["level"] == "SEVERE"] == []


@pytest.fixture
def shown(show, page):
    return show(page)


@pytest.fixture
def poor(show, poor_page):
    return show(poor_page)
