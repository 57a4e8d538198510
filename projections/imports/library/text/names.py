"""A creature's name: the nearest line above its fields that reads as one, and the family that it stands under."""

import re

from projections.imports.library.text.labels import Labels
from projections.imports.library.text.markup import COLUMN, Line
from projections.imports.library.text.paragraphs import is_title

FARTHEST_NAME, LONGEST_NAME = 25, 80
_FARTHEST_HEADING, _FARTHEST_PART = 200, 6
ONLY_A_KIND = re.compile(r"Lesser|Intermediate|Greater|Normal|Common|Small|Medium|Large|Huge|Young|Adult|Old")
_COUNT = r"\d{1,3}(?:[d-]\d{1,3})?(?:\+\d)?"
_HOW_MANY = re.compile(rf"^{_COUNT} (?:[×x] )?(?!HD)|:? ?\((?:[×x] ?)?{_COUNT}\)$| [×x] ?\d+$|[*†‡]+(?=$| \(|,)")
_NO_NAME = re.compile(
    r"(?:(?:game|combat|basic|monster) )?(?:stat(?:istic)?s|stat ?(?:block|line))(?: \(.*\))?|descriptions?|combat|lore"
    r"|(?:monster |creature |lair )?traits|lair|regional effects"
    r"|level \d+|see also|(?:by|author:?|source:?|credit:?) .*|.*©.*|\W*[A-Z]\W*",
    re.IGNORECASE,
)
_KIND = re.compile(
    r"(?:(?:tiny|small|medium|man-sized|large|huge|gargantuan)(?:[- ]sized?)?,? ?)?(?:\w+ )?"
    r"(?:animal|humanoid|beast|undead|construct|monstrosity|outsider|vermin|aberration)(?:[,;] .*| \(.*\))?"
    r"|tiny|small|medium|large|huge|gargantuan|\([^()]*\)",
    re.IGNORECASE,
)
"""What a book may print between a name and its fields."""
_NO_FAMILY = re.compile(r"monsters|monster \w+s|bestiary|chapter|creatures|^animals|statist|appendix", re.IGNORECASE)
_PLURAL = re.compile(r"(?<=[^suiop])s$")
_CAPITALS = re.compile(r"(?<![\w'’])(?!(?:HD|[IVX]+)\b)\w[\w'’]*")
_SMALL_WORD = re.compile(r"(?<=\w )(?:Of|The|And|Or|In)(?= )")
_ROLE = re.compile(r"^(?:NPC|Monster|Creature|Stat ?block): (?=\w)|['’]s (?:Traits|Statistics)$", re.IGNORECASE)
_LEAD = re.compile(r"([A-Z][^:.]{1,50})[:.] (?=[A-Z])")


def is_a_name(text: str) -> bool:
    return is_title(text) and len(text) <= LONGEST_NAME and not (_NO_NAME.fullmatch(text) or _NO_FAMILY.search(text))


def cleaned(name: str) -> str:
    """Without how many there are, or marks of footnotes. Empty if it only heads the figures."""
    name = _ROLE.sub("", name).strip(" :.")
    return "" if name.isdecimal() or (_NO_NAME.fullmatch(name) and len(name) > 1) else _HOW_MANY.sub("", name)


def stems(name: str) -> set[str]:
    """By which a text is seen to name it, in the plural too."""
    return {word[: max(3, min(5, len(word) - 1))] for word in re.findall(r"[^\W\d]{3,}", name.lower())} - {"the", "and"}


def name_above(lines: list[Line], floor: int, first: int, labels: Labels, width: int) -> tuple[int, str]:
    """Where the creature starts, and its name. A description may stand between that and its `first` field."""
    above = [
        at
        for at in reversed(range(max(floor, first - _FARTHEST_HEADING), first))
        if (first - at <= FARTHEST_NAME or lines[at].level)
        and len(text := lines[at].text) <= LONGEST_NAME
        and not labels.section(lines[at])
        and cleaned(text)
        and not (lines[at].level and text.endswith(".") and not _may_be_a_name(text[:-1]))
    ]
    # "Statistics" is one of a creature's parts, and so are the headings beside it.
    part = next((at for at in range(first - 1, max(above, default=first), -1) if lines[at].level), None)
    parent = next((at for at in above if part and 0 < lines[at].level < lines[part].level), None)
    if parent is None and above and not labels.lists_traits:
        parent = _over_its_lore(lines, [at for at in above if lines[at].level], first)
    if parent is not None and is_a_name(lines[parent].text):
        return parent, cleaned(lines[parent].text)
    has_type = labels.is_a_type(lines[first].text)
    if len(above) > 1 and not has_type:
        line, over = lines[above[0]], lines[above[1]]
        is_under = above[1] == above[0] - 1 and not line.level and (over.level or is_a_name(over.text))
        if (is_under and _KIND.fullmatch(line.text)) or (line.text.count("—") == 2 and " — " not in line.text):
            del above[0]
            first -= 1
    nearest = [at for at in above[:1] if at == first - 1 and _may_be_a_name(lines[at].text)]
    titles = [at for at in above if is_title(lines[at].text.rstrip(".") if at == first - 1 else lines[at].text)]
    headings = [at for at in above if lines[at].level] or [at for at in titles if lines[at].text.isupper()]
    is_close = headings and first - headings[0] < 4 and lines[headings[0]].level
    if is_close and nearest and nearest[0] in titles and lines[nearest[0]].opens and not lines[nearest[0]].cells:
        # A block that is pasted under a heading brings its own name.
        heading = lines[headings[0]].text
        is_a_group = headings[0] < nearest[0] - 1 or _PLURAL.search(heading) or " from " in heading
        is_close = not (has_type or (is_a_group and labels.lists_traits) or heading.startswith(lines[nearest[0]].text))
    if headings and titles and first - titles[0] < 4 and titles[0] - headings[0] > _FARTHEST_PART:
        between = " ".join(line.text for line in lines[titles[0] : first]).lower()
        is_apart = lines[titles[0]].opens and is_a_name(lines[titles[0]].text) and not lines[titles[0]].lead
        headings = [] if is_apart and not any(one in between for one in stems(lines[headings[0]].text)) else headings
    is_prose = bool(nearest and titles) and (titles[0] == nearest[0] - 1 or lines[nearest[0]].text[0].islower())
    found = (headings if is_close else []) + [at for at in nearest if at in titles] + headings
    found += titles if is_prose else nearest + titles
    lead = _LEAD.match(lines[first - 1].text) if first > floor else None
    if lead and lines[first - 1].opens and is_title(lead[1]) and (not found or _NO_FAMILY.search(lines[found[0]].text)):
        return first - 1, cleaned(lead[1])
    if not found:
        return first, ""
    start, name = found[0], lines[found[0]].text
    while start > floor and not (lines[start].opens or lines[start].level) and _was_cut(lines[start - 1], name, width):
        start -= 1
        name = f"{lines[start].text} {name}"
    return start, cleaned(name)


