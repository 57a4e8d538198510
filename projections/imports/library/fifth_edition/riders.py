"""What follows a hit or a failed save besides its damage and first condition, and what is then left to the GM."""

import re
from collections.abc import Iterable, Iterator
from itertools import pairwise

from msgspec.structs import replace

from projections.imports.library.fifth_edition.labels import CREATURE_TYPES
from projections.imports.library.fifth_edition.powers import (
    ANY_CONDITION,
    DAMAGE,
    SIZE,
    Condition,
    Power,
    all_damage,
    pattern,
    typed,
)
from projections.imports.library.played_traits import no_larger_than

_KIND = rf"(?:{'|'.join(CREATURE_TYPES)}|elf)"
_KINDS = rf"(?:an? )?{_KIND}s?(?:,?(?: or| and)? (?:an? )?{_KIND}s?){{0,4}}"
_GUARD = pattern(
    rf"[,.]? ?(?:and )?If the target (?:is (?:an? )?(?:{SIZE}(?: creature)?|creature|({_KINDS}))"
    rf"|(?:is a creature (?:other than|that isn['’]t) |isn['’]t |is a non-)({_KINDS})(?: creature)?"
    r"|is a creature that has (\d{1,4}) hit points or fewer)"
    r"(?: or a flammable object| and doesn['’]t already have [\w ]+)?, "
)
_SPARED = pattern(rf"(?<!for )\bnon-({_KIND}) creature|(?:that|and) isn['’]t ({_KINDS})\b|\b(living) creature")
_AIMED = pattern(rf"(?:\b(?:one|each|every) |(?:\ball |(?<=\. )(?=\w+s ))(?=[^.:]*$))({_KINDS})\b")
_SIZED = pattern(rf"\b(?:one|each) {SIZE} creature")
_HELD = pattern(r"\b(?:one|each) (?:\w+ or smaller )?creature (?:that is )?grappled by the \w+\b(?![^.]* or )")

