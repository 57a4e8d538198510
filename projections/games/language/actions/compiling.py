"""An action's attack and spell as the ruleset's own plain commands, so that neither can differ from those."""

from collections.abc import Hashable
from functools import cache, lru_cache
from typing import Any

from msgspec.structs import replace

from projections.games.core.belongings.item_names import is_same_name, is_sort_of
from projections.games.language.definitions.action import SPELL_DC, SPELL_LEVEL, SPELL_MOD, Action, ActionAttack
from projections.games.language.definitions.action_rules import action_rules
from projections.games.language.definitions.circumstances import Circumstances
from projections.games.steps.attack import Attack
from projections.games.steps.cast import Cast, Casting
from projections.games.steps.spend import Shot, spend, spending
from projections.kernel.deciding.play import Play
from projections.kernel.deciding.scene import Scene
from projections.kernel.names import slug
from projections.kernel.refusals import invalid_field
from projections.kernel.rolls.trials import SPELL_ATTACK, WHOLE_BONUS, Trial

TWO_HANDED = "two_handed"


@cache
def _asked_of(kind: Any) -> list[str]:
    return [name for name in Circumstances.model_fields if name in kind.model_fields]


@lru_cache(maxsize=4096)
def constructed(kind: Any, **checked: Hashable) -> Any:
    """A field that this ruleset's command lacks is left out."""
    return kind.model_construct(**checked)


def _command(kind: Any, asked: Circumstances, **fields: Hashable) -> Any:
    return constructed(kind, **{name: getattr(asked, name) for name in _asked_of(kind)} | fields)


def attack_command(scene: Scene, who: str, target: str, action: Action, asked: Circumstances) -> Attack:
    attack = action.attack or ActionAttack()
    both_hands = asked.two_handed and attack.two_handed_damage is not None
    command: Attack = _command(
        action_rules(scene.rules.ruleset).attack_for(scene.character(who), action.name),
        asked,
        character=who,
        target=target,
        damage=attack.two_handed_damage if both_hands else action.damage,
        range=asked.range or attack.range,
        reach=asked.reach or (attack.reach and asked.range in {None, "melee"}),
        weapon=attack.weapon,
        ammunition=None,
        traits=(*attack.traits, TWO_HANDED) if both_hands else tuple(attack.traits),
    )
    return command


def attack_trial(scene: Scene, command: Attack, name: str, attack: ActionAttack, casting: Casting | None) -> Trial:
    """Without the amounts of the action's own `bonus` and `modifier`."""
    trial = command.trial(scene)
    traits = [WHOLE_BONUS] * (attack.bonus is not None) + [SPELL_ATTACK] * (casting is not None)
    ability = slug(attack.ability) if attack.ability else casting.ability if casting else trial.ability
    plus = attack.modifier if attack.bonus is None and isinstance(attack.modifier, int) else None
    return replace(trial, traits=trial.traits.union(traits), ability=ability, plus=plus, made_with=name)


def check_ammunition(play: Play, who: str, attack: ActionAttack, asked: Circumstances, times: int) -> None:
    if not (usual := attack.ammunition):
        return
    spending(play, who, asked.ammunition or usual, times, if_counted=not asked.ammunition)
    if asked.ammunition and not is_sort_of(asked.ammunition, usual):
        raise invalid_field("ammunition", f"this weapon takes {usual}, and not {asked.ammunition}")


def shoot(play: Play, who: str, attack: ActionAttack, asked: Circumstances) -> Shot:
    """Spends one. An action that names magical ammunition as its own has its bonus written in."""
    if not (usual := attack.ammunition):
        return Shot()
    shot = spend(play, who, asked.ammunition or usual, if_counted=not asked.ammunition)
    return Shot() if is_same_name(shot.name, usual) else shot


def cast_command(scene: Scene, who: str, action: Action, asked: Circumstances) -> Cast | None:
    if action.spell is None:
        return None
    rules, wanted = action_rules(scene.rules.ruleset), asked.character_class
    fields = {"character": who, "spell": action.name, "character_class": wanted and slug(wanted)}
    level = rules.spell_level(scene, scene.character(who), action.spell)
    cast: Cast = _command(
        rules.cast_command or Cast, asked, **fields, level=level, concentration=action.spell.concentration
    )
    return cast


def casting_of(scene: Scene, action: Action, cast: Cast | None) -> Casting | None:
    casting = cast.casting(scene) if cast else None
    return replace(casting, dc=action.spell.dc) if casting and action.spell and action.spell.dc else casting


def spell_names(scene: Scene, who: str, casting: Casting | None) -> dict[str, int]:
    """What an action's formulas read of its casting."""
    ability = casting and casting.ability
    modifier = scene.rules.ruleset.ability_modifier(scene.character(who), ability) if ability else 0
    names = {SPELL_LEVEL: casting.level if casting else 0, SPELL_MOD: modifier, SPELL_DC: (casting and casting.dc) or 0}
    return names | ({"level": casting.caster_level} if casting and casting.caster_level else {})
