"""What is in force once a new entry is, worked out from the newest entry to the oldest."""

import heapq
from collections.abc import Iterable, Iterator
from typing import Any

from msgspec.structs import replace

from projections.corrections.steps import NOW, History, Position, Step, step_at
from projections.record.commands import as_reaction, read_play_command
from projections.record.content import Marks


def answered_seq(command: dict[str, Any]) -> int | None:
    """The entry that a recorded command reacts to, if any."""
    reaction = as_reaction(read_play_command(command)) if command.get("entry") else None
    return reaction.entry if reaction else None


def holds_of(step: Step) -> Iterator[tuple[int, str]]:
    """The marks that an entry puts on others while it stands. A reaction's is apart: it follows its command."""
    for revision in step.content.revisions:
        if revision.marks and step.seq in revision.marks.undone_by:
            yield revision.seq, "undone_by"
    if step.type in {"amend", "reveal"}:
        yield step.content.command["entry"], "amended_by" if step.type == "amend" else "revealed_by"


class InForce:
    def __init__(self, history: History, new: Step, cancels: Iterable[int]) -> None:
        """`new` is the entry being made, and `cancels` are the entries that it takes back."""
        self._history, self._new = history, new
        self._steps: dict[int, Step] = {new.seq: new}
        self._marks: dict[int, Marks] = {}
        self._spread([*((seq, "undone_by") for seq in cancels), *holds_of(new)])
        self._link_reactions()

    def step(self, seq: int) -> Step:
        if seq not in self._steps:
            self._steps[seq] = step_at(self._history, seq)
        return self._steps[seq]

    def marks(self, step: Step, as_of: int | None = None) -> Marks:
        """With `as_of`, as they were at that entry. Without, as they will be."""
        return self._marks.get(step.seq) or step.marks() if as_of is None else step.marks(as_of)

    def basis(self, step: Step, as_of: int | None = None) -> int:
        return max(self.marks(step, as_of).amended_by, default=step.seq)

    def command(self, step: Step, as_of: int | None = None) -> dict[str, Any]:
        basis = self.basis(step, as_of)
        return step.versions()[0].command if basis == step.seq else self.step(basis).content.command["command"]

    def reactions(self, step: Step, as_of: int | None = None) -> list[Step]:
        return sorted(map(self.step, self.marks(step, as_of).answered_by), key=lambda one: one.position)

    def inputs(self, step: Step, as_of: int | None = None) -> list[int]:
        """Tells apart the commands that an outcome came from: the step's own, and its reactions'."""
        return [self.basis(one, as_of) for one in (step, *self.reactions(step, as_of))]

    def changed(self) -> dict[int, Marks]:
        return {seq: marks for seq, marks in self._marks.items() if marks != self._steps[seq].marks()}

    def flipped(self, *, to_standing: bool) -> list[int]:
        stands = {seq: not marks.undone_by for seq, marks in self._marks.items()}
        return sorted(seq for seq in stands if stands[seq] == to_standing != self._steps[seq].stands())

    def positions_touched(self) -> list[Position]:
        """Those of the steps whose outcome has to be worked out again, whatever the state before them."""
        changed = [(self._steps[seq], marks) for seq, marks in self.changed().items()]
        steps = [
            step for step, marks in changed if replace(marks, revealed_by=step.marks().revealed_by) != step.marks()
        ]
        amended = [answered_seq(self.command(step)) for step in steps if step.is_play]
        steps += [self.step(seq) for seq in amended if seq]
        return [step.position for step in (*steps, self._new) if step.is_play]

    def _mark(self, seq: int, kind: str, by: int, *, on: bool) -> None:
        marks = self.marks(self.step(seq))
        others = set(getattr(marks, kind)) - {by}
        self._marks[seq] = replace(marks, **{kind: tuple(sorted(others | {by} if on else others))})

    def _spread(self, holds: Iterable[tuple[int, str]]) -> None:
        waiting: list[int] = []
        for seq, kind in holds:
            self._mark(seq, kind, self._new.seq, on=True)
            heapq.heappush(waiting, -seq)
        while waiting:
            step = self.step(-heapq.heappop(waiting))
            stands = not self.marks(step).undone_by
            if stands != step.stands() and -step.seq not in waiting[:1]:
                for seq, kind in holds_of(step):
                    self._mark(seq, kind, step.seq, on=stands)
                    heapq.heappush(waiting, -seq)

    def _link_reactions(self) -> None:
        for step in [*map(self.step, self._marks), self._new]:
            if not step.is_play:
                continue
            was_in_force = step is not self._new and step.stands()
            before = answered_seq(self.command(step, NOW)) if was_in_force else None
            after = None if self.marks(step).undone_by else answered_seq(self.command(step))
            if before and before != after:
                self._mark(before, "answered_by", step.seq, on=False)
            if after:
                self._mark(after, "answered_by", step.seq, on=True)
