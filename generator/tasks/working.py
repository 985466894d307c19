"""A question with lines to show the working on, and under them a box for the result."""

from generator.layout.blocks import Block, block, stacked
from generator.tasks.desk import Desk
from generator.tasks.task import Question

_GRID_ROWS_TO_A_LINE = 4


def with_working(desk: Desk, prompt: str, picture: Block, working: str, result: Block, note: str = "") -> Question:
    """`working` is printed only if the desk is solved."""
    if desk.small:
        parts = [desk.row([desk.caption(word) for word in working.split(" ")], 0.8)] if desk.solved else []
        return Question(prompt, picture, stacked([*parts, result], 1), note)
    lines = desk.lines(max(1, desk.working_rows // _GRID_ROWS_TO_A_LINE), working)
    one_more = desk.lines(1)
    if desk.solved:
        one_more = block([], one_more.width, one_more.height)
    return Question(prompt, picture, stacked([lines, result], 2, align=1), note, spare_line=one_more)
