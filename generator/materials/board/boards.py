"""A board, and the boards that a material's keys give as they stand."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

from generator import limits
from generator.config.figures import Figure
from generator.games.packing.rods import LETTERS
from generator.games.packing.rules import Rules
from generator.geometry.polyomino import Shape
from generator.materials.board.measure import CAPTION_SIZE, PageGauge, area_caption
from generator.materials.board.options import BoardOptions
from generator.materials.lesson import Lesson
from generator.text.errors import RodprintError, problem

Shapes = tuple[Shape, ...]


@dataclass(frozen=True, eq=False)
class Board:
    """Copies that get the same board share one of these, so it is compared by identity, which is quick."""

    figures: tuple[Figure, ...]
    title: str = ""
    added: int = 0
    """How many of the figures, the last ones, were added to make it fair."""

    @cached_property
    def shapes(self) -> Shapes:
        return tuple(each.shape for each in self.figures)

    @cached_property
    def text(self) -> str:
        return " ".join(shape.text for shape in self.shapes)

    def with_added(self, shapes: Sequence[Shape]) -> "Board":
        return Board((*self.figures, *map(Figure, shapes)), self.title, len(shapes))


def given_boards(options: BoardOptions) -> list[Board]:
    """Those that are drawn or named in the config."""
    if options.figures:
        return [Board(options.figures)]
    return [Board(tuple(each.values()), each.title) for each in options.set]


def pile_of(options: BoardOptions) -> tuple[Figure, ...]:
    """The figures that `pick` chooses from. Several sets make one pile."""
    return tuple(figure for board in given_boards(options) for figure in board.figures)


def known_equal(materials: Sequence[BoardOptions], rules: Rules) -> bool:
    """Whether they have only shipped sets, under the rules that those were drawn for. That takes no solving."""
    if any(options.pick for options in materials):
        return False
    return rules == Rules() and all(options.set and all(each.shipped for each in options.set) for options in materials)


def measure_of(lesson: Lesson, options: BoardOptions) -> PageGauge:
    """The same in every edition."""
    teacher = lesson.teacher
    if not options.show_area:
        return PageGauge(teacher.config.paper, options.cell)
    areas = range(limits.FIGURE_CELLS.most + 1)
    if "board.area" in (teacher.config.wording or ()):
        # A teacher's own phrase is stored with the config, and so is as fixed as the paper is.
        widths = [teacher.fonts.width(teacher.words("board.area", n=area), False) for area in areas]
    else:
        widths = [area_caption(teacher.config.language, area) for area in areas]
    return PageGauge(teacher.config.paper, options.cell, tuple(width * CAPTION_SIZE for width in widths))


def figure_label(place: int) -> str:
    """Its letter. A pile can have more figures than there are letters, and those go by their number."""
    return LETTERS[place] if place < len(LETTERS) else str(place + 1)


def check_sizes(board: Board, measure: PageGauge) -> None:
    problems = []
    most_rows, most_columns = measure.largest
    for place, each in enumerate(board.figures):
        if not measure.holds(each.shape):
            problems += problem(
                "figure-too-big",
                each.place,
                letter=figure_label(place),
                columns=each.shape.columns,
                rows=each.shape.rows,
                most_columns=most_columns,
                most_rows=most_rows,
                cell=int(10 * measure.largest_cell(each.shape)) / 10,
            ).problems
    if problems:
        raise RodprintError(problems)
