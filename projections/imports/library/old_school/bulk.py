"""A monster's Hit Dice and HP. Figures that the grammar here does not account for are refused."""

import re

from msgspec import Struct

from projections.games.ose.figures.hit_dice import HitDice, read_hit_dice
from projections.imports.library.findings import Unreadable, quoted
from projections.imports.library.old_school.damage import dice_spanning
from projections.imports.library.old_school.remarks import is_a_remark

_DIE = 8
_FRACTIONS = {"1/8": "1hp", "1/4": "1d2", "¼": "1d2", "1/3": "1d3", "0.5": "½", "3/4": "1d6", "¾": "1d6"}
"""Of a die of eight."""
_HIT_DICE = re.compile(
    r"""(?P<dice>½|1/2|\d{1,3}d\d{1,3}|\d{1,6}) (?P<stars>\**)
    (?:\ ?\+\ ?(?P<rolled>\d?d\d\d?(?:\+\d)?|\d-\d\d?) | (?P<plus>\ ?[+-]\ ?\d{1,4}))? (?P<more>\ ?\**)
    \ ?(?P<unit>hp|HD|points?)? (?P<further>\ ?\**)
    \ ?(?:\((?P<aside>.*?)\)(?P<last>\ ?\**))?
    (?P<remark>\ ?[(\[].*[)\]] | [,;]?\ (?:or\ )?(?!per\b|plus|minus|times|max)[a-z]{3,}\D*)?""",
    re.IGNORECASE | re.VERBOSE,
)
_HP = re.compile(
    r"(?:hp:? ?|av\w*\.? )?(?:(?:\d+d\d+(?:[+-]\d+)? \()?(?P<flat>\d{1,5})(?![\dd])\)?|(?P<roll>[1-9]\d?d"
    r"(?:[2-9]|1[02])(?:[+-]\d{1,3})?))(?: ?hp)?(?P<a_die> ?(?:/|per) ?(?i:HD|(?:hit )?die|head))?\**(?: each)?"
)
_AS_IF = re.compile(r"(?:(?i:attacks?|fights?)\b[a-z ]* as (?:an? )?|^)(½|1/2|[1-9]\d?(?:\+\d)?) ?HD")


class Bulk(Struct):
    dice: HitDice
    """Those whose row of the tables it takes."""
    written: str | None
    hp: int
    attacks_as: HitDice | None = None
    unsure: dict[str, tuple[str, str]] = {}


def read_bulk(printed: str, hp: str) -> Bulk:
    found = _HIT_DICE.fullmatch(_plain(printed))
    try:
        bulk = _of_dice(found) if found else None
    except ValueError:
        bulk = None
    if not (found and bulk):
        raise Unreadable(f"Its HD, {quoted(printed)}, are not those of one creature.")
    if bulk.dice.bonus < -1 and -bulk.dice.bonus > bulk.dice.dice:
        raise Unreadable(f"Its HD, {quoted(printed)}, could be a range, or leave no HP.")
    aside = found["aside"] or ""
    as_if = _AS_IF.search(aside or found["remark"] or "")
    if as_if and found["unit"] == "hp":  # "60hp (15 HD)"
        bulk.dice = read_hit_dice(as_if[1])
    elif as_if and as_if[0][0].isalpha():
        bulk.attacks_as = read_hit_dice(as_if[1])
    if hp and not _take_hp(bulk, hp):
        bulk.unsure["HP"] = hp, str(bulk.hp)
    bare = re.fullmatch(r"(\d+)(?:(?:[,/] ?| or )\d+)*(?: each)?", aside)  # It is HP if so many dice can give it.
    is_hp = int(bare[1]) >= bulk.dice.dice if bare else re.match(r"(?:hp|av)\D{,6}\d|\d[\dd+, /or-]*hp", aside)
    if is_hp and bulk.written and not hp:
        is_read = _take_hp(bulk, aside.partition(")")[0])
    else:
        is_read = bool(re.fullmatch(r"(?:(?:AB )?\+\d\d?)?", aside))
    if found["rolled"] or found["remark"] or not is_read or (not bulk.written and bulk.dice.dice):
        bulk.unsure["HD"] = printed, f"{bulk.written or bulk.dice.dice} with {bulk.hp} HP"
    return bulk


