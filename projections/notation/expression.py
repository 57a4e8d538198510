"""A checked expression, ready to roll."""

from dataclasses import dataclass
from typing import Self

from projections.notation.dice import Cup, Dice, Draw
from projections.notation.limits import MAX_DICE, MAX_NUMBER, NotationError
from projections.notation.tree import Node, bounds, dice_in, total, with_dice


@dataclass(frozen=True, slots=True)
class Expression:
    """`lowest`, `highest` and `dice_count` leave out explosions; the count, rerolls too."""

    _root: Node
    lowest: int
    highest: int
    explodes: bool
    dice_count: int

    @classmethod
    def of(cls, root: Node) -> Self:
        terms = list(dice_in(root))
        count = sum(term.count for term in terms)
        if count > MAX_DICE:
            raise NotationError(f"That is {count:,} dice; the limit is {MAX_DICE:,} an expression.")
        _check_reach(root, "The total")
        lowest, highest = bounds(root, exploded=False)
        return cls(root, lowest, highest, any(term.explodes for term in terms), count)

    def roll(self, draw: Draw, *, double_dice: bool = False) -> int:
        """Terms draw from left to right: all of a term's dice, its rerolls, its explosions.

        Doubling that could pass the limit on totals is a `NotationError`, before any draw.
        """
        root = self._root
        if double_dice:
            root = with_dice(root, Dice.doubled)
            _check_reach(root, "With its dice doubled, the total")
        return total(root, Cup(draw))


def _check_reach(root: Node, subject: str) -> None:
    if any(abs(end) > MAX_NUMBER for end in bounds(root, exploded=True)):
        raise NotationError(f"{subject} could pass ±{MAX_NUMBER:,}; use smaller dice or numbers.")
