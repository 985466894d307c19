"""The net of a cube: a cross of six faces, with seven tabs. Lengths are in face sides."""

from typing import NamedTuple

from generator.geometry.polyomino import Cell, neighbours

Point = tuple[float, float]

TAB_DEPTH = 0.28
WIDTH, HEIGHT = 4 + TAB_DEPTH, 3
FACES: tuple[Cell, ...] = (1, 1), (1, 0), (0, 1), (2, 1), (1, 2), (1, 3)
"""In this order the first face is opposite the sixth, the second the fifth, and the third the fourth."""

TOP, RIGHT, BOTTOM, LEFT = range(4)


class Edge(NamedTuple):
    face: Cell
    side: int

    @property
    def ends(self) -> tuple[Point, Point]:
        """Clockwise round the face."""
        row, column = self.face
        corners = (column, row), (column + 1, row), (column + 1, row + 1), (column, row + 1)
        return corners[self.side], corners[(self.side + 1) % 4]

    def point(self, along: float, outward: float) -> Point:
        (x1, y1), (x2, y2) = self.ends
        return x1 + (x2 - x1) * along + (y2 - y1) * outward, y1 + (y2 - y1) * along - (x2 - x1) * outward

    @property
    def tab(self) -> list[Point]:
        return [self.point(*at) for at in ((0, 0), (TAB_DEPTH, TAB_DEPTH), (1 - TAB_DEPTH, TAB_DEPTH), (1, 0))]


class Seam(NamedTuple):
    """Two edges that meet in the folded cube."""

    tab: Edge
    bare: Edge


# Six tabs stand on the row of four faces, inside the cross's bounding box, so five 25 mm nets fit on A4.
# The seams are in gluing order, and the face that closes the cube has no tab of its own.
SEAMS = (
    Seam(Edge((1, 3), RIGHT), Edge((1, 0), LEFT)),
    Seam(Edge((1, 0), BOTTOM), Edge((2, 1), LEFT)),
    Seam(Edge((1, 2), BOTTOM), Edge((2, 1), RIGHT)),
    Seam(Edge((1, 3), BOTTOM), Edge((2, 1), BOTTOM)),
    Seam(Edge((1, 0), TOP), Edge((0, 1), LEFT)),
    Seam(Edge((1, 2), TOP), Edge((0, 1), RIGHT)),
    Seam(Edge((1, 3), TOP), Edge((0, 1), TOP)),
)


def folds() -> list[Edge]:
    between_faces = [Edge(face, side) for face in FACES for side in (RIGHT, BOTTOM) if neighbours(face)[side] in FACES]
    return between_faces + [seam.tab for seam in SEAMS]


def cut_line() -> list[Point]:
    """The whole outline, tabs included."""
    stretches = [seam.tab.tab for seam in SEAMS] + [list(seam.bare.ends) for seam in SEAMS]
    starting_at = {stretch[0]: stretch for stretch in stretches}
    line = [stretches[0][0]]
    while starting_at:
        line += starting_at.pop(line[-1])[1:]
    return line[:-1]
