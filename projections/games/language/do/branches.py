"""`if`, `save` and `check`, which hold other steps, and so the union of all kinds."""

from contextlib import suppress
from dataclasses import replace
from functools import lru_cache
from typing import Annotated, Any, Union

from pydantic import Discriminator, Field, Tag, ValidationError

from projections.games.language.definitions.action import from_text
from projections.games.language.definitions.effect import SaveTerms
from projections.games.language.definitions.reading import read_as
from projections.games.language.do.checking import RuleVetting
from projections.games.language.do.command import CommandStep, commands_by_type
from projections.games.language.do.counters import ChangeStep, SetStep
from projections.games.language.do.formula_types import Formula
from projections.games.language.do.harm import ConditionStep, DamageStep, HealStep, RemoveConditionStep
from projections.games.language.do.life import DrainStep, SurviveStep
from projections.games.language.do.rolls import RollStep, TableStep
from projections.games.language.do.run import Run
from projections.games.language.do.saying import SayStep
from projections.games.language.do.selfless import Survey
from projections.games.language.do.step import WrittenStep, all_or_nothing, check_steps, need_self, take_steps
from projections.games.steps.check import CheckMade
from projections.games.steps.lingering import threat_of
from projections.games.steps.save import saves
from projections.kernel.deciding.commands import Command
from projections.kernel.deciding.rules import Rules
from projections.kernel.fields import Model
from projections.kernel.names import slug
from projections.kernel.refusals import invalid_field
from projections.kernel.rolls.damage import MAGICAL


class IfStep(WrittenStep):
    test: Formula = Field(alias="if")
    then: "Steps"
    otherwise: "Steps" = Field([], alias="else")

    def check(self, vetting: RuleVetting, path: str) -> None:
        super().check(vetting, path)
        check_steps(self.then, vetting, f"{path}.then")
        check_steps(self.otherwise, vetting, f"{path}.else")

    def needs_self(self, survey: Survey) -> bool:
        return self.who == "self" and (self.reads_self(survey) or need_self([*self.then, *self.otherwise], survey))

    def take(self, run: Run, place: str) -> None:
        for one in [run] if self.who == "self" else [replace(run, who=who) for who in self.characters(run)]:
            steps, branch = (self.then, "then") if one.total(self.test) else (self.otherwise, "else")
            take_steps(steps, one, f"{place} {branch} ")


class TrialTerms(SaveTerms):
    dc: Formula | None = None


class _TrialStep(WrittenStep):
    terms: TrialTerms
    success: "Steps" = []
    failure: "Steps" = []

    def passes(self, run: Run, who: str, dc: int | None) -> bool:
        raise NotImplementedError

    def check(self, vetting: RuleVetting, path: str) -> None:
        check_steps(self.success, vetting, f"{path}.success")
        check_steps(self.failure, vetting, f"{path}.failure")

    def reads_self(self, survey: Survey) -> bool:
        return survey.reads_self([self.terms.dc])

    def take(self, run: Run, place: str) -> None:
        whos, dc = self.characters(run), run.total(self.terms.dc) if self.terms.dc else None
        for who in whos:
            one = replace(run, who=who) if self.who == "party" else run
            with all_or_nothing(one):
                steps, branch = (self.success, "success") if self.passes(one, who, dc) else (self.failure, "failure")
                take_steps(steps, one, f"{place} {branch} ")


class SaveStep(_TrialStep):
    terms: TrialTerms = Field(alias="save")

    def check(self, vetting: RuleVetting, path: str) -> None:
        vetting.save(self.terms, f"{path}.save")
        super().check(vetting, path)

    def passes(self, run: Run, who: str, dc: int | None) -> bool:
        borne = threat_of(run.lent_by) if run.lent_by and self.who == "self" else []
        threat = dict.fromkeys([*(run.qualities & {MAGICAL}), *borne])
        return saves(run.play, run.play.living(who).id, self.terms.against, dc, threat=threat)


class CheckStep(_TrialStep):
    terms: TrialTerms = Field(alias="check")

    def _command(self, rules: Rules, who: str, dc: int | None, path: str = "") -> Command:
        """The ruleset's own check, whose fields have its own names for these terms."""
        name = f"{rules.ruleset.name}.check"
        kind = commands_by_type(rules.catalogue).get(name)
        if kind is None:
            raise invalid_field(path, f"the ruleset {rules.ruleset.name} has no checks. Use roll and if.")
        number = [field for field in ("dc", "td") if field in kind.model_fields]
        if bool(number) != (dc is not None):
            raise invalid_field(f"{path}.dc", "this is needed." if number else "these rules' checks have none.")
        for subject in ("ability", "skill"):
            with suppress(ValidationError):
                fields = {"type": name, "character": who, subject: slug(self.terms.against)}
                return kind.model_validate(fields | dict.fromkeys(number, dc))
        raise invalid_field(f"{path}.against", f"{name} has no such ability or skill.")

    def check(self, vetting: RuleVetting, path: str) -> None:
        vetting.formula(self.terms.dc, f"{path}.check.dc")
        self._command(vetting.play.rules, "self", 1 if self.terms.dc else None, f"{path}.check")
        super().check(vetting, path)

    def passes(self, run: Run, who: str, dc: int | None) -> bool:
        count = len(run.play.events)
        run.play.run(self._command(run.play.rules, who, dc))
        return bool(next(one.success for one in run.play.events[count:] if isinstance(one, CheckMade)))


_KINDS: dict[str, type[WrittenStep]] = {
    "command": CommandStep,
    "change": ChangeStep,
    "set": SetStep,
    "roll": RollStep,
    "table": TableStep,
    "damage": DamageStep,
    "heal": HealStep,
    "survive": SurviveStep,
    "drain": DrainStep,
    "condition": ConditionStep,
    "remove_condition": RemoveConditionStep,
    "save": SaveStep,
    "check": CheckStep,
    "say": SayStep,
    "if": IfStep,
}
"""By the key that tells them. A step is of the first kind whose key it has."""


def _kind_of(step: object) -> str | None:
    return next((f"<{key}>" for key in _KINDS if key in step), None) if isinstance(step, dict) else None


_ANY_STEP: Any = Union[tuple(Annotated[kind, Tag(f"<{key}>")] for key, kind in _KINDS.items())]  # noqa: UP007
Steps = Annotated[list[Annotated[_ANY_STEP, Discriminator(_kind_of)]], Field(fail_fast=True)]

for _kind in (IfStep, SaveStep, CheckStep):
    _kind.model_rebuild()


class WithSteps(Model):
    do: Steps


@lru_cache(maxsize=4096)
def steps_of(definition: str) -> Steps:
    """Those of an action."""
    return read_as(WithSteps, {"do": from_text(definition).get("do") or []}, "action").do
