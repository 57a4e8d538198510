"""What outlasts an action: being swallowed or engulfed, a wasting disease or curse, a charm, and 0 HP."""

import re
from collections.abc import Iterator

from projections.imports.library.fifth_edition.powers import (
    DAMAGE,
    DICE,
    SIZE,
    Condition,
    Hold,
    Power,
    Save,
    Wasting,
    all_damage,
    pattern,
    typed,
)
from projections.imports.library.played_traits import no_larger_than

_IT = r"the [\w-]+"
_ONE = r"(?:the|that) (?:target|creature)"
_SAVE = r"DC (?P<dc>\d\d?) (?P<ability>Str|Dex|Con|Int|Wis|Cha)\w* saving throw"
_ITS_TURNS = rf"at the start of each of {_IT}['’]s turns"

_SWALLOWS_WITH = pattern(
    rf"^{_IT} makes one (\w+) attack against an? {SIZE} (?:target|creature) it is grappling\. If the attack hits, "
    rf"(?:{_ONE} takes the \w+['’]s damage(?:, {_ONE}| and)|{_ONE}) is (?:also )?swallowed, and the grapple ends"
)
_SWALLOWS_GRAPPLED = pattern(
    rf"If the target is an? {SIZE} creature grappled by {_IT}, {_ONE} is swallowed, and the grapple ends"
)
_SWALLOWS_UNSAVED = pattern(
    rf"or be swallowed(?: by {_IT})?(?=\.)|(?P<held>{_IT} swallows the target, which is no longer Grappled"
    rf"|The target is swallowed(?: by {_IT})?, and the Grappled condition ends)"
)
_SWALLOWED = pattern(
    rf"(?:While swallowed, (?:{_ONE}|a creature)|(?:The|A) swallowed \w+) (?:is|has the) blinded and restrained"
    r"(?: conditions)?(?: and can['’]t teleport)?, (?:(?:it )?has total cover against attacks and other effects "
    rf"outside {_IT}, )?and (?:it )?takes (?:{DAMAGE}(?: plus )?){{1,2}} {_ITS_TURNS}"
)
_FORCED_OUT = pattern(
    rf"If {_IT} takes (\d{{1,3}}) damage or more on a single turn from "
    rf"(?:the swallowed creature|a creature inside it), {_IT} must succeed on a {_SAVE} at the end of that turn "
    r"or regurgitate (?:the creature|all swallowed creatures), (?:each of )?which falls? (?:ft\.|[^.])*?prone"
    rf"(?: condition| in a space within \d+ (?:ft\.|feet) of {_IT})?"
)
_OUT_OF_THE_CORPSE = pattern(
    rf"If {_IT} dies, (?:a|any) swallowed creature [\w ]*no longer [\w ]*restrained [\w ]*can escape from the corpse "
    r"(?:by )?using \d+ (?:ft\.|feet) of movement, exiting prone"
)
_ROOM = pattern(
    r"(?:The|An?) [\w-]+ can have only one \w+ (?:swallowed|engulfed) at a time"
    rf"|(?:If|When) {_IT} moves, the engulfed \w+ moves with it"
)
_ENGULFED = pattern(
    r"The engulfed \w+ (?P<state>[^.]{1,60}?),? and (?:takes|it must succeed on a "
    rf"{_SAVE} {_ITS_TURNS} or take) (?P<damage>{DAMAGE})(?(dc)| {_ITS_TURNS})"
)
_PULLS_FREE = pattern(r"An engulfed creature can try to escape by taking an action to make a DC (\d\d?) Strength check")

_AMOUNT = rf"\d+ \(({DICE})\)"
_UNTIL_CURED = pattern(r"(?:against disease )?or become poisoned until the disease is cured")
_WASTES_UNSAVED = pattern(
    rf"Every 24 hours that elapse, {_ONE} must repeat the saving throw, reducing its hit point maximum by {_AMOUNT} "
    "on a failure"
)
_WASTES = pattern(
    rf"(?:its|the target['’]s) hit point maximum decreases by {_AMOUNT} (?:for )?every 24 hours(?: that elapse)?"
)
_CURED_BY_SAVE = pattern("The disease is cured on a success")
_OF_WASTING = pattern(
    r"This reduction (?:to the target['’]s hit point maximum )?lasts until the disease is cured"
    rf"|{_ONE} dies if the disease reduces its hit point maximum to 0"
    r"|If the (?:curse reduces the target['’]s hit point maximum to 0|target['’]s hit point maximum drops to 0 as a "
    r"result of this disease), the target dies(?:, and its body turns to dust)?"
)

_CHARM_LASTS = pattern(r"the effect lasts (\d\d?) hours")
_UNTIL_IT_DIES = pattern(rf"until {_IT} (?:dies|is destroyed)")
_KNOCKS_OUT = pattern(
    r"(?:(?:If (?:the (poison)|this) damage reduces the target to 0 hit points|If the target is reduced to 0 hit "
    r"points by this attack), the target|A creature reduced to 0 hit points by [\w ]{1,40}?) (?:is|becomes) stable"
    r"(?: but|, and it) (?:has the )?poisoned (?:condition )?for (\d\d?) (minute|hour)s?"
    r"(?:, even after regaining hit points, and (?:is )?paralyzed while poisoned in this way"
    r"|\. While [\w ]*Poisoned[\w ]*, the target (?:also )?has the Paralyzed condition)"
)
_FAR_WORSE = pattern(
    rf"If the saving throw fails by (\d) or more, the target is instead poisoned for {_AMOUNT} minutes "
    "and unconscious while poisoned in this way"
)
_DROPS = pattern(r"(?<=or )drop to 0 hit points(?=\.)")
_SEES_IT = pattern(rf"If the target can see {_IT}, ")


