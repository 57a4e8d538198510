"""Why a value is what it is, and what changed between two states."""

from collections.abc import Iterator
from typing import Any

from msgspec import Struct

from projections.catalogue import CATALOGUE
from projections.corrections.steps import History, Position, Step
from projections.kernel.events import reduce
from projections.kernel.scene import Scene
from projections.kernel.state import State
from projections.views.sheet import same_world, sheet, sheet_values

ABSENT: Any = object()


class Move(Struct, frozen=True):
    """A standing step of the corrected history."""

    step: Step
    before: State
    after: State


class Change(Struct, frozen=True):
    step: Step
    before: Any
    after: Any


def moves_from(history: History, position: Position, head: int) -> Iterator[Move]:
    state = history.state_before(position, head)
    for step in history.steps_from(position):
        if step.is_play and step.stands():
            before, state = state, reduce(state, step.version().events)
            yield Move(step, before, state)


def value_at(state: State, who: str, field: str) -> Any:
    """By its path on the sheet, or ABSENT."""
    character = state.characters.get(who)
    return _lookup(sheet(Scene(CATALOGUE, state), character), field) if character else ABSENT


def _lookup(values: Any, path: str) -> Any:
    if not isinstance(values, dict):
        return ABSENT
    if path in values:
        return values[path]
    # A GM's own names, such as a supply's, may hold full stops.
    found = (_lookup(values[key], path[len(key) + 1 :]) for key in values if path.startswith(f"{key}."))
    return next((value for value in found if value is not ABSENT), ABSENT)


def changes_of(history: History, head: int, who: str, field: str) -> Iterator[Change]:
    """The steps that changed one value, from the one that brought it about. An absent value is None."""
    creation = history.find(int(who.split("_")[1]))
    value = ABSENT
    for move in moves_from(history, creation.position if creation else (1,), head):
        if move.after.characters.get(who) is move.before.characters.get(who) and same_world(move.before, move.after):
            continue
        before, value = value, value_at(move.after, who, field)
        if value != before:
            yield Change(move.step, None if before is ABSENT else before, None if value is ABSENT else value)


def differences(before: State, after: State) -> list[dict[str, Any]]:
    found = []
    for who, character in {**before.characters, **after.characters}.items():
        old, new = sheet_values(before, who), sheet_values(after, who)
        found += [
            {
                "character": who,
                "name": character.name,
                "field": field,
                "before": old.get(field),
                "after": new.get(field),
            }
            for field in {**old, **new}
            if old.get(field) != new.get(field)
        ]
    return found
