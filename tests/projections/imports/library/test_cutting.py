"""Whose each line is, where a book sets creatures close together."""

import pytest

from projections.imports.errors import UnreadableFile
from projections.imports.library.text.columns import columns_of
from tests.projections.imports.library.reading import EMBER_DRAKE, entries, read

NEWT = "Newt\nHit Dice: 2\nArmor Class: 7 [12]\nAttacks: Bite (1d6)\nSaving Throw: 16\nIt lives in ponds.\n\n"
LINE = "Newt: HD 2; AC {}; Atk 1 bite (1d6); Save 16.\n"


def test_a_stat_line_that_repeats_a_block_neither_replaces_it_nor_is_skipped():
    for file in (NEWT + LINE.format("7[12]"), LINE.format("7[12]") + "\n" + NEWT):
        assert (entries(file, "ose"), read(file, "ose").skipped) == (entries(NEWT, "ose"), [])


def test_a_stat_line_with_other_figures_than_the_block_is_skipped():
    file = NEWT + LINE.format("2[17]")
    assert entries(file, "ose") == entries(NEWT, "ose")
    assert [(one.name, "its block was kept" in one.reason) for one in read(file, "ose").skipped] == [("Newt", True)]


def test_a_description_above_its_stat_line_is_not_lent_to_the_one_before():
    found = entries("NEWT\nIt swims.\nNewt: HD 1; AC 7\n\nOX, WILD\nIt gores.\nWild Ox: HD 3; AC 6\n", "ose")
    assert [one["traits"]["Description"] for one in found.values()] == ["It swims.", "It gores."]


def test_prose_under_a_table_is_played_for_the_columns_that_it_is_about():
    table = "## Imp\n\n||Ash|Ice|\n|-|-|-|\n|AC|5|4|\n|HD|1|3|\n\n"
    found = entries(f"{table}**Immunity:** Immune to poison.\n\n**Immunity of ash imps:** Immune to fire.", "ose")
    assert {name: sorted(one["immunities"]) for name, one in found.items()} == {
        "Imp, Ash": ["fire", "poison"],
        "Imp, Ice": ["poison"],
    }


def test_a_table_may_run_across_both_columns_of_a_page():
    rows = [("", "Ox", "Elk", "Yak"), ("Armor Class:", 13, 14, 15), ("Hit Dice:", 1, 2, 3), ("XP:", 25, 75, 145)]
    prose = f"{'They are all kept for their milk and wool.':55}They are slow to anger, and quick to bolt.\n" * 6
    found = entries("".join("{:20}{:<20}{:<20}{}\n".format(*row) for row in rows) + prose, "ose")
    assert {name: one["ac"] for name, one in found.items()} == {"Ox": 13, "Elk": 14, "Yak": 15}


def test_a_key_to_the_fields_and_a_table_of_ages_are_no_creatures():
    key = "Reading a Block\nArmor Class: How hard the creature is to hit, in its usual armour.\n"
    key += "Hit Dice: How many dice are rolled to find the hit points of one of them.\n\n"
    found = read(f"{key}{NEWT}Newt Ages\nHit Dice 1 2 3 4\nAttack Bonus +1 +2 +3 +4\n", "ose")
    assert ([one.name for one in found.entries.values()], found.skipped) == (["Newt"], [])


def test_a_wrapped_sentence_that_goes_on_with_a_labels_word_is_no_field():
    file = NEWT.replace("ponds.\n", "ponds, and will\nattack anyone who wades in.") + NEWT.replace("Newt", "Eft")
    assert list(entries(file, "ose")) == ["Newt", "Eft"]


def test_rows_of_scores_that_happen_to_count_up_are_no_page_numbers():
    scores = "|STR|DEX|CON|INT|WIS|CHA|\n|-|-|-|-|-|-|\n|{} (+4)|12 (+1)|16 (+3)|6 (-2)|11 (+0)|8 (-1)|\n\n"
    head, rest = EMBER_DRAKE.partition("STR")[0], EMBER_DRAKE[EMBER_DRAKE.index("Saving Throws") :]
    file = "".join(f"## {head.replace('Ember', 'E' + 'e' * n)}\n{scores.format(n)}{rest}\n" for n in range(12, 18))
    assert [one["abilities"]["str"] for one in entries(file, "warp5e").values()] == list(range(12, 18))


def test_a_fifth_edition_book_whose_columns_came_mixed_is_refused_with_the_cure():
    def book(cut_short):
        drakes = [EMBER_DRAKE.replace("Ember", "E" + "e" * n) for n in range(8)]
        return "\f".join(one.partition("STR")[0] if n < cut_short else one for n, one in enumerate(drakes))

    assert len(entries(book(1), "warp5e")) == 7
    with pytest.raises(UnreadableFile, match="pdftotext -layout"):
        read(book(3), "warp5e")


def test_a_paragraph_that_begins_with_a_label_does_not_swallow_the_next_name():
    file = f"{NEWT}OLD NEWTS\nThey are slow.\nTreasure: Its skin sells well.\n{NEWT.replace('Newt', 'EFT')}"
    assert list(entries(file, "ose")) == ["Newt", "Eft"]


def test_the_rest_of_a_table_and_one_that_is_skipped_keep_their_title():
    table = "{}\nARMOUR CLASS 7 [13] 4 [16]\nHIT DICE 2 5\nEXPERIENCE {}\n"
    parts = [("NEWT\nGUARD CHIEF", "30 90"), ("BARON KING", "40 95"), ("JACKAL\nHUGE GIANT", "1 2 3")]
    found = read("".join(table.format(*part) for part in parts), "ose")
    assert [one.name for one in found.entries.values()] == ["Newt, Guard", "Newt, Chief", "Newt, Baron", "Newt, King"]
    assert [one.name for one in found.skipped] == ["Jackal, Huge", "Jackal, Giant"]


