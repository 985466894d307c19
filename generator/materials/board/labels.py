"""A figure's label: its letter, its captions and its box for points, in several proportions."""

from typing import NamedTuple

from generator.layout.blocks import Block, Box, beside, block, stacked
from generator.layout.pen import Pen, per_pen
from generator.layout.scale import USUAL
from generator.materials.board.measure import STRIP, WIDEST_LABEL
from generator.materials.board.spots import NEAR

_BETWEEN = 1.2
_BADGE_SHARE = 0.72  # of the box's height
_BOX_WIDTH = 1.5  # times its height: room for a minus and two digits
_LONGEST_LINE = 9  # of a caption, in type sizes


class Labels(NamedTuple):
    line: Block
    """Letter, captions and box side by side."""
    column: Block
    """The box under the rest."""
    stack: Block
    """The captions over the rest."""


@per_pen
def labels(pen: Pen, letter: str, captions: tuple[str, ...], size: float, boxed: bool) -> Labels:
    badge = pen.badge(letter, _BADGE_SHARE * pen.scale.box)
    box = pen.blank(_BOX_WIDTH * pen.scale.box, pen.scale.box) if boxed else block([], 0, 0)
    tag = beside([badge, box], _BETWEEN)
    if not captions:
        return Labels(tag, stacked([badge, box], _BETWEEN, align=0.5), tag)
    lines = [line for text in captions for line in pen.lines(text, size, _LONGEST_LINE * size)]
    words = stacked([pen.word(line, size) for line in lines], 0)
    name = beside([badge, words], _BETWEEN)
    return Labels(
        line=beside([name, box], 2 * _BETWEEN),
        column=stacked([name, box], _BETWEEN),
        stack=stacked([words, tag], _BETWEEN / 2),
    )


@per_pen
def bare_label(pen: Pen, letter: str, captions: tuple[str, ...]) -> Block:
    """With no box, for a crowded page. It takes no more room than dealing keeps for a label."""
    height = STRIP - NEAR
    badge = pen.badge(letter, height)
    if not captions:
        return badge
    text = ", ".join(captions)
    start = badge.width + _BETWEEN
    # Two lines if need be: the room for one is as wide as the longest caption.
    room = min(max(pen.width(each, USUAL.small) for each in captions) + _BETWEEN, WIDEST_LABEL - start)
    words = pen.label(Box(start, 0, room, height), text, USUAL.small, anchor=0)
    return block([badge.at(0, 0), *words], start + room, height)
