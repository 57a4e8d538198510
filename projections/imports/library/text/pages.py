"""Undoes what a page does to text: its numbers and running heads, its tables, and the wrapping of its lines."""

import re
from collections import Counter
from collections.abc import Iterator

from projections.imports.library.findings import Skipped
from projections.imports.library.text.labels import Labels
from projections.imports.library.text.markup import Line
from projections.imports.library.text.mending import respell, values_lowered, without_blanks, without_subheadings
from projections.imports.library.text.paragraphs import ends_a_sentence, is_title, joined
from projections.imports.library.text.spaced_tables import with_cells
from projections.imports.library.text.stacks import pages_with_stacks, unstacked
from projections.imports.library.text.tables import without_tables
from projections.kernel.checkpoints import checkpoint

_NUMBER = re.compile(r"\d{1,4}")
_KNOWN_HEAD = re.compile(
    r"(?:\d+ )?(?:System Reference Document \d|Not for resale\b).{0,130}|\W*page \d+(?: of \d+)?\W*|- ?\d+ ?-",
    re.IGNORECASE,
)
_WANTS_A_NUMBER = re.compile(
    r"(?:\b(?:DC|Perception|Recharge|Costs|STR|DEX|CON|INT|WIS|CHA)|[:+(×/,]| -)$", re.IGNORECASE
)
_FOLLOWS_A_NUMBER = re.compile(r"[(\[×]|(?:feet|ft|minutes?|hours?|rounds?|days?|hit)\W*$")
_FIGURES = re.compile(r"[-+()\d ]+")
_OPEN_END = re.compile(
    r"(?:[,;(\[×/+&]|[ \d]-|\b(?:or|x|and|of|the|a|an|to|with|its|has|have|is|from|by|in|plus|uses?|DC|[Pp]assive))$"
)
_GOES_ON = re.compile(r"[a-z\d(\[+×/½,;-]|[DWPBS] ?\d\d?\b")
_BEGINS_PROSE = re.compile(r"[\d½]\S*(?: \S+){2}|[\d½]\S*['’]")
"""A description may begin with a size, under its name."""
_NAME_FIRST = re.compile(r"(?:\d[\dd-]{0,4} [A-Za-z]|[a-z])[^\d:,;.]{1,40}?(?:[:,]| (?:AC|HD) )|\d+[,.] ?(?:AC|HD) ")
NAMES_ONE = re.compile(r"[^:,;()—]{1,61}+(?::|(?<= )[(—]) ?(?:AC|HD)\b", re.IGNORECASE)
_OF_A_BLOCK = re.compile(r"^[a-z].* .*[.,]|;.*;|DC #|#d#| to hit|Recharge|Roll:| [a-z]{1,3}$")
"""No running head has these, however often a page ends with the line."""
_A_LIMIT = re.compile(r"\((?:Costs|Recharge) ")
_SHORTEST_PAGE, _LONGEST_LINE = 8, 20_000


def as_written(lines: list[Line], labels: Labels, skipped: list[Skipped]) -> list[Line]:
    """Each line then begins a field, a name, a paragraph, or at least with a capital."""
    respell(lines, labels)
    lines = values_lowered(without_blanks(lines, labels), labels)
    lines = unstacked(with_cells(_without_furniture(lines, labels), labels), labels, skipped)
    return list(_unwrapped(without_subheadings(without_tables(lines, labels), labels), labels))


def _without_furniture(lines: list[Line], labels: Labels) -> list[Line]:
    """A running head is a line that counts the pages, or that mostly stands beside one that does."""
    shapes = [
        _NUMBER.sub("#", line.text) if len(line.text) < 140 and not (line.level or line.cells[2:]) else ""
        for line in lines
    ]
    totals, last, steps = Counter(shapes), dict[tuple[str, int], int](), dict[str, set[int]]()
    edges, stacked = set(), pages_with_stacks(lines, labels)
    for at, line in enumerate(lines):
        checkpoint()
        is_a_number = shapes[at] == "#" and (
            line.is_at_edge and line.opens if line.page in stacked else _is_stray(lines, at, labels)
        )
        if is_a_number or _KNOWN_HEAD.fullmatch(line.text):
            edges.add(at)
        if totals[shapes[at]] > 2 and (line.text[0].isdecimal() or line.text[-1].isdecimal()) and shapes[at]:
            page = int(_NUMBER.findall(line.text)[-line.text[-1].isdecimal()])
            before = max(last.get((shapes[at], page - step), -1) for step in (1, 2))
            if before >= 0 and _SHORTEST_PAGE < at - before < 500:
                steps.setdefault(shapes[at], set()).update((before, at))
            last[shapes[at], page] = at
    for shape, places in steps.items():
        is_count = len(places) > max(3, totals[shape] * 0.8) and len({lines[at].text for at in places}) == len(places)
        # "Guard 1", "Guard 2" are names, and stand above fields.
        if is_count and not all(any(labels.starts(one.text) for one in lines[at : at + 2]) for at in places):
            edges |= places
    near = {at + step for at in edges for step in (-2, -1, 1, 2) if 0 <= at + step < len(lines)}
    beside = Counter(shapes[at] for at, line in enumerate(lines) if line.is_at_edge or at in near)
    heads = {shape for shape, count in beside.items() if count > max(2, totals[shape] * 0.7) and shape.strip("#")}
    heads = {shape for shape in heads if not _OF_A_BLOCK.search(shape)}
    heads = {shape for shape in heads if not labels.starts(shape.replace("#", "1")) and not labels.section(Line(shape))}
    # A name that many columns begin with is no running head: it always has fields below it.
    heads &= {
        shape
        for at, shape in enumerate(shapes)
        if shape in heads and not any(labels.starts(one.text) for one in lines[at + 1 : at + 2])
    }
    kept: list[Line] = []
    for at, line in enumerate(lines):
        # A creature's name may be printed twice, as its section's title and as its block's.
        is_named_again = shapes[at] in heads and at and lines[at - 1].text == line.text
        is_named_again = is_named_again and any(labels.starts(one.text) for one in lines[at + 1 : at + 2])
        if at not in edges and (shapes[at] not in heads or is_named_again):
            line.opens = line.opens and (at - 1 not in edges or bool(line.level or line.lead))
            line.is_at_top = bool(kept) and (kept[-1] is not lines[at - 1] or kept[-1].page != line.page)
            kept.append(line)
    return kept


