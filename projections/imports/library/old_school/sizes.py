"""A block of several sizes, such as `HD 3 to 7`, as a block for each with that size's figures."""

import re
from collections.abc import Iterator
from contextlib import suppress
from functools import lru_cache
from typing import NamedTuple

from msgspec.structs import replace

from projections.imports.library.blocks import Block
from projections.imports.library.findings import Skipped, Unreadable, quoted
from projections.imports.library.old_school.facts import LONGEST_VALUE
from projections.imports.library.old_school.unlabelled import with_labels

_MOST_SIZES, _UNARMOURED = 30, 10
_BETWEEN = r"(?: ?[,;/] ?(?:or |and )?| or )"
_TO = r"(?: to | ?--? ?)"
_SIZE = r"\d\d?\**"
_SIZES = re.compile(
    rf"(?:(?P<span>{_SIZE}{_TO}{_SIZE})|(?P<list>(?!1/[2-8]\b(?!/)|3/4\b(?!/)){_SIZE}(?:{_BETWEEN}{_SIZE})+)"
    rf"|(?P<least>{_SIZE})(?:\+| or (?:more|higher)))(?: ?HD| hit dice)? ?(?:\((?P<aside>[^()]*)\))?"
    r"(?:[,;] see \w+)?\.?",
    re.IGNORECASE,
)
_OF_A_KIND = re.compile(r"(?:^|(?<=\)))(?:[,;] (?:or )?| or |^)([^(),;]+) \(([A-Za-z][A-Za-z -]{1,25})\)")
_NO_HIT_DICE = 100
"""Kinds are counted from here, so that no value that is given by Hit Dice is taken for theirs."""
_KEY = rf"(\d\d?)(?:(?:{_TO}| & )(\d\d?))?\**"
_KEY_BEFORE, _KEY_AFTER = re.compile(rf"(?<![\d,/]\d)\b{_KEY}[ -]?HD\b"), re.compile(rf"\bHD ?{_KEY}")
_KEY_IN_BRACKETS = re.compile(rf"\((?=[^()]*HD)(?:HD )?{_KEY}(?: ?HD)?\)")

_NUMBER = r"(?:\d{1,3}(?:,\d{3})+|\d+)(?!\d)"
_PAIR = r"-?\d+(?: ?\[[-+]?\d+\])?"
_DICE = r"\d*d\d+(?: ?[+-] ?\d+(?![\dd]))?"
_ONE = {
    "ac": _PAIR,
    "thac0": _PAIR,
    "bonus": r"[-+]?\d+",
    "hp": r"\d+(?: ?hp)?",
    "saves": r"(?:\b[A-Z]{1,2})?\d+",
    "saves_as": r"(?:\b[A-Z]{1,2})?\d+",
    "morale": r"\d+",
    "level_xp": rf"\w+ ?/ ?{_NUMBER}(?: ?\+ ?\d+ ?/ ?hp)?",
    "xp": rf"{_NUMBER}(?: ?\+ ?\d+ ?/ ?hp)?",
    "damage": _DICE,
}
"""The form of one size's value."""
_BASIC_FANTASY_XP = (
    *((25, 12), (75, 25), (145, 30), (240, 40), (360, 45), (500, 55), (670, 65), (875, 70), (1075, 75), (1300, 90)),
    *((1575, 95), (1875, 100), (2175, 110), (2500, 115), (2850, 125), (3250, 135), (3600, 145), (4000, 160)),
    *((4500, 175), (5250, 200)),
)
"""From one Hit Die up: the base, and what each asterisk adds. That book prints only the two ends of a range."""
_CHALLENGE_XP = (5, 10, 15, 30, 60, 120, 240, 400, 600, *range(800, 12_000, 300))
"""Swords & Wizardry's, of each challenge level in turn."""


class _Size(NamedTuple):
    dice: int
    stars: int
    among: list[int]

    @property
    def place(self) -> int:
        return self.among.index(self.dice)


