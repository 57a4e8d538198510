"""A10 to A12."""

import pytest

from tests.support.table import events


@pytest.mark.parametrize(
    ("kind", "status"), [("impaired", "active"), ("drained", "active"), ("damaged", "dead"), ("destroyed", "dead")]
)
def test_more_damage_to_an_attribute_than_its_score_kills_at_once(dwarf, kind, status):
    dwarf.harm("BODY", 30, kind)
    assert dwarf["status"] == "active"
    dwarf.harm("body", 1, kind)
    assert (dwarf["status"], dwarf["abilities"]["body"]) == (status, 0)


def test_an_unknown_attribute_is_not_found(table):
    fields = {"character": "Dwarf", "attribute": "boddy", "points": 1, "kind": "impaired"}
    assert table.refuses("not_found", "arduin.harm_attribute", **fields)["nearest"] == ["body"]


def test_a_cure_gives_back_any_points_but_destroyed_ones(dwarf):
    for kind in ("impaired", "drained", "damaged", "destroyed"):
        dwarf.harm("body", 2, kind)
    dwarf.do("arduin.restore_attribute", attribute="body", points=3)
    assert dwarf["harm"]["body"] == {"impaired": 2, "drained": 0, "damaged": 1, "destroyed": 2}
    dwarf.do("arduin.restore_attribute", attribute="body")
    assert dwarf["abilities"]["body"] == 28
    dwarf.forbids("A11", "arduin.restore_attribute", attribute="body")


def test_at_0_hp_a_character_is_active_and_below_it_dying_for_ess_rounds(table, dwarf):
    dwarf.do("take_damage", amount=60)
    assert dwarf["status"] == "active"
    dwarf.do("take_damage", amount=1)
    dwarf.forbids("A11", "arduin.check", skill="lore", td=10)
    table.do("pass_time", rounds=2)
    dwarf.do("take_damage", amount=9)
    dwarf.do("heal", amount=9)
    assert (dwarf["status"], dwarf.hp) == ("dying", -1)
    table.do("pass_time", rounds=1)
    assert dwarf["status"] == "dead"


def test_healing_to_0_in_time_saves_the_dying(table, dwarf):
    dwarf.do("take_damage", amount=65)
    table.do("pass_time", rounds=2)
    dwarf.do("heal", amount=5)
    table.do("pass_time", rounds=9)
    assert dwarf["status"] == "active"


def test_with_no_ess_there_is_no_lingering(dwarf):
    dwarf.harm("ess", 3, "drained")
    dwarf.do("take_damage", amount=61)
    assert dwarf["status"] == "dead"


def test_a_character_who_enters_below_0_hp_is_dying(table):
    table.add("Orc", kind="npc", hp=-2)
    assert table.sheet("Orc")["pending"][0]["text"] == "dies of wounds in 10 rounds"


@pytest.mark.parametrize("kind", ["critical", "ailment"])
def test_a_timer_kills_when_it_runs_out(table, dwarf, kind):
    dwarf.do("arduin.afflict", affliction="venom", kind=kind, minutes=2)
    table.do("pass_time", rounds=19)
    assert dwarf["status"] == "active"
    table.do("pass_time", rounds=1)
    assert dwarf["status"] == "dead"


@pytest.mark.parametrize(
    ("command", "fields"), [("arduin.cure", {"affliction": "Venom"}), ("adjust_character", {"set": {"criticals": []}})]
)
def test_a_timer_stops_with_its_cause(table, dwarf, command, fields):
    dwarf.do("arduin.afflict", affliction="venom", minutes=2)
    dwarf.do(command, **fields)
    table.do("pass_time", days=1)
    assert (dwarf["status"], dwarf["criticals"]) == ("active", [])


def test_a_critical_outlasts_the_injury(table, dwarf):
    dwarf.do("take_damage", amount=9, source="a mace", critical=True)
    dwarf.do("arduin.set_care", care="physician")
    table.do("pass_time", days=100)
    assert (dwarf.hp, dwarf["criticals"]) == (60, ["a mace"])
    dwarf.forbids("A10", "arduin.cure", affliction="a sword")


def test_the_dead_lose_1_ess_a_round_and_then_need_powerful_means(table, dwarf):
    dwarf.do("arduin.kill", cause="800 tons of dragon")
    table.do("pass_time", rounds=2)
    assert (dwarf["abilities"]["ess"], dwarf.pending) == (1, ["ESS runs out in 1 round"])
    assert len(events(table.do("pass_time", days=9), "soul_departed")) == 1
    dwarf.forbids("A12", "arduin.resurrect")
    dwarf.do("arduin.resurrect", powerful=True, dice={"resurrection": [1], "resurrection_loss": [1, 4]})
    assert (dwarf["status"], dwarf["abilities"]["ess"]) == ("active", 0)


@pytest.mark.parametrize(
    ("dice", "con", "ess"),
    [({"resurrection": [75]}, 12, 2), ({"resurrection": [74], "resurrection_loss": [8, 1]}, 4, 1)],
)
def test_a_return_calls_for_a_con_check_of_125(table, dwarf, dice, con, ess):
    dwarf.do("adjust_character", set={"bonuses.con": 50})
    dwarf.do("take_damage", amount=70)
    table.do("pass_time", rounds=4)
    dwarf.do("arduin.resurrect", dice=dice)
    table.do("pass_time", rounds=5)
    assert (dwarf["status"], dwarf.hp, dwarf["abilities"]["con"], dwarf["abilities"]["ess"]) == ("active", 1, con, ess)


def test_only_the_dead_are_raised_and_only_under_a_free_name(table, dwarf):
    dwarf.forbids("A12", "arduin.resurrect")
    first = table.add("Orc", kind="npc")["events"][0]["character"]
    table.do("arduin.kill", character="Orc")
    table.add("Orc", kind="npc")
    table.forbids("C2", "arduin.resurrect", character=first)


def test_a_condition_that_ran_out_during_death_is_gone_on_return(table, dwarf):
    dwarf.do("apply_condition", condition="stunned", rounds=1)
    dwarf.do("arduin.kill")
    table.do("pass_time", rounds=2)
    dwarf.do("adjust_character", set={"status": "active"})
    assert (dwarf["conditions"], dwarf["abilities"]["ess"]) == ([], 3)


def test_with_no_ess_a_mortal_wound_kills_at_once_and_decay_begins_once(dwarf):
    dwarf.harm("ess", 3, "drained")
    entry = dwarf.do("take_damage", amount=61)
    assert (dwarf["status"], len(events(entry, "deterioration_began"))) == ("dead", 1)
