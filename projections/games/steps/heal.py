"""C3: healing and temporary HP."""

from collections.abc import Sequence
from typing import Any, Literal

from msgspec.structs import replace

from projections.games.core.characters.hit_points import Healed, cap_hp
from projections.games.core.characters.standing import set_status
from projections.games.steps.cause import Cause
from projections.games.steps.effect_limits import borne_terms, end_effects_on
from projections.games.steps.harm import TakeDamage
from projections.kernel.deciding.commands import GroupCommand, InflictedCommand
from projections.kernel.deciding.mechanic import Mechanic
from projections.kernel.deciding.play import Play
from projections.kernel.deciding.sayings import GAINS, GIVES, RISES, said
from projections.kernel.deciding.scene import Scene
from projections.kernel.deciding.settable import settable_field
from projections.kernel.deciding.sheet_fields import Pool, SheetField
from projections.kernel.events import CharacterEvent
from projections.kernel.fields import Amount, Count, Name, Number, Positive
from projections.kernel.refusals import RuleViolation
from projections.kernel.state import Character, Part
from projections.kernel.voice import Voice
from projections.notation import parse

_HP = "hp|hit point|health|point"
_HP_OR_MEANS = f"{_HP}|cast|use|drink|quaff|chug"
_HEALED: dict[str, Any] = {"manner": "heal", "leads": {"from": "source"}}


class TemporaryHpTie(Part, frozen=True):
    condition: str | None = None
    """The one with which the present temporary HP end."""


class TemporaryHpLapsed(CharacterEvent, frozen=True, tag="temporary_hp_lapsed"):
    def change(self, character: Character) -> Character:
        return replace(character, temporary_hp=0).put(TemporaryHpTie())


class TemporaryHpGranted(CharacterEvent, frozen=True, tag="temporary_hp_granted", omit_defaults=True):
    amount: int
    gained: int
    lasts_with: str | None = None

    shown = ("amount", "gained", "lasts_with")

    def change(self, character: Character) -> Character:
        if self.gained and character.get(TemporaryHpTie).condition != self.lasts_with:
            character = character.put(TemporaryHpTie(self.lasts_with))
        return replace(character, temporary_hp=character.temporary_hp + self.gained)

    def tell(self, voice: Voice) -> str:
        amount = voice.aside(f"{self.amount} ", self.character)
        return f"{voice.name(self.character)} is granted {amount}temporary HP"


def restore_hp(play: Play, who: str, amount: int, source: str | None = None, by: str | None = None) -> None:
    character = play.character(who)
    ceiling = play.stat(character, "healing_ceiling", play.max_hp(character))
    play.emit(Healed(who, amount, max(0, min(amount, ceiling - character.hp)), source, by))
    play.rules.ruleset.settle(play, who)


def _healing(cause: Cause, amount: int | str, who: str) -> int:
    if isinstance(amount, str) and any(terms.best_healing for terms in borne_terms(cause.play.character(who))):
        formula = parse(amount)
        if not formula.explodes:
            return formula.roll(lambda sides, count: [sides] * count, cause.play.reader_of(amount, cause.scope(who)))
    return cause.total(amount, "healing", "healing", who)


