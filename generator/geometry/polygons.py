"""Convex polygons on paper. A point is a complex number, x + yj with y downward.

Multiplying by a number of length 1 then turns a point, and `abs` measures a distance.
"""

from cmath import phase
from collections.abc import Iterable, Sequence
from math import sin
from typing import NamedTuple

Polygon = tuple[complex, ...]
"""Its corners, clockwise as printed."""

_TOUCHING = 1e-7


class Bounds(NamedTuple):
    left: float
    top: float
    right: float
    bottom: float

    @property
    def width(self) -> float:
        return self.right - self.left

    @property
    def height(self) -> float:
        return self.bottom - self.top

    @property
    def origin(self) -> complex:
        return complex(self.left, self.top)

    @property
    def polygon(self) -> Polygon:
        top_right = complex(self.right, self.top)
        bottom_left = complex(self.left, self.bottom)
        return self.origin, top_right, complex(self.right, self.bottom), bottom_left


def bounds(polygons: Iterable[Sequence[complex]]) -> Bounds:
    points = [point for polygon in polygons for point in polygon]
    xs = [point.real for point in points]
    ys = [point.imag for point in points]
    return Bounds(min(xs), min(ys), max(xs), max(ys))


def sides(polygon: Polygon) -> list[tuple[complex, complex]]:
    return list(zip(polygon, (*polygon[1:], polygon[0]), strict=True))


def depth(point: complex, start: complex, end: complex) -> float:
    """How far the point is on the inner side of a polygon's side."""
    return ((point - start) / (end - start)).imag * abs(end - start)


def corner_angle(polygon: Polygon, corner: int) -> float:
    """In radians."""
    before, at, after = (polygon[(corner + step) % len(polygon)] for step in (-1, 0, 1))
    return abs(phase((before - at) / (after - at)))


def inner_circle(polygon: Polygon) -> tuple[complex, float]:
    """The centre and radius of a circle inside: the one that touches every side, if one does."""
    weights = [sin(corner_angle(polygon, corner)) for corner in range(len(polygon))]
    centre = sum(weight * point for weight, point in zip(weights, polygon, strict=True)) / sum(weights)
    return centre, min(depth(centre, *side) for side in sides(polygon))


def overlap(a: Polygon, b: Polygon) -> bool:
    """Whether they share more than their edges. If not, a side of one has the other outside it."""
    for own, other in (a, b), (b, a):
        for start, end in sides(own):
            along = end - start
            if all(((point - start) / along).imag < _TOUCHING for point in other):
                return False
    return True
