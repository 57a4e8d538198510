"""The spells that a fifth-edition monster casts, and its figures for them."""

import re
from collections.abc import Iterator
from itertools import takewhile

from projections.imports.library.fifth_edition.labels import ABILITIES
from projections.imports.library.fifth_edition.powers import Power, pattern
from projections.imports.library.findings import Found, has_figure
from projections.kernel.deciding.library import Fields

_LIST = pattern(r"(?:Cantrips|At will|\de? ?/ ?day(?: each)?|\d(?:st|nd|rd|th)[- ]level)(?: ?\([^()]*\))? ?:")
_TOLD = pattern(
    r"can (?:innately )?cast (?!(?:one of )?the following)([a-z'’/ ]{3,80}?)(?: at will|, requiring| \(spell)"
)
CASTS_SPELLS = pattern(rf"spell ?casting ability.*?{_LIST.pattern}|{_TOLD.pattern}.*spell ?casting ability")
_FIGURES = {
    "dc": pattern(r"(?:save|casting|\() ?DC:? ?(\d{1,2})"),
    "attack_bonus": pattern(r"\+(\d{1,2}) to hit"),
    "level": pattern(r"(\d{1,2})\w\w[- ]level spellcaster"),
}
_TIMES = pattern(r"(\d)e? ?/ ?day")
_LABEL = re.compile(r":(?![^(]*\))")
_AT_LEVEL = pattern(r"level (\d) version|\((?:(?:cast )?(?:as|at) (?:an? |the )?)?(\d)(?:st|nd|rd|th)[- ]level")


def add_spells(monster: Found, power: Power, found: re.Match[str]) -> None:
    text = found.string
    named = re.search("|".join(ABILITIES), text.lower())
    read: Fields = {field: int(told[1]) for field, words in _FIGURES.items() if (told := words.search(text))}
    read["ability"] = named[0][:3] if named else "int"
    casting = monster.fields.setdefault("spellcasting", read)
    if casting["ability"] == read["ability"]:  # One list may leave its figures to the other.
        casting |= read | casting
        read = casting | read
    if casting.get("dc") != read.get("dc"):
        power.by_hand = [text]
        monster.notes.append(f"The spells of {power.name} have a DC of their own, and are kept as text.")
        return
    for listed, times in _lists(power, text):
        # What follows a label that is not known has uses of its own.
        power.by_hand += [text] * bool(_LABEL.search(listed))
        for one in takewhile(lambda one: not _LABEL.search(one), re.split(r",(?![^(]*\))", listed)):
            name, level = re.sub(r"\(.*\)", "", one).strip(" -*•."), _AT_LEVEL.search(one)
            if not level and (has_figure(one) or re.search(r"\(\d (?:beam|ray)", one)):
                power.by_hand.append(one)  # The library's spell may have other figures.
            elif re.fullmatch(r"[A-Za-z'’/ -]{3,40}", name):
                name += f" (level {level[1] or level[2]})" if level else ""
                casting.setdefault("spells", {})[name] = times


def _lists(power: Power, text: str) -> Iterator[tuple[str, int | None]]:
    """Each with how often a day its spells can be cast."""
    heads = list(_LIST.finditer(text))
    for head, end in zip(heads, [*(head.start() for head in heads), len(text)][1:], strict=True):
        times = _TIMES.search(head[0])
        yield text[head.end() : end].partition(" * ")[0], int(times[1]) or None if times else None
    if told := _TOLD.search(text):
        yield told[1].replace(" and ", ", "), power.limit.times if power.limit and not heads else None
