import pytest


@pytest.fixture
def table(http_table):
    table = http_table("ose")
    table.add("Tamsin", "fighter", gold=50)
    return table


def hit(table, amount, **fields):
    return table.do("take_damage", character="Tamsin", amount=amount, **fields)["seq"]
