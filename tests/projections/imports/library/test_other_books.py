"""What single books and tools do in their own way."""

import json
from itertools import zip_longest
from textwrap import wrap

import pytest
import yaml

from projections.imports.errors import UnreadableFile
from projections.imports.library.shipped_mechanics import with_mechanics
from tests.projections.imports import reading as tables
from tests.projections.imports.library.reading import EMBER_DRAKE, actions, entries, only, read

NEWT = "Newt\nAC 12\nHP 9\nSpeed 5 ft.\nStr 10 Dex 10 Con 10 Int 10 Wis 10 Cha 10\n"
D4 = {"attack": {"bonus": 3}, "damage": "1d4 [acid]"}
SAVE = {"save": {"against": "con", "dc": 12}}


@pytest.mark.parametrize(
    ("text", "action"),
    [
        ("Lick. Melee Attack Roll: +3 (with Advantage if wet), reach 5 ft. 2 (1d4) Acid damage.", D4),
        (
            "Lick. Melee Attack Roll: +3, reach 5 ft. Hit: 2 (1d4) Acid damage plus 3 (1d6) Cold damage if it is wet.",
            D4,
        ),
        ("Lick. Melee Attack Roll: +3. Hit: 2 (1d4) Acid damage. If it is small, it has the Prone condition.", D4),
        ("Lick (Recharge 56). Constitution Saving Throw: DC 12. Failure: It itches.", SAVE | {"recharge": 5}),
        ("Lick. Constitution Saving Throw: DC 12. Failure: 2 (1d4) Acid damage at the start of each turn.", SAVE),
        (
            "Lick. A DC 12 Constitution saving throw. It takes 2 (1d4) acid damage on a failed save. It glows.",
            SAVE | {"damage": "1d4 [acid]"},
        ),
    ],
)
def test_only_what_always_happens_is_played_and_the_rest_is_noted(text, action):
    assert actions(only(f"{NEWT}Actions\n{text}", "warp5e")) == {"Lick": action}
    assert any("Lick" in note.note for note in read(f"{NEWT}Actions\n{text}", "warp5e").notes)


@pytest.mark.parametrize("rating", ["CR 3 (XP 750)", "Challenge 3 (750 XP)", "CR 3 XP 750", "CR 3 Brute\n750 XP", None])
def test_a_rating_is_not_taken_for_its_xp(rating):
    keyed = {"name": "Newt", "ac": 12, "hp": 9, "stats": [10] * 6, "challenge_rating": 3, "xp": 750}
    newt = only(NEWT + rating if rating else keyed, "warp5e")
    assert (newt["level"], newt["xp_value"]) == (3, 750)


LICK = "Actions\nLick. Melee Attack Roll: +3. Hit: 2 (1d4) Acid damage.\n"


@pytest.mark.parametrize("stranger", ["Ox\n", "Ox\nHP 9\n", "## Ox\nAC lots\n"])
def test_a_creature_with_no_fields_is_skipped_by_name_and_lends_no_attack(stranger):
    file = NEWT + LICK + stranger + LICK.replace("Lick", "Gore")
    assert actions(only(file, "warp5e")) == {"Lick": D4}
    assert [one.name for one in read(file, "warp5e").skipped] == ["Ox"]


def test_a_block_that_lost_its_line_breaks_reads_the_same():
    file = NEWT + LICK + LICK.replace("Actions\nLick", "Gore")
    assert only(file.replace("\n", " "), "warp5e") == only(file, "warp5e")


def test_conditions_among_immunities_and_a_proviso_before_its_types():
    newt = only(f"{NEWT}Immunities Fire; Prone\nResistances cold, nonmagical piercing, and slashing", "warp5e")
    assert (newt["immunities"], newt["condition_immunities"]) == (["fire"], ["prone"])
    assert newt["resistances"] == ["cold", "piercing unless magical", "slashing unless magical"]


def test_a_page_in_two_columns_is_read_one_after_the_other():
    drakes = [EMBER_DRAKE, EMBER_DRAKE.replace("Ember", "Ash").replace("+6", "+9")]
    left, right = ([part for line in one.split("\n") for part in wrap(line, 50)] for one in drakes)
    page = "\n".join(f"{one:56}{other}" for one, other in zip_longest(left, ["", *right], fillvalue=""))
    assert entries(page, "warp5e") == entries("\n".join(drakes), "warp5e")


def test_a_name_that_is_printed_twice_at_the_top_of_a_page_is_no_running_head():
    pages = ["Ember Drake\nA chapter on drakes.", f"Ember Drake\n{EMBER_DRAKE}", "The End"]
    assert entries("\f".join(pages), "warp5e") == entries(EMBER_DRAKE, "warp5e")


