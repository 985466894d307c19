"""Every figure of a few squares, and which of them fold into a cube."""

from functools import cache, lru_cache
from itertools import groupby

from generator.geometry.polyomino import Cell, Shape, neighbours

CUBE_FACES = 6


def longest_row(shape: Shape) -> int:
    """The most squares in an unbroken line, across or down."""
    lines = f"{shape.text}/{shape.turned().text}".replace("/", ".")
    return max(map(len, lines.split(".")))


@cache
def all_figures(area: int) -> tuple[Shape, ...]:
    """One of each family, lying flat. Those with the longest rows are first."""
    if area == 1:
        return (Shape.of("X"),)
    families = {
        Shape([*smaller.cells, added]).family
        for smaller in all_figures(area - 1)
        for cell in smaller.cells
        for added in neighbours(cell)
        if added not in smaller.cells
    }
    shapes = map(Shape.of, sorted(families))
    flat = [shape.turned() if shape.rows > shape.columns else shape for shape in shapes]
    return tuple(sorted(flat, key=lambda shape: (-longest_row(shape), shape.rows)))


def counts_by_longest_row(area: int) -> dict[int, int]:
    return {length: len(list(shapes)) for length, shapes in groupby(all_figures(area), key=longest_row)}


def cube_faces(shape: Shape) -> dict[Cell, int]:
    """The face that each square covers as a cube rolls over the figure. Faces `n` and `-n` are opposite."""
    start = min(shape.cells)
    # The faces that are down, north and east.
    poses = {start: (1, 2, 3)}
    waiting = [start]
    for cell in waiting:
        down, north, east = poses[cell]
        rolled = (north, -down, east), (east, north, -down), (-north, down, east), (-east, north, down)
        for other, pose in zip(neighbours(cell), rolled, strict=True):
            if other in shape.cells and other not in poses:
                poses[other] = pose
                waiting.append(other)
    return {cell: pose[0] for cell, pose in poses.items()}


def overlapping_squares(shape: Shape) -> list[Cell]:
    """Two that land on one face when the figure is folded round a cube, or none."""
    first_on: dict[int, Cell] = {}
    for cell, face in cube_faces(shape).items():
        if face in first_on:
            return [first_on[face], cell]
        first_on[face] = cell
    return []


@lru_cache(maxsize=256)
def folds_into_cube(shape: Shape) -> bool:
    return shape.area == CUBE_FACES and not overlapping_squares(shape)
