"""What a trait or an action says, as plain facts. Each clause of its prose is recognised here and nowhere else."""

import re
from typing import Literal

from projections.imports.library.fifth_edition.lasting import take_lasting
from projections.imports.library.fifth_edition.links import BECOMES, SAVES, TAKES, follows, is_qualified
from projections.imports.library.fifth_edition.powers import (
    ANY_ABILITY,
    ANY_CONDITION,
    DAMAGE,
    DICE,
    SIZE,
    TWO_HANDED,
    Condition,
    Power,
    Save,
    Variant,
    all_damage,
    pattern,
    typed,
)
from projections.imports.library.fifth_edition.riders import (
    left_over,
    take_aim,
    take_asides,
    take_guard,
    take_riders,
)
from projections.imports.library.findings import has_figure
from projections.imports.library.played_traits import no_larger_than

_USUAL_OPENING, _LONGEST_OPENING = 80, 400
_FIRST_DAMAGE = pattern(DAMAGE)
_MORE_DAMAGE = pattern(
    rf"(?: \([^()]{{1,40}}\))?(?:,? |— ?)(?:plus|and|\+) {DAMAGE}"
    r"(?!,? (?:if|when|while|to|against|vs|versus|at|per|for each|on a crit)\b)"
)
_LATER = re.compile(r",? (?:at the (?:start|end)|each|every|per|for e)")
_OTHER_DAMAGE = pattern(rf"(?: in melee)?(?:[,—]? ?or|,) {DAMAGE}([^.,—]{{1,120}}?)?(?=[,—]? ?plus|[.,]|$)")
_ALL_OTHER = pattern(
    rf"[,—]? ?or (?P<damage>{DAMAGE}(?: (?:plus|and) {DAMAGE})+)(?P<when>,? (?:if|while) [^.,]{{1,80}})"
)
_VARIANTS = {
    "two hands": TWO_HANDED,
    "at range": "ranged",
    "shillelagh": "shillelagh",
    "enlarged": "enlarged",
    "small or medium form": "small",
    "had advantage": "with advantage",
}
_BLOODIED = pattern(
    r" if (?:the |a )?([\w -]{1,30}) (?:has half (?:of )?(?:its|their) (?:hit points|hp) or fewer|is Bloodied)"
)
_OTHER_BONUS = pattern(r"\(\+(\d{1,2}) to hit with (\w+)\)")
ATTACK = pattern(
    r"(Melee|Ranged)( or Ranged)?(?: Weapon| Spell| Magical)?"
    r"(?: Attack| Damage)?(?: Roll)? ?[:.;]? ?([+-]) ?(\d{1,2})\b"
)
_HIT = re.compile(r"\b(?:Hit(?: ?[:.] ?| (?=\d))|it: (?=\d))(?:The target takes )?")
_REACH = pattern(
    rf"(?:(?!\b(?:takes?|deals?|extra|plus|DC|\d+d\d)).){{0,140}}?(?={DAMAGE})"
    r"|(?:[,. ]|to hit|or |reach|range|[\d/]+ ?(?:ft|feet|['’])|(?:one|a single) (?:target|creature))*"
)
SAVE = pattern(
    rf"\b(?=[cdisw])(?:DC ?(?P<dc>\d{{1,2}}) (?P<ability>{ANY_ABILITY}) sav(?:ing throw|e)"
    rf"|(?P<first>{ANY_ABILITY}) Sav(?:ing Throw|e)(?: ?: ?| \(?)DC ?(?P<then>\d{{1,2}}))"
)
_FAILURE = re.compile(
    r"[^.]*(?:(?:\.[^.\d]*)??\. (?:On a fail|If the saving throw fails|If it fails|A [a-z]+ takes"
    r"|(?=[^.]*(?:on (?:a )?fail|that fails)))[^.]*)?"
)
_LABELLED_FAILURE = re.compile(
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
_ONLY_SOMETIMES = pattern(
    r"\b(?:every|extra|at the (?:start|end) of each|fails? by|if(?! the saving throw fails,| it fails,))\b"
)
_IS_AVOIDED = pattern(r"^(?:[^.]*\. )?(?:A successful|Making a) DC|^[^.]*(?:negates|sav(?:e|ing throw) or )")
_AND_OTHERS = pattern(r"(?<=the target) and each [^.]{1,40}?(?= must)")
_SIZED = pattern(SIZE)
_LATE_GUARD = pattern(rf"[^.]*?\)( if it is (?:an? )?{SIZE})")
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
A_CHOICE = re.compile(r" following(?:(?<=of the following)(?! spells)| table)")
_SPARES_SOME = pattern(r"(?:is|are)n['’]t (?:an? |aff)|other than|except|\bnon-|unaffected")
_IS_OF_WHAT_FOLLOWS = re.compile(
    r"\bmakes (?:one|a) \w+ attack|\bdamage\b|(?:target|creature) can (?:use|take) an action[^.]*$"
    r"|\b(?:[Oo]n (?:a )?(?:critical )?hit|(?:[Ii]f|[Ww]hen)\b[^.]*\bhits?(?! [Pp]oint))\b[^.]*$"
)
_MORE_THAN_AN_AIM = pattern(rf"(?:{ANY_CONDITION}) for \d|automatically|advantage|immun|\b(?:if|when)\b")
_HEALING = pattern(rf"(?:(target)|^The (?!target)\w+) (?:magically )?regains \d+ \(({DICE})\) hit points")
_UNAVOIDABLE = pattern(rf"^(?:One|Each) creature [^.,]{{0,80}}? takes {DAMAGE}")
_TAKES = pattern(rf"\btakes? ({DAMAGE})(?! at| for| each| if| per)")
_SAVE_AFTER = pattern(
    r"(?P<halves>,? \(?(?:or )?(?:one-)?half(?: as much| that| of that)?(?P<part> \w+(?= damage))?(?: damage)? "
    r"(?:with|on) a successful "
    r"|(?P<besides> and (?:is|are|becomes?) [^.;]{1,80}?)?(?:[.;] A successful (?=[^.]{1,40} (?:halves th|reduces "
    r"(?:the )?damage (?:to|by) half))|, or takes? half damage[^.;]{0,40}? with a successful ))"
    r"|,? unless (?:it|they) (?:succeeds? on|makes?) an? "
)
_MAGICAL = pattern(r"\bmagically\b|\bmagical (?!darkness|healing|means)|this magic\b|Spell Attack")


def read_prose(power: Power, text: str) -> None:
    played: list[str] = []
    if attack := _attack_in(text):
        _read_attack(power, attack, text, played)
    elif A_CHOICE.search(re.split(r"DC ?\d|\d \(\d+d", text)[0]):
        pass  # Its choices could not be parted, and the first is not the whole.
    elif (healing := _HEALING.search(text)) and not is_qualified(text[healing.end() :]):
        power.heals, power.heals_itself = healing[2].replace(" ", ""), not healing[1]
        played += [healing[0], *re.findall(r"^The \w+ touches another creature[^.]*", text)]
    # A later save is against what follows, such as being swallowed.
    elif (save := SAVE.search(text)) and not _IS_OF_WHAT_FOLLOWS.search(text[: save.start()]):
        lead = text[: labelled.start() if (labelled := _LABELLED_FAILURE.search(text)) else save.start()]
        take_aim(power, lead)
        _read_save(power, save, text, played)
        # Who is in its way is for the GM to say by naming the targets.
        is_more = _MORE_THAN_AN_AIM.search(lead) or len(_SPARES_SOME.findall(lead)) > ("type" in power.affects)
        if not (is_more or has_figure(SAVE.sub("", lead))):
            played.append(lead)
        power.is_magical = bool(_MAGICAL.search(lead + text.partition(". ")[0]))
    elif (found := _TAKES.search(text)) and (first := _FIRST_DAMAGE.match(text, found.start(1))):
        _read_damage_first(power, first, text, played)
    own = text[: saves[1].start()] if len(saves := list(SAVE.finditer(text))) > 1 else text
    played += [*take_riders(power, own), *take_lasting(power, text), *take_asides(power, text)]
    power.by_hand += left_over(power, text, played)


def _attack_in(text: str) -> re.Match[str] | None:
    """One that is labelled in full may follow a few sentences, if they call for no other roll."""
    found = ATTACK.search(text)
    if found is None or found.end() <= _USUAL_OPENING:
        return found
    is_labelled = found.start() < _LONGEST_OPENING and "attack" in found[0].lower()
    return found if is_labelled and not has_figure(text[: found.start()]) else None


def _read_damage_first(power: Power, first: re.Match[str], text: str, played: list[str]) -> None:
    """Any save comes after it. Where it cannot be told what that is against, the damage is left to the GM."""
    (damage, end), lead = _damage_at(first, text), text[: first.start()]
    if has_figure(lead) or _ONLY_SOMETIMES.search(
        re.sub(r"(?i)every (?:creature|target)", "", lead.rpartition(". ")[2])
    ):
        return
    if (link := _SAVE_AFTER.match(text, end)) and (save := SAVE.match(text, link.end())):
        if link["part"] and " + " in damage:
            return
        power.save = Save(*_called_for(save), damage, halves=bool(link["halves"]))
        is_all = not (
            link["besides"]
            or " or " in text[first.start() : end]
            or re.search(r"\b(?:starts|enters|if)\b", lead, re.IGNORECASE)
        )
        played += [text[: save.end()]] * is_all
        take_aim(power, lead)
    elif _UNAVOIDABLE.match(text) and ("DC" not in text[end:] or re.match(r",? and (?:it )?must ", text[end:])):
        power.damage = damage
        played.append(text[:end])


def _called_for(save: re.Match[str]) -> tuple[str, int]:
    return (save["ability"] or save["first"])[:3].lower(), int(save["dc"] or save["then"])


def _read_attack(power: Power, attack: re.Match[str], text: str, played: list[str]) -> None:
    power.bonus, power.is_ranged = int(attack[3] + attack[4]), attack[1].lower() == "ranged"
    reach = _REACH.match(text, attack.end())
    assert reach
    hit = _HIT.search(text, attack.end())
    end = hit.end() if hit else reach.end()
    power.is_magical = "spell" in attack[0].lower()
    aim = _OTHER_BONUS.sub("", text[: attack.start()] + text[attack.end() : hit.start() if hit else end])
    if re.search(r"\b(?:if|(?:dis)?advantage)\b|[+(]", aim, re.IGNORECASE) or has_figure(aim):
        power.by_hand.append(text[: hit.start() if hit else end].strip())
    # Whom it may attack is for the GM to say by naming the target.
    power.has_asides = bool(re.search(r"\b(?:that|not|prone|grappled|smaller)\b", aim, re.IGNORECASE))
    power.has_asides |= ". " in text[: attack.start()]
    power.affects = no_larger_than(size[1]) if (size := _SIZED.search(aim)) else ""
    if (first := _FIRST_DAMAGE.match(text, end)) and not _LATER.match(text, first.end()):
        end = _read_damage(power, first, text)
    played.append(text[:end])
    rest = take_guard(power, text[end:])
    guard = text[: len(text) - len(rest)]
    if size := _LATE_GUARD.match(rest.lstrip(",. ")):
        power.affects, rest = no_larger_than(size[2]), rest.replace(size[1], "", 1)
        played.append(size[1])
    clause = re.split(r"(?<!ft)\.", rest.lstrip(",. "))[0]
    save, link = SAVE.search(rest), _SAVE_AFTER.match(rest)
    if save and link and link.end() == save.start() and power.damage:
        _read_save_against_a_hit(power, link, save, played)
    elif save and _is_of_the_hit(rest[: save.start()], is_labelled=bool(save["first"])):
        _read_save(power, save, rest, played)
        power.first = condition_in(rest[: save.start()].lstrip(",. "), "", played)
    elif not _IS_AVOIDED.search(rest.lstrip(",. ")):
        power.condition = condition_in(clause, rest, played)
    if power.save or power.condition or "ignites" in clause:
        played.append(guard)
    else:
        power.affects = ""


def _is_of_the_hit(gap: str, *, is_labelled: bool) -> bool:
    """Whether its target makes the save that comes after these words."""
    return gap.count(". ") <= 1 + is_labelled and follows(_AND_OTHERS.sub("", gap), SAVES)


def _read_save_against_a_hit(power: Power, link: re.Match[str], save: re.Match[str], played: list[str]) -> None:
    """As in `plus 7 (2d6) poison damage, or half as much poison damage with a successful DC 13 save`."""
    sure, _, last = (power.damage or "").rpartition(" + ")
    if not sure or (link["part"] and f"[{link['part'].strip()}]" in last):
        power.damage, power.save = sure or None, Save(*_called_for(save), last, halves=bool(link["halves"]))
        played += [link[0] + save[0]] * (not link["besides"])


def _read_damage(power: Power, first: re.Match[str], text: str) -> int:
    """With each other damage that the hit may deal instead. Gives where they end."""
    power.damage, end = _damage_at(first, text)
    if any(re.search(r" or |^ \(", one[0]) for one in (first, *_MORE_DAMAGE.finditer(text, first.end(), end))):
        power.by_hand.append(f"{text[first.start() : end]}.")
    at, plus = first.end(), power.damage.split(" + ")[1:]
    others = []
    while at < end and (other := _OTHER_DAMAGE.match(text, at)):
        others.append((other[0], [typed(other[1] or other[2], other[3]), *plus], other[4] or ""))
        at = other.end()
    if plus and (other := _ALL_OTHER.match(text, end)):
        others.append((other[0], [all_damage(other["damage"])], other["when"].lstrip(",")))
        end = other.end()
    for words, parts, printed in others:
        damage, when = " + ".join(parts), printed.lower()
        if whose := _BLOODIED.fullmatch(when):
            power.bloodied = "target" if whose[1] in {"target", "creature"} else "self", damage
        elif name := next((name for words, name in _VARIANTS.items() if words in when), None):
            bonus = _OTHER_BONUS.search(text)
            power.variants.append(Variant(name, damage, int(bonus[1]) if bonus and bonus[2] == name else None))
        else:
            power.by_hand.append(f"{words.strip(',— ')}.")
    return end


def _read_save(power: Power, found: re.Match[str], text: str, played: list[str]) -> None:
    power.save = save = Save(*_called_for(found))
    played.append(found[0])
    # The next save has its own outcomes.
    rest = text[found.end() : following.start() if (following := SAVE.search(text, found.end())) else None]
    labelled, told = _LABELLED_FAILURE.search(rest), _FAILURE.match(rest.replace("ft.", "ft").partition("repeat")[0])
    failure = labelled[1] if labelled else told[0] if told else ""
    failure = re.sub(r" \(with \w*advantage[^()]*\)", "", failure)
    first = _FIRST_DAMAGE.search(failure)
    if first and follows(failure[: first.start()], TAKES):
        damage, end = _damage_at(first, failure)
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


def _damage_at(first: re.Match[str], text: str) -> tuple[str, int]:
    """With what it is `plus`, and without any alternative. Also where they all end."""
    parts, end = [first], first.end()
    while other := _OTHER_DAMAGE.match(text, end):
        end = other.end()
    while more := _MORE_DAMAGE.match(text, end):
        parts.append(more)
        end = more.end()
    # A label covers the terms before it, so what has no type goes last.
    parts.sort(key=lambda part: not part[3])
    return " + ".join(typed(part[1] or part[2], part[3]) for part in parts), end
