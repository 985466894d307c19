"""Puts a worksheet's tasks in rows of one or two boxes, and the rows on pages."""

from collections.abc import Sequence
from functools import cached_property
from math import ceil
from typing import NamedTuple

from generator.document import Item, Page, Rect
from generator.layout.blocks import Block, Box, block
from generator.layout.frame import MARGIN, Frame
from generator.layout.shelves import SLACK
from generator.materials.copies import Copy
from generator.materials.lesson import caption
from generator.materials.worksheet import grades
from generator.materials.worksheet.boxes import Filling, filling, parted
from generator.materials.worksheet.desk import Desk
from generator.materials.worksheet.examples import example_for, example_panel
from generator.materials.worksheet.lead import lead
from generator.materials.worksheet.series import Series, Tasks
from generator.materials.worksheet.task import Question, Task
from generator.materials.worksheet.tasks import task_type

_PADDING = 2.6
_GAP = 2.6
_CORNER = 2.5
_LEAST_HALF = 84
"""Inside a box. Where half of the page is less, every task has a row of its own."""
_MOST_SPARE = 26
"""Of a page's spare height, for each row."""
_MOST_REPEATED_LEAD = 45
_WIDEST_EXAMPLE = 88
_FOR_RODS = 26
_FOR_PROMPT = 12


class _BoxFit(NamedTuple):
    """How tightly the tasks are set."""

    figure_height: float
    cell: float
    """These two are for figures that are not true size."""
    working_rows: int
    low: bool


_ROOMY = _BoxFit(30, 6.4, 12, low=False)
_USUAL = _BoxFit(26, 5.4, 9, low=True)
_TIGHT = _BoxFit(18.5, 4.2, 6, low=True)
_MOST_ROOMY_TASKS = 6


class _Row(NamedTuple):
    fillings: Sequence[Filling]
    """None at all in the lead's row."""
    height: float


