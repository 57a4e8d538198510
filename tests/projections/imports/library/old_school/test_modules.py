"""Creatures as modules, one-page dungeons and pasted answers print them."""

import pytest

from tests.projections.imports.library.reading import EMBER_DRAKE, actions, entries, only, read


def figures(text):
    return {name: (one["ac"], one["max_hp"]) for name, one in entries(text, "ose").items()}


def test_dice_that_bear_on_no_fight_have_one_note_for_the_file():
    text = "Newt: AC 7, HD 1, NA 2d6\nEft: AC 7, HD 1, NA 1d4, SA spits for 1d6"
    assert entries(text, "ose")["Newt"]["traits"] == {"Number appearing": "2d6"}
    assert [(one.name, one.note) for one in read(text, "ose").notes] == [
        ("Eft", "Not all of this is played, so read its text: Special attacks."),
        ("The file", "Number appearing is kept as a trait, for you to roll."),
    ]


def test_a_block_in_a_code_fence_reads_as_the_block_alone():
    marked = EMBER_DRAKE.replace("Hit:", "*Hit:*").replace("Dexterity saving throw", "*Dexterity saving throw*")
    assert entries(f"## For Tuesday\n\n```text\n{marked}```\n", "warp5e") == entries(EMBER_DRAKE, "warp5e")


@pytest.mark.parametrize("length", range(45, 62))
def test_an_attack_may_follow_a_sentence_of_any_length(length):
    text = f"It goes {'o' * (length - 8)}. Melee Weapon Attack: +13 to hit, reach 5 ft. Hit: 2 (1d4) acid damage."
    newt = {"name": "Newt", "ac": 12, "hp": 9, "stats": [10] * 6, "actions": [{"name": "Lick", "desc": text}]}
    assert actions(only(newt, "warp5e")) == {"Lick": {"attack": {"bonus": 13}, "damage": "1d4 [acid]"}}


@pytest.mark.parametrize(
    ("text", "found"),
    [
        ("2. Kennel: 3 marsh dogs (HD 2 AC 7 MV 15) doze by the door", {"Marsh dogs": (12, 9)}),
        (
            "These are about ten feet long, or so they say, Newt, Giant: HD 4; AC 5[14]; hp 20",
            {"Newt, Giant": (14, 20)},
        ),
        ("Servant of the dark (AC 5, HD 2)", {"Servant of the dark": (14, 9)}),
        ("Here wait 2 newts with spears (AC 5, HD 2).", {"Newts with spears": (14, 9)}),
        ("Here doze 2 Cave Newts (NA 1d4 (2d6); AC 5; HD 2), in chains.", {"Cave Newts": (14, 9)}),
        ("Touch it and the idol (10HD AC2) wakes.", {"Idol": (17, 45)}),
        (
            "Here are 2 newts (AC 7, HD 1, Att 1 × bite (1d4)) and an old eft (AC 5, HD 2, hp 11).",
            {"Newts": (12, 4), "Old eft": (14, 11)},
        ),
        (
            "1 Newt 2D4 20' x 20' AC 6 HD 1\n2 Empty 10' x 10'\n3 Cave Eft 1D6 AC7 HP's 1D4 each",
            {"Newt": (13, 4), "Cave Eft": (12, 2)},
        ),
        ("Newt: AC 7, HD 1\n\nBelow it lurks an eft (AC 5, HD 2).", {"Newt": (12, 4), "Eft": (14, 9)}),
    ],
)
def test_figures_in_mid_sentence_are_a_creatures_own(text, found):
    assert figures(text) == found


def test_a_mention_that_cannot_be_added_is_skipped_by_name():
    text = "Newt: AC 7, HD 1\n\nA newt (AC 2, HD 5) rules. The efts have AC 4, HD 1 and bite for 1d6."
    assert figures(text) == {"Newt": (12, 4)}
    assert [one.name for one in read(text, "ose").skipped] == ["Newt", "Efts"]


def test_a_blocks_description_keeps_its_leaders():
    fields = only("Newt\nArmor Class: 7\nHit Dice: 1\nMorale: 7\n\nEach pond has a chief (AC 5 HD 3).", "ose")
    assert "chief" in fields["traits"]["Description"]


def test_a_shipped_monster_printed_without_attacks_keeps_its_own():
    assert "Bite" in actions(only("There is a wolf (AC 7 HD 2+2) here.", "ose"))


