"""Polygons whose corners are points of a coordinate grid. Everything is exact."""

from collections.abc import Sequence
from fractions import Fraction
from itertools import combinations, pairwise
from typing import NamedTuple

GridPoint = tuple[int, int]
Corners = Sequence[GridPoint]
Segment = tuple[GridPoint, GridPoint]


class Strip(NamedTuple):
    """The part of a polygon between two level lines that have no corner between them."""

    lower: Fraction
    upper: Fraction
    """Its widths along those lines."""
    height: int


def segments(corners: Corners) -> list[Segment]:
    return list(pairwise([*corners, corners[0]]))


def turn(start: GridPoint, middle: GridPoint, end: GridPoint) -> int:
    """Positive to the left, negative to the right, and 0 on one line."""
    return (middle[0] - start[0]) * (end[1] - start[1]) - (middle[1] - start[1]) * (end[0] - start[0])


def signed_area(corners: Corners) -> Fraction:
    """Positive if the corners go anticlockwise."""
    return Fraction(sum(turn((0, 0), start, end) for start, end in segments(corners)), 2)


def true_corners(corners: Corners) -> list[GridPoint]:
    """Without those that lie on a straight side."""
    count = len(corners)
    return [each for n, each in enumerate(corners) if turn(corners[n - 1], each, corners[(n + 1) % count])]


def is_simple(corners: Corners) -> bool:
    """Whether its sides meet only where one ends and the next begins."""
    if len(set(corners)) < len(corners):
        return False
    sides = segments(corners)
    if any(min(side) < corner < max(side) and not turn(*side, corner) for side in sides for corner in corners):
        return False
    return not any(_parts(one, other) and _parts(other, one) for one, other in combinations(sides, 2))


def _parts(line: Segment, side: Segment) -> bool:
    """Whether the side's ends are on different sides of the line."""
    return turn(*line, side[0]) * turn(*line, side[1]) < 0


def strips(corners: Corners) -> list[Strip]:
    """From the bottom up."""
    found = []
    for low, high in pairwise(sorted({y for _, y in corners})):
        crossing = [(a, b) for a, b in segments(corners) if min(a[1], b[1]) <= low and high <= max(a[1], b[1])]
        found.append(Strip(_width(crossing, low), _width(crossing, high), high - low))
    return found


def _width(crossing: Sequence[Segment], y: int) -> Fraction:
    """Sides that go up bound it on one hand, and those that go down on the other."""
    width = Fraction(0)
    for (x1, y1), (x2, y2) in crossing:
        x = x1 + Fraction((x2 - x1) * (y - y1), y2 - y1)
        width += x if y2 > y1 else -x
    return abs(width)
