"""Whole numbers as spreadsheets format them."""

import re

from projections.spreadsheets.errors import unreadable

MAX_NUMBER = 10**9
LONGEST_FIGURE = 40

_DASHES = str.maketrans(dict.fromkeys("‐‑‒–—―−﹣－", "-"))
_KEPT_AS_TEXT = re.compile(r"""="(.*)"|'(.*)""")
_WHOLE = re.compile(
    r"(?P<sign>[-+]?) ?(?P<digits>\d+"
    r"|[1-9]\d{0,2}(?:[, '’]\d{3})+"
    r"|[1-9]\d{0,2}(?:\.\d{3}){2,}"
    r"|[1-9]\d{0,2}\.\d{3}(?=,))"
    r"(?:[.,]00?)?",
    re.ASCII,
)


def plain(cell: str) -> str:
    """With one kind of dash and space, and without the marks that make a spreadsheet keep it as text."""
    if wrapped := _KEPT_AS_TEXT.fullmatch(cell):
        cell = wrapped[1] or wrapped[2] or ""
    return " ".join(cell.translate(_DASHES).split())


def whole_number(cell: str, line: int) -> int:
    """Reads `2000`, `2,000`, `2 000` and `2000.0`. `2.000` is two in some countries, so it is refused."""
    found = _WHOLE.fullmatch(plain(cell)) if len(cell) <= LONGEST_FIGURE else None
    if not found:
        raise unreadable(line, cell, "is not clearly a whole number; write digits only, such as 2000")
    number = int(re.sub(r"\D", "", found["digits"]))
    if number > MAX_NUMBER:
        raise unreadable(line, cell, f"is too large; keep numbers within ±{MAX_NUMBER:,}")
    return -number if found["sign"] == "-" else number
