"""C2: what a monster's stat block holds besides the numbers that the rules play."""

import re
from collections.abc import Iterable, Iterator, Mapping
from typing import Annotated, Any

from pydantic import Field

from projections.kernel.deciding.commands import CharacterCommand
from projections.kernel.deciding.library import Fields, Library
from projections.kernel.deciding.sheet_fields import ABSENT, SheetField, stored
from projections.kernel.events import CharacterEvent
from projections.kernel.fields import Count, Name, Text
from projections.kernel.names import name_key
from projections.kernel.state import Character, Part, State

Traits = Annotated[dict[Name, Text], Field(max_length=200)]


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
        raised = re.fullmatch(r"(.+) \(level ([1-9])\)", name)
        entry = library.find("spell", raised[1] if raised else name)
        if entry and name_key(entry.fields["name"]) not in keys:
            keys.add(name_key(entry.fields["name"]))
            spell = entry.fields.get("spell", {})
            level = {"spell": spell | {"level": int(raised[2])}} if raised and spell.get("level") else {}
            yield entry.fields | level | ({"uses": {"max": times, "reset": "long_rest"}} if times else {})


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
