"""In fifth edition: by label and never by position; every block accounted for; every number accounted for."""

import json
import random
import re
import textwrap

import pytest
import yaml

from tests.projections.imports.library.reading import actions, entries, pipes, read, shuffled

SEEDS = range(25)
ABILITIES = ["str", "dex", "con", "int", "wis", "cha"]


def invented(pick, name):
    scores = {ability: pick.randint(3, 24) for ability in ABILITIES}
    die, bonus, dc = pick.choice([4, 6, 8, 10]), pick.randint(1, 9), pick.randint(10, 19)
    return {
        "name": name,
        "ac": pick.randint(8, 22),
        "hp": pick.randint(5, 300),
        "dice": f"{pick.randint(1, 20)}d{die} + {bonus}",
        "scores": scores,
        "save": (scores["dex"] - 10) // 2 + 3,
        "cr": pick.randint(1, 9),
        "trait": ("Sour Skin", f"Whoever licks it takes 3 (1d{die}) acid damage, or none on a DC {dc} check."),
        "actions": [
            ("Multiattack", "It makes two Hooked Tail attacks."),
            ("Hooked Tail", f"Melee Attack Roll: +{bonus}, reach 5 ft. Hit: 9 (2d{die} + {bonus}) piercing damage."),
            (
                "Cinder Spray (Recharge 5-6)",
                f"Dexterity Saving Throw: DC {dc}, all nearby. Failure: 9 (4d{die}) fire damage. Success: Half damage.",
            ),
        ],
    }


def mod(score):
    return f"{(score - 10) // 2:+}"


def fields_of(monster, pick, *, of_2024, scores):
    order = pick.sample(ABILITIES, 6)
    fields = [
        ("AC" if of_2024 else "Armor Class", monster["ac"]),
        ("HP" if of_2024 else "Hit Points", f"{monster['hp']} ({monster['dice']})"),
        ("Speed", "30 ft."),
        ("Immunities" if of_2024 else "Damage Immunities", "fire, poison"),
        ("CR" if of_2024 else "Challenge", monster["cr"]),
    ]
    values = monster["scores"]
    if of_2024:
        cells = [
            [a.title(), values[a], mod(values[a]), f"{monster['save']:+}" if a == "dex" else mod(values[a])]
            for a in order
        ]
        rows = [
            ["", "", "MOD", "SAVE"] * 3,
            [x for one in cells[:3] for x in one],
            [x for one in cells[3:] for x in one],
        ]
    else:
        fields.append(("Saving Throws", f"Dex {monster['save']:+}"))
        rows = [[a.upper() for a in order], [f"{values[a]} ({mod(values[a])})" for a in order]]
    fields.append((None, scores([[str(cell) for cell in row] for row in rows])))
    return pick.sample(fields, len(fields))


def as_text(monster, pick):
    fields = fields_of(
        monster,
        pick,
        of_2024=pick.random() < 0.5,
        scores=lambda rows: "\n".join(" ".join(filter(None, row)) for row in rows),
    )
    head = pick.choice(["\n", "\n", " "]).join(f"{label or ''} {value}".strip() for label, value in fields)
    actions = [f"{name}. {text}" for name, text in monster["actions"]]
    lines = [
        monster["name"],
        "Large beast, unaligned",
        *head.split("\n"),
        ". ".join(monster["trait"]),
        "Actions",
        *actions,
    ]
    width = pick.randint(22, 130)
    return "\n".join(textwrap.fill(line, width) for line in lines)


def html_table(rows):
    return (
        "\n<table>" + "".join(f"<tr>{''.join(f'<td>{cell}</td>' for cell in row)}</tr>" for row in rows) + "</table>\n"
    )


def as_markdown(monster, pick, mark=""):
    fields = fields_of(monster, pick, of_2024=pick.random() < 0.5, scores=pick.choice([pipes, html_table]))
    head = [f"**{label}** {mark}{value}" if label else value for label, value in fields]
    width = pick.randint(40, 200)
    trait, *actions = (
        textwrap.fill(f"***{name}.*** {text}", width) + "\n" for name, text in [monster["trait"], *monster["actions"]]
    )
    return "\n".join(
        [f"## {monster['name']}", "*Large beast, unaligned*", "___", *head, "___", trait, "### Actions", *actions]
    )


def as_old_homebrewery(monster, pick):
    return "___\n" + textwrap.indent(as_markdown(monster, pick), "> ", lambda _: True)


def as_homebrewery_v3(monster, pick):
    return "{{monster,frame\n" + as_markdown(monster, pick, ":: ") + "\n}}\n\\page"


def powers(pairs, name="name", text="desc"):
    return [{name: heading, text: words} for heading, words in pairs]


def as_statblock(monster, pick):
    fields = {key: monster[key] for key in ("name", "ac", "hp", "cr")} | {
        "hit_dice": monster["dice"],
        "speed": "30 ft.",
        "stats": list(monster["scores"].values()),
        "saves": [{"dexterity": monster["save"]}],
        "damage_immunities": "fire, poison",
        "traits": powers([monster["trait"]]),
        "actions": powers(monster["actions"]),
    }
    return f"Some notes.\n\n```statblock\n{yaml.dump(shuffled(fields, pick), sort_keys=False)}```"


