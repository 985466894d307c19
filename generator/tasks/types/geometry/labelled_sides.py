"""A figure with no grid and a length on its sides, for any figure whose sides are level or upright."""

from collections.abc import Collection, Iterator, Sequence
from itertools import combinations, count
from typing import NamedTuple

from generator.document import Item, Path
from generator.geometry.polyomino import Cell, Shape
from generator.layout.blocks import Block, Box, block
from generator.layout.figures import figure, figure_fill
from generator.tasks.desk import Desk
from generator.text.wording import NO_BREAK

_GAP = 1.3
_CLEARANCE = 0.3
_GROWTH = 0.2  # of the cell, in millimetres, while labels are in each other's way


class FigureSide(NamedTuple):
    """From corner to corner, with the figure on its right hand."""

    start: Cell
    end: Cell

    @property
    def length(self) -> int:
        return abs(self.end[0] - self.start[0]) + abs(self.end[1] - self.start[1])

    @property
    def is_upright(self) -> bool:
        return self.start[1] == self.end[1]

    @property
    def outward(self) -> int:
        """1 if it faces right or down, and −1 if it faces left or up."""
        return 1 if (self.end > self.start) == self.is_upright else -1

    def is_step(self, shape: Shape) -> bool:
        """Upright, and not at the far left or right."""
        return self.is_upright and 0 < self.start[1] < shape.columns

    def box(self, cell: float) -> Box:
        (top, left), (bottom, right) = sorted(self)
        return Box(left * cell, top * cell, (right - left) * cell, (bottom - top) * cell)


def sides_of(shape: Shape) -> list[FigureSide]:
    return [FigureSide(loop[index - 1], corner) for loop in shape.outline for index, corner in enumerate(loop)]


def labelled_figure(desk: Desk, shape: Shape, labelled: Collection[FigureSide]) -> Block:
    """It is as much larger than the desk asks for as its labels need."""
    pen = desk.pen
    unit = desk.say("unit.length")
    labels = {side: pen.word(f"{side.length}{NO_BREAK}{unit}", pen.scale.small) for side in labelled}
    edges = sides_of(shape)
    for cell in count(round(min(desk.cell, desk.height / shape.rows), 1), _GROWTH):
        places = [_place(shape, side, label, cell) for side, label in labels.items()]
        if _are_clear(places, [side.box(cell) for side in edges]):
            break
    outline = figure(pen, shape, cell, figure_fill(pen, shape.area), grid=False)
    items: list[Item] = [outline.at(0, 0)]
    for (side, label), place in zip(labels.items(), places, strict=True):
        if side.is_step(shape):
            items.append(Path(list(_arrow(side, cell)), pen.border._replace(width=0.25)))
            place = place._replace(x=place.x + (_GAP if side.outward < 0 else 0))
        items.append(label.at(place.x, place.y))
    boxes = [Box(0, 0, outline.width, outline.height), *places]
    left = min(box.x for box in boxes)
    top = min(box.y for box in boxes)
    width = max(box.right for box in boxes) - left
    height = max(box.bottom for box in boxes) - top
    return block([block(items, width, height).at(-left, -top)], width, height)


def _place(shape: Shape, side: FigureSide, label: Block, cell: float) -> Box:
    """Outside the figure. A step's label is inside, with an arrow, clear of the label of the side below it."""
    edge = side.box(cell)
    if not side.is_upright:
        y = edge.y + _CLEARANCE if side.outward > 0 else edge.y - _CLEARANCE - label.height
        return Box(edge.x + (edge.width - label.width) / 2, y, label.width, label.height)
    is_step = side.is_step(shape)
    width = label.width + (_GAP if is_step else 0)
    to_the_right = (side.outward > 0) != is_step
    x = edge.x + _GAP if to_the_right else edge.x - _GAP - width
    return Box(x, edge.y + (edge.height - label.height) / 2, width, label.height)


def _are_clear(labels: Sequence[Box], edges: Sequence[Box]) -> bool:
    spaced = [label._replace(x=label.x - _GAP, width=label.width + 2 * _GAP) for label in labels]
    apart = all(_are_apart(one, other) for one, other in combinations(spaced, 2))
    return apart and all(_are_apart(label, edge.inset(-_CLEARANCE / 2)) for label in labels for edge in edges)


def _are_apart(one: Box, other: Box) -> bool:
    return one.right <= other.x or other.right <= one.x or one.bottom <= other.y or other.bottom <= one.y


def _arrow(side: FigureSide, cell: float) -> Iterator[list[tuple[float, float]]]:
    """Along a step, with a head at each end. Without it, the label might be read as a width."""
    edge = side.box(cell)
    x = edge.x - side.outward * _GAP
    top = edge.y + _CLEARANCE
    bottom = edge.bottom - _CLEARANCE
    yield [(x, top), (x, bottom)]
    for tip, back in (top, _GAP), (bottom, -_GAP):
        yield [(x - 0.6, tip + back), (x, tip), (x + 0.6, tip + back)]
