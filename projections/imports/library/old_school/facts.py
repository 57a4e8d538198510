"""An old-school block's figures, other than its attacks, as the fields of a monster."""

import re
from collections.abc import Mapping

from projections.games.ose.figures.hit_dice import HitDice
from projections.games.ose.levels import SAVES, SaveName
from projections.imports.library.blocks import Block
from projections.imports.library.findings import Found, Unreadable, quoted
from projections.imports.library.old_school.bulk import read_bulk
from projections.imports.library.old_school.by_game import attack_bonus, saves_as, take_rank
from projections.imports.library.old_school.remarks import is_a_remark

BOTH_WAYS = 19
"""A descending AC and its ascending one add up to this, as do THAC0 and the attack bonus."""
LONGEST_VALUE, _MORALES = 1_000, set(range(2, 13))
_WEAK = 6
"""Under so many Hit Dice, no game gives a save as low as their number, so `SV 2` is a level."""
_ONLY_OLD_SCHOOL = {"thac0", "morale", "level_xp", "saves", "saves_as"}
_OSRICS = {"Frequency", "Magic resistance", "Special attacks", "In lair", "Size", "level_xp"}
"""OSRIC is told by having several of these."""
_Saves = dict[SaveName, int]
_Unsure = dict[str, tuple[str, str]]
"""By heading, what is printed where it is more than one plain number, and what was made of it."""

_PAIR = re.compile(r"(-? ?\d{1,2}(?![\d+d%]))? ?(?:([\[(]) ?([+-]? ?\d{1,2}) ?[\])])?")
_SAVE_NAMES = (
    "d|death|doom|poison",
    "[wr]|wand.?|ray.?|dev.*",
    "[ph]|p[ae][rt].*|stone|hold",
    "b|b[rl].*",
    "s|sp.*|mag.*",
)
_A_SAVE = re.compile(r"\b([a-z]+) ?:? ?(\d\d?)(?!\d)")
_ALL_FIVE = re.compile(r"(?:\d\d?(?: ?[/,] ?| )){4}\d\d?(?![/, ]*\d)")
_ONE_SAVE = re.compile(r"(1\d|20|[1-9])(?![\d-]|/\d ?HD|st|nd|rd|th)\+?")
_XP = re.compile(
    r"(?:at least )?(?P<base>\d{1,3}(?:[,.' ]\d{3}){1,2}|[1-4], \d{3}|\d{1,9})(?!\d)(?: ?XP)?(?: ea(?:ch)?\b)?"
    r"(?:,? ?\(?(?:\+|plus) ?(?P<an_hp>\d{1,3}) ?(?:/|per|[x×])? ?(?:h\.?p|hit point)\)?"
    r"|(?P<a_die> ?(?:/|per) ?(?:HD|hit dic?e)))?(?: \d{1,4}(?= \d+$|$)){0,2}",  # Page numbers follow.
    re.IGNORECASE,
)
_STRAY_LEVEL = re.compile(r"^[1-4]/(?=\d\d)|^\d/(?=\d{3})|^\d\d?/(?=\d+,\d{3}|\d{4}|\d+ ?\+ ?\d+ ?/ ?hp)")
_LEVEL_XP = re.compile(r"(?!by size)(?:(?=[\d,]+ ?\+ ?\d+ ?/ ?hp)|[^/=]{0,30}/ ?)(.*)")


