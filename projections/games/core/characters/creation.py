"""C2: making characters. Each ruleset's `create_character` extends this one."""

import re
from collections.abc import Iterable, Mapping, Sequence
from typing import Annotated, Any, ClassVar, Literal, Self

from msgspec.structs import asdict, replace
from pydantic import Field

from projections.games.core.belongings.armour import armour_class, stat_block_ac
from projections.games.core.belongings.coins import GOLD, Money, count_out
from projections.games.core.belongings.gold import gain
from projections.games.core.characters.nature import NatureFields
from projections.games.core.characters.stat_blocks import (
    MonsterBlock,
    MonsterBlockGiven,
    Traits,
    spells_held,
    with_casting,
)
from projections.games.core.defences import OwnDefences
from projections.games.language.definitions.action import MOST_ACTIONS, Action, copied_action, given_action, read_action
from projections.games.language.definitions.effect import DefenceFields
from projections.games.language.definitions.vetting import Vetting
from projections.kernel.deciding.commands import Command
from projections.kernel.deciding.library import Library
from projections.kernel.deciding.mechanic import Mechanic
from projections.kernel.deciding.play import Play
from projections.kernel.deciding.rules import Rules
from projections.kernel.deciding.sayings import said
from projections.kernel.deciding.scene import Scene
from projections.kernel.events import Event
from projections.kernel.fields import CharacterRef, Count, Name, Number, Positive
from projections.kernel.names import name_key, slug
from projections.kernel.refusals import InvalidRequest, RuleViolation, invalid_field
from projections.kernel.state import ID_PATTERN, PARTY, Character, CharacterId, Kind, State
from projections.kernel.voice import Voice, spoken

MOST_LIVING = 2_000
_CLASSES = "fighter cleric thief magic_user barbarian bard druid monk paladin ranger rogue sorcerer warlock wizard"
_NEW: dict[str, Any] = {"also": "called|named|player", "leads": {"hp|hit point": "max_hp"}, "new": True}


class CharacterCreated(Event, frozen=True, tag="character_created"):
    character: CharacterId
    name: str
    kind: Kind
    character_class: str | None
    race: str
    level: int
    xp: int
    hp: int
    max_hp: int
    ac: int
    abilities: dict[str, int]
    gold: int
    ac_given: bool = True

    shown = ("character_class", "race", "level", "xp", "hp", "max_hp", "ac", "abilities", "gold", "ac_given")
    shown_of_npcs = ("name", "kind")

    def made(self) -> Character:
        numbers = asdict(self)
        numbers["ac"] = self.ac if numbers.pop("ac_given") else None
        return Character(id=numbers.pop("character"), **numbers)

    def apply(self, state: State) -> State:
        return state.with_character(self.made())

    def tell(self, voice: Voice) -> str:
        what = (
            spoken(f"level {self.level} {self.race} {self.character_class}").replace("  ", " ")
            if self.character_class
            else None
        )
        figures = ", ".join(filter(None, [what, f"{self.max_hp} HP" if self.max_hp else None]))
        details = figures and f" ({figures})"
        enters = "joins the party" if self.kind == "pc" else "enters the story"
        return f"{self.name} {enters}{voice.aside(details, self.character)}"

    def tell_scores(self, voice: Voice) -> str:
        order = {name: place for place, name in enumerate(CreateCharacter.ability_names)}
        scores = sorted(self.abilities.items(), key=lambda one: (order.get(one[0], len(order)), one[0]))
        rolled = ", ".join(f"{name.upper()} {score}" for name, score in scores)
        return voice.aside(f"{self.name} rolls {rolled}", self.character)


def check_name_is_free(scene: Scene, name: str, field: str) -> None:
    key = name_key(name)
    if key == PARTY or ID_PATTERN.fullmatch(key):
        raise invalid_field(field, f'"{name}" is kept for the shared purse or for ids. Choose another name.')
    holder = scene.state.characters.called(name)
    if holder and (holder.living or holder.kind == "pc"):
        raise RuleViolation("C2", f"There is already a character called {holder.name}. Choose another name.")


def _highest_number(name: str, others: Iterable[Character]) -> int:
    numbered = re.compile(rf"{re.escape(name_key(name))} ([0-9]{{1,9}})")
    return max((int(found[1]) for one in others if (found := numbered.fullmatch(name_key(one.name)))), default=0)


