"""O2 and O12, and a day's rest."""

import pytest

from tests.support.table import event


def standing(table, name="Brin"):
    sheet = table.sheet(name)
    return sheet["hp"]["current"], sheet["status"], sheet["injured"]


@pytest.mark.parametrize(
    ("amount", "dice", "after"),
    [
        (5, {}, (1, "active", False)),
        (6, {}, (0, "unconscious", False)),
        (7, {"death_save": [12]}, (0, "unconscious", True)),
        (7, {"death_save": [11]}, (0, "dead", False)),
    ],
)
def test_zero_is_unconscious_and_below_it_is_a_save_against_death(table, amount, dice, after):
    table.add("Brin", "fighter", max_hp=6, abilities={"wis": 18})
    table.do("take_damage", character="Brin", amount=amount, dice=dice)
    assert standing(table) == after


def test_at_zero_any_damage_past_temporary_hp_calls_for_a_save(table):
    table.add("Brin", "fighter", hp=0)
    table.do("grant_temporary_hp", character="Brin", amount=2)
    table.do("take_damage", character="Brin", amount=2)
    table.do("take_damage", character="Brin", amount=1, dice={"death_save": [1]})
    assert standing(table)[1] == "dead"


@pytest.mark.parametrize("amount", [20, 50])
def test_an_npc_dies_at_zero_without_a_roll(table, amount):
    table.add("Ogre", kind="npc")
    table.do("take_damage", character="Ogre", amount=amount)
    assert standing(table, "Ogre") == (0, "dead", False)


def test_the_injured_stay_at_one_hp_until_another_who_is_conscious_treats_them(table):
    table.add("Brin", "fighter")
    table.add("Cole", "cleric", hp=0)
    table.do("take_damage", character="Brin", amount=21, dice={"death_save": [20]})
    table.do("heal", character="Brin", amount=9)
    table.do("rest", character="Brin", kind="day", dice={"healing": [3]})
    assert standing(table) == (1, "active", True)
    for by in ("Brin", "Cole"):
        table.forbids("O2", "ose.treat", character="Brin", by=by)
    table.do("heal", character="Cole", amount=1)
    table.do("ose.treat", character="Brin", by="Cole")
    table.forbids("O2", "ose.treat", character="Brin", by="Cole")
    table.do("heal", character="Brin", amount=9)
    assert standing(table) == (10, "active", False)


def test_the_unconscious_save_but_do_not_act(table):
    table.add("Brin", "fighter", hp=0)
    table.add("Ogre", kind="npc")
    table.forbids("O2", "ose.attack", character="Brin", target="Ogre")
    table.forbids("O2", "ose.check", character="Brin", ability="str")
    assert event(table.do("ose.save", character="Brin", against="breath", dice={"save": [15]}), "save_made")["success"]


def test_only_a_whole_day_of_rest_heals(table):
    table.add("Brin", "fighter", hp=1)
    table.add("Cole", "thief", hp=19)
    table.do("rest", kind="long")
    table.do("rest", kind="day", dice={"healing": [2, 3]})
    assert (table.hp("Brin"), table.hp("Cole")) == (3, 20)


def take_a_blow(table, class_="fighter", face=20, **fields):
    table.add("Brin", class_, helmet=True, ac=15, **fields)
    table.add("Ogre", kind="npc")
    damage = [6, 5] if face == 20 else [6]
    table.do("ose.attack", character="Ogre", target="Brin", damage="1d6", dice={"attack": [face], "damage": damage})


@pytest.mark.parametrize(("face", "hp"), [(14, 20), (15, 14), (20, 9)])
def test_a_helmet_has_a_critical_hit_rerolled_and_breaks_whatever_comes_up(table, face, hp):
    take_a_blow(table)
    table.do("ose.use_helmet", character="Brin", dice={"attack": [face]})
    assert (table.hp("Brin"), table.sheet("Brin")["helmet"]) == (hp, False)
    table.forbids("O12", "ose.use_helmet", character="Brin")


def test_a_second_helmet_does_not_reroll_the_reroll(table):
    take_a_blow(table)
    table.do("ose.use_helmet", character="Brin", dice={"attack": [20]})
    table.do("adjust_character", character="Brin", set={"helmet": True})
    table.forbids("O12", "ose.use_helmet", character="Brin")


@pytest.mark.parametrize(("class_", "face"), [("fighter", 19), ("thief", 20), ("barbarian", 20)])
def test_a_helmet_needs_a_critical_hit_and_a_class_that_may_wear_plate(table, class_, face):
    take_a_blow(table, class_, face)
    table.forbids("O12", "ose.use_helmet", character="Brin")


def test_a_helmet_comes_too_late_after_more_than_a_round(table):
    take_a_blow(table, "cleric")
    table.do("pass_time", rounds=2)
    table.forbids("C13", "ose.use_helmet", character="Brin")