class Layout:
    """The pages of one edition's worksheets."""

    def __init__(self, series: Series) -> None:
        self.series = series
        self.pen = series.lesson.pen
        self.width = series.lesson.config.paper.width - 2 * MARGIN
        self._whole = self.width - 2 * _PADDING
        half = (self.width - _GAP) / 2 - 2 * _PADDING
        self._half = half if half >= _LEAST_HALF else self._whole
        self._lead = lead(series, self.width)
        self._bare_frame = self._frame(None)
        self._full_frame = self._frame(self._lead) if self._lead else self._bare_frame
        self._desk = series.desk(self.pen)._replace(true_size=series.young)
        self._panels: dict[Task, Block] = {}
        highest = self._bare_frame.content.height - 2 * _PADDING - _FOR_PROMPT
        series.check_figures(self._whole - _FOR_RODS, highest)

    def _frame(self, above: Block | None) -> Frame:
        series = self.series
        title = series.title(series.lesson)
        # A grid to draw on is true size too, but no rods go on it.
        rods = series.young or any(kind.always_true_size and kind.takes_own_figures for kind in series.kinds)
        return series.lesson.frame(
            series.options, title, series.game, named=True, true_size=series.true_size, rods=rods, lead=above or ""
        )

    @cached_property
    def least_pages(self) -> int:
        """That any version takes."""
        types = self.series.types
        in_a_row = 2 if self._half < self._whole else 1
        height = sum(task_type(name).least_height + _GAP for name in types) / in_a_row
        by_height = ceil(height / (self._bare_frame.content.height + _GAP) - SLACK)
        by_count = ceil(len(types) / grades.YOUNG_TASKS_ON_A_PAGE) if self.series.young else 1
        return max(by_height, by_count)

    def pages(self, copy: Copy, tasks: Tasks) -> list[Page]:
        """The tasks are set more tightly only where that saves a page."""
        first, *tighter = (_ROOMY, _USUAL, _TIGHT) if len(tasks) <= _MOST_ROOMY_TASKS else (_USUAL, _TIGHT)
        frame, pages = self._paged(tasks, first)
        for fit in tighter:
            if len(pages) > self.least_pages:
                tight_frame, tight_pages = self._paged(tasks, fit)
                if len(tight_pages) < len(pages):
                    frame = tight_frame
                    pages = tight_pages
        bodies = [body for rows in pages for body in frame.flow(self._drawn(rows, frame), _GAP)]
        return [frame.page([body.at()], copy.id, copy.names, caption(copy)) for body in bodies]

    def _paged(self, tasks: Tasks, fit: _BoxFit) -> tuple[Frame, list[list[_Row]]]:
        zoom = self._desk.zoom
        desk = self._desk._replace(height=fit.figure_height * zoom, cell=fit.cell * zoom)
        desk = desk._replace(working_rows=fit.working_rows)
        rows = self._rows(tasks, desk, fit.low)
        frame = self._full_frame
        crowded = max(row.height for row in rows) > frame.content.height
        if self._lead and (crowded or self._lead.height > _MOST_REPEATED_LEAD):
            # The lead gives up its place on every page, and comes only once.
            frame = self._bare_frame
            rows.insert(0, _Row([], self._lead.height))
        pages: list[list[_Row]] = []
        for row in rows:
            if pages and self._holds(frame, [*pages[-1], row]):
                pages[-1].append(row)
            else:
                pages.append([row])
        return frame, pages

    def _holds(self, frame: Frame, rows: Sequence[_Row]) -> bool:
        if self.series.young and sum(len(row.fillings) for row in rows) > grades.YOUNG_TASKS_ON_A_PAGE:
            return False
        return _height(rows) <= frame.content.height

    def _rows(self, dealt: Tasks, desk: Desk, low: bool) -> list[_Row]:
        tasks = [each.task for each in dealt]
        questions = [task.question(desk._replace(width=self._room(task, desk))) for task in tasks]
        examples = self._examples(dealt, desk)
        room = self._bare_frame.content.height - 2 * _PADDING
        rows = []
        for indexes in self._pairs(tasks, questions, desk):
            alone = len(indexes) == 1
            width = self._whole if alone else self._half
            fillings = [filling(self.pen, n + 1, questions[n], width, examples.get(n), low or alone) for n in indexes]
            if max(each.height for each in fillings) <= room:
                least = min(room + 2 * _PADDING, max(tasks[n].least_height for n in indexes))
                rows.append(_row(fillings, least))
                continue
            for n in indexes:
                whole = filling(self.pen, n + 1, questions[n], self._whole, examples.get(n))
                parts = [whole] if whole.height <= room else parted(whole, questions[n], room)
                rows += [_row([part]) for part in parts]
        return rows

    def _room(self, task: Task, desk: Desk) -> float:
        return self._whole if task.is_wide(desk._replace(width=self._half)) else self._half

    def _pairs(self, tasks: Sequence[Task], questions: Sequence[Question], desk: Desk) -> list[list[int]]:
        """The tasks of each row. Two narrow ones that follow each other share one."""
        rows: list[list[int]] = []
        waiting = False
        for index, (task, question) in enumerate(zip(tasks, questions, strict=True)):
            narrow = self._room(task, desk) < self._whole and question.picture.width <= self._half + SLACK
            if narrow and waiting:
                rows[-1].append(index)
            else:
                rows.append([index])
            waiting = narrow and not waiting
        return rows

    def _examples(self, dealt: Tasks, desk: Desk) -> dict[int, Block]:
        """For the first task of each type, by its index."""
        series = self.series
        if not series.young:
            return {}
        tasks = [each.task for each in dealt]
        desk = desk._replace(width=min(self._half, _WIDEST_EXAMPLE))
        panels = {}
        for name in dict.fromkeys(series.types):
            example = example_for(name, series.lesson.config.scoring, series.setup, tasks)
            if not example:
                continue
            if example not in self._panels:
                self._panels[example] = example_panel(desk, example)
            panels[series.types.index(name)] = self._panels[example]
        return panels

    def _drawn(self, rows: Sequence[_Row], frame: Frame) -> list[Block]:
        """The page's spare height is shared out, as room to work in."""
        spare = max(0, min(_MOST_SPARE, (frame.content.height - _height(rows)) / len(rows) - 0.001))
        return [self._boxes(row.fillings, row.height + spare) if row.fillings else self._lead_block() for row in rows]

    def _lead_block(self) -> Block:
        assert self._lead
        return self._lead.padded(self.width, across=0)

    def _boxes(self, fillings: Sequence[Filling], height: float) -> Block:
        step = (self.width + _GAP) / len(fillings)
        items: list[Item] = []
        for index, each in enumerate(fillings):
            box = Box(index * step, 0, step - _GAP, height)
            items.append(Rect(*box, self.pen.thin._replace(width=0.3), _CORNER))
            items += each.within(box.inset(_PADDING))
        # What is too wide is never scaled: the frame refuses it.
        widest = max(each.width for each in fillings) + 2 * _PADDING
        return block(items, max(self.width, widest), height)


def _row(fillings: Sequence[Filling], least: float = 0) -> _Row:
    return _Row(fillings, max(least, max(each.height for each in fillings) + 2 * _PADDING))


def _height(rows: Sequence[_Row]) -> float:
    return sum(row.height + _GAP for row in rows) - _GAP
