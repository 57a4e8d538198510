"""Cuts a text into creatures, each with its name, its fields and its own prose."""

import re
from collections import Counter
from collections.abc import Callable, Iterator
from itertools import pairwise, takewhile

from msgspec.structs import replace

from projections.imports.library.blocks import TRAITS, Block, Paragraph
from projections.imports.library.findings import Skipped, quoted
from projections.imports.library.text.doubts import doubts_in, likely_names, reunite
from projections.imports.library.text.labels import Labels
from projections.imports.library.text.markup import COLUMN, Line, read_lines
from projections.imports.library.text.mentions import mentioned_in
from projections.imports.library.text.names import (
    FARTHEST_NAME,
    LONGEST_NAME,
    ONLY_A_KIND,
    families,
    is_a_name,
    name_above,
    stems,
    title_of_line,
    titled,
    whole_name,
)
from projections.imports.library.text.pages import NAMES_ONE, as_written
from projections.imports.library.text.paragraphs import is_title, parted, read_paragraphs, stranger_in
from projections.imports.library.text.runs import Run, fields_of, runs_in
from projections.imports.library.text.side_by_side import column_count, side_by_side
from projections.imports.library.text.stacks import MIXED_UP
from projections.kernel.checkpoints import checkpoint

_NAME_AND_WORDS = re.compile(r"([^:.]{1,80}): \S")
_RATED = re.compile(r"[ ,—-]+(\()?(?:CR|Challenge) (\d[\d/]*)\)?$", re.IGNORECASE)
_IsStray = Callable[[Line], bool]
_MOST_SHARED_LINES = 100
_MAY_LACK = "Its page's columns came mixed, so it may lack some of its powers. Try pdftotext -layout."


def read_blocks(text: str, labels: Labels) -> Iterator[Block | Skipped]:
    raw, skipped = read_lines(text), list[Skipped]()
    width = max((len(line.text) for line in raw), default=0)
    lines = [part for line in as_written(raw, labels, skipped) for part in parted(line, labels)]
    for earlier, line in pairwise(lines):  # A line that was made of others is on their page.
        line.page = line.page or earlier.page
    yield from skipped
    runs = runs_in(lines, labels)
    floors = [0, *(max(one.last for one in (run, *run.later)) + 1 for run in runs)]
    names = [
        (title_of_line(lines, floor, run.first, run.name), run.name)
        if run.name
        else name_above(lines, floor, run.first, labels, width)
        for run, floor in zip(runs, floors, strict=False)
    ]
    doubts = doubts_in(runs, names, lines, labels)
    starts = [*(start for start, _ in names), len(lines)]
    kin = families(lines, {run.first for run in runs}, set(floors))
    is_stray = _test_for_strays(runs, lines)
    columns = Counter(line.text for line in lines if line.level == COLUMN)
    own = {name.casefold() for _, name in names}
    yield from _mentioned(lines[: starts[0]], own, labels)
    bodies = [_body(run, lines, end) for run, end in zip(runs, starts[1:], strict=True)]
    reunite(bodies, [name for _, name in names], [lines[start].is_at_top for start, _ in names], labels)
    table, title = list[int](), ""
    for place, (run, (start, name)) in enumerate(zip(runs, names, strict=True)):
        checkpoint()
        if place not in table:
            table = _table(place, lines, starts, floors)
        last = runs[table[-1]]
        before = [line for line in lines[start + 1 : run.first] if line.text not in name]
        body, others = _without_others(bodies[table[-1]], run, lines[start], labels, is_stray)
        if run.name and labels.lists_traits and not place:
            yield from _strays(lines[:start], labels, is_stray)
        yield from _mentioned(others, own, labels) if run is last else ()
        yield from _strays(others, labels, is_stray) if run.name and labels.lists_traits else ()
        if place in doubts:
            yield Skipped(name or likely_names(lines, run.first), MIXED_UP)
            continue
        if (stranger := stranger_in(body, labels)) is not None:
            yield Skipped(body[stranger].text, "It has no Armor Class and Hit Points that can be read.")
            body = body[:stranger]
        if not name:
            yield Skipped(quoted(lines[run.first].text), "It has no name. Put that before its figures.")
            continue
        family = kin.get(start)
        heading = family[0].text if family and lines[start].level == COLUMN else ""
        if ONLY_A_KIND.fullmatch(name) and not heading:
            near = reversed(lines[max(0, start - FARTHEST_NAME) : start] if run.name else [])
            titles = (one.text for one in near if one.level or (is_a_name(one.text) and not one.is_item))
            heading = next(titles, family[0].text if family else "")
        block = Block(whole_name(name, heading, is_repeated=columns[name] > 1), is_a_line=bool(run.name))
        block.fields = fields_of(run, block.notes)
        if not labels.lists_traits and (rating := _RATED.search(block.name)):
            block.fields.setdefault("challenge", rating[2])
            block.name = block.name if rating[1] else block.name[: rating.start()]
        below = lines[run.last + 1 : min(run.last + 12, starts[place + 1])]
        around = [*lines[run.first : run.last + 1], *lines[max(start + 1, run.first - 6) : run.first], *below]
        block.source = "\n".join(line.text for line in around)[:4_000]
        of_family = [line for line in (family or ())[1:] if line.is_item]
        body, shared = _own_and_shared(body, block.name, [names[one][1] for one in table if one != place], name)
        before, more = _own_and_shared(before, block.name, [], name)
        block.paragraphs = read_paragraphs([*of_family, *before], body, lines[start].level, labels, block.notes)
        block.paragraphs += more + shared
        block.notes += [_MAY_LACK] * lines[run.first].is_adrift
        above = lines[floors[place] : run.first]
        if above and column_count(block, labels) > 1:
            # A table with nothing but its header above it is the rest of the last.
            title, blocks = _one_by_one(block, above, body, title * (len(above) == 1), labels)
            yield from blocks
        else:
            title = ""
            yield block


