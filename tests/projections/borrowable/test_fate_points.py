"""W2 to W5, at home and borrowed."""

import pytest

from tests.support.table import Table, event

HOSTS = ["warp5e", "ose", "arduin"]


def fated(ruleset="warp5e", **fields):
    table = Table(ruleset, borrow=["fate_points"])
    table.add("Kesh", None if ruleset == "arduin" else "fighter", **fields)
    return table


def pool(table, name="Kesh"):
    return tuple(table.sheet(name)["fate_points"][end] for end in ("current", "max"))


def spend(table, use, **fields):
    return table.do("spend_fate_point", character="Kesh", use=use, **fields)


def check(table, face):
    return table.do("warp5e.check", character="Kesh", ability="str", dc=12, dice={"check": [face]})


def level_up(table, name):
    table.do("warp5e.level_up", character="Kesh", dice={"hit_points": [1]}, **{"class": name})


@pytest.mark.parametrize(
    ("name", "fields", "points"),
    [
        ("sorcerer", {}, 4),
        ("paladin", {}, 4),
        ("wizard", {}, 3),
        ("cleric", {}, 3),
        ("bard", {}, 2),
        ("warlock", {}, 2),
        ("rogue", {"magic_subclasses": ["rogue"]}, 2),
        ("monk", {"level": 3, "multiclass": {"cleric": 1, "sorcerer": 1}}, 4),
        ("sorcerer", {"fate_points": 0}, 0),
        (None, {"kind": "npc"}, 0),
        (None, {"kind": "npc", "fate_points": 1}, 1),
    ],
)
def test_the_best_class_sets_the_pool_unless_the_gm_does(name, fields, points):
    table = Table("warp5e")
    table.add("Kesh", name, **fields)
    assert pool(table) == (points, points)


@pytest.mark.parametrize(("fields", "after"), [({}, (3, 4)), ({"fate_points": 2}, (1, 2))])
def test_a_new_class_raises_a_pool_that_the_gm_did_not_set(fields, after):
    table = fated(**fields)
    spend(table, "bonus")
    for name in ("wizard", "paladin", "sorcerer", "bard"):
        level_up(table, name)
    assert pool(table) == after


def test_borrowing_later_gives_the_party_its_points():
    table = Table("ose")
    table.add("Kesh", "cleric")
    table.forbids("W3", "spend_fate_point", character="Kesh", use="bonus")
    table.do("set_options", borrow=["fate_points"])
    assert pool(table) == (3, 3)


def test_a_reroll_stands_even_if_worse_and_is_not_rerolled():
    table = fated()
    failed = check(table, 11)
    spend(table, "reroll", dice={"check": [2]})
    assert table.entry(failed["seq"])["current_events"][0]["total"] == 2
    table.forbids("W3", "spend_fate_point", character="Kesh", use="reroll", entry=failed["seq"])
    assert pool(table) == (1, 2)


def test_a_passed_check_and_a_missed_attack_cannot_be_rerolled():
    table = fated()
    table.add("Troll", kind="npc")
    check(table, 12)
    table.forbids("W3", "spend_fate_point", character="Kesh", use="reroll")
    table.do("warp5e.attack", character="Kesh", target="Troll", dice={"attack": [2]})
    table.forbids("W3", "spend_fate_point", character="Kesh", use="reroll")


def test_a_save_failed_without_a_roll_cannot_be_rerolled():
    table = fated()
    table.do("apply_condition", character="Kesh", condition="stunned")
    table.do("warp5e.save", character="Kesh", ability="dex", dc=5, damage=3)
    table.forbids("W3", "spend_fate_point", character="Kesh", use="reroll")


def test_a_bonus_waits_for_a_check_serves_its_reroll_and_is_then_gone():
    table = fated()
    spend(table, "bonus")
    saved = table.do("warp5e.save", character="Kesh", ability="wis", dc=5, dice={"save": [6]})
    assert event(saved, "save_made")["total"] == 6
    failed = check(table, 6)
    spend(table, "reroll", dice={"check": [7]})
    assert table.entry(failed["seq"])["current_events"][0]["total"] == 12
    assert event(check(table, 6), "check_made")["total"] == 6
    table.forbids("W3", "spend_fate_point", character="Kesh", use="bonus")


def test_a_borrowed_bonus_helps_a_check_that_rolls_low():
    table = fated("ose")
    spend(table, "bonus")
    assert event(table.do("ose.check", character="Kesh", ability="str", dice={"check": [15]}), "check_made")["success"]


def test_fate_gives_one_natural_twenty_for_initiative():
    table = fated(abilities={"dex": 14})
    table.do("start_encounter")
    spend(table, "initiative")
    assert event(table.do("roll_initiative"), "initiative_set")["scores"] == [22]
    assert event(table.do("roll_initiative", dice={"initiative": [3]}), "initiative_set")["scores"] == [5]


