"""A figure on a board: its letter, its title and its box for points in a strip above it."""

from collections.abc import Sequence

from generator.config.figures import Figure
from generator.document import Item
from generator.errors import RodprintError, problem
from generator.games.packing.rods import LETTERS
from generator.layout.blocks import Block, Box, block
from generator.layout.figures import figure, figure_fill
from generator.layout.frame import Frame
from generator.layout.pen import Pen
from generator.layout.shelves import SLACK, Size
from generator.materials.board.options import BoardOptions
from generator.materials.lesson import Lesson

GAP = 4
STRIP = 9
_LETTER, _POINTS = 7.6, 14


def board_frame(lesson: Lesson, title: str = "") -> Frame:
    return Frame(lesson.pen, lesson.config.paper, title, kicker=lesson.kicker("packing"), named=True, true_size=True)


def _captions(pen: Pen, options: BoardOptions, each: Figure) -> list[str]:
    return [text for text in (each.title, pen.words("board.area", n=each.shape.area) * options.show_area) if text]


def card_size(pen: Pen, options: BoardOptions, each: Figure) -> Size:
    words = max((pen.width(text, 3.3) + 1.1 for text in _captions(pen, options, each)), default=1)
    return max(
        each.shape.columns * options.cell, _LETTER + min(words, 26) + _POINTS
    ), STRIP + each.shape.rows * options.cell


def check_sizes(pen: Pen, options: BoardOptions, figures: Sequence[Figure], room: Box) -> None:
    problems = []
    for letter, each in zip(LETTERS, figures, strict=False):
        width, height = card_size(pen, options, each)
        if width > room.width + SLACK or height > room.height + SLACK:
            shape, tall = each.shape, room.height - STRIP
            problems += problem(
                "figure-too-big",
                each.place,
                letter=letter,
                columns=shape.columns,
                rows=shape.rows,
                most_columns=int(room.width / options.cell),
                most_rows=int(tall / options.cell),
                cell=f"{int(10 * min(room.width / shape.columns, tall / shape.rows)) / 10:g}",
            ).problems
    if problems:
        raise RodprintError(problems)


def card(pen: Pen, options: BoardOptions, index: int, each: Figure) -> Block:
    (width, height), theme = card_size(pen, options, each), pen.theme
    picture = figure(pen, each.shape, options.cell, figure_fill(pen, index, each.color), options.inner_grid, "figure")
    items: list[Item] = [
        pen.badge(LETTERS[index]).at(0, 0.3),
        pen.blank(_POINTS, 7).at(width - _POINTS, 0),
        pen.text(width - 1, 5.3, pen.words("board.points"), 2.1, color=theme.muted, anchor=1, room=_POINTS - 2),
        picture.at((width - picture.width) / 2, STRIP),
    ]
    captions = _captions(pen, options, each)
    for line, text in enumerate(captions):
        box = Box(_LETTER, line * 7 / len(captions), width - _LETTER - _POINTS - 1, 7 / len(captions))
        items += pen.label(box, text, 3.3 if len(captions) == 1 else 2.9, anchor=0)
    return block(items, width, height)