def as_open5e(monster, pick):
    names = ["strength", "dexterity", "constitution", "intelligence", "wisdom", "charisma"]
    fields = dict(zip(names, monster["scores"].values(), strict=True)) | {
        "name": monster["name"],
        "armor_class": monster["ac"],
        "hit_points": monster["hp"],
        "hit_dice": monster["dice"],
        "speed": {"walk": 30},
        "dexterity_save": monster["save"],
        "wisdom_save": None,
        "damage_immunities": "fire, poison",
        "challenge_rating": str(monster["cr"]),
        "special_abilities_json": json.dumps(powers([monster["trait"]])),
        "actions": powers(monster["actions"]),
    }
    return json.dumps(pick.choice([{"results": [shuffled(fields, pick)]}, {"model": "monster", "fields": fields}]))


def as_improved_initiative(monster, pick):
    fields = {
        "Name": monster["name"],
        "AC": {"Value": monster["ac"], "Notes": ""},
        "HP": {"Value": monster["hp"], "Notes": f"({monster['dice']})"},
        "Speed": ["walk 30 ft."],
        "Abilities": shuffled({key.title(): score for key, score in monster["scores"].items()}, pick),
        "Saves": [{"Name": "Dex", "Modifier": monster["save"]}],
        "DamageImmunities": ["fire", "poison"],
        "Challenge": str(monster["cr"]),
        "Traits": powers([monster["trait"]], "Name", "Content"),
        "Actions": powers(monster["actions"], "Name", "Content"),
    }
    return json.dumps({"Creatures.x1": pick.choice([fields, json.dumps(fields)]), "Spells.x2": {}})


LAYOUTS = [as_text, as_markdown, as_old_homebrewery, as_homebrewery_v3, as_statblock, as_open5e, as_improved_initiative]


@pytest.mark.parametrize("layout", LAYOUTS)
def test_a_fifth_edition_monster_reads_back_from_any_layout_order_width_and_company(layout):
    for seed in SEEDS:
        pick = random.Random(seed)
        monsters = [invented(pick, name) for name in ("Slag Newt", "Tallow Ox", "Rime Moth")]
        file = pick.choice(["\n", "\n\n"]).join(layout(monster, pick) for monster in monsters)
        reading, found = read(file, "warp5e"), entries(file, "warp5e")
        assert (list(found), reading.skipped) == ([one["name"] for one in monsters], []), file
        for monster, fields in zip(monsters, found.values(), strict=True):
            bonus, tail = re.search(r"\+(\d).*\((.*)\)", monster["actions"][1][1]).groups()
            dc, spray = re.search(r"DC (\d+).*\((.*)\)", monster["actions"][2][1]).groups()
            assert {
                key: fields[key]
                for key in ("ac", "max_hp", "hit_dice", "abilities", "saves", "level", "speed", "immunities")
            } == {
                "ac": monster["ac"],
                "max_hp": monster["hp"],
                "hit_dice": monster["dice"].replace(" ", ""),
                "abilities": monster["scores"],
                "saves": {"dex": monster["save"]},
                "level": monster["cr"],
                "speed": 30,
                "immunities": ["fire", "poison"],
            }, file
            assert [{"name": name, **one} for name, one in actions(fields).items()] == [
                {
                    "name": "Hooked Tail",
                    "attack": {"bonus": int(bonus)},
                    "damage": f"{tail.replace(' ', '')} [piercing]",
                },
                {
                    "name": "Cinder Spray",
                    "save": {"against": "dex", "dc": int(dc), "on_success": "half"},
                    "damage": f"{spray} [fire]",
                    "recharge": 5,
                },
                {"name": "Multiattack", "sequence": ["Hooked Tail"] * 2},
            ], file
            assert fields["traits"]["Sour Skin"] == monster["trait"][1], file
            assert any(note.name == monster["name"] and "Sour Skin" in note.note for note in reading.notes)


@pytest.mark.parametrize("lost", ["Armor Class|AC", "Hit Points|HP", "STR|Str"])
def test_a_damaged_block_is_skipped_by_name_and_lends_nothing(lost):
    for seed in SEEDS:
        pick = random.Random(seed)
        first, damaged, last = (as_text(invented(pick, name), pick) for name in ("Newt", "Ox", "Moth"))
        file = "\n".join([first, re.sub(lost.replace(" ", r"\s"), "", damaged), last])
        assert [one.name for one in read(file, "warp5e").skipped] == ["Ox"], file
        assert entries(file, "warp5e") == entries(f"{first}\n{last}", "warp5e"), file


def test_running_heads_and_soft_hyphens_change_nothing():
    for seed in SEEDS[:10]:
        pick = random.Random(seed)
        whole = "\n".join(as_text(invented(pick, f"Newt {letter}"), pick) for letter in "ABCDEFGH")
        lines = [part for line in whole.split("\n") for part in textwrap.wrap(line, 55)]
        pages = [lines[at : at + 24] for at in range(0, len(lines), 24)]
        feet = [f"\n\nA Book of Newts | {number}\n\f" for number in range(7, 7 + len(pages))]
        paged = "".join("\n".join(page) + foot for page, foot in zip(pages, feet, strict=True))
        assert entries(paged.replace("piercing", "pier\u00ad\ncing"), "warp5e") == entries(
            "\n".join(lines), "warp5e"
        ), paged
