import pytest

from tests.support.table import Table


@pytest.fixture
def table():
    """Two fighters of 20 HP, in entries 2 and 3."""
    table = Table("ose")
    table.add("Tamsin", "fighter", gold=50)
    table.add("Ulric", "fighter")
    return table
