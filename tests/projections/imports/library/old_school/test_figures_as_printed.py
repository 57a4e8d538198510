"""Each way that an old-school book writes a figure gives its value, or a note and no wrong one."""

import json

import pytest

from projections.imports.errors import UnreadableFile
from tests.projections.imports.library.reading import actions, only, read


def newt(**fields):
    fields = {"Armor Class": "5", "Hit Dice": "4"} | {label.replace("_", " "): value for label, value in fields.items()}
    return "Newt\n" + "".join(f"{label}: {value}\n" for label, value in fields.items() if value)


def notes(text):
    return " ".join(one.note for one in read(text, "ose").notes)


def blows(fields):
    """The damage of each attack, and that of each blow of its first Multiattack."""
    damage = {one["name"]: one.get("damage") for one in fields.get("actions", ()) if "attack" in one}
    routine = next((one["sequence"] for one in fields.get("actions", ()) if "sequence" in one), [])
    return list(damage.values()), [damage[name] for name in routine]


@pytest.mark.parametrize(
    ("printed", "formula"),
    [
        ("2-7", "1d6+1"),
        ("4-14", "2d6+2"),
        ("1-5", "1d5"),
        ("1-6 +1 point/HD", "1d6+@level"),
        ("1d4 x 10", "1d4*10"),
        ("1d8 plus 1d6 cold", "1d8+(1d6 [cold])"),
        ("1d3 piercing +1 fire", "1d3+(1 [fire])"),
        ("1d6, poison", "1d6"),
        ("1d8 + 1d4/round", "1d8"),
        ("1d8 + 1 level", "1d8"),
        ("1d8 +1 to hit", "1d8"),
        ("1d8+1 due to Strength", "1d8+1"),
        ("1d6 x 3", None),
        ("1d6+1 vs. undead", None),
        ("1d4 Wisdom", None),
        ("1d6 targets", None),
        ("10-40 years", None),
        ("1/2 hp", None),
        ("2 claws", None),
        ("2 claws, 1 bite", None),
    ],
)
def test_damage_is_played_only_if_what_is_left_cannot_change_it(printed, formula):
    text = newt(Attacks="1", Damage=printed)
    (action,) = only(text, "ose")["actions"]
    assert action.get("damage") == formula
    assert formula or ("by_hand" in action and "Attacks" in notes(text))


@pytest.mark.parametrize(
    ("attacks", "damage", "routine"),
    [
        ("9", "2-7 (x8), 2-8", ["1d6+1"] * 8 + ["2d4"]),
        ("3", "2x1d4/1d8", ["1d4", "1d4", "1d8"]),
        ("3", "1d4 (2), 1d8", ["1d4", "1d4", "1d8"]),
        ("2", "1d3 bite / 1d6 club", ["1d3", "1d6"]),
        ("3 (2 claws, 1 bite)", "1d3/1d3/1d6, see below", ["1d3", "1d3", "1d6"]),
        ("2 (bite, sting)", "2d8/1d8, poison", ["2d8", "1d8"]),
        ("3 (bite, 2 claws)", "1d4/1d4/1d8", ["1d4", "1d4", "1d8"]),
        ("2 claws/1 bite + hug", "1d4/1d4/1d6 + 2d6", ["1d4", "1d4", "1d6"]),
        ("2 claws, 1 bite or breath, 1 tail", "1d6 claw, 2d10 or breath, 1d8 tail", ["1d6", "1d6", "2d10", "1d8"]),
        ("3 (2 claws, 1 bite)", "", [None] * 3),
        ("Short sword", "1d4+1 (×2)", ["1d4+1", "1d4+1"]),
        ("claw/claw/bite (1d4/1d4/1d8)", "", ["1d4", "1d4", "1d8"]),
    ],
)
def test_each_blow_of_a_round_has_its_own_damage(attacks, damage, routine):
    assert blows(only(newt(Attacks=attacks, Damage=damage), "ose"))[1] == routine


