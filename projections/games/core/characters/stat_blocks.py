"""C2: what a monster's stat block holds besides the numbers that the rules play."""

import re
from collections.abc import Iterable, Iterator, Mapping
from typing import Annotated, Any

from pydantic import Field

from projections.games.language.definitions.action import Action, Uses, as_written
from projections.kernel.deciding.commands import CharacterCommand
from projections.kernel.deciding.library import Fields, Library
from projections.kernel.deciding.sheet_fields import ABSENT, SheetField, stored
from projections.kernel.events import CharacterEvent
from projections.kernel.fields import Count, Model, Name, Positive, Text
from projections.kernel.names import name_key
from projections.kernel.state import Character, Part, State

Traits = Annotated[dict[Name, Text], Field(max_length=200)]
_LIMIT = {"uses", "recharge", "pool", "cost"}


class MonsterBlock(Part, frozen=True):
    hit_dice: int | str | None = None
    xp_value: int | None = None
    traits: Mapping[str, str] = {}


class MonsterBlockGiven(CharacterEvent, frozen=True, tag="monster_block_given"):
    hit_dice: int | str | None
    xp_value: int | None
    traits: dict[str, str]

    def change(self, character: Character) -> Character:
        return character.put(MonsterBlock(self.hit_dice, self.xp_value, self.traits))


def spells_held(spells: Mapping[str, Any], taken: Iterable[str], library: Library) -> Iterator[Fields]:
    """As actions: those of a spellcaster's that the library holds, with their uses a day."""
    keys = set(map(name_key, taken))
    for name, times in sorted(spells.items()) if not library.for_player else ():
        if (spell := _spell_called(name, library)) and name_key(spell["name"]) not in keys:
            keys.add(name_key(spell["name"]))
            yield spell | ({"uses": {"max": times, "reset": "long_rest"}} if times else {})


def _spell_called(name: str, library: Library) -> Fields | None:
    raised = re.fullmatch(r"(.+) \(level ([1-9])\)", name)
    if (entry := library.find("spell", raised[1] if raised else name)) is None:
        return None
    spell = entry.fields.get("spell", {})
    return entry.fields | ({"spell": spell | {"level": int(raised[2])}} if raised and spell.get("level") else {})


class CastingAction(Model):
    """A stat block's action that casts one of some spells. All of them draw on its limit, if it has one."""

    name: Name
    spells: Annotated[list[Name], Field(max_length=20)]
    dc: Positive | None = None
    uses: Uses | None = None
    recharge: Annotated[int, Field(ge=1, le=6)] | None = None
    pool: Name | None = None
    cost: Positive = 1
    by_hand: Text | None = None

    def among(self, actions: list[Fields], library: Library) -> list[Fields]:
        """Once the library holds all its spells, they take the place of the bare action of its name."""
        spells = [one for name in self.spells if not library.for_player and (one := _spell_called(name, library))]
        is_a_part = any(self.name in (one.get("sequence") or ()) for one in actions)
        if len(spells) == len(self.spells) and not is_a_part:
            actions = [one for one in actions if one["name"] != self.name or "spell" in one]
        taken = {name_key(one["name"]) for one in actions}
        return [*actions, *(one for one in map(self._casting, spells) if name_key(one["name"]) not in taken)]

    def _casting(self, spell: Fields) -> Fields:
        is_namesake = name_key(spell["name"]) == name_key(self.name)
        action = spell | {"name": self.name if is_namesake else f"{self.name[:45]} ({spell['name'][:50]})"}
        if self.uses or self.recharge:
            limit = self.model_dump(mode="json", include=_LIMIT, exclude_defaults=True)
            action = {key: one for key, one in action.items() if key not in _LIMIT} | {"pool": self.name} | limit
        lacks_a_save = self.dc and "'save':" not in str(spell)
        unused = lacks_a_save and f"Its DC is {self.dc}, but the library's {spell['name']} calls for no save."
        if told := " ".join(filter(None, [self.by_hand, unused or None])):
            action["by_hand"] = told
        return action | ({"spell": spell["spell"] | {"dc": self.dc}} if self.dc and "spell" in spell else {})


CastingActions = Annotated[list[CastingAction], Field(max_length=20)]


def with_casting(casts: Iterable[CastingAction], actions: Iterable[Action], library: Library) -> list[Fields]:
    written = list(map(as_written, actions))
    for one in casts:
        written = one.among(written, library)
    return written


class SheetCommand(CharacterCommand):
    """It writes on a sheet, so for an NPC it would tell of the stat block."""

    def always_secret(self, state: State) -> bool:
        return state.characters[self.character].kind == "npc"


def of_npcs(character: Character, value: object) -> Any:
    """A player character's sheet has such a field only once it is set."""
    return ABSENT if character.kind == "pc" and not value else value


MONSTER_FIELDS = (
    stored(
        "xp_value",
        Count | None,
        "The XP for defeating this NPC.",
        MonsterBlock,
        read=lambda _, one: of_npcs(one, one.get(MonsterBlock).xp_value),
        label="XP value",
        optional=True,
    ),
    SheetField(
        "traits",
        dict[str, str],
        "What the ledger does not play, by heading, for the GM to read.",
        lambda _, one: dict(one.get(MonsterBlock).traits) or ABSENT,
        optional=True,
    ),
)
