"""One character's use of an action: every refusal first, and then its parts in order."""

from collections.abc import Mapping

from msgspec.structs import replace

from projections.games.core.belongings.holders import Pack
from projections.games.core.belongings.packing import part_with, take_item
from projections.games.core.characters.standing import TimeOfDeath
from projections.games.core.conditions import held_conditions
from projections.games.core.time.clock import DAY, MINUTE
from projections.games.language.actions.compiling import (
    TWO_HANDED,
    attack_command,
    cast_command,
    casting_of,
    check_ammunition,
    spell_names,
)
from projections.games.language.actions.held import action_named, lending
from projections.games.language.actions.inputs import Inputs
from projections.games.language.actions.lacking import unmet
from projections.games.language.actions.outcome import ActionUsed, hits_on, outcome_for
from projections.games.language.actions.plan import Plan
from projections.games.language.actions.prices import Price
from projections.games.language.actions.targets import Targeting
from projections.games.language.actions.uses import UsesChanged, pool_of, uses_left
from projections.games.language.actions.weapon_choice import check_weapon
from projections.games.language.definitions.action import SPELL_LEVEL, Span, names_read
from projections.games.language.definitions.action_rules import action_rules
from projections.games.language.definitions.circumstances import Circumstances
from projections.games.language.definitions.terms import Terms
from projections.games.language.do.branches import steps_of
from projections.games.language.do.run import Run
from projections.games.language.do.step import run_steps
from projections.games.steps.cast import Cast, Casting
from projections.games.steps.cause import Cause
from projections.games.steps.effect_limits import end_effects_on
from projections.kernel.deciding.formulas import Scope
from projections.kernel.deciding.play import Play
from projections.kernel.events import CharacterEvent
from projections.kernel.refusals import NotFound, RuleViolation, invalid_field
from projections.kernel.rolls.damage import DamageTaken, qualities_of_action
from projections.kernel.state import Character
from projections.kernel.voice import Voice, counted, duration

RULE = "C14"


class ActionLeftOut(CharacterEvent, frozen=True, tag="action_left_out"):
    """In place of a refusal that would come after dice were rolled, or that would tell a player about an NPC."""

    action: str
    reason: str

    shown = ("reason",)
    shown_of_npcs = ("action",)

    def tell(self, voice: Voice) -> str:
        return f"{voice.name(self.character)} cannot use {self.action}{voice.aside(f': {self.reason}', self.character)}"


def _is_thrown_away(plan: Plan) -> bool:
    """Whether each attack takes one of the item. The rays of a scroll are one use of it."""
    return bool(plan.action.consumes and plan.held.item and plan.action.attack and not plan.action.spell)