def test_two_hyphens_are_a_dash():
    aside = "piercing damage--or 22 (4d8 + 4) piercing damage if the target is wet--plus"
    drake = only(EMBER_DRAKE.replace("piercing damage plus", aside), "warp5e")
    assert actions(drake)["Bite"]["damage"] == "2d8+4 [piercing] + 1d6 [fire]"


def test_a_foundry_actors_figures_are_worked_out():
    bite = {
        "description": {"value": "<p>[[/attack extended]]. [[/damage average extended]].</p>"},
        "properties": ["fin"],
        "damage": {"base": {"number": 1, "denomination": 6, "types": ["piercing"]}},
        "activities": {"a": {"type": "attack", "activation": {"type": "action"}, "damage": {"includeBase": True}}},
    }
    save = {"ability": ["dex"], "dc": {"calculation": "con"}}
    fumes = {"parts": [{"number": 3, "denomination": 8, "types": ["acid"]}]}
    spit = {
        "description": {
            "value": "Dexterity Saving Throw: DC [[lookup @save.dc.value activity=7b]]. Failure: [[/damage]] damage."
        },
        "uses": {"max": "1", "recovery": [{"period": "recharge", "formula": "5"}]},
        "activities": {"7b": {"type": "save", "activation": {"type": "action"}, "save": save, "damage": fumes}},
    }
    mail = {"equipped": True, "type": {"value": "medium"}, "armor": {"value": 13, "dex": 2}}
    scores = {"str": 8, "dex": 16, "con": 14, "int": 3, "wis": 10, "cha": 5}
    sheet = {
        "abilities": {one: {"value": score, "proficient": int(one == "con")} for one, score in scores.items()},
        "attributes": {"ac": {"calc": "default"}, "hp": {"max": 40}, "movement": {"walk": 20}},
        "details": {"cr": 5},
    }
    items = [("Bite", "weapon", bite), ("Spit", "feat", spit), ("Mail", "equipment", mail)]
    held = [{"name": name, "type": kind, "system": system} for name, kind, system in items]
    actor = {"name": "Newt", "type": "npc", "system": sheet, "items": held}
    assert (newt := only(actor, "warp5e")) == only(yaml.dump(actor), "warp5e")
    assert (newt["ac"], newt["saves"]) == (15, {"con": 5})
    assert actions(newt) == {
        "Bite": {"attack": {"bonus": 6}, "damage": "1d6+3 [piercing]"},
        "Spit": {"save": {"against": "dex", "dc": 13}, "damage": "3d8 [acid]", "recharge": 5},
    }


def test_equipment_of_2024_and_a_magic_item():
    damage = {"damage_dice": "1d6", "damage_type": {"index": "piercing"}}
    bow = {"name": "Reed Bow", "equipment_categories": [{"index": "ranged-weapons"}], "damage": damage}
    ring = {"name": "Dull Ring", "equipment_category": {}, "rarity": {}, "desc": "It hums."}
    found = entries([bow, ring], "warp5e")
    assert found["Reed Bow"]["action"]["attack"]["range"] == "ranged"
    assert found["Dull Ring"] == {"item": "Dull Ring", "description": "It hums."}


@pytest.mark.parametrize(
    ("attacks", "damages"),
    [
        ("#At 1 bite, Dam 1d4 + 5% chance of rot", {"Bite": "1d4"}),
        ("#At 1 touch, Dam 1d6 + 1 level", {"Touch": "1d6"}),
        ("#At 1 bite + hold, Dam 1d6 + 1d4/round", {"Bite": "1d6"}),
        ("#At 1 bite or 1 breath, Dam 1d6 or 3d6", {"Bite": "1d6", "Breath": "3d6"}),
        ("#At 1 bite/1 sting/1 kick, Dam 1d6/1d8", {"Bite": None, "Sting": None, "Kick": None, "Multiattack": None}),
        ("Atk sling x2 (1d4)", {"Sling": "1d4", "Multiattack": None}),
    ],
)
def test_damage_goes_to_its_own_attack_or_to_none(attacks, damages):
    found = actions(only(f"Rat: AC 7, HD 1, {attacks}", "ose"))
    assert {name: action.get("damage") for name, action in found.items()} == damages


def test_one_save_stands_for_five_and_a_second_ac_is_not_the_ascending_one():
    rat = only("Rat: HD 1; AC 6 (4); Save 17; CL/XP A/5", "ose")
    assert (set(rat["saves"].values()), rat["ac"], rat["xp_value"]) == ({17}, 13, 5)


