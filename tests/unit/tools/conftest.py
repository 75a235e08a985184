import pytest

from tests.unit.tools.sheets import Importer


@pytest.fixture
def imported(tmp_path):
    return Importer(tmp_path)
