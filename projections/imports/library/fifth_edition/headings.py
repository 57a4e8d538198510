"""A block's paragraphs as powers, each with the limit, cost and options that its heading gives."""

import re
from collections.abc import Iterator

from msgspec.structs import replace

from projections.imports.library.blocks import ACTIONS, DESCRIPTION, TRAITS, Paragraph
from projections.imports.library.counts import count_of
from projections.imports.library.fifth_edition.clauses import A_CHOICE, ATTACK, read_prose
from projections.imports.library.fifth_edition.labels import LEGENDARY
from projections.imports.library.fifth_edition.lasting import relate
from projections.imports.library.fifth_edition.outcomes import SAVE
from projections.imports.library.fifth_edition.powers import (
    Limit,
    Power,
    Save,
    pattern,
)
from projections.imports.library.fifth_edition.wording import spelt_out
from projections.imports.library.findings import Unreadable

_MOST_POWERS, _LONGEST_POWER = 100, 10_000
POINTS = re.compile(
    r"takes? ([1-9]|one|two|three|four|five) [Ll]egendary [Aa]ction|Legendary Action(?: Uses:? |s \()([1-9])"
)
_COST = pattern(r" ?\((?:Costs? )?([1-9]|one|two|three)(?: (?:Legendary )?(?:Action|point)s?)?(?:\)|$)")
_USAGE = pattern(
    r" ?\((?:(?P<before>[^()]*)[,;] ?)?(?:Rec\w{4,7}:? (?:on (?:a )?)?(?P<roll>[2-6])"
    r"(?:(?:[-,] ?[3-5])* ?(?:[-—,\ufffd]|to|or)? ?6)?"
    r"|(?P<times>\d{1,2}) ?(?:/|per) ?(?:Day|(?:Short|Long)[\w ]*Rest)"
    r"|Recharges? (?:after|on) (?:a )?(?:Short|Long)[\w ]*)(?:(?:[,;] ?| (?=at ))(?P<after>[^()]*))?(?:\)|$)"
)
_UNCOUNTED = pattern(r"\(.*(?:charge|cost|\d ?/ ?[a-z])")
"""A limit that the sheet cannot count."""
_NAME = (
    r"(?:\d\d?(?:-\d\d?)?[.:]? |(?=\S+ [A-Z]))"
    r"([A-Z][a-z'’]+(?:[ -](?:(?:of|in|on)(?: a| the)? )?[A-Z][a-z'’]+){0,2})\. "
)
_OPTION = re.compile(rf"^(?:[-•] )?{_NAME}", re.MULTILINE)
_RUN_ON_OPTION = re.compile(rf"(?:^(?:[-•] )?|(?<=[a-z)][:.]) ?|(?<=weapons )){_NAME}", re.MULTILINE)


def read_powers(paragraphs: list[Paragraph]) -> list[Power]:
    if len(paragraphs) > _MOST_POWERS:
        raise Unreadable(f"It has more than {_MOST_POWERS} traits and actions.")
    powers, shared = [], None
    for paragraph in (one for whole in _in_sections(paragraphs) for one in _options(whole)):
        late = _USAGE.match(paragraph.text)  # It may stand after the heading's full stop.
        name, limit = _limit(paragraph.heading + (late[0] if late else ""))
        text = spelt_out(" ".join(paragraph.text[late.end() if late else 0 : _LONGEST_POWER].split()))
        # A choice of breath weapons is one action for each, under the limit of the whole.
        if limit and (
            paragraph.figures.get("has_options") or re.search(r"(?:use|choose)s one of the following", paragraph.text)
        ):
            shared, limit = replace(limit, shared_by=name), limit if SAVE.search(text) else None
        elif shared and not limit and ("option" in paragraph.figures or _is_one_of(name, shared)):
            limit = shared
        else:
            shared = None
        cost = _COST.search(name)
        name = _COST.sub("", name) if "Legendary" in paragraph.section else name
        powers.append(power := Power(paragraph, name, limit, count_of(cost[1].lower()) if cost else 1))
        read_prose(power, text)
        power.is_magical |= bool(power.save and paragraph.figures.get("magical"))
        if not limit and _UNCOUNTED.search(name):
            power.by_hand.append(f"{name}.")
        _take_figures(power)
    relate(powers)
    return powers


