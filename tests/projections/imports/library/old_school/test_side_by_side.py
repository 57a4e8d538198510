import pytest

from tests.projections.imports.library.reading import actions, entries, only, read

NEWTS = """NEWT
{}
FREQUENCY Common Rare
SIZE Small Large
ARMOUR CLASS 7 [13] 4 [16]
HIT DICE 2 5+1
MELEE ATTACKS {}
MORALE 55 N/A
EXPERIENCE 30 +1/hp 1,200 +2/hp
Newts live in ponds.
MARSH NEWT
Regeneration. It regains 2 hit points each round.
GREAT CRESTED NEWT
It is larger.
"""
ATTACKS = "1 bite (1d4) 2 claws (1d6) and 1\nbite (2d8)"
OGRE = "Bog Ogre\nFrequency: Rare\nSize: Large\nArmour Class: 4\nHit Dice: {}\nAttacks: 1\nDamage: 1d8\n"


@pytest.mark.parametrize(
    ("header", "names"),
    [
        ("LESSER GREATER", ["Newt, Lesser", "Newt, Greater"]),
        ("POND NEWT CAVE NEWT", ["Pond Newt", "Cave Newt"]),
        ("MARSH GREAT CRESTED", ["Marsh Newt", "Great Crested Newt"]),
    ],
)
def test_columns_that_have_run_together_are_a_monster_each_and_share_no_power(header, names):
    found = entries(NEWTS.format(header, ATTACKS), "ose")
    assert list(found) == names
    assert [(one["ac"], one["hit_dice"], one["xp_value"]) for one in found.values()] == [
        (13, "2", 39),
        (16, "5+1", 1246),
    ]
    damage = [{name: one.get("damage") for name, one in actions(fields).items()} for fields in found.values()]
    assert damage == [{"Bite": "1d4"}, {"Claws": "1d6", "Bite": "2d8", "Multiattack": None}]
    assert "regains 2" in found[names[0]]["traits"]["Shared text"]


@pytest.mark.parametrize(
    ("header", "attacks", "skipped"),
    [("OLD GREY SPOTTED", ATTACKS, 1), ("LESSER GREATER", "1 bite (1d4) 2 claws (1d6) 1 bite (2d8)", 2)],
)
def test_columns_that_part_unevenly_are_skipped(header, attacks, skipped):
    found = read(OGRE.format(4) + "\n" + NEWTS.format(header, attacks), "ose")
    assert ([one.name for one in found.entries.values()], len(found.skipped)) == (["Bog Ogre"], skipped)


def test_columns_of_one_name_under_two_headings_are_both_kept():
    table = "## Imp, {}\n\n||Small Imp|Big Imp|\n|-|-|-|\n|AC|{}|18|\n|HD|1|3|\n|Attacks|special|special|\n\n"
    found = entries(table.format("Ash", 12) + table.format("Ice", 13), "ose")
    assert {name: one["ac"] for name, one in found.items() if "Small" in name} == {
        "Small Imp (Imp, Ash)": 12,
        "Small Imp (Imp, Ice)": 13,
    }


def test_special_defences_are_played_from_their_usual_words():
    text = "Special Defences: Regeneration; +1 or better weapon to hit\nXP: 90\nIt regenerates 3 hp per round.\n"
    fields = only(OGRE.format(4) + text, "ose")
    assert (fields["immunities"], actions(fields)["Regeneration"]["do"]) == (["all unless magical"], [{"heal": 3}])


def test_special_defences_that_are_not_played_are_noted():
    found = read(OGRE.format(4) + "Special Defences: +2 or better weapon to hit\n", "ose")
    assert "Special defences" in found.notes[-1].note


def test_words_after_the_hit_dice_are_not_taken_for_hit_points():
    (note,) = read(OGRE.format("2 (turned as 3 HD)"), "ose").notes
    assert note.note.startswith("HD is")