def each_size(block: Block) -> Iterator[Block | Skipped]:
    """The first keeps the creature's name, and the others add their Hit Dice to it."""
    if re.search(r"[,;] ?\S*[a-z×]", printed := block.fields.get("hd", "")):
        with suppress(Unreadable):
            block = replace(block, fields=with_labels(block.name, block.fields))
            printed = block.fields["hd"]
    # Hit Dice that alone are marked so may be those of one creature's parts.
    marked = (_by_kind(block.fields.get(key, "")).keys() for key in ("ac", "attacks", "damage"))
    kinds = _by_kind(printed)
    if len(kinds) > 1 and kinds.keys() in marked and max(map(len, block.fields.values())) <= LONGEST_VALUE:
        yield from _each_kind(block, list(kinds))
        return
    each_xp = len(re.findall(_NUMBER, block.fields.get("xp", "")[:LONGEST_VALUE]))
    if each_xp > 1 and re.fullmatch(rf"1d{each_xp}|1/\d" if each_xp == 2 else f"1d{each_xp}", printed):
        printed = printed.replace("/", " or ").replace("d", " to ")  # With an XP for each, these are sizes.
    printed = re.sub(r" ?\(\+\d+\)(?= to \d)", "", printed)  # The table gives that attack bonus.
    rolled = re.fullmatch(r"(\d\d?) ?HD ?\+ ?1d(\d) ?HD", printed)
    found = _SIZES.fullmatch(f"{int(rolled[1]) + 1}-{int(rolled[1]) + int(rolled[2])}" if rolled else printed)
    if not (found and max(map(len, block.fields.values())) <= LONGEST_VALUE and (sizes := _sizes(found, block))):
        yield block
        return
    for size in sizes:
        name, notes = f"{block.name} ({size.dice} HD)", list(block.notes)
        if not size.place:
            others = f" The others are named as {block.name} ({sizes[-1].dice} HD)." * (len(sizes) > 1)
            name, notes = block.name, [*notes, f"HD is {quoted(printed)}, and this is the one of {size.dice}.{others}"]
        try:
            fields = {key: _value(key, size, block.fields) for key in block.fields if key != "hd"}
            fields |= {"hd": _hit_dice(size, found["aside"] or ""), "Sizes": f"HD {printed}"}
        except Unreadable as problem:
            yield Skipped(name, str(problem))
        else:
            yield replace(block, name=name, fields=fields, notes=notes)


def _by_kind(text: str) -> dict[str, str]:
    """As in `3 (young), 6 (old)`. Empty unless that is all of it."""
    found = list(_OF_A_KIND.finditer(text[:LONGEST_VALUE]))
    kinds = {one[2].lower(): one[1] for one in found}
    return kinds if "".join(one[0] for one in found) == text and len(found) == len(kinds) <= _MOST_SIZES else {}


def _each_kind(block: Block, kinds: list[str]) -> Iterator[Block | Skipped]:
    among = list(range(_NO_HIT_DICE, _NO_HIT_DICE + len(kinds)))

    def value(key: str, kind: str) -> str:
        text, size = block.fields[key], _Size(among[kinds.index(kind)], 0, among)
        if own := _by_kind(text).get(kind):
            return own
        if not (key.islower() and any(one in text.lower() for one in kinds)):
            return _value(key, size, block.fields)
        return _unknown(key, text, size)

    for kind in kinds:
        name = f"{block.name} ({kind})"
        try:
            fields = {key: value(key, kind) for key in block.fields}
            yield replace(block, name=name, fields=fields, notes=[*block.notes])
        except Unreadable:
            yield Skipped(name, "It is not clear which AC or HP is that of this kind.")


def _sizes(found: re.Match[str], block: Block) -> list[_Size]:
    written = re.findall(r"(\d+)(\**)", found["span"] or found["list"] or found["least"])
    stars = {int(dice): len(own or written[-1][1]) for dice, own in written}
    among = list(stars)
    if len(among) < len(written) or 0 in among:
        return []
    if found["span"]:  # There are none in "3-1", which is three dice less one point.
        among = list(range(among[0], among[1] + 1))
    elif found["least"]:
        keyed = _keyed(block.fields.get("xp") or block.fields.get("level_xp", ""))
        among += sorted(dice for dice in keyed if dice > among[0])
    return [_Size(dice, stars.get(dice, min(stars.values())), among) for dice in among if len(among) <= _MOST_SIZES]


def _hit_dice(size: _Size, aside: str) -> str:
    if re.fullmatch(r"[\d ,/]+(?:or \d+)? ?(?:hp|hit points)", aside):
        aside = f"{_picked('hp', aside, size).removesuffix('hit points').removesuffix('hp')}hp"
    elif not re.match(r"\d+ ?h[a-z ]+(?:per|/)" + r"|\+\d+$" * (size.dice == max(size.among)), aside):
        aside = ""  # An attack bonus there is that of the largest.
    return f"{size.dice}{'*' * size.stars} ({aside})".removesuffix(" ()")


def _value(key: str, size: _Size, fields: dict[str, str]) -> str:
    text = fields[key]
    if not key.islower():
        return text
    if keyed := _keyed(text):
        return keyed.get(size.dice) or keyed.get(0) or _unknown(key, text, size)
    if key in {"attacks", "missiles"}:
        text = re.sub(rf"^{size.among[0]}{_TO}{size.among[-1]}\b", str(size.dice), text)
        # In "3 (1d4/1d4/1d8)" the dice are those of three attacks.
        return re.sub(r"(?<!\b[2-9] )\((\d*d\d[^()]*)\)", lambda found: f"({_damage(found[1], size)})", text)
    if key == "damage":
        return _damage(text, size) if re.fullmatch(r"(?:1\b)?(?:(?! or )[^\d,/])*", fields.get("attacks", "")) else text
    if re.match(r"(?:By|As) (?:HD|Hit Dice)", text, re.IGNORECASE):
        return ""
    if key == "level_xp" and not any(len(one) == len(size.among) for _, one in _lists(key, text)):
        return f"/{_picked('xp', re.sub(r'^[^/=]*/ ?(?=.)', '', text), size)}"
    return _picked(key, re.sub(rf"(?<!\d)({size.dice})\+$", r"\1", text), size)


