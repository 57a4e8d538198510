"""C11: what the SRD 5.1's conditions do. NOTICE.md has the licence."""

from collections.abc import Iterable, Mapping
from functools import partial

from msgspec.structs import replace

from projections.games.core.characters.standing import set_status
from projections.games.core.condition_table import ConditionTable
from projections.games.core.conditions import (
    HeldConditions,
    end_condition,
    end_source,
    given_sources,
    held_condition,
    held_conditions,
    newly_held,
)
from projections.games.steps.effect_limits import borne_terms
from projections.games.warp5e.harm.dying import is_down
from projections.kernel.deciding.conditions import MOVEMENT, NORMAL, Condition
from projections.kernel.deciding.play import Play
from projections.kernel.deciding.scene import Scene
from projections.kernel.events import CharacterEvent
from projections.kernel.refusals import RuleViolation
from projections.kernel.rolls.attempts import AttackMade, Attempt
from projections.kernel.rolls.damage import ALL, Defences
from projections.kernel.rolls.trials import Edge, Modifier, Trial
from projections.kernel.state import Character, Status
from projections.kernel.voice import Voice


class Row(Condition, frozen=True):
    attackers: tuple[Edge, Edge] | None = None
    """What an attack on the bearer has, from within 5 feet and from further off."""
    helpless: bool = False
    """STR and DEX saves fail without a roll."""
    defenceless: bool = False
    """A hit from within 5 feet is critical."""


def _hinders(names: str) -> dict[str, Edge]:
    return dict.fromkeys(names.split(), "disadvantage")


_EASY: tuple[Edge, Edge] = ("advantage", "advantage")
_helpless = partial(Row, loses=MOVEMENT | NORMAL, attackers=_EASY, helpless=True)
_STONE = Defences(resistances=(ALL,), immunities=("poison",), condition_immunities=("poisoned",))

CONDITIONS = {
    "blinded": Row("blind blindness", edges=_hinders("attack"), attackers=_EASY),
    "charmed": Row("charm"),
    "deafened": Row("deaf deafness"),
    "frightened": Row("afraid fear feared scared", edges=_hinders("attack check")),
    "grappled": Row("grapple grabbed", loses=MOVEMENT),
    "incapacitated": Row(loses=NORMAL),
    "invisible": Row("invisibility", edges={"attack": "advantage"}, attackers=("disadvantage", "disadvantage")),
    "paralyzed": _helpless("paralysed paralysis paralyse paralyze held", defenceless=True),
    "petrified": _helpless("petrification turned_to_stone", defences=_STONE),
    "poisoned": Row("poison", edges=_hinders("attack check")),
    "prone": Row("knocked_down knocked_prone", edges=_hinders("attack"), attackers=("advantage", "disadvantage")),
    "restrained": Row("entangled webbed", edges=_hinders("attack save.dex"), loses=MOVEMENT, attackers=_EASY),
    "stunned": _helpless("stun"),
    "unconscious": _helpless("asleep sleep sleeping knocked_out", defenceless=True),
}


class SaveForfeited(CharacterEvent, frozen=True, tag="save_forfeited"):
    ability: str
    condition: str

    shown_of_npcs = ("ability", "condition")

    def tell(self, voice: Voice) -> str:
        return f"{voice.name(self.character)} is {self.condition}, and so fails the {self.ability.upper()} save"


def _in_force(character: Character) -> dict[str, Row]:
    held = held_conditions(character)
    rows = {one.condition: CONDITIONS[one.condition] for one in held if one.condition in CONDITIONS} if held else {}
    if rows:
        warded = {name for terms in borne_terms(character) for name in terms.defences.condition_immunities}
        rows = {name: row for name, row in rows.items() if warded.isdisjoint([name, *row.also_called.split()])}
    # The GM may have set the status alone.
    return rows | {"unconscious": CONDITIONS["unconscious"]} if character.status in {"unconscious", "dying"} else rows


