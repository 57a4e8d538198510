"""`damage`, `heal`, `condition` and `remove_condition`: as the commands, through the ruleset."""

from projections.games.core.conditions import end_source, given_sources, ruleset_condition
from projections.games.language.definitions.effect import EffectFields
from projections.games.language.do.checking import RuleVetting
from projections.games.language.do.events import PartlyFreed
from projections.games.language.do.formula_types import Formula
from projections.games.language.do.run import Run
from projections.games.language.do.step import WrittenStep, all_or_nothing
from projections.games.steps.cause import Cause
from projections.games.steps.conditions import RemoveCondition
from projections.games.steps.effect import give_effect
from projections.games.steps.harm import harm
from projections.games.steps.heal import heal
from projections.kernel.deciding.formulas import Scope
from projections.kernel.fields import Name


class _ByRule(Cause):
    """A rule's formulas read its own character and target, whomever the step is for."""

    def __init__(self, run: Run) -> None:
        super().__init__(
            run.play, run.character, run.rule, roller=run.character, names=run.names, qualities=run.qualities
        )
        self._run = run

    def scope(self, target: str) -> Scope:
        return self._run.scope

    def doer(self, target: str) -> str | None:
        return None if target == self.by else self.by


class DamageStep(WrittenStep):
    damage: Formula

    def take(self, run: Run, place: str) -> None:
        harm(_ByRule(run), self.characters(run), self.damage)


class HealStep(WrittenStep):
    heal: Formula

    def take(self, run: Run, place: str) -> None:
        heal(_ByRule(run), self.characters(run), self.heal)


class ConditionStep(EffectFields, WrittenStep):
    condition: Name

    def check(self, vetting: RuleVetting, path: str) -> None:
        vetting.effect(self, self.condition, path)

    def take(self, run: Run, place: str) -> None:
        cause = _ByRule(run)
        for who in self.characters(run):
            give_effect(cause, who, self.condition, self, unseen=run.unseen and who == run.who)


class RemoveConditionStep(WrittenStep):
    remove_condition: Name

    def _escapes_one(self, run: Run) -> bool:
        """To slip one grapple or web leaves any other on. A label, such as `burning`, is one thing whoever gave it."""
        condition = ruleset_condition(run.play, self.remove_condition)
        if not (run.lent_by and self.who == "self" and condition == run.lent_by[0]):
            return False
        sources, lent = given_sources(run.play.character(run.who), condition), run.lent_by[1]
        own = [one for one in sources if (one.by, one.terms) == (lent.by, lent.terms)]
        if not own or len(own) == len(sources):
            return False
        for one in own:
            end_source(run.play, run.who, condition, one, "escaped")
        run.play.emit(PartlyFreed(run.who, condition))
        return True

    def take(self, run: Run, place: str) -> None:
        if self._escapes_one(run):
            return
        for who in self.characters(run):
            # Among several, one who lacks it must not keep the others from losing it.
            with all_or_nothing(run):
                command = RemoveCondition(type="remove_condition", character=who, condition=self.remove_condition)
                command.decide(run.play)
