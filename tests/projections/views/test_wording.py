import ast
from pathlib import Path

import pytest

import projections
from projections.deciding.lines import without_path
from projections.sheets import narration
from tests.support.table import Table
from tests.support.wire_names import wire_names

AXE = {"name": "Battleaxe", "attack": {}, "damage": "1d8[slashing]"}
BURST = {"name": "Burst", "save": {"against": "dex", "dc": 12, "on_success": "half"}, "damage": "2d6[fire]"}
DARTS = {"name": "Darts", "shots": 2, "attack": {}, "damage": "1d4"}
SALVE = {"name": "Salve", "heal": 3}
SPARK = {"name": "Spark", "spell": {"level": 0}, "attack": {}, "damage": "1d10[fire]"}


@pytest.fixture
def table():
    table = Table("warp5e")
    table.add("Bran", "fighter", abilities={"str": 16}, ac=10, max_hp=30, actions=[AXE, BURST, DARTS, SALVE])
    table.add("Sexton", kind="npc", ac=13, max_hp=90, actions=[AXE, BURST])
    table.add("Imp", kind="npc", ac=13, max_hp=90, resistances=["fire"])
    return table


def told(table, who, action, targets, **dice):
    """For the GM, and for players."""
    entry = table.do("act", character=who, action=action, targets=targets, dice=dice)
    return [text.partition(" [entered")[0] for text in (entry["text"], entry.get("public_text") or entry["text"])]


def test_a_hit_is_one_sentence_and_players_get_no_ac(table):
    outcome = "Bran hits Sexton with the Battleaxe for 10 slashing damage"
    assert told(table, "Bran", "Battleaxe", ["Sexton"], attack=[9], damage=[7]) == [
        f"{outcome} (rolled 9 + 3 STR + 2 proficiency = 14 against AC 13; 7 + 3 STR).",
        f"{outcome} (14 to hit; 7 + 3 STR).",
    ]


def test_a_shot_uses_up_one_arrow_and_does_not_read_as_losing_them_all(table):
    bow = {"name": "Bow", "attack": {"range": "ranged", "ammunition": "arrows"}, "damage": "1d6"}
    table.do("define_action", character="Bran", action=bow)
    table.do("add_item", character="Bran", item="arrows", quantity=20)
    assert told(table, "Bran", "Bow", ["Sexton"], attack=[2])[0].endswith("Bran uses up arrows ×1.")
    plain = table.do("warp5e.attack", character="Bran", target="Sexton", ammunition="arrows", dice={"attack": [2]})
    assert plain["text"].startswith("Bran uses up arrows ×1. Bran misses")


def test_a_spell_that_is_gained_is_called_a_spell(table):
    assert table.do("define_action", character="Bran", action=SPARK)["text"] == "Bran knows the spell Spark."


def test_an_npcs_arithmetic_is_the_gms_alone(table):
    gm, players = told(table, "Sexton", "Battleaxe", ["Bran"], attack=[2])
    assert gm.startswith("Sexton misses Bran with the Battleaxe (rolled 2")
    assert players == "Sexton misses Bran with the Battleaxe."
    _, players = told(table, "Sexton", "Burst", ["Bran"], save=[2], damage=[3, 4])
    assert players.startswith("Bran fails the DEX save against Sexton's Burst and takes 7 fire damage (rolled 2")
    assert "12" not in players


def test_each_target_of_a_save_has_a_sentence_and_players_learn_no_defence(table):
    gm, players = told(table, "Bran", "Burst", ["Sexton", "Imp"], save=[15, 3], damage=[4, 4])
    passes = "Sexton passes the DEX save against Bran's Burst but takes 4 fire damage"
    fails = "Imp fails the DEX save against Bran's Burst and takes 4 fire damage"
    resists = "Imp resists the fire damage: 8 becomes 4"
    assert gm == f"{passes} (rolled 15 against 12). {fails} (rolled 3 against 12; {resists})."
    assert players == f"{passes}. {fails}."


def test_hits_that_land_as_one_blow_do_not_each_claim_it(table):
    _, players = told(table, "Bran", "Darts", ["Sexton"], attack=[15, 16], damage=[1, 2])
    assert " for " not in players
    assert players.endswith("Sexton takes 9 damage from Bran's Darts.")


def test_a_spell_and_a_healing_lead_with_what_they_did(table):
    table.add("Mira", "wizard", abilities={"int": 16}, actions=[SPARK])
    gm, _ = told(table, "Mira", "Spark", ["Sexton"], cast=[15], attack=[15], damage=[6])
    assert gm.startswith("Mira hits Sexton with Spark for 6 fire damage (cast: cantrip")
    assert ". " not in gm
    table.do("take_damage", character="Bran", amount=5)
    assert told(table, "Bran", "Salve", ["Bran"])[0] == "Bran regains 3 HP thanks to Salve."


def test_what_happens_by_itself_is_not_told_as_used(table):
    flinch = {"name": "Thin skin", "when": "damage_taken", "do": [{"condition": "shaken"}]}
    table.do("define_action", character="Bran", action=flinch)
    assert 'Bran\'s "Thin skin" comes into play.' in table.do("take_damage", character="Bran", amount=1)["text"]


def test_a_correction_revises_no_entry_for_its_wording_alone(table, monkeypatch):
    wound = table.do("take_damage", character="Sexton", amount=1)["seq"]
    with monkeypatch.context() as earlier:
        earlier.setattr(narration, "Narrator", narration.Voice)
        hit = table.do(
            "act", character="Bran", action="Battleaxe", targets=["Sexton"], dice={"attack": [15], "damage": [4]}
        )
    assert hit["text"].startswith("Bran uses Battleaxe.")
    assert not table.do("undo", entries=[wound]).get("revised")
    assert "current_text" not in table.entry(hit["seq"])


def refusals_in(path):
    raised = (node for node in ast.walk(ast.parse(path.read_text())) if isinstance(node, ast.Raise))
    texts = (node.value for one in raised for node in ast.walk(one) if isinstance(node, ast.Constant))
    return [text for text in texts if isinstance(text, str) and " " in text]


def test_no_refusal_of_a_typed_line_shows_a_wire_name():
    refusals = [
        text for path in (Path(projections.__file__).parent / "games").rglob("*.py") for text in refusals_in(path)
    ]
    assert any(map(wire_names, refusals))
    # A piece of a message may open or close a quotation.
    assert [text for text in refusals if wire_names(without_path(text.replace('"', "")))] == []
    assert without_path('command.max_hp: no "my_own" in @a.b_c. Send next_turn') == (
        'Max hp: no "my_own" in @a.b_c. Send "next turn"'
    )


def test_healing_that_does_nothing_says_so(table):
    assert table.do("heal", character="Bran", amount=5)["text"] == "Bran regains no HP."


def test_one_who_is_stable_at_once_is_not_told_of_as_dying():
    table = Table("warp5e", options={"zero_hp": "dying"})
    table.add("Gus", "fighter")
    table.add("Imp", kind="npc", actions=[{"name": "Sap", "damage": 25, "knocks_out": {"condition": "poisoned"}}])
    text = table.do("act", character="Imp", action="Sap", targets=["Gus"])["text"]
    assert ("dying" in text, "Gus is unconscious (stable)" in text) == (False, True)
