import pytest

from tests.operations.service import Service


@pytest.fixture
def gm(http_table):
    """Entries 2 and 3 create Brin and Mirel."""
    table = http_table("ose")
    table.add("Brin", "fighter")
    table.add("Mirel", "thief")
    return table


@pytest.fixture(scope="package")
def other_instance(service, postgres_url):
    with Service("--database-url", postgres_url, LEDGER_RATE_LIMIT="0") as running:
        yield running