def _over_its_lore(lines: list[Line], headings: list[int], first: int) -> int | None:
    """The heading of "Newt", if the nearest is such as "Newt Lairs", with prose and no title below it."""
    if not headings or headings[0] == first - 1 or is_title(lines[first - 1].text):
        return None
    nearest = lines[headings[0]]
    over = (at for at in headings if lines[at].level < nearest.level and stems(lines[at].text) <= stems(nearest.text))
    return next(over, None) if nearest.text.endswith("s") else None


def title_of_line(lines: list[Line], floor: int, first: int, name: str) -> int:
    """Where a stat line's creature starts: at a title that names it too, if its description comes first."""
    for at in reversed(range(max(floor, first - FARTHEST_NAME), first)):
        if lines[at].level or (is_title(lines[at].text) and (lines[at].opens or lines[at].text.isupper())):
            return at if stems(name) & stems(lines[at].text) else first
    return first


def _may_be_a_name(text: str) -> bool:
    kind, colon, name = text.partition(": ")
    is_prose = text.endswith((".", "!", "?")) or ";" in text or len(text.partition("(")[0].split()) > 7
    return not is_prose and (not colon or (" " in kind and is_title(f"{kind} {name}")))


def _was_cut(line: Line, rest: str, width: int) -> bool:
    return is_title(line.text) and len(line.text) + 1 + len(rest.split(maxsplit=1)[0]) > width and line.text not in rest


def titled(name: str) -> str:
    main, bracket, aside = name.partition(" (")
    if not name.isupper():
        return titled(main) + bracket + aside if main.isupper() and len(main) > 3 else name
    return _SMALL_WORD.sub(lambda word: word[0].lower(), _CAPITALS.sub(lambda word: word[0].capitalize(), name))


def whole_name(name: str, family: str, *, is_repeated: bool = False) -> str:
    """A column may be headed only "Giant", under the heading "Ant", or as another is under another heading."""
    family = "" if _NO_FAMILY.search(family) else cleaned(titled(family))
    name = titled(name)
    main, *listed = re.split(r" \((?:and|or|including) ", family)
    kind, _, rest = main.partition(", ")
    is_listed = name in re.split(r",? (?:and|or) |\)" + "|, " * bool(rest), " or ".join([rest, *listed]))
    is_whole = any(word in kind for word in re.findall(r"\w{3,}", name)) or (is_listed and not rest)
    is_whole = is_whole or bool(
        re.search(" of | and |^Other ", kind) and not (ONLY_A_KIND.fullmatch(name) or name == "Giant")
    )
    if len(kind) > 2 and not is_whole:
        name = ", ".join(
            filter(
                None,
                (
                    _PLURAL.sub("", kind),
                    "" if is_listed or name.startswith(rest) or name.endswith(rest) else rest,
                    name,
                ),
            )
        )
    elif is_repeated and not all(word in name for word in re.findall(r"\w{3,}", family)):
        name = f"{name} ({family})"
    return name


def families(lines: list[Line], firsts: set[int], ends: set[int]) -> dict[int, list[Line]]:
    """For each heading, the one that it stands under, such as "Bear", with what is said there of every kind.

    Where a text has no headings, a column's family is the last title above its table.
    """
    found, stack, is_creature = {}, list[list[Line]](), False
    title: Line | None = None
    has_headings = any(0 < line.level < COLUMN - 1 for line in lines)
    for at, line in enumerate(lines):
        if line.level:
            if is_creature and at not in ends:  # A title stands over one table only.
                stack = [family for family in stack if 0 < family[0].level < COLUMN - 1]
            if line.level == COLUMN and title and (title.lead == title.text or not has_headings):
                stack = [*(family for family in stack if 0 < family[0].level < COLUMN), [title]]
            stack, title = (
                [
                    family
                    for family in stack
                    if 0 < family[0].level < line.level or line.level == COLUMN > family[0].level
                ],
                None,
            )
            if stack and not _NO_FAMILY.search(stack[-1][0].text):
                found[at] = stack[-1]
            stack.append([line])
            is_creature = False
        elif at in firsts and not (line.is_item and stack and not is_creature and line.lead):
            stack[-1:] = [family[:1] for family in stack[-1:] if family[0].level != COLUMN - 1]
            is_creature, title = True, None
        elif len(line.text) <= LONGEST_NAME and is_title(line.text):
            title = line
        elif stack and not is_creature and len(stack[-1]) < 50:
            stack[-1].append(line)
    return found