_WAYS_OUT = {
    "grappled": pattern(r"\(escape DC (\d{1,2})\)"),
    "restrained": pattern(r"As an action,? the restrained \w+ can make a DC (\d{1,2}) Strength check[^.]*"),
}
_SUBJECT = "(?:(?:the |a )?(?:target|creature)|it)"
_ALSO = rf"(?:also )?(?:is|has the) (?:also )?({ANY_CONDITION})(?:(?:,| and) (blinded|restrained))?(?: conditions?)?"
_BRINGS = {
    "grappled": pattern(
        rf"(?:Until (?:this |the )?grapple ends|While Grappled),? {_SUBJECT} {_ALSO}"
        r"|and (?:the target |it )?(?:is |has the )?(restrained|poisoned)(?: condition)? "
        r"(?:until (?:this|the) grapple ends|while grappled(?: in this way)?)"
    ),
    "poisoned": pattern(rf"(?:Until this poison ends|While Poisoned(?: in this way)?), {_SUBJECT} {_ALSO}"),
    "charmed": pattern(rf"While charmed(?: by the \w+)?, {_SUBJECT} {_ALSO}"),
}
_HARM = DAMAGE.replace("damage", "(?:damage|hit points)")
_EACH_TURN = pattern(
    rf"(?:takes|loses|or lose) {_HARM} at the start of each of its turns"
    rf"|at the start of each of the target['’]s turns, the target takes {DAMAGE}"
)
_AFTER_EACH_TURN = pattern(rf"takes {DAMAGE} at the end of each of its turns")
_ON_ITS_TURNS = r"at the start of each of the (?!target)[\w -]{1,30}['’]s turns"
_RECURS = pattern(
    rf"(?:takes|loses) ((?:{_HARM}(?: plus )?){{1,3}}) {_ON_ITS_TURNS}"
    rf"|{_ON_ITS_TURNS}, [\w ]{{1,40}}? (?:takes|loses) ({_HARM})"
)
_GRAPPLES_INSTEAD = pattern(r"Instead of dealing damage, the \w+ can grapple the target \(escape DC (\d\d?)\)")
_FAILS_BADLY = pattern(
    r"If (?:(?:the saving throw fails|the target fails the saving throw) by (\d) or more"
    r"|its saving throw result is (\d) or lower), (?:the (?:poisoned )?target|it) "
    rf"(?:is also|falls) ({ANY_CONDITION}) (?:while poisoned in this way|for the same duration)"
    rf"|Failure by (\d) or More: While Poisoned, the target also has the ({ANY_CONDITION}) condition"
)
_ANOTHER_OUTCOME = pattern(r"Failure by \d|(?:Second|Subsequent) Failure|fails (?:th\w+ sav\w+ (?:throw )?)?by \d")
_DRAIN = pattern(
    r"(?:hit point|hp) maximum (?:is reduced|reduced|decreases) by an amount equal to "
    r"the (?:(\w+) )?damage (?:taken|dealt)"
    r"(,? and (?!the target)(?:the )?\w+ regains (?:(?:hit points|hp) equal to that amount|this number of hit points))?"
)
_DRAIN_ENDS = pattern(
    r"(?:This|The) reduction lasts until the \w+ finishes a long rest"
    r"|The target dies if this \w+ reduces its (?:hit point|hp) maximum to 0"
)
_FEEDS = pattern(r"and the \w+ regains hit points equal to the damage the \w+ takes")
_LABEL = pattern(
    r"(?:throw|save)(?: against [\w ]{1,20}?)? or (?:be (cursed) with [\w ]+|(?:become|contract a) (disease)d?|(die)\b)"
)
_CURSES = pattern(r"(?<=damage\. )If the target is a creature, it is cursed(?=\.)")
_SLOWS = pattern(r"its speed is halved(?=.*effects last for 1 minute)")
_WAKES = pattern(
    r"(?:ends for (?:a creature|the target) if|wakes up if|ends early if| until) "
    r"(?:it|the creature|the target) takes (?:any )?damage"
)
_SAVES_WHEN_HURT = pattern(
    r"(?:Whenever|Each time) the (?:charmed )?target takes damage, (?:the target|it) (?:can )?repeats? the saving throw"
    r"|If the target suffers any harm(?=[^.]*repeat the saving throw)"
    r"|(?:if|when(?:ever)?) it takes damage(?= and at the end of each|, ending the effect on itself on a success)"
)
_NO_REACTIONS = pattern(r"can['’]t (?:take|use) reactions")
_HINDERS = pattern(r"and has disadvantage on Strength checks and Strength saving throws")
_INURES = pattern(
    r"(?:If (?:a|the) (?:creature|target)['’]s saving throw is successful( or the effect ends for it)?,|Success:) "
    r"the (?:creature|target) is immune to (?:the|this) [\w -]{1,30}['’]s [\w ]{1,40}? for (?:the next )?24 hours"
)
_CURES = pattern(r"is freed from any [\w, ]{1,80}|In addition, the touch removes all [\w ]{1,80}")
_AILMENTS = {"curse": "cursed", "disease": "diseased", "poison": "poisoned", "blind": "blinded", "deaf": "deafened"}
_HALF_AND_NO_MORE = pattern(r"half the \w+ damage and isn['’]t (?:knocked )?\w+")
_ASIDE = pattern(
    # Where they end up.
    r"\b(?:(?:pushed|pulled) (?:up to )?\d+ (?:feet|ft\.?) (?:straight )?(?:away from|toward) the [\w-]+(?: turtle)?"
    # How many it can hold.
    r"|(?:Until this grapple ends, )?the [\w-]+ can['’]t (?:\w+|use (?:its|the same|this) \w+ on) another target"
    r"|The \w+ has \w+ \w+, each of which can grapple (?:only )?one target"
    r"|from (?:(?:one|two) of (?:two|three|four|six|eight|ten)|both|all \w+) \w+"
    # What someone may do later, which the GM enters by ending the condition.
    r"|(?:if )?(?:someone|another creature|a creature within 5 feet of it) (?:uses|takes|can use) an action to "
    r"(?:wake it|shake (?:it|the target) awake)"
    r"|Until a \w+ takes an action to douse the fire"
    r"|The (?:poison|curse|reduction) lasts until (?:it is )?(?:removed|lifted) by [\w ]{1,40} spell or \w+ magic"
    r"|Emptying a vial of holy water on the target also ends the effect"
    # What becomes of things and of the dead.
    r"|If the target is a flammable object that isn['’]t being worn or carried, it also catches fire"
    r"|A humanoid slain [\w ]{1,60} rises [\w ,'’]{1,200}|The \w+ can have no more than \w+ \w+ under its control[\w ]*"
    r"|If the target is killed by this damage, it is absorbed into the \w+"
    r"|Being underwater doesn['’]t grant resistance (?:against|to) this (?:\w+ )?damage)"
)
_STOPS_HEALING = pattern(
    r"(?:(?:While (?:poisoned|cursed)(?: in this way)?|Until this poison ends), the|The cursed) target can['’]t "
    r"regain hit points"
)
_AT_MOST = pattern(
    r"(?:After (?=\d+ \w+, it succeeds automatically)|The wound closes after "
    r"|(?:(?<=\. )|Th\w+ effect )lasts (?:for )?)"
    r"(\d\d?) (minute|hour)s?(?:, it succeeds automatically)?"
)
_IGNITES = pattern(r"\bit ignites")
_WEAKENS = pattern(
    r"or have disadvantage on Strength-based attack rolls, Strength checks, and Strength saving throws for 1 minute"
)
_SENTENCE = re.compile(r"(?<!\bft)\. (?=[A-Z])")
_JOINING_WORDS = frozenset(
    re.findall(
        r"\w+",
        """a against also an and area as at be can condition creature creatures damage each effect end ending ends fail
        failed failure fails following has have hit if in is it its itself knocked magic magically make makes much
        must of on one only or save saving subjected succeed succeeds success successful take takes
        taking target that the this throw to turns isn s t while way by webbing ft feet""",
    )
)