ROWS = [
    ["", "Grey Moth", "Great Moth"],
    ["Armor Class:", "12", "14"],
    ["Hit Dice:", "1", "3 (+5)"],
    ["No. of Attacks:", "-- 1 bite --", ""],
    ["Damage:", "1d4 bite", "2d6 bite"],
    ["Save As:", "Fighter: 1", "Fighter: 4"],
    ["XP:", "25", "1,450"],
]
RULE, GRID = "  " + "-" * 19 + (" " + "-" * 19) * 2, ("+" + "-" * 20) * 3 + "+"
LAID_OUT = ["".join(f"{cell:20}" for cell in row) for row in ROWS]
BARRED = ["|" + "".join(f"{cell:20}|" for cell in row) for row in ROWS]


@pytest.mark.parametrize(
    "table",
    [
        "\n".join(" ".join(row).strip() for row in ROWS),
        "\n".join(["### []{#anchor-4}Moth\n", RULE, *(f"  {row}" for row in LAID_OUT), RULE]),
        "\n".join(["### Moth {#moth}\n", GRID, *(f"{row}\n{GRID}" for row in BARRED)]),
    ],
)
def test_a_table_reads_the_same_from_a_pdf_and_from_pandoc(table):
    found = entries(f"{table}\n", "ose")
    assert {
        name: (one["ac"], one["attack_bonus"], one["saves"]["death"], one["xp_value"], actions(one)["Bite"]["damage"])
        for name, one in found.items()
    } == {"Grey Moth": (12, 1, 12, 25, "1d4"), "Great Moth": (14, 5, 10, 1450, "2d6")}


def test_columns_that_do_not_part_never_come_in_as_one_creature():
    found = read("Ox: AC 7, HD 1\n\nOld Grey Spotted\nArmor Class: 12 14\nHit Dice: 2 (+1) 3 (+4)\n", "ose")
    assert [(one.name, "columns" in one.reason) for one in found.skipped] == [("Old Grey Spotted", True)]


@pytest.mark.parametrize("order", [(0, 1, 2, 3), (2, 1, 0, 3)])
@pytest.mark.parametrize("cell", ["{}", '"{}"'])
def test_a_spreadsheet_has_a_row_for_each_with_its_columns_in_any_order(order, cell):
    rows = [("Name", "AC", "HD", "XP"), ("Moth", "7", "2", "25"), ("Ox", "-1", "9", "1,600")]
    found = entries("".join("\t".join(cell.format(row[at]) for at in order) + "\n" for row in rows), "ose")
    assert {name: (one["ac"], one["level"], one["xp_value"]) for name, one in found.items()} == {
        "Moth": (12, 2, 25),
        "Ox": (20, 9, 1600),
    }


def test_cells_that_a_converter_has_cut_up():
    rows = [
        "||Small|Middle|Great|",
        "|-|-|-|-|",
        "|Armor Class:|14|15|16|",
        "|Hit Dice:|1 to 2|3|4|",
        "|No. of Attacks:|- 1 bite|or 1 sting|-|",
        "|Morale:||- 10 -||",
        "|XP:|1 HD 25,|145|240|",
        "|XP:|2 HD 75|||",
    ]
    found = entries("\n".join(rows), "ose")
    assert [(one["morale"], one["xp_value"]) for one in found.values()] == [(10, 25), (10, 75), (10, 145), (10, 240)]
    assert all([action["name"] for action in one["actions"]] == ["Bite", "Sting"] for one in found.values())


def test_a_spreadsheet_with_many_columns_of_its_own():
    head = "Pick,Family,Name (Short),AC:,HD:,HD Sort #:,# Atk:,Damage:,XP:,Source,Checked,Line"
    rows = [f'1,Pond,{name},15,4,4,1 bite,1d6,240,Book,yes,"{name}: AC 15, HD 4"' for name in ("Newt", "Eft")]
    found = entries("\n".join([head, *rows]), "ose")
    assert {name: (one["xp_value"], one["attack_bonus"]) for name, one in found.items()} == {
        "Newt": (240, 4),
        "Eft": (240, 4),
    }
