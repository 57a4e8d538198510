"""What all steps share: whom they are for, and that one which would be refused does nothing."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import Literal

from msgspec import json

from projections.games.language.do.checking import RuleVetting
from projections.games.language.do.effort import Effort, running_rules
from projections.games.language.do.events import StepSkipped
from projections.games.language.do.run import Run
from projections.games.language.do.selfless import Survey
from projections.games.steps.check import difficulties_set_by
from projections.kernel.fields import NOTATION_MARK, Model
from projections.kernel.references import marked_fields
from projections.kernel.refusals import InvalidRequest, NotFound, RuleViolation, invalid_field
from projections.kernel.rolls.dice import OutOfDice, TooManyDice
from projections.kernel.state import PARTY


class WrittenStep(Model):
    who: Literal["self", "target", "party"] = "self"

    def check(self, vetting: RuleVetting, path: str) -> None:
        """Refuses what could never work."""
        vetting.formulas(self, path)

    def take(self, run: Run, place: str) -> None:
        raise NotImplementedError

    def needs_self(self, survey: Survey) -> bool:
        return self.who == "self" or self.reads_self(survey)

    def reads_self(self, survey: Survey) -> bool:
        return survey.reads_self(getattr(self, name) for name in marked_fields(type(self), NOTATION_MARK))

    def holder(self, run: Run) -> str:
        """A character, or the party."""
        holder = {"self": run.who, "target": run.target, "party": PARTY}[self.who]
        if holder is None:
            raise NotFound("There is no target.")
        return holder

    def characters(self, run: Run) -> list[str]:
        """For the party, its living members who are not away."""
        if (holder := self.holder(run)) == PARTY:
            return [one.id for one in run.play.state.characters.party()]
        return [run.play.living(holder).id]


def need_self(steps: Sequence[WrittenStep], survey: Survey) -> bool:
    return any(step.needs_self(survey) for step in steps)


def check_steps(steps: Sequence[WrittenStep], vetting: RuleVetting, path: str) -> None:
    for index, step in enumerate(steps):
        if step.who == "target" and not vetting.has_target:
            raise invalid_field(f"{path}.{index}.who", "there is no target here.")
        step.check(vetting, f"{path}.{index}")


@contextmanager
def all_or_nothing(run: Run) -> Iterator[None]:
    """The dice that it rolled stay in the entry, so that deciding it again comes to the same."""
    play = run.play
    state, count = play.state, len(play.events)
    try:
        yield
    except TooManyDice:
        raise
    except (RuleViolation, NotFound, InvalidRequest) as refusal:
        play.take_back(count, state)
        play.emit(StepSkipped(run.character, run.target, run.rule, refusal.detail, run.unseen))
    except OutOfDice as shortage:
        if not shortage.undone:
            play.take_back(count, state)
            shortage.undone = True
        raise


def take_steps(steps: Sequence[WrittenStep], run: Run, within: str = "step ") -> None:
    play, effort = run.play, run.play.working(Effort)
    for number, step in enumerate(steps, 1):
        effort.take_step()
        count, place = len(play.events), f"{within}{number}"
        with play.dice.at_place(f"{run.key}, {getattr(step, 'name', None) or place}"), all_or_nothing(run):
            step.take(run, place)
        if len(play.events) > count:
            effort.charge(json.encode(play.events[count:]))
            play.run_triggers(count)


def run_steps(steps: Sequence[WrittenStep], run: Run) -> None:
    """The `do` of a trigger or an action."""
    play = run.play
    if not play.working(Effort).halted:
        with running_rules(play), play.rolling_for(run.who), difficulties_set_by(play, run.lender or run.character):
            take_steps(steps, run)
