"""The documents of a file of JSON or YAML, one at a time, out of whatever their tool wraps them in."""

import json
import re
from collections.abc import Iterator
from typing import Any, NamedTuple

import yaml

from projections.imports.decoding import whole_characters
from projections.imports.errors import UnreadableFile
from projections.imports.library.blocks import BELOW
from projections.imports.library.findings import Skipped
from projections.imports.library.text.markup import WIKI_LINK
from projections.kernel.checkpoints import checkpoint

OPENS_JSON = re.compile(r"\s{0,9999}+(\{(?!\{)|\[\s{0,9999}+[{\]])")
_BETWEEN = re.compile(r"[\s,]*")
_STATBLOCK = re.compile(
    r"^[> ]{0,9}(?:```|~~~)statblock *\n(.*?)(?:^[> ]{0,9}(?:```|~~~)|\Z)", re.MULTILINE | re.DOTALL
)
_YAML_KEY = re.compile(r"^(?:- | {0,2})(?:stats|system|hit_points|hit_dice|extends): ?", re.MULTILINE)
_YAML_NAME = re.compile(r"^[- ]{0,2}name: *[\"']?([^\"'\n]+)", re.MULTILINE)
_NEXT_DOCUMENT = re.compile(r"^---.*$", re.MULTILINE)
_LINK = re.compile(rf"!?(?=\[\[[A-Za-z]){WIKI_LINK}")
_DEEPEST, _MOST_VALUES = 40, 200_000


class Yaml(NamedTuple):
    text: str
    below: str = ""
    """The rest of the note whose front matter it is."""


def json_documents(text: str) -> Iterator[Any]:
    for document in _decoded(whole_characters(text)):
        yield from _unwrapped(document)


def yaml_parts(text: str) -> tuple[list[Yaml], str]:
    """The YAML documents in a text, and the rest of it. A note of Obsidian's has them in fences."""
    if "statblock" in text and len(parts := _STATBLOCK.split(text)) > 1:
        own, rest = _plain_yaml("\n".join(parts[::2]))
        fenced = [re.sub(r"(?m)^> ?", "", part) for part in parts[1::2]]
        # Below a note's front matter, a fence only shows that.
        return own + [Yaml(part) for part in fenced if not own or _YAML_KEY.search(part)], rest
    return _plain_yaml(text)


def _plain_yaml(text: str) -> tuple[list[Yaml], str]:
    if not (_YAML_KEY.search(text, 0, 20_000) and _YAML_NAME.search(text, 0, 20_000)):
        return [], text
    notes: list[tuple[str, list[str]]] = [("", [])]
    for part in _NEXT_DOCUMENT.split(text):
        if _YAML_KEY.search(part):
            notes.append((part, []))
        else:
            notes[-1][1].append(part)
    own = [Yaml(front, "\n".join(below)) for front, below in notes[1:]]
    return own, "\n".join(part for _, below in notes for part in below)


def yaml_documents(source: Yaml) -> Iterator[Any]:
    # Obsidian lets a link stand without quotes. In Foundry's files, such brackets hold formulas.
    text = source.text if re.search(r"(?m)^[ -]*system:", source.text) else _LINK.sub(r"\1", source.text)
    try:
        depth = 0
        for count, event in enumerate(yaml.parse(text, Loader=yaml.CSafeLoader)):
            checkpoint()
            depth += isinstance(event, yaml.CollectionStartEvent) - isinstance(event, yaml.CollectionEndEvent)
            if count > _MOST_VALUES:
                raise UnreadableFile("it is too long. Put a line of --- between its monsters")
            if depth > _DEEPEST or isinstance(event, yaml.AliasEvent):
                raise yaml.YAMLError("it has an alias, or is nested too deeply")
        document = yaml.load(text, Loader=_Loader)
    except (yaml.YAMLError, ValueError, LookupError, AttributeError) as error:  # A tag may not fit its value.
        name, problem = _YAML_NAME.search(text), getattr(error, "problem", error)
        yield Skipped(name[1] if name else "A statblock", f"Its YAML cannot be read: {problem}.")
        return
    if isinstance(document, dict) and source.below.strip():
        document[BELOW] = source.below
    for one in document if isinstance(document, list) else [document]:
        yield from _unwrapped(one)


class _Loader(yaml.CSafeLoader):
    def resolve(self, *node: Any) -> Any:
        """No other thread runs until the parser calls back."""
        checkpoint()
        return super().resolve(*node)  # type: ignore[no-untyped-call]


def _unwrapped(document: Any) -> Iterator[Any]:
    if not isinstance(document, dict) or "name" in document or "Name" in document:
        yield document
    elif isinstance(document.get("results"), list):  # A page of Open5e's API.
        yield from document["results"]
    elif "model" in document and "fields" in document:  # A row of its database.
        yield document["fields"]
    elif creatures := [
        one for key, one in document.items() if re.match(r"(ImprovedInitiative\.)?Creatures\.", str(key))
    ]:
        for creature in creatures:
            yield from _decoded(whole_characters(creature)) if isinstance(creature, str) else [creature]
    else:
        yield document


def _whole(number: str) -> int | float:
    """Some tools write 7 as 7.0."""
    return int(value) if (value := float(number)).is_integer() else value


def _pausing(fields: dict[str, Any]) -> dict[str, Any]:
    """An export is one document, and no other thread runs until the decoder calls back."""
    checkpoint()
    return fields


def _decoded(text: str) -> Iterator[Any]:
    """One, a list of them, or one on each line. They are decoded one at a time."""
    decoder = json.JSONDecoder(parse_float=_whole, object_hook=_pausing)
    at, in_list = 0, False
    while (between := _BETWEEN.match(text, at)) and (at := between.end()) < len(text):
        checkpoint()
        if text[at] == "[]"[in_list]:
            at, in_list = at + 1, not in_list
            continue
        try:
            document, at = decoder.raw_decode(text, at)
        except json.JSONDecodeError as error:
            raise UnreadableFile(f"On line {error.lineno}, this is not valid JSON: {error.msg}.") from None
        except (ValueError, RecursionError):
            raise UnreadableFile("This JSON is nested too deeply, or holds a number that is too long.") from None
        yield document
    if in_list:
        raise UnreadableFile("This JSON ends in the middle of its list. Was the file cut short?")