def add_facts(monster: Found, block: Block) -> dict[str, str]:
    """Gives the block's values, less any class and level that stood among them."""
    values = {key: value.rstrip(". ") for key, value in block.fields.items()}
    rank, hp = None, re.match(r"\d+(?=$| each|,)", values.get("hp", ""))
    if values.get("hp") and not re.search(r"[\d½¼¾]", values.get("hd", "")):
        if rank := take_rank(block.name, values):
            values["hd"] = str(rank.level)
        elif hp and values.keys() & _ONLY_OLD_SCHOOL:
            values["hd"] = f"{hp[0]} hp"
    if missing := next((key for key in ("ac", "hd") if not values.get(key)), None):
        raise Unreadable(f"It has no {missing.upper()}.")
    if any(len(value) > LONGEST_VALUE for key, value in values.items() if key.islower()):
        raise Unreadable(f"One of its values is longer than {LONGEST_VALUE:,} characters.")
    facts, unsure = monster.fields, _Unsure()
    facts["ac"] = _armour_class(unsure, values, block.source)
    bulk = read_bulk(values["hd"], values.get("hp", ""))
    dice, facts["max_hp"] = bulk.dice, bulk.hp
    facts |= {"level": dice.dice or 1, "hit_dice": bulk.written} if bulk.written else {}
    unsure |= bulk.unsure
    usual = rank.row.attack_bonus if rank else attack_bonus(bulk.attacks_as or dice, values, block.source)
    facts["attack_bonus"] = _attack_bonus(unsure, values, usual)
    facts["saves"] = _saves(unsure, values, dice, rank.saves if rank else dice.saves)
    if rank and rank.is_known and "/" not in rank.printed:
        facts["hit_dice"] = f"{rank.row.hit_dice}d{rank.row.hit_die}+{rank.row.hp_bonus}".removesuffix("+0")
    elif rank:
        row = "the best of their rows" if "/" in rank.printed else "a fighter's row"
        unsure["Class"] = rank.printed, f"{row}, for what it does not print,"
    facts |= _morale(unsure, values.get("morale", "")) | {"xp_value": _xp(unsure, values, dice, bulk.hp)}
    for heading, (printed, taken) in unsure.items():
        monster.notes.append(f"{heading} is {quoted(printed)}, and {taken} was taken.")
        monster.keep(heading, printed)
    return values


def _pair(text: str) -> tuple[int | None, int | None, str]:
    """As in `6 [13]`, of which either may be left out, and what follows. `15 (11)` is no pair, but two values."""
    found = _PAIR.match(text)
    assert found
    plain, bracketed = (int(one.replace(" ", "")) if one else None for one in (found[1], found[3]))
    if found[2] == "(" and plain is not None and plain + (bracketed or 0) != BOTH_WAYS:
        return plain, None, text[found.end(1) :].strip()
    return plain, bracketed, text[found.end() :].strip()


def _armour_class(unsure: _Unsure, values: Mapping[str, str], source: str) -> int:
    text = values["ac"]
    part = re.match(r"[A-Za-z ]{3,20}:? (?=-?\d+ ?(?:\[|[,;] [A-Za-z]))", text)  # "Body 0 [19], head 2 [17]"
    plain, bracketed, rest = _pair(text[part.end() if part else 0 :])
    descends = len(values.keys() & _OSRICS) > 1 or "Hoard" in source or "No. Enc" in source
    ascends = not (descends or values.keys() & {"Alignment", "thac0"}) and "xp" in values and "No. of Attacks" in source
    is_span = re.match(r"\d+-\d", text)
    if not is_span and re.fullmatch(r"(?:(?:\([^()]*\)|\*) ?)?-?\d+(?: ?\[\d+\])?(?: ?\([^()]*\)|\*| -?\d.*)?", rest):
        raise Unreadable("It is a table of several creatures, whose columns cannot be told apart.")
    if (plain, bracketed) == (10, 9):  # Either could be the ascending one, which is mostly that in brackets.
        ac, sure = 9, False
    elif plain is not None and bracketed is not None and abs(plain + bracketed - BOTH_WAYS) <= 2:
        ac, sure = max(plain, bracketed), plain + bracketed in (BOTH_WAYS, BOTH_WAYS + descends)
    elif (plain is None) == (bracketed is None) or not is_a_remark(rest):
        raise Unreadable(f"Its AC, {quoted(text)}, is not a number.")
    elif plain is None or plain > 10 or ascends or re.search(r"\bAAC\b", source):
        ac, sure = (bracketed or 0) if plain is None else plain, True
    elif plain == 10 and not (descends or "#AT" in source.partition("\n")[0]):  # Those modules' AC descends.
        raise Unreadable("AC 10 could be ascending or descending. Write 9 [10].")
    elif re.search(r"\bDC \d+ (?:STR|DEX|CON|INT|WIS|CHA)\b", source):  # Such a game's AC may ascend.
        raise Unreadable(f"AC {plain} could be ascending or descending. Write both, as 9 [10].")
    else:
        ac, sure = BOTH_WAYS - plain, True
    if part or rest or not sure:
        unsure["AC"] = text, str(ac)
    return ac


