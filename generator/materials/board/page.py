"""A board's pages."""

from typing import NamedTuple

from generator.config.figures import Figure
from generator.document import Group, Item
from generator.games.packing.rods import LETTERS
from generator.layout.figures import figure, figure_fill
from generator.layout.frame import Frame
from generator.materials.board.arranging import Arranger, LetteredFigure
from generator.materials.board.boards import Board, measure_of
from generator.materials.board.options import BoardOptions
from generator.materials.lesson import Lesson


class Body(NamedTuple):
    group: Group
    hint: str
    """Says where the points are written."""


def board_frame(lesson: Lesson, title: str = "", hint: str = "") -> Frame:
    kicker = lesson.kicker("packing")
    return Frame(
        lesson.pen, lesson.config.paper, title, kicker=kicker, named=True, true_size=True, rods=True, note=hint
    )


class BoardPages:
    def __init__(self, lesson: Lesson, options: BoardOptions) -> None:
        self._pen = lesson.pen
        self._options = options
        room = board_frame(lesson).content
        self._arranger = Arranger(lesson.pen, room, measure_of(lesson, options), options.point_boxes)

    def bodies(self, board: Board) -> list[Body]:
        entries = [
            LetteredFigure(letter, each.shape, self._captions(each))
            for letter, each in zip(LETTERS, board.figures, strict=False)
        ]
        bodies = []
        for page in self._arranger.pages(entries):
            items: list[Item] = []
            for index, entry in enumerate(entries):
                if entry in page.places:
                    card, (x, y) = page.places[entry]
                    picture = self._picture(index, board.figures[index])
                    items.append(picture.at(x + card.figure_at[0], y + card.figure_at[1]))
                    items.append(card.label.at(x + card.label_at[0], y + card.label_at[1]))
            hint = self._pen.words("board.points" if page.boxes else "board.points-inside")
            bodies.append(Body(Group(items), hint if self._options.point_boxes else ""))
        return bodies

    def _captions(self, each: Figure) -> tuple[str, ...]:
        words = self._pen.words
        area = words("board.area", n=each.shape.area) if self._options.show_area else ""
        return tuple(text for text in (words.title(each.title), each.by, area) if text)

    def _picture(self, index: int, each: Figure) -> Group:
        fill = figure_fill(self._pen, index, each.color)
        options = self._options
        return figure(self._pen, each.shape, options.cell, fill, options.inner_grid, "figure", each.details).group