def test_a_value_on_the_line_above_its_label_is_that_labels():
    assert entries(NEWT.replace("Armor Class: 7 [12]", "7 [12]\nArmor Class:"), "ose") == entries(NEWT, "ose")


def test_stat_lines_in_small_letters_and_with_no_punctuation_are_a_creature_each():
    file = "newt HD 1 AC 7 MV 9 ML 5 XP 10; it hides\nin the reeds\nbig eft HD 3 AC 5 MV 6 ML 8 XP 50\n"
    assert {name: one["level"] for name, one in entries(file, "ose").items()} == {"newt": 1, "big eft": 3}


def test_a_tables_cell_above_a_block_is_no_field_of_it():
    assert entries(f"Huge\nChallenge 8 or\nhigher\n{EMBER_DRAKE}", "warp5e") == entries(EMBER_DRAKE, "warp5e")


def test_a_block_that_a_page_cut_short_takes_no_xp_from_a_table():
    blocks = [f"N{'e' * n}wt\nArmor Class: 7\nHit Dice: 2\n" + "XP: 35\n" * (n != 3) for n in range(1, 25)]
    found = read("It lurks in ponds.\n\f".join(blocks), "ose")
    assert (len(found.entries), [one.name for one in found.skipped]) == (23, ["Neeewt"])


def test_an_old_school_monster_in_yaml_is_not_called_one_of_the_fifth_edition():
    with pytest.raises(UnreadableFile, match="Newt: Old-school monsters are not read from YAML"):
        read("```statblock\nname: Newt\nac: 7\nhp: 4\nthaco: 19\nstats: [1, 4, 7, 19]\n```", "ose")


@pytest.mark.parametrize(
    "end", ["Move: 9\n\fXP:\nIt sulks\n", "Special: bites\n\fSpecial: sings\nXP: 900\n"], ids=["prose", "another's"]
)
def test_a_block_takes_no_xp_from_what_the_next_page_puts_in_its_place(end):
    blocks = [f"N{'e' * n}wt\nArmor Class: 7\nHit Dice: 2\n" + (end if n == 3 else "XP: 35\n") for n in range(1, 25)]
    found = read("It lurks in ponds.\n\f".join(blocks), "ose")
    assert (len(found.entries), [one.name for one in found.skipped]) == (23, ["Neeewt"])


def test_each_version_of_a_name_comes_in_once_and_is_named_for_what_differs():
    line = "2 Efts: AC {}, HD {}, #At 1 {}, Dam {}, Sv F{}\n\n"
    versions = {
        "Efts": (14, 1, "spear", "1d6", 1),
        "Efts (axe)": (14, 1, "axe", "1d8", 1),
        "Efts (spear 1d6+2)": (14, 1, "spear", "1d6+2", 1),
        "Efts (AC 16)": (16, 1, "spear", "1d6", 1),
        "Efts (version 5)": (14, 1, "spear", "1d6", 7),
        "Efts (3 HD)": (14, 3, "spear", "1d6", 3),
    }
    file = "".join(line.format(*one) for one in versions.values()) * 2
    alone = {name: entries(line.format(*one), "ose")["Efts"] | {"name": name} for name, one in versions.items()}
    assert (entries(file, "ose"), read(file, "ose").skipped) == (alone, [])


def test_two_blocks_of_one_name_both_come_in():
    found = entries(NEWT + NEWT.replace("7 [12]", "4 [15]"), "ose")
    assert {name: one["ac"] for name, one in found.items()} == {"Newt": 12, "Newt (AC 15)": 15}


def test_in_a_book_of_another_game_a_block_without_its_marks_is_that_games_too():
    marked = "".join(NEWT.replace("Hit Dice", "Dungeon Enc: Pack (1d6)\nHit Dice") for _ in range(12))
    with pytest.raises(UnreadableFile, match="Adventurer Conqueror King"):
        read(marked + NEWT.replace("Newt", "Eft"), "ose")


def test_a_bullet_with_no_heading_is_no_part_of_the_one_above():
    text = "Newt: AC 4 [15], HD 4\n- Slime: It drips.\n- Only hit by magic weapons."
    assert entries(text, "ose")["Newt"]["immunities"] == ["all unless magical"]


def test_numbered_stat_lines_are_not_run_together():
    reading = read("Newt\n1,HD 3 AC 5 ML 12 XP 300\n2,HD 4 AC 6 ML 9 XP 400", "ose")
    assert (len(reading.entries), len(reading.skipped)) == (1, 1)


def test_one_line_that_runs_far_over_does_not_hide_a_pages_columns():
    words = "it has a long tail and it likes ponds"
    lines = [f"{words:50}{words}"] * 8 + [f"{words} {words} {words}   {words}"]
    assert len(columns_of("\n".join(lines))) == 2


def test_a_heading_that_says_where_blocks_are_from_is_no_name():
    assert list(entries("## Taken from Old Notes\n\nNewt\nHit Dice: 1\nArmor Class: 6 [13]", "ose")) == ["Newt"]


def test_a_hazard_with_only_hit_dice_is_skipped_and_lends_no_prose():
    reading = read(
        "Newt\nHit Dice: 1\nArmor Class: 6 [13]\nIt swims.\nPond Scum\nHit Dice: 0\nIt burns for 1d6.", "ose"
    )
    assert [(one.name, one.reason) for one in reading.skipped] == [("Pond Scum", "It has no AC.")]
    assert all("burns" not in one.fields for one in reading.entries.values())
