"""Finds the lines of fields that belong to one creature. They come in any order, so one ends where a field repeats."""

import re
from collections.abc import Iterator

from msgspec import Struct

from projections.imports.library.blocks import DESCRIPTION
from projections.imports.library.findings import quoted
from projections.imports.library.text.labels import ASIDE, Labels
from projections.imports.library.text.markup import Line
from projections.imports.library.text.mentions import is_a_sentence
from projections.imports.library.text.names import FARTHEST_NAME, LONGEST_NAME, cleaned
from projections.imports.library.text.paragraphs import ends_a_sentence, is_title, joined
from projections.kernel.checkpoints import checkpoint

_UNKNOWN_FIELD = re.compile(r"[A-Z#%][A-Za-z./()'’&% -]{1,30}: |(?:[A-Z]{4,} )+(?=[A-Z]?[a-z\d])")
_PROSE = re.compile(r"^[^:]*?(?: [a-z]{2,},?){5}")
_FEW_WORDS = re.compile(r"[^\W\d][\w'’-]*(?:,? [\w'’()-]+){0,3}")
_WORDS = re.compile(r"[A-Z][a-z]{3,} [^\W\d]|[A-Z][a-z]{8,} ")
_BRACKETED = re.compile(rf"{ASIDE.pattern}|\[(?:[^\[\]]|\[[^\[\]]*+\])*+\]")
_A_WHOLE_HEAD = {"ac", "hp", "challenge"}
_OTHER = "Other fields"
_MOST_FIELDS = 200


class Run(Struct):
    """Lines of fields that stand together."""

    first: int
    last: int
    fields: list[tuple[str, str]]
    name: str = ""
    """One that stands in the line, before its fields."""
    later: list["Run"] = []
    """More of its fields, after its paragraphs."""

    def keys(self) -> set[str]:
        return {key for run in (self, *self.later) for key, _ in run.fields}


def runs_in(lines: list[Line], labels: Labels) -> list[Run]:
    return list(_creatures(_runs(lines, labels), lines, labels))


def fields_of(run: Run, notes: list[str]) -> dict[str, str]:
    fields: dict[str, str] = {}
    printed = [field for one in (run, *run.later) for field in one.fields]
    if all(value.startswith(("- ", "— ")) for key, value in printed if key.islower()):  # It is no minus.
        printed = [(key, re.sub("^[-—] ", "", value)) for key, value in printed]
    for key, value in printed:
        if key in {"scores", _OTHER} or not fields.get(key):
            fields[key] = f"{fields.get(key, '')} {value}".strip()
        elif value and value != fields[key]:
            notes.append(f"{quoted(value)} gives a value a second time, and was left out.")
    notes += [f"{quoted(fields[_OTHER])} has no label that is known, and is kept as text."] if _OTHER in fields else []
    return fields


def _runs(lines: list[Line], labels: Labels) -> Iterator[Run]:
    run: Run | None = None
    keys = set[str]()
    for at, line in enumerate(lines):
        checkpoint()
        is_below = run and run.last == at - 1 and re.search(r"\d", line.text[:200])
        if not (is_below or labels.starts(line.text) or labels.may_hold(line.text)) or labels.section(line):
            continue
        between = lines[run.last + 1 : min(at, run.last + 12)] if run else []
        is_next = len(between) < 3 and not any(one.level or is_title(one.text) for one in between)
        before, fields = labels.split(line.text[:4_000], keys if is_next else ())
        if fields and fields[0][0] in labels.anchors and labels.name.match(fields[0][1]) and ":" not in line.text:
            continue  # The head of a table.
        new = {key for key, _ in fields}
        is_near = sum(not _UNKNOWN_FIELD.match(one.text) for one in between) < 4 and len(between) < 10
        is_near = is_near and not any(_parts(one, labels) for one in between)
        # XP is a figure, and mostly the last before the prose.
        is_near = is_near and not (
            run and "xp" in run.fields[-1][0] and any(_PROSE.search(one.text) for one in between)
        )
        # A paragraph may begin with a label, as "Treasure:" does, just above the next creature's name.
        if run and between and is_title(between[-1].text) and not keys & labels.anchors:
            is_near = is_near and not (
                "type" in new or keys == {"xp"} or between[-1].text.isupper() or ends_a_sentence(run.fields[-1][1])
            )
        repeats = (
            new & keys & (keys - {"scores"} if any(is_title(one.text) for one in between[-2:]) else labels.anchors)
        )
        goes_on = bool(
            run and len(run.fields) < _MOST_FIELDS and is_near and not repeats and not (line.level and before)
        )
        name = ""
        if before and goes_on and new and not between and not line.opens and before.rstrip()[-1:] in ",;)":
            between = [Line(before.strip(" ,;"))]
        elif before:
            name, goes_on = before.strip(" :.—-,([*"), False
            # A block's first field may have slipped up beside its name.
            is_first = is_title(name) and any(labels.starts(one.text) for one in lines[at + 1 : at + 2])
            is_enough = (len(new) >= labels.fewest_in_a_line and new & labels.anchors) or new >= _A_WHOLE_HEAD
            is_enough = is_enough or (is_first and labels.lists_traits)
            if not (
                fields and is_enough and (_may_name(before, name) or (len(new) > 3 and _FEW_WORDS.fullmatch(name)))
            ):
                continue
            if labels.lists_traits and is_a_sentence(line.text):
                continue
            fields = _in_brackets(line.text[len(before.rstrip()) - 1 : 4_000], labels) or fields
        if run and goes_on:
            for one in between:
                if unknown := _UNKNOWN_FIELD.match(one.text):
                    run.fields.append((unknown[0].strip(": ").capitalize(), one.text[unknown.end() :]))
                elif (one.is_item or one.lead) and (label := labels.name.match(one.text)):  # Its value starts oddly.
                    run.fields.append((labels.key(label[0]), one.text[label.end() :].strip()))
                elif one.lead not in {"", one.text} or (run.fields[-1][0] == "scores" and _WORDS.match(one.text)):
                    run.fields.append((_OTHER, one.text))
                else:
                    run.fields[-1] = run.fields[-1][0], joined(run.fields[-1][1], one.text)
            run.fields += fields
            run.last, keys = at, keys | new
        elif fields:
            yield from [run] if run else []
            run, keys = Run(at, at, fields, cleaned(name)), new
    yield from [run] if run else []


