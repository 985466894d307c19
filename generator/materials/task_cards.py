"""A numbered deck of task cards that gets harder. Each card has its answer on its back."""

from collections.abc import Callable, Sequence
from functools import cache, partial
from math import ceil
from typing import ClassVar, NamedTuple

from generator.document import Item, Page, Path, Point
from generator.layout.blocks import Box, beside, stacked
from generator.layout.cutting import cut_box, cut_style
from generator.layout.frame import MARGIN, Frame
from generator.layout.maths import maths_paragraph
from generator.layout.shelves import SLACK
from generator.materials.copies import Copy
from generator.materials.lesson import ExerciseSpot, Kind, Lesson, Product, caption
from generator.materials.worksheet.boxes import PART_GAP, Filling, filling
from generator.materials.worksheet.class_tasks import Exercises
from generator.materials.worksheet.lead import instructions, standing_alone
from generator.materials.worksheet.options import TasksOptions
from generator.materials.worksheet.series import Series, tasks_in
from generator.materials.worksheet.usual import YOUNG_TASKS_ON_A_PAGE, level_in_part, rising
from generator.materials.worksheet.versions import Version
from generator.tasks.desk import Desk
from generator.tasks.exercise import Exercise
from generator.text.errors import problem
from generator.text.wording import Values

_LEAST_CARD = (88, 70)
_GAP = 3
_CORNER = 3
_FRONT_MARGIN = 4
_BACK_MARGIN = 6
"""A printer may set the back 3 mm aside, and the cut must still miss the answer."""
_BACK_LINE = 0.1  # faint, since that drift brings it onto the card
_SCALE_BAR_REACH = 60  # up the left margin
_MARK = 2.5
_MARK_CLEARANCE = 0.8
_FOR_PROMPT = 30


class TaskCardsOptions(TasksOptions):
    """A deck of task cards to laminate, with each answer on the back of its card."""

    name_phrase: ClassVar[str] = "task.cards.title"
    usual_count: ClassVar[int] = 18

    def levels(self, level: str, count: int) -> list[str]:
        return rising(level_in_part(level, self.part), count)

    def in_order(self, exercises: Sequence[Exercise], are_plain: Sequence[bool]) -> Sequence[Exercise]:
        """Each item is a card. Plain tasks of one type and level change places, to go from small to large."""
        plain = [each for each, is_plain in zip(exercises, are_plain, strict=True) if is_plain]
        waiting: dict[tuple[str, str], list[Exercise]] = {}
        for each in sorted(plain, key=lambda each: each.task.size()):
            waiting.setdefault(_type_and_level(each), []).append(each)
        ordered = [
            waiting[_type_and_level(each)].pop(0) if is_plain else each
            for each, is_plain in zip(exercises, are_plain, strict=True)
        ]
        return [card for each in ordered for card in each.one_by_one()]

    def facts_of(self, exercise: Exercise) -> list[dict[str, object]]:
        return [facts | {"level": exercise.items[0].level} for facts in exercise.facts()]


def _type_and_level(exercise: Exercise) -> tuple[str, str]:
    return exercise.items[0].type, exercise.items[0].level


class _CardFit(NamedTuple):
    """For what is not true size."""

    figure_height: float
    cell: float
    working_rows: int


_FITS = (_CardFit(34, 7, 10), _CardFit(34, 7, 5), _CardFit(24, 5, 5))
"""A card takes the first with which its task fits."""


class _Grid(NamedTuple):
    """The cards of one page. They are centred across it, so that they are where their backs are."""

    room: Box
    columns: int
    rows: int

    @property
    def size(self) -> int:
        return self.columns * self.rows

    def card(self, index: int, back: bool = False) -> Box:
        """A sheet that is turned over its long edge has left and right swapped."""
        row, column = divmod(index, self.columns)
        if back:
            column = self.columns - 1 - column
        across = (self.room.width + _GAP) / self.columns
        down = (self.room.height + _GAP) / self.rows
        return Box(self.room.x + column * across, self.room.y + row * down, across - _GAP, down - _GAP)


