import pytest

from tests.projections.imports.library.reading import BOG_HOUND
from tests.support.http_table import HttpTable, problem


@pytest.fixture
def ose(http):
    table = HttpTable.create(http, "ose")
    table.add("Brin", "fighter", gold=20)
    return table


def put(table, path, **fields):
    return table.request("PUT", f"/library/{path}", json=fields)


def load(table, content, **query):
    return table.request("POST", "/library", content=content, params=query)


def names(table, **query):
    return [one["name"] for one in table.get("/library", **query)["items"]]


def player_of(table, name):
    member = table.request("POST", "/members", json={"name": "Sam", "role": "player", "characters": [name]}).json()
    return HttpTable(table.http, table.campaign, member["token"])


def test_a_file_is_previewed_and_then_kept(ose):
    assert load(ose, BOG_HOUND, dry_run=True).json()["names"] == ["Bog Hound"]
    assert names(ose, q="HOUND bog") == []
    assert load(ose, BOG_HOUND).status_code == 201
    assert load(ose, BOG_HOUND.replace("15hp", "16hp"), replace=True).json()["added"] == 1
    assert (names(ose, q="HOUND bog"), ose.get("/library/monster/bog hound")["max_hp"]) == (["Bog Hound"], 16)
    assert names(ose, q="%") == []


def test_an_import_replaces_nothing_of_the_gms_unasked(ose):
    load(ose, BOG_HOUND)
    assert load(ose, BOG_HOUND).json().items() >= {"added": 1, "unchanged": 1}.items()
    other = BOG_HOUND.replace("15hp", "16hp") + "\nGoblin: AC 2, HD 9"
    preview = load(ose, other, dry_run=True, replace=True).json()
    assert (preview["clashes"], [one["fields"]["max_hp"] for one in preview["monsters"]]) == (["Bog Hound"], [16, 40])
    assert preview["unchanged"] == 0
    assert preview["changed"] == [{"name": "Bog Hound", "changes": [{"path": ["max_hp"], "was": 15, "now": 16}]}]
    reply = load(ose, other).json()
    assert (reply["names"], [one["name"] for one in reply["skipped"]]) == (["Goblin"], ["Bog Hound"])
    assert ose.get("/library/monster/bog hound")["max_hp"] == 15


def test_a_monster_stays_while_a_prepared_encounter_uses_it(ose):
    ose.request("PUT", "/library/encounter/Ford", json={"monsters": [{"monster": "orc"}]}).raise_for_status()
    refusal = ose.request("DELETE", "/library/monster/Orc")
    assert (refusal.status_code, "Ford" in refusal.json()["detail"]) == (400, True)
    ose.request("DELETE", "/library/encounter/Ford")
    assert ose.request("DELETE", "/library/monster/Orc").status_code == 204


def test_a_file_past_the_limit_is_refused(ose):
    problem(load(ose, b"a" * (16 * 2**20 + 1)), 413, "too_large")


def test_own_entries_replace_and_hide_shipped_ones_in_every_page(ose):
    put(ose, "monster/goblin", max_hp=9).raise_for_status()
    put(ose, "monster/Ému%2FRoc", max_hp=1).raise_for_status()
    assert ose.request("DELETE", "/library/monster/Orc").status_code == 204
    problem(ose.request("DELETE", "/library/monster/Orc"), 404, "not_found")
    paged, query = [], {"kind": "monster", "limit": 7}
    while query.get("after", True):
        page = ose.get("/library", **query)
        paged, query = paged + [one["name"] for one in page["items"]], query | {"after": page["next"]}
    assert paged == names(ose, kind="monster")
    assert {"goblin", "Ému/Roc", "Wolf"} <= set(paged)
    assert not {"Goblin", "Orc"} & set(paged)


@pytest.mark.parametrize(
    ("path", "fields", "status"),
    [
        ("monster/Blob", {"ac": 12}, 400),
        ("monster/Blob", {"max_hp": 1, "count": 2}, 400),
        ("monster/Blob", {"max_hp": 1, "actions": [{"name": "Ooze", "damage": "@nothing"}]}, 400),
        ("spell/Zap", {"save": {"against": "dex"}}, 400),
        ("item/Gem", {"value": "1d6"}, 400),
        ("encounter/Ambush", {"monsters": [{"monster": "Gobling"}]}, 404),
        ("treasure/Gem", {}, 404),
    ],
)
def test_an_entry_that_could_not_be_used_is_refused(ose, path, fields, status):
    assert put(ose, path, **fields).status_code == status


def test_names_become_content_inside_a_batch_an_amend_and_an_insert(ose):
    put(ose, "monster/Hag", hit_dice=3, actions=["Fire Ball", "Dagger"]).raise_for_status()
    put(ose, "encounter/Coven", monsters=[{"monster": "Hag", "count": 2}]).raise_for_status()
    note = ose.do("add_note", text="Smoke.")
    ose.do("batch", commands=[{"type": "define_action", "character": "Brin", "action": "Sword"}])
    ose.do("amend", entry=note["seq"], command={"type": "start_encounter", "prepared": "coven"})
    ose.do("insert", after=note["seq"], command={"type": "add_monsters", "monster": "wolf", "join": True})
    ose.request("DELETE", "/library/monster/Hag")
    ose.do("insert", after=2, command={"type": "add_item", "character": "Brin", "item": "Mace"})
    assert [one["name"] for one in ose.sheet("Hag 2")["actions"]] == ["Fire Ball", "Dagger"]
    assert {one["name"] for one in ose.sheet("Brin")["actions"]} == {"Sword", "Mace"}
    assert len(player_of(ose, "Brin").state["encounter"]["order"]) == 4
    copy = HttpTable.made_by(
        ose.http, ose.http.post("/v1/campaigns/import", content=ose.request("GET", "/export").content)
    )
    assert copy.hp("Hag 1") == 13


