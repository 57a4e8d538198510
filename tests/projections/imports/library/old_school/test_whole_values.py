"""An old-school value is played only if all of it is understood."""

import pytest

from projections.imports.errors import UnreadableFile
from tests.projections.imports.library.old_school.test_figures_as_printed import blows, newt, notes
from tests.projections.imports.library.old_school.test_prose import described
from tests.projections.imports.library.reading import actions, entries, only, read


@pytest.mark.parametrize(
    ("label", "printed"),
    [
        *(("Armor Class", one) for one in ("9-HD", "12 + 2 (shield)", "5.5", "2 better than mail", "5 [+4]")),
        *(("Hit Dice", one) for one in ("6 plus two", "3, maximum hit points")),
        *(("Hit Points", one) for one in ("2 x 14", "14+3", "1,200")),
    ],
)
def test_arithmetic_on_an_ac_hd_or_hp_skips_the_monster(label, printed):
    with pytest.raises(UnreadableFile, match=r"Newt: Its (AC|HD|HP), "):
        read(newt(**{label: printed}), "ose")


@pytest.mark.parametrize(
    ("label", "printed", "field", "value"),
    [
        ("Hit Dice", "4 (8hp/HD)", "max_hp", 32),
        ("Hit Dice", "4 (4d6 hp)", "max_hp", 14),
        ("Hit Dice", "4 (20 for leaders)", "max_hp", 18),
        ("Hit Points", "4d6 (11)", "max_hp", 11),
        ("Hit Points", "10-20", "max_hp", 15),
        ("XP", "100 (+4/hp)", "xp_value", 172),
        ("XP", "8/800", "xp_value", 800),
        ("XP", "2k", "xp_value", 75),
        ("XP", "4 (120)", "xp_value", 75),
        ("Morale", "12 (d20)", "morale", None),
        ("Morale", "5 in 6", "morale", None),
        ("Attack Bonus", "+1 per HD", "attack_bonus", 3),
    ],
)
def test_a_figure_is_not_the_first_number_of_its_value(label, printed, field, value):
    assert only(newt(**{label: printed}), "ose").get(field) == value


@pytest.mark.parametrize("printed", ["Breath 4, Poison 1, Petrify 3, Wands 2, Spells 5", "D1 R2 H3 B4 S5"])
def test_five_saves_are_read_by_their_names(printed):
    assert list(only(newt(Save=printed), "ose")["saves"].values()) == [1, 2, 3, 4, 5]


@pytest.mark.parametrize("printed", ["D 12, W 13, P 14, B 15", "15%", "45", "14 + 2", "F 1/2", "2 levels higher"])
def test_saves_that_are_partly_understood_are_not_read(printed):
    assert only(text := newt(Save=printed), "ose")["saves"] == only(newt(), "ose")["saves"]
    assert "Saves is" in notes(text)


def test_an_ac_beside_a_thac0_descends():
    assert only(newt(THAC0="15", XP="75", **{"No. of Attacks": "1"}), "ose")["ac"] == 14


@pytest.mark.parametrize(
    "line",
    [
        "Eft (HD 2, Hps 11, AC 7, At +4 1d6/1d6, Mv 60/20, Sv F1 Mr 8)",
        "Eft: AC 7, HD 2, HTK 11, BHB +4, #A 2/1, D 1d6, MV (40'), Mor 8",
        "Eft: AC 7, HD 2, H.P. 11, #AT 2 at +3 to hit, D 1-6, ML 8",
        "Eft: AC7,HD2(11hp),2×claw(1d6),THAC0 15,ML8",
    ],
)
def test_a_home_games_labels_give_the_printed_figures(line):
    eft = only(line, "ose")
    bonuses = [one["attack"]["bonus"] for one in eft["actions"] if "attack" in one]
    assert (eft["max_hp"], eft["morale"], bonuses, blows(eft)[1]) == (11, 8, [4], ["1d6", "1d6"])


def test_a_half_may_touch_its_label_and_a_verb_is_no_label():
    eft = only("Eft: AC7,HD½,1×bite(1d4),ML8,XP5; attack ponies on sight", "ose")
    assert (eft["hit_dice"], blows(eft)[0]) == ("½", ["1d4"])


def test_sizes_are_found_before_an_attack_with_no_label_and_by_their_xp():
    assert list(entries("Eft: AC 7, HD 3-4, 1×bite (1d6), ML 8", "ose")) == ["Eft", "Eft (4 HD)"]
    assert [one["xp_value"] for one in entries(newt(Hit_Dice="1d3", XP="10, 20, 50"), "ose").values()] == [10, 20, 50]


@pytest.mark.parametrize(
    ("printed", "formula"),
    [
        *((one, None) for one in ("1d6 halved", "1d4 weeks", "1d6 healing", "1d100 gp", "1d6 + HD", "19-20", "8")),
        ("1d6 poison", "1d6"),
        ("1d8 battle axe", "1d8"),
    ],
)
def test_dice_are_damage_only_beside_words_of_a_wound(printed, formula):
    assert blows(only(text := newt(Attacks=f"tentacles ({printed})"), "ose"))[0] == [formula]
    assert "Attacks" in notes(text)


@pytest.mark.parametrize(("printed", "formula"), [("3-12 (d10+2)", "d10+2"), ("4 (1d6+1)", "1d6+1")])
def test_dice_that_follow_their_range_or_average_are_taken(printed, formula):
    assert blows(only(newt(Attacks="1", Damage=printed), "ose"))[0] == [formula]


