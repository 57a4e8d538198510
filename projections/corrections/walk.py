"""One walk serves every correction and reaction: it carries a corrected state forward, beside the uncorrected one.

An entry keeps its events unless the corrected history, and not a change in the rules' code, makes it come out
otherwise. The walk ends where the two states meet.
"""

import heapq
from collections.abc import Sequence
from dataclasses import dataclass, field

from msgspec.structs import replace

from projections.catalogue import CATALOGUE
from projections.core.adjustments import ValueSet
from projections.corrections.in_force import InForce, answered_seq, holds_of
from projections.corrections.outcome import Outcome, decide_again
from projections.corrections.steps import History, Step
from projections.corrections.window import as_it_stands, check_window
from projections.kernel.bounds import flaw_since
from projections.kernel.commands import Command
from projections.kernel.dice import Cup, Dice, DieKey, Roll, StandIns
from projections.kernel.events import reduce
from projections.kernel.reactions import Answered
from projections.kernel.refusals import Refusal, RuleViolation
from projections.kernel.scene import Scene
from projections.kernel.state import State
from projections.record.commands import as_reaction, read_play_command
from projections.record.content import Head, Version
from projections.views.narration import narrate
from projections.views.sheet import sheet_values


@dataclass
class Job:
    """What stays the same if the walk has to start again."""

    history: History
    head: Head
    new: Step
    cup: Cup
    cancels: set[int]
    named: frozenset[str]
    subject: int | None
    """The step that gets a new command. A refusal of that command is the answer, not a conflict."""
    cascade: bool
    rolls_missing_dice: bool
    pools: dict[int, Sequence[Roll]] = field(default_factory=dict)
    """The dice of steps that have been given new ones, so that no die is rolled twice."""


@dataclass
class _Timeline:
    as_of: int
    state: State


class _StartAgain(Exception):
    """A step was cascaded away that bears on an earlier one."""


def walk(job: Job) -> "Walk":
    while True:
        attempt = Walk(job)
        try:
            attempt.run()
        except _StartAgain:
            continue
        return attempt