def _is_one_of(kinds: str, relation: str) -> list[str]:
    elf = f"{'not ' * (relation == '!=')}@target.kin.elf"
    return [elf if one == "elf" else f'@target.type {relation} "{one}"' for one in re.findall(_KIND, kinds.lower())]


def take_guard(power: Power, rest: str) -> str:
    """What follows a hit, without an opening such as "If the target is Large or smaller"."""
    if not (found := _GUARD.match(rest)):
        return rest
    size, only, spared, most_hp = found.groups()
    tests = [size and no_larger_than(size), " or ".join(_is_one_of(only or "", "==")), *_is_one_of(spared or "", "!=")]
    power.affects = " and ".join(filter(None, [*tests, most_hp and f"@target.hp <= {most_hp}"]))
    return rest[found.end() :]


def take_aim(power: Power, lead: str) -> None:
    """From the words that say who must save."""
    power.is_for_the_held = bool(_HELD.search(lead))
    if spared := _SPARED.search(lead):
        power.affects = " and ".join(_is_one_of(spared[1] or spared[2] or "undead construct", "!="))
    elif aimed := _AIMED.search(lead):
        power.affects = " or ".join(_is_one_of(aimed[1], "=="))
    elif sized := _SIZED.search(lead):
        power.affects = no_larger_than(sized[1])


def take_riders(power: Power, text: str) -> Iterator[str]:
    """Gives the words of each that it takes."""
    if power.condition is None:
        if power.save and (found := _SLOWS.search(text)):
            power.condition = Condition("slowed", (1, "minute"), save_ends="repeat" in text, halves_speed=True)
            yield found[0]
        elif power.save and (found := _LABEL.search(text)) and text.count("DC ", 0, found.end()) <= 1:
            name = "slain" if found[3] else "cursed" if found[1] else "diseased"
            power.condition = Condition(name, is_fatal=bool(found[3]))
            yield found[0]
        elif power.bonus is not None and not power.save and (found := _CURSES.search(text)):
            power.condition = Condition("cursed")
            yield found[0]
        elif power.save and (found := _WEAKENS.search(text)):
            power.condition = Condition(
                "weakened", (1, "minute"), save_ends="repeat" in text, hinders="str", hinders_attacks=True
            )  # Its words stay with the GM, since the sheet takes any melee attack for one of Strength.
        elif (_EACH_TURN.search(text) or _AFTER_EACH_TURN.search(text)) and (
            found := _IGNITES.search(text) or re.search("an infernal wound", text)
        ):
            power.condition = Condition("burning" if "ignites" in found[0] else "infernal wound")
            yield found[0]
    if power.first:
        yield from _of_condition(power.first, re.split("[Ss]aving [Tt]hrow", text)[0])
    if power.condition:
        yield from _of_condition(power.condition, _ANOTHER_OUTCOME.split(text)[0])
        if power.save and (found := _FAILS_BADLY.search(text)):
            worse = replace(power.condition, name=(found[3] or found[5]).lower(), save_ends=False)
            power.worse = int(margin) if (margin := found[1] or found[4]) else power.save.dc - int(found[2]), worse
            yield found[0]
    for sleep in filter(None, (power.condition, power.second, power.worse and power.worse[1])):
        if (found := _WAKES.search(text)) and (sleep.name == "unconscious" or _is_told_with(sleep, found)):
            sleep.ends_on_damage = True
            yield found[0]
    yield from _of_outcome(power, text)
    if found := _RECURS.search(text):
        power.recurring_damage = all_damage(found[0])
    if power.bonus is not None and (found := _GRAPPLES_INSTEAD.search(text)):
        power.grapples_instead = int(found[1])
        yield found[0]
    found = _DRAIN.search(text)
    # Where a save is against the drain, it is in the same sentence.
    is_saved = bool(found and re.search("sav|On a fail", text[: found.start()].rpartition(". ")[2]))
    if (
        found
        and (power.save or not is_saved)
        and (power.damage or (power.save and power.save.damage) or "drain" in text)
    ):
        power.drains = f"@dealt_as.{found[1].lower()}" if found[1] else "@dealt"
        power.feeds = power.drains if found[2] else None
        power.drain_is_saved = is_saved and not (power.save and power.save.damage)
        power.drain_lasts = bool(re.search("reduction lasts until (?:it is )?removed", text))
        yield from (found[0], *_DRAIN_ENDS.findall(text))
    elif power.damage and (found := _FEEDS.search(text)):
        power.feeds = "@dealt"
        yield found[0]


