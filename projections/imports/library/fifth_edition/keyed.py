"""Monsters whose fields are keys: 5e-database, Open5e, Fantasy Statblocks and Improved Initiative."""

import json
import re
from collections.abc import Iterator
from typing import Annotated, Any

from msgspec import Meta, Struct, convert, field

from projections.games.warp5e.figures import score_modifier
from projections.imports.library.blocks import ACTIONS, BELOW, DESCRIPTION, TRAITS, Block, Paragraph
from projections.imports.library.fifth_edition.labels import ABILITIES, ABILITY_IDS, LABELS
from projections.imports.library.fifth_edition.powers import typed
from projections.imports.library.findings import Unreadable, has_figure
from projections.imports.library.text.markup import read_lines, without_markup
from projections.imports.library.text.pages import as_written
from projections.imports.library.text.paragraphs import read_paragraphs
from projections.kernel.deciding.library import Fields

# Each field's keys, as `_keys` spells them. The first that is there is taken.
_FIELDS = {
    "speed": "speed speedjson",
    "initiative": "initiative initiativebonus modifier",
    "saves": "saves savingthrows",
    "skills": "skillsaves skills skillsjson skillbonuses",
    "resistances": "damageresistancesdisplay damageresistances",
    "immunities": "damageimmunitiesdisplay damageimmunities",
    "vulnerabilities": "damagevulnerabilitiesdisplay damagevulnerabilities",
    "condition_immunities": "conditionimmunitiesdisplay conditionimmunities",
    "senses": "senses",
    "languages": "languages",
    "gear": "gear",
    "challenge": "challengerating cr challenge",
}
_SECTIONS = {
    TRAITS: "traits specialabilities",
    ACTIONS: "actions",
    "Bonus Actions": "bonusactions",
    "Reactions": "reactions",
    "Legendary Actions": "legendarydescription legendarydesc legendaryactions",
    "Mythic Actions": "mythicactions",
    "Lair Actions": "lairactions",
    "Regional Effects": "regionaleffects",
}
_OF_SECTIONS = " ".join(_SECTIONS.values()).split()


class Reference(Struct):
    index: str
    name: str = ""


class _Dc(Struct):
    dc_type: Reference
    dc_value: int
    success_type: str = "none"


class _Option(Struct):
    """5e-database's figures. Every `choose` has options of this one shape, of damage, of breath or of attacks."""

    name: str = ""
    dc: _Dc | None = None
    attack_bonus: int | None = None
    damage: list["_Option"] = []
    damage_dice: str = ""
    damage_type: Reference | None = None
    action_name: str = ""
    count: Annotated[int, Meta(le=20)] | str = 1
    items: list["_Option"] = []
    actions: list["_Option"] = []
    action_options: "_Option | None" = None
    breaths: "_Option | None" = field(default=None, name="options")
    choices: "_Choices | None" = field(default=None, name="from")

    def listed(self) -> list["_Option"]:
        return self.choices.options if self.choices else []


class _Choices(Struct):
    options: list[_Option] = []


def _keys(document: Any) -> dict[str, Any]:
    """In lower case, without separators or blanks."""
    items = document.items() if isinstance(document, dict) else ()
    return {re.sub("[_ ]", "", str(key).lower()): value for key, value in items if value not in (None, "", "null", [])}


def is_keyed_monster(document: dict[str, Any]) -> bool:
    return bool(_keys(document).keys() & {"hitpoints", "challengerating", "hp", "abilities", "stats"})


def points_to(document: dict[str, Any]) -> str | None:
    """The other monster whose scores Fantasy Statblocks would give it."""
    keys = _keys(document)
    named = (one for key in ("extends", "monster", "creature") if isinstance(one := keys.get(key), str))
    return None if re.search(r"\d", _scores(keys)) else next(named, None)


