"""C2: the figures that a stat block prints whole: skills, initiative, and what its spells are cast with."""

from collections.abc import Mapping
from typing import Annotated, Any, ClassVar

from msgspec import Struct
from msgspec.structs import asdict
from pydantic import Field

from projections.games.core.characters.stat_blocks import CastingActions
from projections.games.warp5e.figures import HIGHEST_LEVEL, Ability
from projections.kernel.deciding.play import Play
from projections.kernel.deciding.sheet_fields import ABSENT, SheetField
from projections.kernel.events import CharacterEvent
from projections.kernel.fields import Model, Name, Number, Positive
from projections.kernel.names import slug
from projections.kernel.state import Character, Part

SPELL_DC_BASE = 8


class Caster(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    ability: str
    dc: int | None = None
    attack_bonus: int | None = None
    level: int | None = None


class Printed(Part, frozen=True):
    skill_bonuses: Mapping[str, int] = {}
    initiative_bonus: int | None = None
    spellcasting: Caster | None = None


def printed_spell_attack(character: Character) -> int | None:
    caster = character.get(Printed).spellcasting
    if caster and caster.attack_bonus is None and caster.dc is not None:
        return caster.dc - SPELL_DC_BASE
    return caster.attack_bonus if caster else None


class FiguresPrinted(CharacterEvent, frozen=True, tag="warp_figures_printed"):
    skill_bonuses: dict[str, int]
    initiative_bonus: int | None
    spellcasting: Caster | None

    shown = ("skill_bonuses", "initiative_bonus", "spellcasting")

    def change(self, character: Character) -> Character:
        return character.put(Printed(self.skill_bonuses, self.initiative_bonus, self.spellcasting))


class Spellcasting(Model):
    ability: Ability = "int"
    dc: Number | None = None
    attack_bonus: Number | None = None
    """By default, the DC less 8."""
    level: Annotated[Positive, Field(le=HIGHEST_LEVEL)] | None = None
    """As a caster: for fettering, and as a spell's `@level`."""
    spells: Annotated[dict[Name, Positive | None], Field(max_length=100)] = {}
    """By name, with the uses a day if they are limited. Those that the library holds become actions."""
    actions: CastingActions = []
    """Each of their spells that the library holds becomes an action, as `Holy Aid (Bless)`."""


class PrintedFields(Model):
    skill_bonuses: Annotated[dict[Name, Number], Field(max_length=100)] = {}
    """A stat block's whole bonuses, by skill."""
    initiative_bonus: Number | None = None
    """A stat block's whole bonus, in place of DEX."""
    spellcasting: Spellcasting | None = None
    """A stat block's. With it, an NPC casts without a class."""

    shown: ClassVar[tuple[str, ...]] = ("skill_bonuses", "initiative_bonus", "spellcasting")

    def print_figures(self, play: Play, who: str) -> None:
        if self.skill_bonuses or self.initiative_bonus is not None or self.spellcasting:
            caster = (
                Caster(**self.spellcasting.model_dump(exclude={"spells", "actions"})) if self.spellcasting else None
            )
            skills = {slug(name): bonus for name, bonus in sorted(self.skill_bonuses.items())}
            play.emit(FiguresPrinted(who, skills, self.initiative_bonus, caster))

    @staticmethod
    def printed_on(source: Character) -> dict[str, Any]:
        printed = source.get(Printed)
        return {
            "skill_bonuses": dict(printed.skill_bonuses),
            "initiative_bonus": printed.initiative_bonus,
            "spellcasting": printed.spellcasting and Spellcasting(**asdict(printed.spellcasting)),
        }


def _field(name: str, value_type: Any, description: str) -> SheetField:
    def read(_scene: object, character: Character) -> Any:
        value = getattr(character.get(Printed), name)
        if isinstance(value, Caster):
            return {field: one for field, one in asdict(value).items() if one is not None}
        return ABSENT if value in (None, {}) else value

    return SheetField(name, value_type, description, read, optional=True)


PRINTED_FIELDS = (
    _field("skill_bonuses", dict[str, int], "A stat block's whole bonuses, by skill."),
    _field("initiative_bonus", int, "A stat block's whole bonus to initiative."),
    _field("spellcasting", dict[str, int | str], "A stat block's casting ability, DC, bonus to hit and level."),
)