@pytest.mark.parametrize(
    ("attacks", "damage", "each"),
    [
        ("3", "1d6/1d8", ["1d6", "1d8"]),
        ("1 every other round", "2d6", ["2d6"]),
        ("1d4 quills (1d3) and bite (1d6)", "", ["1d3", "1d6"]),
        ("sword (1d8), longbow (1d6)", "", ["1d8", "1d6"]),
        ("1 bite or 1 spit (1d4+1d12 or 1d12)", "", ["1d4+1d12", "1d12"]),
        ("1 spear or 1 shortbow", "1d6", ["1d6", "1d6"]),
        ("1 strike or 1 thunderclap", "1d12", ["1d12", None]),
        ("Bite, Tail, or Trample (1d6+2)", "", ["1d6+2"]),
        ("1 butt or 1 trample", "1d4 butt 2d4 trample", ["1d4", "2d4"]),
        ("1 bite/1 gaze", "1d10/petrification", ["1d10"]),
    ],
)
def test_attacks_that_are_not_surely_made_together_stand_alone(attacks, damage, each):
    assert blows(only(newt(Attacks=attacks, Damage=damage), "ose")) == (each, [])


def test_a_bare_number_after_a_breath_is_no_damage():
    assert actions(only(newt(Attacks="bite (1d4) or breath (3)"), "ose"))["Breath"] == {"save": {"against": "breath"}}


def test_a_plus_to_hit_adds_to_the_monsters_own():
    assert actions(only(newt(Attacks="By weapon (+2 to hit)"), "ose"))["Weapon"]["attack"] == {"bonus": 5}


def test_a_breaths_effect_is_not_lent_to_another_attack():
    gore, breath = only(newt(Attacks="1 gore or 1 breath", Damage="2d6 gore, petrification breath"), "ose")["actions"]
    assert ("save" in gore, breath["effect"]["condition"]) == (False, "petrified")


@pytest.mark.parametrize(
    ("printed", "hp", "bonus"),
    [
        ("90 hp (12 HD)", 90, 9),
        ("30 hit points (attacks as 4 HD)", 30, 3),
        ("6 (attacks as 2 HD)", 27, 1),
        ("2d4 hit points", 5, -1),
        ("2-7 hp", 4, 1),
        ("1 to 4 hit points", 2, 0),
        ("12 + 1d6+1", 58, 9),
        ("8 + 2-5 hp", 39, 7),
        ("<1 (3 hp)", 3, 0),
        ("9+2 or higher", 42, 8),
        ("Body 5, legs 2 each", 22, 4),
        ("1 (+2d8 hp when swollen)", 4, 0),
        ("3 (d10)", 16, 2),
        ("2 (hp 7 each)", 7, 1),
        ("2 (11, 9, 4 hp)", 11, 1),
        ("1 (scouts); more for leaders", 4, 0),
    ],
)
def test_hit_dice_are_not_taken_for_hp_nor_hp_for_hit_dice(printed, hp, bonus):
    fields = only(newt(Hit_Dice=printed), "ose")
    assert (fields["max_hp"], fields["attack_bonus"]) == (hp, bonus)


@pytest.mark.parametrize("printed", ["2 per head", "3 4 5", "1 1/2", "4 x 3"])
def test_hit_dice_with_figures_left_over_are_refused(printed):
    with pytest.raises(UnreadableFile, match="Its HD"):
        read(newt(Hit_Dice=printed), "ose")


def test_one_with_hp_and_no_hit_dice_comes_in():
    fields = only("Porter: HP 6; AC 7[12]; Atk club (1d4); Save 14; CL/XP 1/15", "ose")
    assert (fields["ac"], fields["max_hp"], fields["saves"]["death"], fields["xp_value"]) == (12, 6, 14, 15)


@pytest.mark.parametrize(
    ("printed", "death", "spells", "is_noted"),
    [
        ("14+", 14, 14, False),
        ("4th level fighter", 10, 14, False),
        ("Magic-User: 6", 11, 12, False),
        ("D1", 8, 12, False),
        ("Monster 7", 8, 12, False),
        ("0 Human", 14, 18, False),
        ("11/12/13/14/15", 11, 15, True),
        ("2", 12, 16, True),
        ("Druid 1", 10, 14, True),
    ],
)
def test_saves_are_read_by_their_kind(printed, death, spells, is_noted):
    saves = only(text := newt(Save=printed), "ose")["saves"]
    assert (saves["death"], saves["spells"], "Saves is" in notes(text)) == (death, spells, is_noted)