def _take_hp(bulk: Bulk, printed: str) -> bool:
    """Whether that is all that is printed. The average never stands in for a figure that cannot be read."""
    text = re.sub(r"^(\d+) ?(?:-|to) ?(\d+)", _as_dice, re.sub(r"^HD ?[×x*] ?(\d+)", r"\1/HD", _plain_hp(printed)))
    given = _HP.match(text)
    if given and is_a_remark(text[given.end() :]):
        hp = int(given["flat"]) if given["flat"] else read_hit_dice(given["roll"]).average_hp
        bulk.hp = hp * (max(1, bulk.dice.dice) if given["a_die"] else 1)
    elif re.search(r"\d", text):
        raise Unreadable(f"Its HP, {quoted(printed)}, are not one number.")
    return bool(given and given["flat"] and given[0] == text)


def _plain_hp(text: str) -> str:
    text = re.sub(r"(?: ?[☐□❏❑▢])+(?= \d)", ",", text).rstrip(" ☐□❏❑▢")  # A module's boxes to tick.
    return re.sub(r"(?i)(?<![a-z])(?:hps?\b|h\.p\b\.?|hit ?points?)", "hp", text)


def _plain(text: str) -> str:
    """Other ways to say the same."""
    text = re.sub(r"(?i) hit dic?e\b", " HD", _plain_hp(text))
    text = re.sub(r"^[A-Za-z]{4,}:? (\d[^,;]*)[,;] ([A-Za-z].*)", r"\1 (\2)", text)  # "Body 6, legs 2 each"
    text = re.sub(r"(?<![\d+] )(?<![\d+])(\d+) ?(?:-|to) ?(\d\d?)(?= ?hp)", _as_dice, text)
    text = re.sub(r"^(?:\d/\d|[½¼]|< ?1|0|1-1)(\**) \((1?d[2-8](?:-1)?|1(?= ?hp))( ?hp)?\)", r"\2\3\1", text)
    text = re.sub(r"^(?:\d/\d|[¼¾]|0\.5)(?![\d/])", lambda found: _FRACTIONS.get(found[0], found[0]), text)
    text = re.sub(r"^(\d+) ?\((d\d+)\)", r"\1\2", re.sub(r"^d(?=\d)", "1d", re.sub(r"^(?:< ?1|0)(?= \(|$)", "½", text)))
    return re.sub(r" ?\((\+\d?d\d+(?: ?(?:hp|points))?)\)", r"\1", re.sub(r"[;,] (\d+ ?hp)$", r" (\1)", text))


def _as_dice(span: re.Match[str]) -> str:
    return (span[2] != "1" and dice_spanning(int(span[1]), int(span[2]))) or span[0]


def _of_dice(found: re.Match[str]) -> Bulk:
    plus = (found["plus"] or "").replace(" ", "")
    if rolled := found["rolled"]:
        count, sides, more = re.findall(r"(\d*)[d-](\d+)\+?(\d*)", rolled.lower())[0]
        twice = int(count) + int(sides) if "-" in rolled else int(count or 1) * (int(sides) + 1) + 2 * int(more or 0)
        plus = f"+{twice // 2}"
    in_points = (found["unit"] or "HD").upper() != "HD"
    if in_points and found["dice"].isdecimal() and not plus:
        return Bulk(_averaging(int(found["dice"])), None, int(found["dice"]))
    stars = "".join(found[one] or "" for one in ("more", "further", "last")).replace(" ", "")
    dice = read_hit_dice(written := f"{found['dice'].lower()}{found['stars']}{plus}{stars}")
    is_few = in_points and dice.sides != _DIE and dice.dice > 1  # "2d4 hp" are not two Hit Dice.
    return Bulk(_averaging(dice.average_hp) if is_few else dice, written, dice.average_hp)


def _averaging(hp: int) -> HitDice:
    return HitDice(round(hp * 2 / (_DIE + 1)) if hp > _DIE else 0)
