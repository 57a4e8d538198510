"""One attack as plain facts, from words such as `2 × claw (1d4 + poison)`."""

import re
from functools import partial

from msgspec import Struct
from msgspec.structs import replace

from projections.imports.library.counts import ANY_NUMBER_WORD, count_of
from projections.imports.library.old_school.damage import STRIKES, WEAPONS, leading_damage

MOST_ATTACKS = 20
"""Of one kind in a round."""

MAY_BE_A_SAVE = "It may call for a save, and not a roll to hit."
any_case = partial(re.compile, flags=re.IGNORECASE)
ROLL = r"(?:\d*d\d|\d+-\d)"
_ATTACK = re.compile(
    r"""(?:(?P<head>[^\d:()]+):\ ?)?                                      # lion:
    (?:(?P<some>up\ to\ \d+ | \d*d\d+(?:\+\d)?(?=\ [a-z][^()]*\(|$|\ [a-z]+s$) | \d+(?:\ to\ |-|/)\d+
        | \d+\ or\ (?:\d+|more) | \d+\ (?:per|every)\ [^()]* | varie[sd] | variable | see\ below | special$
        | \W*same\W*$) | (?P<count>\d{1,3}))?
    (?:\ ?[×*]\ ? | \ ?x(?![a-z]{2}y)\ ? | \  | $ | (?<!\d))
    (?P<name>(?:\+\d\ )?[^\d()+]{0,60}?) (?:\ ?(?P<plus>[+-]\d\d?)(?:\ to\ hit)?)? (?:\ [x×]\ ?(?P<times>\d))? \ ?
    (?:\((?P<aside>(?:\+\d)?[^\d()]*)\)\ ?(?=\())?                        # (two-handed)
    (?:\((?:(?P<bonus>[+-]\d\d?)(?:\ to\ hit)?[,;]\ ?)? (?P<damage>[^()]*)\)+ (?:\ ?[x×]\ ?(?P<after>\d))?
      | (?P<bare>\d*d\d[^()]*(?:\((?=[^()]*sav)[^()]*\))?))?
    (?:\ ?(?:\+|plus)\ ?(?:1\ (?=hug))?(?P<also>[a-z][^()]*))? \.?        # + poison
    """,
    re.IGNORECASE | re.VERBOSE,
)
_NEVER_ROLLED = any_case(r"\b(?:gaze|song|magic|spell|charm|aura|wail|shriek|scream|explo|transform|swallow$|hug$)")
_SELDOM_ROLLED = any_case(r"\b(?:bolt|spray|swarm|special|blast|cloud|cone|fireball|lightning)")
_UNCOUNTED = any_case(r"\b(?:any|either|every|from|then)\b|^one of")
_ON_TERMS = any_case(r"^(?:rake|charge|constrict(?:ion)?|spray|defensive .*)$|[,;] (?:if|when)\b")
_MISSILE = any_case(r"(rock|boulder|bow|sling|spike|spit|thrown|arrow|dart|javelin)s?\b")


class Attack(Struct):
    name: str = ""
    """Blank if it is only counted."""
    count: int = 0
    """In its routine, or 0 if that is not one known number. Such a routine is no Multiattack."""
    damage: str | None = None
    rider: str = ""
    """What else it does, as printed: `poison`, `energy drain`."""
    is_rolled: bool = False
    """It takes a roll to hit."""
    is_missile: bool = False
    is_apart: bool = False
    """It is made only after a charge or another hit, and so is no part of its routine."""
    is_whole: bool = False
    """These facts, without the rider, are all that is printed."""
    plus: int = 0
    """A weapon's, as in `+2 sword`, unless that is its whole bonus."""
    to_hit: int = 0
    """Beside the monster's own bonus."""
    bonus: int | None = None
    """In place of the monster's own."""

    @property
    def is_breath(self) -> bool:
        return "breath" in self.name.lower()


