"""Sets a task in its box: the prompt at the top, the answer at the bottom, and the picture in what is left."""

from collections.abc import Sequence
from functools import partial
from math import cos, pi, sin
from typing import NamedTuple

from generator.document import Item, Path, Rect, Style
from generator.layout.blocks import Block, Box, beside, block, spread, stacked
from generator.layout.maths import maths_paragraph
from generator.layout.pen import LEADING, Pen, per_pen
from generator.layout.shelves import SLACK
from generator.tasks.task import Question
from generator.theme import WHITE

PART_GAP = 2
_AFTER_NUMBER = 2
_BESIDE_GAP = 8
_LEAST_PROMPT = 70
_MOST_AIR = 5
_EDGE = 0.3
_CORNER = 2.5
_STAR = 2.1  # from its middle to a point
_STAR_WAIST = 0.45
_LABEL_INDENT = 11


class Filling(NamedTuple):
    """What goes in one box. A task that is higher than a page has several."""

    top: Block | None
    middle: Block | None
    bottom: Block | None = None
    spare_line: Block | None = None
    """It is repeated above the bottom, as far as the box has height to spare."""
    rows: Sequence[Block] = ()
    """What the middle is stacked from, if they may move apart in a box that has height to spare."""

    @property
    def parts(self) -> list[Block]:
        return [part for part in (self.top, self.middle, self.bottom) if part]

    @property
    def width(self) -> float:
        return max(part.width for part in self.parts)

    @property
    def height(self) -> float:
        return sum(part.height + PART_GAP for part in self.parts) - PART_GAP

    def within(self, box: Box) -> list[Item]:
        items: list[Item] = []
        start = box.y
        end = box.bottom
        if self.top:
            items.append(self.top.at(box.x, start))
            start += self.top.height + PART_GAP
        if self.bottom:
            bottom = _lengthened(self.bottom, self.spare_line, box.height - self.height)
            items.append(bottom.within(box, down=1))
            end -= bottom.height + PART_GAP
        if middle := self.middle:
            if self.rows:
                air = min(_MOST_AIR, max(0, end - start - middle.height) / (len(self.rows) + 1))
                middle = stacked(self.rows, PART_GAP + air, 0.5)
            items.append(middle.within(Box(box.x, start, box.width, end - start)))
        return items


def _lengthened(space: Block, line: Block | None, spare: float) -> Block:
    return stacked([*[line] * int(spare / line.height + SLACK), space], 0) if line else space


def _star(pen: Pen) -> Block:
    radii = [_STAR, _STAR * _STAR_WAIST] * 5
    corners = [(_STAR + r * sin(n * pi / 5), _STAR - r * cos(n * pi / 5)) for n, r in enumerate(radii)]
    return block([Path([corners], Style(pen.theme.accent), closed=True, role="extra")], 2 * _STAR, 2 * _STAR)


def outline(pen: Pen, box: Box, is_extra: bool) -> list[Item]:
    """That of a task for those who finish early is dashed, with a star and a label set into its top."""
    edge = pen.thin._replace(width=_EDGE)
    if not is_extra:
        return [Rect(*box, edge, _CORNER)]
    words = pen.word(pen.words("task.extra"), pen.scale.small, True, pen.theme.accent)
    label = beside([_star(pen), words], 1)
    gap = Box(box.x + _LABEL_INDENT, box.y - _STAR, label.width + 2 * PART_GAP, 2 * _STAR)
    dashed = edge._replace(stroke=pen.theme.accent, dash=(1.6, 1.2))
    return [Rect(*box, dashed, _CORNER), Rect(*gap, Style(WHITE)), label.within(gap)]


@per_pen
def _heading(pen: Pen, number: int, words: str, note: str, width: float) -> Block:
    badge = pen.badge(str(number), pen.scale.prompt * LEADING)
    indent = badge.width + _AFTER_NUMBER
    prompt = beside([badge, maths_paragraph(pen, words, width - indent, pen.scale.prompt)], _AFTER_NUMBER, 0)
    if not note:
        return prompt
    return stacked([prompt, maths_paragraph(pen, note, width - indent, pen.scale.small)], 0.4, align=1)


def _top(pen: Pen, number: int, question: Question, width: float, example: Block | None) -> Block:
    heading = partial(_heading, pen, number, question.prompt, question.note)
    if not example:
        return heading(width)
    room = width - example.width - PART_GAP
    if room >= _LEAST_PROMPT:
        return spread([heading(room), example], width, align=0)
    return stacked([heading(width), example], PART_GAP, 0.5)


def filling(
    pen: Pen, number: int, question: Question, width: float, example: Block | None = None, low: bool = True
) -> Filling:
    """With `low`, the answer goes beside the picture if there is room."""
    top = _top(pen, number, question, width, example)
    rows = [question.picture, *question.more_pictures] if question.more_pictures else []
    picture = stacked(rows, PART_GAP, 0.5) if rows else question.picture
    space = question.answer_space
    if low and space and picture.width + _BESIDE_GAP + space.width <= width:
        space = _lengthened(space, question.spare_line, picture.height - space.height)
        return Filling(top, beside([picture, space], _BESIDE_GAP))
    return Filling(top, picture, space, question.spare_line, rows)


def parted(whole: Filling, question: Question, height: float) -> Sequence[Filling]:
    """For a task that no page holds: as few fillings as will do, each no higher than this."""
    assert whole.top
    runs: list[list[Block]] = [[whole.top]]
    for part in question.parts:
        if stacked([*runs[-1], part], PART_GAP).height <= height:
            runs[-1].append(part)
        elif len(runs[-1]) > 1 and stacked([whole.top, part], PART_GAP).height <= height:
            runs.append([whole.top, part])  # the next page has the prompt again
        else:
            runs.append([part])
    return [Filling(None, stacked(run, PART_GAP, 0.5)) for run in runs]
