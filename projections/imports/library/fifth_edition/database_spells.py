"""The spells of 5e-database, as actions."""

import re
from collections.abc import Mapping
from typing import Annotated, Any

from msgspec import Meta, Struct, convert

from projections.imports.library.fifth_edition.actions import as_effect
from projections.imports.library.fifth_edition.keyed import Reference
from projections.imports.library.fifth_edition.labels import ABILITIES
from projections.imports.library.fifth_edition.outcomes import condition_in
from projections.imports.library.fifth_edition.powers import DAMAGE_TYPES
from projections.imports.library.findings import Found, Unreadable, quoted
from projections.kernel.deciding.library import Fields

ByLevel = Annotated[dict[int, str], Meta(max_length=20)]

_TERM = re.compile(r"([0-9]{1,4})(d[0-9]{1,3})?|MOD")
_SAVE = re.compile(rf"must (?:make|succeed on) an? ({'|'.join(ABILITIES)}) saving throw")
_DURATION = re.compile(r"(\d{1,3}) (round|minute|hour)")
_MECHANICS = re.compile(
    r"\b(?:\d*d\d+|saving throws?|spell attack|(?:dis)?advantage|hit points?|ac|bonus to|penalty to|resistance to"
    r"|immune|no effect|darts|rays|beams|bolts|blinded|charmed|deafened|frightened|incapacitated|paralyzed|petrified"
    r"|poisoned|prone|restrained|stunned|unconscious)\b"
)
_LONGEST_TEXT = 10_000


class _Damage(Struct):
    damage_type: Reference | None = None
    damage_at_slot_level: ByLevel = {}
    damage_at_character_level: ByLevel = {}


class _Dc(Struct):
    dc_type: Reference
    dc_success: str = "none"


class _Spell(Struct):
    name: str
    level: int
    desc: list[str] = []
    higher_level: list[str] = []
    range: str = ""
    duration: str = ""
    casting_time: str = ""
    concentration: bool = False
    school: Any = None
    attack_type: str = ""
    dc: _Dc | None = None
    damage: _Damage | None = None
    heal_at_slot_level: ByLevel = {}


def is_database_spell(document: dict[str, Any]) -> bool:
    return "casting_time" in document or "school" in document


def read_database_spell(document: dict[str, Any]) -> Found:
    source = convert(document, _Spell, strict=False, str_keys=True)
    lead = f"Casting time: {source.casting_time}. Range: {source.range}. Duration: {source.duration}."
    description = "\n".join([lead, *source.desc, *source.higher_level])
    text = " ".join(source.desc).lower()[:_LONGEST_TEXT]
    fields: Fields = {"spell": {"level": source.level} | ({"concentration": True} if source.concentration else {})}
    if isinstance(source.school, dict) and "index" in source.school:
        fields["spell"]["school"] = source.school["index"]
    spell = Found("spell", source.name, fields)
    fields |= _rolls(source, text)
    _add_damage(spell, source, text)
    if (
        source.heal_at_slot_level
        and "regain" not in text
        and "hit points" in text
        and "heal" not in source.name.lower()
    ):
        spell.notes.append("It gives HP that are not healing, which is kept as text.")
    elif source.heal_at_slot_level:
        fields["heal"] = " + ".join(_terms(source.heal_at_slot_level, "@spell_level"))
    if effect := _effect(source, text, fields):
        fields["effect"] = effect
    if left := _left_to_the_gm(source, fields):
        fields["by_hand"] = left[:_LONGEST_TEXT]
    if len(description) > _LONGEST_TEXT:
        spell.notes.append(f"Its text was cut at {_LONGEST_TEXT:,} characters.")
    fields["description"] = description[:_LONGEST_TEXT]
    return spell


def _left_to_the_gm(source: _Spell, fields: Fields) -> str:
    """The sentences that bear on a sheet, but for the one save and the one amount that are played."""
    amount = str(fields.get("damage") or fields.get("heal") or "")
    effect = fields.get("effect", {})
    played = [
        *(rf"\d*{sides}" for sides in re.findall(r"d\d+", amount)),
        *([rf"{fields['save']['against']}\w* saving throw|the saving throw"] if "save" in fields else ()),
        *([r"make an? \w+ spell attack"] if "attack" in fields else ()),
        *([r"hit points"] if "heal" in fields else ()),
        *([re.escape(effect["condition"])] if "condition" in effect else ()),
    ]
    sentences = re.split(r"(?<=\.) +", " ".join(source.desc)[:_LONGEST_TEXT])
    unplayed = re.compile("|".join(played) or "$^", re.IGNORECASE)
    return " ".join(one for one in sentences if _MECHANICS.search(unplayed.sub("", one).lower()))