class Performance:
    def __init__(
        self,
        play: Play,
        who: str,
        plan: Plan,
        asked: Circumstances,
        given: Mapping[str, int | str],
        trigger: Run | None = None,
        cast: Cast | None = None,
    ) -> None:
        """With `trigger`, an event set it off. That keys its dice, and gives its steps `@event` and their target.

        `cast` is the command that casts it, if it was sent as one.
        """
        self._trigger, self._sent_cast = trigger, cast
        self._play, self._who, self._plan, self._asked = play, who, plan, asked
        self._inputs = Inputs(play, who, given)
        self._unmet: Plan | None = None

    def check(self) -> None:
        parts = list(self._plan.with_parts())
        for field in ("push", "ritual"):
            if getattr(self._asked, field) and not any(one.action.spell and not one.held.item for one in parts):
                raise invalid_field(field, f"{self._plan.held.name} is no spell of the character's own")
        attacks = [one.action.attack for one in parts if one.action.attack]
        if self._asked.two_handed and not any(one.two_handed_damage or TWO_HANDED in one.traits for one in attacks):
            raise invalid_field("two_handed", f"{self._plan.held.name} has no damage for two hands")
        if self._asked.ammunition and not any(one.ammunition for one in attacks):
            raise invalid_field("ammunition", f"{self._plan.held.name} takes none")
        if self._plan.held.feature and self._plan.action.when and not self._trigger:
            raise RuleViolation(RULE, f"{self._plan.held.name} happens by itself, when its time comes.")
        self._inputs.check(self._plan)
        for one in parts:
            self._check_able(one)
        limited = [one for one in parts if one.action.runs_out]
        for one in limited:
            self._check_uses(one, sum(other.held == one.held for other in limited))
        self._check_required(self._plan, None)

    def carry_out(self, *, first: bool) -> None:
        """Unless it comes `first`, others have acted since it was checked."""
        if self._unmet:
            self._play.emit(ActionLeftOut(self._who, self._unmet.held.name, "what it requires does not hold"))
        else:
            self._perform(self._plan, None, checked=first)

    def _is_unwilled(self) -> bool:
        """A troll regenerates though it cannot move."""
        return self._trigger is not None

    def _check_able(self, plan: Plan) -> None:
        play, action = self._play, plan.action
        kind = "cast" if action.spell else "attack" if action.attack or plan.parts else "act"
        actor = play.living(self._who) if kind == "act" and self._is_unwilled() else play.actor(self._who, kind)
        if not plan.held.item and (cast := self._cast(plan)):
            cast.check(play)
        if action.attack:
            for target in (living := self._living(plan)):
                attack_command(play, actor.id, target, action, self._asked).check(play)
            check_ammunition(play, actor.id, action.attack, self._asked, len(living))

    def _check_uses(self, plan: Plan, times: int) -> None:
        if self._running_level(plan) is not None:
            return
        actor, held, action = self._play.character(self._who), plan.held, plan.action
        stocks = [(uses_left(self._play, actor, held), times * action.cost)]
        if action.consumes and held.item:
            needed = times * len(self._living(plan)) if _is_thrown_away(plan) else times
            stocks.append((actor.get(Pack).items[held.item].quantity, needed))
        for left in (left for left, needed in stocks if left is not None and left < needed):
            lack = f"only {counted(left, 'use')}" if left else "no use"
            remedy = " It has to recharge first." if action.recharge else ""
            raise RuleViolation(held.pack or RULE, f"{actor.name} has {lack} of {held.name} left.{remedy}")

    def _check_required(self, plan: Plan, casting: Casting | None) -> None:
        play, action = self._play, plan.action
        casting = self._casting(plan) or casting
        self._price(plan)
        if action.most_targets is not None:
            self._check_target_count(plan, action.most_targets, casting)
        if action.dead_at_most:
            self._check_time_dead(plan, action.dead_at_most)
        if action.effect and action.effect.one_weapon and not plan.choice:
            # A refusal would tell a player what an NPC carries.
            for target in (who for who in plan.targets if not play.guards(who)):
                check_weapon(play, plan.held.name, action.effect, target, self._asked.choice)
        if action.require:
            names = self._inputs.values(plan, casting, roll=False)
            for name in sorted(names_read(action.require) & action.ordered_inputs.keys() - names.keys()):
                raise invalid_field(f"with.{name}", "it is checked before any die is rolled, so give a number")
            formulas = (action.require, *action.inputs.values())
            reads_target = any("target" in names_read(one) for one in formulas)
            for target in plan.targets:
                if not play.figure(action.require, Scope(self._who, target, names)):
                    if not (reads_target and any(map(play.guards, plan.targets))):
                        detail = unmet(play, plan.held, action.require, Scope(self._who, target, names))
                        raise RuleViolation(plan.held.pack or RULE, detail)
                    self._unmet = self._unmet or plan
        for part in plan.parts:
            self._check_required(part, casting)

    def _check_time_dead(self, plan: Plan, span: Span) -> None:
        play, units = self._play, {"rounds": self._play.round_seconds, "minutes": MINUTE, "days": DAY}
        most = sum(units[unit] * max(0, play.figure(length, Scope(self._who))) for unit, length in span)
        for target in map(play.character, plan.targets):
            if (at := target.get(TimeOfDeath).at) is not None and (since := play.state.clock - at) > most:
                if not play.guards(target.id):
                    detail = f"{target.name} has been dead for {duration(since)}"
                    raise RuleViolation(RULE, f"{detail}, and {plan.held.name} works only within {duration(most)}.")
                self._unmet = self._unmet or plan

    def _price(self, plan: Plan) -> Price | None:
        if not plan.action.spends and plan.action.slot is None:
            return None
        names = self._inputs.values(plan, self._casting(plan), roll=False)
        return Price(self._play, self._who, plan.action, names, plan.held.pack or RULE)

    def _check_target_count(self, plan: Plan, most: int | str, casting: Casting | None) -> None:
        scope = Scope(self._who, None, spell_names(self._play, self._who, casting) | dict(plan.held.names))
        allowed = self._play.figure(most, scope)
        if len(plan.targets) > allowed:
            raise invalid_field("targets", f"{plan.held.name} takes {counted(allowed, 'target')} at most")

    def _as_cast(self, plan: Plan) -> Cast | None:
        sent = self._sent_cast if plan is self._plan else None
        return sent or cast_command(self._play, self._who, plan.action, self._asked)

    def _running_level(self, plan: Plan) -> int | None:
        """That of the earlier cast, for a spell that is only being used again."""
        spell = plan.action.spell
        if not (spell and spell.repeats) or self._asked.push:
            return None
        others = self._play.state.characters.in_play() if spell.repeats == "after_a_kill" else ()
        if any(one.hp > 0 and one.id != self._who and self._borne_of(plan, one) for one in others):
            return None
        own = self._borne_of(plan, self._play.character(self._who))
        return max((one.names[SPELL_LEVEL] for one in own if SPELL_LEVEL in one.names), default=None)

    def _borne_of(self, plan: Plan, bearer: Character) -> list[Terms]:
        """What this actor's earlier uses of the action have left on them."""
        sources = (one for held in held_conditions(bearer) for one in held.sources if one.by == self._who)
        return [one.terms for one in sources if one.terms and one.terms.source == plan.held.name]

    def _cast(self, plan: Plan) -> Cast | None:
        return self._as_cast(plan) if self._running_level(plan) is None else None

    def _casting(self, plan: Plan) -> Casting | None:
        casting, level = casting_of(self._play, plan.action, self._as_cast(plan)), self._running_level(plan)
        return casting if casting is None or level is None else replace(casting, level=level)

    def _living(self, plan: Plan) -> list[str]:
        return [who for who in plan.targets if self._play.character(who).living]

    def _is_still_possible(self, plan: Plan) -> bool:
        if not self._living(plan):
            return False
        try:
            self._check_able(plan)
            if plan.held != action_named(self._play, self._play.character(self._who), plan.held.name):
                raise NotFound("it is no longer on the sheet")
            self._check_uses(plan, 1)
            self._price(plan)
        except (RuleViolation, NotFound) as obstacle:
            self._play.emit(ActionLeftOut(self._who, plan.held.name, obstacle.detail))
            return False
        return True

    def _perform(self, plan: Plan, casting: Casting | None, *, checked: bool) -> None:
        if (checked or self._is_still_possible(plan)) and (begun := self._begin(plan, casting)):
            self._complete(plan, *begun)

    def _announce(self, plan: Plan) -> None:
        targets = tuple(dict.fromkeys(plan.targets))
        self._play.emit(ActionUsed(self._who, plan.action.name, targets, plan.choice, self._is_unseen(plan)))

    def _is_unseen(self, plan: Plan) -> bool:
        """What goes on by itself within an NPC. Its name would tell the players how the stat block works."""
        is_inward = self._is_unwilled() and not (plan.held.effect or plan.action.needs_target or plan.parts)
        return is_inward and self._play.character(self._who).kind == "npc"

    def _begin(self, plan: Plan, casting: Casting | None) -> tuple[Cause, Casting | None] | None:
        """Casts and pays. None if the cast fails."""
        play = self._play
        place = (self._trigger.key if self._trigger else "") + (f", part {plan.place}" if plan.place > 1 else "")
        with play.dice.at_place(place):
            self._announce(plan)
            if price := self._price(plan):
                price.pay()
            if plan.action.by_hand and play.sender is None:
                play.warn("by_hand", f"{plan.action.name}: {plan.action.by_hand}")
            casting, cast = self._casting(plan) or casting, self._cast(plan)
            is_repeat = self._running_level(plan) is not None
            bearers = [*plan.targets, *([self._who] if plan.action.own_effect else [])]
            has_worked = self._asked.amount is not None
            works = not cast or cast.attempt(play, bearers, from_item=bool(plan.held.item), has_worked=has_worked)
            if is_repeat and casting and casting.concentration:
                action_rules(play.rules.ruleset).sustain(play, self._who, bearers)
            if not is_repeat:
                self._spend(plan)
            if casting and plan.action.needs_target:
                end_effects_on(play, self._who, "harmful_spell")
            if not works:
                return None
            names = self._inputs.values(plan, casting)
            own = qualities_of_action(
                is_spell=casting is not None,
                is_magical=plan.action.magical,
                has_shots=plan.action.shots is not None,
                has_attack=plan.action.attack is not None,
            )
            qualities = frozenset(("action", *own))
            cause = Cause(play, self._who, roller=self._who, names=names, qualities=qualities)
            if not is_repeat:
                Targeting(cause, plan.action, self._asked, casting).affect_actor()
            return cause, casting

    def _complete(self, plan: Plan, cause: Cause, casting: Casting | None) -> None:
        play, action, place, names = self._play, plan.action, cause.place, dict(cause.names)
        targeting = Targeting(cause, action, self._asked, casting, plan.held.effect, plan.unstated)
        of_event = self._trigger.names if self._trigger else {"event": None}
        run = action.do and Run(play, plan.held.name, plan.held.pack, place, self._who, None, of_event | names)
        lent_by = lending(play.character(self._who), plan.held)
        set_off_by = [event] if isinstance(event := of_event.get("event"), DamageTaken) else []
        first = len(play.events)
        for part in plan.parts:
            self._perform(part, casting, checked=False)
        targets = dict.fromkeys(plan.targets) if plan.parts else targeting.reached(plan.targets)
        for number, target in enumerate(targets, 1):
            if plan.parts or play.character(target).living:
                with play.dice.at_place(place + (f", target {number}" if number > 1 else "")):
                    start = len(play.events)
                    if _is_thrown_away(plan) and not self._consume(plan):
                        break
                    if (plan.parts or targeting.affect(target)) and run:
                        run.occasion, run.target = play.dice.place, self._trigger.target if self._trigger else target
                        hits = hits_on(target, self._who, play.events[first:]) if plan.parts else {}
                        run.names |= (
                            outcome_for(play, target, play.events[start:] or set_off_by) | {"hits": hits} | names
                        )
                        run.qualities, run.lent_by, run.unseen = cause.qualities, lent_by, self._is_unseen(plan)
                        run_steps(steps_of(plan.definition), run)
                    play.run_triggers(start)

    def _spend(self, plan: Plan) -> None:
        uses = plan.action.uses
        if plan.action.recharge or (uses and (uses.reset not in {"round", "each_turn"} or self._play.state.encounter)):
            self._play.emit(UsesChanged(self._who, pool_of(plan.held), plan.action.cost, plan.held.item))
        if plan.action.consumes and not _is_thrown_away(plan):
            self._consume(plan)

    def _consume(self, plan: Plan) -> bool:
        """False if a house rule has taken the last meanwhile."""
        item = plan.held.item or ""
        if is_held := item in self._play.character(self._who).get(Pack).items:
            part_with(self._play, take_item(self._play, self._who, item, 1))
        return is_held
