"""A creature's prose as headed paragraphs, up to where something else begins."""

import re
from functools import cache
from itertools import pairwise, takewhile

from projections.imports.library.blocks import ACTIONS, DESCRIPTION, TRAITS, Paragraph
from projections.imports.library.findings import quoted
from projections.imports.library.text.labels import Labels
from projections.imports.library.text.markup import Line

_WORD = r"[A-Z\d+][\w'’/+&-]*+[,!?]?"
_TITLE = rf"(?=[A-Z+]){_WORD}(?: (?:{_WORD}|of|the|and|in|to|with|from|or|a|on|by|for|&)\b){{0,7}}"
_NAME = rf"{_TITLE}(?: ?\([^()]{{1,80}}\)){{0,2}}"
_HEADING = re.compile(rf"({_NAME})(?:(?:[.:]|(?<=[!?]))(?: |$)|(?:\.| - | ?— ?)(?=[A-Z][a-z]*,? ))")
_ITEM = re.compile(r"([^:.]{1,80}): ")
_AIMED = r"(?:Melee|Ranged)\b[\w ]{1,30}:|\w+ Saving Throw:"
_IS_AIMED, _HAS_A_ROLL = re.compile(_AIMED), re.compile(r"Attack(?: Roll)?: ?\+ ?\d|Saving Throw: DC", re.IGNORECASE)
_IS_AN_ACTION = re.compile(rf"{_AIMED}|[+-]\d+ to hit, \d*d\d")
_BEFORE_AN_AIM = re.compile(rf"([^\W\da-z][^.:]{{1,60}}?|[a-z]+(?=\.))[.:]? (?=(?i:{_AIMED}))")
_RUN_ON = re.compile(
    rf"(?<=[\d).]) ((?:Bonus |Legendary )?Actions|Reactions|Traits) (?={_TITLE}[.(]|{_TITLE} \()"
    rf"|(?<=\.) (?={_TITLE}(?: \([^()]{{1,40}}\))?\. (?:{_AIMED})|{_TITLE} \((?:Recharge|\d/Day))"
    rf"|(?:(?<=XP\))|(?<=PB \+\d\))) (?={_TITLE}\. )"
)
_CLAUSE = re.compile(
    r"(?:Hit|Miss|Hit or Miss|(?:First |Second |Subsequent )?Failures?(?: .*)?"
    r"|Success|Trigger|Response|At will|Cantrips.*"
    r"|(?:Melee|Ranged)\b.*Attack.*|Attack(?: Roll)?|(?:\w+ )?Saving Throw|Throw|Roll|\d.*|DC \d.*)",
    re.IGNORECASE,
)
_ONLY_IN_HEADINGS = re.compile(r"^Multiattack|\((?i:Recharge|\d/Day)")
_SPELL_LIST = re.compile(r"(?:will|day|each|slots?)\)?: [^.:]+[^,.]$", re.IGNORECASE)
_MORE_SPELLS = re.compile(r"[^.:()]*(?:,|\d/Day|\(level \d)")
_OF_PLAY = re.compile(r"\d|target|damage|sav(?:e|ing)|hit point|turn|action|grappl|^[^.]*$", re.IGNORECASE)
_SMALL_WORDS = {"of", "the", "and", "or", "in", "with", "a", "to", "de", "von"}
_KEEPS_ITS_HYPHEN = re.compile(r"\b(?:one|two|three|half|self|magic)-$", re.IGNORECASE)
_ASIDE = re.compile(r"\([^()]*+\)?")
_MOST_LINES, _FARTHEST_SECTION = 400, 50


def ends_a_sentence(text: str) -> bool:
    return text.rstrip("\"”’')").endswith((".", "!", "?"))


def is_title(text: str) -> bool:
    words = (_ASIDE.sub("", text) if "(" in text else text).split(maxsplit=8)
    if not 0 < len(words) <= 8 or ends_a_sentence(text) or ": " in text or ". " in text[4:] or not text[0].isupper():
        return False
    return all(not word[0].islower() or word in _SMALL_WORDS for word in words)


def joined(first: str, second: str) -> str:
    if re.search(r"[a-z] -$", first[-3:]) and second[:1].islower():
        return first[:-2] + second
    if not re.search(r"\w-$", first[-2:]):
        return f"{first} {second}"
    is_broken = first[-2].isalpha() and second[0].islower() and not _KEEPS_ITS_HYPHEN.search(first[-8:])
    return first[: -1 if is_broken else None] + second