def _is_stray(lines: list[Line], at: int, labels: Labels) -> bool:
    """Whether a number alone on its line is a page's."""
    before, after = lines[at - 1].text[-40:] if at else "", lines[at + 1].text if at + 1 < len(lines) else ""
    is_wanted = _WANTS_A_NUMBER.search(before) or labels.ends(before) or _FOLLOWS_A_NUMBER.match(after)
    return not (is_wanted or _FIGURES.fullmatch(before))


def _unwrapped(lines: list[Line], labels: Labels) -> Iterator[Line]:
    if not lines:
        return
    whole = lines[0]
    for at in range(1, len(lines)):
        checkpoint()
        line = lines[at]
        if len(whole.text) < _LONGEST_LINE and _goes_on(whole, lines[at : at + 12], labels):
            whole.text, whole.level = joined(whole.text, line.text), 0
        else:
            yield whole
            whole = line
    yield whole


def _goes_on(whole: Line, ahead: list[Line], labels: Labels) -> bool:
    line, end = ahead[0], whole.text[-40:]
    if line.level or NAMES_ONE.match(line.text) or labels.section(line):
        return False
    if line.is_at_top and (ends_a_sentence(end) or end.endswith("XP)")) and not end.endswith(("ft.", "vs.")):
        return False
    if end[-1].isdigit() and re.match(r"\+\d weapons? to hit", line.text):
        return False
    if labels.lists_traits and _is_another(whole.text, line.text, labels):
        return False
    if line.text[0].islower() and not (whole.level or line.opens or line.is_item or labels.starts(line.text)):
        return True  # As most of a book's lines do.
    if not whole.level and ((not line.lead and _cuts_a_label(end, line.text, labels)) or _A_LIMIT.match(line.text)):
        return True
    if labels.ends(end) and not labels.section(whole) and (not whole.level or line.text[0].isdigit()):
        is_subheading = (
            labels.name.fullmatch(whole.text) and end[-1] != ":" and ". " in line.text and line.text[0].isupper()
        )
        return not (labels.starts(line.text) or is_subheading)
    if whole.level or line.is_item:
        return False
    if (
        labels.lists_traits
        and _BEGINS_PROSE.match(line.text)
        and is_title(whole.text)
        and not labels.starts(whole.text)
    ):
        return False
    if line.opens:
        if end[-1] == "," and labels.starts(whole.text) and not (labels.lists_traits or labels.starts(line.text)):
            return "." not in line.text
        is_cut = _OPEN_END.search(end) or re.search(r"[a-z]-$", end)
        return bool(_GOES_ON.match(line.text) and (is_cut or _FIGURES.fullmatch(line.text)))
    if _GOES_ON.match(line.text):
        return not (line.text[0].islower() and labels.starts(line.text) and not end.endswith(("-", ",", ";")))
    if _OPEN_END.search(end) or re.search(r"[a-z]-$", end):
        if is_title(line.text) and any(labels.is_a_type(one.text) for one in ahead[1:2]):
            return False  # A block may be set in the middle of a sentence.
        return not (end[-1] in ",;-" and labels.starts(line.text) and (line.lead or end.endswith(("Semi-", "Non-"))))
    is_bracketed = re.search(r"\([^()]*$", whole.text[-150:]) or _is_in_figures(whole.text[-600:])
    return bool(is_bracketed and re.match(r"(?:[^()]|\([^()]*\)){0,400}\)", " ".join(one.text for one in ahead)))


def _is_another(above: str, text: str, labels: Labels) -> bool:
    """Whether it is a stat line that starts with a count or a small letter, and no rest of the one above."""
    if not (_NAME_FIRST.match(text) and labels.may_hold(text)):
        return False
    own, held = ({key for key, _ in labels.split(one[-400:])[1]} & labels.anchors for one in (text[:400], above))
    return len(own) > 1 and (own <= held or ends_a_sentence(above) or not re.search("[:,;]", text.partition("HD")[0]))


def _is_in_figures(text: str) -> bool:
    """Whether a bracket is open in which a stat line has begun."""
    return text.count("(") > text.count(")") and ("AC" in text or "HD" in text)


def _cuts_a_label(end: str, start: str, labels: Labels) -> bool:
    last = end.rpartition(" ")[2]
    label = labels.name.match(f"{last} {start}")
    return bool(label and label.end() > len(last) + 2 and not (end.endswith(f": {last}") and labels.starts(start)))