def test_a_table_with_a_column_for_each_kind():
    table = "## Moth\n| | Grey | Great Moth |\n|-|-|-|\n|Armor Class:|12|14|\n|Hit Dice:|1|3 (+5)|\n|Morale:|7||"
    found = {name: (one["ac"], one["attack_bonus"], one["morale"]) for name, one in entries(table, "ose").items()}
    assert found == {"Moth, Grey": (12, 0, 7), "Great Moth": (14, 5, 7)}


def test_foundrys_blanks_mean_not_given():
    sheet = {"hp": {"hd": "5d8"}, "ac": {"value": 6}, "thac0": {"value": None, "bba": 0}, "details": {"morale": 0}}
    stag = only({"name": "Stag", "type": "monster", "system": sheet}, "ose")
    assert (stag["attack_bonus"], stag.get("morale")) == (4, None)


@pytest.mark.parametrize("ruleset", ["ose", "warp5e"])
def test_another_games_block_is_refused_as_that(ruleset):
    with pytest.raises(UnreadableFile, match="Shadowdark"):
        read("Moth\nAC 11, HP 4, ATK 1 bite +1 (1d4), MV near, S -1, D +1, AL N, LV 1", ruleset)


def test_inline_rolls_and_links_in_a_foundry_table_become_text():
    text = "[[1d4]] @UUID[Actor.x1]{moths} and [[/r 2d6 # coins]] gp"
    assert tables.read(json.dumps({"results": [{"range": [1, 2], "text": text}]}))[1] == [
        (1, 2, "1d4 moths and 2d6 gp")
    ]


def test_an_import_keeps_the_shipped_mechanics_only_where_its_figures_agree():
    bite = {"name": "Bite", "attack": {"bonus": 2}, "damage": "1d4"}
    mend, rotting = {"name": "Mend", "heal": 1}, bite | {"effect": {"condition": "rot"}}
    shipped = {"ac": 12, "immunities": ["acid"], "actions": [rotting, mend]}
    assert with_mechanics("monster", {"ac": 12, "actions": [bite]}, shipped) == shipped
    assert with_mechanics("monster", other := {"ac": 13, "actions": [bite]}, shipped) == other
    harder = bite | {"damage": "2d4"}
    assert with_mechanics("monster", {"ac": 12, "actions": [harder]}, shipped)["actions"] == [harder, mend]
    spell = {"spell": {"level": 1}, "heal": "(@spell_level)d8", "effect": {"condition": "glad"}}
    assert with_mechanics("spell", {"spell": {"level": 1}, "heal": "1d8"}, spell) == spell
    assert "effect" not in with_mechanics("spell", {"spell": {"level": 1}, "heal": "2d8"}, spell)


@pytest.mark.parametrize(
    ("attacks", "damages"),
    [
        ("Attacks: Claws, 1d3+1", {"Claws": "1d3+1"}),
        ("Attacks: Bite", {"Bite": None}),
        ("Attacks: 3\nDamage: 1d6x2/1d8", {"Attack": "1d6", "Attack 2": "1d8", "Multiattack": None}),
        (
            "Attacks: 3 (2 claws, horn) or 1 weapon\nDamage: 1d4/1d4/2d4 or as weapon",
            {"Claws": "1d4", "Horn": "2d4", "Weapon": None, "Multiattack": None},
        ),
        ("Attacks: 1d6+4 arms (1d8)", {"Arms": "1d8"}),
        ("Attacks: 1-4\nDamage: d4 arms (1d8)", {"Arms": "1d8"}),
        ("Attacks: 2\nDamage: fists (1d8)", {"Fists": "1d8", "Multiattack": None}),
        (
            "Attacks: 3 (2 claws, 1 bite) or 1 (gaze)\nDamage: 1d4/1d4/2d6",
            {"Claws": "1d4", "Bite": "2d6", "Multiattack": None},
        ),
    ],
)
def test_a_blocks_attacks_as_each_book_prints_them(attacks, damages):
    found = actions(only(f"Rat\nArmor Class: 7\nHit Dice: 1\n{attacks}", "ose"))
    assert {name: action.get("damage") for name, action in found.items()} == damages


def test_lines_that_start_with_a_hash_are_not_page_numbers():
    assert list(entries("".join(f"{name}\nAC 7, HD 1\n#AT two\n" for name in ("Ox", "Elk", "Yak")), "ose")) == [
        "Ox",
        "Elk",
        "Yak",
    ]