def keyed_block(document: dict[str, Any]) -> Block:
    keys = _keys(document)
    if "abilityscorestrength" in keys:
        raise Unreadable("Open5e's Creature.json holds no actions. Send what its API gives at /v2/creatures/.")
    keys |= _keys(keys.get("resistancesandimmunities"))
    keys |= {key.removesuffix("json"): _decoded(value) for key, value in keys.items() if key.endswith("json")}
    block = Block(_text(keys.get("name")))
    fields = block.fields
    for label, names in _FIELDS.items():
        value = next((keys[name] for name in names.split() if name in keys), None)
        fields[label] = _text(value, signed=label in {"saves", "skills", "initiative"})
    size, kind, subtype = (_text(keys.get(key)) for key in ("size", "type", "subtype"))
    fields["type"] = f"{size} {kind}{f' ({subtype})' * bool(subtype)}, {_text(keys.get('alignment'))}".strip(", ")
    ac = _armour(keys.get("armorclass", keys.get("ac", keys.get("acclass"))), block)
    fields["ac"] = f"{ac} {_text(keys.get('armordesc'))}".strip()
    fields["hp"] = (
        f"{_text(keys.get('hitpoints', keys.get('hp')))} ({_text(keys.get('hitpointsroll', keys.get('hitdice')))})"
    )
    fields["xp"] = "".join(f"XP {keys[key]}" for key in ("xp", "experiencepoints") if key in keys)
    fields["scores"] = _scores(keys)
    more, dex = keys.get("initiativemodifier"), _keys(keys.get("abilities")).get("dex")
    if more and isinstance(more, int) and isinstance(dex, int):  # Improved Initiative adds it to the Dexterity's.
        fields["initiative"] = str(score_modifier(dex) + more)
    for ability in ABILITIES:
        fields["saves"] += (
            f", {ability} {_text(keys[f'{ability}save'], signed=True)}" if f"{ability}save" in keys else ""
        )
    for one in map(_keys, _listed(keys.get("proficiencies"))):
        kind, _, name = convert(one.get("proficiency"), Reference).index.replace("saving-throw", "save").partition("-")
        label = "saves" if kind == "save" else "skills"
        fields[label] = f"{fields[label]}, {name.replace('-', ' ')} {_text(one.get('value'), signed=True)}".strip(", ")
    for section, names in _SECTIONS.items():
        block.paragraphs += [_paragraph(section, one) for name in names.split() for one in _listed(keys.get(name))]
    for key in (key for key, value in keys.items() if isinstance(value, list) and key not in _OF_SECTIONS):
        powers = (one for one in keys[key] if isinstance(one, dict) and one.keys() >= {"name", "desc"})
        block.paragraphs += [_paragraph(key.title(), one) for one in powers if has_figure(str(one["desc"]))]
    if isinstance(below := document.get(BELOW), str) and all(one.section != ACTIONS for one in block.paragraphs):
        body = as_written(read_lines(below), LABELS, [])
        block.paragraphs += read_paragraphs([], body, 1, LABELS, block.notes)
    for heading, key in (("Spells", "spells"), (DESCRIPTION, "desc"), (DESCRIPTION, "description")):
        lines = (_text(line) for line in _listed(keys.get(key)))
        block.paragraphs += [Paragraph(TRAITS, heading, "\n".join(lines))] if key in keys else []
    return block


def _decoded(value: Any) -> Any:
    try:
        return json.loads(value) if isinstance(value, str) else value
    except (ValueError, RecursionError):
        raise Unreadable("One of its fields holds JSON that cannot be read.") from None


def _listed(value: Any) -> list[Any]:
    return value[:500] if isinstance(value, list) else [value] if value else []


def _text(value: Any, *, signed: bool = False, depth: int = 0) -> str:
    """As a book would print it."""
    if value is None or value is False or depth > 3:
        return ""
    if isinstance(value, list):
        parts = [_text(one, signed=signed, depth=depth + 1) for one in value[:100]]
        # One tool cuts its lists at every comma, also within "bludgeoning, piercing, and slashing from…".
        return ("; " if any("," in part for part in parts) else ", ").join(filter(None, parts))
    if isinstance(value, dict):
        keys = _keys(value)
        labels = ("asstring", "name", "value", "modifier", "notes", *["desc"] * signed)
        if named := [keys[key] for key in labels if key in keys]:
            return " ".join(
                _text(one, signed=signed, depth=depth + 1) for one in named[: 1 if "asstring" in keys else 3]
            )
        pairs = ((str(key).replace("_", " "), _text(one, signed=signed, depth=depth + 1)) for key, one in value.items())
        return ", ".join(f"{key} {one}".removesuffix(" True") for key, one in pairs if one and key != "unit")
    text = without_markup(str(value)[:20_000])
    return f"+{text}" if signed and text.isdecimal() else text


