"""An effect as it is written: a condition, what it changes, and how long it lasts."""

from typing import Annotated, ClassVar, Literal, Self

from msgspec import Struct
from pydantic import AfterValidator, Field, model_validator

from projections.games.language.definitions.written import WrittenSteps
from projections.kernel.fields import Amount, Model, Name, Notation, Number, Positive
from projections.kernel.rolls.trials import Edge, Modifiable
from projections.kernel.state import Ends
from projections.notation import parse


def without_dice(text: str) -> str:
    if parse(text).has_dice:
        raise ValueError("this formula cannot roll dice")
    return text


Figure = Number | Notation
Diceless = Annotated[Notation, AfterValidator(without_dice)]
Until = Literal["bearer_turn_start", "bearer_turn_end", "giver_turn_start", "giver_turn_end"]
EndsOn = Literal[
    "damage",
    "attack",
    "weapon_hit",
    "attacked",
    "cast",
    "harmful_spell",
    "check",
    "save",
    "healed",
    "short_rest",
    "long_rest",
]
Prevented = Literal["healing", "attack", "cast", "reaction"]
Names = Annotated[list[Name], Field(max_length=100, fail_fast=True)]


class DefenceFields(Model):
    resistances: Names = []
    """The types of damage that are halved."""
    immunities: Names = []
    """The types of damage that are dropped."""
    vulnerabilities: Names = []
    """The types of damage that are doubled."""
    condition_immunities: Names = []
    """The conditions that do not take hold."""

    shown: ClassVar[tuple[str, ...]] = ("resistances", "immunities", "vulnerabilities", "condition_immunities")


class EffectModifiers(Model):
    """Each is read on the bearer's sheet whenever it counts."""

    attack: Edge | Figure | None = None
    damage: Edge | Figure | None = None
    """To the damage of the bearer's hits."""
    save: Edge | Figure | None = None
    check: Edge | Figure | None = None
    initiative: Edge | Figure | None = None
    ac: Number | Diceless | None = None
    """In arduin it changes DEF."""
    base_ac: Number | Diceless | None = None
    """In place of armour and DEX, if it is higher. A shield still adds."""
    speed: Number | Diceless | None = None
    morale: Number | Diceless | None = None
    """In ose."""
    critical_range: Number | Diceless | None = None
    """With 1, a natural 19 is a critical hit too."""
    damage_taken: Figure | None = None
    """To each blow, after defences."""
    damage_percent: Number | Diceless | None = None
    """To the whole damage of the bearer's hits: -50 halves it."""
    attacked: Edge | Figure | None = None
    """To attacks on the bearer. `@target` is the attacker."""

    def given(self) -> dict[str, int | str]:
        return {to: value for to, value in self if value is not None}


