"""A page whose text was saved as it is laid out, in two columns, as one column after the other."""

import re
from collections import Counter
from itertools import groupby, pairwise

from projections.imports.errors import UnreadableFile
from projections.kernel.checkpoints import checkpoint

_STARTS = re.compile(r"(?<=  )(?:(?=((?:[A-Z][A-Za-z./]*+ ?(?:of )?){1,3}:))|(?:\S+ ){5})")
"""A label, or words in a row, as a table's cells do not have them."""
_ROW = re.compile(r" {0,5}[A-Z][A-Za-z./ ]{1,25}:| {15,}[a-z\d(]")
_FIGURES = re.compile(r"[-+\d½][-+\d½*,()\[\]/ ]*")
_FEWEST_LINES, _NARROWEST, _WIDEST, _LEEWAY = 4, 35, 250, 6
_A_PAGE, _SHORTEST_PAGE, _LONGEST_PAGE, _SAMPLES = 60, 8, 150, 20
"""Lines, and then how many pages tell what a text is like."""
_NUMBERED = re.compile(r" *(?:(\d{1,4})(?: {2,}\D{1,100})?|\D{1,200} (\d{1,4}))\s*")
_NO_PAGES = (
    "This is laid out in two columns, but has lost its page breaks, so it cannot be told where a column goes on. "
    "Import the file as pdftotext saved it, or paste the text from a PDF viewer."
)


def with_page_breaks(text: str) -> str:
    """An editor may have dropped them. The columns cannot be parted without, so the page numbers bring them back."""
    is_marked_up = "</" in text or text.count("\n|") > _A_PAGE
    if "\f" in text or is_marked_up or text.count("   ") < _LONGEST_PAGE:
        return text
    lines = text.split("\n")
    starts = range(0, len(lines), max(_A_PAGE, len(lines) // _SAMPLES))
    if 2 * sum(len(columns_of("\n".join(lines[at : at + _A_PAGE]))) > 1 for at in starts) <= len(starts):
        return text
    ends = _longest_count(lines)
    if any(sum(map(bool, map(str.strip, lines[a:b]))) > _LONGEST_PAGE for a, b in pairwise([0, *sorted(ends), None])):
        raise UnreadableFile(_NO_PAGES)
    return "\n".join(line + "\n\f" * (at in ends) for at, line in enumerate(lines)).replace("\f\n", "\f")


def _longest_count(lines: list[str]) -> set[int]:
    """The places of the lines that count up, a page apart."""
    by_number, counts = dict[int, list[int]](), {-1: (0, -1)}
    for at, line in enumerate(lines):
        checkpoint()
        if found := _NUMBERED.fullmatch(line[:_WIDEST]):
            number = int(found[1] or found[2])
            near = [one for one in by_number.get(number - 1, [])[-9:] if _SHORTEST_PAGE < at - one < _LONGEST_PAGE]
            # Of two lines with the number, the page's is alone or after a blank line.
            weight = 1 + line.strip().isdecimal() + (not lines[at - 1].strip())
            counts[at] = max((counts[one][0] + weight, one) for one in (-1, *near))
            by_number.setdefault(number, []).append(at)
    at, ends = max(counts, key=counts.__getitem__), set[int]()
    while at >= 0:
        ends.add(at)
        at = counts[at][1]
    return ends if len(ends) > 1 else set()


def columns_of(page: str) -> list[str]:
    """Each keeps its place on the page, as the cells of its tables do."""
    if "   " not in page:
        return [page]
    lines = page.expandtabs(1).split("\n")
    found = [one for line in lines for one in _STARTS.finditer(line, _NARROWEST, _WIDEST)]
    # A block may have two fields to a line, but then neither column has the other's labels.
    lefts = {line.strip().partition(":")[0] for line in lines}
    has_blocks = len({one[1][:-1] for one in found if one[1]} & lefts) > 2
    starts = Counter(one.start() for one in found if has_blocks or not one[1])
    support = {
        edge: sum(count for start, count in starts.items() if -_LEEWAY < start - edge < 3 * _LEEWAY)
        for edge, _ in starts.most_common(4)
    }
    # The right column starts where the fewest lines cross, though more of its lines may be set further in.
    edges = ((_crossing(lines, edge), edge) for edge, count in support.items() if count >= _FEWEST_LINES)
    crossing, edge = min(edges, default=(0, 0))
    if not edge or support[edge] < crossing:
        return [page]
    halves = [(line[:cut], " " * cut + line[cut:]) for line in lines if line.strip() for cut in [_cut(line, edge)]]
    if all(":" in right for _, right in halves if right.strip()):
        return [page]
    for table in _wide_tables(halves):
        halves[table] = [(left + right[len(left) :], "") for left, right in halves[table]]
    # A blank line in one column is often only room for a line of the other.
    return ["\n" + "\n".join(half[side] for half in halves if half[side].strip()) for side in (0, 1)]


def _wide_tables(halves: list[tuple[str, str]]) -> list[slice]:
    """Rows that run across both columns, with their heads: where the left has only figures, so has the right."""
    tables, start = [], 0
    for _, group in groupby(halves, lambda line: bool(_ROW.match(line[0]))):
        rows = list(group)
        beside = [right.strip() for left, right in rows if _FIGURES.fullmatch(left.partition(":")[2].strip())]
        if len(beside) > 2 and all(map(_FIGURES.fullmatch, beside)):
            tables.append(slice(max(0, start - 1), start + len(rows)))
        start += len(rows)
    return tables


def _crossing(lines: list[str], edge: int) -> int:
    return sum(bool(line[edge:] and line[:edge].strip()) and _cut(line, edge) == len(line) for line in lines)


def _cut(line: str, edge: int) -> int:
    """A line may start a little to either side of its column."""
    if not line[:edge].strip():
        return 0
    gaps = [gap for gap in re.finditer(" {2,}", line[:_WIDEST]) if gap.start() - _LEEWAY <= edge <= gap.end() + _LEEWAY]
    return min(gaps, key=lambda gap: max(gap.start() - edge, edge - gap.end())).end() if gaps else len(line)