@pytest.mark.parametrize(
    ("label", "printed", "field", "value", "is_noted"),
    [
        ("Morale", "40", "morale", None, True),
        ("Morale", "0", "morale", None, True),
        ("Morale", "10%", "morale", None, True),
        ("XP", "50 + 2/hp or more", "xp_value", 86, True),
        ("XP", "10 per head", "xp_value", 75, True),
        ("XP", "9/5,900 +2/hp", "xp_value", 5936, False),
        ("HDE/XP", "4/120", "attack_bonus", 4, False),
        ("CL/XP", "4/120XP", "xp_value", 120, False),
        ("THAC0", "+6", "attack_bonus", 6, False),
        ("Attack Bonus", "+5/+2", "attack_bonus", 5, True),
        ("Armor Class", "4-5", "ac", 15, True),
    ],
)
def test_a_figure_that_is_more_than_a_number_is_noted(label, printed, field, value, is_noted):
    text = newt(**{label: printed})
    assert (only(text, "ose").get(field), printed in notes(text)) == (value, is_noted)


@pytest.mark.parametrize(
    ("special", "defences"),
    [
        ("Immune to cold, double damage from fire", {"immunities": ["cold"], "vulnerabilities": ["fire"]}),
        ("Immunity to acid and cold, resists fire and electricity", {"immunities": ["acid", "cold"]}),
        ("Immune to fire, poison", {"immunities": ["fire"]}),
        ("Immune to fire, fear and cold, acid spit", {"immunities": ["fire", "cold"]}),
        ("Resistance to cold and fire (50%), resistance to acid (25%)", {"resistances": ["cold", "fire"]}),
        ("Hit only by magic weapons, slowed by fire, gaseous form", {"immunities": ["all unless magical"]}),
        ("Magic or silver weapon to hit", {"immunities": ["all unless silvered or magical"]}),
        (
            "Immune to non-magical weapons, half damage from fire",
            {"immunities": ["all unless magical"], "resistances": ["fire"]},
        ),
        ("Only harmed by cold iron or spells", {}),
    ],
)
def test_a_defence_ends_where_the_next_power_starts(special, defences):
    fields = only(newt(Special=special), "ose")
    assert {key: fields[key] for key in ("immunities", "resistances", "vulnerabilities") if fields.get(key)} == defences


def test_basic_fantasy_marks_the_weapons_that_it_takes_beside_the_ac():
    assert only(newt(Armor_Class="15 (s)"), "ose")["immunities"] == ["all unless silvered or magical"]


@pytest.mark.parametrize(
    ("more", "modifier", "is_fatal"),
    [
        ("Special: Webs, lethal poison (+2 save)", 2, True),
        ("Special: Non-lethal poison, +4 save", 4, None),
        ("Special: Immune to poison, fear (-2 save)", None, None),
        ("XP: 9\n\nIt is damp. Whoever it nips must save vs. Poison at a penalty of -3 or die.", -3, True),
        ("XP: 9\n\nIts venom is weak: save at +4 or die.", 4, True),
        ("XP: 9\n\nIts poison is rarely lethal (save negates).", None, None),
    ],
)
def test_a_poison_takes_the_figures_that_are_surely_its_own(more, modifier, is_fatal):
    (bite,) = only(newt(Attacks="1 bite (1d4 + poison)") + more, "ose")["actions"]
    assert (bite["save"].get("modifier"), bite["effect"].get("fatal"), "by_hand" in bite) == (modifier, is_fatal, True)


def test_the_prose_after_a_stat_line_makes_no_poison_fatal():
    line = "Newt: HD 1; AC 5[14]; Atk bite (1d4 + poison)\nThe adder comes next, and its poison means save or die."
    assert "fatal" not in only(line, "ose")["actions"][0]["effect"]


@pytest.mark.parametrize(
    ("special", "levels"), [("Drains 2 levels and their saving throws", [2]), ("Drains 1 level (save negates)", [])]
)
def test_a_level_drain_is_played_if_nothing_can_stop_it(special, levels):
    (touch,) = only(newt(Attacks="Touch (1d6 + level drain)", Special=special), "ose")["actions"]
    assert [step["levels"] for step in touch.get("do", ())] == levels


@pytest.mark.parametrize("hp", ["12 ☐☐☐☐☐ ☐☐☐☐☐ ☐☐", "12 ☐☐☐☐☐ ☐☐☐☐☐ ☐☐ 3 ☐☐☐", "12 (now 5)"])
def test_a_modules_hp_are_those_of_its_first_monster(hp):
    assert only(f"Newt: AC 14, HD 2, #At 1 club, Dam 1d4, Sv F2, ML 8\nHP {hp}", "ose")["max_hp"] == 12


