"""`next_round` leaves the sheets as taking each turn would."""

import pytest

from tests.support.table import events, faces

BREATH = {"name": "Breath", "damage": 1, "recharge": 5}
CLAW = {"name": "Claw", "damage": 1, "uses": {"max": 1, "reset": "turn"}}
REGROW = {"name": "Regrow", "when": "turn_started", "heal": 3}
COWED = {"condition": "cowed", "save_ends": {"against": "wis", "dc": 10}}


@pytest.fixture
def fight(table):
    table.add("Troll", kind="npc", actions=[BREATH, CLAW, REGROW], hp=10)
    table.do("start_encounter", characters=["Oda", "Ghoul 1", "Troll", "Rurik"])
    return table


def test_skipped_turns_have_their_saves_recharges_resets_and_triggers(fight):
    for action in ("Breath", "Claw"):
        fight.do("act", character="Troll", action=action, targets=["Oda"])
    fight.do("apply_condition", characters=["Oda", "Rurik"], **COWED)
    entry = fight.do("next_round", dice={"save": [2, 15], "recharge": [5]})
    troll = fight.sheet("Troll")
    assert [fight.sheet(name)["conditions"] for name in ("Oda", "Rurik")] == [["cowed"], []]
    assert ([one["uses_left"] for one in troll["actions"][:2]], troll["hp"]["current"]) == ([1, 1], 13)
    kinds = [one["type"] for one in entry["events"]]
    assert kinds.index("healed") < kinds.index("round_started")
    turns = [fight.sheet(one["character"])["name"] for one in events(entry, "turn_started")]
    assert turns == ["Troll", "Rurik", "Oda"]


def test_those_who_have_acted_and_the_dead_roll_nothing(fight):
    fight.do("next_turn")
    fight.do("apply_condition", characters=["Oda", "Troll"], **COWED)
    fight.do("take_damage", character="Troll", amount=10)
    assert faces(fight.do("next_round"), "save") == []


def test_what_wears_off_before_a_skipped_turn_ends_calls_for_no_save(fight):
    fight.do("next_turn")
    fight.do("apply_condition", character="Rurik", rounds=1, **COWED)
    fight.do("next_round", dice={"save": [2]})
    fight.do("next_round")
    assert fight.sheet("Rurik")["conditions"] == []