def test_fate_drops_one_condition_even_while_stunned():
    table = fated(fate_points=3)
    for condition in ("stunned", "prone"):
        table.do("apply_condition", character="Kesh", condition=condition)
    table.refuses("invalid_request", "spend_fate_point", character="Kesh", use="remove_condition")
    table.forbids("W3", "spend_fate_point", character="Kesh", use="remove_condition", condition="blinded")
    spend(table, "remove_condition", condition="Stunned")
    assert table.sheet("Kesh")["conditions"] == ["prone"]
    spend(table, "remove_condition")
    table.forbids("W3", "spend_fate_point", character="Kesh", use="remove_condition")


@pytest.mark.parametrize("host", HOSTS)
def test_cuts_add_up_and_never_heal(host):
    table = fated(host, hp=15, fate_points=3)
    table.do("take_damage", character="Kesh", amount=7)
    spend(table, "reduce_damage", dice={"fate_reduction": [3]})
    assert table.hp("Kesh") == 11
    spend(table, "reduce_damage", dice={"fate_reduction": [10]})
    assert table.hp("Kesh") == 15
    table.forbids("W3", "spend_fate_point", character="Kesh", use="reduce_damage")


def test_a_critical_hit_can_be_cut_but_critical_damage_cannot():
    table = fated()
    table.add("Troll", kind="npc")
    table.do("warp5e.attack", character="Troll", target="Kesh", damage=9, dice={"attack": [20]})
    spend(table, "reduce_damage", dice={"fate_reduction": [4]})
    assert table.hp("Kesh") == 15
    table.do("take_damage", character="Kesh", amount=2, critical=True)
    table.forbids("W3", "spend_fate_point", character="Kesh", use="reduce_damage")


def test_a_cut_spares_only_the_one_who_paid_and_comes_back_with_undo():
    table = fated()
    table.add("Ilse", "cleric")
    table.do("take_damage", characters=["Ilse", "Kesh"], amount=8)
    spend(table, "reduce_damage", dice={"fate_reduction": [4]})
    assert (table.hp("Kesh"), table.hp("Ilse")) == (16, 12)
    table.do("undo")
    assert (table.hp("Kesh"), pool(table)) == (12, (2, 2))


def test_fate_comes_too_late_after_more_than_a_round():
    table = fated()
    table.do("take_damage", character="Kesh", amount=8)
    table.do("pass_time", rounds=2)
    table.forbids("C13", "spend_fate_point", character="Kesh", use="reduce_damage")


def kill(table):
    dice = {"ose": {"death_save": [1]}, "arduin": {}, "warp5e": {"death_save": [1], "critical_damage": [5]}}
    if table.ruleset == "warp5e":
        table.do("adjust_character", character="Kesh", set={"death_save_failures": 2})
    table.do("take_damage", character="Kesh", amount=9, dice=dice[table.ruleset])
    assert table.sheet("Kesh")["status"] in {"dead", "dying"}


@pytest.mark.parametrize(("host", "status"), [("warp5e", "active"), ("ose", "unconscious"), ("arduin", "active")])
def test_burning_leaves_the_most_damage_that_would_not_have_killed(host, status):
    table = fated(host, hp=3)
    table.do("grant_temporary_hp", character="Kesh", amount=2)
    kill(table)
    table.do("burn_fate_point", character="Kesh")
    assert (table.sheet("Kesh")["status"], table.hp("Kesh"), pool(table)) == (status, 0, (1, 1))
    table.forbids("W4", "burn_fate_point", character="Kesh")


def test_burning_needs_a_maximum_but_no_unspent_point_and_lasts():
    table = fated(hp=3, fate_points=1)
    spend(table, "bonus")
    kill(table)
    table.do("burn_fate_point", character="Kesh")
    table.do("start_session")
    assert pool(table) == (0, 0)
    kill(table)
    table.forbids("W4", "burn_fate_point", character="Kesh")


def test_a_burnt_point_does_not_come_back_with_a_new_class():
    table = fated(hp=3)
    kill(table)
    table.do("burn_fate_point", character="Kesh")
    level_up(table, "wizard")
    assert pool(table) == (2, 2)


def test_a_death_that_is_not_from_damage_cannot_be_burnt_away():
    table = fated()
    hurt = {"type": "take_damage", "character": "Kesh", "amount": 2}
    table.do("batch", commands=[hurt, {"type": "gain_exhaustion", "character": "Kesh", "levels": 6}])
    table.forbids("W4", "burn_fate_point", character="Kesh")


@pytest.mark.parametrize("host", HOSTS)
@pytest.mark.parametrize(("fields", "current"), [({}, 2), ({"refresh_fate": False}, 1)])
def test_a_session_refills_the_pool_unless_the_gm_says_not(host, fields, current):
    table = fated(host)
    spend(table, "bonus")
    table.do("start_session", **fields)
    assert pool(table) == (current, 2)


def test_the_gm_can_lower_the_maximum_but_not_overfill_the_pool():
    table = fated()
    table.do("adjust_character", character="Kesh", set={"fate_points.max": 1})
    assert pool(table) == (1, 1)
    table.forbids("C4", "adjust_character", character="Kesh", set={"fate_points.current": 2})