def _attack_bonus(unsure: _Unsure, values: Mapping[str, str], usual: int) -> int:
    after_dice = re.search(r"\((?:AB )?(\+\d\d?)\)", values["hd"])  # As Basic Fantasy prints it.
    printed = values.get("thac0") or values.get("bonus") or (after_dice[1] if after_dice else "")
    thac0, bonus, rest = _pair(re.sub(r"^(\+ ?\d+)" if values.get("thac0") else r"^([-+]? ?\d+)", r"[\1]", printed))
    if bonus is None or not is_a_remark(rest):
        bonus = BOTH_WAYS - thac0 if thac0 is not None and is_a_remark(rest) else usual
    if rest or thac0 not in {None, BOTH_WAYS - bonus}:
        unsure["THAC0" if values.get("thac0") else "Attack bonus"] = printed, f"an attack bonus of {bonus:+}"
    return bonus


def _saves(unsure: _Unsure, values: Mapping[str, str], dice: HitDice, usual: _Saves) -> _Saves:
    if not (text := values.get("saves") or values.get("saves_as")):
        return usual
    named = _A_SAVE.findall(text.partition("(")[0].lower())
    each = [next((int(value) for word, value in named if re.fullmatch(one, word)), 0) for one in _SAVE_NAMES]
    if all(each):
        return dict(zip(SAVES, each, strict=True))
    if five := _ALL_FIVE.match(text):
        unsure["Saves"] = text, f"the order {', '.join(SAVES)}"
        return dict(zip(SAVES, map(int, re.findall(r"\d+", five[0])), strict=True))
    one = _ONE_SAVE.match(text) if "saves" in values else None
    one = one if one and is_a_remark(text[one.end() :]) else None
    if one and int(one[1]) <= dice.dice + 1 <= _WEAK and "level_xp" not in values:
        unsure["Saves"] = text, f"the row for {one[1]} Hit Dice"
        return HitDice(int(one[1])).saves
    saves, read = (dict.fromkeys(SAVES, int(one[1])), one[0]) if one else saves_as(text)
    saves = saves if sum(map(bool, each)) < 2 else None  # Some of the five are no class and level.
    if read != text:
        unsure["Saves"] = text, quoted(read) if saves else "the row for its Hit Dice"
    return saves or usual


def _morale(unsure: _Unsure, text: str) -> dict[str, int]:
    """One that two dice of six cannot reach is for other dice."""
    found, most = re.match(r"\d+", text), max(map(int, re.findall(r"\d+", text[:10])), default=0)
    morale = int(found[0]) if found and is_a_remark(text[found.end() :]) and {int(found[0]), most} <= _MORALES else None
    if text and text != str(morale):
        unsure["Morale"] = text, str(morale or "no number")
    return {"morale": morale} if morale else {}


def _xp(unsure: _Unsure, values: Mapping[str, str], dice: HitDice, hp: int) -> int:
    printed = values.get("xp") or values.get("level_xp", "")
    after_level = _LEVEL_XP.match(printed)
    text = _STRAY_LEVEL.sub("", values.get("xp", "")) or (after_level[1] if after_level else "")
    xp = None
    if (found := _XP.match(text)) and is_a_remark(rest := text[found.end() :].partition("+")[0]):
        base = int(re.sub(r"\D", "", found["base"])) * (max(1, dice.dice) if found["a_die"] else 1)
        # So little, before more that is printed, is a level.
        xp = None if rest and base < 5 * dice.dice - 5 else base + int(found["an_hp"] or 0) * hp
    if printed and not (found and found[0] == text and not re.search(r" \d{1,2}$|hp \d", text)):
        unsure["XP"] = printed.removeprefix("/"), "that of its Hit Dice" if xp is None else str(xp)
    return dice.xp_value if xp is None else xp
