"""A fifth-edition trait or action as plain facts, and the patterns that its readers share."""

import re
from typing import Literal

from msgspec import Struct

from projections.games.warp5e.conditions import CONDITIONS
from projections.imports.library.blocks import Paragraph
from projections.imports.library.fifth_edition.labels import ABILITIES, ABILITY_IDS
from projections.kernel.names import name_key

DAMAGE_TYPES = (
    *("acid", "bludgeoning", "cold", "fire", "force", "lightning", "necrotic"),
    *("piercing", "poison", "psychic", "radiant", "slashing", "thunder"),
)
ANY_TYPE, ANY_CONDITION = "|".join(DAMAGE_TYPES), "|".join(CONDITIONS)
ANY_ABILITY = "|".join([*ABILITIES, *ABILITY_IDS])
SIZE = "(Tiny|Small|Medium|Large|Huge) or smaller"
TWO_HANDED = "two-handed"
DICE = r"\d{1,3} ?d ?\d{1,3}(?: ?[+-] ?\d{1,3}(?:d\d{1,3})?){0,3}"
DAMAGE = (
    rf"(?<![\d(+-])(?<![+-] )\b(?:\d{{1,4}} ?\( ?({DICE}) ?\)|({DICE}|\d{{1,4}})) ?(?:magical |points of )?"
    rf"(?:({ANY_TYPE})(?:(?:,? (?:{ANY_TYPE}))*,? or \w+)? ?)?damage"
)


def pattern(text: str) -> re.Pattern[str]:
    return re.compile(text, re.IGNORECASE)


def typed(dice: str, damage_type: str | None) -> str:
    return dice.replace(" ", "").lower() + (f" [{name_key(damage_type).strip('.')}]" if damage_type else "")


def all_damage(text: str) -> str:
    """The sum of each that it names."""
    parts = pattern(DAMAGE).findall(text.replace("hit points", "damage").replace("Hit Points", "damage"))
    return " + ".join(typed(dice or flat, kind) for dice, flat, kind in parts)


class Limit(Struct, frozen=True):
    recharge: int | None = None
    times: int = 1
    rest: str = "long"
    shared_by: str = ""
    """The heading under which several actions have it together."""


class Save(Struct):
    against: str
    dc: int
    damage: str | None = None
    halves: bool = False


class Hold(Struct):
    """Being inside a monster."""

    damage: str
    """As each of the monster's turns starts."""
    save: Save | None = None
    """Against that damage."""
    forced_out: tuple[int, Save] | None = None
    """The damage from within that makes the monster save."""
    leaves_prone: bool = False


class Wasting(Struct):
    drain: str
    """From the maximum HP, each day."""
    save: Save | None = None
    cured_by_save: bool = False


class Condition(Struct):
    name: str
    lasts: tuple[int | str, str] | None = None
    """How many of which unit, such as 1 minute."""
    until: tuple[str, Literal["target", "self"]] | None = None
    """The `start` or the `end` of whose next turn."""
    save_ends: bool = False
    brings: list[str] = []
    escape_dc: int | None = None
    each_turn: str | None = None
    """The damage as each of its bearer's turns starts."""
    after_each_turn: str | None = None
    hinders: str | None = None
    """The ability whose checks and saves have disadvantage."""
    hinders_attacks: bool = False
    halves_speed: bool = False
    stops_reactions: bool = False
    stops_healing: bool = False
    ends_on_damage: bool = False
    is_fatal: bool = False
    saves_when_hurt: bool = False
    ends_with_giver: bool = False
    hold: Hold | None = None
    wasting: Wasting | None = None


class Variant(Struct):
    """Another way to make an attack, such as with two hands."""

    name: str
    damage: str
    bonus: int | None = None


class Power(Struct):
    """A trait or an action."""

    source: Paragraph
    name: str
    limit: Limit | None = None
    cost: int = 1
    """In legendary actions."""
    bonus: int | None = None
    """To hit."""
    is_ranged: bool = False
    is_magical: bool = False
    damage: str | None = None
    """Of a hit, or with neither an attack nor a save, of the action."""
    bloodied: tuple[Literal["target", "self"], str] | None = None
    """Who is at half their HP or fewer, and the damage then."""
    variants: list[Variant] = []
    affects: str = ""
    """A formula for those whom its save and condition touch."""
    through: str | None = None
    """The name of the monster's other attack that it makes."""
    is_for_the_held: bool = False
    """It touches only one whom the monster grapples."""
    needs_grapple: bool = False
    """The same, and it ends that grapple."""
    save: Save | None = None
    condition: Condition | None = None
    """Of a failed save, or with no save, of a hit."""
    first: Condition | None = None
    """Of a hit, where a save follows that has a condition or a damage of its own."""
    worse: tuple[int, Condition] | None = None
    """Who fails by this much has this condition too."""
    second: Condition | None = None
    """What the condition gives way to, if the save is failed again as its bearer's next turn ends."""
    knocks_out: Condition | None = None
    """For one whom it drops to 0 HP, and who is then stable."""
    drops: bool = False
    """Whether a failed save leaves its target at 0 HP."""
    inures: Literal["passed", "all"] | None = None
    """Which of its targets are then proof against it for a day."""
    drains: str | None = None
    """From the target's maximum HP."""
    drain_is_saved: bool = False
    drain_lasts: bool = False
    feeds: str | None = None
    """What the monster regains."""
    recurring_damage: str | None = None
    """What it goes on dealing as the monster's own turns start, as to one who is swallowed."""
    grapples_instead: int | None = None
    """The DC to escape, where a hit may grapple in place of its damage."""
    heals: str | None = None
    heals_itself: bool = False
    cures: list[str] = []
    has_asides: bool = False
    """Whether its text has words that change no number, such as a push."""
    by_hand: list[str] = []
    """The sentences that say more than these facts."""
    notes: list[str] = []

    def opening(self) -> str:
        """Its text on one line, cut short so that searches stay quick."""
        return " ".join(self.source.text[:2_000].split())
