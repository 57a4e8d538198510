"""Mends the lines of a block's fields: a misspelt label, a blank field, a value out of line or a heading among them."""

import re
from collections.abc import Iterable
from itertools import pairwise

from projections.imports.library.text.labels import Labels
from projections.imports.library.text.markup import Line
from projections.imports.library.text.paragraphs import ends_a_sentence
from projections.kernel.checkpoints import checkpoint

_ABRIDGED = re.compile(r"(?<=[a-z]) \((?:AC|HP|HD|CR|XP|PB)\)(?=:)")
_A_HEADING = re.compile(r"\w{4,}(?: \S+){0,3}[a-z)]\. ")
_HEADS_FIELDS = re.compile(
    r"(?:(?:ability )?scores|abilities|attributes|defen[cs]es?|proficiencies|(?:core|basic) (?:stats|info\w*)"
    r"|(?:stat|statistic|attribute|property|field)s? (?:value|detail)s?):?",
    re.IGNORECASE,
)
_LONGEST_FIELD = 200


def respell(lines: list[Line], labels: Labels) -> None:
    """Only among fields, since a sentence may begin with much the same words."""
    for line in lines:
        line.text = _ABRIDGED.sub("", line.text) if "):" in line.text else line.text
    is_field = [len(line.text) < _LONGEST_FIELD and labels.starts(line.text) for line in lines]
    for at, line in enumerate(lines):
        checkpoint()
        if is_field[at] or line.level or len(line.text) > _LONGEST_FIELD or ends_a_sentence(line.text):
            continue
        has_colon = ":" in line.text[:30]
        # In small letters, it is as likely the rest of a sentence.
        is_among = any(is_field[max(0, at - 1 - (has_colon or line.text[0].isupper())) : at + 3 * has_colon])
        if is_among and (has_colon or not _A_HEADING.match(line.text)) and (field := labels.respelt(line.text)):
            line.text, line.laid_out, is_field[at] = ": ".join(field), "", True
            line.cells = line.cells and (field[0], *line.cells[1:])


def without_subheadings(lines: Iterable[Line], labels: Labels) -> list[Line]:
    """Those that stand among a creature's fields, as any does between its type and the rest."""
    kept: list[Line] = []
    for line, below in pairwise([*lines, Line("")]):
        is_under_a_type = line.level and kept and labels.is_a_type(kept[-1].text)
        is_among = is_under_a_type or _HEADS_FIELDS.fullmatch(line.text)
        if not (is_among and labels.starts(below.text)):
            kept.append(line)
    return kept


def without_blanks(lines: list[Line], labels: Labels) -> list[Line]:
    """A template has an item for every field, whether or not the creature has a value for it."""
    return [
        line
        for line, below in pairwise([*lines, Line("")])
        if not (line.is_item and labels.key(line.text) and labels.name.match(below.text) and below.is_item)
    ]


def values_lowered(lines: list[Line], labels: Labels) -> list[Line]:
    """A value that is set a little higher than its label comes on the line before it."""
    kept = lines[:2]
    for line, below in zip(lines[2:], [*lines[3:], Line("", is_at_edge=True)], strict=False):
        if line.text[-1] == ":" and labels.key(line.text) and len(value := kept[-1].text) < 60:
            is_spare = labels.starts(kept[-2].text) and not labels.ends(kept[-2].text) and not labels.starts(value)
            if is_spare and labels.fits(line.text, value) and (labels.starts(below.text) or below.is_at_edge):
                kept[-1] = Line(f"{line.text} {value}", page=line.page)
                continue
        kept.append(line)
    return kept
