import pytest

from projections.imports.library.fifth_edition.multiattack import read_multiattack
from tests.projections.imports.library.reading import EMBER_DRAKE, actions, entries, only, read

SCORES = dict.fromkeys(["strength", "dexterity", "constitution", "intelligence", "wisdom", "charisma"], 12)


def test_a_pasted_stat_block_gives_its_numbers_and_actions():
    drake = only(EMBER_DRAKE, "warp5e")
    assert (drake["ac"], drake["max_hp"], drake["hit_dice"], drake["xp_value"]) == (16, 68, "8d10+24", 1100)
    assert (list(drake["abilities"].values()), drake["saves"]) == ([18, 12, 16, 6, 11, 8], {"dex": 3, "wis": -1})
    assert drake["resistances"] == [
        "cold",
        *(f"{one} unless magical" for one in ("bludgeoning", "piercing", "slashing")),
    ]
    assert (drake["immunities"], drake["creature_type"], drake["size"]) == (["fire"], "dragon", "large")
    assert {"Smoulders", "Reaction: Flinch"} <= drake["traits"].keys()
    assert actions(drake) == {
        "Bite": {"attack": {"bonus": 6}, "damage": "2d8+4 [piercing] + 1d6 [fire]"},
        "Claw": {
            "attack": {"bonus": 6},
            "damage": "1d6+4 [slashing]",
            "save": {"against": "str", "dc": 14},
            "effect": {"condition": "prone"},
        },
        "Cinders": {"save": {"against": "dex", "dc": 13, "on_success": "half"}, "damage": "6d6 [fire]", "recharge": 5},
        "Multiattack": {"sequence": ["Bite", "Claw", "Claw"]},
    }


def test_a_block_reads_the_same_in_markdown_or_with_a_line_for_each_score():
    head, scores = "STR DEX CON INT WIS CHA", "18 (+4) 12 (+1) 16 (+3) 6 (−2) 11 (+0) 8 (−1)"
    table = f"|{head.replace(' ', '|')}|\n|:-:|:-:|\n|{scores.replace(') ', ')|')}|"
    marked = EMBER_DRAKE.replace(f"{head}\n{scores}", table).replace("Armor Class", "- **Armor Class**")
    marked = "> ## " + marked.replace("Bite.", "***Bite.***").replace("Hit:", "*Hit:*").replace("\n", "\n> ")
    column = "\n".join(f"{name}\n{score})" for name, score in zip(head.split(), scores[:-1].split(") "), strict=True))
    for text in (marked, EMBER_DRAKE.replace(f"{head}\n{scores}", column)):
        assert only(text, "warp5e") == only(EMBER_DRAKE, "warp5e")
    assert list(entries(EMBER_DRAKE + EMBER_DRAKE.replace("Ember", "Ash"), "warp5e")) == ["Ember Drake", "Ash Drake"]


@pytest.mark.parametrize(
    ("text", "routines"),
    [
        ("It makes two claw attacks.", [["Claws"] * 2]),
        ("It makes two melee attacks or three ranged attacks.", [["Claws"] * 2, ["Long Bow"] * 3]),
        (
            "It roars. It then makes two attacks: one with its stinger and one with its claws.",
            [["Tail Stinger", "Claws"]],
        ),
        ("It makes as many claw attacks as it has heads.", [["Claws"] * 3]),
        ("It makes three attacks: one with its claws and two with its horn.", []),
        (
            "It makes one Tail Stinger attack or uses Howl, and it makes two Claws attacks.",
            [["Tail Stinger", "Claws", "Claws"]],
        ),
        ("It attacks once with its stinger and twice with its claws.", [["Tail Stinger", "Claws", "Claws"]]),
        ("It makes two attacks with its claws and one with its stinger.", [["Claws", "Claws", "Tail Stinger"]]),
        ("It makes a claw attack and a tail stinger attack.", [["Claws", "Tail Stinger"]]),
        ("It makes 1d4 claw attacks.", []),
    ],
)
def test_a_multiattack_is_read_from_prose_only_where_it_adds_up(text, routines):
    assert read_multiattack(text, {"Claws": False, "Tail Stinger": False, "Long Bow": True}, 3) == routines


def test_a_choice_of_breaths_is_an_action_for_each():
    text = (
        "It picks.\nSoot Breath. Make a DC 12 Dexterity saving throw, taking 7 (2d6) fire damage on a failed save."
        "\nDull Breath. Pass a DC 11 Wisdom saving throw or be stunned for 1 minute."
    )
    breath = {"name": "Breaths", "desc": text, "usage": {"min_value": 6}}
    source = {"name": "Newt", "armor_class": [{"value": 12}], "hit_points": 9, "actions": [breath], **SCORES}
    found = actions(only([source], "warp5e"))
    assert [one.pop("pool") for one in found.values()] == ["Breaths", "Breaths"]
    assert found == {
        "Soot Breath": {"save": {"against": "dex", "dc": 12}, "damage": "2d6 [fire]", "recharge": 6},
        "Dull Breath": {
            "save": {"against": "wis", "dc": 11},
            "effect": {"condition": "stunned", "minutes": 1},
            "recharge": 6,
        },
    }
    assert [one.name for one in read([source, {"name": "Husk", "hit_points": "?"}], "warp5e").skipped] == ["Husk"]


def test_a_proviso_that_was_cut_at_its_commas_grants_no_resistance():
    creature = {
        "Name": "Wisp",
        "HP": {"Value": 5},
        "AC": {"Value": 11},
        "Abilities": dict.fromkeys(["Str", "Dex", "Con", "Int", "Wis", "Cha"], 10),
        "DamageResistances": ["acid", "bludgeoning", "piercing", "and slashing from iron"],
    }
    assert only([creature], "warp5e")["resistances"] == ["acid"]


@pytest.mark.parametrize(
    ("by_level", "formula"),
    [
        ({"2": "3d6", "3": "4d6"}, "(@spell_level + 1)d6"),
        ({"2": "1d8 + MOD", "3": "1d8 + MOD", "4": "2d8 + MOD"}, "(if(@spell_level >= 4, 2, 1))d8 + @spell_mod"),
    ],
)
def test_a_spell_grows_with_its_level(by_level, formula):
    spell = {"name": "Mend", "level": 2, "casting_time": "1 action", "heal_at_slot_level": by_level}
    assert only([spell], "warp5e")["heal"] == formula


def test_json_may_come_in_a_code_fence_with_its_numbers_as_text():
    text = '```json\n{"name": "Nail", "equipment_category": {}, "cost": {"quantity": "2", "unit": "gp"}}\n```\n'
    assert only(text, "warp5e") == {"item": "Nail", "value": 2, "for_sale": True}


def test_equipment_keeps_its_coin_and_its_lot():
    pellets = {"name": "Pellet", "equipment_category": {}, "cost": {"quantity": 4, "unit": "cp"}, "quantity": 20}
    lot = {"item": "Pellet", "value": "4 cp", "quantity": 20, "slots": 0, "for_sale": True}
    assert only([pellets], "warp5e") == lot


def test_a_spells_failed_save_brings_its_condition_for_the_duration():
    spell = {
        "name": "Fret",
        "level": 1,
        "casting_time": "1 action",
        "duration": "Up to 1 minute",
        "dc": {"dc_type": {"index": "wis"}, "dc_success": "none"},
        "desc": ["A foe must pass a Wisdom saving throw or be frightened for the duration."],
    }
    assert only([spell], "warp5e")["effect"] == {"condition": "frightened", "minutes": 1}
