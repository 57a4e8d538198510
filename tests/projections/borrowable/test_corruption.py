"""W15, at home and borrowed."""

import pytest

from tests.support.table import Table, event, events


def tainted(ruleset="warp5e", **fields):
    table = Table(ruleset, borrow=["corruption"])
    table.add("Ilse", None if ruleset == "arduin" else "cleric", **fields)
    return table


def gain(table, points, **dice):
    return table.do("gain_corruption", character="Ilse", points=points, dice=dice)


def marks(table):
    held = table.sheet("Ilse")["corruption"]
    return held["points"], len(held["malignancies"]), len(held["mutations"])


@pytest.mark.parametrize(("host", "least"), [("warp5e", 10), ("ose", 10), ("arduin", 50)])
@pytest.mark.parametrize("fails", [False, True])
def test_the_tenth_point_calls_for_an_even_save_in_any_host(host, least, fails):
    table = tainted(host)
    assert not gain(table, 9)["rolls"]
    gain(table, 1, wisdom_save=[least - fails], **({"malignancy": [5]} if fails else {}))
    assert marks(table) == (10, int(fails), 0)


def test_the_saves_add_the_ability_but_never_proficiency():
    table = tainted(abilities={"wis": 14}, saves={"wis": 9})
    assert event(gain(table, 10, wisdom_save=[8]), "corruption_save_made")["total"] == 10


def test_from_thirty_on_each_threshold_also_risks_a_mutation():
    table = tainted()
    gain(table, 29, wisdom_save=[10, 10])
    entry = gain(table, 11, wisdom_save=[9, 10], malignancy=[1], constitution_save=[10, 9], mutation=[100])
    assert [roll["label"] for roll in entry["rolls"]] == [
        *("wisdom_save", "malignancy", "constitution_save"),
        *("wisdom_save", "constitution_save", "mutation"),
    ]
    assert table.sheet("Ilse")["corruption"]["mutations"] == [events(entry, "table_rolled")[1]["result"]]


def test_a_threshold_counts_once_in_a_life_and_its_marks_stay():
    table = tainted()
    gain(table, 12, wisdom_save=[1], malignancy=[1])
    table.do("lose_corruption", character="Ilse", points=50)
    assert marks(table) == (0, 1, 0)
    assert not gain(table, 19)["rolls"]
    gain(table, 1, wisdom_save=[10])


def test_points_that_the_gm_sets_call_for_no_saves_behind_them():
    table = tainted()
    table.do("adjust_character", character="Ilse", set={"corruption.points": 25, "corruption.mutations": ["Gills"]})
    assert not gain(table, 4)["rolls"]
    assert marks(table) == (29, 0, 1)


def test_exhaustion_reaches_the_saves():
    table = tainted()
    table.do("gain_exhaustion", character="Ilse", levels=3)
    gain(table, 10, wisdom_save=[20, 9], malignancy=[1])
    assert marks(table) == (10, 1, 0)


def test_a_reroll_takes_away_the_malignancy_of_its_own_save():
    table = tainted()
    entry = gain(table, 20, wisdom_save=[1, 1], malignancy=[1, 100])
    for face in (2, 20):
        table.do("spend_fate_point", character="Ilse", use="reroll", dice={"wisdom_save": [face]})
    assert table.sheet("Ilse")["corruption"]["malignancies"] == [events(entry, "table_rolled")[1]["result"]]


def test_the_most_points_at_once_fit_in_one_entry():
    table = tainted(abilities={"wis": 1, "con": 1})
    table.do("gain_exhaustion", character="Ilse", levels=3)
    table.refuses("invalid_request", "gain_corruption", character="Ilse", points=10_001)
    table.do("gain_corruption", character="Ilse", points=10_000, manual=False)
    assert table.sheet("Ilse")["corruption"]["highest_threshold"] == 10_000
