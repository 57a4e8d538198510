"""What is read from several of a monster's paragraphs or fields together."""

import pytest

from tests.projections.imports.library.fifth_edition.newt import HEAD, HIT, SAVE, newt
from tests.projections.imports.library.reading import actions, only, read

ARMS = f"Actions\nFlail. {HIT}.\n+1 Spear. {HIT}.\n"
HUG = f"Hug. {HIT}, and the target has the Grappled condition (escape DC 9).\n"
SQUEEZE = "Squeeze. Strength Saving Throw: DC 9, one creature Grappled by the newt. Failure: "
REGAINS = "The newt regains 3 hit points at the start of its turn"


def played(text):
    return actions(only(HEAD + text, "warp5e"))


def notes(text):
    return " ".join(one.note for one in read(HEAD + text, "warp5e").notes)


@pytest.mark.parametrize(
    ("text", "routines"),
    [
        ("makes two attacks with its +1 spear", [["+1 Spear"] * 2]),
        ("makes one Flail attack and one +1 Spear attack", [["Flail", "+1 Spear"]]),
        ("attacks twice. Once with its flail and once with its spear", [["Flail", "+1 Spear"]]),
        ("makes two attacks, either with its flail or its spear", [["Flail"] * 2, ["+1 Spear"] * 2]),
        ("makes two Flail attacks and one Spear attack for each wart", []),
        ("makes one Flail attack per head and one Spear attack", []),
        ("makes two Flail attacks, and may use a bonus action to make a Flail attack", []),
    ],
)
def test_a_multiattack_counts_only_attacks_that_it_always_makes(text, routines):
    found = played(f"{ARMS}Multiattack. The newt {text}.")
    assert [one["sequence"] for one in found.values() if "sequence" in one] == routines


def test_a_multiattack_that_names_no_attack_has_a_note_on_which_was_taken():
    assert "taken as Flail, Flail" in notes(f"{ARMS}Multiattack. The newt makes two attacks.")


def test_what_a_multiattack_also_uses_is_in_it_or_warned_of():
    start = f"Actions\n{HUG}{SQUEEZE}3 (1d6) Cold damage.\nMultiattack. The newt makes two Hug attacks and uses "
    assert played(f"{start}Squeeze.")["Multiattack"]["sequence"] == ["Hug", "Hug", "Squeeze"]
    last = only(f"{HEAD}{start}Squeeze if it is cross.", "warp5e")["actions"][-1]
    assert (last["sequence"], "uses Squeeze" in last["by_hand"]) == (["Hug", "Hug"], True)


def test_a_save_for_the_grappled_needs_a_grapple_that_the_sheet_knows_of():
    assert played(f"Actions\n{HUG}{SQUEEZE}3 (1d6) Cold damage.")["Squeeze"]["only_with"] == "grappled"
    assert "only_with" not in played(f"Actions\n{SQUEEZE}3 (1d6) Cold damage.")["Squeeze"]


def test_swallowing_is_played_in_the_wording_of_2024():
    squeeze = played(
        f"Actions\n{HUG}{SQUEEZE}The target is swallowed, and the Grappled condition ends. A swallowed creature has "
        "the Blinded and Restrained conditions, and takes 3 (1d6) Acid damage plus 2 (1d4) Cold damage at the start "
        "of each of the newt's turns."
    )["Squeeze"]
    assert (squeeze["cures"], squeeze["effect"]["ongoing"]) == (["grappled"], "1d6 [acid] + 1d4 [cold]")


def test_a_save_that_passes_by_itself_in_the_end_gives_the_length():
    effect = played(
        f"Actions\n{SQUEEZE}The target has the Poisoned condition. While Poisoned, the target can't regain Hit Points. "
        "After 1 minute, it succeeds automatically."
    )["Squeeze"]["effect"]
    assert effect == {"condition": "poisoned", "minutes": 1, "prevents": ["healing"]}


@pytest.mark.parametrize(
    ("lead", "points"),
    [
        ("Legendary Actions\nThe newt can take 1 legendary action.", 1),
        ("Legendary Actions\nThe newt can take two legendary actions.", 2),
        ("Legendary Actions. The newt can take 2 legendary actions.", 2),
        ("Doze. It naps. The newt can take 2 legendary actions.", 2),
    ],
)
def test_legendary_actions_have_the_printed_number_and_cost(lead, points):
    text = f"{ARMS}{lead}\nSpit (costs two points). Foes must make {SAVE} or be blinded."
    spit = played(text)["Spit"]
    assert (spit["uses"]["max"], spit["cost"], "usual 3" in notes(text)) == (points, 2, False)


def test_legendary_actions_of_no_stated_number_have_a_note():
    assert "the usual 3" in notes(f"{ARMS}Legendary Actions\nHop. It hops.")


def test_lair_actions_listed_among_the_actions_are_text():
    text = f"{ARMS}Lair Actions. The pond stirs.\nGeyser. Foes must make {SAVE} or take 3 (1d6) fire damage."
    assert (list(played(text)), "Geyser" in notes(text)) == (["Flail", "+1 Spear"], True)


def test_choices_that_run_on_are_an_action_each_or_else_text():
    lead, ray = "It shoots one of the following magical rays:", f"The target must make {SAVE} or be"
    found = played(f"Actions\nRays (1/Day). {lead} 1. Dim Ray. {ray} blinded. 2. Loud Ray. {ray} deafened.")
    assert {name: (one["effect"]["condition"], one["pool"], one["magical"]) for name, one in found.items()} == {
        "Dim Ray": ("blinded", "Rays", True),
        "Loud Ray": ("deafened", "Rays", True),
    }
    assert played(f"Actions\nRays. {lead} {ray} blinded. {ray} deafened.") == {}