def _damage(text: str, size: _Size) -> str:
    """Where it is not known whose dice are whose, none are read, and the words stay for the GM."""
    found = next(_lists("damage", text), None)
    if found and found[0].start() == 0 and len(found[1]) == len(size.among):
        return found[1][size.place] + text[found[0].end() :]
    return f"by size: {text}" if re.match(rf"{_DICE}(?:{_BETWEEN}| to ){_DICE}(?! ?[a-z]{{3}})", text) else text


@lru_cache(maxsize=16)  # Each size asks again.
def _keyed(text: str) -> dict[int, str]:
    """By Hit Dice, as in `3 HD: 50; 4 HD: 75` or `4 (11 HD) or 3`. What is left for the others stands under 0."""
    text = re.sub(r"^[A-Za-z ]+: (?=\d+ ?HD)", "", text)
    if key := next((key for key in (_KEY_BEFORE, _KEY_AFTER) if key.match(text)), None):
        parts = key.split(text)
        values, rest = parts[3::3], ""
    else:
        parts = _KEY_IN_BRACKETS.split(text)
        *values, rest = parts[::3]
    keyed = {
        dice: value
        for low, high, value in zip(parts[1::3], parts[2::3], map(_trimmed, values), strict=True)
        for dice in range(int(low), int(high or low) + 1)
    }
    return keyed | ({0: _trimmed(rest)} if keyed and re.fullmatch(r"[,;]? or \d+", rest) else {})


def _trimmed(value: str) -> str:
    value = re.sub(r"^(?:or|and) |[,;]? (?:or|and)$", "", value.strip(" ,;:.="))
    return re.sub(r"^\(([^()]*)\)", r"\1", value)


def _lists(key: str, text: str) -> Iterator[tuple[re.Match[str], list[str]]]:
    for found in re.finditer(rf"{_ONE[key]}(?:{_BETWEEN}{_ONE[key]})+", text):
        yield found, re.findall(_ONE[key], found[0])


def _picked(key: str, text: str, size: _Size) -> str:
    """From a list with a value for each size, or a range. One value is that of them all."""
    if key.startswith("saves") and re.search(r"\bW[a-z]* ?:? ?\d", text):  # All five.
        rows = re.findall(r"D[a-z]* ?:? ?\d[^/;]*", text)
        return str(rows[size.place]).strip() if len(rows) == len(size.among) else text
    found, values = next(_lists(key, text), (None, list[str]()))
    if found and (len(values) > 1 and found.group() not in re.findall(_NUMBER, text)):
        # "2 or 4" is as often with and without a shield.
        if len(values) == len(size.among) and not (key == "ac" and len(values) == 2 and " or " in found[0]):
            return text[: found.start()] + values[size.place] + text[found.end() :]
        if key != "ac" or " or " not in found[0] or len(size.among) == 2:
            return _unknown(key, text, size)
    elif span := re.search(rf"({_ONE[key]}){_TO}({_ONE[key]})", text):
        if key == "ac" and span[1].isdecimal() and span[2].isdecimal() and int(span[1]) < int(span[2]) <= _UNARMOURED:
            return text  # Size does not worsen an AC, so this range is by something else.
        if (value := _within(key, span[1], span[2], size)) is None:
            return _unknown(key, text, size)
        return text[: span.start()] + value + text[span.end() :]
    return text


def _within(key: str, first: str, last: str, size: _Size) -> str | None:
    """A range gives its ends. It gives the rest if it rises by one a Hit Die, or follows the book's table."""
    lows, highs = ([int(one) for one in re.findall(r"-?\d+", end.replace(",", ""))] for end in (first, last))
    steps = size.among[-1] - size.among[0]
    if len(lows) != len(highs):
        return None
    rises_evenly = all(abs(a - b) == steps for a, b in zip(lows, highs, strict=True))
    if rises_evenly or size.dice in {size.among[0], size.among[-1]}:
        values = (a + (b - a) * (size.dice - size.among[0]) // (steps or 1) for a, b in zip(lows, highs, strict=True))
        return re.sub(r"-?\d[\d,]*", lambda _: str(next(values)), first)
    by_dice = [base + size.stars * star for base, star in _BASIC_FANTASY_XP[size.among[0] - 1 :]]
    for table in (by_dice, [xp for xp in _CHALLENGE_XP if xp >= lows[0]]) if key == "xp" and steps > 0 else ():
        if table[: steps + 1 : steps] == lows + highs:
            return str(table[size.dice - size.among[0]])
    return None


def _unknown(key: str, text: str, size: _Size) -> str:
    """Words that no reader takes a number from. A monster can do without any figure but its AC and HP."""
    if key in {"ac", "hp"}:
        raise Unreadable(f"It is not clear which {key.upper()} in {quoted(text)} is that of {size.dice} HD.")
    return f"by size: {text}"
