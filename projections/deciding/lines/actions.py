"""Which of a sheet's actions a saying's `manner` may name, and which it means if it names none."""

from collections.abc import Callable, Iterator, Mapping
from functools import lru_cache
from typing import Any

from projections.deciding.lines.english import ARTICLES
from projections.deciding.lines.matching import Things, named, squeezed
from projections.deciding.lines.typist import Typist, remembered
from projections.games.core.belongings.item_names import is_same_name, is_sort_of
from projections.games.language.definitions.reaction import ActionReaction
from projections.kernel.names import find_name, name_key
from projections.sheets.kept_fields import SomeFields

Written = Mapping[str, Any]


def _range(action: Written) -> str | None:
    return None if action.get("attack") is None else action["attack"].get("range", "melee")


def harms(action: Written) -> bool:
    parts = "attack", "damage", "save", "sequence", "budget", "harmful"
    return any(action.get(part) not in (None, False) for part in parts)


ATTACKS = frozenset({"attack", "melee", "ranged", "thrown"})
_NAMED: dict[str, Callable[[Written], bool]] = {
    **dict.fromkeys((*ATTACKS, "harm"), harms),
    **dict.fromkeys(("cast", "spell"), lambda action: bool(action.get("spell"))),
    "use": lambda _: True,
    "consume": lambda action: not harms(action) or bool(action.get("spell") and action.get("consumes")),
    "heal": lambda action: action.get("heal") is not None,
}
"""By manner, the actions that a line may name."""


@remembered
def _actions(holdings: SomeFields) -> dict[str, Written]:
    return {name_key(one["name"]): one for one in holdings.values.get("actions") or ()}


def parts_of(typist: Typist, who: str | None, action: str) -> list[Written]:
    """The action, and those in its sequence."""
    return _parts(_actions(typist.holdings(who)), action)


def _parts(actions: Mapping[str, Written], action: str) -> list[Written]:
    chosen = actions.get(name_key(action), {})
    return [chosen, *(actions.get(name_key(name), {}) for name in chosen.get("sequence") or ())]


def action_names(typist: Typist, who: str | None, manner: str) -> Things:
    return _action_names(typist.holdings(who), manner)


@remembered
def _action_names(holdings: SomeFields, manner: str) -> Things:
    actions = _actions(holdings).values()
    weapons = weapons_of(holdings, manner) if manner in ATTACKS else []
    likeliest = weapons or [one["name"] for one in actions if _NAMED[manner](one)]
    rest = (one["name"] for one in actions if manner == "cast" or _NAMED[manner](one))
    lent = (named(item, one["name"]) for item, one in _lent(holdings) if _NAMED[manner](one))
    through = (named(spell, one["name"]) for spell, one in _cast_through(holdings) if _NAMED[manner](one))
    what = "spell" if manner in {"cast", "spell"} else "action"
    return Things(what, map(named, likeliest), map(named, rest), lent, through)


def _cast_through(holdings: SomeFields) -> Iterator[tuple[str, Written]]:
    """`Hellfire (Fireball)` also goes by its spell, or a line would cast the library's, with no limit."""
    for action in _actions(holdings).values():
        if action.get("spell") and action["name"].endswith(")"):
            yield action["name"][:-1].rpartition("(")[2], action


def _lent(holdings: SomeFields) -> Iterator[tuple[str, Written]]:
    """An item's action also goes by the item's name: the Wand's is Magic Missile."""
    for item, held in (holdings.values.get("items") or {}).items():
        action = held.get("action") and _actions(holdings).get(name_key(held["action"].get("name", "")))
        if action and action.items() >= held["action"].items():
            yield item, action


def held_action(typist: Typist, who: str | None, name: str, *, unlisted: bool = True) -> Written:
    """By its whole name: one on the sheet, or a known spell that hurts or heals. A caster may know `unlisted` ones."""
    first, _, rest = name.partition(" ")
    name = rest if first.casefold() in ARTICLES else name
    if len(found := action_names(typist, who, "use").whole(name)) == 1:
        return parts_of(typist, who, found[0].value)[0]
    known = typist.holdings(who).values.get("spells")
    if unlisted and known is None and typist.on_sheet(who, "highest_spell_level"):
        known = typist.stored.open_spells()
    found = _spells(tuple(known or ())).whole(name)
    spell = {**typist.stored.spell(found[0].value), "name": found[0].value} if found else {}
    return spell if spell.keys() & {"damage", "heal"} else {}


