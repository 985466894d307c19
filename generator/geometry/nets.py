"""A solid laid flat: its faces, the folds between them, and a glue tab for each seam."""

from collections.abc import Iterable, Mapping, Sequence
from math import radians, tan
from typing import NamedTuple

from generator.geometry.polygons import Bounds, Polygon, bounds
from generator.geometry.solids import Side, Solid

STEEPEST_TAB = radians(45)
_LEAST_TAB_TOP = 0.2  # of its base: a tab that ends in a point would tear

Faces = dict[int, Polygon]
"""Where faces lie on the paper, each after the one that it hangs from."""


class Net(NamedTuple):
    """One piece of paper: a whole net, or a part of one. Lengths are in the solid's longest edges."""

    solid: Solid
    faces: Faces
    hinges: tuple[Side, ...]
    """For each face but the first, the side by which it hangs from an earlier face."""
    tabs: Mapping[Side, Polygon]
    """Each tab starts and ends at the ends of its side."""
    lid: int | None = None
    """The face that has no tab, and is glued last."""

    @property
    def polygons(self) -> list[Polygon]:
        return [*self.faces.values(), *self.tabs.values()]

    @property
    def bounds(self) -> Bounds:
        return bounds(self.polygons)

    @property
    def folds(self) -> list[tuple[complex, complex]]:
        return [ends(self.faces, side) for side in (*self.hinges, *self.tabs)]

    @property
    def rim(self) -> list[Side]:
        """The sides that are not hinges, clockwise round the piece."""
        joined = {*self.hinges, *(self.solid.across[side] for side in self.hinges)}
        first = next(side for side in self.solid.across if side.face in self.faces and side not in joined)
        rim = [first]
        while True:
            side = self._after(rim[-1])
            while side in joined:
                side = self._after(self.solid.across[side])
            if side == first:
                return rim
            rim.append(side)

    @property
    def outline(self) -> list[complex]:
        """The cut line, tabs included."""
        stretches = (self.tabs.get(side) or ends(self.faces, side) for side in self.rim)
        return [point for stretch in stretches for point in stretch[:-1]]

    def _after(self, side: Side) -> Side:
        return Side(side.face, (side.number + 1) % len(self.faces[side.face]))


def ends(faces: Faces, side: Side) -> tuple[complex, complex]:
    corners = faces[side.face]
    return corners[side.number], corners[(side.number + 1) % len(corners)]


def laid_flat(solid: Solid, joined: Iterable[Side], first: int) -> tuple[Faces, tuple[Side, ...]]:
    """The faces that hang together with `first` by these edges, and their hinges."""
    both_ways = {each for side in joined for each in (side, solid.across[side])}
    faces = {first: solid.flat_face(first)}
    hinges = []
    waiting = [first]
    for face in waiting:
        for side in (Side(face, number) for number in range(len(faces[face]))):
            hinge = solid.across[side]
            if side not in both_ways or hinge.face in faces:
                continue
            # Two faces run along their shared edge in opposite directions.
            end, start = ends(faces, side)
            loose = solid.flat_face(hinge.face)
            loose_start, loose_end = ends({hinge.face: loose}, hinge)
            turn = (end - start) / (loose_end - loose_start)
            faces[hinge.face] = tuple(start + (corner - loose_start) * turn for corner in loose)
            hinges.append(hinge)
            waiting.append(hinge.face)
    return faces, tuple(hinges)


def turned(faces: Faces, turn: complex) -> Faces:
    return {face: tuple(corner * turn for corner in corners) for face, corners in faces.items()}


def tab(faces: Faces, side: Side, depth: float, slopes: Sequence[float] = (STEEPEST_TAB,) * 2) -> Polygon:
    """A trapezium outside the side. `slopes` are its angles at the side's start and end."""
    start, end = ends(faces, side)
    length = abs(end - start)
    along = (end - start) / length
    run_in, run_out = (1 / tan(slope) for slope in slopes)
    depth = min(depth, length * (1 - _LEAST_TAB_TOP) / (run_in + run_out))
    outward = -1j * along * depth
    return start, start + outward + along * depth * run_in, end + outward - along * depth * run_out, end
