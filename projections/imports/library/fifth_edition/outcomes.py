"""A save with the damage and the condition of its failure, either of which may also come of a hit."""

import re
from typing import Literal

from projections.imports.library.fifth_edition.links import BECOMES, TAKES, follows, is_qualified
from projections.imports.library.fifth_edition.powers import (
    ANY_ABILITY,
    ANY_CONDITION,
    DAMAGE,
    Condition,
    Power,
    Save,
    pattern,
    typed,
)

FIRST_DAMAGE = pattern(DAMAGE)
MORE_DAMAGE = pattern(
    rf"(?: \([^()]{{1,40}}\))?(?:,? |— ?)(?:plus|and|\+) {DAMAGE}"
    r"(?!,? (?:if|when|while|to|against|vs|versus|at|per|for each|on a crit)\b)"
)
OTHER_DAMAGE = pattern(rf"(?: in melee)?(?:[,—]? ?or|,) {DAMAGE}([^.,—]{{1,120}}?)?(?=[,—]? ?plus|[.,]|$)")
SAVE = pattern(
    rf"\b(?=[cdisw])(?:DC ?(?P<dc>\d{{1,2}}) (?P<ability>{ANY_ABILITY}) sav(?:ing throw|e)"
    rf"|(?P<first>{ANY_ABILITY}) Sav(?:ing Throw|e)(?: ?: ?| \(?)DC ?(?P<then>\d{{1,2}}))"
)
_FAILURE = re.compile(
    r"[^.]*(?:(?:\.[^.\d]*)??\. (?:On a fail|If the saving throw fails|If it fails|A [a-z]+ takes"
    r"|(?=[^.]*(?:on (?:a )?fail|that fails)))[^.]*)?"
)
LABELLED_FAILURE = re.compile(
    r"(?<!Second )(?<!Subsequent )Failure ?(?:: ?|(?=[A-Z\d]))([^.:]*\. The target has the [^.]*|[^.]*)"
)
_LENGTH = (
    r" for (?P<count>one|\d{1,3}|\d{1,2}d\d{1,2}(?: ?[+-] ?\d)?) ?(?P<unit>round|minute|hour|day)s?"
    r"| until the (?P<end>start|end) of (?P<whose>[^.]{1,40}?) next turn"
)
_CONDITION = pattern(
    rf"(?<!against )\b{BECOMES} (?P<name>{ANY_CONDITION})\b"
    rf"(?P<also>(?:(?:,|,? and) (?:{ANY_CONDITION}))+(?= for| by | conditions| until the \w+ of))?"
    r"(?: conditions?)?(?: (?:by|of) (?:(?! for | until | and )[^.,]){1,40}(?= for | until ))?"
    # Words between a condition and its length, which prone and grappled have none of.
    rf"(?:(?P<gap>(?:(?<!prone)(?<!grappled)(?:(?! for | until |{ANY_CONDITION}|\d+d\d|\()[^.]){{1,80}}?)??)"
    rf"(?:{_LENGTH}))?"
)
_EACH_END = r"end of (?:each of [\w '’]{1,30}? turns|its turns?\b)"
_REPEATS = pattern(rf"(?:repeat\w* th\w+|another \w+) sav[^.]{{0,50}}?{_EACH_END}|{_EACH_END}, [^.]*sav")
_TWO_FAILURES = pattern(
    rf"(?:Failure:? The target has the ({ANY_CONDITION}) condition[^:]{{0,80}}? repeats the save[^:]{{0,120}}"
    r"Second Failure:? The target has the|begins to turn to stone and is (restrained)\. [^:]{0,160}?On a failure, "
    rf"the \w+ is) ({ANY_CONDITION})(?: condition)?(?:,? instead of the \w+ condition,?)?"
    r"(?: for (\d\d?) (minute|hour)s?)?(, and it repeats the save at the end of each[^.]*\. After 1 minute)?"
)
_AROUND_TWO_FAILURES = pattern(
    r"against being magically petrified|First (?=Failure)|until freed by the greater restoration spell or other magic"
)
_HALVES = pattern(
    r"(?<!equal to )(?<!regains )\b(?:half(?: as)?(?: much| damage|(?= on| if))|only half|damage (?:by|to) half"
    r"|hal(?:f|ves) (?:of )?(?:th\w+ )?((?:\w+ (?:and )?){0,2}?)damage)"
)
_SUCCESS = pattern(r"succe|if made|on (?:a )?save")
_HURT_ON_A_PASS = pattern(
    rf"{_HALVES.pattern}|halve the|(?:as much|or {DAMAGE})[^.]{{0,20}} on a succ|(?:On a succ|Success:)[^.]*?{DAMAGE}"
)