def take_lasting(power: Power, text: str) -> Iterator[str]:
    """Gives the words of each that it takes."""
    yield from _swallowing(power, text)
    yield from _engulfing(power, text)
    yield from _wasting(power, text)
    if power.condition and power.condition.name == "charmed":
        yield from _charm(power.condition, text)
    if (found := _KNOCKS_OUT.search(text)) and bool(found[1]) == bool(power.save and power.save.damage):
        power.knocks_out = Condition("poisoned", (int(found[2]), found[3].lower()), brings=["paralyzed"])
        yield found[0]
    # It can be given beside the first, which it outlasts.
    if power.condition and power.condition.lasts == (1, "minute") and (found := _FAR_WORSE.search(text)):
        power.worse = int(found[1]), Condition("poisoned", (typed(found[2], None), "minute"), brings=["unconscious"])
        yield found[0]
    if power.save and power.bonus is None and not power.save.damage and (found := _DROPS.search(text)):
        power.drops = True
        if re.search(r"\bone frightened creature", text):
            power.affects = " and ".join(filter(None, [power.affects, "@target.conditions.frightened"]))
        yield from (found[0], *_SEES_IT.findall(text))


def relate(powers: list[Power]) -> None:
    """What hangs on another of the monster's powers is left to the GM if it lacks that one."""
    if not any(
        one.grapples_instead or (held and held.name == "grappled")
        for one in powers
        for held in (one.first, one.condition)
    ):
        for power in powers:
            power.is_for_the_held = False
    for power in (one for one in powers if one.through):
        attack = next((one for one in powers if one.name.lower() == power.through and one.bonus is not None), None)
        if attack:
            power.bonus, power.damage, power.is_magical = attack.bonus, attack.damage, attack.is_magical
        if not attack or attack.save or attack.by_hand:
            power.by_hand = [power.source.text]


def _save_in(found: re.Match[str]) -> Save:
    return Save(found["ability"].lower(), int(found["dc"]))


def _swallowing(power: Power, text: str) -> Iterator[str]:
    if not (inside := _SWALLOWED.search(text)):
        return
    if how := _SWALLOWS_WITH.search(text):
        power.through, power.affects, power.needs_grapple = how[1].lower(), no_larger_than(how[2]), True
    elif power.bonus is not None and not power.save and (how := _SWALLOWS_GRAPPLED.search(text)):
        power.affects, power.needs_grapple = no_larger_than(how[1]), True
    elif not (power.save and (how := _SWALLOWS_UNSAVED.search(text))):
        return
    else:
        power.needs_grapple = bool(how["held"])
    out, corpse = _FORCED_OUT.search(text), _OUT_OF_THE_CORPSE.search(text)
    hold = Hold(all_damage(inside[0]), leaves_prone=bool(out or corpse))
    hold.forced_out = (int(out[1]), _save_in(out)) if out else None
    power.condition = Condition("swallowed", brings=["blinded", "restrained"], ends_with_giver=True, hold=hold)
    power.recurring_damage, power.has_asides = None, True
    yield from (one[0] for one in (how, inside, out, corpse, _ROOM.search(text)) if one)


def _engulfing(power: Power, text: str) -> Iterator[str]:
    if not ((inside := _ENGULFED.search(text)) and (damage := pattern(DAMAGE).match(inside["damage"]))):
        return
    hold = Hold(typed(damage[1] or damage[2], damage[3]), _save_in(inside) if inside["dc"] else None)
    if hold.save and power.save and (power.save.against, power.save.dc) == (hold.save.against, hold.save.dc):
        power.save = None
    brings = re.findall("blinded|restrained", inside["state"].lower())
    power.condition = Condition("engulfed", brings=brings, ends_with_giver=True, hold=hold)
    power.recurring_damage, power.has_asides = None, True
    if free := _PULLS_FREE.search(text):
        power.condition.escape_dc = int(free[1])
        yield free[0]
    # The rest of its state, such as having no air, stays with the GM.
    if set(re.findall(r"\w+", inside["state"].lower())) - {"is", "and", *brings}:
        power.by_hand.append(f"{text[inside.start() : inside.end('state')]}.")
    yield from (inside[0], *_ROOM.findall(text))


def _wasting(power: Power, text: str) -> Iterator[str]:
    save, unsaved = power.save, _WASTES_UNSAVED.search(text)
    if not ((save or not unsaved) and power.condition and (found := unsaved or _WASTES.search(text))):
        return
    if poisons := _UNTIL_CURED.search(text):
        power.condition = Condition("diseased", brings=["poisoned"])
    cured = _CURED_BY_SAVE.search(text) if unsaved else None
    power.condition.wasting = Wasting(typed(found[1], None), save if unsaved else None, bool(cured))
    yield from (one[0] for one in (found, poisons, cured) if one)
    yield from _OF_WASTING.findall(text)


def _charm(charm: Condition, text: str) -> Iterator[str]:
    if not charm.lasts and (found := _CHARM_LASTS.search(text)):
        charm.lasts = int(found[1]), "hour"
        yield found[0]
    if found := _UNTIL_IT_DIES.search(text):
        charm.ends_with_giver = True
        yield found[0]