def parted(line: Line, labels: Labels) -> list[Line]:
    """Text that was copied from a page may have lost the breaks between its paragraphs."""
    if labels.lists_traits:
        first, *others = labels.apart(line.text)
    else:
        first, *others = filter(None, _RUN_ON.split(line.text) if ". " in line.text else [line.text])
    line.text = first
    return [line, *(Line(text, opens=True) for text in others)]


def stranger_in(body: list[Line], labels: Labels) -> int | None:
    """Where a creature starts whose fields were not found. Its attacks stand under a section that came before."""
    has_actions, title = False, None
    for at, line in enumerate(body[:_MOST_LINES]):
        if not (section := labels.section(line)):
            is_titled = line.level or (is_title(line.text) and not labels.starts(line.text))
            title = at if has_actions and is_titled else title
        elif section == ACTIONS and title is not None and any(_IS_AIMED.search(one.text) for one in body[at : at + 9]):
            return title
        has_actions |= section == ACTIONS
    return None


def read_paragraphs(
    before: list[Line], body: list[Line], level: int, labels: Labels, notes: list[str]
) -> list[Paragraph]:
    """`before` stands above the fields. `level` is that of the creature's heading, if it has one."""
    paragraphs, (own, end) = _read(before, level, labels)[0], _read(body[:_MOST_LINES], level, labels)
    paragraphs += own
    if not labels.lists_traits and (left := [one.text for one in body[end:] if _HAS_A_ROLL.search(one.text)]):
        notes.append(f"An attack or save further down was not taken as its own: {quoted(left[0])}")
    # "See main entry" stands for what the family has under that heading.
    headings = [one.heading for one in paragraphs]
    return [one for one in paragraphs if "main entry" not in one.text[:40] or headings.count(one.heading) == 1]


def _surely_own(lines: list[Line], level: int, labels: Labels) -> int:
    """Up to its first action, whatever heading stands between, and then up to each section that it has not had.

    A heading as high as its name ends that, and a text without headings shows too little to go past the first.
    """
    end, seen = 0, set[str]()
    for at, line in enumerate(() if labels.lists_traits else lines):
        section = labels.section(line) or (ACTIONS if _HAS_A_ROLL.search(line.text) and not seen else "")
        if section and section not in {*seen, TRAITS}:
            end = at
            seen.add(section)
        elif not section and (0 < line.level <= level or at - end > _FARTHEST_SECTION or (seen and not level)):
            break
    return end


