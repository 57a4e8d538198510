"""The attacks of each round. What the grammar here does not account for is not played.

They come as `[2 × claw (1d4), 1 × bite (2d8 + poison)] or breath`, or with their damage in a field of its own.
"""

import re
from itertools import groupby

from msgspec.structs import replace

from projections.imports.library.old_school.attacks import MOST_ATTACKS, ROLL, Attack, any_case, dealing, read_kind
from projections.imports.library.old_school.damage import STRIKES, WEAPONS, leading_damage, stems

_BRACKETED = re.compile(r"\([^()]*\)")
_REMARK = any_case(
    r"[,.;]? ?\((?:special, )?see \w+\)|[,.;]? ?-? \bsee below(?=$|\))|(?<=\d)\*$| (?:per|/) ?round$| or ½ .*"
    r"|(?<=[a-z])(?:, |/)\+\d (?:vs\.?|versus|against) [a-z -]+(?= \()"
)
# `1 × talons or beak` and `2 or 4 × weapon` are one attack each.
_OR = any_case(
    r"(?<=[)\]])(?:[,;]? or (?:just )?|/(?=[a-z]))|(?<=[a-z]),? or (?=[\d\[+])"
    r"|(?:(?<=d\d)|(?<=[d+]\d\d)|(?<=\+\d)),? or "
)
_ANY_OR = any_case(r"[,;]? or (?!\d\d$|more)")
_AND = any_case(
    r"[,;](?: and )?|(?<=\)) ?(?:and\b|[&/]|\+(?= ?\d|[a-z ]+\()|(?=\d{1,2} ?[×x]? [a-z]|(?-i:[A-Z])))"
    r"|(?<=[a-z]) (?:and|plus|\+) (?=\d+ )"
)
_KINDS_APART = any_case(r"[,;](?: and )?|(?<!\d)/| (?:and|&) |(?<=[a-z]) (?:plus|\+) (?=\d+ (?!hug)[a-z]|breath)")
_ROLLS_APART = any_case(
    r"[,;](?: and )?|/(?! ?(?:r(?:ou)?n?d|turn|day|hit|touch|head|HD|[^\w ]))| (?:and|&) (?=[\dd+-]+(?:$|[,;/]))"
    r"| \+ (?=[a-z ]*breath$)"
)
_LISTED = re.compile(r"(\d+)(?: or \d+)? ?\(((?:\d+ )?[A-Za-z][^()]*)\)")
_NAMED_DAMAGE = re.compile(r"(?:\d*d?\d+x? )?(?!by|see)[a-z][a-z '’]*\(\d*d\d")
_REPEATED = any_case(r"\([x×] ?(\d\d?)\)|^(\d\d?) ?[x×] ?(?=\d*d\d)|[x×] ?(\d\d?)\b|(?<=\d) ?\(([2-9])\)$")
_CHOICES = re.compile(r"[A-Za-z ,]+, or [A-Za-z]|(?:1 )?(?:[A-Za-z ]+\([^()]*\), ){2,}or [A-Za-z]")
_A_BREATH = any_case(r"\S+ (?:(?!or )\w+ )?breath")
_FOR_ALL = any_case(r"(?:all|each) (?:plus |\+ ?)(.*)|\+ ?([a-z].*)")


Routine = list[Attack]
_UNREAD = [Attack()]


