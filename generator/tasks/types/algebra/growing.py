"""Rows of figures that grow by a rule: the rule of given ones, and some to deal."""

from collections.abc import Callable, Iterable, Sequence
from functools import cache, partial
from itertools import pairwise, product
from typing import NamedTuple

from generator.geometry.polyomino import Cell, Shape

GROWTHS = STEADY, FASTER = ("steady", "faster")
SHOWN = {STEADY: 3, FASTER: 4}
"""The fewest figures that settle each kind of rule."""

Series = Callable[[int], Iterable[Cell]]
"""The cells of the figure with this number, from 1."""


class Growth(NamedTuple):
    first: int
    """The first figure's squares."""
    more: int
    """What the second has more."""
    faster: int = 0
    """By how much that grows with each figure."""
    factor: int = 1
    """Or else, how many times as large each figure is as the one before."""

    @property
    def kind(self) -> str:
        return FASTER if self.faster or self.factor > 1 else STEADY

    def squares(self, step: int) -> int:
        later = step - 1
        if self.factor > 1:
            return int(self.first * self.factor**later)
        return self.first + later * self.more + self.faster * later * (later - 1) // 2


def growths_of(areas: Sequence[int]) -> list[Growth]:
    """The rules that the figures show. Three show only a steady one, since any three fit the others."""
    first, second, third = areas[:3]
    more = second - first
    if more <= 0:
        return []
    rules = [Growth(first, more)]
    if len(areas) >= SHOWN[FASTER] and third - second > more:
        rules.append(Growth(first, more, faster=third - second - more))
        rules.append(Growth(first, more, factor=max(2, second // first)))
    return [rule for rule in rules if all(rule.squares(step) == area for step, area in enumerate(areas, 1))]


def may_be_sums(areas: Sequence[int]) -> bool:
    """Whether four figures also read as sums of the two before, as 2, 3, 5, 8 do."""
    sums = [before + after for before, after in pairwise(areas[:-1])]
    return len(sums) > 1 and sums == list(areas[2:])


def _rectangle(rows: int, columns: int, top: int = 0, left: int = 0) -> list[Cell]:
    return list(product(range(top, top + rows), range(left, left + columns)))


def _arms(ways: str, width: int, n: int) -> list[Cell]:
    """A middle of one row, and arms that go up, down, left or right from its ends."""
    arms = {
        "u": _rectangle(n, 1, -n),
        "U": _rectangle(n, 1, -n, width - 1),
        "d": _rectangle(n, 1, 1),
        "l": _rectangle(1, n, 0, -n),
        "r": _rectangle(1, n, 0, width),
    }
    return _rectangle(1, width) + [cell for way in ways for cell in arms[way]]


def _wall(rows: int, head: int, n: int) -> list[Cell]:
    """Columns, after a first one of another height."""
    return _rectangle(head, 1, -head, -1) + _rectangle(rows, n, -rows)


def _tower(columns: int, top: int, n: int) -> list[Cell]:
    return _rectangle(n, columns) + _rectangle(1, top, -1, (columns - top) // 2)


def _bridge(legs: int, n: int) -> list[Cell]:
    return _rectangle(1, n + 2) + _rectangle(legs, 1, 1) + _rectangle(legs, 1, 1, n + 1)


def _comb(teeth: int, n: int) -> list[Cell]:
    return _rectangle(1, 2 * n + 1) + [(-up, 2 * k + 1) for k in range(n) for up in range(1, teeth + 1)]


def _frame(n: int) -> set[Cell]:
    return set(_rectangle(n + 2, n + 2)) - set(_rectangle(n, n, 1, 1))


def _oblong(wider: int, tail: int, n: int) -> list[Cell]:
    return _rectangle(n, n + wider) + _rectangle(1, tail, n - 1, n + wider)


def _stairs(wider: int, n: int) -> list[Cell]:
    return [(row, column) for row in range(n) for column in range(row + 1 + wider)]


def _pyramid(wider: int, n: int) -> list[Cell]:
    return [(row, column) for row in range(n) for column in range(-row, row + 1 + wider)]


SERIES: dict[str, list[Series]] = {
    STEADY: [
        *(partial(_arms, ways, width) for ways in ("ur", "ulr", "udlr") for width in (1, 2)),
        *(partial(_arms, "uU", width) for width in (3, 4)),
        *(partial(_wall, rows, head) for rows, head in product((2, 3, 4), (1, 2, 3, 5)) if rows != head),
        *(partial(_tower, columns, top) for columns, top in ((2, 1), (3, 1), (4, 2), (5, 1), (5, 3))),
        *(partial(_bridge, legs) for legs in (1, 2)),
        *(partial(_comb, teeth) for teeth in (1, 2)),
        _frame,
    ],
    FASTER: [
        *(partial(_oblong, wider, tail) for wider, tail in ((0, 0), (0, 1), (0, 2), (1, 0), (1, 1), (2, 0))),
        *(partial(_stairs, wider) for wider in (0, 1, 2)),
        *(partial(_pyramid, wider) for wider in (0, 1)),
    ],
}


@cache
def first_figures(kind: str, index: int) -> tuple[Shape, ...]:
    return tuple(Shape(SERIES[kind][index](n)) for n in range(1, SHOWN[kind] + 1))
