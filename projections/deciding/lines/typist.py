"""Whoever types a line: their rights, and the characters that they may know."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence, Set
from functools import cached_property, wraps
from operator import attrgetter
from typing import Any, Concatenate, ParamSpec, Protocol, TypeVar, cast

from projections.catalogue import scene_of
from projections.deciding.lines.matching import Name, Names, named, pieces_of, rarest_part, starting_with
from projections.deciding.rights import player_at, players_may_send
from projections.kernel.deciding.sheet_fields import ABSENT
from projections.kernel.refusals import Forbidden
from projections.kernel.state import ID_PATTERN, PARTY, Character
from projections.record.content import Head
from projections.sheets.kept_fields import SomeFields, kept_fields

P = ParamSpec("P")
T = TypeVar("T")
K = TypeVar("K", bound="Typist | SomeFields")

_MOST_HOLDERS = 12
_HOLDINGS = ("actions", "items", "counters", "supplies", "spells")


class Stored(Protocol):
    """What a line may need that is not in the state."""

    def last_used(self, who: str, actions: Sequence[str]) -> str | None:
        """The one of these that the character used last, as far as the typist may know."""

    def is_offered(self, who: str, action: str) -> bool:
        """Whether the last entry that concerns the character offers them this reaction."""

    def just_added(self) -> Sequence[str]:
        """The NPCs that were added since play last moved on."""

    def spell(self, name: str) -> Mapping[str, Any]:
        """The library's, as an action is written. Empty if it has none."""

    def library(self, kind: str) -> Sequence[str]:
        """The names of the library's entries of that kind."""

    def open_spells(self) -> Sequence[str]:
        """The names of those that ship, which anyone may know of."""

    def shop(self) -> Sequence[str]:
        """The names of the items that a player may know of."""


def remembered(work: Callable[Concatenate[K, P], T]) -> Callable[Concatenate[K, P], T]:
    """Worked out once for a typist or their holdings, since every saying and choice that is tried asks the same."""

    @wraps(work)
    def recall(keeper: K, /, *given: P.args, **_: P.kwargs) -> T:
        if (key := (work, given)) not in keeper.memory:
            keeper.memory[key] = work(keeper, *given, **_)
        return cast(T, keeper.memory[key])

    return recall


class Typist:
    def __init__(self, head: Head, owned: Set[str] | None, stored: Stored) -> None:
        """`owned` is None for a GM."""
        player = player_at(head, owned)
        self.scene = scene_of(head.names.as_heard(head.state, player.owned) if player else head.state)
        self.player, self.stored = player, stored
        self.characters = _Characters(self)
        self.memory: dict[object, Any] = {}

    def may_send(self, kind: str) -> bool:
        return self.player is None or players_may_send(kind, trusted=self.player.trusted)

    def knows(self, character: Character) -> bool:
        return self.player is None or self.player.knows(character)

    def check_plays(self, who: str) -> None:
        if self.player and who not in self.player.owned:
            raise Forbidden(f"{self.name(who)} is not yours to play.")

    def sees_sheet(self, who: str) -> bool:
        return self.player is None or not self.player.is_kept_from(self.scene.state, who)

    @remembered
    def on_sheet(self, who: str | None, field: str) -> Any:
        """None where there is no such field, or the typist may not see it."""
        scene = self.scene
        if who == PARTY:
            return shared.read(scene.state) if (shared := scene.rules.party_fields.get(field)) else None
        if who is None or field not in scene.rules.fields or not self.sees_sheet(who):
            return None
        value = scene.rules.fields[field].read(scene, scene.character(who))
        return None if value is ABSENT else value

    @remembered
    def holdings(self, who: str | None) -> SomeFields:
        """The fields that hold named things. They seldom change, so they outlast the typist."""
        if who is None or who == PARTY or not self.sees_sheet(who):
            return SomeFields({name: self.on_sheet(who, name) for name in _HOLDINGS})
        return kept_fields(self.scene, self.scene.character(who), _HOLDINGS)

    def is_npc(self, who: str) -> bool:
        return who != PARTY and self.scene.state.characters[who].kind == "npc"

    def name(self, who: str) -> str:
        return PARTY if who == PARTY else self.scene.state.characters[who].name

    @cached_property
    def own(self) -> list[str]:
        """A player's characters: the living ones, if there are any."""
        given = self.scene.state.characters.in_order(self.player.owned if self.player else ())
        return [one.id for one in given if one.living] or [one.id for one in given]

    def usual_actor(self, *, by_turn: bool = True) -> str | None:
        """A player's only character, else whoever's turn it is, if the typist plays them."""
        if len(self.own) == 1:
            return self.own[0]
        encounter = self.scene.state.encounter
        turn = encounter.turn if encounter and by_turn else None
        return turn if self.player is None or turn in self.own else None

    @cached_property
    def possible_actors(self) -> list[str]:
        return self.own if self.player else [one.value for one in self.characters.party()]

    @cached_property
    def callings(self) -> set[str | None]:
        """The classes and races by which those at the table may be spoken of."""
        heroes = self.scene.state.characters.in_order(self.likely_holders())
        return {word for one in heroes for word in (one.character_class, one.race)}

    @remembered
    def likely_holders(self) -> list[str]:
        """Those whose sheets a line may be about without naming them."""
        return list(dict.fromkeys(filter(None, [self.usual_actor(), *self.possible_actors[:_MOST_HOLDERS]])))