@pytest.mark.parametrize(
    ("line", "bonus", "death", "is_noted"),
    [
        ("Vell: AC 10; MV 12; MU 6; hp 9; #AT 1; D 1-4", 2, 11, False),
        ("Vell: AC 5; C3; hp 9", 0, 11, False),
        ("Vell: AC 5; 7th-level fighter; hp 9", 5, 8, False),
        ("Vell (Thief 5): AC 5; hp 9", 2, 12, False),
        ("Vell, Cleric Level 6: AC 5; hp 9", 2, 9, False),
        ("A door hides Vell (F4; AC 5; hp 9) and a newt (AC 7; HD 1).", 2, 10, False),
        ("Vell: AC 5; MV 12; P3; hp 9", 0, 12, True),
    ],
)
def test_an_npc_fights_and_saves_by_class_and_level(line, bonus, death, is_noted):
    (npc,) = (one for name, one in entries(line, "ose").items() if "Vell" in name)
    assert (npc["max_hp"], npc["attack_bonus"], npc["saves"]["death"]) == (9, bonus, death)
    assert any("fighter's row" in one.note for one in read(line, "ose").notes) == is_noted


@pytest.mark.parametrize(
    ("block", "bonuses"),
    [
        ("Newt: HD {}; AC 7[12]; Save 17; CL/XP 1/15", [0, 1, 3, 9, 15]),
        ("Newt\nArmor Class: 14\nHit Dice: {}\nNo. of Attacks: 1 bite\nDamage: 1d8\nXP: 25", [0, 1, 3, 8, 13]),
        ("Newt: AC 14, HD {}, #At 1, Dam 1d8, Sv F1", [0, 1, 3, 8, 13]),
        ("Newt: AC 5 [14], HD {}", [0, 0, 3, 7, 13]),
        ("Newt: HD {}; AC 7[12]; THAC0 17; Save 17; CL/XP 1/15", [2] * 5),
    ],
)
def test_an_attack_bonus_that_is_left_out_is_that_of_the_blocks_game(block, bonuses):
    assert [only(block.format(dice), "ose")["attack_bonus"] for dice in ("1d6", 1, "3+2", 9, 20)] == bonuses


def test_columns_may_each_hold_several_sizes():
    table = "Salt Silt Sprites\nArmor Class: 4/2 5/3\nHit Dice: 1/3 1/3\nSave: F1 or F3 F1 or F3\nXP: 10/50 10/50"
    assert figures(table) == {
        "Salt Sprite": (15, 4),
        "Salt Sprite (3 HD)": (17, 13),
        "Silt Sprite": (14, 4),
        "Silt Sprite (3 HD)": (16, 13),
    }


def test_a_flat_damage_is_read_in_a_line_and_an_unclear_routine_is_not():
    assert actions(only("Newt: AC 5; HD 2; #AT 3; D 1 each", "ose"))["Attack"]["damage"] == "1"
    unclear = only("Newt: AC 5; HD 2; #AT 1(3); Damage/Attacks: by weapon, or 2d6/2d6 or 1d4", "ose")
    assert [one.get("damage") for one in unclear["actions"]] == ["2d6", "1d4"]


def test_each_count_of_attacks_takes_the_damage_in_its_place():
    found = actions(only("Newt: AC 5; HD 2; #AT 3 or 1; D 1d4/1d4/1d8 or 2d6", "ose"))
    assert found.pop("Multiattack") == {"sequence": ["Attack", "Attack", "Attack 2"]}
    assert [one["damage"] for one in found.values()] == ["1d4", "1d8", "2d6"]


@pytest.mark.parametrize(("dice", "hp"), [("6 (3)", 27), ("6 (30)", 30), ("6 (3hp)", 3)])
def test_a_bare_number_in_brackets_is_the_hp_only_if_the_dice_could_give_it(dice, hp):
    assert figures(f"Newt: AC 7, HD {dice}") == {"Newt": (12, hp)}


def test_xp_may_be_given_for_each_hit_die():
    assert entries("Newt: AC 7, HD 4, XP 25 per HD", "ose")["Newt"]["xp_value"] == 100


@pytest.mark.parametrize(
    ("printed", "damage"),
    [("1-10 +2 (sword)", "1d10+2"), ("1-4 + 5% chance of disease", "1d4"), ("1-6 + 1-4", "1d6+1d4")],
)
def test_a_span_of_damage_keeps_its_bonus(printed, damage):
    newt = entries(f"Newt: AC 7, HD 4, #AT 1, D {printed}", "ose")["Newt"]
    assert newt["actions"][0]["damage"] == damage


@pytest.mark.parametrize(
    ("line", "damage"),
    [
        ("Chief (AC 4, HD 3, hp 11, D 2-7); 3 guards; 18 gp + 2 pp in a purse", "1d6+1"),
        ("Chief (AC 4, D 1d8, HD 3, Chaotic) sleeps on 2 + 3 furs.", "1d8"),
        ("Chief (AC4, HD 3\u2605, #AT1, D1-10 by halberd)", "1d10"),
        ("Chief (AC 4 HD 3 #AT 1 D 1d10 halberd)", "1d10"),
    ],
)
def test_a_stat_lines_last_figure_ends_at_its_bracket(line, damage):
    [chief] = entries(line, "ose").values()
    assert (chief["level"], [one["damage"] for one in chief["actions"]]) == (3, [damage])