def _body(run: Run, lines: list[Line], end: int) -> list[Line]:
    taken = {at for one in run.later for at in range(one.first, one.last + 1)}
    return [lines[at] for at in range(run.last + 1, end) if at not in taken]


def _table(place: int, lines: list[Line], starts: list[int], floors: list[int]) -> list[int]:
    """The places of the creatures in one table's columns, whose prose comes after the last."""
    table = [place]
    for at in range(place + 1, min(place + 12, len(starts) - 1)):
        if not (starts[at] == floors[at] and lines[starts[at]].level == lines[starts[place]].level == COLUMN):
            break
        table.append(at)
    return table


def _own_and_shared(body: list[Line], name: str, others: list[str], head: str) -> tuple[list[Line], list[Paragraph]]:
    """Prose is not played from where it names another column, nor on a mixed-up page."""
    theirs = {stem for other in others for stem in stems(other)} - stems(head)
    if not theirs and not any(line.is_adrift for line in body):
        return body, []
    own, shared, is_own = list[Line](), list[Line](), True
    for line in body[:_MOST_SHARED_LINES]:
        named = {stem for stem in theirs | stems(name) if re.search(rf"\b{stem}", line.text.lower())}
        is_own = (line.opens or is_own or bool(named)) and not (named & theirs or line.is_adrift)
        (own if is_own else shared).append(line)
    text = "\n".join(line.text for line in shared)
    return own, [Paragraph(TRAITS, "Shared text", text, {"is_unplayed": True, "is_shared": True})] * bool(text)


def _without_others(
    body: list[Line], run: Run, name: Line, labels: Labels, is_stray: _IsStray
) -> tuple[list[Line], list[Line]]:
    """A block's own description may give the figures of its young or its leaders. What follows a stat line may not."""
    for at, line in enumerate(body if labels.lists_traits else ()):
        is_next = 0 < line.level <= name.level
        if run.name:
            is_next = is_next or bool(line.level and not name.level) or (line.text.isupper() and is_title(line.text))
            is_next = is_next or is_stray(line) or any(mentioned_in(line.text, labels))
        if is_next:
            return body[:at], body[at:]
    return body, []


def _strays(lines: list[Line], labels: Labels, is_stray: _IsStray) -> Iterator[Skipped]:
    strays = (one for one in lines if is_stray(one) and not any(mentioned_in(one.text, labels)))
    return (Skipped(one.text.partition(":")[0], "It has no AC and HD that can be read.") for one in strays)


def _test_for_strays(runs: list[Run], lines: list[Line]) -> _IsStray:
    """In a list of stat lines, a name and a colon begin a creature, whatever follows."""
    is_a_list = 2 * sum(bool(run.name) for run in runs) >= sum(not (line.is_item or line.level) for line in lines)
    # Where blank lines part the creatures, a line without one goes on with the last.
    is_spaced = 2 * sum(lines[run.first].opens for run in runs) > len(runs) + 1

    def is_stray(line: Line) -> bool:
        if line.is_item or line.level:
            return False
        if is_a_list and (line.opens or not is_spaced):
            return bool(_NAME_AND_WORDS.match(line.text))
        return not line.text[0].islower() and bool(NAMES_ONE.match(line.text))

    return is_stray


def _mentioned(lines: list[Line], own: set[str], labels: Labels) -> Iterator[Block | Skipped]:
    """`own` has the names with a block or a line to themselves, which a mention must not replace."""
    for line in lines if labels.lists_traits else ():
        checkpoint()
        for one in mentioned_in(line.text, labels):
            is_taken = one.name.casefold() in own
            yield Skipped(one.name, "A sentence gives figures for it too, and they were left out.") if is_taken else one


def _one_by_one(
    block: Block, above: list[Line], body: list[Line], family: str, labels: Labels
) -> tuple[str, list[Block | Skipped]]:
    """The title of a table whose columns have run together, and those whom the line below that names."""
    titles = [line.text for line in body if line.text.isupper() and len(line.text) <= LONGEST_NAME]
    heads = list(takewhile(lambda line: line.text.isupper(), reversed(above[-6:])))
    # A header in capitals may be wrapped, under the title.
    for count in dict.fromkeys((max(1, len(heads) - 1), 1, max(1, len(heads)))):
        header = " ".join(line.text for line in above[-count:])[: 4 * LONGEST_NAME]
        if blocks := side_by_side(block, header, titles, labels):
            break
    else:
        block.name = whole_name(block.name, heads[1].text if len(heads) > 1 else family)
        return "", [block]
    over = [line.text for line in above[-FARTHEST_NAME:-count] if line.text.isupper() or line.level]
    family = (over or [line.text for line in above[-count - 1 : -count] if is_title(line.text)] or [family])[-1]
    for place, one in enumerate(blocks):
        is_whole = " " in one.name and one.name in titles
        blocks[place] = replace(one, name=titled(one.name) if is_whole else whole_name(one.name, family[:LONGEST_NAME]))
    return family, blocks
