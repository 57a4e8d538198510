"""Harm to HP on its way to a character, and as it landed."""

import re
from collections.abc import Mapping

from msgspec import Struct
from msgspec.structs import replace

from projections.kernel.events import CharacterEvent
from projections.kernel.names import slug
from projections.kernel.rolls.trials import Trial
from projections.kernel.state import Character, CharacterId
from projections.kernel.voice import Voice, listing, spoken
from projections.notation.arithmetic import scaled

ALL = "all"
"""In a defence, it stands for damage of every type, and of none."""
MAGICAL = "magical"


class Damage(Struct, frozen=True):
    character: str
    amount: int
    source: str | None = None
    by: str | None = None
    critical: bool = False
    """What the critical damage table deals, not a critical hit."""
    shares: tuple[tuple[str | None, int], ...] = ()
    """The amount by type. Empty if it has no type."""
    attack: Trial | None = None
    """The one whose hit deals it."""
    critical_hit: bool = False
    qualities: frozenset[str] = frozenset()
    """What a defence's proviso asks about: `attack` or `action`, `magical`, `spell`, and the weapon's traits.

    Damage by hand has none.
    """

    @property
    def parts(self) -> tuple[tuple[str | None, int], ...]:
        """As `shares`, but never empty."""
        return self.shares or ((None, self.amount),)

    @property
    def has_untyped_part(self) -> bool:
        return any(kind is None and amount > 0 for kind, amount in self.parts)


def damage_types(*formulas: int | str | None) -> list[str]:
    return [slug(label) for one in formulas if isinstance(one, str) for label in re.findall(r"\[([^\]]+)]", one)]


def qualities_of_action(*, is_spell: bool, is_magical: bool, has_shots: bool, has_attack: bool) -> tuple[str, ...]:
    """Those that an action's damage has from what the action is. Shots that need no attack are darts."""
    magic = (MAGICAL, "spell") if is_spell else (MAGICAL,) * is_magical
    return magic + ("dart",) * (has_shots and not has_attack)


def typed_damage(
    who: str,
    shares: Mapping[str | None, int],
    source: str | None = None,
    by: str | None = None,
    *,
    critical: bool = False,
    halved: bool = False,
) -> Damage:
    """From a formula's parts by label."""
    parts = scaled(list(shares.items()), lambda total: total // 2) if halved else shares.items()
    amount = max(0, sum(part for _, part in parts))
    return Damage(who, amount, source, by, critical, tuple(parts) if any(shares) else ())


class Defences(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    resistances: tuple[str, ...] = ()
    immunities: tuple[str, ...] = ()
    vulnerabilities: tuple[str, ...] = ()
    condition_immunities: tuple[str, ...] = ()


def told_origin(voice: Voice, by: str | None, source: str | None) -> str:
    is_a_name = source and source[0].isupper() and not source.startswith(("The ", "A ", "An "))
    return ("'s " if is_a_name else " and ").join(filter(None, [by and voice.name(by), source]))


class DamageTaken(CharacterEvent, frozen=True, tag="damage_taken", omit_defaults=True):
    amount: int
    hp_lost: int
    temporary_lost: int = 0
    source: str | None = None
    by: CharacterId | None = None
    critical: bool = False
    types: tuple[str, ...] = ()
    critical_hit: bool = False
    partly_untyped: bool = False
    """Some of it is of none of its `types`."""

    shown = ("hp_lost", "temporary_lost")
    shown_of_npcs = ("amount", "source", "critical", "types", "critical_hit", "partly_untyped")

    def change(self, character: Character) -> Character:
        if self.temporary_lost:
            character = replace(character, temporary_hp=character.temporary_hp - self.temporary_lost)
        return replace(character, hp=character.hp - self.hp_lost)

    def tell(self, voice: Voice) -> str:
        origin = told_origin(voice, self.by, self.source)
        absorbed = f", {self.temporary_lost} of it to temporary HP" if self.temporary_lost else ""
        kind = f"{listing([*map(spoken, self.types), *['untyped'] * self.partly_untyped])} " if self.types else ""
        return (
            f"{voice.name(self.character)} takes {self.amount} {'critical ' if self.critical else ''}{kind}damage"
            f"{f' from {origin}' if origin else ''}{absorbed and voice.aside(absorbed, self.character)}"
        )