@pytest.mark.parametrize(
    ("more", "heals"),
    [
        ("Special: Regenerates (2 hp/rd), swims", [2]),
        ("Special: Regenerates 2 hp/round in water", []),
        ("XP: 9\n\nNewts are known for regeneration; they heal 1 hit point each round.", [1]),
        ("XP: 9\n\nWhen it lies in mud, a newt regenerates 3 hp a round.", []),
    ],
)
def test_regeneration_is_played_only_if_it_hangs_on_nothing(more, heals):
    assert [one["do"][0]["heal"] for one in only(newt() + more, "ose").get("actions", ())] == heals


def test_a_hug_follows_two_hits_of_the_claws():
    text = newt(Attacks="2 claws (1d3), bite (1d6)", XP="9")
    text += "\nWhen both claws land, it hugs for an extra 2d4 points of damage."
    multiattack = next(one for one in only(text, "ose")["actions"] if "sequence" in one)
    assert multiattack["do"] == [{"if": "@hits.claws >= 2", "then": [{"damage": "2d4", "who": "target"}]}]


@pytest.mark.parametrize(
    ("printed", "size"), [("L (9' long)", "large"), ("Man-sized", "medium"), ("Small to large", None)]
)
def test_a_size_is_taken_if_it_is_one(printed, size):
    assert only(newt(Size=printed), "ose").get("size") == size


@pytest.mark.parametrize(
    ("prose", "immunities"),
    [
        (
            "Newts are immune to normal fire. They are unharmed by both acid and cold.",
            ["fire unless magical", "acid", "cold"],
        ),
        ("It is immune to normal weapons, and can only be hit by silver or magic.", ["all unless silvered or magical"]),
        ("It is immune to normal weapons, except those of bone.", None),
        ("Whoever eats one is immune to fire. It is immune to cold while it sleeps.", None),
    ],
)
def test_a_description_gives_only_the_defences_that_are_always_the_monsters(prose, immunities):
    assert only(f"{newt(XP='9')}\n{prose}", "ose").get("immunities") == immunities


@pytest.mark.parametrize(("printed", "xp"), [("8 / 3, 615", 3615), ("13/2,00", 75), ("3/60 6/400", 75)])
def test_xp_is_not_the_first_digits_of_a_longer_figure(printed, xp):
    text = newt(**{"Level/XP": printed})
    assert only(text, "ose")["xp_value"] == xp
    assert ("that of its Hit Dice" in notes(text)) == (xp == 75)


@pytest.mark.parametrize(
    ("attacks", "damage", "expected"),
    [
        ("2", "5-6, 6-10", (["1d2+4", "2d3+4"], ["1d2+4", "2d3+4"])),
        ("2", "1d6/head", (["1d6"], ["1d6", "1d6"])),
        ("1", "1d6 per head", ([None], [])),
        ("1 (butt or kick)", "2d4/2d8", (["2d4", "2d8"], [])),
    ],
)
def test_narrow_ranges_heads_and_choices_have_their_dice(attacks, damage, expected):
    assert blows(only(newt(Attacks=attacks, Damage=damage), "ose")) == expected


def test_labyrinth_lords_labels_show_that_a_bare_10_descends():
    assert only(newt(Armor_Class="10", **{"No. Enc": "1d4"}), "ose")["ac"] == 9


def test_swords_and_wizardry_has_its_attack_bonus_without_a_printed_save():
    text = newt(Hit_Dice="12", Saving_Throw="By hit die", **{"Challenge Level/XP": "13/2,300"})
    assert only(text, "ose")["attack_bonus"] == 12


def test_a_value_may_be_for_two_sizes():
    found = read(newt(Hit_Dice="1-4", Attacks="1", Damage="1 & 2 HD = 1-6 3 & 4 HD = 2-12"), "ose").entries.values()
    assert [blows(json.loads(one.fields))[0] for one in found] == [["1d6"], ["1d6"], ["2d6"], ["2d6"]]


def test_a_game_whose_ac_rises_from_0_is_refused():
    with pytest.raises(UnreadableFile, match="Adventurer Conqueror King"):
        read(newt(Dungeon_Enc="Knot (1d6)", Morale="-1"), "ose")
