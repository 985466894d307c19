"""One sheet's working for the teacher: a bar that says whose they are, and a small box for each task."""

from collections.abc import Sequence

from generator.document import Item, Rect, Style
from generator.layout.blocks import Block, Box, beside, block, stacked
from generator.layout.maths import maths_paragraph
from generator.layout.scale import USUAL
from generator.tasks.desk import Desk
from generator.tasks.exercise import Exercise
from generator.tasks.task import Solution

_LEAST_WIDTH = 43
_PADDING = 1.6
_PICTURE_HEIGHT = 14
_CELL = 3
_BADGE = 4.8
_AFTER_BADGE = 1.4
_ITEMS_IN_A_BOX = 5
_ABOVE_BAR = 3
_BAR = 7


def key_rows(desk: Desk, heading: str, note: str, exercises: Sequence[Exercise]) -> list[Block]:
    columns = max(1, int(desk.width / _LEAST_WIDTH))
    step = desk.width / columns
    inside = desk._replace(width=step - 2 * _PADDING, height=_PICTURE_HEIGHT, cell=_CELL)
    answers = [each for number, exercise in enumerate(exercises, 1) for each in _answers(inside, number, exercise)]
    starts = range(0, len(answers), columns)
    first, *others = (_row(desk, answers[start : start + columns], step) for start in starts)
    return [stacked([_bar(desk, heading, note), first], 0), *others]


def _answers(desk: Desk, number: int, exercise: Exercise) -> list[Block]:
    """A box for each task. Short items share theirs, with a line for each."""
    desk = desk._replace(words_only=len(exercise.items) > 1 and exercise.task.is_short)
    lettered = [
        (letter, item.task.solution(desk)) for letter, item in zip(exercise.letters(), exercise.items, strict=True)
    ]
    if not desk.words_only:
        return [_answer(desk, number, letter, solution) for letter, solution in lettered]
    width = desk.width - _BADGE - _AFTER_BADGE
    lines = [
        maths_paragraph(desk.pen, f"{letter}) {each.working or each.answer}", width, USUAL.small)
        for letter, each in lettered
    ]
    starts = range(0, len(lines), _ITEMS_IN_A_BOX)
    return [_numbered(desk, number, stacked(lines[start : start + _ITEMS_IN_A_BOX], 0.3)) for start in starts]


def _numbered(desk: Desk, number: int, words: Block) -> Block:
    return beside([desk.pen.badge(str(number), _BADGE), words], _AFTER_BADGE, 0)


def _answer(desk: Desk, number: int, letter: str, solution: Solution) -> Block:
    pen = desk.pen
    answer = f"{letter}) {solution.answer}" if letter else solution.answer
    parts = [
        _numbered(desk, number, maths_paragraph(pen, answer, desk.width - _BADGE - _AFTER_BADGE, USUAL.body, True))
    ]
    if solution.working:
        parts.append(maths_paragraph(pen, solution.working, desk.width, USUAL.small))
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
