"""What an action does to each of its targets: the attack, the save, damage or healing, and the effect."""

from collections.abc import Mapping, Sequence
from contextlib import nullcontext
from itertools import accumulate, cycle, islice

from msgspec.structs import replace

from projections.games.core.belongings.armour import worn
from projections.games.core.conditions import condition_id, given_sources, lift_condition, ruleset_condition
from projections.games.core.defences import is_proof_against_spell
from projections.games.language.actions.boosts import Boosts
from projections.games.language.actions.compiling import TWO_HANDED, attack_command, attack_trial, shoot
from projections.games.language.actions.held import action_named
from projections.games.language.actions.plan import warn_of_spared
from projections.games.language.definitions.action import SPELL_LEVEL, Action, ActionAttack, ActionSave, Budget
from projections.games.language.definitions.action_rules import action_rules
from projections.games.language.definitions.circumstances import Circumstances
from projections.games.language.definitions.effect import Effect
from projections.games.steps.attack import Stated, strike
from projections.games.steps.cast import Casting
from projections.games.steps.cause import Cause
from projections.games.steps.check import difficulties_set_by, edges, situational
from projections.games.steps.effect import give_effect
from projections.games.steps.harm import Mercy, as_one_source, harm, with_mercy
from projections.games.steps.heal import grant_temporary_hp, heal, revive
from projections.games.steps.save import saves, share_after
from projections.kernel.events import CharacterEvent
from projections.kernel.names import slug
from projections.kernel.rolls.damage import MAGICAL, damage_types
from projections.kernel.rolls.trials import NO_COVER, Modifier, Trial
from projections.kernel.voice import Voice
from projections.notation import parse

MOST_SHOTS = 100


class Unaffected(CharacterEvent, frozen=True, tag="unaffected", omit_defaults=True):
    action: str
    but_for_the_hit: bool = False

    shown_of_npcs = ("action", "but_for_the_hit")

    def tell(self, voice: Voice) -> str:
        return f"{self.action} has no {'further ' * self.but_for_the_hit}effect on {voice.name(self.character)}"


