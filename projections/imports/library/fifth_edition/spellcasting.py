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
_CASTS = re.compile(
    r"The [\w -]{1,40}? (?P<listed>uses Spellcasting to cast|casts) (?:the )?(?!(?:an?|one|its) )"
    r"(?P<spells>[\w'’/ (),-]{3,200}?)(?: spell)?(?P<more> twice| on itself| in response[^,.]*)?"
    r"(?:, (?:requiring|using) [^.]*)?(?:\.|$)"
)
_HAS_A_LIMIT = pattern(r"\b(?:day|dawn|once|times|rest|recharges?|slots?)\b")
_MOST = 20


def add_spells(monster: Found, power: Power, found: re.Match[str]) -> None:
    text = found.string
    read = {"ability": "int"} | _figures_in(text)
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
            if not _AT_LEVEL.search(one) and (has_figure(one) or re.search(r"\(\d (?:beam|ray)", one)):
                power.by_hand.append(one)  # The library's spell may have other figures.
            elif name := _spell_in(one):
                casting.setdefault("spells", {})[name] = times


def _figures_in(text: str) -> Fields:
    read: Fields = {field: int(told[1]) for field, words in _FIGURES.items() if (told := words.search(text))}
    return read | ({"ability": named[0][:3]} if (named := re.search("|".join(ABILITIES), text.lower())) else {})


def _spell_in(text: str) -> str | None:
    name, level = re.sub(r"\(.*\)", "", text).strip(" -*•."), _AT_LEVEL.search(text)
    if not re.fullmatch(r"[A-Za-z'’/ -]{3,40}", name):
        return None
    return f"{name} (level {level[1] or level[2]})" if level else name


def add_casting(monster: Found, power: Power, action: Fields) -> None:
    """If the action casts a spell. It is left as it is where that could lose a limit, or take the wrong figures."""
    text = power.opening()
    if power.save or power.bonus is not None or not (found := _CASTS.match(text)):
        return
    read, named = _figures_in(found[0]), re.split(r",? or |, ", found["spells"])
    casting: Fields = monster.fields.get("spellcasting", read)
    spells = list(map(_spell_in, named))
    listed = {name.partition(" (")[0].lower(): times for name, times in casting.get("spells", {}).items()}
    is_from_the_list = found["listed"] != "casts"
    is_limited = (is_from_the_list or not power.limit) and any(
        listed.get(name.partition(" (")[0].lower(), is_from_the_list) for name in filter(None, spells)
    )
    is_limit_unread = "(" in power.name or _HAS_A_LIMIT.search(
        text if power.limit else f"{power.source.heading} {text}"
    )
    is_its_ability = "ability" in casting and read.get("ability", casting["ability"]) == casting["ability"]
    is_plain = (
        all(spells) and not has_figure(found["spells"]) and len(spells) <= _MOST > len(casting.get("actions", ()))
    )
    if is_plain and is_its_ability and not (is_limited or is_limit_unread):
        fields: Fields = {key: action[key] for key in ("name", "uses", "recharge", "pool", "cost") if key in action}
        fields |= {"spells": spells} | ({"dc": read["dc"]} if read.get("dc") else {})
        fields |= {"by_hand": text} if found["more"] or found.end() < len(text) else {}
        monster.fields.setdefault("spellcasting", casting).setdefault("actions", []).append(fields)


def _lists(power: Power, text: str) -> Iterator[tuple[str, int | None]]:
    """Each with how often a day its spells can be cast."""
    heads = list(_LIST.finditer(text))
    for head, end in zip(heads, [*(head.start() for head in heads), len(text)][1:], strict=True):
        times = _TIMES.search(head[0])
        yield text[head.end() : end].partition(" * ")[0], int(times[1]) or None if times else None
    if told := _TOLD.search(text):
        yield told[1].replace(" and ", ", "), power.limit.times if power.limit and not heads else None