class Walk:
    def __init__(self, job: Job) -> None:
        self.job = job
        self.in_force = InForce(job.history, job.new, job.cancels)
        self.state = job.head.state
        self.versions: dict[int, Version] = {}
        self.conflicts: dict[int, str] = {}
        self.masked: list[int] = []
        self.subject_command: Command | None = None
        self._answered: dict[int, Answered] = {}
        self._dropped: set[int] = set()
        self._touched = self.in_force.positions_touched()

    def run(self) -> None:
        job = self.job
        if not self._touched:
            return
        start, self._last = min(self._touched), max(self._touched)
        self._timelines = [_Timeline(seq, job.history.state_before(start, seq)) for seq in self._moments()]
        present = self._timelines[-1]
        self.state = present.state
        for step in heapq.merge(job.history.steps_from(start), [job.new], key=lambda one: one.position):
            if step.position > self._last and self.state == present.state:
                self.state = job.head.state
                break
            if not step.is_play:
                continue
            if not self.in_force.marks(step).undone_by and step.seq not in self._dropped:
                self._take(step)
            for timeline in self._timelines:
                if step.stands(timeline.as_of):
                    timeline.state = reduce(timeline.state, step.version(timeline.as_of).events)
        if self._dropped and job.cascade:
            self.in_force = InForce(job.history, job.new, job.cancels)

    def _moments(self) -> list[int]:
        """Reversing a correction brings back the events from just before it. Otherwise there is only the present."""
        reversed_ = [
            seq for seq in self.in_force.flipped(to_standing=False) if self.in_force.step(seq).content.revisions
        ]
        return [*([reversed_[0] - 1] if reversed_ else []), self.job.head.seq]

    def _take(self, step: Step) -> None:
        before = self.state
        if refusal := self._too_late(step):
            self._refuse(step, refusal)
            return
        outcome = self._decide(step, before)
        if (version := self._unchanged(step, outcome)) is not None:
            self._keep(step, version)
        else:
            self._revise(step, outcome)
        if step.seq in self._dropped:
            return
        events = (self.versions.get(step.seq) or step.version()).events
        if reactions := self.in_force.reactions(step):
            self._answered[step.seq] = Answered(step.seq, events, before, self.state)
            self._last = max(self._last, reactions[-1].position)
        if any(isinstance(event, ValueSet) and self._overwrites(event, before) for event in events):
            self.masked.append(step.seq)

    def _overwrites(self, event: ValueSet, corrected: State) -> bool:
        values = [sheet_values(state, event.character) for state in (corrected, self._timelines[-1].state)]
        return values[0].get(event.path) != values[1].get(event.path)

    def _too_late(self, step: Step) -> Refusal | None:
        command = self.in_force.command(step)
        seq = answered_seq(command)
        if seq is None:
            return None
        answered = self.in_force.step(seq)
        if self.in_force.marks(answered).undone_by or seq in self._dropped:
            return RuleViolation("C13", f"It answers entry {seq}, which would no longer stand.")
        outcome = self._answered.get(seq) or as_it_stands(self.job.history, answered, self.job.head.seq)
        try:
            check_window(outcome, command["character"], self.state)
        except Refusal as refusal:
            return refusal
        return None

    def _pool(self, step: Step) -> Sequence[Roll]:
        """Every face ever rolled for the step's present command."""
        if step.seq in self.job.pools:
            return self.job.pools[step.seq]
        basis = self.in_force.basis(step)
        version = next(one for one in reversed(step.versions()) if one.basis == basis)
        return (*version.rolls, *version.spare_rolls)

    def _decide(self, step: Step, state: State, cup: Cup | None = None) -> Outcome:
        reactions = [
            (other.seq, reaction)
            for other in self.in_force.reactions(step)
            if (reaction := as_reaction(read_play_command(self.in_force.command(other))))
        ]
        command = read_play_command(self.in_force.command(step))
        return decide_again(step, command, reactions, state, self._pool(step), cup)

    def _unchanged(self, step: Step, outcome: Outcome) -> Version | None:
        """A recorded version that still holds: the history gives it again, or only the code has changed."""
        for timeline in self._timelines:
            if step.stands(timeline.as_of) and self.in_force.inputs(step, timeline.as_of) == self.in_force.inputs(step):
                version = step.version(timeline.as_of)
                if outcome.settled and outcome.events == version.events:
                    return version
                if outcome.gist() == self._decide(step, timeline.state).gist():
                    return version
        return None

    def _keep(self, step: Step, version: Version) -> None:
        try:
            after = reduce(self.state, version.events)
            flaw = flaw_since(self.state, Scene(CATALOGUE, after))
        except LookupError:
            flaw = "something that it acts on would not be there"
        if flaw:
            self._refuse(step, Refusal(f"As it was recorded, {flaw}."))
            return
        self.state = after
        if version != step.version():
            dice = Dice(StandIns(), self._pool(step))
            for roll in version.rolls:
                dice.draw(DieKey(roll.label, roll.character, roll.purpose, roll.sides), len(roll.faces))
            self._record(step, replace(version, spare_rolls=tuple(dice.left_over())))

    def _revise(self, step: Step, outcome: Outcome) -> None:
        job = self.job
        if step.seq == job.subject and step is not job.new:
            outcome = self._with_dice_repurposed(step, outcome)
        may_roll = job.rolls_missing_dice or step.seq == job.subject or job.subject in self._reaction_seqs(step)
        if outcome.missing and may_roll:
            outcome = self._decide(step, self.state, job.cup)
            job.pools[step.seq] = (*outcome.rolls, *outcome.spare_rolls) or self._pool(step)
        if outcome.refusal:
            self._refuse(step, outcome.refusal)
            return
        self.state = outcome.state
        if key := outcome.missing:
            self.conflicts[step.seq] = f"It would need a d{key.sides} for {key.label}, which was never rolled."
            return
        for seq, refusal in outcome.pointless:
            self._refuse(self.in_force.step(seq), refusal)
        if step.seq == job.subject:
            self.subject_command = outcome.command
        named = job.named.union(outcome.command.mentions()) if step.seq == job.subject else job.named
        text, public_text = narrate(outcome.command, outcome.events, outcome.rolls, outcome.state, named)
        command, basis = outcome.command.recorded(), self.in_force.basis(step)
        version = Version(basis, command, outcome.rolls, outcome.events, text, public_text, outcome.spare_rolls)
        self._record(step, version)

    def _with_dice_repurposed(self, step: Step, outcome: Outcome) -> Outcome:
        """An amend keeps a character's die though its purpose changes, as when a check was of another ability."""
        free = list(step.version().rolls)
        while key := outcome.missing:
            alike = [
                one for one in free if (one.label, one.character, one.sides) == (key.label, key.character, key.sides)
            ]
            unused = next((one for one in alike if one in outcome.spare_rolls), None)
            if unused is None:
                break
            free.remove(unused)
            pool = list(self._pool(step))
            pool.remove(unused)
            self.job.pools[step.seq] = [*pool, replace(unused, purpose=key.purpose)]
            outcome = self._decide(step, self.state)
        return outcome

    def _reaction_seqs(self, step: Step) -> tuple[int, ...]:
        return self.in_force.marks(step).answered_by

    def _record(self, step: Step, version: Version) -> None:
        if version != step.version() or step is self.job.new:
            self.versions[step.seq] = version

    def _refuse(self, step: Step, refusal: Refusal) -> None:
        job = self.job
        if step.seq == job.subject:
            raise refusal
        self._dropped.add(step.seq)
        if not job.cascade:
            self.conflicts[step.seq] = refusal.detail
            return
        job.cancels.add(step.seq)
        answered = answered_seq(self.in_force.command(step))
        gone = (
            answered is None or answered in self._dropped or self.in_force.marks(self.in_force.step(answered)).undone_by
        )
        if not gone or any(holds_of(step)):
            raise _StartAgain
        # Those that answer it come later, and must be reached before the walk ends.
        self._last = max([self._last, *(reaction.position for reaction in self.in_force.reactions(step))])
