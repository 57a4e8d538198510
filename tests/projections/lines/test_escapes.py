import pytest

from tests.projections.lines.conftest import SWORD
from tests.projections.lines.keyboard import Keyboard
from tests.support.table import Table

WAYS = ["Escape (Athletics)", "Escape (Acrobatics)"]


def held(*ways):
    table = Table("warp5e")
    table.add("Jo", "fighter", actions=[SWORD])
    table.add("Squid", kind="npc")
    table.do("start_encounter", characters=["Jo", "Squid"])
    steps = [{"check": {"against": "str", "dc": 12}, "success": [{"remove_condition": "grappled"}]}]
    lent = [{"name": name, "do": steps} for name in ways]
    table.do("apply_condition", character="Jo", condition="grappled", by="Squid", actions=lent)
    return table


@pytest.mark.parametrize("owned", [(), ("Jo",)])
@pytest.mark.parametrize(
    "line",
    ["jo escapes", "jo escapes the grapple", "jo tries to escape", "jo breaks free", "jo escapes from the squid"],
)
def test_an_escape_offers_the_sheets_ways(line, owned):
    keyboard = Keyboard(held(*WAYS), *owned)
    assert [keyboard.command(one)["action"] for one in keyboard.refused("ambiguous", line)] == WAYS


@pytest.mark.parametrize(
    ("ways", "line"),
    [(WAYS, "jo escapes athletics"), (WAYS, "jo tries to escape with athletics"), (["Break free"], "jo escapes")],
)
def test_an_escape_that_leaves_one_way_takes_it(ways, line):
    assert Keyboard(held(*ways), "Jo").command(line) == {"type": "act", "character": "Jo", "action": ways[0]}


@pytest.mark.parametrize("line", ["jo does not escape", "if jo escapes", "jo fails to escape"])
def test_an_escape_that_is_in_doubt_records_nothing(line):
    Keyboard(held("Break free")).refused("ambiguous", line)


def test_other_lines_mean_what_they_did():
    gm = Keyboard(held(*WAYS))
    assert gm.command("the squid escapes")["type"] == "leave_encounter"
    assert gm.command("remove grappled from jo")["type"] == "remove_condition"
    assert Keyboard(held()).command("jo escapes the grapple")["type"] == "remove_condition"
