import json

from projections.imports.library.reading import read_library
from tests.support.table import Table

STATES = {ruleset: Table(ruleset).log.head.state for ruleset in ("ose", "warp5e")}

BOG_HOUND = (
    "Bog Hound: AC 5 [14], HD 3+1* (15hp), Att 2 × claw (1d4), 1 × bite (1d8+1), THAC0 15 [+4], MV 120’ (40’), "
    "SV D11 W12 P13 B14 S15 (3), ML 9, AL Chaotic, XP 1,080"
)
EMBER_DRAKE = """Ember Drake
Large dragon, unaligned
Armor Class 16 (natural armor)
Hit Points 68 (8d10 + 24)
Speed 30 ft., fly 60 ft.
STR DEX CON INT WIS CHA
18 (+4) 12 (+1) 16 (+3) 6 (−2) 11 (+0) 8 (−1)
Saving Throws Dex +3, Wis −1
Damage Resistances cold; bludgeoning, piercing, and
slashing from nonmagical attacks
Damage Immunities fire
Condition Immunities frightened
Challenge 4 (1,100 XP)
Smoulders. It lights whatever it lies on.
Actions
Multiattack. The drake makes three attacks: one with its
bite and two with its claws.
Bite. Melee Weapon Attack: +6 to hit, reach 5 ft., one target.
Hit: 13 (2d8 + 4) piercing damage plus 3 (1d6) fire damage.
Claw. Melee Weapon Attack: +6 to hit, reach 5 ft., one target. Hit: 7 (1d6 + 4) slashing damage. The target must
succeed on a DC 14 Strength saving throw or be knocked prone.
Cinders (Recharge 5–6). All nearby make a DC 13 Dexterity saving throw, taking 21 (6d6) fire damage on a failed
save, or half as much on a success.
Reactions
Flinch. It adds 2 to its AC.
"""


def read(source, ruleset):
    file = source if isinstance(source, bytes) else (source if isinstance(source, str) else json.dumps(source)).encode()
    return read_library(file, None, STATES[ruleset])


def entries(source, ruleset):
    return {entry.name: json.loads(entry.fields) for entry in read(source, ruleset).entries.values()}


def only(source, ruleset):
    (fields,) = entries(source, ruleset).values()
    return fields


def actions(fields):
    """Without their words."""
    words = {"name", "description", "by_hand"}
    return {one["name"]: {key: one[key] for key in one if key not in words} for one in fields.get("actions", ())}


def pipes(rows):
    return "\n" + "\n".join(f"|{'|'.join(row)}|" for row in [rows[0], [":-:"] * len(rows[0]), *rows[1:]]) + "\n"


def shuffled(fields, pick):
    return dict(pick.sample(list(fields.items()), len(fields)))