class Targeting:
    """One use of an action that is no sequence."""

    def __init__(
        self,
        cause: Cause,
        action: Action,
        asked: Circumstances,
        casting: Casting | None,
        lender: str | None = None,
        unstated: Action | None = None,
    ) -> None:
        """`lender` is the condition with which the actor has the action. `unstated` is as in a `Plan`."""
        self._lender, self._unstated = lender, unstated or action
        self._play, self._who, self._for_all = cause.play, cause.by or "", cause
        self._action, self._asked, self._casting = action, asked, casting
        self._boosts = Boosts(self._play, self._who, action, casting, is_stated=asked.amount is not None)
        self._times: dict[str, int] = {}

    def affect_actor(self) -> None:
        action, who = self._action, self._who
        if action.own_effect and self._play.character(who).living:
            repeats = action.spell is not None and action.spell.repeats
            kept = {SPELL_LEVEL: self._for_all.names[SPELL_LEVEL]} if repeats else {}
            with self._play.dice.at_place(f"{self._for_all.place}, for the actor"):
                self._give(self._own_cause(), who, action.own_effect, self._casting.dc if self._casting else None, kept)

    def reached(self, targets: Sequence[str]) -> Sequence[str]:
        """Those who are left to `affect`, once the dead are raised, the shots are made or the budget is spent."""
        action = self._action
        if action.revives is not None:
            for who in targets:
                revive(self._for_all, who, action.revives)
        if action.shots is None and action.budget is None:
            return targets
        living = [who for who in targets if self._play.character(who).living]
        if living and action.budget:
            affected = list(filter(self._is_affected, dict.fromkeys(living)))
            taken = self._within(action.budget, affected) if affected else []
            spared = set(living).difference(taken)
            for who in filter(spared.__contains__, dict.fromkeys(living)):
                self._play.emit(Unaffected(who, action.name))
            return taken
        return self._shoot(action.shots, living) if living and action.shots else []

    def _within(self, budget: Budget, targets: list[str]) -> list[str]:
        left = self._for_all.total(budget.of, "roll", "budget", targets[0])
        costs = {who: max(0, self._for_all.total(budget.cost, "roll", "cost", who)) for who in targets}
        cheapest_first = sorted(targets, key=costs.__getitem__)
        spent = accumulate(map(costs.__getitem__, cheapest_first))
        return [who for who, total in zip(cheapest_first, spent, strict=True) if total <= left]

    def _shoot(self, shots: int | str, targets: list[str]) -> list[str]:
        play, action, hit = self._play, self._action, list[str]()
        count = max(0, min(MOST_SHOTS, self._for_all.total(shots, "roll", "shots", targets[0])))
        dealt = list(islice(cycle(targets), count))
        warn_of_spared(play, targets, dealt)
        with play.dice.at_place(self._for_all.place), as_one_source(play, self._who, dealt):
            for number, target in enumerate(dealt, 1):
                with play.dice.at_place(self._for_all.place + (f", shot {number}" if number > 1 else "")):
                    if self._shrugs_off(target):
                        continue
                    if action.attack is None and self._is_affected(target):
                        harm(self._own_cause(), [target], self._boosts.next_shot(action.damage or 0))
                        self._boosts.landed()
                    if action.attack is None or self._hits(action.attack, target):
                        hit.append(target)
        return list(dict.fromkeys(hit))

    def _own_cause(self) -> Cause:
        """One whose dice are not shared with other targets."""
        return Cause(
            self._play, self._who, roller=self._who, names=self._for_all.names, qualities=self._for_all.qualities
        )

    def affect(self, target: str) -> bool:
        """False for a miss, and for one whom it does not affect."""
        if self._shrugs_off(target):
            return False
        if (effect := self._action.knocks_out) is None:
            return self._affect_once(target)
        mercy = Mercy(list(damage_types(self._action.save.damage if self._action.save else None)))
        with with_mercy(self._play, target, mercy):
            is_affected = self._affect_once(target)
        if mercy.was_shown:
            self._give(self._own_cause(), target, effect, self._casting.dc if self._casting else None)
        return is_affected

    def _affect_once(self, target: str) -> bool:
        if self._action.attack:
            return self._affect(target, self._own_cause())
        # All further dice are the target's own, so they keep them when a correction changes who else is named.
        times = self._times[target] = self._times.get(target, 0) + 1
        with self._play.dice.at_place(self._for_all.place + (f", time {times}" if times > 1 else "")):
            return self._affect(target, self._for_all)

    def _affect(self, target: str, cause: Cause) -> bool:
        action, save = self._action, self._action.save
        is_affected = self._is_affected(target)
        harms_twice = save is not None and save.damage is not None and not self._asked.undivided
        with as_one_source(self._play, self._who, [target]) if harms_twice else nullcontext():
            if action.attack and action.shots is None and not self._hits(action.attack, target):
                return False
            dc, saved = self._save_and_harm(target, cause) if is_affected else (None, False)
        if not is_affected:
            if self._play.character(target).living:
                self._play.emit(Unaffected(target, action.name, but_for_the_hit=action.attack is not None))
            return False
        self._help_or_hinder(target, cause, dc, saved=saved)
        return True

    def _is_proof(self, target: str) -> bool:
        casting, bearer = self._casting, self._play.character(target)
        return casting is not None and target != self._who and is_proof_against_spell(self._play, bearer, casting.level)

    def _shrugs_off(self, target: str) -> bool:
        """Even of a hit. If so, that is recorded."""
        if is_proof := self._is_proof(target):
            self._play.emit(Unaffected(target, self._action.name))
        return is_proof

    def _is_affected(self, target: str) -> bool:
        test, mark, bearer = self._action.affects, self._action.spares, self._play.character(target)
        if mark and any(one.by == self._who for one in given_sources(bearer, condition_id(self._play, bearer, mark))):
            return False
        if needed := self._action.only_with:
            sources = given_sources(bearer, condition_id(self._play, bearer, needed))
            if not any(one.by in {None, self._who} for one in sources):
                return False
        if self._is_proof(target):
            return False
        return test is None or bool(self._for_all.total(test, "roll", "whom it affects", target))

    def _threat(self, save: ActionSave) -> list[str]:
        action, play = self._action, self._play
        conditions = [action.effect.condition or action.name, *action.effect.brings] if action.effect else []
        return [
            *(self._for_all.qualities & {MAGICAL}),
            *[NO_COVER] * save.ignores_cover,
            *damage_types(save.damage, None if action.attack else action.damage),
            *(ruleset_condition(play, one) or slug(one) for one in conditions),
        ]

    def _hits(self, attack: ActionAttack, target: str) -> bool:
        play, who, scope = self._play, self._who, self._for_all.scope(target)
        command = attack_command(play, who, target, self._unstated, self._asked)
        command.spend(play)
        shot = shoot(play, who, attack, self._asked)
        trial = shot.aimed(attack_trial(play, command, self._action.name, attack, self._casting))
        if TWO_HANDED in trial.weapon and (shield := worn(play.character(who), "shield")):
            play.warn("hands_full", f"{self._action.name} takes both hands, and {shield[0]} still adds to the AC.", who)

        def to_be_rolled() -> tuple[Trial, int | str | None]:
            own = [
                Modifier(name, amount if isinstance(amount, int) else play.total(amount, "roll", who, purpose, scope))
                for name, purpose, amount in (
                    ("attack bonus", "bonus to hit", attack.bonus),
                    (self._action.name, "modifier to hit", attack.modifier),
                )
                if amount
            ]
            aimed = replace(trial, modifiers=(*own, *trial.modifiers)) if own else trial
            return aimed, shot.damage(command.damage_given(play))

        if (amount := self._asked.amount) is None:
            (aimed, damage), stated = to_be_rolled(), None
        else:
            aimed, damage = trial, self._action.damage
            stated = Stated(self._asked.critical_hit, not parse(str(amount)).has_dice, to_be_rolled)
        if hit := strike(play, aimed, damage and self._boosts.next_shot(damage), scope, stated).hit:
            self._boosts.landed()
        if not hit and attack.on_miss == "half" and damage is not None:
            harm(self._own_cause(), [target], damage, halved=True)
        return hit

    def _save_modifiers(self, save: ActionSave, target: str) -> tuple[Modifier, ...]:
        amount = self._for_all.total(save.modifier, "roll", "modifier to the save", target)
        is_harder = save.disadvantage and self._for_all.total(save.disadvantage, "roll", "disadvantage", target)
        own = Modifier(self._action.name, amount, "disadvantage" if is_harder else None)
        return (own,) if amount or is_harder else ()

    def _save_and_harm(self, target: str, cause: Cause) -> tuple[int | None, bool]:
        """The DC, and whether the target saved."""
        play, action, asked, save = self._play, self._action, self._asked, self._action.save
        dc, saved = self._casting.dc if self._casting else None, False

        def living() -> list[str]:
            return [target] if play.character(target).living else []

        if save and living():
            dc = dc if save.dc is None else self._for_all.total(save.dc, "roll", "DC", target)
            own = () if action.attack else edges(asked.advantage, asked.disadvantage) + situational(asked.modifier)
            with difficulties_set_by(play, self._who):
                own += self._save_modifiers(save, target)
                saved = saves(play, target, save.against, dc, modifiers=own, threat=self._threat(save))
        share = "all"
        if save and living():
            share = share_after(play, target, save.against, save.on_success, passed=saved)
            if saved and save.on_success == "none" and self._boosts.is_potent():
                share = "half"
        if share == "none":
            return dc, saved
        halved = share == "half"
        if action.damage is not None and not action.attack and action.shots is None:
            harm(cause, living(), self._boosts.shared_damage(action.damage), halved=halved)
        if save and save.damage is not None:
            harm(cause, living(), save.damage, "the save's damage", halved=halved)
        return dc, saved

    def _help_or_hinder(self, target: str, cause: Cause, dc: int | None, *, saved: bool) -> None:
        play, action = self._play, self._action
        share = action.save.on_success if action.save and saved else "all"
        if share == "none" or not play.character(target).living:
            return
        if action.heal is not None:
            heal(cause, [target], self._boosts.healing(action.heal), halved=share == "half")
            self._boosts.healed(target)
        if saved:
            return
        if action.temporary_hp is not None:
            name = action.effect and (action.effect.condition or action.name)
            tie = condition_id(play, play.character(target), name) if name else self._lender
            grant_temporary_hp(cause, target, action.temporary_hp, tie)
        for name in action.cures:
            lift_condition(play, target, name, f"ended by {action.name}")
        if action.effect:
            self._give(cause, target, self._for_chosen_weapon(action.effect, target), dc)

    def _for_chosen_weapon(self, effect: Effect, target: str) -> Effect:
        choice = self._asked.choice if effect.one_weapon else None
        held = choice and action_named(self._play, self._play.character(target), choice)
        return effect.model_copy(update={"one_weapon": held.name}) if held else effect

    def _give(self, cause: Cause, who: str, effect: Effect, dc: int | None, kept: Mapping[str, int] = {}) -> None:
        play, source = self._play, self._action.name
        concentration = self._casting is not None and self._casting.concentration
        if not concentration or action_rules(play.rules.ruleset).concentrates(play.character(self._who)):
            give_effect(
                cause, who, effect.condition or source, effect, source, dc, concentration=concentration, kept=kept
            )