@pytest.mark.parametrize(
    "rest",
    [
        " if it has at least 1 hit point and is in a pond",
        " for each fly in reach",
        ". If it takes fire damage, it regains only 1 hit point at the start of its next turn",
        ". If it takes slashing damage from a gold weapon, this trait doesn't function on its next turn",
    ],
)
def test_regeneration_on_terms_that_the_sheet_cannot_judge_is_text(rest):
    text = f"Regeneration. {REGAINS}{rest}."
    assert (played(text), "Regeneration" in notes(text)) == ({}, True)


@pytest.mark.parametrize(
    "rest",
    [
        " if it has at least 1 hit point and hasn't taken fire damage since its last turn",
        ". If it takes fire damage, this trait does not function at the start of its next turn",
        " if it has at least 1 hit. point. If it takes fire damage, this trait does not function on its next turn",
        ". This trait doesn't function if it took fire damage since its last turn",
    ],
)
def test_what_stops_regeneration_is_played_however_it_is_put(rest):
    assert played(f"Regeneration. {REGAINS}{rest}.")["Regeneration stopped"]["if"].endswith("(@event.types.fire)")


def test_a_parry_is_of_its_own_ac_against_the_attacks_that_it_names():
    assert "if" not in played("Reactions\nDuck. When it is hit, it adds 2 to its AC against that attack.")["Duck"]
    assert played("Reactions\nGuard. A friendly creature adds 2 to its AC against that attack.") == {}


@pytest.mark.parametrize(
    ("printed", "listed"),
    [
        ("piercing & slashing from nonmagical attacks", ["piercing unless magical", "slashing unless magical"]),
        ("slashing from nonmagical/nonsilver weapons", ["slashing unless magical or silvered"]),
        ("slashing from magical and nonmagical attacks", None),
        ("slashing from nonmagical attacks in shadow", None),
        ("nonmagical slashing (from a spell)", None),
    ],
)
def test_a_proviso_is_played_only_if_all_of_it_is_known(printed, listed):
    monster = newt(damage_resistances=printed)
    assert (monster.get("resistances"), "Resistances" in monster.get("traits", ())) == (listed, listed is None)


@pytest.mark.parametrize("key", ["creature", "monster", "extends"])
def test_a_monster_with_its_own_scores_takes_them_from_no_other(key):
    scores = dict.fromkeys(("strength", "dexterity", "constitution", "intelligence", "wisdom", "charisma"), 10)
    assert only({"name": "Newt", key: "beast", "armor_class": 12, "hit_points": 9} | scores, "warp5e")["ac"] == 12


def test_a_summary_at_the_back_of_a_book_does_not_replace_the_block():
    reading = read(f"{HEAD}{ARMS}\n{HEAD}Jabs. For 1d4 or so.", "warp5e")
    assert [one.reason for one in reading.skipped] == [
        "The file has this name more than once, and its full block was kept."
    ]
    assert all("Flail" in one.fields for one in reading.entries.values())


def test_a_challenge_that_cannot_be_read_is_noted():
    assert "read its text: Challenge" in notes("Challenge: ~3 or so")


def test_a_block_set_in_the_middle_of_a_sentence_has_its_own_name():
    block = HEAD.replace("Newt\n", "Newt\nTiny beast, unaligned\n")
    assert only(f"Pond Charms\nWhoever drinks here must make a\n{block}", "warp5e")["name"] == "Newt"


def test_a_table_that_lost_its_saves_has_a_note():
    table = "MOD SAVE MOD SAVE MOD SAVE\nSTR 10 +0 DEX 10 +0 CON 10 +0\nINT 10 +0 WIS 10 +0 CHA 10 +0"
    assert any("has no saves" in one.note for one in read(f"Newt\nAC 12\nHP 9\n{table}", "warp5e").notes)


def test_a_routine_that_it_makes_only_sometimes_is_text():
    found = played(f"{ARMS}Multiattack. The newt makes two Flail attacks, or four Flail attacks if it is cross.")
    assert [one["sequence"] for one in found.values() if "sequence" in one] == [["Flail"] * 2]


def test_lore_below_its_last_attack_is_no_part_of_that():
    monster = only(f"{HEAD}{ARMS}\nNewts like ponds.", "warp5e")
    assert (monster["traits"]["Description"], "by_hand" in monster["actions"][-1]) == ("Newts like ponds.", False)


def test_dice_that_a_notes_plugin_rolls_are_their_figures():
    aim = "*Melee Weapon Attack:* `dice: d20+7` (+7 to hit), reach 5 ft."
    found = played(f"\n## Actions\n\n***Jab.*** {aim} *Hit:* `dice: 1d6 + 4|avg` (`1d6 + 4`) cold damage.")
    assert found == {"Jab": {"attack": {"bonus": 7}, "damage": "1d6+4 [cold]"}}


def test_a_scans_spaced_letters_are_joined():
    scan = f"{HEAD}A c t i o n s ______\nJab. {HIT}.".replace("Newt", "Bo g Ne w t").replace("Weapon", "W eapon")
    monster = only(scan, "warp5e")
    assert (monster["name"], list(actions(monster))) == ("Bog Newt", ["Jab"])