def test_prose_with_a_colon_is_no_creature():
    found = read("Ox: AC 7, HD 1\nIt is slow.\nIt eats hay.\nCredit: A. Farmer.\n", "ose")
    assert (len(found.entries), found.skipped) == (1, [])


def test_a_list_of_terms_in_html_gives_fields():
    terms = {"Armor Class": "7 [12]", "Hit Dice": "1 hp", "Attacks": "Bite (1d6)", "Special": "disease"}
    rat = only("<h1>Rat</h1><dl>" + "".join(f"<dt>{a}</dt><dd>{b}</dd>" for a, b in terms.items()) + "</dl>", "ose")
    assert (rat["max_hp"], actions(rat)["Bite"]["damage"], rat["traits"]["Special"]) == (1, "1d6", "disease")


def test_another_games_monster_of_the_same_name_takes_nothing_from_the_shipped_one():
    shipped = {"ac": 11, "attack_bonus": 2, "xp_value": 50, "actions": [{"name": "Acid", "damage": "2d8"}]}
    assert with_mechanics("monster", other := {"ac": 11, "attack_bonus": 2, "xp_value": 240}, shipped) == other


def test_half_a_mark_of_emphasis_hides_no_attack():
    lick = "**Actions**\n\n**Lick.** Melee Weapon Attack:_ +3 to hit. H_it:_ 2 (1d4) acid damage."
    assert actions(only(NEWT + lick, "warp5e")) == {"Lick": D4}


def test_a_templates_blank_fields_change_nothing():
    blanks = ["Skills", "Damage Vulnerabilities", "Senses", "Languages"]
    items = "".join(f"- **{one}**\n" for one in blanks)
    drake = EMBER_DRAKE.replace("Challenge 4 (1,100 XP)\n", "\n{}- **Challenge** 4 (1,100 XP)\n\n")
    assert entries(drake.format(items), "warp5e") == entries(EMBER_DRAKE, "warp5e")


def test_kinds_that_are_named_in_brackets_each_take_their_own_figures():
    eel = "EEL, TYPE III\nArmor Class: {}\nHit Dice: {}\nNo. of Attacks: 2\nDamage/Attack: {}\n"
    found = entries(eel.format("7 (young), 4 (old)", "1+1 (young), 6 (old)", "1-4/1-6 (young), 2-8/3-18 (old)"), "ose")
    alone = {"young": (7, "1+1", "1-4/1-6"), "old": (4, 6, "2-8/3-18")}
    assert found == {
        (name := f"Eel, Type III ({kind})"): entries(eel.format(*own), "ose")["Eel, Type III"] | {"name": name}
        for kind, own in alone.items()
    }


def test_an_npc_of_two_classes_takes_the_best_of_each_and_not_the_row_of_its_hp():
    found = entries("".join(f"Ann ({one}): HP 39; AC 4[15]; ML 8\n" for one in ("MU4/Ftr4", "MU4", "Ftr4")), "ose")
    both, *each = found.values()
    assert both["attack_bonus"] == 2
    assert both["saves"] == {save: min(one["saves"][save] for one in each) for save in both["saves"]}


def test_a_swords_bonus_against_some_is_no_attack_and_a_bracket_holds_the_ascending_ac():
    eft = entries("Eft: HD 2; AC 10[9]; Atk +1 sword, +4 vs. geese (1d8+1); Save 16", "ose")["Eft"]
    assert (eft["ac"], [(one["attack"]["bonus"], one["damage"]) for one in eft["actions"]]) == (9, [(2, "1d8+1")])


def test_an_item_whose_value_starts_oddly_is_not_the_rest_of_the_one_above():
    items = "\n- **Damage Immunities** fire\n- **Skills**\n- **Senses** 30 ft.\n- **Condition Immunities** frightened\n"
    drake = EMBER_DRAKE.replace("Damage Immunities fire\nCondition Immunities frightened\n", items + "\n")
    assert entries(drake, "warp5e")["Ember Drake"]["immunities"] == ["fire"]


def test_a_basic_fantasy_block_that_lacks_its_number_of_attacks_has_that_games_bonus():
    block = "Newt\nArmor Class: 17\nHit Dice: 7\nDamage: 1d6\nNo. Appearing: 1d8, Wild 1d8\nSave As: Fighter: 6"
    assert only(block, "ose")["attack_bonus"] == 7


def test_a_block_takes_no_games_tables_from_its_neighbour():
    neighbour = "Eft\nArmor Class: 12\nHit Dice: 1\nNo. of Attacks: 1 bite"
    assert entries(f"Newt\nArmor Class: 17\nHit Dice: 7\n\n{neighbour}", "ose")["Newt"]["attack_bonus"] == 6