class CreateCharacter(NatureFields, DefenceFields, Command):
    name: Name
    kind: Kind = "pc"
    character_class: Name | None = Field(None, alias="class")
    race: Name = "human"
    level: Positive = 1
    abilities: Annotated[dict[Name, Count], Field(max_length=50, fail_fast=True)] | Literal["3d6", "4d6kh3"] = {}
    """Scores by name, of which one that is left out is 10. Or the dice that roll each of them, in order."""
    max_hp: Positive | None = None
    """Rolled if absent, where the class has hit dice."""
    hp: Number | None = None
    """Present HP, if below the maximum."""
    ac: Number | None = None
    """The whole armour class, DEX included. Without it, it is worked out from DEX and what is worn."""
    gold: Money = 0
    xp: Count = 0
    xp_value: Count | None = None
    """The XP for defeating this NPC."""
    traits: Traits = {}
    """What the ledger does not play, by heading, for the GM to read."""
    count: Annotated[int, Field(ge=1, le=MOST_LIVING)] | None = None
    """Makes this many, numbered: "Goblin 1", "Goblin 2" and so on, or on from the highest that is alive."""
    copy_of: CharacterRef | None = None
    """Takes whatever is not given from this character's stat block."""
    action_points: Annotated[int, Field(ge=0, le=100)] | None = None
    career: Name | None = None
    fate_points: Count | None = None
    actions: Annotated[list[Action | Name], Field(max_length=MOST_ACTIONS, fail_fast=True)] = []
    """Each is an action, or the name of a spell or a weapon in the library."""

    needs: ClassVar[Mapping[str, str]] = {
        "action_points": "action_points",
        "career": "tags",
        "fate_points": "fate_points",
    }
    ability_names: ClassVar[tuple[str, ...]] = ("str", "dex", "con", "int", "wis", "cha")
    other_abilities: ClassVar[tuple[str, ...] | None] = ("size",)
    """Those that a sheet holds only if they are given. None allows any."""

    shown: ClassVar[tuple[str, ...]] = (
        "name",
        "kind",
        "class",
        "race",
        "level",
        "abilities",
        "max_hp",
        "hp",
        "ac",
        "gold",
        "xp",
        "count",
        "action_points",
        "career",
        "fate_points",
        "actions",
    )

    _ids_after: int = 0
    _was_rolled: bool = False

    called = {"class": dict.fromkeys(_CLASSES.split(), "")}
    sayings = (
        said("add|new|create|make", "character|char|pc|hero", **_NEW),
        said("add|new|create|make", "called|named", needs="class", yields=True, **_NEW),
        said("add|new|create|make", "npc", given={"kind": "npc"}, unless="make npc <who>|to <article>", **_NEW),
    )

    def copied_from(self, library: Library) -> Self:
        actions = [copied_action(action, Action, library) for action in self.actions]
        if casting := getattr(self, "spellcasting", None):
            actions += map(Action.model_validate, spells_held(casting.spells, [one.name for one in actions], library))
            if casting.actions:
                actions = list(map(Action.model_validate, with_casting(casting.actions, actions, library)))
        return self.model_copy(update={"actions": actions}) if actions else self

    def own_actions(self) -> list[Action]:
        return list(map(given_action, self.actions))

    def vet(self, play: Play) -> None:
        """The ruleset's own refusals. They come before any die is rolled."""

    def roll_max_hp(self, play: Play, who: str) -> int:
        raise invalid_field("max_hp", "this character has no hit dice to roll, so give its maximum HP")

    def monster_block(self) -> MonsterBlock:
        return MonsterBlock(None, self.xp_value, self.traits)

    def has_hit_dice(self) -> bool:
        return self.class_id is not None

    def average_hp(self) -> int | None:
        """Of a monster's Hit Dice."""
        return None

    def as_monster(self) -> Self:
        """As it is read when it comes from the library."""
        return self if "race" in self.model_fields_set else self.model_copy(update={"race": ""})

    def with_ids_after(self, number: int) -> Self:
        creation = self.model_copy()
        creation._ids_after = number
        return creation

    def first_max_hp(self, play: Play, who: str) -> int:
        # It is too late to refuse once the dice are rolled, so a given `hp` raises a low roll.
        return self.max_hp or max(self.roll_max_hp(play, who), self.hp or 1)

    def stat_block(self, scene: Scene, source: Character) -> dict[str, Any]:
        """The fields of this command that `copy_of` fills in."""
        fields = ("kind", "character_class", "race", "level", "max_hp")
        held = scene.gather(Mechanic.actions, source)
        return {
            **{field: getattr(source, field) for field in fields},
            **{field: list(names) for field, names in asdict(source.get(OwnDefences).defences).items()},
            "ac": stat_block_ac(scene, source),
            **self.nature_of(source),
            "abilities": dict(source.abilities),
            "xp_value": source.get(MonsterBlock).xp_value,
            "traits": dict(source.get(MonsterBlock).traits),
            "actions": [read_action(one.definition) for one in held if not (one.item or one.feature or one.pack)],
        }

    @property
    def class_id(self) -> str | None:
        return slug(self.character_class) if self.character_class else None

    @property
    def rolls_abilities(self) -> bool:
        """`vet` then sees scores of 10. All that comes after it sees those that were rolled."""
        return self._was_rolled or isinstance(self.abilities, str)

    def with_scores(self, play: Play, scores: dict[str, int]) -> Self:
        """Once they are rolled, when it is too late to refuse."""
        rolled = self.model_copy(update={"abilities": scores})
        rolled._was_rolled = True
        return rolled

    def scores(self) -> dict[str, int]:
        if isinstance(self.abilities, str):
            return dict.fromkeys(self.ability_names, 10)
        given = {slug(name): score for name, score in self.abilities.items()}
        if len(given) < len(self.abilities):
            raise invalid_field("abilities", "names the same ability twice")
        if self.other_abilities is not None:
            for name in given.keys() - {*self.ability_names, *self.other_abilities}:
                raise invalid_field(f"abilities.{name}", f"the abilities are {', '.join(self.ability_names)}")
        return dict.fromkeys(self.ability_names, 10) | given

    def decide(self, play: Play) -> None:
        creation = self._filled_in(play)
        names = creation._free_names(play)
        creation.scores()
        creation._check_hp(play)
        if self.action_points and self.action_points > (limit := int(play.option("action_point_limit"))):
            raise invalid_field("action_points", f"must be {limit} at most")
        creation._check_actions(play)
        creation.check_modifiers(play)
        creation.vet(play)
        for name in names:
            who = f"chr_{play.seq}_{self._ids_after + play.tally('character', str(self._ids_after)) + 1}"
            creation._rolled(play, who)._create(play, who, name)

    def _rolled(self, play: Play, who: str) -> Self:
        if not isinstance(dice := self.abilities, str):
            return self
        return self.with_scores(
            play, {one: play.total(dice, "abilities", who, one.upper()) for one in self.ability_names}
        )

    def sentences(self, events: Sequence[Event], voice: Voice) -> list[str]:
        made = [one for one in events if isinstance(one, CharacterCreated)] if self.rolls_abilities else []
        return [*super().sentences(events, voice), *filter(None, (one.tell_scores(voice) for one in made))]

    def always_secret(self, state: State) -> bool:
        copied = state.characters[self.copy_of] if self.copy_of else None
        return self.kind == "npc" or (copied is not None and copied.kind == "npc")

    def _filled_in(self, play: Play) -> Self:
        if self.copy_of is None:
            return self
        block = self.stat_block(play, play.character(self.copy_of))
        changes = {field: value for field, value in block.items() if field not in self.model_fields_set}
        scores = self.abilities if isinstance(self.abilities, str) else block["abilities"] | self.abilities
        return self.model_copy(update=changes | {"abilities": scores})

    def _free_names(self, play: Play) -> Sequence[str]:
        living = play.state.characters.living()
        names = [self.name]
        if self.count:
            first = _highest_number(self.name, living) + 1
            names = [f"{self.name} {first + n}" for n in range(self.count)]
        if len(names[-1]) > 200:
            raise invalid_field("name", "with its number, the name would be longer than 200 characters")
        for name in names:
            if play.player:
                play.player.check_new_name(name)
            check_name_is_free(play, name, "name")
        if len(living) + len(names) > MOST_LIVING:
            raise InvalidRequest(
                f"A campaign holds at most {MOST_LIVING:,} living characters. Retire some first.",
                path="command.count" if self.count else "command.name",
            )
        return names

    def _check_actions(self, play: Play) -> None:
        if len({name_key(action.name) for action in self.own_actions()}) < len(self.actions):
            raise invalid_field("actions", "two of them have the same name")
        by_path = {f"actions.{place}": action for place, action in enumerate(self.own_actions())}
        Vetting(play, ()).actions(by_path, self.count or 1)

    def _check_hp(self, play: Play) -> None:
        if self.hp is None:
            return
        if self.max_hp is not None and self.hp > self.max_hp:
            raise invalid_field("hp", f"{self.hp} is more than max_hp, {self.max_hp}")
        lowest = play.rules.ruleset.lowest_hp
        if lowest is not None and self.hp < lowest:
            raise invalid_field("hp", f"HP never go below {lowest} under these rules")

    def _create(self, play: Play, who: str, name: str) -> None:
        gold, copper = divmod(count_out(play, self, "gold", dice_of=who), GOLD)
        max_hp = self.first_max_hp(play, who)
        created = CharacterCreated(
            character=who,
            name=name,
            kind=self.kind,
            character_class=self.class_id,
            race=slug(self.race)
            if "race" in self.model_fields_set or not self.creature_type or self.kind == "pc"
            else "",
            level=self.level,
            xp=self.xp,
            hp=max_hp if self.hp is None else self.hp,
            max_hp=max_hp,
            ac=self.ac or 0,
            abilities=self.scores(),
            gold=gold,
            ac_given=self.ac is not None,
        )
        play.emit(replace(created, ac=armour_class(play, created.made())))
        if copper:
            gain(play, who, copper)
        if (block := self.monster_block()) != MonsterBlock():
            play.emit(MonsterBlockGiven(who, block.hit_dice, block.xp_value, dict(block.traits)))
        play.notify(Mechanic.equip, who, self)
        play.rules.ruleset.settle(play, who)


def creation_of(rules: Rules) -> type[CreateCharacter]:
    return next(command for command in rules.commands if issubclass(command, CreateCharacter))