def _in_brackets(text: str, labels: Labels) -> list[tuple[str, str]]:
    """The fields, if the text opens a bracket and closes it. Words after that belong to none of them."""
    if not (found := _BRACKETED.match(text)):
        return []
    rest = text[found.end() :].strip(" ,;:.")
    if labels.starts(rest):
        return labels.split(f"{found[0][1:-1]}, {rest}")[1]
    return labels.split(found[0][1:-1])[1] + [(DESCRIPTION, rest)] * bool(rest)


def _parts(line: Line, labels: Labels) -> bool:
    """Whether a line between two fields is more than the rest of the first."""
    is_sentence = ends_a_sentence(line.text) and not line.text.endswith("ft.")
    return bool(line.level or (line.opens and is_title(line.text)) or is_sentence or labels.section(line))


def _may_name(before: str, name: str) -> bool:
    mark, words = before.rstrip()[-1:], len(name.partition("(")[0].split())
    is_set_off = mark in ":.—-([," and words <= (4 if mark in ".," else 8) and ". " not in name[4:]
    return 0 < len(name) <= LONGEST_NAME and (is_set_off or is_title(name))


def _creatures(runs: Iterator[Run], lines: list[Line], labels: Labels) -> Iterator[Run]:
    """The other runs are fields that come late, or sentences that happen to start with a label."""
    current: Run | None = None
    for run in runs:
        keys, held = run.keys(), current.keys() if current else set()
        floor = max(one.last for one in (current, *current.later)) + 1 if current else 0
        above = lines[max(floor, run.first - FARTHEST_NAME) : run.first]
        is_headed = any(line.level and not labels.section(line) for line in above)
        is_titled = bool(above) and is_title(above[-1].text) and not labels.section(above[-1])
        if run.name and lines[run.first].is_item and current and not current.name and not is_headed:
            continue  # A variant, in a list of traits.
        anchors = len(keys & labels.anchors)
        if anchors == 1 and not (run.name or is_titled) and any(". " in value[:-3] for _, value in run.fields[:2]):
            anchors = 0  # Sentences.
        values = dict(run.fields)
        is_a_key = all(
            len(value := values.get(key, "")) > 40 or labels.name.match(value) for key in ("ac", "hd") if key in keys
        )
        is_a_key = is_a_key and bool(keys & {"ac", "hd"}) and not values.get("hd", "")[:1].isdigit()
        if labels.lists_traits and (
            is_a_key or ("ac" not in keys and len(labels.parts("hd", values.get("hd", ""))) > 2)
        ):
            anchors = 0  # It explains the fields, or is a table of a creature's ages.
        is_own = bool(run.name or not current or is_headed or is_titled or keys & held & labels.anchors)
        is_named = run.name or (is_titled and (len(keys) > 1 or (keys <= held and values.get("hd", "").isdecimal())))
        if (is_own and (anchors > 1 or (anchors and (len(keys) > 2 or is_named)))) or (is_titled and "type" in keys):
            yield from [current] if current else []
            current = run
        elif current and not is_headed and not (keys - {"scores"}) & held and run.first - floor < 200:
            is_set_off = not above or lines[run.first].opens or ends_a_sentence(above[-1].text) or is_titled
            if is_set_off and (len(keys) > 1 or len(run.fields[0][1]) < 60) and not keys & held:
                current.later.append(run)
    yield from [current] if current else []
