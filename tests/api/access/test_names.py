from urllib.parse import quote

import pytest

from tests.support.http_table import problem
from tests.support.seats import seat


@pytest.mark.parametrize("name", ["He/Him", "/a//b/", "Tom/why", "100% Orc", "a%2Fb", "Who? #1", "Zoë/Ærin"])
def test_any_name_works_in_a_path(gm, name):
    gm.add(name, "fighter")
    assert gm.sheet(name)["name"] == name
    assert [one["after"] for one in gm.get(f"/characters/{quote(name, safe='')}/why", field="hp.max")["items"]] == [20]


def test_history_finds_a_character_whose_creation_was_undone(gm):
    gm.do("take_damage", character="Mirel", amount=2)
    gm.do("undo", entries=[3, 4])
    player = seat(gm, "player")
    for table in (gm, player):
        assert table.seqs(character="mirel") == table.seqs(character="chr_3_1") == [3, 4, 5]
    assert player.entry(4)["events"] == gm.entry(4)["events"]


def test_an_undone_npc_stays_unknown_to_players(gm):
    gm.add("Lurker", kind="npc")
    gm.do("undo")
    assert gm.seqs(character="Lurker") == [4, 5]
    for reference in ["Lurker", "chr_4_1"]:
        refusal = problem(
            seat(gm, "player").request("GET", "/entries", params={"character": reference}), 404, "not_found"
        )
        assert "Lurker" not in refusal["nearest"]
