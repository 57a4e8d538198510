"""What a format's reader gives for each thing in a file."""

import re
from collections.abc import Callable
from typing import Any

from msgspec import DecodeError, Struct

from projections.kernel.deciding.library import EntryKind, Fields

_LONGEST_TRAIT, _LONGEST_HEADING, _TRAITS_A_NOTE = 10_000, 100, 12
# Each starts with a fixed character, which is many times faster to look for.
_FIGURE = re.compile(r"d(?<![a-z]d)\d|dc(?<![a-z]dc):? ?(\d+)|\+ ?(\d+) to.hit|- ?(\d+) to.hit|roll: ?[+-] ?(\d+)")


class Unreadable(ValueError):
    """One thing that cannot be read without guessing. The rest of the file still can."""


class Found(Struct):
    kind: EntryKind
    name: str
    fields: Fields = {}
    notes: list[str] = []
    """What was dropped or chosen."""
    unplayed: dict[str, None] = {}
    """The headings of the traits that hold a figure or a rule which the ledger does not play."""
    out_of_play: list[str] = []
    """Those of the traits whose dice are rolled before any meeting. One note names them for the whole file."""
    is_exported: bool = False
    """It is the library's own, and stands as it is."""
    is_a_line: bool = False
    """It was a stat line, and not a block."""

    def keep(self, heading: str, text: str, *, unplayed: bool = False, played: bool = False) -> None:
        """Text for the GM to read, on the monster's card. A note names it if it has a figure and is not `played`."""
        if text := text.strip():
            traits = self.fields.setdefault("traits", {})
            heading = (
                " ".join(re.sub(r"[\x00-\x1f\x7f-\x9f]", " ", heading).split())[:_LONGEST_HEADING].strip() or "Notes"
            )
            words = f"{heading} {text[:_LONGEST_TRAIT]}".lower()
            if unplayed or (not played and (has_figure(words) or "recharge" in words)):
                self.unplayed[heading] = None
            whole = f"{traits[heading]}\n{text}" if heading in traits else text
            if len(whole) > _LONGEST_TRAIT:
                self.notes.append(f"{heading} was cut at {_LONGEST_TRAIT:,} characters.")
            traits[heading] = whole[:_LONGEST_TRAIT]

    def all_notes(self) -> list[str]:
        headings = list(self.unplayed)
        lists = (", ".join(headings[at : at + _TRAITS_A_NOTE]) for at in range(0, len(headings), _TRAITS_A_NOTE))
        return [*dict.fromkeys(self.notes), *(f"Not all of this is played, so read its text: {one}." for one in lists)]

    def add_action(self, action: Fields) -> str:
        """Gives its name, which is numbered if another action has it."""
        actions = self.fields.setdefault("actions", [])
        taken, name, number = {one["name"].casefold() for one in actions}, action["name"], 1
        while name.casefold() in taken:
            number += 1
            name = f"{action['name']} {number}"
        actions.append(action | {"name": name})
        return str(name)

    def add_to(self, field: str, *more: Any) -> None:
        """To a list, which holds each once."""
        for one in more:
            if one not in self.fields.setdefault(field, []):
                self.fields[field].append(one)

    def add_multiattacks(self, routines: list[list[str]]) -> None:
        """The first is `Multiattack`, and the others are named for what they hold."""
        several = dict.fromkeys(tuple(routine) for routine in routines if len(routine) > 1)
        for place, routine in enumerate(several):
            name = f"Multiattack ({', '.join(dict.fromkeys(routine))})" if place else "Multiattack"
            self.add_action({"name": name, "sequence": list(routine)})


class Skipped(Struct, frozen=True):
    name: str
    reason: str


class Note(Struct, frozen=True):
    name: str
    note: str


Finding = Found | Skipped | Note


def attempt(name: str, read: Callable[..., Found], *source: Any) -> Found | Skipped:
    try:
        return read(*source)
    except Unreadable as problem:
        return Skipped(name, str(problem))
    except RecursionError:
        return Skipped(name, "It is nested too deeply.")
    except DecodeError as problem:
        return Skipped(name, f"It is not as this format has it: {problem}.")


def has_figure(text: str) -> bool:
    """Dice, a DC or a bonus to hit."""
    return bool(_FIGURE.search(text.lower()))


def figures_in(text: str) -> set[str]:
    return {*re.findall(r"\b\d+d\d+", text), *map("".join, _FIGURE.findall(text.lower()))} - {""}


def quoted(text: str) -> str:
    return f'"{text}"' if len(text) <= 60 else f'"{text[:60]}…"'
