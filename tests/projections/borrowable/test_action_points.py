"""O1."""

import pytest

from tests.support.table import Table, event

BLOW = {"character": "Brin", "target": "Ogre", "damage": 1}


@pytest.fixture
def table():
    table = Table("ose")
    table.add("Brin", "fighter", action_points=3, hp=5)
    table.add("Ogre", kind="npc", ac=12)
    return table


@pytest.fixture
def fight(table):
    table.do("start_encounter", characters=["Brin", "Ogre"])
    return table


def spend(table, use, **fields):
    return table.do("spend_action_point", character="Brin", use=use, **fields)


def points(table, name="Brin"):
    return table.sheet(name)["action_points"]["current"]


@pytest.mark.parametrize("use", ["reroll", "extra_attack", "extra_action", "to_hit", "heal"])
def test_a_point_is_spent_only_by_one_who_is_in_an_encounter(table, use):
    table.do("ose.check", character="Brin", ability="str", dice={"check": [20]})
    table.forbids("O1", "spend_action_point", character="Brin", use=use)
    table.do("start_encounter", characters=["Ogre"])
    table.forbids("O1", "spend_action_point", character="Brin", use=use)


def test_a_fourth_point_cannot_be_spent(fight):
    for _ in range(3):
        spend(fight, "extra_action")
    fight.forbids("O1", "spend_action_point", character="Brin", use="extra_action")


def test_each_award_gives_a_point_up_to_three_but_an_award_of_nothing_gives_none(table):
    table.add("Cole", "thief")
    table.do("award_xp", amount=0)
    assert points(table, "Cole") == 0
    table.do("award_xp", amount=1)
    table.do("ose.award_milestone", reason="secret")
    assert (points(table, "Cole"), points(table)) == (2, 3)


def test_an_extra_attack_needs_ones_own_turn_and_no_surprise_round(table):
    table.do("start_encounter", characters=["Brin", "Ogre"], surprised=["Ogre"])
    table.forbids("O1", "spend_action_point", character="Brin", use="extra_attack")
    table.do("next_round")
    assert event(spend(table, "extra_attack"), "action_point_spent")["use"] == "extra_attack"
    table.do("next_turn")
    table.forbids("O1", "spend_action_point", character="Brin", use="extra_attack")


@pytest.mark.parametrize("ending", ["next_turn", "next_round", "end_encounter"])
def test_the_bonus_to_hit_lasts_for_every_attack_of_one_turn(fight, ending):
    spend(fight, "to_hit")
    for _ in range(2):
        made = event(fight.do("ose.attack", **BLOW, dice={"attack": [11]}), "attack_made")
        assert (made["hit"], made["modifiers"]) == (True, [{"source": "action point", "amount": 1}])
    fight.do(ending)
    assert not event(fight.do("ose.attack", **BLOW, dice={"attack": [11]}), "attack_made")["hit"]


def test_healing_rolls_the_classs_hit_die(fight):
    entry = spend(fight, "heal", dice={"hit_die": [8]})
    assert (entry["rolls"][0]["sides"], fight.hp("Brin")) == (8, 13)


def test_an_unconscious_character_can_buy_healing_but_no_action(fight):
    fight.do("take_damage", character="Brin", amount=5)
    fight.forbids("O2", "spend_action_point", character="Brin", use="extra_action")
    spend(fight, "heal", dice={"hit_die": [2]})
    assert fight.sheet("Brin")["status"] == "active"


def test_a_reroll_that_fails_again_still_costs_the_point_and_stands(fight):
    fight.do("ose.check", character="Brin", ability="str", dice={"check": [15]})
    spend(fight, "reroll", dice={"check": [19]})
    assert points(fight) == 2
    fight.forbids("O1", "spend_action_point", character="Brin", use="reroll")


def test_a_rerolled_save_halves_the_damage_that_was_already_rolled(fight):
    fight.do("ose.save", character="Brin", against="breath", damage="1d6", dice={"damage": [4], "save": [2]})
    spend(fight, "reroll", dice={"save": [15]})
    assert fight.hp("Brin") == 3


def test_a_success_or_an_attack_cannot_be_rerolled(fight):
    fight.do("ose.check", character="Brin", ability="str", dice={"check": [10]})
    fight.forbids("O1", "spend_action_point", character="Brin", use="reroll")
    fight.do("ose.attack", **BLOW, dice={"attack": [2]})
    fight.forbids("O1", "spend_action_point", character="Brin", use="reroll")


def test_the_gm_cannot_set_more_than_three(table):
    table.forbids("C4", "adjust_character", character="Brin", set={"action_points.current": 4})


def test_a_borrowed_point_heals_by_the_hosts_hit_die():
    table = Table("warp5e", borrow=["action_points"])
    table.add("Brin", "barbarian", hp=1, action_points=1)
    table.do("start_encounter")
    spend(table, "heal", dice={"hit_die": [12]})
    assert table.hp("Brin") == 13
