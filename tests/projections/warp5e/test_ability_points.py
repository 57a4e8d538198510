"""W17."""

import pytest

from tests.support.table import event

POINTS = [2, 2, 3, 4, 6, 8, 9, 11, 14, 16, 18, 18, 20, 20, 23, 23, 26, 28, 30, 33]
HIGHEST = [1, 1, 2, 2, 3, 3, 4, 4, 5, 5, 6, 6, 7, 7, 8, 8, 9, 9, 9, 9]


def pool(warp):
    return tuple(warp.sheet("Ilse")["ability_points"][end] for end in ("current", "max"))


@pytest.mark.parametrize(("level", "cost"), list(enumerate([2, 3, 5, 6, 7, 9, 10, 11, 13], 1)))
def test_each_level_of_ability_has_its_cost(warp, level, cost):
    warp.add("Ilse", "paladin", level=20)
    warp.do("warp5e.use_ability", character="Ilse", level=level)
    assert pool(warp) == (33 - cost, 33)


@pytest.mark.parametrize(("level", "points", "highest"), list(zip(range(1, 21), POINTS, HIGHEST, strict=True)))
def test_each_class_level_has_its_points_and_highest_ability(warp, level, points, highest):
    warp.add("Ilse", "druid", level=level)
    assert pool(warp) == (points, points)
    refusal = warp.forbids("W17", "warp5e.use_ability", character="Ilse", level=highest + 1)
    assert f"up to level {highest}" in refusal["detail"]
    assert event(warp.do("warp5e.use_ability", character="Ilse", level=highest), "ability_used")["level"] == highest


def test_only_levels_in_classes_with_slots_count(warp):
    warp.add("Kesh", "monk", level=9)
    warp.forbids("W17", "warp5e.use_ability", character="Kesh", level=1)
    warp.add("Ilse", "monk", level=9, multiclass={"paladin": 2, "warlock": 3})
    assert pool(warp) == (6, 6)


def test_a_long_rest_refills_the_pool_and_a_short_one_does_not(warp):
    warp.add("Ilse", "paladin")
    warp.do("warp5e.use_ability", character="Ilse", level=1)
    warp.do("rest", kind="short")
    warp.forbids("W17", "warp5e.use_ability", character="Ilse", level=1)
    warp.do("rest", kind="long")
    assert pool(warp) == (2, 2)


def test_spent_points_stay_spent_as_the_level_changes(warp):
    warp.add("Ilse", "paladin", level=4)
    warp.do("warp5e.use_ability", character="Ilse", level=2)
    warp.do("warp5e.level_up", character="Ilse", dice={"hit_points": [5]})
    assert pool(warp) == (3, 6)
    warp.do("adjust_character", character="Ilse", set={"level": 1})
    assert pool(warp) == (0, 2)
    warp.forbids("C4", "adjust_character", character="Ilse", set={"ability_points.current": 3})
