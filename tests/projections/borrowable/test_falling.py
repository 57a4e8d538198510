"""A3 to A5."""

import pytest

from tests.support.table import Table, event


def climber(**campaign):
    table = Table("arduin", **campaign)
    table.add("Hurn", max_hp=99, abilities={"size": 7}, bonuses={"acrobatics": 60})
    return table


def fall(table, feet, surface="hard_rock", **fields):
    return event(table.do("take_fall", character="Hurn", feet=feet, surface=surface, **fields), "fall_taken")


@pytest.mark.parametrize(("feet", "dice"), [(8, 1), (10, 1), (11, 2), (20, 2), (21, 3)])
def test_a_fall_deals_d10_plus_1_for_each_ten_feet_or_part(feet, dice):
    table = climber()
    taken = fall(table, feet, dice={"fall_damage": [4] * dice, "bash_chance": [feet + 1]})
    assert (taken["damage"], taken["critical"], table.hp("Hurn")) == (5 * dice, None, 99 - 5 * dice)


def test_a_fall_no_further_than_present_size_rolls_nothing():
    table = climber()
    assert fall(table, 7, control=True)["damage"] == 0
    table.do("arduin.harm_attribute", character="Hurn", attribute="size", points=1, kind="drained")
    assert fall(table, 7, dice={"fall_damage": [1], "bash_chance": [99]})["damage"] == 2


@pytest.mark.parametrize(
    ("surface", "grade"),
    [("hard_rock", "B"), ("soft_rock", "A"), ("water", "A"), ("foliage", "X"), ("loose_soil", "Y"), ("cushioned", "Z")],
)
def test_the_surface_gives_the_grade_of_the_critical(surface, grade):
    table = climber()
    assert fall(table, 10, surface, dice={"fall_damage": [1], "bash_chance": [10]})["critical"] == grade
    assert table.sheet("Hurn")["criticals"] == [f"Bash {grade}"]


def test_a_certain_critical_is_still_rolled():
    assert fall(climber(), 100, dice={"fall_damage": [1] * 10, "bash_chance": [100]})["critical"] == "B"


def test_the_example_of_the_cavern_ceiling_fails_td_150():
    taken = fall(climber(), 50, control=True, dice={"control_fall": [28], "fall_damage": [3] * 5, "bash_chance": [50]})
    assert (taken["td"], taken["damage"], taken["critical"]) == (150, 20, "B")


@pytest.mark.parametrize(("fall_td", "td"), [("exact", 164), ("whole_tens", 160)])
def test_the_example_of_the_cliff_deals_7d10_plus_7(fall_td, td):
    dice = {"control_fall": [99], "fall_damage": [2] * 7, "bash_chance": [65]}
    taken = fall(climber(options={"fall_td": fall_td}), 64, control=True, dice=dice)
    assert (taken["td"], taken["damage"], taken["critical"]) == (td, 21, None)


def test_control_at_the_td_of_the_cause_avoids_all_harm():
    table = climber()
    taken = fall(table, 200, control=True, td=90, modifier=10, dice={"control_fall": [20]})
    assert (taken["td"], taken["damage"], taken["critical"], table.hp("Hurn")) == (90, 0, None, 99)


def test_one_who_cannot_act_cannot_control_a_fall():
    table = climber()
    table.do("apply_condition", character="Hurn", condition="stunned")
    table.forbids("A15", "take_fall", character="Hurn", feet=20, surface="water", control=True)


def test_a_fall_whose_dice_would_not_fit_an_entry_is_refused():
    problem = climber().refuses("invalid_request", "take_fall", character="Hurn", feet=10**6, surface="water")
    assert "feet" in problem["detail"]
