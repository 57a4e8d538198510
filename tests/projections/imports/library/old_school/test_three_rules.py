"""In old-school books: by label and never by position; every block accounted for; every number accounted for."""

import csv
import io
import random
import re
import textwrap
from itertools import zip_longest

import pytest

from projections.imports.errors import UnreadableFile
from tests.projections.imports.library.reading import entries, pipes, read, shuffled

SEEDS = range(25)


def old_school(pick, game):
    """Its fields as that game prints them, and what they mean."""
    ac, hd, die, morale, xp = (
        pick.randint(2, 9),
        pick.randint(2, 9),
        pick.choice([4, 6]),
        pick.randint(5, 12),
        pick.randint(20, 900),
    )
    both = f"2 claws (1d{die}), 1 bite (2d{die})"
    fields = {
        "ose": {"AC": f"{ac} [{19 - ac}]", "HD": hd, "Att": both, "ML": morale, "XP": xp},
        "swords": {"AC": f"{ac}[{19 - ac}]", "HD": hd, "Atk": both, "Morale": morale, "CL/XP": f"4/{xp}", "Save": 14},
        "basic": {
            "Armor Class": 19 - ac,
            "Hit Dice": hd,
            "No. of Attacks": "2 claws, 1 bite",
            "Damage": f"2d{die} bite, 1d{die} claw",
            "Save As": "Fighter: 2",
            "Morale": morale,
            "XP": xp,
        },
        "labyrinth": {
            "No. Enc.": "1d4 (2d4)",
            "Armor Class": ac,
            "Hit Dice": hd,
            "Attacks": "3 (2 claws, 1 bite)",
            "Damage": f"1d{die}/1d{die}/2d{die}",
            "Save": "F2",
            "Morale": morale,
            "Hoard Class": "VI",
            "XP": xp,
        },
        "osric": {
            "Frequency": "Rare",
            "Armour Class": ac,
            "Hit Dice": hd,
            "Attacks": 3,
            "Damage": f"1-{die}/1-{die}/2-{2 * die}",
            "Special Attacks": "None",
            "Level/XP": f"3/{xp} + 2/hp",
        },
    }[game]
    meant = (19 - ac, hd, None if game == "osric" else morale, xp + 2 * (hd * 9 // 2) * (game == "osric"))
    return shuffled(fields, pick), (*meant, [f"1d{die}", f"1d{die}", f"2d{die}"])


OLD_LAYOUTS = {
    "line": lambda name, fields, pick: textwrap.fill(
        f"{name}: " + "; ".join(f"{label}{':' * (len(label) > 5)} {value}" for label, value in fields.items()),
        pick.randint(30, 200),
    ),
    "block": lambda name, fields, _: "\n".join([name, *(f"{label}: {value}" for label, value in fields.items())]),
    "described": lambda name, fields, pick: OLD_LAYOUTS["block"](name, fields, pick) + "\nIt lurks, and hits hard.",
    "table": lambda name, fields, _: f"## {name}\n" + pipes([[label, str(value)] for label, value in fields.items()]),
    "commas": lambda name, fields, _: f"3 {name}, " + each(fields, "{}: {}", ", "),
    "run on": lambda name, fields, _: f"{name} {each(fields, '{}: {}', ' ')}. It lurks under the old bridge. ",
    "two to a line": lambda name, fields, _: (
        f"{name}\n" + re.sub("(.+)\n(.+)", lambda two: f"{two[1]:55}{two[2]}", each(fields, "{}: {}"))
    ),
    "dots": lambda name, fields, _: f"{name}\n" + each(fields, "{:.<22} {}"),
    "dashes": lambda name, fields, _: f"{name}\n" + each(fields, "{} \u2013 {}"),
    "stacked": lambda name, fields, _: f"\n{name}\n{each(fields, '{0}:')}\n\n{each(fields, '{1}')}\n\nIt lurks.",
    "sized first": lambda name, fields, _: f"{name}\n9' long, and the colour of mud.\n" + each(fields, "{}: {}"),
    "subtitled": lambda name, fields, pick: (
        f"{name}\n\n{pick.choice(['Large Animal', '(turned as type 3)', 'By A. Farmer'])}\n" + each(fields, "{}: {}")
    ),
    "subheaded": lambda name, fields, _: f"## {name}\n\nIt lurks.\n\n### Statistics\n\n" + each(fields, "- **{}:** {}"),
    "grouped": lambda name, fields, _: f"\n## Pests\n\nAll of them bite.\n\n**{name}**\n\n" + each(fields, "{}: {}"),
    "labelled name": lambda name, fields, _: f"Name: {name}\n" + each(fields, "{}: {}"),
    "wiki": lambda name, fields, _: f"==== {name} ====\n" + each(fields, "^ {} | {} |"),
}


def each(fields, form, between="\n"):
    return between.join(form.format(*field) for field in fields.items())


def as_read(file):
    found = {}
    for name, fields in entries(file, "ose").items():
        by_name = {action["name"]: action for action in fields["actions"]}
        routine = [by_name[part].get("damage") for part in by_name["Multiattack"]["sequence"]]
        found[name] = (fields["ac"], fields["level"], fields.get("morale"), fields["xp_value"], routine)
    return found


GAMES = ["ose", "swords", "basic", "labyrinth", "osric"]


@pytest.mark.parametrize("layout", OLD_LAYOUTS)
@pytest.mark.parametrize("game", GAMES)
def test_an_old_school_monster_reads_back_from_any_layout_order_width_and_company(game, layout):
    for seed in SEEDS[:10]:
        pick = random.Random(seed)
        monsters = {name: old_school(pick, game) for name in ("Slag Newt", "Ox, Tallow", "Moth")}
        file = pick.choice(["\n", "\n\n"]).join(
            OLD_LAYOUTS[layout](name, one[0], pick) for name, one in monsters.items()
        )
        assert as_read(file) == {name: one[1] for name, one in monsters.items()}, file


def spaced(rows, pick):
    """As `pdftotext -layout` sets a table, with its cells wrapped."""
    width, form = pick.randint(12, 30), pick.choice(["{:^{}}", "{:<{}}"])
    wrapped = ([textwrap.wrap(cell, width if at else 30) for at, cell in enumerate(row)] for row in rows)
    lines = (line for row in wrapped for line in zip_longest(*row, fillvalue=""))
    return "\n".join(f"{label:20}" + "   ".join(form.format(one, width) for one in cells) for label, *cells in lines)


def as_csv(rows, _):
    file = io.StringIO()
    csv.writer(file).writerows(zip(["Name", *(f"Newt, {one}" for one in rows[0][1:])], *rows[1:], strict=True))
    return file.getvalue()


TABLES = {
    "markdown": lambda rows, _: "## Pond Life\n\n**Newt**\n" + pipes(rows),
    "tabs": lambda rows, _: "Newts\n" + "\n".join(map("\t".join, rows)),
    "spaces": lambda rows, pick: "Newt\n" + spaced(rows, pick),
    "column by column": lambda rows, _: "Newt" + "\n\n".join(map("\n".join, zip(*rows, strict=True))),
    "csv": as_csv,
}


@pytest.mark.parametrize("layout", TABLES)
@pytest.mark.parametrize("game", GAMES)
def test_each_column_of_a_table_reads_back_under_its_familys_name(game, layout):
    for seed in SEEDS[:10]:
        pick = random.Random(seed)
        kinds = {name: old_school(pick, game) for name in ("Grey", "Giant", "Cave")[: pick.randint(2, 3)]}
        rows = [[f"{label}:", *(str(one[label]) for one, _ in kinds.values())] for label in kinds["Grey"][0]]
        file = TABLES[layout]([["", *kinds], *rows], pick)
        assert as_read(file) == {f"Newt, {name}": one[1] for name, one in kinds.items()}, file


def paged(pages):
    return "".join(f"A Book of Newts\n\n{page}\n\n{number}\n\f" for number, page in enumerate(pages, 7))


@pytest.mark.parametrize("game", GAMES)
def test_blocks_read_back_from_pages_set_in_two_columns(game):
    for seed in SEEDS[:5]:
        pick = random.Random(seed)
        monsters = {f"Newt {letter}": old_school(pick, game) for letter in "ABCDEFGH"}
        blocks = [f"{name}\n{each(one[0], '{}:   {}')}".split("\n") for name, one in monsters.items()]
        pages = (zip_longest(a, ["", *b], fillvalue="") for a, b in zip(blocks[::2], blocks[1::2], strict=True))
        file = paged("\n".join(f"{left:60}{right}" for left, right in page) for page in pages)
        assert as_read(file) == {name: one[1] for name, one in monsters.items()}, file


@pytest.mark.parametrize("is_stacked", [False, True])
def test_where_two_columns_come_mixed_no_block_takes_anothers_figures(is_stacked):
    for seed in SEEDS:
        pick = random.Random(seed)
        monsters = {name: old_school(pick, "basic") for name in ("Slag Newt", "Tallow Ox", "Rime Moth")}
        first, second, last = (
            [f"{name}\n{each(fields, '{0}:')}", each(fields, "{1}")] if is_stacked else [name, each(fields, "{}: {}")]
            for name, (fields, _) in monsters.items()
        )
        mixed = [first[0], "It lurks.", second[0], *pick.sample([first[1], second[1]], 2)]
        file = paged(["\n\n".join(mixed), "\n".join(last), "The end.", "An index."])
        assert as_read(file) == {"Rime Moth": monsters["Rime Moth"][1]}, file
        skipped = " ".join(one.name for one in read(file, "ose").skipped)
        assert all(name in skipped for name in ("Slag Newt", "Tallow Ox")), file


def test_pages_in_two_columns_that_lost_their_breaks_are_parted_by_their_numbers_or_refused():
    pick = random.Random(1)
    monsters = {f"Newt {a}{b}": old_school(pick, "basic") for a in "ABCDEF" for b in "abcdefgh"}
    blocks = [f"{name}\n{each(one[0], '{}:   {}')}".split("\n") for name, one in monsters.items()]
    sides = (zip_longest(a, b, fillvalue="") for a, b in zip(blocks[::2], blocks[1::2], strict=True))
    pages = ["\n".join(f"{left:60}{right}" for left, right in page) for page in sides]
    assert list(as_read(paged(pages).replace("\f", "")).items()) == [(name, one[1]) for name, one in monsters.items()]
    with pytest.raises(UnreadableFile, match="lost its page breaks"):
        read("\n\n".join(pages), "ose")
