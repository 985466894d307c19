"""The shapes of dice. A convex solid is given by its corners; its faces and edges follow."""

from collections.abc import Sequence
from functools import cache
from itertools import combinations, product
from math import atan2, cos, dist, hypot, pi, sin, sqrt
from typing import NamedTuple

from generator.geometry.vectors import Vector, cross, dot, mean, minus, times, unit

_GOLDEN = (1 + sqrt(5)) / 2
_FLAT = 1e-9


def _mirrored(x: float, y: float, z: float) -> list[Vector]:
    """The point with every choice of signs, and with its coordinates moved round."""
    signed = product((x, -x), (y, -y), (z, -z))
    return sorted({point for a, b, c in signed for point in ((a, b, c), (b, c, a), (c, a, b))})


def _kites(count: int) -> list[Vector]:
    """Two tips, and a zigzag round the waist that rises just enough to make each kite flat."""
    step = 2 * pi / count
    rise = (1 - cos(step)) / (1 + cos(step))
    waist = [(cos(n * step), sin(n * step), -rise if n % 2 else rise) for n in range(count)]
    return [(0, 0, 1), *waist, (0, 0, -1)]


CORNERS: dict[int, Sequence[Vector]] = {
    4: [(1, 1, 1), (1, -1, -1), (-1, 1, -1), (-1, -1, 1)],
    6: _mirrored(1, 1, 1),
    8: _mirrored(1, 0, 0),
    10: _kites(10),
    12: _mirrored(1, 1, 1) + _mirrored(0, 1 / _GOLDEN, _GOLDEN),
    20: _mirrored(0, 1, _GOLDEN),
}
"""The solid for each number of faces."""

CUBE = 6


class Side(NamedTuple):
    """A face's side from its corner `number` to the next."""

    face: int
    number: int


class Solid:
    """Centred on the origin, with a longest edge of 1."""

    def __init__(self, corners: Sequence[Vector]) -> None:
        centre = mean(corners)
        centred = [minus(corner, centre) for corner in corners]
        normals = _hull(centred)
        self.faces = _opposites_apart(normals)
        """Each face's corners, clockwise from outside. The first face is opposite the last."""
        self.normals = [normals[face] for face in self.faces]
        side_between = {
            (face[number], face[(number + 1) % len(face)]): Side(index, number)
            for index, face in enumerate(self.faces)
            for number in range(len(face))
        }
        self.across = {side: side_between[end, start] for (start, end), side in side_between.items()}
        """The other face's side at the same edge."""
        longest = max(dist(centred[start], centred[end]) for start, end in side_between)
        self.corners = [times(corner, 1 / longest) for corner in centred]

    @property
    def edges(self) -> list[Side]:
        """One side for each edge."""
        return [side for side, other in self.across.items() if side < other]

    @property
    def lands_point_up(self) -> bool:
        """Whether a corner is on top when the solid lies on a face, so that no face can be read."""
        return all(dot(self.normals[0], normal) > _FLAT - 1 for normal in self.normals)

    def ends(self, side: Side) -> tuple[Vector, Vector]:
        face = self.faces[side.face]
        return self.corners[face[side.number]], self.corners[face[(side.number + 1) % len(face)]]

    def flat_face(self, face: int) -> tuple[complex, ...]:
        """The face as printed, with its first side running to the right from the origin."""
        start, end = self.ends(Side(face, 0))
        right = unit(minus(end, start))
        down = cross(right, self.normals[face])
        offsets = (minus(self.corners[corner], start) for corner in self.faces[face])
        return tuple(complex(dot(offset, right), dot(offset, down)) for offset in offsets)


@cache
def solid(faces: int) -> Solid:
    return Solid(CORNERS[faces])


def _hull(corners: Sequence[Vector]) -> dict[tuple[int, ...], Vector]:
    """Each face and its outward direction. A face's plane has no corner beyond it."""
    normals = {}
    for a, b, c in combinations(corners, 3):
        upright = cross(minus(b, a), minus(c, a))
        if hypot(*upright) < _FLAT:
            continue
        normal = unit(upright if dot(upright, a) > 0 else times(upright, -1))
        height = dot(normal, a)
        if all(dot(normal, corner) < height + _FLAT for corner in corners):
            face = [n for n, corner in enumerate(corners) if dot(normal, corner) > height - _FLAT]
            normals[_clockwise(face, corners, normal)] = normal
    return normals


def _clockwise(face: list[int], corners: Sequence[Vector], normal: Vector) -> tuple[int, ...]:
    centre = mean([corners[corner] for corner in face])
    right = minus(corners[face[0]], centre)
    down = cross(right, normal)

    def bearing(corner: int) -> float:
        offset = minus(corners[corner], centre)
        return atan2(dot(offset, down), dot(offset, right)) % (2 * pi)

    return face[0], *sorted(face[1:], key=bearing)


def _opposites_apart(normals: dict[tuple[int, ...], Vector]) -> list[tuple[int, ...]]:
    """The first face opposite the last, the second opposite the last but one, and so on.

    Each early face is far from the earlier ones, so that small numbers do not gather on one side.
    """
    waiting = sorted(normals)
    early: list[tuple[int, ...]] = []
    late: list[tuple[int, ...]] = []

    def nearness(face: tuple[int, ...], others: Sequence[tuple[int, ...]]) -> float:
        # Rounded, so that ties fall the same way on every computer.
        return round(sum(dot(normals[face], normals[other]) for other in others), 6)

    while waiting:
        early.append(min(waiting, key=lambda face: nearness(face, early)))
        waiting.remove(early[-1])
        if waiting:
            late.append(min(waiting, key=lambda face: nearness(face, early[-1:])))
            waiting.remove(late[-1])
    return early + late[::-1]
