"""Dice notation: read an expression once, then roll it with faces from any source."""

from projections.notation.expression import Expression
from projections.notation.limits import NotationError
from projections.notation.parser import parse

__all__ = ["Expression", "NotationError", "parse"]