def test_hit_points_that_are_dice_are_their_average():
    assert entries("Hare: HD 10; AC 7; HP 10d6", "ose")["Hare"]["max_hp"] == 35


def test_a_defence_straight_after_a_stat_line_is_its_own():
    line = "Wisp: AC 7 [12], HD 2, ATT 1 touch (1d4), THAC0 17, ML 10, AL Chaotic, NA 1d4 (1d6). "
    assert entries(f"{line}Harmed only by silver or magical weapons.", "ose")["Wisp"]["immunities"] == [
        "all unless silvered or magical"
    ]


def test_a_family_keeps_its_traits_though_it_lists_stat_lines():
    family = "# Whirl\n- **Immunity:** Can only be harmed by magical attacks.\n- **Lesser:** AC 2 [17], HD 8\n"
    found = entries(f"{family}## Air Whirl\nArmor Class: 0 [19]\nHit Dice: 12\n", "ose")
    assert found["Air Whirl"]["immunities"] == ["all unless magical"]


def test_a_title_just_above_is_its_name_and_not_a_far_heading():
    spell = "## Command\n\n" + "It is a spell, and it lasts.\n\n" * 8
    assert list(entries(f"{spell}Unseen Newt\n\nIt is shy.\nAC 3 [16], HD 8\n", "ose")) == ["Unseen Newt"]


@pytest.mark.parametrize("below", ["\n", "\n\n"])
def test_a_list_of_powers_below_a_stat_line(below):
    powers = "+2 weapon to hit. Undead. Regenerates 2 hp per round."
    knight = only(f"Knight: AC 2 [17], HD 6, ML 11, XP 725{below}{powers}", "ose")
    assert (knight["immunities"], knight["creature_type"]) == (["all unless magical +2"], "undead")
    assert (actions(knight)["Regeneration"]["do"], knight["xp_value"]) == ([{"heal": 2}], 725)


def test_notes_on_defences_and_a_breath():
    notes = "- Defences: +2 weapon to hit.\n- Breath: Cone of fire, 3d6 damage (save versus breath for half)."
    drake = only(f"Drake: AC 3 [16], HD 5, Att 1 x bite (2d6) or breath, ML 8\n{notes}", "ose")
    assert drake["immunities"] == ["all unless magical +2"]
    assert actions(drake)["Breath"] == {"save": {"against": "breath", "on_success": "half"}, "damage": "3d6 [fire]"}


def test_an_attack_with_no_label_after_the_hit_dice():
    assert actions(only("Viper: AC 7, HD 1, bite 1d4, MV 90, morale 7", "ose"))["Bite"]["damage"] == "1d4"


def test_in_a_spaced_list_the_line_below_a_creature_is_its_own():
    below = "Poison: slow. Cold immune. Only magic damages it."
    file = "\n\n".join(f"{name}: AC 5 [14], HD 2, ML 8\n{below}" for name in ("Newt", "Eft", "Moth", "Ox"))
    assert read(file, "ose").skipped == []
    assert entries(file, "ose")["Eft"]["immunities"] == ["cold", "all unless magical"]


def test_an_empty_row_and_dice_that_do_not_exist_break_nothing():
    reading = read("Hare: HD 2; AC 7; HP 99d99\n\nEft: HD 2; AC 7\n\n-\t\t-\n|•||\n", "ose")
    assert [[one.name for one in some] for some in (reading.entries.values(), reading.skipped)] == [["Eft"], ["Hare"]]


@pytest.mark.parametrize(
    ("sentence", "name"),
    [
        ("Here doze 3 fat guards with mail and bows ({}).", "Fat guards"),
        ("Two runners, each with a flag and horn, wait here. ({})", "Runners"),
        ("It is dark here. (Lookout: {})", "Lookout"),
        ("There will be various ponies ({}) here.", "Ponies"),
    ],
)
def test_a_creature_in_a_sentence_is_not_named_for_its_gear(sentence, name):
    assert list(entries(sentence.format("AC 5, HD 1, #AT 1, D 1-6"), "ose")) == [name]


def test_a_dolmenwood_block_is_skipped_as_that_under_its_heading():
    block = (
        "## Mud Imp\n\nIt squelches.\n\nSmall fairy—sentient—neutral\n\nLevel 1 AC 11 HP 4 Saves D12 R13 H14 B15 S16"
    )
    (skipped,) = read(f"## Rat\n\nAC 9, HD 1\n\n{block} Att Bite (+0, 1d4) Morale 7", "ose").skipped
    assert (skipped.name, "Dolmenwood" in skipped.reason) == ("Mud Imp", True)
