"""C2: NPCs from the library, alone or as the groups of a prepared encounter."""

import zlib
from collections.abc import Sequence
from contextlib import suppress
from itertools import islice
from typing import Annotated, Any, Self

from pydantic import Field, TypeAdapter, ValidationError

from projections.games.core.characters.creation import MOST_LIVING, CharacterCreated, CreateCharacter, creation_of
from projections.games.core.characters.stat_blocks import CastingAction, CastingActions, spells_held, with_casting
from projections.games.core.fights.turns import EncounterChange
from projections.games.language.definitions.action import Action
from projections.kernel.deciding.commands import Command
from projections.kernel.deciding.library import Fields, Library, not_in_library
from projections.kernel.deciding.play import Play
from projections.kernel.events import Event
from projections.kernel.fields import Model, Name
from projections.kernel.names import name_key
from projections.kernel.refusals import invalid_field
from projections.kernel.voice import Voice

NOT_OF_A_MONSTER = ("count", "copy_of", "inherits_from")
"""The fields of creation that are about one occasion, and so have no place in a stat block."""
_CASTS = TypeAdapter[tuple[list[CastingAction], list[Action]]](tuple[CastingActions, list[Action]])
_IDS_IN_A_RUN = 10_000
_PUBLIC = (CharacterCreated, EncounterChange)


class Group(Model):
    monster: Name | dict[str, Any]
    """A name in the library, or the fields of `create_character`."""
    count: Annotated[int, Field(ge=1, le=MOST_LIVING)] | None = None
    """Makes this many, numbered on from those alive. Without it, one takes the plain name if that is free."""
    name: Name | None = None
    """In place of the monster's own."""
    roll_hp: bool = False
    """Each rolls its Hit Dice, in place of the average."""

    def copied_from(self, library: Library) -> Self:
        fields = library.require("monster", self.monster) if isinstance(self.monster, str) else self.monster
        if isinstance(actions := fields.get("actions"), list):
            fields = fields | {"actions": list(map(library.action, actions))}
        casting, held = fields.get("spellcasting"), fields.get("actions", [])
        if isinstance(casting, dict) and isinstance(spells := casting.get("spells"), dict) and isinstance(held, list):
            taken = (str(one.get("name")) for one in held if isinstance(one, dict))
            fields = fields | {"actions": [*held, *spells_held(dict(islice(spells.items(), 100)), taken, library)]}
        if isinstance(casting, dict) and "actions" in casting:
            with suppress(ValidationError):  # Its creation is refused, and names the field.
                casts, actions = _CASTS.validate_python((casting["actions"], fields.get("actions", [])))
                fields = fields | {"actions": with_casting(casts, actions, library)}
        return self.model_copy(update={"monster": fields})

    def creation(self, play: Play, field: str) -> CreateCharacter:
        if isinstance(self.monster, str):
            raise not_in_library("monster", self.monster)
        creation = _read_monster(play, self.monster | ({"name": self.name} if self.name else {}), field)
        holder = play.state.characters.called(creation.name)
        count = self.count or (1 if holder and (holder.living or holder.kind == "pc") else None)
        max_hp = creation.max_hp or creation.average_hp()
        if self.roll_hp and creation.has_hit_dice():
            return creation.model_copy(update={"count": count, "max_hp": None, "hp": None})
        if self.roll_hp:
            play.warn("no_hit_dice", f"{creation.name} has no Hit Dice to roll, so each has the stat block's HP.")
        return creation.model_copy(update={"count": count, "max_hp": max_hp})


class PreparedEncounter(Model):
    name: Name | None = None
    monsters: Annotated[list[Group], Field(min_length=1, max_length=100, fail_fast=True)]


def with_creature_type(fields: Fields) -> Fields:
    """A monster may give its `type` as the sheet does. In a command, that field names the command."""
    kind = fields.get("type")
    if not isinstance(kind, str) or kind.endswith(".create_character"):
        return fields
    return {"creature_type": kind} | {field: one for field, one in fields.items() if field != "type"}


def _read_monster(play: Play, fields: Fields, field: str) -> CreateCharacter:
    for name in fields.keys() & NOT_OF_A_MONSTER:
        raise invalid_field(f"{field}.{name}", "this is no part of a monster")
    kind = f"{play.rules.ruleset.name}.create_character"
    try:
        return (
            creation_of(play.rules)
            .model_validate(with_creature_type(fields) | {"type": kind, "kind": "npc"})
            .as_monster()
        )
    except ValidationError as error:
        first = error.errors()[0]
        raise invalid_field(".".join([field, *map(str, first["loc"][:1])]), first["msg"]) from None


def bring_in(play: Play, creation: CreateCharacter) -> list[str]:
    """Gives their ids."""
    earlier = len(play.events)
    play.run(creation)
    return [event.character for event in play.events[earlier:] if isinstance(event, CharacterCreated)]


def bring_in_groups(play: Play, groups: Sequence[Group]) -> list[str]:
    """A group's ids follow from its name, so amending the size or the place of one leaves the others theirs."""
    whos = []
    for place, group in enumerate(groups):
        creation = group.creation(play, f"prepared.monsters.{place}.monster")
        key = name_key(creation.name)
        run = 100_000 + zlib.crc32(f"{key} {play.tally('group', key)}".encode()) % 900_000
        whos += bring_in(play, creation.with_ids_after(run * _IDS_IN_A_RUN))
    return whos


class BringsMonsters(Command):
    """It names in public those whom it makes, and tells nothing of their stat blocks."""

    _brought: list[str] = []

    def having_brought(self, whos: list[str]) -> Self:
        recorded = self.model_copy()
        recorded._brought = whos
        return recorded

    def mentions(self) -> list[str]:
        return [*super().mentions(), *self._brought]

    def sentences(self, events: Sequence[Event], voice: Voice) -> list[str]:
        brought = set(self._brought)
        told = [
            event for event in events if getattr(event, "character", None) not in brought or isinstance(event, _PUBLIC)
        ]
        return super().sentences(told, voice)