def read_attacks(text: str, damage: str) -> list[Routine]:
    """`damage` is where a block gives it apart: `#AT 3, D 1-4/1-4/1-8`."""
    text = re.sub(r"(?i)^Att |(?<= )and/(?=or )|(?:by )?weapon, usually |^`", "", text)
    text = re.sub(r"^(\d)/1(?= \(|$)", r"\1", re.sub(r"(?<=^\d) at (\+\d)(?: to hit)?$", r" (\1 to hit)", text))
    if text.lower() in {"none", "nil", "0", "-", "—"} or not (text or damage):
        return []
    if own := re.fullmatch(r"([-+]\d\d?),? (\d+[dp-].*)", text):  # "+2 1d4/1d4"
        return [[replace(one, bonus=int(own[1])) for one in its] for its in read_attacks(own[2], damage)]
    if (plain := _REMARK.sub("", text) or text) != text and (damage or not re.search(r"[a-z] \(see", text)):
        return [*read_attacks(plain, damage), _UNREAD]
    listed = re.fullmatch(rf"([^()]+?) ?\(((?=d?\d)[^()]*(?:/| or )d?\d[^()]*)\)|{ROLL}[^()]*/d?\d[^()]*", text)
    names, rolls = listed.group(1, 2) if listed and listed[1] else ("", text)
    are_choices = (" or " in names or "/" in text) and rolls.count(" or ") <= max(1, names.count(" or "))
    if listed and not damage and are_choices:
        text, damage = names or str(text.count("/") + 1), rolls
    if _NAMED_DAMAGE.match(damage) and re.fullmatch(r"(?:\d+(?: or |-)?)*", text[:20]):
        # The attacks are named beside their damage, and only counted above it.
        is_uncounted = text.isdecimal() and damage.count("(") <= 1 and not re.match(r"d?\d", damage)
        text, damage = f"{text} {damage}" if is_uncounted else damage, ""
    if damage:
        return _paired(text or str(len(re.findall(rf"/{ROLL}", damage)) + 1), damage)
    if not re.search(ROLL, text):  # "3 (2 claws, 1 bite)" names them, and gives no damage.
        text = _LISTED.sub(lambda one: one[2] if re.match(r"\d+ \w+s,", one[2]) else one[0], text)
    if _CHOICES.match(text):
        text = re.sub(r",(?: or)?(?![^()]*\))", " or", text)
    text = re.sub(r"\)( \+ [a-z ]+)\((sav[^()]*)\)", r"\1- \2)", text)  # "bite (1d4) + poison (save or die)"
    text = re.sub(r"(?<=[a-z]), (?=\d*d\d+(?![^,;()]*\())", " ", text)  # "Bite, 1d4"
    text = re.sub(r"^(\d) or (\d)( [^,;()]+\([^()]*\))$", r"\1\3 or \2\3", text)
    routines = [_split(_AND, routine.strip("[] ")) for routine in _split(_OR, text)]
    return [[one for part in parts for one in _inline(part, len(parts) > 1)] for parts in routines]


def rounds(routine: Routine, names: list[list[str]]) -> list[list[str]]:
    """The names of what is surely made together. Missiles are a round of their own, and an armoury is none."""
    made = [(one, its) for one, its in zip(routine, names, strict=True) if not one.is_apart]
    arms = {one.name for one in routine if re.search(WEAPONS, one.name.lower())}
    if len(arms) > 2 or not all(one.count for one in routine):
        return []
    return [[name for one, its in made if one.is_missile == far for name in its] for far in (False, True)]


def _split(separator: re.Pattern[str], text: str) -> list[str]:
    """Outside round brackets."""
    masked = _BRACKETED.sub(lambda found: f"({'_' * (len(found[0]) - 2)})", text)
    edges = [0, *(edge for found in separator.finditer(masked) for edge in found.span()), len(text)]
    return [part for start, end in zip(edges[::2], edges[1::2], strict=True) if (part := text[start:end].strip())]


def _inline(text: str, is_one_of_several: bool) -> Routine:
    kind, said = read_kind(text)
    if not (kind.name or said or kind.rider) and re.fullmatch(r"\d*d\d.*", text):
        kind, said = Attack(count=1, is_whole=True), text
    elif is_one_of_several and not (kind.name or said):
        return _UNREAD
    return _fitted([kind], _rolls(said, kind.count) if re.search(r"/d?\d", said) else [said]) or [dealing(kind, said)]


def _rolls(text: str, most: int) -> list[str]:
    """One for each blow: `1-4 (x3)` is three. `1d6 x 10` is ten only if there are so many attacks."""
    rolls = list[str]()
    for part in _split(_ROLLS_APART, text):
        times = _REPEATED.search(part)
        if for_all := rolls and _FOR_ALL.fullmatch(part):
            rolls = [f"{one} + {for_all[1] or for_all[2]}" for one in rolls]
        elif times and 0 < (count := int(times[times.lastindex or 0])) <= (MOST_ATTACKS if times[1] else most):
            rolls += [(part[: times.start()].rstrip() + part[times.end() :]) or part] * count
        else:
            rolls.append(part)
    return rolls


