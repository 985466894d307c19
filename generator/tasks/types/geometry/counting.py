"""How a key counts a figure's squares and sides."""

from generator.geometry.polyomino import Shape, neighbours
from generator.tasks.sums import added


def row_by_row(shape: Shape) -> str:
    """The area as a sum of the rows."""
    return added([row.count("X") for row in shape.text.split("/")], shape.area)


def side_by_side(shape: Shape) -> str:
    """The perimeter as a sum of four: the sides that face up, right, down and left."""
    around = [neighbours(cell) for cell in shape.cells]
    facing = [[other for other in others if other not in shape.cells] for others in zip(*around, strict=True)]
    return added([len(sides) for sides in facing], shape.perimeter)