def is_incapacitated(character: Character) -> bool:
    return character.status != "active" or any(row.loses >= NORMAL for row in _in_force(character).values())


def forfeited_by(character: Character, trial: Trial) -> str | None:
    """The condition that makes this save fail without a roll."""
    if trial.kind == "save" and trial.subject in {"str", "dex"}:
        return next((name for name, row in _in_force(character).items() if row.helpless), None)
    return None


def forbid_attack_on_charmer(scene: Scene, attacker: Character, target: str) -> None:
    if (charm := held_condition(attacker, "charmed")) and any(source.by == target for source in charm.sources):
        detail = f"{attacker.name} cannot attack {scene.character(target).name} while charmed by them."
        raise RuleViolation("C11", detail)


def _let_go_if_incapacitated(play: Play, who: str) -> None:
    if not is_incapacitated(play.character(who)):
        return
    encounter = play.state.encounter
    whos = encounter.order if encounter else sorted(play.state.characters.parts_in_play(HeldConditions))
    for other in map(play.character, whos):
        for source in given_sources(other, "grappled"):
            if source.by == who:
                end_source(play, other.id, "grappled", source, "the grip fails")


class WarpConditions(ConditionTable):
    name = "warp5e.conditions"
    summary = "The fifth edition's conditions, with their effects on rolls, speed and damage."
    rule_ids = ("C11",)
    modifies = ("attack", "check", "save")
    rulings = {
        "C11": "The frightened are taken to see what they fear. Whoever is incapacitated cannot attack, cast, rage "
        "or use an ability. The petrified resist all damage, and poison does them no harm. What turns on sight, "
        "hearing or position is the GM's: so is whether one who falls unconscious is prone. A "
        "grapple ends when the one whom it is `by` is incapacitated. A condition does nothing while an effect "
        "makes its bearer immune to it, as Heroism does to fear."
    }

    def in_force(self, scene: Scene, character: Character) -> Mapping[str, Row]:
        return _in_force(character)

    def rule_against(self, name: str, action: str, row: Condition) -> str | None:
        return None if action == "check" else super().rule_against(name, action, row)

    def modifiers(self, scene: Scene, character: Character, to: str, trial: Trial) -> Iterable[Modifier]:
        yield from super().modifiers(scene, character, to, trial)
        for name, row in _in_force(scene.character(trial.subject)).items() if to == "attack" else ():
            if row.attackers:
                yield Modifier(f"the target being {name}", edge=row.attackers["within_5_feet" not in trial.traits])

    def attempted(self, play: Play, trial: Trial, outcome: Attempt) -> None:
        if not outcome.success and (condition := forfeited_by(play.character(trial.character), trial)):
            play.emit(SaveForfeited(trial.character, trial.subject, condition))

    def attack_rolled(self, play: Play, trial: Trial, made: AttackMade) -> AttackMade:
        defenceless = any(row.defenceless for row in _in_force(play.character(made.target)).values())
        return replace(made, critical=True) if made.hit and defenceless and "within_5_feet" in trial.traits else made

    def condition_applied(self, play: Play, who: str, condition: str) -> None:
        if condition == "unconscious" and not is_down(play.character(who)):
            set_status(play, who, "unconscious")
        _let_go_if_incapacitated(play, who)

    def condition_ended(self, play: Play, who: str, condition: str) -> None:
        if condition == "unconscious" == play.character(who).status and not is_down(play.character(who)):
            set_status(play, who, "active")

    def adjusted(self, play: Play, before: Character) -> None:
        after = play.character(before.id)
        if not after.living or after.status != before.status:
            return
        if newly_held(play, before, "unconscious"):
            self.condition_applied(play, after.id, "unconscious")
        elif held_condition(before, "unconscious") and not held_condition(after, "unconscious"):
            self.condition_ended(play, after.id, "unconscious")

    def status_changed(self, play: Play, who: str, before: Status) -> None:
        if play.character(who).status == "active":
            end_condition(play, who, "unconscious")
        _let_go_if_incapacitated(play, who)
