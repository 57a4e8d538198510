"""A made-up monster to hang one action on."""

from tests.projections.imports.library.reading import only

AIM = "Melee Weapon Attack: +3 to hit, reach 5 ft., one target."
HIT = f"{AIM} Hit: 2 (1d4) piercing damage"
SAVE = "a DC 12 Constitution saving throw"
HEAD = "Newt\nAC 12\nHP 9\nSTR 10 DEX 10 CON 10 INT 10 WIS 10 CHA 10\n"
CON = {"against": "con", "dc": 12}
HALVES = CON | {"on_success": "half"}


def newt(**more):
    return only({"name": "Newt", "ac": 12, "hp": 9, "stats": [10] * 6} | more, "warp5e")


def lick(text, name="Lick", section="actions"):
    (action,) = newt(**{section: [{"name": name, "desc": text}]})["actions"]
    return action
