import pytest

from tests.support.table import Table


@pytest.fixture
def warp():
    return Table("warp5e")
