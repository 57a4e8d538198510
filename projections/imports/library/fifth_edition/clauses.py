"""What a trait or an action says, as plain facts: whether it attacks, calls for a save or heals, and for how much."""

import re

from projections.imports.library.fifth_edition.lasting import take_lasting
from projections.imports.library.fifth_edition.links import SAVES, follows, is_qualified
from projections.imports.library.fifth_edition.outcomes import (
    FIRST_DAMAGE,
    LABELLED_FAILURE,
    MORE_DAMAGE,
    OTHER_DAMAGE,
    SAVE,
    called_for,
    condition_in,
    damage_at,
    read_save,
)
from projections.imports.library.fifth_edition.powers import (
    ANY_CONDITION,
    DAMAGE,
    DICE,
    SIZE,
    TWO_HANDED,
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
_LATER = re.compile(r",? (?:at the (?:start|end)|each|every|per|for e)")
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
_ONLY_SOMETIMES = pattern(
    r"\b(?:every|extra|at the (?:start|end) of each|fails? by|if(?! the saving throw fails,| it fails,))\b"
)
_IS_AVOIDED = pattern(r"^(?:[^.]*\. )?(?:A successful|Making a) DC|^[^.]*(?:negates|sav(?:e|ing throw) or )")
_AND_OTHERS = pattern(r"(?<=the target) and each [^.]{1,40}?(?= must)")
_SIZED = pattern(SIZE)
_LATE_GUARD = pattern(rf"[^.]*?\)( if it is (?:an? )?{SIZE})")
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
        lead = text[: labelled.start() if (labelled := LABELLED_FAILURE.search(text)) else save.start()]
        take_aim(power, lead)
        read_save(power, save, text, played)
        # Who is in its way is for the GM to say by naming the targets.
        is_more = _MORE_THAN_AN_AIM.search(lead) or len(_SPARES_SOME.findall(lead)) > ("type" in power.affects)
        if not (is_more or has_figure(SAVE.sub("", lead))):
            played.append(lead)
        power.is_magical = bool(_MAGICAL.search(lead + text.partition(". ")[0]))
    elif (found := _TAKES.search(text)) and (first := FIRST_DAMAGE.match(text, found.start(1))):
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
    (damage, end), lead = damage_at(first, text), text[: first.start()]
    if has_figure(lead) or _ONLY_SOMETIMES.search(
        re.sub(r"(?i)every (?:creature|target)", "", lead.rpartition(". ")[2])
    ):
        return
    if (link := _SAVE_AFTER.match(text, end)) and (save := SAVE.match(text, link.end())):
        if link["part"] and " + " in damage:
            return
        power.save = Save(*called_for(save), damage, halves=bool(link["halves"]))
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
    if (first := FIRST_DAMAGE.match(text, end)) and not _LATER.match(text, first.end()):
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
        read_save(power, save, rest, played)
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
        power.damage, power.save = sure or None, Save(*called_for(save), last, halves=bool(link["halves"]))
        played += [link[0] + save[0]] * (not link["besides"])


def _read_damage(power: Power, first: re.Match[str], text: str) -> int:
    """With each other damage that the hit may deal instead. Gives where they end."""
    power.damage, end = damage_at(first, text)
    if any(re.search(r" or |^ \(", one[0]) for one in (first, *MORE_DAMAGE.finditer(text, first.end(), end))):
        power.by_hand.append(f"{text[first.start() : end]}.")
    at, plus = first.end(), power.damage.split(" + ")[1:]
    others = []
    while at < end and (other := OTHER_DAMAGE.match(text, at)):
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