def _in_sections(paragraphs: list[Paragraph]) -> Iterator[Paragraph]:
    """Where a section's heading is lost, or is printed as a power's, what the paragraphs say tells where it starts."""
    has_actions = any(one.section == ACTIONS for one in paragraphs)
    legendary = {(one.heading, one.text) for one in paragraphs if one.section == LEGENDARY}
    printed = section = ""
    for one in paragraphs:
        if one.section != printed:
            printed = section = one.section
        if one.heading == "Multiattack" and section == TRAITS and not has_actions:
            section = ACTIONS
        elif one.heading in {LEGENDARY, "Lair Actions"} and section != TRAITS:
            section = one.heading
        if printed in {ACTIONS, LEGENDARY} or (one.heading, one.text) not in legendary:
            yield one if one.heading == DESCRIPTION else replace(one, section=section)
        if section == ACTIONS and POINTS.search(one.text):
            section = LEGENDARY


def _options(paragraph: Paragraph) -> Iterator[Paragraph]:
    text = paragraph.text[:_LONGEST_POWER]
    is_a_choice = bool(A_CHOICE.search(text))
    lead, *cut = (_RUN_ON_OPTION if is_a_choice else _OPTION).split(text)
    # The first of a choice may have run on into it, while the others are paragraphs.
    if not 2 - is_a_choice <= len(cut) / 2 <= 20 or ATTACK.search(lead) or SAVE.search(lead):
        yield paragraph
        return
    yield Paragraph(paragraph.section, paragraph.heading, lead.strip(), {"has_options": True})
    cost = _COST.search(paragraph.heading)
    for heading, text in zip(cut[::2], cut[1::2], strict=True):
        figures = paragraph.figures.get(heading, {}) | {"option": True, "magical": "magical" in lead}
        yield Paragraph(paragraph.section, heading + (cost[0] if cost else ""), text.strip(), figures)


def _is_one_of(name: str, choice: Limit) -> bool:
    """As "Fire Cannon" is of "Cannon Blast"."""
    return name.rpartition(" ")[2] in {"Breath", *choice.shared_by.split()} and " " in name


def _limit(heading: str) -> tuple[str, Limit | None]:
    found = _USAGE.search(heading)
    if found is None:
        return heading.strip(), None
    rest = "short" if re.search(r"(?i)short[\w ]* rest", found[0]) else "long"
    proviso = ", ".join(one for one in found.group("before", "after") if re.search("Only|While|Actions", one or ""))
    name = f"{_USAGE.sub('', heading).strip(' .')} ({proviso})".removesuffix(" ()")
    return name, Limit(int(found["roll"] or 0) or None, int(found["times"] or 1), rest)


def _take_figures(power: Power) -> None:
    """Those that a file gives outright go before its prose."""
    figures, told = (
        power.source.figures,
        (power.bonus, power.damage, power.save and (power.save.against, power.save.dc)),
    )
    power.bonus = figures.get("bonus", power.bonus)
    hold = power.condition.hold if power.condition else None
    # A file gives what happens inside the monster as if it were the action's.
    if hold and (hold.save or power.through):
        return
    if "save" in figures:
        power.save = power.save or Save("", 0, halves=figures["halves"])
        power.save.against, power.save.dc = figures["save"]
    # A file's list of damage also holds what comes later or on a failed save, so the prose says which of it counts.
    if (listed := figures.get("damage")) and not (power.save and (power.save.damage or "").startswith(listed)):
        if power.bonus is not None:
            power.damage = " + ".join([listed, *(power.damage or "").split(" + ")[1:]])
        elif power.save:
            power.save.damage = " + ".join([listed, *(power.save.damage or "").split(" + ")[1:]])
    taken = (power.bonus, power.damage, power.save and (power.save.against, power.save.dc))
    if any(one not in (None, other) for one, other in zip(told, taken, strict=True)):
        power.by_hand = power.by_hand or [power.source.text]
        power.notes.append(f"The figures and the text of {power.name} disagree, and the figures were taken.")
