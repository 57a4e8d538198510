"""Finds the fields of a command or event that name characters, from their type annotations."""

from functools import cache
from typing import get_args, get_type_hints


@cache
def marked_fields(kind: type, mark: object) -> tuple[str, ...]:
    hints = get_type_hints(kind, include_extras=True)
    return tuple(name for name, hint in hints.items() if _carries(hint, mark))


def marked_values(holder: object, mark: object) -> list[str]:
    found: list[str] = []
    kind: type = type(holder)
    for name in marked_fields(kind, mark):
        value = getattr(holder, name)
        if isinstance(value, str):
            found.append(value)
        elif value:
            found.extend(value)
    return found


def _carries(hint: object, mark: object) -> bool:
    return hint is mark or any(_carries(inner, mark) for inner in get_args(hint))