class Clause(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    """One modifier of an effect, however it was written."""

    to: str
    add: int | str
    test: str | None = None
    name: str | None = None

    def told(self) -> int | str:
        return f"{self.add} if {self.test}" if self.test else self.add


class ListedModifier(Model):
    name: Name | None = None
    """What the log calls it. By default, the condition."""
    to: Modifiable
    add: Edge | Figure
    test: Diceless | None = Field(None, alias="if")
    """It counts only where this holds."""


class SaveTerms(Model):
    against: Name
    dc: Figure | None = None


class SaveEnds(SaveTerms):
    dc: Figure | None = None
    """By default, the action's."""
    on_damage: Literal["plain", "advantage"] | None = None
    """The bearer also saves whenever they are damaged."""
    each_turn: bool = True


class ForcedOut(SaveTerms):
    damage: Positive
    """The giver saves as a turn ends in which the bearer dealt them this much. If they fail, it ends."""


class Daily(Model):
    drain: Amount
    """Off the bearer's maximum HP, until the effect ends. Losing all of it kills."""
    save: SaveTerms | None = None
    """A pass spares that day's."""
    cured_by_save: bool = False


class EffectFields(DefenceFields):
    modifiers: EffectModifiers | Annotated[list[ListedModifier], Field(max_length=100, fail_fast=True)] | None = None
    """By what they modify, or as a list like a pack's, in which each may have an `if`."""
    actions: Annotated[WrittenSteps, Field(max_length=20)] = []
    """The bearer has them while it lasts."""
    rounds: Positive | Notation | None = None
    """In an encounter, it ends in the present turn that many rounds from now."""
    minutes: Positive | Notation | None = None
    hours: Positive | Notation | None = None
    ends: Ends = "turn_start"
    """At which end of that turn."""
    save_ends: SaveEnds | None = None
    """The bearer saves as each of their turns ends."""
    brings: Names = []
    """Further conditions, which last as long as this one."""
    fatal: bool = False
    """The bearer dies when it runs out, or with no length, at once. Outside an encounter, `until` is no length."""
    until: Until | None = None
    """In place of a length: it ends with the bearer's or the giver's next turn. Outside an encounter, in a round."""
    ends_on: Annotated[list[EndsOn], Field(max_length=11)] = []
    """It ends early when the bearer is damaged, healed or attacked, makes such a roll, or rests."""
    prevents: Annotated[list[Prevented], Field(max_length=4)] = []
    max_hp: Figure | None = None
    """Raises the bearer's maximum while it lasts, and their HP by as much. Below 0 it lowers it, to 1 at least."""
    ongoing: Amount | None = None
    """Damage to the bearer as each of their turns ends, after any save that ends it."""
    ongoing_at: Literal["bearer_turn_end", "giver_turn_start"] = "bearer_turn_end"
    ongoing_save: SaveTerms | None = None
    """A pass spares that turn's damage."""
    ends_with_giver: bool | Literal["unconscious"] = False
    """It ends when its giver dies, or with `unconscious`, as soon as they are down."""
    forced_out: ForcedOut | None = None
    leaves: Names = []
    """The conditions that the bearer is left with, when either of those ends it."""
    daily: Daily | None = None
    """What it does for each 24 hours that it has lasted."""
    weapon_traits: Names = []
    """The bearer's weapons have them, such as `magical`."""
    one_weapon: bool | Name = False
    """Those traits, and its modifiers to the bearer's attacks, are for one weapon: the action of this name, or the one
    that `choice` names, or else the first that it can help."""
    best_healing: bool = False
    """Dice that heal the bearer count as their highest."""
    least_ac: Positive | None = None
    speed_percent: Annotated[int, Field(ge=0, le=1_000)] = 100
    """200 doubles the speed, and 50 halves it."""

    shown: ClassVar[tuple[str, ...]] = (
        "modifiers",
        "actions",
        "rounds",
        "minutes",
        "hours",
        "ends",
        "save_ends",
        "until",
        "ends_on",
        "prevents",
        "max_hp",
        "least_ac",
        "speed_percent",
        "ongoing",
        "ongoing_at",
        "ongoing_save",
        "ends_with_giver",
        "forced_out",
        "leaves",
        "daily",
        "brings",
        "fatal",
        "weapon_traits",
        "one_weapon",
        "best_healing",
    )

    @model_validator(mode="after")
    def _has_one_end(self) -> Self:
        if self.until and self.lengths():
            raise ValueError("give until or a length, not both")
        return self

    def clauses(self) -> list[Clause]:
        if isinstance(self.modifiers, list):
            return [Clause(one.to, one.add, one.test, one.name) for one in self.modifiers]
        return [Clause(*pair) for pair in self.modifiers.given().items()] if self.modifiers else []

    @property
    def is_bare(self) -> bool:
        """Whether it is a condition's name and no more."""
        return all(getattr(self, name) == field.default for name, field in EffectFields.model_fields.items())

    def lengths(self) -> dict[str, int | str]:
        given = {"rounds": self.rounds, "minutes": self.minutes, "hours": self.hours}
        return {unit: length for unit, length in given.items() if length is not None}


class Effect(EffectFields):
    condition: Name | None = None
    """One of the ruleset's, or any label. By default, the name of the action or item."""


class ItemEffect(Effect):
    @model_validator(mode="after")
    def _lasts_while_equipped(self) -> Self:
        if self.actions:
            raise ValueError("an item's effect lends no actions. Give the item an action")
        if self.max_hp is not None:
            raise ValueError("an item's effect cannot change the maximum HP")
        ends = self.fatal or self.save_ends or self.until or self.ends_on or self.ends_with_giver or self.forced_out
        if self.lengths() or ends or self.ongoing or self.daily:
            raise ValueError("an item's effect lasts while it is equipped. Put one that ends into the item's action")
        return self