class _Characters(Names):
    """Those in the encounter come first. A dead NPC goes only by a whole name."""

    def __init__(self, typist: Typist) -> None:
        super().__init__("character")
        self._typist, self._state = typist, typist.scene.state
        self._parts: dict[str, list[Name]] = {}
        self._wholes: dict[str, list[Name]] = {}

    def _names(self, characters: Iterable[Character]) -> Iterator[Name]:
        knows = self._typist.knows
        return (named(one.name, one.id) for one in characters if (one.kind == "pc" or one.living) and knows(one))

    @cached_property
    def _present(self) -> list[Name]:
        encounter = self._state.encounter
        return list(self._names(self._state.characters[who] for who in (encounter.order if encounter else ())))

    @cached_property
    def _pieces_in_play(self) -> tuple[list[str], str]:
        pieces = list(map(pieces_of, map(attrgetter("name"), self._state.characters.in_play())))
        return pieces, "".join(pieces)

    def groups(self, typed: str) -> Iterator[Iterable[Name]]:
        yield self._present
        part, (pieces, joined) = rarest_part(typed), self._pieces_in_play
        if part in joined:
            everyone = zip(self._state.characters.in_play(), pieces, strict=True)
            yield self._names(one for one, own in everyone if part in own)

    def whole(self, typed: str) -> list[Name]:
        if typed not in self._wholes:
            roster = self._state.characters
            whos = roster.bearers(typed) + (typed,) * bool(ID_PATTERN.fullmatch(typed))
            found = self._wholes[typed] = []
            for one in map(roster.get, reversed(whos)):
                if one and not found and self._typist.knows(one):
                    found.append(named(one.name, one.id))
        return self._wholes[typed]

    def party(self) -> list[Name]:
        return list(self._names(self._state.characters.party()))

    def foes(self) -> list[Name]:
        """Those in the encounter who are not on the party's side."""
        typist = self._typist
        npcs = (one for one in self._present if typist.is_npc(one.value))
        return [one for one in npcs if typist.on_sheet(one.value, "side") != "party" and one.value not in typist.own]

    def of_kind(self, kind: str) -> list[Name]:
        """The NPCs with those words in their names: those in the encounter, if any are."""
        words = pieces_of(kind)
        alike = ([one for one in group if words in one.pieces] for group in self.groups(kind))
        return next(filter(None, ([one for one in group if self._typist.is_npc(one.value)] for group in alike)), [])

    def alike(self, typed: str) -> list[Name]:
        """One who fell in this fight is the likeliest to have been meant."""
        encounter, knows = self._state.encounter, self._typist.knows
        fighters = self._state.characters.in_order(encounter.order if encounter else ())
        fallen = (named(one.name, one.id) for one in fighters if not one.living and knows(one))
        return [*starting_with(typed, fallen), *super().alike(typed)]

    def parts(self, typed: str) -> list[Name]:
        if typed not in self._parts:
            self._parts[typed] = super().parts(typed)
        return self._parts[typed]
