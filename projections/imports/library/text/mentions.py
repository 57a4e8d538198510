"""Creatures whose figures a module prints in mid-sentence, as in `Here sleep 2 wolves (AC 7, HD 2+2) in chains`."""

import re
from collections.abc import Iterator

from projections.imports.library.blocks import DESCRIPTION, TRAITS, Block, Paragraph
from projections.imports.library.findings import Skipped, quoted
from projections.imports.library.text.labels import Labels

_AC = r"\bAC:? ?-?\d+(?: ?\[\d+\])?"
_HD = r"(?:\b(?:HD|(?i:hp)'?s?):? ?[\d½][\dDd+/*-]*|\b\d\d?(?:\+\d)? ?HD\b)"
_WITHIN = r"(?:[^()]|\([^()]{0,200}+\))"
_FIGURES = re.compile(
    rf"\((?={_WITHIN}{{0,300}}?{_AC})(?={_WITHIN}{{0,300}}?{_HD})(?P<bracketed>{_WITHIN}{{1,1000}}+)\)"
    rf"|{_AC}[,;]? {_HD}|{_HD}[,;]? {_AC}"
)
_HOW_MANY = "an?|(?<!of )the|one|two|three|four|five|six|seven|eight|nine|ten|twelve|dozen|some|several|various"
_BEFORE_A_NAME = f"{_HOW_MANY}|its|his|her|their|and|or|by|on|to|from|for|is|are|has|have|be|as|were"
_NAME = re.compile(
    rf"(?<![\w'’])(?!(?:of|the|in|with) )((?:(?!(?:{_BEFORE_A_NAME}) )[^\W\d][\w'’-]* ){{1,5}}?)"
    r"(?:(?:has|have|is|are|with) )?(?:\d*d\d+ )?(?:\d+['’] ?x ?\d+['’] )?(?:\([^()]*\) )?$",
    re.IGNORECASE,
)
"""A room's key may give how many they are, and its size, before their figures."""
_INNER_NAME = re.compile(r"([A-Z][\w'’ -]{1,40}): (?=AC|HD)")
_DESCRIBED = re.compile(
    rf"\b(?:\d[\dd-]*|{_HOW_MANY}) ((?:(?!(?:{_BEFORE_A_NAME}|of) )[^\W\d][\w'’-]* ){{0,3}}?[^\W\d][\w'’-]*)"
    r"(?:,| with| in| armed| who) (?![^()]*\))",
    re.IGNORECASE,
)
_IS_COUNTED = re.compile(rf"(?:^|[.:] |\d |\),? (?:and |or )?|\b(?:{_HOW_MANY}|its|his|her|their) )$", re.IGNORECASE)
_TITLED = re.compile(r"\b([A-Z][\w'’-]*(?:,? [A-Z][\w'’-]*)*:) $")
_ENDS_A_ROW = re.compile(r"(?: each)?\.?(?:$| \d+\.? [A-Z])")
_LONGEST_LEAD, _LONGEST_LINE = 160, 4_000


def is_a_sentence(text: str) -> bool:
    """Whether it is more than one creature's name with its figures in brackets."""
    starts = [one.start() for one in _FIGURES.finditer(text) if one["bracketed"]]
    return len(starts) > 1 or any(
        re.search(rf"[a-z,:] (?<!with )(?:(?:\d+|{_HOW_MANY}) (?<!the )[A-Z]|(?:\d+|{_HOW_MANY}) [a-z])", text[:at])
        for at in starts
    )


def _name_in(lead: str) -> str:
    """The last words before its figures, unless they only go on about it, as in `3 guards in mail and helms`."""
    last = _NAME.search(f"{lead} ")
    if last and (_IS_COUNTED.search(lead[: last.start()]) or last[1][0].isupper()):
        return last[1][:-1]
    described = _DESCRIBED.search(lead.rpartition(". ")[2].rpartition(")")[2])
    return described[1] if described else ""


def mentioned_in(text: str, labels: Labels) -> Iterator[Block | Skipped]:
    found = list(_FIGURES.finditer(text)) if "AC" in text else []
    for place, one in enumerate(found):
        lead = text[max(0, one.start() - _LONGEST_LEAD) : one.start()].rstrip(" :,")
        rest = text[one.end() : found[place + 1].start() if place + 1 < len(found) else None]
        is_last = one is found[-1]
        # A whole stat line may have lost the break before it.
        titled = _TITLED.search(text, max(0, one.start() - _LONGEST_LEAD), one.start()) if is_last else None
        inner = _INNER_NAME.match(one["bracketed"] or "")
        name = inner[1] if inner else titled[1][:-1] if titled else _name_in(lead)
        name = name[:1].upper() + name[1:]
        if not name:
            yield Skipped(quoted(one[0]), "It has no name. Put that before its figures.")
        elif one["bracketed"] or titled or _ENDS_A_ROW.match(rest):
            printed = one[0] + (rest[:_LONGEST_LINE] if titled else "")
            figures = (one["bracketed"] or printed)[inner.end() if inner else 0 :]
            figures = re.sub(r"(?i)\bhp'?s? (\d)d", r"HD \1d", figures) if "HD" not in figures else figures
            before, fields = labels.split(figures)
            words = rest.partition(". ")[0].strip(" .,;") if one["bracketed"] and is_last else ""
            # What stands before the first label may be a class and level.
            fields = [("Kind", f"({before.strip(' ,;')})")] * bool(before) + fields
            notes = ["No attack is printed with its figures."] * all(
                key not in {"attacks", "damage"} for key, _ in fields
            )
            yield Block(
                name, dict(reversed(fields)), [Paragraph(TRAITS, DESCRIPTION, words)], notes, figures, is_a_line=True
            )
        else:
            yield Skipped(name, "Its figures run on into a sentence. Put them in brackets after its name.")
