"""The squares that a pupil draws on, and an example that shows a drawing before and after."""

from generator.layout.blocks import Block, beside, block
from generator.layout.figures import TRUE_CELL
from generator.layout.number_pictures import arrow
from generator.tasks.bars import PLAINLY_SMALLER
from generator.tasks.desk import Desk

SMALL_CELL = 3.4
"""In an example. A number still fits beside each square."""
_LEAST_CELL = 5  # that a pencil can follow
_HIGHEST_GRID = 105  # with a prompt and an example, it fits A5
_ARROW = 5


def drawing_cell(desk: Desk, columns: int, rows: int, true_size: bool = False) -> float:
    """True size if the teacher asks for it, or if the desk is and the grid fits. Otherwise it is plainly smaller."""
    room = min(desk.width / columns, _HIGHEST_GRID / rows)
    if desk.small:
        return min(SMALL_CELL, room)
    if true_size or (desk.true_size and room >= TRUE_CELL):
        return TRUE_CELL
    return min(max(desk.cell, _LEAST_CELL), PLAINLY_SMALLER, room - 0.001)


def before_and_after(desk: Desk, before: Block, after: Block) -> Block:
    pointer = block(arrow(desk.pen, (0, 0), (_ARROW, 0)), _ARROW, 0)
    return desk.row([before, beside([pointer, after], 1.5)], 1.5)
