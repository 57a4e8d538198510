"""An effect that is given again, by anyone, does its harm and calls for its save once a turn."""

import pytest

from tests.projections.monsters.bestiary import act, arena, lost
from tests.support.table import events

ITCH = {"name": "Itch", "when": "turn_started", "do": [{"damage": 5}]}
SAVE = {"against": "con", "dc": 15}
BITERS = [["Imp", "Imp"], ["Imp", "Asp"]]


def biter(name, effect, action="Bite", **more):
    return {"name": name, "max_hp": 9, "actions": [{"name": action, "effect": effect, **more}]}


def fight(*monsters):
    table = arena("warp5e", *monsters)
    table.do("start_encounter", characters=["Imp", "Asp", "Brin"])
    return table


@pytest.mark.parametrize("biters", BITERS)
@pytest.mark.parametrize("condition", ["poisoned", "festering"])
@pytest.mark.parametrize(
    "harm", [{"actions": [ITCH]}, {"ongoing": 5}, {"ongoing": 5, "ongoing_at": "giver_turn_start"}]
)
def test_its_damage_comes_once_a_round(biters, condition, harm):
    effect = {"condition": condition, "minutes": 1, **harm}
    table = fight(biter("Imp", effect), biter("Asp", effect))
    for who in biters:
        act(table, who, "Bite", "Brin")
        table.do("next_round")
    before = lost(table, "Brin")
    table.do("next_round")
    assert lost(table, "Brin") - before == 5


@pytest.mark.parametrize("biters", BITERS)
def test_one_save_a_turn_ends_it(biters):
    effect = {"condition": "poisoned", "minutes": 1, "save_ends": SAVE}
    table = fight(biter("Imp", effect), biter("Asp", effect))
    for who, face in zip(biters, (1, 20), strict=True):
        act(table, who, "Bite", "Brin")
        assert len(events(table.do("next_round", dice={"save": [face]}), "save_made")) == 1
    assert table.sheet("Brin")["conditions"] == []


def test_two_effects_that_give_one_condition_keep_their_own_damage_and_saves():
    effect = {"condition": "poisoned", "ongoing": 5, "save_ends": SAVE}
    table = fight(biter("Imp", effect), biter("Asp", effect, "Sting"))
    act(table, "Imp", "Bite", "Brin")
    act(table, "Asp", "Sting", "Brin")
    table.do("next_round", dice={"save": [1, 1]})
    assert lost(table, "Brin") == 10


def test_the_stronger_giving_does_the_harm():
    effect = {"condition": "festering", "ongoing": "@might"}
    table = fight(biter("Imp", effect, inputs={"might": 7}), biter("Asp", effect, inputs={"might": 2}))
    for who in ("Imp", "Asp"):
        act(table, who, "Bite", "Brin")
    table.do("next_round")
    assert lost(table, "Brin") == 7


@pytest.mark.parametrize("biters", BITERS)
def test_a_wasting_takes_its_toll_once_a_day(biters):
    effect = {"condition": "diseased", "daily": {"drain": 3}}
    table = arena("warp5e", biter("Imp", effect), biter("Asp", effect))
    for who in biters:
        act(table, who, "Bite", "Brin")
        table.do("pass_time", hours=1)
    table.do("pass_time", hours=24)
    assert table.sheet("Brin")["hp"]["max"] == 497
