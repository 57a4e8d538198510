"""C3 and C11: resistance, immunity and vulnerability to types of damage, and immunity to conditions."""

import re
from typing import Any

from msgspec.structs import astuple, replace

from projections.games.core.conditions import ruleset_condition
from projections.games.language.definitions.defence import WEAPON_TYPES, read_defence
from projections.games.language.definitions.effect import DefenceFields, Names
from projections.games.language.definitions.terms import defences_in
from projections.kernel.deciding.commands import Command
from projections.kernel.deciding.mechanic import Mechanic
from projections.kernel.deciding.play import Play
from projections.kernel.deciding.scene import Scene
from projections.kernel.deciding.settable import Settable
from projections.kernel.deciding.sheet_fields import SheetField
from projections.kernel.events import CharacterEvent
from projections.kernel.names import slug
from projections.kernel.rolls.damage import ALL, Damage, Defences
from projections.kernel.state import Character, Part
from projections.kernel.voice import Voice, listing, spoken

_NONE = Defences()


class OwnDefences(Part, frozen=True):
    defences: Defences = _NONE


class DefencesGiven(CharacterEvent, frozen=True, tag="defences_given"):
    defences: Defences

    shown = ("defences",)

    def change(self, character: Character) -> Character:
        return character.put(OwnDefences(self.defences))


class DamageAdjusted(CharacterEvent, frozen=True, tag="damage_adjusted"):
    damage_type: str
    before: int
    after: int

    shown = ("damage_type", "before", "after")

    def tell(self, voice: Voice) -> str:
        does = "is vulnerable to" if self.after > self.before else "resists" if self.after else "shrugs off"
        kind = "" if self.damage_type == ALL else f"{spoken(self.damage_type)} "
        words = f"{does} the {kind}damage ({self.before} becomes {self.after})"
        return voice.privately(self.character, words)


def defences_of(scene: Scene, character: Character) -> Defences:
    """Their own, and those that they have for now."""
    own = character.get(OwnDefences).defences
    granted = scene.gather(Mechanic.defences, character)
    if not granted:
        return own
    by_kind = zip(*map(astuple, (own, *granted)), strict=True)
    return Defences(*(tuple(dict.fromkeys(name for names in kind for name in names)) for kind in by_kind))


def is_proof_against_spell(scene: Scene, character: Character, level: int) -> bool:
    """By an immunity such as `spells to level 6`."""
    found = (re.fullmatch(r"spells_to_level_(\d{1,3})", one) for one in defences_of(scene, character).immunities)
    return any(one and level <= int(one[1]) for one in found)


def _any_meets(defences: tuple[str, ...], kind: str | None, damage: Damage) -> bool:
    plus = damage.attack.plus if damage.attack else None
    return any(read_defence(one).meets(kind, damage.qualities, plus) for one in defences)


def _warn_of_no_type(play: Play, damage: Damage, defences: Defences) -> None:
    """Where it would have counted otherwise as a weapon's."""
    lists = (defences.resistances, defences.immunities, defences.vulnerabilities)
    untyped = [_any_meets(one, None, damage) for one in lists]
    if kinds := [kind for kind in WEAPON_TYPES if [_any_meets(one, kind, damage) for one in lists] != untyped]:
        name = play.character(damage.character).name
        subject = "Part of this" if damage.shares else "This"
        detail = f"{subject} damage has no type, so it passed {name}'s defences against {listing(kinds)} damage."
        play.warn("untyped_damage", f"{detail} If it should not have, amend it with its type.", damage.character)


def after_defences(play: Play, damage: Damage) -> Damage:
    defences, shares = defences_of(play, play.character(damage.character)), []
    if defences == _NONE:
        return damage
    if (damage.by or damage.source) and damage.has_untyped_part and not damage.critical:
        _warn_of_no_type(play, damage, defences)
    for kind, amount in damage.parts:
        left = amount
        if amount > 0:
            left = amount // 2 if _any_meets(defences.resistances, kind, damage) else amount
            left *= 2 if _any_meets(defences.vulnerabilities, kind, damage) else 1
            left = 0 if _any_meets(defences.immunities, kind, damage) else left
            if left != amount:
                play.emit(DamageAdjusted(damage.character, kind or ALL, amount, left))
        shares.append((kind, left))
    return replace(
        damage, amount=max(0, sum(left for _, left in shares)), shares=tuple(shares) if damage.shares else ()
    )


def _meaning(scene: Scene, condition: str) -> str:
    return ruleset_condition(scene, condition) or slug(condition)


def _field(name: str, description: str) -> SheetField:
    def put(character: Character, names: Any, _key: str) -> Character:
        change = {name: tuple(dict.fromkeys(map(slug, names)))}
        return character.put(OwnDefences(replace(character.get(OwnDefences).defences, **change)))

    def read(scene: Scene, character: Character) -> list[str]:
        return list(getattr(defences_of(scene, character), name))

    return SheetField(name, list[str], description, read, on_card=True, settable=(Settable(name, Names, put),))


class DamageTypes(Mechanic):
    name = "defences"
    summary = "Resistance, immunity and vulnerability to types of damage, and immunity to conditions."
    rule_ids = ("C3", "C11")
    rulings = {
        "C3": "A save halves the whole of the damage, and then each type is halved, dropped or doubled. A type that "
        "is both resisted and doubled is halved first. Damage with no type is changed only by a defence against `all`. "
        "Damage by hand passes a defence with `unless`, but not if it is labelled with that defence's type, or for "
        "`all`, as bludgeoning, piercing or slashing.",
        "C11": "An immunity keeps a condition from being given. It does not end one that is held already.",
    }
    fields = (
        _field("resistances", "The types of damage that are halved, with those that effects grant."),
        _field("immunities", "The types of damage that are dropped."),
        _field("vulnerabilities", "The types of damage that are doubled."),
        _field("condition_immunities", "The conditions that do not take hold."),
    )

    def equip(self, play: Play, who: str, creation: Command | None) -> None:
        if isinstance(creation, DefenceFields) and (defences := defences_in(creation)) != _NONE:
            play.emit(DefencesGiven(who, defences))

    def admit_condition(self, play: Play, who: str, condition: str) -> bool:
        immunities = defences_of(play, play.character(who)).condition_immunities
        return not any(_meaning(play, one) == _meaning(play, condition) for one in immunities)