def _armour(armour: Any, block: Block) -> str:
    """Armour that is worn counts, but not a spell that must first be cast."""
    if not isinstance(armour, list):
        return _text(armour)
    kinds = [(_text(one.get("value")), _text(one.get("type"))) for one in map(_keys, armour[:10])]
    ac = next((value for value, kind in kinds if kind == "armor"), kinds[0][0])
    if len(kinds) == 1:
        return ac
    listed = ", ".join(f"{value} {kind}" for value, kind in kinds)
    block.notes.append(f"AC is {listed}, and {ac} was taken.")
    return f"{ac} ({listed})"


def _scores(keys: dict[str, Any]) -> str:
    """Only Fantasy Statblocks lists them bare, in the order that its format fixes."""
    held = keys.get("stats") or keys.get("abilities") or keys.get("abilityscores")
    scores = dict(zip(ABILITY_IDS, held, strict=False)) if isinstance(held, list) else _keys(held) or keys
    return " ".join(f"{one} {_text(scores.get(one, scores.get(one[:3])))}" for one in ABILITIES)


def _paragraph(section: str, source: Any) -> Paragraph:
    keys = _keys(source) or {"desc": source}
    heading, usage = _text(keys.get("name")).strip(" ."), keys.get("usage", keys.get("usagelimits"))
    if limit := _limit(_keys(usage)) if isinstance(usage, dict) else _text(usage).strip("()"):
        heading += f" ({limit})"
    if kind := _text(keys.get("actiontype")):  # Open5e's second version has one list for every section.
        section = f"{kind.replace('_', ' ').title()}s"
    text = _text(keys.get("desc", keys.get("content")))
    # The other formats' figures are cut from the prose, and often badly.
    if "damagedice" in keys or not keys.keys() & {"damage", "dc", "options", "actions", "actionoptions"}:
        return Paragraph(section, heading, text)
    action = convert(source, _Option, strict=False)
    breaths = {one.name: _figures(one) for one in action.breaths.listed()} if action.breaths else {}
    return Paragraph(section, heading, text, breaths or _figures(action))


def _limit(usage: dict[str, Any]) -> str:
    kind = _text(usage.get("type"))
    if roll := usage.get("minvalue") or (kind.startswith("RECHARGE") and usage.get("param")):
        return f"Recharge {roll}{'-6' * (roll != 6)}"
    if times := usage.get("times") or usage.get("param"):
        return f"{times}/Day"
    rests = _text(usage.get("resttypes"))
    return (
        f"Recharges after a {'Short or Long' if rests != 'long' else 'Long'} Rest"
        if "rest" in kind.lower() or rests
        else ""
    )


def _figures(action: _Option) -> Fields:
    figures: Fields = {"bonus": action.attack_bonus} if action.attack_bonus else {}
    if action.dc:
        figures |= {"save": (action.dc.dc_type.index, action.dc.dc_value), "halves": action.dc.success_type == "half"}
    first = next(([*one.listed(), one][0] for one in action.damage), None)
    if first and first.damage_type:
        figures["damage"] = typed(first.damage_dice, first.damage_type.index)
    return figures | {"routines": list(_routines(action))}


def _routines(action: _Option) -> Iterator[list[str]]:
    options = action.action_options.listed() if action.action_options else []
    # Where it has both, one of the options is made beside the actions.
    for routine in [action.actions + (one.items or [one]) for one in options[:20]] or [action.actions] * bool(
        action.actions
    ):
        if all(isinstance(one.count, int) or one.count in set("123456789") for one in routine):
            yield [one.action_name for one in routine[:20] for _ in range(int(one.count))]
