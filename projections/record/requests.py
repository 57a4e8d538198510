"""A command in its envelope, and how any JSON body is read."""

from collections.abc import Mapping, Sequence
from typing import Annotated, Any, TypeVar

import msgspec
from pydantic import BaseModel, Field, ValidationError

from projections.kernel.fields import Count, Model, Name, Number, Text
from projections.kernel.names import unknown_name
from projections.kernel.refusals import InvalidRequest
from projections.record.commands import AnyCommand

M = TypeVar("M", bound=BaseModel)


class CommandRequest(Model):
    command: AnyCommand
    dice: Annotated[dict[Name, Annotated[list[Number], Field(max_length=10_000)]], Field(max_length=100)] = Field(
        default_factory=dict
    )
    """Faces rolled at the table, by label, in the order used."""
    manual: bool = False
    """The server rolls nothing, and asks for the first roll that is missing."""
    dry_run: bool = False
    """Show what would happen, and record nothing."""
    expected_head: Count | None = None
    """Refuse if the campaign's last seq is another."""
    secret: bool = False
    note: Text | None = None
    on_behalf_of: Name | None = None
    """A member's id: the command runs with that member's rights and view."""


def read_json(model: type[M], body: bytes) -> M:
    try:
        return model.model_validate_json(body)
    except ValidationError as error:
        raise _explain(error.errors(include_url=False), body) from None


def _explain(errors: Sequence[Mapping[str, Any]], body: bytes) -> InvalidRequest:
    first = errors[0]
    if first["type"] == "json_invalid":
        return InvalidRequest(f"The body is not valid JSON: {first['ctx']['error']}.", path="")
    try:
        sent = msgspec.json.decode(body)
    except (msgspec.DecodeError, RecursionError):
        sent = None
    path = _path(first, sent)
    # A union reports once for each of its members. The one that got past the type says most.
    alike = [error for error in errors[:20] if _path(error, sent) == path]
    telling = [error for error in alike if not error["type"].endswith("_type")] or alike
    problem = " or ".join(dict.fromkeys(map(_problem, telling)))
    return InvalidRequest(f"{path or 'The body'}: {problem}{'' if problem.endswith(('.', '?')) else '.'}", path=path)


def _path(error: Mapping[str, Any], sent: Any) -> str:
    """pydantic's location also names union members. Only steps that are in the body, or missing from it, count."""
    steps, location = [], error["loc"]
    for place, step in enumerate(location, 1):
        if isinstance(sent, dict) and step == sent.get("type") and place < len(location):
            continue
        if (isinstance(sent, dict) and step in sent) or (isinstance(sent, list) and isinstance(step, int)):
            sent = sent[step]
            steps.append(str(step)[:200])
        elif error["type"] == "missing" and place == len(location):
            steps.append(str(step))
    if error["type"] in {"union_tag_invalid", "union_tag_not_found"}:
        steps.append("type")
    return ".".join(steps)


def _problem(error: Mapping[str, Any]) -> str:
    match error["type"]:
        case "extra_forbidden":
            return "there is no such field"
        case "missing" | "union_tag_not_found":
            return "this field is needed"
        case "union_tag_invalid":
            known = [tag.strip("' ") for tag in error["ctx"]["expected_tags"].split(",")]
            return unknown_name("command that can go here", error["ctx"]["tag"][:200], known).detail
    message: str = error["msg"].removeprefix("Value error, ").removeprefix("Input ")
    return message
