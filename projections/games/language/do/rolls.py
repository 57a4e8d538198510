"""`roll` and `table`, whose totals later steps can read by name."""

from typing import Annotated

from pydantic import AfterValidator, Field

from projections.games.core.tables import require_table, roll_on_table, tables_of
from projections.games.language.definitions.action import InputName, names_read
from projections.games.language.definitions.reading import no_such
from projections.games.language.do.checking import RuleVetting
from projections.games.language.do.events import RuleRolled
from projections.games.language.do.formula_types import Formula
from projections.games.language.do.run import Run
from projections.games.language.do.selfless import Survey
from projections.games.language.do.step import WrittenStep
from projections.kernel.deciding.formulas import NamedRoll, named_roll
from projections.kernel.fields import Name
from projections.kernel.refusals import NotFound
from projections.kernel.state import PARTY


def _roll_name(name: str) -> str:
    if name.lower() == "event":
        raise ValueError("@event means something else already, so choose another name")
    return name.lower()


RollName = Annotated[InputName, AfterValidator(_roll_name)]


class RollStep(WrittenStep):
    roll: Formula
    name: RollName | None = Field(None, alias="as")

    def check(self, vetting: RuleVetting, path: str) -> None:
        super().check(vetting, path)
        if self.name:
            vetting.names[self.name] = NamedRoll

    def needs_self(self, survey: Survey) -> bool:
        reads = self.reads_self(survey)
        survey.names |= {self.name} if self.name else set()
        return reads

    def take(self, run: Run, place: str) -> None:
        holder, reads_target = self.holder(run), "target" in names_read(self.roll)
        who = None if holder == PARTY else holder
        if (key := f"{place} {run.who}") in run.rolled:
            return
        result = run.result(self.roll)
        if self.name:
            run.names[self.name] = named_roll(result)
        if result.faces:
            about = {run.character if names_read(self.roll) else None, run.target if reads_target else None} - {who}
            run.play.emit(RuleRolled(who, tuple(sorted(filter(None, about))), run.rule, result.total, run.unseen))
            if self.name and not reads_target:
                run.rolled.add(key)


class TableStep(WrittenStep):
    table: Name
    modifier: Formula | None = None
    name: RollName | None = Field(None, alias="as")

    def check(self, vetting: RuleVetting, path: str) -> None:
        try:
            require_table(vetting.play, self.table)
        except NotFound:
            raise no_such("table", self.table, tables_of(vetting.play).keys(), f"{path}.table") from None
        super().check(vetting, path)
        if self.name:
            vetting.names[self.name] = int

    def needs_self(self, survey: Survey) -> bool:
        reads = self.reads_self(survey)
        survey.tables += [self.table] if self.who == "self" else []
        survey.names |= {self.name} if self.name else set()
        return reads

    def take(self, run: Run, place: str) -> None:
        table, holder = require_table(run.play, self.table), self.holder(run)
        modifier = run.total(self.modifier) if self.modifier else 0
        rolled = roll_on_table(run.play, table, "table", None if holder == PARTY else holder, modifier)
        if self.name:
            run.names[self.name] = rolled.total
