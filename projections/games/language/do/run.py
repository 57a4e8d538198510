"""One rule as it runs for one character."""

from dataclasses import dataclass, field
from typing import Any

from projections.games.language.do.effort import Effort
from projections.games.steps.lingering import Borne
from projections.kernel.deciding.formulas import Scope
from projections.kernel.deciding.play import Play
from projections.kernel.state import PARTY
from projections.notation import Draw, Read, Result, parse


@dataclass(slots=True)
class Run:
    play: Play
    rule: str
    pack: str | None
    occasion: str
    """Which of its sort it is in the entry."""
    who: str
    """Or the party, for an event of its purse, pack or counters."""
    target: str | None
    names: dict[str, Any]
    rolled: set[str] = field(default_factory=set)
    """The places of the named rolls that an action has made for an earlier target."""
    qualities: frozenset[str] = frozenset()
    """Those of the action whose steps these are, such as `magical`."""
    lent_by: Borne | None = None
    """The effect that lends that action."""
    unseen: bool = False
    """Players hear neither its name nor the labels that it gives its own character."""

    @property
    def lender(self) -> str | None:
        """Whoever gave that effect. Its DCs are theirs."""
        return self.lent_by[1].by if self.lent_by else None

    @property
    def character(self) -> str | None:
        return None if self.who == PARTY else self.who

    @property
    def scope(self) -> Scope:
        return Scope(self.character, self.target, self.names)

    @property
    def read(self) -> Read:
        return self.play.reader(self.scope)

    def drawing(self) -> Draw:
        return self.play.drawing("roll", self.character, "roll")

    def result(self, formula: str) -> Result:
        self.play.working(Effort).charge(formula)
        return parse(formula).result(self.drawing(), self.read)

    def total(self, formula: str) -> int:
        return self.result(formula).total

    @property
    def key(self) -> str:
        """Of its dice."""
        return f" for {self.rule}{f' of {self.pack}' if self.pack else ''}{self.occasion}"