def take_asides(power: Power, text: str) -> list[str]:
    """The words that change no number, and so belong in its description."""
    asides = _ASIDE.findall(text)
    power.has_asides |= bool(asides)
    return asides


def _of_outcome(power: Power, text: str) -> Iterator[str]:
    if power.save and (found := _INURES.search(text)):
        # The day runs from the effect's end, which is as good as now only if that is within a minute.
        is_brief = power.condition and power.condition.lasts == (1, "minute")
        power.inures = "all" if found[1] and is_brief else "passed"
        yield from [found[0]] if is_brief or not found[1] else []
    if power.save and power.save.halves:
        yield from _HALF_AND_NO_MORE.findall(text)
    if power.heals and not power.heals_itself and (found := _CURES.search(text)):
        power.cures = [condition for word, condition in _AILMENTS.items() if word in found[0]]
        yield found[0]


def _of_condition(condition: Condition, text: str) -> Iterator[str]:
    for fact, words, fits in (
        ("stops_reactions", _NO_REACTIONS, condition.name in {"slowed", "poisoned", "charmed"}),
        ("saves_when_hurt", _SAVES_WHEN_HURT, condition.save_ends or condition.name == "charmed"),
        ("stops_healing", _STOPS_HEALING, True),
    ):
        if fits and (found := words.search(text)):
            setattr(condition, fact, True)
            yield found[0]
    if not (condition.lasts or condition.until or condition.name == "prone") and (found := _AT_MOST.search(text)):
        condition.lasts = int(found[1]), found[2].lower()
        yield found[0]
    if condition.name == "grappled" and (found := _HINDERS.search(text)):
        condition.hinders = "str"
        yield found[0]
    if condition.name in _WAYS_OUT and (found := _WAYS_OUT[condition.name].search(text)):
        condition.escape_dc = int(found[1])
        yield found[0]
    if condition.name in _BRINGS and (found := _BRINGS[condition.name].search(text)):
        condition.brings += [one.lower() for one in found.groups() if one]
        yield found[0]
    if (found := _AFTER_EACH_TURN.search(text)) and _comes_with(condition, text[: found.start()]):
        condition.after_each_turn = typed(found[1] or found[2], found[3])
        yield found[0]
    if (found := _EACH_TURN.search(text)) and _comes_with(condition, text[: found.start()]):
        condition.each_turn = all_damage(found[0])
        yield found[0]


def _is_told_with(condition: Condition, found: re.Match[str]) -> bool:
    sentence = _SENTENCE.split(found.string[: found.start()])[-1].lower()
    return "until" in found[0] and re.findall(ANY_CONDITION, sentence)[-1:] == [condition.name]


def _comes_with(condition: Condition, before: str) -> bool:
    """Whether the sentence that has begun says what its bearer suffers."""
    sentence = _GUARD.sub("", _SENTENCE.split(before)[-1].lower())
    is_named = condition.name[:6] in sentence or sentence.startswith("in addition")
    is_named = is_named or condition.name in {"burning", "infernal wound"}
    return is_named and not re.search(r"\bif\b", sentence) and not re.search("swallow|engulf", before.lower())


def left_over(power: Power, text: str, played: Iterable[str]) -> list[str]:
    """The sentences that say more than the words which are played."""
    rest, known = list(text), set(_JOINING_WORDS)
    known |= {"half", "halves"} if power.save and power.save.halves else set()
    for one in filter(None, (power.first, power.condition, power.second)):
        known |= {one.name, *one.brings, *["repeat", "repeats"] * (one.save_ends or one.saves_when_hurt)}
    for words in filter(None, (one.strip(". ") for one in played)):
        if (at := text.find(words)) >= 0:
            rest[at : at + len(words)] = " " * len(words)
    edges = [0, *(found.end() for found in _SENTENCE.finditer(text)), len(text)]
    return [
        text[start:end].strip()
        for start, end in pairwise(edges)
        if not known.issuperset(re.findall(r"\w+", "".join(rest[start:end]).lower()))
    ]
