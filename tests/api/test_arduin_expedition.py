"""One expedition under the Arduin rules, through the HTTP API."""

from tests.support.table import event


def cross_the_mountain(table):
    table.do("start_session", title="Over the pass")
    table.add("Gek", race="wolfling", max_hp=40, rr=4, abilities={"char": 15}, bonuses={"lead": 30, "atk": 30})
    table.add("Hurn", max_hp=30, rr=6, abilities={"con": 4, "ess": 5, "size": 6}, bonuses={"def": 40})
    table.do("arduin.set_exposure", exposure="cold", protection=40)
    table.do("pass_time", hours=2, dice={"exposure": [70, 10, 60, 59]})
    assert [table.sheet(name)["modifiers"]["skills"] for name in ("Gek", "Hurn")] == [0, -10]
    table.do("arduin.set_exposure", exposure="none")


def fall_into_the_river(table):
    dice = {"control_fall": [80], "fall_damage": [5, 5, 5], "bash_chance": [12]}
    table.do("take_fall", character="Hurn", feet=25, surface="water", control=True, dice=dice)
    table.do("arduin.submerge", character="Hurn")
    table.do("pass_time", rounds=4, dice={"drowning": [80]})
    assert "next Shock check in 1 round, TD 100" in [one["text"] for one in table.sheet("Hurn")["pending"]]
    table.do("pass_time", rounds=2, dice={"drowning": [40], "drowning_rounds": [3]})
    table.do("arduin.surface", character="Hurn")
    assert (table.hp("Hurn"), table.sheet("Hurn")["status"]) == (12, "active")


def fight_the_troll(table):
    table.add("Troll", kind="npc", max_hp=10, abilities={"ess": 1}, bonuses={"def": 60, "cf": 12})
    table.do("start_encounter", characters=["Gek", "Hurn", "Troll"])
    table.do("roll_initiative")
    table.do("arduin.lead_pack", character="Gek", task="hold the ford", applies_to="def", dice={"check": [45]})
    table.do("arduin.attack", character="Troll", target="Hurn", damage="2d10", dice={"attack": [54]})
    table.do("arduin.attack", character="Troll", target="Hurn", damage="2d10", dice={"attack": [55], "damage": [9, 9]})
    assert table.sheet("Hurn")["status"] == "dying"
    table.do("burn_fate_point", character="Hurn")
    table.do("arduin.bite", character="Gek", target="Troll", damage=11, dice={"attack": [50]})
    table.do("next_round")
    table.do("end_encounter")
    table.do("arduin.leave_task", character="Gek")
    assert (table.hp("Hurn"), table.sheet("Troll")["status"]) == (0, "dead")


def test_an_expedition(http_table):
    table = http_table("arduin", borrow=["fate_points"])
    cross_the_mountain(table)
    fall_into_the_river(table)
    fight_the_troll(table)
    dice = {"complication_chance": [5], "complication_count": [1], "complication": [4], "complication_effect": [2]}
    surgery = table.do("arduin.treat", character="Hurn", by="Gek", skill_bonus=20, treats=["Bash A"], dice=dice)
    assert event(surgery, "treatment_given")["complication_chance"] == 10
    table.do("arduin.set_care", care="rested")
    table.do("pass_time", days=4)
    table.do("end_session")
    assert (table.hp("Hurn"), table.sheet("Hurn")["criticals"]) == (18, [])

    table.do("undo", entries=[surgery["seq"]])
    assert (table.hp("Hurn"), table.sheet("Hurn")["criticals"]) == (27, ["Bash A"])