def called_for(save: re.Match[str]) -> tuple[str, int]:
    return (save["ability"] or save["first"])[:3].lower(), int(save["dc"] or save["then"])


def read_save(power: Power, found: re.Match[str], text: str, played: list[str]) -> None:
    power.save = save = Save(*called_for(found))
    played.append(found[0])
    # The next save has its own outcomes.
    rest = text[found.end() : following.start() if (following := SAVE.search(text, found.end())) else None]
    labelled, told = LABELLED_FAILURE.search(rest), _FAILURE.match(rest.replace("ft.", "ft").partition("repeat")[0])
    failure = labelled[1] if labelled else told[0] if told else ""
    failure = re.sub(r" \(with \w*advantage[^()]*\)", "", failure)
    first = FIRST_DAMAGE.search(failure)
    if first and follows(failure[: first.start()], TAKES):
        damage, end = damage_at(first, failure)
        # A later save that is passed or else has no half of its own.
        is_last = not following or text.endswith(("succeed on a ", "succeed on an "), 0, following.start())
        told_of = text[found.end() :] if is_last else rest
        passed = (one for one in told_of.split(". ") if _SUCCESS.search(one))
        half = next(filter(None, map(_HALVES.search, passed)), None)
        # The sheet cannot halve one part of a damage alone.
        is_whole = not (half and half[1]) or all(one in half[1].lower() for one in re.findall(r"\[(\w+)", damage))
        is_whole = is_whole and bool(half or not _HURT_ON_A_PASS.search(re.split("[Aa]t the (?:start|end)", rest)[0]))
        if is_whole and not is_qualified(failure[end:]):
            save.damage, save.halves = damage, bool(half)
            played += [failure[first.start() : end]] if " or " not in failure[first.start() : end] else []
    power.condition = condition_in(failure.strip(), rest, played)
    if (twice := _TWO_FAILURES.search(rest)) and "end of its next turn" in twice[0]:
        lasts = (int(twice[4]), twice[5].lower()) if twice[4] else (1, "minute") if twice[6] else None
        power.condition = Condition((twice[1] or twice[2]).lower())
        power.second = Condition(twice[3].lower(), lasts, save_ends=bool(twice[6]))
        played += [] if twice[6] else [twice[0], *_AROUND_TWO_FAILURES.findall(text)]


def condition_in(text: str, whole: str, played: list[str]) -> Condition | None:
    """The condition that `text` brings. `whole` may go on to allow further saves."""
    told = (one for one in _CONDITION.finditer(text) if follows(text[: one.start("name")], BECOMES))
    # An action has one effect, and prone is the least work for the GM to add.
    found = min(told, key=lambda one: one["name"].lower() == "prone", default=None)
    if found is None or is_qualified(text[found.end() :]):
        return None
    if re.match(
        rf"(?i) for (?!as long|the duration)| until the (?:start|end) of (?:the )?next"
        rf"|,? (?:\w+, )?or (?:{ANY_CONDITION})",
        text[found.start("gap") if found["gap"] else found.end() :],
    ):
        return None  # Its length cannot be read, or it is one of a choice.
    played += found[0].split(found["gap"] or "\n")
    count = (found["count"] or "").lower().replace("one", "1").replace(" ", "")
    lasts = (int(count) if count.isdecimal() else count, found["unit"].lower()) if count else None
    is_targets = re.fullmatch(r"its|their|(?:the|that) (?:target|creature)['’]?s", found["whose"] or "")
    end = (found["end"] or "").lower()
    until: tuple[str, Literal["target", "self"]] = (end, "target" if is_targets else "self")
    brings = re.findall(ANY_CONDITION, (found["also"] or "").lower())
    return Condition(found["name"].lower(), lasts, until if end else None, bool(_REPEATS.search(whole)), brings)


def damage_at(first: re.Match[str], text: str) -> tuple[str, int]:
    """With what it is `plus`, and without any alternative. Also where they all end."""
    parts, end = [first], first.end()
    while other := OTHER_DAMAGE.match(text, end):
        end = other.end()
    while more := MORE_DAMAGE.match(text, end):
        parts.append(more)
        end = more.end()
    # A label covers the terms before it, so what has no type goes last.
    parts.sort(key=lambda part: not part[3])
    return " + ".join(typed(part[1] or part[2], part[3]) for part in parts), end
