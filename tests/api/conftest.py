from functools import partial

import pytest

from tests.operations.service import Service
from tests.support.http_table import HttpTable


@pytest.fixture(scope="session")
def service(postgres_url):
    """The real service, which the whole run shares. Each test makes campaigns of its own."""
    with Service("--database-url", postgres_url, LEDGER_RATE_LIMIT="0") as running:
        yield running


@pytest.fixture(scope="session")
def http(service):
    """A client that holds the admin token."""
    return service.http


@pytest.fixture
def http_table(http):
    return partial(HttpTable.create, http)