@pytest.mark.parametrize(
    ("attacks", "routine"),
    [
        ("two claws (1d4) and one bite (1d6)", ["1d4", "1d4", "1d6"]),
        ("2 claws (1d4), hug (2d8)", ["1d4", "1d4"]),
        ("2 claws (1d4), 2 hind claws (1d6, if both hit)", ["1d4", "1d4"]),
        ("2 claws (1d4), 6 spikes (1d6)", ["1d4", "1d4"]),
        ("1 peck (1d4), kick (1d3), or wing (1d6)", []),
        ("any two of bite (1d6), claw (1d4), tail (1d8)", []),
        ("sword (1d8), spear (1d6), dagger (1d4)", []),
        ("club (2d8), rock (2d10)", []),
        ("bite (1d6), 2", []),
    ],
)
def test_a_multiattack_holds_only_what_is_surely_made_together(attacks, routine):
    assert blows(only(newt(Attacks=attacks), "ose"))[1] == routine


@pytest.mark.parametrize(
    ("attack", "bonus"),
    [("+2 oar (1d6+2)", 5), ("club +6 (1d10)", 6), ("+4 club (1d10)", 4), ("+2 bite (1d4)", 2), ("weapon +4", 3)],
)
def test_a_plus_is_a_weapons_magic_or_the_whole_bonus(attack, bonus):
    assert only(newt(Attacks=attack), "ose")["actions"][0]["attack"] == {"bonus": bonus}


def test_an_attack_that_is_not_played_is_noted():
    assert "Attacks" in notes(newt(Attacks="bite (1d6), gaze (2d6)"))


@pytest.mark.parametrize(
    ("rider", "prose"),
    [
        ("25% chance of poison", ""),
        ("poison", "Those nipped save vs. poison with a bonus of 2 or die."),
        ("poison", "Its poison itches (save at +1). Its mother's poison is worse: save or die."),
        ("poison", "To resist its poison is hard (-2), but one may save."),
        ("paralysis", "Its spit paralyses unless one saves vs. luck."),
        ("energy drain", "It drains one level on a natural 20."),
        ("energy drain", "It drains one level. A save vs. spells prevents it."),
    ],
)
def test_a_rider_with_a_figure_that_is_not_understood_is_left_to_the_gm(rider, prose):
    (bite,) = only(described(prose, Attacks=f"bite (1d4 + {rider})"), "ose")["actions"]
    assert bite.keys() == {"name", "attack", "damage", "by_hand"}


@pytest.mark.parametrize(
    ("rider", "prose", "against", "effect"),
    [
        (
            "poison",
            "Save vs. poison or die in one turn.",
            "death",
            {"condition": "poisoned", "fatal": True, "minutes": 10},
        ),
        (
            "poison",
            "Save vs. poison or be paralysed for 2-8 rounds.",
            "death",
            {"condition": "paralysed", "rounds": "2d4"},
        ),
        ("paralysis", "Save vs. magic or be paralysed 3 hours.", "spells", {"condition": "paralysed", "hours": 3}),
        ("paralysis", "It paralyses on a failed save (up to 2 days).", "paralysis", None),
    ],
)
def test_a_condition_has_its_own_save_and_length(rider, prose, against, effect):
    (bite,) = only(described(prose, Attacks=f"bite (1d4 + {rider})"), "ose")["actions"]
    assert (bite["save"], bite.get("effect")) == ({"against": against}, effect)


@pytest.mark.parametrize("words", ["3d6, no save", "3d6, save negates", "1d6 sleep"])
def test_a_breath_is_not_halved_by_a_save_that_does_otherwise(words):
    _, breath = only(newt(Attacks=f"bite (1d4) or breath ({words})"), "ose")["actions"]
    assert ("damage" in breath, words[:3] in breath["by_hand"]) == (False, True)


def test_a_bonus_in_the_prose_after_a_stat_line_puts_its_save_in_doubt():
    (bite,) = only("Eft: HD 1; AC 5[14]; Atk bite (1d4 + poison)\nOne may save vs. poison at +2.", "ose")["actions"]
    assert ("save" in bite, "+2" in bite["by_hand"]) == (False, True)


def test_a_breath_and_a_hug_take_what_the_description_says():
    prose = "Its breath is a sheet of flame. It hugs whoever both claws hit."
    text = described(prose, Attacks="2 claws + hug or 1 breath", Damage="1d4 claw, 2d8 hug or 3d6 breath")
    played = actions(only(text, "ose"))
    assert (played["Breath"]["damage"], played["Hug"]["damage"]) == ("3d6 [fire]", "2d8")


@pytest.mark.parametrize(
    "words",
    [
        "Special: Immune to fire (in its lair)",
        "Special: In its lair, immune to fire",
        "Special: Makes allies immune to fire",
        "Special: Magic weapons to hit when ethereal",
        "Special: Regenerates 2 hp/round at night",
        "Special: Silver weapons to hit\n\nThey can only be harmed by silver, iron or magic.",
        "\n- Immunity: While it is mist, immune to fire.",
        "\n- Immunity: Its rider is immune to fire.",
        "\n- Regeneration: While in water, regains 2 hp per round.",
        "\nIt is immune to fire, but only at night.",
        "\nIt may become immune to fire.",
        "\nIt regenerates 2 hp per round but it must lie on ice.",
        "\nIts leader regenerates 2 hit points per round.",
    ],
)
def test_a_defence_on_terms_or_of_another_is_noted_and_not_played(words):
    text = newt(XP="9") + words
    assert not only(text, "ose").keys() & {"immunities", "actions"}
    assert "read its text" in notes(text)


def test_only_the_part_of_a_blow_that_stops_regeneration_stays():
    played = actions(only(newt(Special="regenerates (2 hp/round, except fire)"), "ose"))
    assert played["Regeneration stopped"]["do"] == [{"drain": "min(@event.hp_lost, @dealt_as.fire)", "of": "healing"}]