@lru_cache(maxsize=64)
def _spells(names: tuple[str, ...]) -> Things:
    return Things("spell", map(named, names))


def is_spared(typist: Typist, who: str, action: Written, line: str) -> bool:
    """To cast a spell that one can cast oneself leaves its scroll in the pack, unless the line names the scroll."""
    if not (action.get("spell") and action.get("consumes")):
        return False
    items = [squeezed(item) for item, one in _lent(typist.holdings(who)) if one is action and item != action["name"]]
    if any(name in squeezed(line) for name in ("scroll", *items)):
        return False
    known, highest = typist.on_sheet(who, "spells"), typist.on_sheet(who, "highest_spell_level") or -1
    can_cast = action["spell"]["level"] <= highest if known is None else find_name(action["name"], known)
    return bool(can_cast) or squeezed(action["name"]) not in squeezed(line)


@remembered
def weapons_of(holdings: SomeFields, manner: str) -> list[str]:
    """Those that fit the verb. A spell counts only for one who has no other attack."""
    actions = _actions(holdings).values()
    ranges = {one["name"]: set(map(_range, _parts(_actions(holdings), one["name"]))) - {None} for one in actions}
    attacks = [one for one in actions if ranges[one["name"]]]
    names = [one["name"] for one in [one for one in attacks if not one.get("spell")] or attacks]
    fitting = [name for name in names if manner == "attack" or manner in ranges[name]]
    traits = {one["name"]: (one.get("attack") or {}).get("traits") or () for one in attacks}
    thrown = [name for name in names if "thrown" in traits[name] or "dagger" in name_key(name)]
    return fitting or thrown * (manner == "thrown")


def _usual_ammunition(holdings: SomeFields) -> set[str]:
    attacks = (one.get("attack") or {} for one in _actions(holdings).values())
    return {one["ammunition"] for one in attacks if one.get("ammunition")}


def is_shot(typist: Typist, who: str | None, item: str) -> bool:
    return any(is_sort_of(item, usual) for usual in {"arrow", "bolt", *_usual_ammunition(typist.holdings(who))})


@remembered
def ammunition_names(holdings: SomeFields) -> Things:
    """The items that a weapon on the sheet may shoot in place of its usual."""
    kinds = _usual_ammunition(holdings)
    items = (one for one in holdings.values.get("items") or () if name_key(one) not in _actions(holdings))
    shot = (one for one in items if any(is_sort_of(one, usual) and not is_same_name(one, usual) for usual in kinds))
    return Things("ammunition", map(named, shot), parts=False)


def is_answer(action: Written) -> bool:
    """Whether it can only be a reaction to an earlier entry."""
    return bool(action.get("reaction") and ActionReaction.model_validate(action["reaction"]).gives())


def is_weapon(action: Written) -> bool:
    return action.get("attack") is not None and not action.get("spell")


def is_used_once(typist: Typist, who: str, action: Written) -> bool:
    """Whether it would matter if one use were recorded twice: it has a price, or it lasts."""
    spell = action.get("spell") or {}
    is_paid = spell.get("level") and any(typist.on_sheet(who, one) for one in ("spell_slots", "mana"))
    lasts = spell and (spell.get("concentration") or any(map(action.get, ("effect", "own_effect", "do"))))
    return bool(is_paid or lasts or any(map(action.get, ("uses", "recharge", "spends", "slot", "consumes"))))


def is_melee(action: Written) -> bool:
    return _range(action) == "melee"


def needs_target(action: Written) -> bool:
    """A potion is for its drinker, but a spell that does something to someone is cast at someone."""
    parts = "heal", "effect", "cures", "temporary_hp", "revives", "choices", "do"
    spell = action.get("spell")
    return harms(action) or bool(spell and not spell.get("on_self") and any(map(action.get, parts)))
