"""An effect that is for one weapon is refused, before it is paid for, where it would do nothing."""

from projections.games.language.actions.compiling import attack_command, attack_trial
from projections.games.language.actions.held import actions_of, item_actions, require_action
from projections.games.language.definitions.action import Action, read_action
from projections.games.language.definitions.circumstances import Circumstances
from projections.games.language.definitions.effect import Effect
from projections.games.language.definitions.terms import terms_of
from projections.games.steps.enchanted_weapons import could_help
from projections.kernel.deciding.play import Play
from projections.kernel.refusals import RuleViolation, invalid_field
from projections.kernel.voice import listing


def _weapons(play: Play, who: str) -> list[Action]:
    """With those that are put away, which may yet be drawn."""
    known = play.as_known()
    bearer = known.character(who)
    held = dict.fromkeys([*actions_of(known, bearer).values(), *(one for one, _ in item_actions(bearer))])
    actions = (read_action(one.definition) for one in held)
    return [one for one in actions if one.attack and not one.spell and "unarmed" not in one.attack.traits]


def check_weapon(play: Play, source: str, effect: Effect, who: str, choice: str | None) -> None:
    """One with no weapon on their sheet makes plain attacks, of whose weapon nothing is known."""
    bearer, terms = play.character(who), terms_of(effect, source, {})
    weapons = [read_action(require_action(play, bearer, choice).definition)] if choice else _weapons(play, who)
    for one in weapons:
        if not one.attack or one.spell:
            raise invalid_field("choice", f"{source} takes a weapon, and {one.name} is none")
        command = attack_command(play, who, who, one, Circumstances())
        if could_help(play, terms, attack_trial(play, command, one.name, one.attack, None)):
            return
    if weapons:
        names = listing((one.name for one in weapons), "or")
        are_magical = all(one.attack and "magical" in one.attack.traits for one in weapons)
        reason = ": it takes a weapon that is not magical already" * are_magical
        raise RuleViolation("C11", f"{source} would do nothing for {bearer.name}'s {names}{reason}.")
