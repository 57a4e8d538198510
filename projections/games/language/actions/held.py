"""The actions on a sheet: the character's own, and those that equipped items, effects and house rules give."""

from collections.abc import Iterable, Mapping, Sequence
from functools import lru_cache
from typing import Any

from projections.games.core.belongings.holders import Pack
from projections.games.core.belongings.item_names import is_same_name
from projections.games.core.conditions import HeldConditions, given_sources
from projections.games.language.definitions.action import as_text, from_text, read_action
from projections.games.steps.lingering import Borne
from projections.kernel.deciding.held_action import HeldAction
from projections.kernel.deciding.mechanic import Mechanic
from projections.kernel.deciding.scene import Scene
from projections.kernel.events import CharacterEvent
from projections.kernel.names import name_key, unknown_name
from projections.kernel.refusals import NotFound
from projections.kernel.state import Character, Part
from projections.kernel.state.reads import aspect
from projections.kernel.voice import Voice


class OwnActions(Part, frozen=True):
    actions: tuple[HeldAction, ...] = ()

    def flaw(self) -> str | None:
        try:
            for one in self.actions:
                read_action(one.definition)
        except ValueError:
            return "an action that cannot be read"
        return None


class ActionDefined(CharacterEvent, frozen=True, tag="action_defined"):
    name: str
    action: dict[str, Any]

    shown = ("name", "action")

    def change(self, character: Character) -> Character:
        actions = {name_key(one.name): one for one in character.get(OwnActions).actions}
        actions[name_key(self.name)] = HeldAction(self.name, as_text(self.action))
        return character.put(OwnActions(tuple(actions.values())))

    def tell(self, voice: Voice) -> str:
        has = "knows the spell" if self.action.get("spell") else "has the action"
        return voice.privately(self.character, f"{has} {self.name}")


def item_actions(character: Character) -> Sequence[tuple[HeldAction, bool]]:
    """Each with whether it is equipped. One whose name is taken goes by its item's."""
    items = aspect(character.get(Pack), "usable")
    return _of_items(tuple(items), character.get(OwnActions).actions) if items else ()


@lru_cache(maxsize=1024)
def _of_items(items: tuple[tuple[str, str, bool], ...], own: tuple[HeldAction, ...]) -> list[tuple[HeldAction, bool]]:
    found, taken = [], {name_key(one.name) for one in own}
    for item, text, equipped in items:
        if name_key(name := from_text(text)["name"]) in taken:
            found.append((HeldAction(name := item, as_text(from_text(text) | {"name": item}), item=item), equipped))
        else:
            found.append((HeldAction(name, text, item=item), equipped))
        taken.add(name_key(name))
    return found


def own_and_item_actions(character: Character, waiting: bool) -> Iterable[HeldAction]:
    """As `Mechanic.actions`. One that an effect lends stands in for an item's of the same name."""
    found = list(character.get(OwnActions).actions)
    lent = [
        HeldAction(from_text(text)["name"], text, effect=condition, names=tuple(terms.names.items()))
        for condition, terms in aspect(character.get(HeldConditions), "lending")
        for text in terms.actions
    ]
    if not waiting or aspect(character.get(Pack), "waiting"):
        taken = {name_key(one.name) for one in lent}
        found += [one for one, worn in item_actions(character) if worn and not (lent and name_key(one.name) in taken)]
    return found + lent


def lending(character: Character, held: HeldAction) -> Borne | None:
    """The source of a condition that the action comes from: the newest, as on the sheet."""
    for source in reversed(given_sources(character, held.effect) if held.effect else ()):
        if held.effect and source.terms and held.definition in source.terms.actions:
            return held.effect, source, source.terms
    return None


def actions_of(scene: Scene, character: Character) -> Mapping[str, HeldAction]:
    """By `name_key`. Of two with one name, the character has the first."""
    found: dict[str, HeldAction] = {}
    for one in scene.gather(Mechanic.actions, character):
        found.setdefault(name_key(one.name), one)
    return found


def action_named(scene: Scene, character: Character, name: str) -> HeldAction | None:
    """The packs come last, and are not read for an action that the character has anyway."""
    key = name_key(name)
    for actions in scene.rules.hooks(Mechanic.actions):
        for one in actions(scene, character):
            if name_key(one.name) == key:
                return one
    return None


def require_action(scene: Scene, character: Character, name: str) -> HeldAction:
    if held := action_named(scene, character, name):
        return held
    actions = actions_of(scene, character)
    refusal = unknown_name(f"action on {character.name}'s sheet", name, (one.name for one in actions.values()))
    of_items = [
        one
        for one in item_actions(character)
        if is_same_name(one[0].name, name) or is_same_name(one[0].item or "", name)
    ]
    if len(of_items) == 1:
        held, equipped = of_items[0]
        if not equipped:
            refusal = NotFound(f"{character.name} has put {held.item} away. Equip it first.", nearest=[])
            raise refusal.first(f"Equip {held.item}", type="equip_item", character=character.id, item=held.item)
        if held in actions.values():
            return held
    raise refusal