def _paired(text: str, damage: str) -> list[Routine]:
    # Labyrinth Lord has "3 (2 claws, 1 bite)" and "2 (claws)".
    total, twice = _LISTED.match(text), re.fullmatch(r"[^,/]*\([x×](\d)\)", damage)
    text = f"{twice[1]} {text}" if twice and re.fullmatch(r"[A-Za-z]+(?: [a-z]+)?", text) else text
    damage = re.sub(r"^(\d+d\d+ (?!plus|and|or)[a-z]+) (?=\d+d\d+ [a-z]+$)", r"\1, ", damage)  # A cell's two lines.
    text = _LISTED.sub(lambda one: one[2] if re.search(r"\d|[,/]| or | and ", one[2]) else f"{one[1]} {one[2]}", text)
    text = re.sub(r"^(\d+) ?\((?:or )?(\d+)\)$", r"\1 or \2", text)
    # In "2 claws, 1 bite or breath, 1 tail", the breath stands apart, and the tail goes with the claws.
    text, damage = (re.sub(r"( or breath)([,/] ?\d.*)", r"\2\1", one) for one in (text, damage))
    text = text if "/" in damage else re.sub(r"/(?=[a-z])", " ", text)
    read = [[read_kind(part) for part in _split(_KINDS_APART, routine)] for routine in _split(_ANY_OR, text)]
    routines = [[replace(kind, is_whole=kind.is_whole and not aside) for kind, aside in one] for one in read if one]
    most = max((sum(kind.count for kind in routine) for routine in routines), default=0)
    choices = [rolls for one in _split(_ANY_OR, damage) if (rolls := _rolls(one, most))]
    # "1d6 or by weapon" is one attack's, unless another is left for the weapon.
    spare, printed, choices = len(choices) - len(routines), choices[1:], choices[:1]
    for first, *others in printed:
        if spare > 0 and not re.match(r"d?\d", first):
            spare, choices[-1][-1:] = spare - 1, [f"{choices[-1][-1]} or {first}", *others]
        else:
            choices.append([first, *others])
    if not (routines and choices):
        return [_UNREAD]
    routines = _dealt(routines, choices)
    if total and sum(one.count for one in routines[0]) != int(total[1]):
        routines[0] += _UNREAD
    return routines


def _dealt(routines: list[Routine], choices: list[list[str]]) -> list[Routine]:
    """By place, by name, or at last without names, since the rolls may be sure where their owners are not."""
    names = " ".join(kind.name for routine in routines for kind in routine).strip()
    folded = [_with_riders(rolls, stems(names)) for rolls in choices] if len(choices) >= len(routines) else choices
    if not names:
        return _counted(routines, choices, folded)
    if len(choices) == 1 < len(routines) == len(choices[0]) == sum(one.count for kinds in routines for one in kinds):
        # In "butt or trample" with "2d4/2d8", the stroke is the "or".
        choices = [[one] for one in choices[0]] if all(re.match(ROLL, one) for one in choices[0]) else choices
    elif len(folded) == len(folded[0]) == 1 and not leading_damage(folded[0][0])[1] and re.match(ROLL, folded[0][0]):
        # One bare roll is that of whichever weapon it takes.
        are_weapons = all(len(one) == 1 and STRIKES.search(one[0].name) for one in routines)
        choices = choices * len(routines) if are_weapons else choices
    if placed := _by_place(routines, choices) or _by_place(routines, folded):
        return placed
    named = _by_name(routines, [one for rolls in choices for one in rolls])
    if any(one.damage for routine in named for one in routine) or not any(one.is_rolled for one in routines[0]):
        return named
    blows = sum(kind.count for kind in routines[0])
    fits = blows == len(folded[0]) > 1 and all(kind.is_rolled for kind in routines[0])
    return [_fitted([Attack(count=blows, is_rolled=True)], folded[0]) or _UNREAD, _UNREAD] if fits else named


def _with_riders(rolls: list[str], names: set[str]) -> list[str]:
    """In `1d6, poison`, the second is no blow of its own."""
    folded = rolls[:1]
    for roll in rolls[1:]:
        bare = re.sub(r"^\w+:? (?=\d)", "", roll) if roll[0].isalpha() else roll
        if leading_damage(bare)[0] or stems(roll) & (names | {"weapon"}):
            folded.append(roll)
        else:
            folded[-1] += f" + {roll}"
    return folded


