"""An effect as its bearer holds it, with all that was fixed when it was applied."""

from collections.abc import Mapping
from functools import lru_cache
from typing import Any

from msgspec import Struct

from projections.games.language.definitions.action import as_text, names_read, names_read_in
from projections.games.language.definitions.effect import Clause, DefenceFields, EffectFields, ItemEffect
from projections.kernel.deciding.formula_paths import value_at
from projections.kernel.names import slug
from projections.kernel.rolls.damage import Defences
from projections.kernel.rolls.trials import EDGES


class EndingSave(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    against: str
    dc: int | None
    on_damage: str | None = None
    each_turn: bool = True


class ForcingOut(Struct, frozen=True, forbid_unknown_fields=True):
    damage: int
    against: str
    dc: int | None


class Wasting(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    since: int
    drain: int | str
    save: EndingSave | None = None
    cured_by_save: bool = False


class Terms(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    source: str | None = None
    """The name of the action or item."""
    modifiers: dict[str, int | str] = {}
    names: dict[str, int] = {}
    """The action's own values that the modifiers read."""
    defences: Defences = Defences()
    save_ends: EndingSave | None = None
    concentration: bool = False
    listed: tuple[Clause, ...] = ()
    """The modifiers that were written as a list."""
    actions: tuple[str, ...] = ()
    """As JSON text."""
    brings: tuple[str, ...] = ()
    fatal: bool = False
    magical: bool = False
    ends_on: tuple[str, ...] = ()
    prevents: tuple[str, ...] = ()
    max_hp: int = 0
    least_ac: int = 0
    speed_percent: int = 100
    ongoing: int | str | None = None
    weapon_traits: tuple[str, ...] = ()
    best_healing: bool = False
    ongoing_at: str = "bearer_turn_end"
    ongoing_save: EndingSave | None = None
    ends_with_giver: bool | str = False
    forced_out: ForcingOut | None = None
    leaves: tuple[str, ...] = ()
    daily: Wasting | None = None
    own_turn_at: int | None = None
    """The time of its bearer's turn, if it was given in one. What it lends waits for the end of the next."""
    one_weapon: bool | str = False
    """True until it has settled on the action of some name."""
    unseen: bool = False
    """An NPC's own mark, of which players do not hear."""

    def clauses(self) -> tuple[Clause, ...]:
        return self.listed or tuple(Clause(*pair) for pair in self.modifiers.items())


_AS_WRITTEN = ("fatal", "speed_percent", "ongoing", "ongoing_at", "ends_with_giver", "best_healing", "one_weapon")


def defences_in(fields: DefenceFields) -> Defences:
    lists = (getattr(fields, name) for name in Defences.__struct_fields__)
    return Defences(*(tuple(dict.fromkeys(map(slug, names))) for names in lists))


def terms_of(effect: EffectFields, source: str | None, names: Mapping[str, Any]) -> Terms:
    clauses, actions = tuple(effect.clauses()), tuple(map(as_text, effect.actions))
    read = {name for one in clauses for name in names_in_clause(one)}.union(*map(names_read_in, actions))
    read |= names_read(effect.ongoing) | names_read(effect.daily.drain if effect.daily else None)
    kept = (name for name in sorted(read & names.keys()) if name != "event" and isinstance(names[name], int | dict))
    is_a_list = isinstance(effect.modifiers, list)
    return Terms(
        source,
        modifiers={} if is_a_list else {one.to: one.add for one in clauses},
        listed=clauses if is_a_list else (),
        names={name: int(value_at(names[name], ())) for name in kept},
        defences=defences_in(effect),
        actions=actions,
        ends_on=tuple(effect.ends_on),
        prevents=tuple(effect.prevents),
        brings=tuple(map(slug, effect.brings)),
        leaves=tuple(map(slug, effect.leaves)),
        weapon_traits=tuple(map(slug, effect.weapon_traits)),
        least_ac=effect.least_ac or 0,
        **{field: getattr(effect, field) for field in _AS_WRITTEN},
    )


def names_in_clause(clause: Clause) -> set[str]:
    return names_read(clause.test) | (set() if clause.add in EDGES else names_read(clause.add))


@lru_cache(maxsize=4096)
def read_item_effect(item: str, text: str) -> tuple[str, Terms]:
    """Its condition, and its terms."""
    effect = ItemEffect.model_validate_json(text)
    return effect.condition or item, terms_of(effect, item, {})
