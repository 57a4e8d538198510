"""What a block leaves to its game's tables: a monster's attack bonus, and the row of an NPC's class."""

import re
from bisect import bisect_right
from collections.abc import Mapping
from typing import NamedTuple

from msgspec.structs import replace

from projections.games.ose.figures.classic_classes import CLASSIC_CLASSES
from projections.games.ose.figures.hit_dice import HitDice
from projections.games.ose.levels import SAVES, Level, SaveName
from projections.imports.library.old_school.remarks import is_a_remark

_BEST_OF_SWORDS_AND_WIZARDRY = 15
_BASIC_FANTASY_STEPS = (1, 2, 3, 4, 5, 6, 7, 8, 10, 12, 14, 16, 20, 24, 28, 32)
"""The Hit Dice at which each point of attack bonus comes."""

_CLASSES = {
    "fighter": "F|Ftr|Fighter",
    "cleric": "C|Cl|Clr|Cleric|Priest|Pr",
    "magic_user": "M|MU|M-U|Mage|Magic[- ]?User|Wizard",
    "thief": "T|Th|Thf|Thief",
    "dwarf": "Dw|Dwarf",
    "elf": "E|Elf",
    "halfling": "Halfling",
}
CLASS = "|".join(
    [*_CLASSES.values(), "P|Pal|Paladin|R|Rgr|Ranger|Drd?|Druid|I|Illusionist|A|Asn|Assassin|Mnk|Monk|Bard"]
)
_AMONG_FIELDS = re.compile(
    rf"[;,:(] ?(?:(?:{CLASS}) ?(\d\d?)|(?:level |lvl )?(\d\d?)(?:st|nd|rd|th)?(?:[- ]level)? (?=\w{{3}})(?:{CLASS}))"
    r"(?= ?(?:[;,)]|$))",
    re.IGNORECASE,
)
_ONE_OF_SEVERAL = re.compile(rf"\b(?:{CLASS}) ?(\d\d?)", re.IGNORECASE)
_SEVERAL = re.compile(rf"(?:{_ONE_OF_SEVERAL.pattern} ?/ ?){{1,3}}{_ONE_OF_SEVERAL.pattern}\b", re.IGNORECASE)
_SAVES_AS = re.compile(
    r"(?:as )?(?:an? )?(?:(?P<man>N[HM]\b|normal (?:hu)?man|0(?:[- ](?:level|human|man))*(?!\d))"
    rf"|(?:(?P<before>{CLASS}|D|H) ?:? ?(?:level |lvl ?|L)?|(?:monster|HD|level|lvl|L) ?:? ?)?"
    r"(?P<level>[0-3]?\d)(?![\d+]|/2|-\d\d)"
    rf"(?:st|nd|rd|th)?(?:[- ](?:level|lvl|HD|hit dic?e))?(?: (?:(?P<after>(?=\w{{3}})(?:{CLASS}))|monster)\b)?)",
    re.IGNORECASE,
)
_IN_A_NAME = re.compile(
    r"(?:\([A-Z][A-Za-z]{1,2}|[Ll]evel |(?:Fighter|Cleric|Thief|(?:Magic.)?[Uu]ser),? (?:[Ll]evel )?)(\d{1,2})(?:\)|$)"
)


class Rank(NamedTuple):
    """An NPC's class and level."""

    printed: str
    level: int
    row: Level
    is_known: bool
    """If its class is none of the seven, the row is a fighter's."""

    @property
    def saves(self) -> dict[SaveName, int]:
        return dict(zip(SAVES, self.row.saves, strict=True))


def take_rank(name: str, values: dict[str, str]) -> Rank | None:
    """It has no label, so it stands in the name or ends the value before it, from which it is taken out."""
    several = _SEVERAL.search(f"{name}; {values.get('Kind', '')}; {values.get('ac', '')}")
    if several and (ranks := list(filter(None, map(_rank, _ONE_OF_SEVERAL.finditer(several[0]))))):
        best = max(ranks, key=lambda one: one.row.attack_bonus)
        saves = tuple(map(min, zip(*(one.row.saves for one in ranks), strict=True)))
        return Rank(several[0], max(one.level for one in ranks), replace(best.row, saves=saves), best.is_known)
    for key, value in values.items():
        if not key.startswith("saves") and (found := _AMONG_FIELDS.search(value)):
            values[key] = value[: found.start()] + value[found.end() :]
            return _rank(found)
    found = _AMONG_FIELDS.search(name) or _IN_A_NAME.search(name)
    return _rank(found) if found else None


def _rank(found: re.Match[str]) -> Rank | None:
    return _of_class(found[0].strip(";,:() "), int(found[found.lastindex or 0]))


def _of_class(printed: str, level: int) -> Rank | None:
    named = (one for one, forms in _CLASSES.items() if re.search(rf"\b(?:{forms})(?![a-z-])", printed, re.IGNORECASE))
    table = CLASSIC_CLASSES[(known := next(named, None)) or "fighter"]
    return Rank(printed, level, table[min(level, len(table)) - 1], bool(known)) if level else None


def saves_as(text: str) -> tuple[dict[SaveName, int] | None, str]:
    """Those of a class and level, or of so many Hit Dice, and the words that say so."""
    if not (found := _SAVES_AS.match(text)) or not is_a_remark(text[found.end() :]):
        return None, ""
    named, level = found["before"] or found["after"], int(found["level"] or 0)
    if not (named and (rank := _of_class({"D": "Dwarf", "H": "Halfling"}.get(named.upper(), named), level))):
        return HitDice(level).saves, found[0]
    return (rank.saves, found[0]) if rank.is_known else (None, "")


def attack_bonus(dice: HitDice, values: Mapping[str, str], source: str) -> int:
    """Swords & Wizardry, White Box and Basic Fantasy count whole Hit Dice. The rest follow Old-School Essentials."""
    whole = 0 if dice.dice == 1 and dice.sides < 8 else dice.rank
    if "level_xp" in values and (values.get("saves", "")[:1].isdecimal() or re.search("HDE|CL ?/|Challenge", source)):
        return min(whole, _BEST_OF_SWORDS_AND_WIZARDRY)
    only_ascends = re.match(r"(?:1[1-9]|2\d)(?! ?\[)", values["ac"])
    if only_ascends and "Alignment" not in values and re.search(r"No\. of Attacks|# ?Atk?\b|, Wild \d", source):
        return bisect_right(_BASIC_FANTASY_STEPS, whole)
    return dice.attack_bonus