def _read(lines: list[Line], level: int, labels: Labels) -> tuple[list[Paragraph], int]:
    """With the place of the first line that is not the creature's."""
    paragraphs: list[Paragraph] = []
    section, last, carried, stand_alone = TRAITS, None, "", False
    listing: Paragraph | None = None
    sure, heads = _surely_own(lines, level, labels), set[str]()
    for at, (line, below) in enumerate(pairwise([*lines, Line("")])):
        text, carried, following = f"{carried}{line.text}", "", below.text
        is_after_an_end = last is None or not last.text or line.opens or line.is_item or ends_a_sentence(last.text)
        # A list of spells has no full stop.
        is_listing = bool(last and not is_after_an_end and _SPELL_LIST.search(last.text[-200:]))
        is_after_an_end = is_after_an_end or (is_listing and not _MORE_SPELLS.match(text))
        heading, words = _headed(line, text, is_after_an_end=is_after_an_end, may_list=labels.lists_traits)
        is_a_title = is_after_an_end and is_title(text) and not (last and not last.text)
        is_a_title = is_a_title and not (line.cells and not labels.lists_traits)
        if found := labels.section(line):
            if found == ACTIONS and text in heads and not line.level:
                return paragraphs, at  # They are another's.
            section, last = found, None
            heads.add(text)
            paragraphs += [Paragraph(section, "", text)] * bool(re.search(r"\(\d", text))
        elif line.level and not heading:
            is_lore = not (labels.lists_traits or last is None or stand_alone or _HAS_A_ROLL.search(following))
            if (not level or line.level <= level or is_lore) and at >= sure:
                return paragraphs, at
            paragraphs.append(last := Paragraph(TRAITS if is_lore else section, text.strip(".:"), ""))
            stand_alone = section != TRAITS and not is_lore
        elif heading:
            # What follows a variant's heading is no part of the creature, until another section.
            section = "Variants" if heading == "Variant" and at >= sure and not labels.lists_traits else section
            paragraphs.append(last := Paragraph(section, heading, words))
            # The items below an action that ends in a colon are its choices, and share its limit.
            if listing and line.is_item:
                listing.figures, last.figures = {"has_options": True}, {"option": True}
            else:
                listing = last if words.endswith(":") and not (line.is_item or labels.lists_traits) else None
        elif is_a_title and not labels.lists_traits and _heads(text, below, stand_alone=stand_alone):
            paragraphs.append(last := Paragraph(section, text, ""))
            stand_alone = True
        elif is_a_title and not (line.opens or labels.lists_traits) and _is_wrapped(text, lines[at + 1 : at + 5]):
            carried = f"{text} "  # A heading that was wrapped.
        elif is_a_title and paragraphs:
            if (labels.lists_traits and not text.isupper()) or at < sure:
                paragraphs.append(last := Paragraph(section, text, ""))
            elif labels.key(text):
                continue  # A field that was left blank is no other creature's name.
            elif not (labels.section(below) or below.cells or _HEADING.match(following) or following[:1].islower()):
                return paragraphs, at
        elif last is None or (labels.lists_traits and _is_apart(line, last)):
            paragraphs.append(last := Paragraph(section, DESCRIPTION if section == TRAITS else "", text))
        elif line.opens and "Hit:" in last.text and ends_a_sentence(last.text) and not _OF_PLAY.search(text):
            paragraphs.append(last := Paragraph(TRAITS, DESCRIPTION, text))  # Lore may follow its last attack.
        elif (line.opens or line.is_item) and ends_a_sentence(last.text.replace(":", ".")):
            last.text += f"\n{text}"
        else:
            last.text = joined(last.text, text).strip()
    return paragraphs, len(lines)


def _is_apart(line: Line, last: Paragraph) -> bool:
    is_next_item = line.is_item and last.text.endswith(".")
    return bool((line.opens or is_next_item) and last.text and last.heading != DESCRIPTION)


def _is_wrapped(title: str, below: list[Line]) -> bool:
    """Justified text may come a word to a line."""
    words = takewhile(lambda line: " " not in line.text and not line.opens, below)
    return bool(_HEADING.match(" ".join([title, *(line.text for line in below[: len(list(words)) + 1])])))


def _heads(title: str, below: Line, *, stand_alone: bool) -> bool:
    """Whether it is an action's name on a line of its own. With `stand_alone`, an earlier one was."""
    is_known = _IS_AIMED.match(below.text) or (_ONLY_IN_HEADINGS.search(title) and not _HEADING.match(below.text))
    return bool(is_known or (stand_alone and len(below.text) > 30 and not (below.level or title[-1].isdigit())))


@cache
def _bold(length: int) -> re.Pattern[str]:
    return re.compile(rf"(.{{{length}}}\.?(?: ?\([^()]{{1,80}}\))?)([.:]?) ?")


def _headed(line: Line, text: str, *, is_after_an_end: bool, may_list: bool) -> tuple[str, str]:
    """A wrapped line may also begin with a name and a full stop, but not after a whole sentence."""
    lead = line.lead if text.startswith(line.lead) else ""
    forms = [_HEADING.match(text), _BEFORE_AN_AIM.match(text), _ITEM.match(text) if line.is_item and may_list else None]
    if lead and len(lead) < 100 and ". " not in lead:
        # A limit may stand outside the bold.
        bold = _bold(len(lead.rstrip(".: "))).match(text)
        if bold and (rest := text[bold.end() :]) and (bold[2] or bold[1].endswith(".") or rest[0].isupper()):
            forms.insert(0, bold)
    for found in filter(None, forms):
        heading, words = found[1].rstrip(".: "), text[found.end() :]
        if _CLAUSE.fullmatch(heading) and not (lead and text.startswith("Attack. ")):
            break
        if is_after_an_end or lead or _IS_AN_ACTION.match(words) or _ONLY_IN_HEADINGS.search(heading):
            return heading, words
    return "", text
