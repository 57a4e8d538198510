"""Grapples, webs and fears that their victim can shake off."""

import pytest

from tests.projections.monsters.bestiary import act, arena
from tests.support.table import event

WARDED = [{"name": "Warded", "to": "save", "add": 5, "if": "@magical"}]
BOLD = [{"name": "Bold", "to": "save", "add": 5, "if": "@against.frightened"}]


def holder(name, dc, condition="grappled", **effect):
    escape = {
        "name": "Escape",
        "do": [{"check": {"against": "str", "dc": dc}, "success": [{"remove_condition": condition}]}],
    }
    seize = {"name": "Seize", "effect": {"condition": condition, "actions": [escape], **effect}}
    return {"name": name, "max_hp": 20, "actions": [seize]}


def conditions(table):
    return table.sheet("Brin")["conditions"]


def test_each_grapple_takes_its_own_escape():
    table = arena("warp5e", holder("Squid", 18, brings=["restrained"]), holder("Crab", 10))
    for who in ("Squid", "Crab"):
        act(table, who, "Seize", "Brin")
    assert "still grappled" in act(table, "Brin", "Escape", check=[10])["text"]
    assert conditions(table) == ["grappled", "restrained"]
    assert not event(act(table, "Brin", "Escape", check=[17]), "check_made")["success"]
    act(table, "Brin", "Escape", check=[18])
    assert conditions(table) == []


def test_an_escape_leaves_what_the_gm_gave_by_hand():
    table = arena("warp5e", holder("Spinner", 10, "restrained"))
    act(table, "Spinner", "Seize", "Brin")
    table.do("apply_condition", character="Brin", condition="restrained")
    act(table, "Brin", "Escape", check=[10])
    assert conditions(table) == ["restrained"]
    table.refuses("not_found", "act", character="Brin", action="Escape")


def test_a_label_from_several_is_shaken_off_at_once():
    table = arena("warp5e", holder("Imp", 10, "alight"), holder("Ember", 10, "alight"))
    for who in ("Imp", "Ember"):
        act(table, who, "Seize", "Brin")
    act(table, "Brin", "Escape", check=[10])
    assert conditions(table) == []


def test_a_grapple_ends_with_its_holder_outside_an_encounter():
    table = arena("warp5e", holder("Crab", 10))
    act(table, "Crab", "Seize", "Brin")
    table.do("take_damage", character="Crab", amount=20)
    assert conditions(table) == []


@pytest.mark.parametrize("modifiers", [WARDED, BOLD])
def test_a_save_in_a_lent_action_is_against_what_lent_it(modifiers):
    rally = {
        "name": "Rally",
        "do": [{"save": {"against": "wis", "dc": 15}, "success": [{"remove_condition": "frightened"}]}],
    }
    howl = {"name": "Howl", "magical": True, "effect": {"condition": "frightened", "actions": [rally]}}
    table = arena(
        "warp5e", {"name": "Hag", "max_hp": 9, "actions": [howl]}, {"name": "Imp", "max_hp": 9, "modifiers": modifiers}
    )
    act(table, "Hag", "Howl", "Imp")
    assert event(act(table, "Imp", "Rally", save=[10]), "save_made")["total"] == 15


def test_a_repeated_save_is_against_what_the_effect_brings_too():
    effect = {"condition": "poisoned", "brings": ["frightened"], "save_ends": {"against": "con", "dc": 15}}
    hag = {"name": "Hag", "max_hp": 9, "actions": [{"name": "Brew", "effect": effect}]}
    table = arena("warp5e", hag, {"name": "Imp", "max_hp": 9, "modifiers": BOLD})
    table.do("start_encounter", characters=["Hag", "Imp"])
    table.do("roll_initiative", order=["Hag", "Imp"])
    act(table, "Hag", "Brew", "Imp")
    table.do("next_turn")
    assert event(table.do("next_turn", dice={"save": [10]}), "save_made")["total"] == 15
