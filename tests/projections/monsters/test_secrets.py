import re

import pytest

from tests.projections.monsters.bestiary import act, arena
from tests.projections.views.players import NEAR_THE_NUMBER, NUMBER, Seat, spectator_of
from tests.support.table import as_json, request_body

WORD = "zqx"
ESCAPE = {"name": "Escape", "do": [{"check": {"against": "str", "dc": NUMBER}}]}
LURKER = {
    "name": "Lurker",
    "type": WORD,
    "max_hp": 5,
    "skill_bonuses": {WORD: NUMBER},
    "spellcasting": {"dc": NUMBER},
    "resistances": [f"slashing unless {WORD}"],
    "modifiers": [{"name": WORD, "to": "save", "add": NUMBER}],
    "actions": [
        {"name": "Grab", "by_hand": WORD, "recharge": 6, "pool": WORD, "effect": {"actions": [ESCAPE]}},
        {
            "name": "Endure",
            "when": "dropped",
            "do": [{"save": {"against": "con", "dc": 5}, "success": [{"survive": 1}]}],
        },
    ],
}


def test_players_see_nothing_of_a_stat_block_as_it_is_played():
    table = arena("warp5e", LURKER)
    first = table.do("start_encounter", characters=["Brin", "Lurker"])["seq"]
    act(table, "Lurker", "Grab", "Brin")
    table.do("take_damage", character="Lurker", amount="20 [slashing]", dice={"save": [9]}, manual=False)
    table.do("next_turn", dice={"recharge": [6]})
    assert table.hp("Lurker") <= 1
    viewer = spectator_of(table.log)
    seen = str(
        [table.sheet("Brin"), *(as_json(viewer.entry(table.log.find(seq))) for seq in range(first, table.head + 1))]
    )
    assert WORD not in seen
    assert not NEAR_THE_NUMBER.search(seen)


def test_only_the_gm_is_warned_of_what_is_left_to_be_judged():
    table = arena("warp5e")
    table.do("define_action", character="Brin", action={"name": "Wish", "by_hand": WORD})
    body = request_body("act", {"character": "Brin", "action": "Wish"})
    assert [one.code for one in table.log.send(body).content.warnings] == ["by_hand"]
    assert table.log.send(body, Seat(table, "Brin").sender).content.warnings == ()


@pytest.mark.parametrize("ruleset", ["warp5e", "ose"])
def test_players_see_what_a_trolls_triggers_do_and_never_their_names_or_marks(ruleset):
    table = arena(ruleset, "Troll")
    first = table.do("start_encounter", characters=["Brin", "Troll"])["seq"]
    for amount in ("9", "2 [fire]", "200", "2 [fire]")[: 2 if ruleset == "ose" else 4]:
        table.do("take_damage", character="Troll", amount=amount)
        for _ in range(4 if amount == "9" else 1):
            table.do("next_round")
    viewer, seqs = spectator_of(table.log), range(first, table.head + 1)
    seen = str([as_json(viewer.entry(table.log.find(seq))) for seq in seqs])
    assert "Regeneration stopped" in str([table.entry(seq)["text"] for seq in seqs])
    assert "Troll is healed." in seen
    assert not re.search("Regeneration|Down but|seared|doomed|freshly", seen)


def test_players_hear_the_name_of_a_trigger_that_strikes_at_them():
    table = arena("warp5e", LURKER | {"actions": [{"name": "Spines", "when": "damage_taken", "damage": 2}]})
    blow = table.do("take_damage", character="Lurker", by="Brin", amount=1)
    assert "Spines" in spectator_of(table.log).entry(table.log.find(blow["seq"]))["text"]


def test_players_hear_no_name_of_an_inward_trigger_while_time_passes():
    table = arena("warp5e", LURKER | {"actions": [{"name": WORD, "when": "condition_removed", "do": [{"heal": 1}]}]})
    table.do("start_encounter", characters=["Brin", "Lurker"])
    table.do("take_damage", character="Lurker", amount=2)
    table.do("apply_condition", character="Lurker", condition="prone", rounds=2)
    table.do("end_encounter")
    entry = table.do("pass_time", minutes=1)
    heard = spectator_of(table.log).entry(table.log.find(entry["seq"]))["text"]
    assert (WORD in entry["text"], WORD in heard, "is healed" in heard) == (True, False, True)
