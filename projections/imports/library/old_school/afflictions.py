"""The save and the effect of an old-school poison, paralysis or drain, from the words that tell of it."""

import re

from projections.imports.library.old_school.damage import leading_damage
from projections.imports.library.old_school.prose import HOW_LONG, SENTENCE_ENDS
from projections.imports.library.played_traits import no_larger_than
from projections.kernel.deciding.library import Fields

_SAVES = {"poi": "death", "dea": "death", "wan": "wands", "bre": "breath", "spe": "spells", "mag": "spells"}
_SAVES |= dict.fromkeys(("par", "pet", "sto", "tur"), "paralysis")
"""By the first letters of what it is against."""
_SAVE = re.compile(r"sav(?:e|ing throw)s? (?:(?:versus|vs\.?|against) |\((?=poi|par))(?:dragon )?(?!it|th)([a-z]{3})")
_SAVE_BONUS = re.compile(
    r"(?<!\d)([+-]\d) (?:bonus |penalty )?(?:(?:on|to) (?:the )?)?sav(?:e|ing throw)\b"
    r"|\bsav(?:e|ing throw)s?(?: (?:versus|vs\.?|against)(?: \w+){1,2}?)?,? \(?(?:is made )?(?:(?:with|at) (?:an? )?"
    r"(?:(?:bonus|penalty) of )?)?([+-]\d)(?! ?(?:to|on) (?:hit|att))"
)
_SIGNED = re.compile(r"(?:(?<![\w)])[+-]\d\b|(?:bonus|penalty) of \d)(?![\w ]{,14}(?:to|on)[ -](?:all )?(?:hit|att))")
LENGTH = r"(\d{1,2}d\d{1,2}(?:\+\d)?|\d{1,2}(?:-\d\d?)?) (?:melee )?(round|minute|turn|hour|day)"
_LASTS = re.compile(rf"(?:\bfor|\blast(?:s|ing)|paraly\w+) \(?{LENGTH}")
_UNITS = {"turn": ("minutes", 10), "day": ("hours", 24)}
RIDERS = {
    "paraly": ("paralysed", "paralysis"),
    "poison|venom": ("poisoned", "death"),
    "petrif|to stone": ("petrified", "paralysis"),
    "unconscious": ("unconscious", "paralysis"),
    "blind": ("blinded", None),
    "charm": ("charmed", "spells"),
}
"""By the stems of its words: the condition, and the save where the notes name none."""
_DEADLY = re.compile(
    rf"(?:(?:causes |^|; )death\b|or (?:die|be killed)\b|\bkills? (?:\w+ ){{,2}}unless|(?<!acting )\blethal)"
    rf"(?! (?:in|within|after) (?!{LENGTH}))(?: (?:in|within|after) {LENGTH})?(?! \d| ray| magic)"
)
_SURVIVED = re.compile(r"(?:non|not|rarely|seldom|never|less).?lethal|only if")
_KINDS = {
    "elves": 'not @target.kin.elf and @target.class != "elf"',
    "dwarves": 'not @target.kin.dwarf and @target.class != "dwarf"',
    "halflings": 'not @target.kin.halfling and @target.class != "halfling"',
    "undead": '@target.type != "undead"',
    "constructs": '@target.type != "construct"',
}
_SPARED = re.compile(
    r"(?:^|(?<=[.;(,]))((?: ?\w+,){,4}[\w ]{,80}) (?:is|are) (?:immune|unaffected|not affected)"
    r"|\b(?:except(?: for)?|other than|but not|save|non)[ -](\w+(?: (?:and|or) \w+)?)"
)
_THE_LIVING = re.compile(r"\bliving (?:creature|target|being|victim|thing|opponent)|\bwith the living")


def lasting(printed: str, unit: str) -> Fields:
    if not (count := leading_damage(printed)[0]):
        return {}
    field, times = _UNITS.get(unit, (f"{unit}s", 1))
    return {field: int(count) * times if count.isdecimal() else count if times == 1 else f"{times} * ({count})"}


def read_drain(text: str, told: str) -> tuple[Fields, bool]:
    levels = set(re.findall(r"(?<![\w-])([12]) (?:experience |energy |life energy )?levels?", text))
    if len(levels) != 1 or re.search(r"(?<!no )\bsav(?:e|ing throw)\b|levels? (?:for|on a \w*) ?\d|%|temporar", told):
        return {}, False
    step = {"command": "ose.drain_levels", "who": "target", "levels": int(levels.pop())}
    return {"do": [step | ({"xp": "halfway"} if "halfway" in text else {})]}, True


def _of_saves(text: str) -> str:
    """Its first sentence, and those that tell of the save against it."""
    first, *others = SENTENCE_ENDS.split(text)
    return ". ".join([first, *(one for one in others if "sav" in one and not re.match(HOW_LONG, one))])


def read_save(text: str, told: str, usual: str | None) -> Fields | None:
    """None unless what it is against is plain, and every bonus that may be its own is understood."""
    named = {_SAVES.get(one) for one in _SAVE.findall(text)[:1] or _SAVE.findall(told)} or {usual}
    own = _of_saves(text)
    bonuses = {int(before or after) for before, after in _SAVE_BONUS.findall(own)}
    is_plain = len(set(_SIGNED.findall(_of_saves(told)))) == len(bonuses) <= 1 == len(named)
    if not is_plain or None in named or re.search(r"no sav|automatic|\bdc \d", own):
        return None
    return {"against": named.pop()} | ({"modifier": bonuses.pop()} if bonuses else {})


def read_affliction(stem: str, text: str, told: str) -> tuple[Fields, bool]:
    """Also whether the text says all that it does. `told` is all that may be about it."""
    condition, usual = RIDERS[stem]
    is_poison = "poison" in text.partition(";")[0] or condition == "poisoned"
    if not (save := read_save(text, told, "death" if is_poison else usual)):
        return {}, False
    if condition == "poisoned" and re.search(r"(?:or (?:be )?|caus\w+ )paraly", text):
        condition = "paralysed"
    effect: Fields = {"condition": condition}
    is_whole = condition in {"petrified", "blinded"}
    if condition == "poisoned" and (deaths := _DEADLY.findall(text)) and not _SURVIVED.search(text):
        effect, is_whole = effect | {"fatal": True} | lasting(*max(deaths)[2:]), True
    elif (
        len(lengths := set(_LASTS.findall(" ".join([_of_saves(text), *re.findall(rf"\. {HOW_LONG}[^,.]*", text)]))))
        == 1
    ):
        effect, is_whole = effect | lasting(*lengths.pop()), not is_poison
    elif re.search(LENGTH if condition != "poisoned" else _LASTS, told):  # It ends, but it is not known when.
        return {"save": save}, False
    spared = {"affects": "not @target.condition_immunities.poisoned"} if is_poison else {}
    return {"save": save, "effect": effect} | spared, is_whole


def sparing(text: str, fields: Fields) -> list[str]:
    """All that must hold of a target for the rider with these fields to touch them."""
    spared = " ".join(map("".join, _SPARED.findall(text))) + " undead constructs" * bool(_THE_LIVING.search(text))
    tests = [test for kind, test in _KINDS.items() if kind in spared]
    return tests + [no_larger_than("large")] * ("larger than ogres" in text) + [*filter(None, [fields.get("affects")])]
