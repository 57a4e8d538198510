import pytest

from tests.support.table import Table


class FighterTable(Table):
    def hit(self, amount, **fields):
        return self.do("take_damage", character="Tamsin", amount=amount, **fields)["seq"]

    def heal(self, amount):
        return self.do("heal", character="Tamsin", amount=amount)["seq"]

    @property
    def tamsin(self):
        sheet = self.sheet("Tamsin")
        return sheet["status"], sheet["hp"]["current"]


@pytest.fixture
def table():
    table = FighterTable("ose", borrow=["fate_points"])
    table.add("Tamsin", "fighter", gold=50, action_points=2)
    return table


def damage(amount, who="Tamsin"):
    return {"type": "take_damage", "character": who, "amount": amount}
