import pytest

from tests.web.start.visitor import Starter


@pytest.fixture
def referee(tmp_path):
    return Starter(tmp_path / "war")