def _rolls(source: _Spell, text: str) -> Fields:
    """The file leaves the attack or the save out of a few spells that deal damage, whose text has it."""
    told = re.search(r"make a (melee|ranged) spell attack", text) if source.damage else None
    if reach := source.attack_type or (told and told[1]):
        return {"attack": {"range": reach}}
    if source.dc:
        halves = source.dc.dc_success == "half" or (source.dc.dc_success == "other" and "half as much" in text)
        return {"save": {"against": source.dc.dc_type.index} | ({"on_success": "half"} if halves else {})}
    if source.damage and (told := _SAVE.search(text)):
        return {"save": {"against": told[1][:3]} | ({"on_success": "half"} if "half as much" in text else {})}
    return {}


def _add_damage(spell: Found, source: _Spell, text: str) -> None:
    if source.damage is None:
        return
    by_slot, kind = source.damage.damage_at_slot_level, source.damage.damage_type
    by_level = by_slot or source.damage.damage_at_character_level
    is_aimed = "attack" in spell.fields or "save" in spell.fields
    # Otherwise it is a rider on a weapon, a mishap, or no damage at all, as with Sleep.
    is_direct = source.duration == "Instantaneous" and "damage" in "".join(source.desc[:1])
    if not (by_level and kind and (is_aimed or is_direct)):
        spell.notes.append("Its dice are not plain damage to a target, so they are kept as text.")
        return
    terms = _terms(by_level, "@spell_level" if by_slot else "@level")
    told = re.search(rf"\dd\d+ ({'|'.join(DAMAGE_TYPES)}) damage and \d+d\d+ ({'|'.join(DAMAGE_TYPES)}) damage", text)
    if told and len(terms) == 2:
        spell.fields["damage"] = f"{terms[0]} [{told[1]}] + {terms[1]} [{told[2]}]"
    else:
        spell.fields["damage"] = f"{' + '.join(terms)} [{kind.index}]"
    if "save" in spell.fields and re.search(r"takes \S+ \w+ damage and must|takes [^.]*when you cast", text):
        spell.notes.append("Its text deals the damage whatever the save, so the save is left to the GM.")
        del spell.fields["save"]


def _terms(by_level: Mapping[int, str], level: str) -> list[str]:
    """One formula for each term of `2d8 + MOD`, that gives every row of the table."""
    rows = {at: [_TERM.fullmatch(term.strip()) for term in by_level[at].split("+")] for at in sorted(by_level)}
    shapes = {tuple(term and (term[2] or term[0] == "MOD") for term in row) for row in rows.values()}
    if len(shapes) > 1 or None in (shape := shapes.pop()):
        raise Unreadable(f"Its dice, {quoted(', '.join(by_level.values()))}, cannot be read.")
    terms = []
    for place, sides in enumerate(shape):
        counts = {at: int(term[1] or 0) for at, row in rows.items() if (term := row[place])}
        terms.append("@spell_mod" if sides is True else f"{_growing(counts, level)}{sides or ''}")
    return terms


def _growing(counts: Mapping[int, int], level: str) -> str:
    (first, start), *later = counts.items()
    if all(count == start for _, count in later):
        return str(start)
    step = later[0][1] - start
    if all(count == start + step * (at - first) for at, count in later):
        rest, grown = start - step * first, level if step == 1 else f"{step} * {level}"
        return f"({grown} {'+' if rest > 0 else '-'} {abs(rest)})" if rest else f"({grown})"
    formula, last = str(start), start
    for at, count in later:
        formula, last = formula if count == last else f"if({level} >= {at}, {count}, {formula})", count
    return f"({formula})"


def _effect(source: _Spell, text: str, fields: Fields) -> Fields | None:
    """Only where one sentence says that a failed save brings a condition for the duration."""
    sentence = re.search(r"(?<=saving throw)[^.]{0,120}(for the duration|until the spell ends)", text)
    lasts = _DURATION.search(source.duration)
    if not (sentence and lasts and "save" in fields):
        return None
    condition = condition_in(sentence[0], text, [])
    effect = as_effect(condition, fields["save"]["against"]) if condition else None
    return effect and effect | {f"{lasts[2]}s": int(lasts[1])}
