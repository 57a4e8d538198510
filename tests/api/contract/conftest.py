import pytest


@pytest.fixture(scope="session")
def document(http):
    return http.get("/openapi.json").json()
