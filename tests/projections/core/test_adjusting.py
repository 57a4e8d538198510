import pytest

from tests.support.table import Table


def with_hero(ruleset, **fields):
    table = Table(ruleset, **fields)
    table.add("Hero", None if ruleset == "arduin" else "fighter")
    return table


def adjust(table, values):
    table.do("adjust_character", character="Hero", set=values)
    return table.sheet("Hero")


@pytest.mark.parametrize(("ruleset", "known"), [("ose", "prone"), ("warp5e", "prone"), ("arduin", "bone_weary")])
def test_conditions_are_set_by_id_or_label_and_once_each(ruleset, known):
    table = with_hero(ruleset)
    table.do("apply_condition", character="Hero", condition="Muddy")
    typed = [known.replace("_", " ").title(), known, "Moon-cursed"]
    assert adjust(table, {"conditions": typed})["conditions"] == [known, "Moon-cursed"]


def test_a_condition_that_is_set_again_keeps_its_duration():
    table = with_hero("ose")
    table.do("apply_condition", character="Hero", condition="Muddy", rounds=1)
    adjust(table, {"conditions": ["muddy", "Wet"]})
    table.do("pass_time", rounds=1)
    assert table.sheet("Hero")["conditions"] == ["Wet"]


def test_the_warp5e_status_follows_the_condition_unconscious_when_it_is_set():
    table = with_hero("warp5e")
    assert adjust(table, {"conditions": ["unconscious"]})["status"] == "unconscious"
    assert adjust(table, {"conditions": []})["status"] == "active"


def test_despair_that_is_set_counts_its_hour_from_then():
    table = with_hero("arduin")
    table.do("pass_time", minutes=50)
    assert [one["at"] for one in adjust(table, {"conditions": ["despair"]})["pending"]] == [110 * 60]


def test_a_lower_mana_maximum_caps_the_mana():
    table = Table("ose")
    table.add("Hero", "magic_user", level=3)
    assert adjust(table, {"mana.max": 2})["mana"] == {"current": 2, "max": 2}


@pytest.mark.parametrize("ruleset", ["ose", "warp5e", "arduin"])
def test_exhaustion_halves_the_speed_that_was_set(ruleset):
    table = with_hero(ruleset, borrow=["exhaustion"])
    assert table.sheet("Hero")["speed"] == 30
    assert adjust(table, {"speed": 40, "exhaustion": 2})["speed"] == 20


def test_a_chafing_wolfling_shows_the_ego_that_was_set():
    table = Table("arduin")
    table.add("Hero", race="wolfling")
    table.do("arduin.set_leading", character="Hero", leading=False)
    assert adjust(table, {"abilities.ego": 9})["abilities"]["ego"] == 9
    table.do("arduin.set_leading", character="Hero", leading=True)
    assert table.sheet("Hero")["abilities"]["ego"] == 13


def test_a_corpse_decays_anew_from_the_ess_that_was_set():
    table = with_hero("arduin")
    table.do("arduin.kill", character="Hero")
    table.do("pass_time", hours=1)
    assert adjust(table, {"abilities.ess": 10})["abilities"]["ess"] == 10
    table.do("pass_time", rounds=3)
    assert table.sheet("Hero")["abilities"]["ess"] == 7
