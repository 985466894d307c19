"""One sheet's answers for the teacher: a bar that says whose they are, and a small box for each task."""

from collections.abc import Sequence

from generator.document import Item, Rect, Style
from generator.layout.blocks import Block, Box, beside, block, stacked
from generator.layout.scale import USUAL
from generator.materials.worksheet.desk import Desk
from generator.materials.worksheet.task import Task

_LEAST_WIDTH = 43
_PADDING = 1.6
_PICTURE_HEIGHT = 14
_CELL = 3
_BADGE = 4.8
_ABOVE_BAR = 3
_BAR = 7


def key_rows(desk: Desk, heading: str, note: str, tasks: Sequence[Task]) -> list[Block]:
    """A key is read by the teacher, so its type does not grow with the grade."""
    columns = max(1, int(desk.width / _LEAST_WIDTH))
    step = desk.width / columns
    inside = desk._replace(width=step - 2 * _PADDING, height=_PICTURE_HEIGHT, cell=_CELL)
    answers = [_answer(inside, number, task) for number, task in enumerate(tasks, 1)]
    starts = range(0, len(tasks), columns)
    first, *others = (_row(desk, answers[start : start + columns], step) for start in starts)
    return [stacked([_bar(desk, heading, note), first], 0), *others]


def _answer(desk: Desk, number: int, task: Task) -> Block:
    pen = desk.pen
    solution = task.solution(desk)
    answer = pen.paragraph(solution.answer, desk.width - _BADGE - 1.4, USUAL.body, True)
    parts = [beside([pen.badge(str(number), _BADGE), answer], 1.4, 0)]
    if solution.working:
        parts.append(pen.paragraph(solution.working, desk.width, USUAL.small))
    if solution.picture:
        parts.append(solution.picture)
    return stacked(parts, 0.9)


def _row(desk: Desk, answers: Sequence[Block], step: float) -> Block:
    height = max(each.height for each in answers) + 2 * _PADDING
    items: list[Item] = [Rect(n * step, 0, step, height, desk.pen.thin) for n in range(len(answers))]
    items += [each.at(n * step + _PADDING, _PADDING) for n, each in enumerate(answers)]
    return block(items, desk.width, height)


def _bar(desk: Desk, heading: str, note: str) -> Block:
    pen = desk.pen
    bar = Box(0, _ABOVE_BAR, desk.width, _BAR)
    note_width = pen.width(note, USUAL.small)
    room = Box(2, bar.y, bar.width - note_width - 7, bar.height)
    items: list[Item] = [
        Rect(*bar, Style(pen.theme.panel, pen.theme.accent, 0.4)),
        *pen.label(room, heading, USUAL.body, bold=True, anchor=0),
        pen.text(bar.right - 2, bar.y + bar.height / 2, note, USUAL.small, anchor=1),
    ]
    return block(items, desk.width, bar.bottom)
