"""One term of dice, such as `4d6ro<=1kh3`: what it can total, and how it is rolled."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from typing import Literal, Self

from projections.notation.limits import MAX_EXPLOSIONS_PER_DIE, MAX_EXPLOSIONS_PER_ROLL

Draw = Callable[[int, int], Sequence[int]]
Selection = Literal["kh", "kl", "dh", "dl"]


@dataclass(slots=True)
class Cup:
    """One roll in progress. Its terms share the allowance of explosions."""

    draw: Draw
    explosions_left: int = MAX_EXPLOSIONS_PER_ROLL


@dataclass(frozen=True, slots=True)
class Dice:
    count: int
    sides: int
    rerolled_faces: range = range(0)
    explodes: bool = False
    selection: Selection | None = None
    selected: int = 0

    def doubled(self) -> Self:
        return replace(self, count=self.count * 2, selected=self.selected * 2)

    def bounds(self, *, exploded: bool) -> tuple[int, int]:
        most = self.count
        if exploded and self.explodes:
            most += min(self.count * MAX_EXPLOSIONS_PER_DIE, MAX_EXPLOSIONS_PER_ROLL)
        return self._kept_of(self.count), self._kept_of(most) * self.sides

    def total(self, cup: Cup) -> int:
        faces = self._rerolled(list(cup.draw(self.sides, self.count)), cup)
        if self.explodes:
            faces += self._explosions(faces, cup)
        faces.sort(reverse=self.selection in ("kh", "dl"))
        return sum(faces[: self._kept_of(len(faces))])

    def _kept_of(self, rolled: int) -> int:
        return self.selected if self.selection in ("kh", "kl") else rolled - self.selected

    def _rerolled(self, faces: list[int], cup: Cup) -> list[int]:
        standing = [face for face in faces if face not in self.rerolled_faces]
        if again := len(faces) - len(standing):
            standing += cup.draw(self.sides, again)
        return standing

    def _explosions(self, faces: Sequence[int], cup: Cup) -> list[int]:
        """Every die that shows its top face brings one more, a handful at a time."""
        extra: list[int] = []
        for _ in range(MAX_EXPLOSIONS_PER_DIE):
            due = min(faces.count(self.sides), cup.explosions_left)
            if not due:
                break
            cup.explosions_left -= due
            faces = cup.draw(self.sides, due)
            extra += faces
        return extra