def read_kind(text: str) -> tuple[Attack, str]:
    """An attack that has yet to take its damage, and what stands where that may be."""
    text = re.sub(rf"(?i)^({ANY_NUMBER_WORD}) (?!handed|of)", lambda one: f"{count_of(one[1].lower())} ", text)
    found = _ATTACK.fullmatch(text.strip("[] "))
    if found is None or not 0 < (count := int(found["count"] or found["times"] or found["after"] or 1)) <= MOST_ATTACKS:
        return Attack(), ""
    name = re.sub(
        r"(?i)^(?:by|as) (?=weapon)| for$|^damage\b.*|[\"“”]", "", f"{found['head'] or ''} {found['name']}".strip()
    )
    said, attack = found["damage"] or found["bare"] or "", Attack(name, 0 if found["some"] else count)
    remark = found["aside"] or said
    magic = re.fullmatch(r"\+(\d)( attack bonus| to hit)?", remark)
    printed = found["plus"] or next(iter(re.findall(r"^\+\d(?= |$)", name)), None)
    is_forged = re.search(WEAPONS, name, re.IGNORECASE) or (name[:1] == "+" and name[2:] and not STRIKES.search(name))
    if printed and is_forged and "to hit" not in text:
        attack.name = f"{name} {found['plus'] or ''}".strip()
        attack.plus = int(printed) * bool(said or name.lower() != "weapon")  # "weapon +4" is as often its damage.
    elif magic and (magic[2] or found["aside"]):
        attack.to_hit = int(magic[1])
    elif bonus := found["bonus"] or printed or (magic and magic[1]):
        attack.name, attack.bonus = name.removeprefix(bonus).strip(), int(bonus)
    attack.rider, attack.count = found["also"] or "", attack.count * (not _UNCOUNTED.search(name))
    attack.is_rolled = bool(STRIKES.search(name) or (found["count"] and not _SELDOM_ROLLED.search(name)))
    attack.is_rolled &= _may_be_rolled(attack)
    attack.is_whole = bool(attack.count) and not (found["aside"] or printed or attack.to_hit or " per " in name)
    # In "tentacles (8)" and "breath (3)", the number may be no damage.
    is_unsure = said.isdecimal() and (attack.is_breath or (int(said) > 1 and not found["count"]))
    return attack, "" if magic and said.startswith("+") else f"({said})" if is_unsure else said


def _may_be_rolled(attack: Attack) -> bool:
    return not attack.is_breath and bool(STRIKES.search(attack.name) or not _NEVER_ROLLED.search(attack.name))


def dealing(kind: Attack, said: str) -> Attack:
    name = kind.name
    if not (name or re.fullmatch(r"\d+ \w+", said)):
        named = STRIKES.search(re.split(r" or |(?i:by|as) weapon|\+ ?[a-z]", said)[0])
        name = named[0] if named else ""
    said = re.sub(rf"^{re.escape(name)}:? (?=d?\d)", "", said, flags=re.IGNORECASE)
    said = said if kind.count == 1 else re.sub(r"(?: per |/)head\b", "", said)  # Each head is one of the attacks.
    # In "bite + hug", the second roll of "1d6 + 2d6" is the hug's.
    said, *others = re.split(rf" \+ (?={ROLL})", said, maxsplit=1) if kind.rider else [said]
    formula, rider = leading_damage(said, name)
    if not name and kind.count > 1 and re.fullmatch(r"\d+d\d+(?:\+\d+d\d+)+", formula or ""):
        formula, rider = None, said  # Each roll may be one attack's.
    rider = " + ".join(filter(None, [rider, *others, kind.rider * (kind.rider not in " ".join([rider, *others]))]))
    if formula and _SELDOM_ROLLED.search(name) and not (rider or "swarm" in name.lower()):
        rider = MAY_BE_A_SAVE
    return replace(
        kind,
        name=name[:1].upper() + name[1:],
        damage=formula,
        rider=rider,
        is_missile=bool(_MISSILE.search(name) or re.search(r"\branged?\b", said)),
        is_apart=bool(_ON_TERMS.search(name) or _ON_TERMS.search(said)),
        is_rolled=kind.is_rolled or bool(formula and _may_be_rolled(kind)),
        is_whole=kind.is_whole and bool(formula) and not rider,
    )
