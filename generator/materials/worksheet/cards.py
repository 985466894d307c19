"""Sets tasks as cards in rows: large for the pupil, small for the key."""

from collections.abc import Sequence

from generator.document import Item, Rect, Style
from generator.layout.blocks import Block, Box, beside, block, stacked
from generator.layout.frame import Frame
from generator.layout.pen import Pen
from generator.layout.shelves import in_runs
from generator.materials.worksheet.pictures import CARD, KEY_CARD
from generator.materials.worksheet.task import Task

PADDING, GAP = 2.6, 2.6
_KEY_PADDING = 1.6


def _card(pen: Pen, prompt: Block, task: Task, width: float, height: float) -> Block:
    """The prompt at the top, the answer space at the bottom, and the picture in the middle of what is left."""
    inside = Box(0, 0, width, height).inset(PADDING)
    below = task.answer_space.height + 2 if task.answer_space else 0
    middle = Box(inside.x, inside.y + prompt.height + 2, inside.width, inside.height - prompt.height - 2 - below)
    items: list[Item] = [Rect(0, 0, width, height, pen.thin._replace(width=0.3), 2.5), prompt.at(inside.x, inside.y)]
    items.append(task.picture.within(middle))
    if task.answer_space:
        items.append(task.answer_space.within(inside, down=1))
    return block(items, width, height)


def task_rows(pen: Pen, tasks: Sequence[Task], frame: Frame) -> list[Block]:
    """Two cards to a row where both fit. A page's spare height is shared out, as room to work in."""
    width = frame.content.width
    half = (width - GAP) / 2
    needs = [max(part.width for part in (task.picture, task.answer_space) if part) + 2 * PADDING for task in tasks]
    rows = in_runs([half if max(need, CARD + 2 * PADDING) <= half else width for need in needs], width, GAP)
    widths = {index: half if len(row) > 1 else max(width, needs[index]) for row in rows for index in row}
    prompts = [
        pen.numbered(index + 1, task.prompt, widths[index] - 2 * PADDING, 3.5) for index, task in enumerate(tasks)
    ]

    def least(index: int) -> float:
        parts = [prompts[index], tasks[index].picture, tasks[index].answer_space]
        return sum(part.height + 2 for part in parts if part) - 2 + 2 * PADDING

    heights, blocks = [max(map(least, row)) for row in rows], []
    for page in in_runs(heights, frame.content.height, GAP):
        spare = frame.content.height - sum(heights[row] + GAP for row in page) + GAP
        for row in page:
            height = heights[row] + max(0, min(14, spare / len(page) - 0.001))
            blocks.append(
                beside([_card(pen, prompts[index], tasks[index], widths[index], height) for index in rows[row]], GAP)
            )
    return blocks


def key_rows(pen: Pen, heading: str, note: str, tasks: Sequence[Task], width: float) -> list[Block]:
    columns = max(1, int(width / (KEY_CARD + 2 * _KEY_PADDING)))
    step, answers = width / columns, []
    room = step - 2 * _KEY_PADDING
    for number, task in enumerate(tasks, 1):
        parts = [beside([pen.badge(str(number), 4.4), pen.paragraph(task.answer, room - 6, 3.5, True)], 1.4, 0)]
        parts += [pen.paragraph(task.working, room, 2.6)] + ([task.solution] if task.solution else [])
        answers.append(stacked(parts, 0.9))
    rows = []
    for start in range(0, len(answers), columns):
        row = answers[start : start + columns]
        height = max(each.height for each in row) + 2 * _KEY_PADDING
        items: list[Item] = [Rect(n * step, 0, step, height, pen.thin) for n in range(len(row))]
        rows.append(
            block(items + [each.at(n * step + _KEY_PADDING, _KEY_PADDING) for n, each in enumerate(row)], width, height)
        )
    bar = [
        Rect(0, 3, width, 7, Style(pen.theme.panel, pen.theme.accent, 0.4)),
        *pen.label(Box(2, 3.3, width - 44, 6.4), heading, 4, bold=True, anchor=0),
        pen.text(width - 2, 6.5, note, 3.2, anchor=1, room=38),
    ]
    return [stacked([block(bar, width, 10), rows[0]], 0), *rows[1:]]
