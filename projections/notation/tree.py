"""The arithmetic between an expression's dice."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from math import prod
from typing import TypeAlias

from projections.notation.dice import Cup, Dice

Node: TypeAlias = "int | Dice | Sum | Product"


@dataclass(frozen=True, slots=True)
class Sum:
    parts: tuple[Node, ...]


@dataclass(frozen=True, slots=True)
class Product:
    parts: tuple[Node, ...]


def total(node: Node, cup: Cup) -> int:
    match node:
        case int():
            return node
        case Dice():
            return node.total(cup)
        case Sum():
            return sum(total(part, cup) for part in node.parts)
        case Product():
            return prod(total(part, cup) for part in node.parts)


def bounds(node: Node, *, exploded: bool) -> tuple[int, int]:
    match node:
        case int():
            return node, node
        case Dice():
            return node.bounds(exploded=exploded)
        case Sum():
            ends = [bounds(part, exploded=exploded) for part in node.parts]
            return sum(low for low, _ in ends), sum(high for _, high in ends)
        case Product():
            low = high = 1
            for part in node.parts:
                # A negative factor swaps the ends, so any corner can be the extreme.
                corners = [a * b for a in bounds(part, exploded=exploded) for b in (low, high)]
                low, high = min(corners), max(corners)
            return low, high


def dice_in(node: Node) -> Iterator[Dice]:
    match node:
        case Dice():
            yield node
        case Sum() | Product():
            for part in node.parts:
                yield from dice_in(part)


def with_dice(node: Node, change: Callable[[Dice], Dice]) -> Node:
    match node:
        case int():
            return node
        case Dice():
            return change(node)
        case Sum() | Product():
            return type(node)(tuple(with_dice(part, change) for part in node.parts))