def heal(cause: Cause, targets: Sequence[str], amount: int | str, *, halved: bool = False) -> None:
    for who, hp in [(who, max(0, _healing(cause, amount, who))) for who in targets]:
        restore_hp(cause.play, who, hp // 2 if halved else hp, cause.source, cause.doer(who))
        if hp:
            end_effects_on(cause.play, who, "healed")


def revive(cause: Cause, who: str, hp: int | str) -> None:
    """Not one whose name another has taken since."""
    play, dead = cause.play, cause.play.character(who)
    if dead.status == "dead" and not any(
        play.character(one).living for one in play.state.characters.bearers(dead.name)
    ):
        gain = min(max(1, cause.total(hp, "healing", "HP", who)), play.max_hp(dead)) - dead.hp
        if gain > 0:
            play.emit(Healed(who, gain, gain, cause.source, cause.doer(who)))
        set_status(play, who, "active")
        play.rules.ruleset.settle(play, who)


def grant_temporary_hp(cause: Cause, who: str, formula: int | str, lasts_with: str | None = None) -> None:
    amount = max(0, cause.total(formula, "healing", "temporary HP", who))
    cause.play.emit(
        TemporaryHpGranted(who, amount, max(0, amount - cause.play.character(who).temporary_hp), lasts_with)
    )


class Heal(InflictedCommand):
    """Restore HP, as a number or dice rolled once for all targets."""

    type: Literal["heal"]
    amount: Amount
    source: Name | None = None

    shown = ("amount", "source")
    sayings = (
        said("+", also=f"{_HP_OR_MEANS}|heal|i", **_HEALED),
        said(
            "heal|restore|cure|lay hands on|lay on hands|top up|top <who> up|fix <who> up|stitch|revitalise|revitalize",
            also=f"{_HP_OR_MEANS}|+|get|gain|receive|apply|give|back|up|damage|heal|do|take|total|that|rest",
            unless="take <amount> damage|(to) <amount>",
            voice="either",
            scenery="by|with",
            **_HEALED,
        ),
        said(
            "regain|recover|regenerate|get back|gain back|get <amount> back",
            also=f"{_HP_OR_MEANS}|back|rest",
            **_HEALED,
        ),
        said(f"{GAINS}|{RISES}", "hp|hit point|health", also="back|go|up|bump", unless="(to) <amount>|max", **_HEALED),
        said("hp", "mod", voice="either", unless="-"),
        said(f"{GIVES}|put back", "hp|hit point|health", also="back", voice="to"),
        said("for", also=_HP_OR_MEANS, voice="either", manner="heal", needs="source"),
        said(
            "full|fully|max|maximum",
            "heal|restore|back to|back at|hp|health|hit point|recover",
            also=f"{_HP}|back|up|set|go|get",
            voice="either",
            given={"amount": "@target.hp.max"},
            unless="<amount>",
        ),
    )

    def decide(self, play: Play) -> None:
        for character in map(play.character, self.listed()):
            if character.status == "dead":
                raise RuleViolation("C3", f"{character.name} is dead, and healing does not raise the dead.")
        heal(Cause(play, self.by, self.source), self.targets(play), self.amount)


class GrantTemporaryHp(GroupCommand):
    """Grant temporary HP, which are lost before real ones."""

    type: Literal["grant_temporary_hp"]
    amount: Amount

    shown = ("amount",)
    sayings = (
        said(
            "temporary|thp|temphp|tmphp",
            also=f"{_HP}|{GAINS}|{GIVES}|have|set|take|buffer|cushion",
            voice="either",
            asides="from|with",
            scenery="by",
            by_anyone=True,
        ),
    )

    def decide(self, play: Play) -> None:
        cause = Cause(play)
        for who in self.targets(play):
            grant_temporary_hp(cause, who, self.amount)


class HitPoints(Pool):
    temporary: int


def _shown(scene: Scene, character: Character) -> HitPoints:
    return {"current": character.hp, "max": scene.max_hp(character), "temporary": character.temporary_hp}


class Health(Mechanic):
    name = "health"
    summary = "Damage, healing and temporary HP."
    rule_ids = ("C3",)
    rulings = {"C3": "Temporary HP do not add up: the higher amount is kept. The dead take no damage or healing."}
    commands = (TakeDamage, Heal, GrantTemporaryHp)
    dice = ("damage", "healing")
    settable = (
        settable_field("hp.current", Number, "hp"),
        settable_field("hp.max", Positive, "max_hp"),
        settable_field("hp.temporary", Count, "temporary_hp"),
    )
    fields = (SheetField("hp", HitPoints, "Hit points. The temporary ones are lost first.", _shown, label="HP"),)

    def max_hp_lowered(self, play: Play, who: str) -> None:
        cap_hp(play, who)

    def condition_ended(self, play: Play, who: str, condition: str) -> None:
        if play.character(who).get(TemporaryHpTie).condition == condition:
            play.emit(TemporaryHpLapsed(who))
