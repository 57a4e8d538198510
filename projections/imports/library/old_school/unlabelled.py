"""The pieces of a stat line that have no label, as in `AC 6 1d4/1d6 F2 MV 12`. Each ends the value before it."""

import re

from projections.imports.library.findings import Unreadable, quoted
from projections.imports.library.old_school.by_game import CLASS, saves_as
from projections.imports.library.old_school.damage import STRIKES
from projections.imports.library.old_school.facts import LONGEST_VALUE

_PLAIN = ("ac", "hp", "thac0", "bonus", "Movement", "saves", "saves_as", "morale", "Alignment")
"""The values that have no dice of their own."""
_ANY = (*_PLAIN, "hd", "attacks", "damage", "Number appearing", "xp")
_ALONE = r"(?=\.?$|[,;])"
_RANK = rf"NM|(?:MU|[A-Z])\d\d?|(?<=[,;] )(?:{CLASS}) ?\d\d?"
_AT_DICE = r"(?<=[\d)\]'’,;] )(?=\d*d\d+(?: ?[+-] ?\d+)?(?:\.?$|[,;/]| ?\+| or ))"
_AT_A_STRIKE = (
    rf"(?<=[,;] )(?=(?:\d ?[×x]? )?(?i:{STRIKES.pattern}) ?\(?\d*d\d|\[?[\d-]+ ?× ?[a-z]|[a-z]+\((?!\d+ ?[a-z]{{3}}))"
)
_ATTACKS = r"((?:[^,;]|, (?=[^,;]*d\d))+)"
_SHAPES = (
    ("xp", {"level_xp"}, _ANY, rf"(?<= )(\d[\d,]*) ?(?i:XP){_ALONE}"),
    ("hp", set[str](), _PLAIN, rf"(?<=[,;] )(\d+) ?(?i:hp){_ALONE}"),
    ("saves", {"saves_as"}, _ANY, r"(?<= )((?:[DWPBS] ?\d\d?,? ){4}[DWPBS] ?\d\d?)\b"),
    ("saves_as", {"saves"}, _ANY, rf"(?<= )({_RANK})(?:{_ALONE}|(?= \d*d\d))"),
    ("attacks", {"damage"}, _PLAIN, rf"(?:{_AT_DICE}|{_AT_A_STRIKE}){_ATTACKS}"),
    ("attacks", {"damage"}, ("hd",), rf"{_AT_A_STRIKE}{_ATTACKS}"),
)
"""Each has its key, the others that would give the same figure, the values that it may end, and its shape."""
_REFERENCE = re.compile(r"(?i)\b(?:see|areas?|rooms?|in|at|of|to|from)\b[^,;]*$")
_BARE_NUMBER = re.compile(r"[,;] (\+?\d[\d,]*)\.?$")
_BEFORE_THE_FIELDS = re.compile(rf"\(({_RANK}|(?:{CLASS}) ?\d\d?)[);]?$")
_CRAMPED = re.compile(r",(?=\S)(?!\d{2,3}(?![\d×d]))")
_THEN_POWERS = re.compile(r"((?:HD.)?\d[\d,]*)[,;] (?=[A-Za-z])(.*(?i:immun|harmed|regenerat|\bsave vs|resist).*)")
_A_DIE = re.compile(r"D(?:[468]|1[02])")


def with_labels(name: str, printed: dict[str, str]) -> dict[str, str]:
    fields = {key: _CRAMPED.sub(", ", value) if key in _ANY else value for key, value in printed.items()}
    for host in ("hp", "xp", "morale"):
        if "Special" not in fields and (found := _THEN_POWERS.fullmatch(fields.get(host, "")[: LONGEST_VALUE + 1])):
            fields[host], fields["Special"] = found[1], fields[host][found.start(2) :]
    for key, others, hosts, shape in _SHAPES:
        # Without Hit Dice, a class and level are an NPC's own, and give more than its saves.
        if fields.keys() & {key, *others} or (key == "saves_as" and "hd" not in fields):
            continue
        for host in hosts:
            if len(value := fields.get(host, "")) <= LONGEST_VALUE and (found := _piece(shape, value)):
                fields[key] = found[1]
                fields[host] = value[: found.start()].rstrip(" ,;") + value[found.end() :]
                break
    if "hd" in fields and not fields.keys() & {"saves", "saves_as"}:
        first = _BEFORE_THE_FIELDS.search(fields.get("Kind", name)[-30:])
        fields |= {"saves_as": first[1]} if first and saves_as(first[1])[0] else {}
    if rank := "saves_as" not in printed and fields.get("saves_as"):
        has_dice = re.search(r"d\d|\d-\d", fields.get("attacks", "") + fields.get("damage", ""))
        if not saves_as(rank)[0] or (_A_DIE.fullmatch(rank) and not has_dice):
            raise Unreadable(f"{quoted(rank)} has no label, and could be its saves. Give it one.")
    for host in ("Movement", "Alignment"):
        if bare := _BARE_NUMBER.search(fields.get(host, "")[-30:]):
            wanted = [{"thac0", "bonus"}] if bare[1][0] == "+" else [{"saves", "saves_as"}, {"xp", "level_xp"}]
            if not all(keys & fields.keys() for keys in wanted):
                raise Unreadable(f"{quoted(bare[1])} has no label, and could be a figure that it lacks. Give it one.")
    return fields


def _piece(shape: str, value: str) -> re.Match[str] | None:
    """One in brackets or after `see` belongs to the value."""
    for found in re.finditer(shape, value):
        before = value[: found.start()]
        if before.count("(") <= before.count(")") and not _REFERENCE.search(before.replace(" to hit", "")):
            return found
    return None