class _Deck:
    def __init__(self, series: Series) -> None:
        self.series = series
        self.pen = series.lesson.pen
        self._frame = cache(self._make_frame)
        reach = _MARK + _MARK_CLEARANCE
        content = self._frame("", False).content
        room = Box(content.x, content.y + reach, content.width, content.height - 2 * reach)
        self.grids = [grid for grid in _grids(room) if not series.young or grid.size <= YOUNG_TASKS_ON_A_PAGE]
        series.check_figures(room.width - 2 * _FRONT_MARGIN, room.height - 2 * _FRONT_MARGIN - _FOR_PROMPT)

    def _make_frame(self, letter: str, true_size: bool) -> Frame:
        series = self.series
        lesson = series.lesson
        paper = lesson.config.paper.portrait
        own = instructions(series, paper.width - 2 * MARGIN)
        return Frame(
            self.pen,
            paper,
            series.title(letter),
            kicker=series.kicker(),
            named=lesson.has_names(series.options),
            lead=stacked(own, 0.8) if own else "",
            true_size=true_size,
            rods=true_size,
            small_print="" if true_size else lesson.words("task.cards.printing"),
        )

    def least_pages(self) -> int:
        count = len(self.series.types)
        return 2 * ceil((count / 2 if "fewer" in self.series.lesson.support else count) / self.grids[0].size)

    def pages(self, copy: Copy, version: Version, exercises: Exercises) -> tuple[list[Page], list[ExerciseSpot]]:
        """All the cards of a deck are one size: the smallest that holds each of them."""
        desk = self.series.desk(version)
        for grid in self.grids:
            cards = self._cards(desk, exercises, grid.card(0))
            if len(cards) == len(exercises):
                break
        else:
            entry = exercises[len(cards)].entry
            place = entry.at() or self.series.options.at("tasks", "figures", "set")
            raise problem("task-too-big-for-card", place, type=Values("task", [entry.type_name()]))
        letter = self.series.letter(version)
        true_size = desk.young or any(task.is_true_size() for task in tasks_in(exercises))
        pages: list[Page] = []
        spots = []
        for start in range(0, len(cards), grid.size):
            fronts, backs = zip(*cards[start : start + grid.size], strict=True)
            spots += [ExerciseSpot(len(pages), grid.card(index), start + index) for index in range(len(fronts))]
            whose = copy.id, copy.names, caption(copy)
            front = self._frame(letter, true_size).page(self._side(grid, fronts, back=False), *whose)
            back = self._frame(letter, False).page(self._side(grid, backs, back=True), *whose)
            pages += [front._replace(card=True), back._replace(card=True, back=True)]
        return pages, spots

    def _cards(self, desk: Desk, exercises: Exercises, card: Box) -> list[tuple[Filling, Filling]]:
        """As far as they fit."""
        cards = []
        for number, each in enumerate(exercises, 1):
            front = _fitted(partial(self._question, number, each), desk, card.inset(_FRONT_MARGIN))
            back = front and _fitted(partial(self._answer, number, each), desk, card.inset(_BACK_MARGIN))
            if not (front and back):
                break
            cards.append((front, back))
        return cards

    def _question(self, number: int, exercise: Exercise, desk: Desk) -> Filling:
        question = standing_alone(self.series, exercise, desk._replace(true_size=desk.young))
        return filling(self.pen, number, question, desk.width, low=desk.width > _LEAST_CARD[0] * 1.5)

    def _answer(self, number: int, exercise: Exercise, desk: Desk) -> Filling:
        pen = self.pen
        solution = exercise.task.solution(desk)
        badge = pen.badge(str(number), pen.scale.prompt * 1.28)
        label = pen.word(desk.say("cards.answer"), pen.scale.body, False, pen.theme.muted)
        parts = [maths_paragraph(pen, solution.answer, desk.width, pen.scale.heading * 1.2, True, anchor=0.5)]
        if solution.picture:
            parts.append(solution.picture)
        if solution.working:
            parts.append(maths_paragraph(pen, solution.working, desk.width, pen.scale.body, anchor=0.5))
        return Filling(beside([badge, label], 2), stacked(parts, PART_GAP, 0.5))

    def _side(self, grid: _Grid, fillings: Sequence[Filling], back: bool) -> list[Item]:
        cards = [grid.card(index, back) for index in range(len(fillings))]
        items: list[Item] = []
        for card, each in zip(cards, fillings, strict=True):
            outline = cut_box(card, "card", _CORNER)
            items.append(outline._replace(style=cut_style(_BACK_LINE)) if back else outline)
            items += each.within(card.inset(_BACK_MARGIN if back else _FRONT_MARGIN))
        if not back:
            marks = _cut_marks(cards, scale_bar=self._frame("", False).paper.height - _SCALE_BAR_REACH)
            items.append(Path(marks, self.pen.border._replace(width=0.2)))
        return items


def _fitted(draw: Callable[[Desk], Filling], desk: Desk, room: Box) -> Filling | None:
    for height, cell, rows in _FITS:
        drawn = draw(
            desk._replace(width=room.width, height=height * desk.zoom, cell=cell * desk.zoom, working_rows=rows)
        )
        if drawn.width <= room.width + SLACK and drawn.height <= room.height:
            return drawn
    return None


def _grids(room: Box) -> list[_Grid]:
    """Every way to divide the page, from the smallest card to the whole page."""
    least_width, least_height = _LEAST_CARD
    most_columns = max(1, int((room.width + _GAP) / (least_width + _GAP)))
    most_rows = max(1, int((room.height + _GAP) / (least_height + _GAP)))
    grids = [_Grid(room, columns, rows) for columns in range(1, most_columns + 1) for rows in range(1, most_rows + 1)]
    return sorted(grids, key=lambda grid: -grid.size)


def _cut_marks(cards: Sequence[Box], scale_bar: float) -> list[tuple[Point, Point]]:
    """Short lines outside the cards, to lay a ruler or a guillotine along."""
    xs = sorted({x for card in cards for x in (card.x, card.right)})
    ys = sorted({y for card in cards for y in (card.y, card.bottom)})
    marks = []
    for edge, outward in (ys[0], -1), (ys[-1], 1):
        start = edge + outward * _MARK_CLEARANCE
        marks += [((x, start), (x, start + outward * _MARK)) for x in xs]
    left = xs[0] - _MARK_CLEARANCE
    right = xs[-1] + _MARK_CLEARANCE
    marks += [((left, y), (left - _MARK, y)) for y in ys if y < scale_bar]
    return marks + [((right, y), (right + _MARK, y)) for y in ys]


def build(options: TaskCardsOptions, lesson: Lesson) -> Product:
    series = Series(options, lesson)
    deck = _Deck(series)
    return Product(series.heading(), partial(series.sheet, lay_out=deck.pages), least_pages=deck.least_pages())


KIND = Kind(TaskCardsOptions, build, usual_per="group")