def test_a_repeat_gets_its_first_answer_once_the_entry_is_gone(ose):
    first = ose.send("add_monsters", key="once", monster="Orc").json()
    ose.request("DELETE", "/library/monster/Orc")
    assert ose.send("add_monsters", key="once", monster="Orc").json()["entry"] == first["entry"]
    assert ose.refuses("not_found", "add_monsters", monster="Gobblin")["nearest"][0] == "Goblin"


def test_an_npc_is_saved_and_goes_with_forks_and_exports(ose, http):
    ose.do("add_monsters", monster="Troll", name="Grik")
    put(ose, "monster/Chief", copy_of="Grik", ac=18).raise_for_status()
    fork = HttpTable.made_by(http, ose.request("POST", "/forks", json={"name": "What if", "at": 1}))
    other = HttpTable.create(http, "ose")
    export = ose.request("GET", "/library/export").content
    assert load(other, export).json()["skipped"] == []
    for table in (fork, other):
        table.do("add_monsters", monster="Chief")
        assert table.sheet("Chief") | {"id": 0} == ose.sheet("Grik") | {"id": 0, "name": "Chief", "ac": 18}
    assert "ose" in problem(load(HttpTable.create(http, "warp5e"), export), 400, "invalid_request")["detail"]


def test_buying_and_selling_move_the_money_and_the_item(ose):
    put(ose, "item/Chalk", value="4 cp", for_sale=True).raise_for_status()
    player = player_of(ose, "Brin")
    player.refuses("forbidden", "buy", character="Brin", item="Chalk")
    ose.do("set_options", options={"player_rights": "trusted"})
    for item, quantity in (("sword", None), ("Chalk", 3), ("Torch", None), ("Torch", 1)):
        player.do("buy", character="Brin", item=item, quantity=quantity)
    ose.do("buy", character="Brin", item="Odd map", price="5 sp")
    player.do("sell", character="Brin", item="Chalk")
    sheet = ose.sheet("Brin")
    assert (sheet["gold"], sheet["copper"], [one["name"] for one in sheet["actions"]]) == (8, 25, ["Sword"])
    assert {name: one["quantity"] for name, one in sheet["items"].items()} == {
        "Sword": 1,
        "Chalk": 2,
        "Torch": 7,
        "Odd map": 1,
    }
    player.forbids("C8", "buy", character="Brin", item="Plate mail")


@pytest.mark.parametrize("name", ["Crown", "Sword"])
@pytest.mark.parametrize("sale", [{}, {"value": 1}, {"for_sale": True}])
def test_a_player_who_adds_an_item_that_is_not_in_the_shop_gets_a_plain_one(ose, name, sale):
    ose.do("set_options", options={"player_rights": "trusted"})
    curse = {"description": "It serves the lich.", "effect": {"modifiers": {"ac": -2}}, "slots": 3}
    put(ose, f"item/{name}", **curse, **sale).raise_for_status()
    player, adding = player_of(ose, "Brin"), {"character": "Brin", "item": name}
    assert "lich" not in player.send("add_item", **adding, dry_run=True).text
    player.do("batch", commands=[{"type": "add_item", **adding}])
    assert ose.sheet("Brin")["items"] == {name: {"quantity": 1, "slots": 1}}
    player.refuses("not_found", "sell", **adding)
    ose.do("add_item", **adding)
    assert "lich" in ose.sheet("Brin")["items"][f"{name} (2)"]["description"]


def test_a_player_learns_nothing_else_of_the_library(ose):
    ose.do("set_options", options={"player_rights": "trusted"})
    put(ose, "item/Crown of Doom", description="Cursed.", value=1).raise_for_status()
    player = player_of(ose, "Brin")
    problem(player.request("GET", "/library"), 403, "forbidden")
    there, absent = (
        player.refuses("not_found", "buy", character="Brin", item=f"Crown of {one}") for one in ("Doom", "Ice")
    )
    assert (there["detail"].replace("Doom", "Ice"), there["nearest"]) == (absent["detail"], [])
    player.refuses("forbidden", "buy", character="Brin", item="Sword", price=0)
    player.refuses("forbidden", "buy", character="Brin", item={"item": "Sword", "value": 0})
    for monster in ("Orc", "Nothing"):
        player.refuses("forbidden", "add_monsters", monster=monster)
        player.refuses("forbidden", "batch", commands=[{"type": "add_monsters", "monster": monster}])


def test_shipped_gear_is_the_same_whether_it_is_added_or_bought(ose):
    ose.add("Cole", "fighter")
    for item, quantity in (("Arrow", 20), ("Torch", 6), ("Dagger", 1)):
        ose.do("buy", character="Brin", item=item)
        ose.do("add_item", character="Cole", item=item, quantity=quantity)
    assert ose.sheet("Cole")["items"] == ose.sheet("Brin")["items"]
    assert ose.sheet("Cole")["encumbrance"] == 7


def test_an_arduin_monster_that_was_exported_with_an_ac_is_read_without_it(http):
    table = HttpTable.create(http, "arduin")
    entry = {"kind": "monster", "name": "Rat", "fields": {"name": "Rat", "max_hp": 4, "ac": 10}}
    old = {"campaign_ledger_library": 1, "ruleset": "arduin", "entries": [entry]}
    assert table.request("POST", "/library", json=old).json()["added"] == 1
    table.do("add_monsters", monster="Rat")
    assert table.hp("Rat") == 4
    table.refuses("invalid_request", "arduin.create_character", name="Hurn", max_hp=9, ac=12)