def _counted(routines: list[Routine], choices: list[list[str]], folded: list[list[str]]) -> list[Routine]:
    """Attacks without names. Where their number does not fit their rolls, each roll is an attack that stands alone."""
    if len(routines) == 1 and len(choices) > 1:  # The number is that of the first choice.
        routines += [[replace(routines[0][0], count=len(one) * (len(one) > 1), is_whole=False)] for one in folded[1:]]
    if len(routines) == len(choices) and (placed := _by_place(routines, choices) or _by_place(routines, folded)):
        return placed
    rolls = dict.fromkeys(one for rolls in folded for one in rolls if re.search(ROLL, one)) or [", ".join(folded[0])]
    alone = [[dealing(Attack(is_rolled=True), one)] for one in rolls]
    return [one for one in alone if "d" in (one[0].damage or "")] or [[replace(alone[0][0], damage=None)]]


def _by_place(routines: list[Routine], choices: list[list[str]]) -> list[Routine] | None:
    kinds = [kind for routine in routines for kind in routine]
    names = stems(" ".join(kind.name for kind in kinds))
    fitted = [_fitted(routine, rolls, names) for routine, rolls in zip(routines, choices, strict=False)]
    if len(choices) > len(routines) or not all(fitted):
        return None
    return [*filter(None, fitted), *([dealing(kind, "") for kind in one] for one in routines[len(choices) :])]


def _fitted(kinds: Routine, rolls: list[str], names: set[str] | None = None) -> Routine | None:
    """There is a roll for each blow, or for each kind, and none of them names another kind."""
    runs = [(roll, len(list(same))) for roll, same in groupby(rolls)]
    blows = [(kind, 1) for kind in kinds for _ in range(kind.count)]
    by_run = [(kind, run) for kind, (_, run) in zip(kinds, runs, strict=False)]
    if len(rolls) == len(kinds) or (len(rolls) == 1 and re.search(r"\b(?:all|each)\b", rolls[0])):
        blows, rolls = [(kind, kind.count) for kind in kinds], [one.replace(" all", "") for one in rolls] * len(kinds)
    elif len(runs) == len(kinds) and all(one.count in {run, int(one.name.endswith("s"))} - {0} for one, run in by_run):
        blows, rolls = by_run, [roll for roll, _ in runs]
    elif len(rolls) != len(blows) or not all(kind.count for kind in kinds):
        return None
    dealt, formulas = Routine(), dict[int, str | None]()
    for (kind, count), roll in zip(blows, rolls, strict=False):
        dealt.append(one := replace(dealing(kind, roll), count=count))
        is_anothers = (named := stems(roll) & (names or set())) and not named & stems(kind.name)
        is_a_breaths = kind.name and not kind.is_breath and _A_BREATH.fullmatch(roll)
        if is_anothers or is_a_breaths or (kind.name and formulas.setdefault(id(kind), one.damage) != one.damage):
            return None
    return dealt


def _by_name(routines: list[Routine], rolls: list[str]) -> list[Routine]:
    """Each attack takes the damage that names it. One that is left takes the one roll that is left."""
    names = {kind.name: stems(kind.name) for routine in routines for kind in routine}
    taken = dict[str, list[str]]()
    for name, own in names.items():
        fit = {one: len(stems(one) & own) for one in rolls if "breath" in own or not _A_BREATH.fullmatch(one)}
        best = max(fit.values(), default=0)
        taken[name] = [one for one, shared in fit.items() if best and shared == best]
    free = [one for one in dict.fromkeys(rolls) if not any(one in some for some in taken.values())]
    left = {kind.name for routine in routines for kind in routine if kind.is_rolled and not taken[kind.name]}
    if len(left) == len(free) == 1:
        taken[left.pop()], free = free, []

    def dealt(kind: Attack) -> Routine:
        own = taken[kind.name] or [""]
        return [replace(dealing(kind, one), count=kind.count * (len(own) == 1)) for one in own]

    is_unread = bool(free) or any(len(some) > 1 for some in taken.values())
    return [[one for kind in routine for one in dealt(kind)] for routine in routines] + [_UNREAD] * is_unread
