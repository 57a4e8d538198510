"""The types of command fields, each with its limit. A value past a limit is refused, never clamped."""

import re
from typing import Annotated

from pydantic import AfterValidator, BaseModel, ConfigDict, Field, StringConstraints

from projections.kernel.names import name_key
from projections.notation import parse

LARGEST = 10**9

_CONTROL = re.compile("[\x00-\x1f\x7f-\x9f\u2028\u2029\ud800-\udfff]")
_UNSTORABLE = re.compile("[\x00\ud800-\udfff]")


class Model(BaseModel):
    """Unknown fields and wrong types are refused. Use lists, not tuples, and no floats."""

    model_config = ConfigDict(strict=True, extra="forbid", frozen=True, use_attribute_docstrings=True)


def _tidy_name(name: str) -> str:
    name = name.strip()
    if _CONTROL.search(name):
        raise ValueError("a name is one line, with no control characters")
    if not name_key(name):
        raise ValueError("a name cannot be blank")
    return name


def storable(text: str) -> str:
    if _UNSTORABLE.search(text):
        raise ValueError("text cannot hold NUL or a lone surrogate")
    return text


def _notation(text: str) -> str:
    parse(storable(text))
    return text


def _never_negative(text: str) -> str:
    if parse(text).highest < 0:
        raise ValueError("an amount cannot be negative")
    return text


Name = Annotated[str, StringConstraints(min_length=1, max_length=200), AfterValidator(_tidy_name)]
Text = Annotated[str, StringConstraints(max_length=10_000), AfterValidator(storable)]
Number = Annotated[int, Field(ge=-LARGEST, le=LARGEST)]
Count = Annotated[int, Field(ge=0, le=LARGEST)]
Positive = Annotated[int, Field(ge=1, le=LARGEST)]
Notation = Annotated[str, StringConstraints(max_length=500), AfterValidator(_notation)]
Amount = Count | Annotated[Notation, AfterValidator(_never_negative)]
"""A number or dice notation. `Play.amount` gives its value."""

CHARACTER_REF_MARK = object()
CharacterRef = Annotated[Name, Field(json_schema_extra={"x-character": True}), CHARACTER_REF_MARK]
"""A name or id on the wire. By the time `decide` runs it has been bound to the id."""
CharacterRefs = Annotated[list[CharacterRef], Field(min_length=1, max_length=2_000, fail_fast=True)]
