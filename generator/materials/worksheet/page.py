"""Puts a worksheet's tasks in rows of one or two boxes, and the rows on pages."""

from collections.abc import Mapping, Sequence
from functools import cache, cached_property, partial
from math import ceil
from typing import NamedTuple

from generator.document import Group, Item, Page
from generator.layout.blocks import Block, Box
from generator.layout.frame import FOOTER, HEADER, MARGIN, Frame
from generator.layout.halves import half_of
from generator.layout.shelves import SLACK
from generator.materials.copies import Copy
from generator.materials.lesson import ExerciseSpot, caption
from generator.materials.worksheet.boxes import Filling, filling, outline, parted
from generator.materials.worksheet.class_tasks import Exercises
from generator.materials.worksheet.lead import lead
from generator.materials.worksheet.options import WorksheetOptions
from generator.materials.worksheet.rows import GAP, PADDING, BoxRow, height_of, placed, row_of
from generator.materials.worksheet.series import Series, tasks_in
from generator.materials.worksheet.usual import YOUNG_TASKS_ON_A_PAGE
from generator.materials.worksheet.versions import Version
from generator.tasks.catalogue import task_type
from generator.tasks.desk import Desk
from generator.tasks.examples import example_for, example_panel
from generator.tasks.exercise import Exercise
from generator.tasks.grades import YOUNG_GRADES
from generator.tasks.task import Question, Task
from generator.text.errors import problem
from generator.text.wording import Values

_WIDTH_SLACK = 0.01
_LEAST_HALF = 84
"""Inside a box. Where half of the page is less, every task has a row of its own."""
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


class _Look(NamedTuple):
    """What a sheet's frame depends on."""

    kinds: frozenset[type[Task]]
    """But those that are there only as bare numbers."""
    grade: int | None
    letter: str
    true_size: bool


class _Frames(NamedTuple):
    lead: Block | None
    bare: Frame
    full: Frame
    """With the lead on every page."""


class _Bodies(NamedTuple):
    """All of a version's pages but the name and the id."""

    frame: Frame
    pages: list[Group]
    spots: list[ExerciseSpot]


class Layout:
    """The pages of one edition's worksheets."""

    def __init__(self, series: Series, options: WorksheetOptions, solved: bool = False) -> None:
        self.series = series
        self.pen = series.lesson.pen
        self._solved = solved
        self._has_examples = series.young if options.examples is None else options.examples
        paper = series.lesson.config.paper
        self._paper = half_of(paper) if options.per_page == 2 else paper
        self.width = self._paper.width - 2 * MARGIN
        self._whole = self.width - 2 * PADDING
        half = (self.width - GAP) / 2 - 2 * PADDING
        self._half = half if half >= _LEAST_HALF else self._whole
        self._frames = cache(self._make_frames)
        self._bodies: dict[Version, _Bodies] = {}
        self._room = self._paper.height - HEADER - FOOTER
        series.check_figures(self._whole - _FOR_RODS, self._room - 2 * PADDING - _FOR_PROMPT)

    def _make_frames(self, look: _Look) -> _Frames:
        series = self.series
        pen = self.pen
        solved = pen.word(series.lesson.words("task.solved"), pen.scale.heading, True) if self._solved else None
        # A grid to draw on is true size too, but no rods go on it.
        for_rods = any(kind.always_true_size and kind.takes_own_figures for kind in look.kinds)
        frame = partial(
            Frame,
            pen,
            self._paper,
            series.title(look.letter),
            kicker=series.kicker(),
            aside=solved,
            named=not self._solved,
            dated=not self._solved,
            true_size=look.true_size,
            rods=for_rods or look.grade in YOUNG_GRADES,
        )
        above = lead(series, look.kinds, look.grade, self.width)
        bare = frame()
        return _Frames(above, bare, frame(lead=above) if above else bare)

    @cached_property
    def least_pages(self) -> int:
        """That any version takes."""
        types = self.series.types
        if "fewer" in self.series.lesson.support:
            types = types[: len(types) // 2]
        in_a_row = 2 if self._half < self._whole else 1
        height = sum(min(self._room, task_type(name).least_height) + GAP for name in types) / in_a_row
        by_height = ceil(height / (self._room + GAP) - SLACK)
        return max(1, by_height, ceil(len(types) / YOUNG_TASKS_ON_A_PAGE) if self.series.young else 1)

    def pages(self, copy: Copy, version: Version, exercises: Exercises) -> tuple[list[Page], list[ExerciseSpot]]:
        if version not in self._bodies:
            self._bodies[version] = self._laid_out(version, exercises)
        frame, pages, spots = self._bodies[version]
        return [frame.page([body.at()], copy.id, copy.names, caption(copy)) for body in pages], spots

    def _laid_out(self, version: Version, exercises: Exercises) -> _Bodies:
        desk = self.series.desk(version)
        desk = desk._replace(true_size=desk.young, solved=self._solved)
        tasks = list(tasks_in(each for each in exercises if not each.is_bare))
        true_size = desk.young or any(task.is_true_size() for task in tasks)
        frames = self._frames(_Look(frozenset(map(type, tasks)), desk.grade, self.series.letter(version), true_size))
        frame, pages = self._fewest_pages(exercises, desk, frames)
        bodies = []
        spots = []
        for number, rows in enumerate(pages):
            items: list[Item] = []
            for row, box in placed(rows, frame.content):
                if not row.fillings:
                    assert frames.lead
                    items.append(frames.lead.at(box.x, box.y))
                for each, index, part in zip(row.fillings, row.exercises, row.boxes(box), strict=True):
                    self._check_room(each, part, frame, exercises[index])
                    items += outline(self.pen, part, exercises[index].entry.extra)
                    items += each.within(part.inset(PADDING))
                    spots.append(ExerciseSpot(number, part, index))
            bodies.append(Group(items))
        return _Bodies(frame, bodies, spots)

    def _check_room(self, drawn: Filling, box: Box, frame: Frame, exercise: Exercise) -> None:
        """What is too large is never scaled."""
        width = drawn.width + 2 * PADDING
        if width > self.width + _WIDTH_SLACK or box.height > frame.content.height + SLACK:
            raise problem(
                "task-too-big",
                exercise.entry.at() or self.series.options.at("per-page", "tasks"),
                type=Values("task", [exercise.entry.type_name()]),
                width=ceil(max(width, box.width) + 2 * MARGIN),
                height=ceil(box.height + HEADER + FOOTER),
            )

    def _fewest_pages(self, exercises: Exercises, desk: Desk, frames: _Frames) -> tuple[Frame, list[list[BoxRow]]]:
        """The tasks are set more tightly only where that saves a page."""
        first, *tighter = (_ROOMY, _USUAL, _TIGHT) if len(exercises) <= _MOST_ROOMY_TASKS else (_USUAL, _TIGHT)
        examples = self._examples(exercises, desk)
        frame, pages = self._paged(self._rows(exercises, desk, first, examples), frames)
        for fit in tighter:
            if len(pages) > self.least_pages or self._overflows(pages):
                tight_frame, tight_pages = self._paged(self._rows(exercises, desk, fit, examples), frames)
                if len(tight_pages) < len(pages) or self._overflows(pages):
                    frame = tight_frame
                    pages = tight_pages
        return frame, pages

    def _overflows(self, pages: Sequence[Sequence[BoxRow]]) -> bool:
        rows = [row for rows in pages for row in rows]
        too_wide = any(each.width > self._whole + _WIDTH_SLACK for row in rows for each in row.fillings)
        return too_wide or any(row.height > self._room + SLACK for row in rows)

    def _paged(self, rows: list[BoxRow], frames: _Frames) -> tuple[Frame, list[list[BoxRow]]]:
        frame = frames.full
        crowded = max(row.height for row in rows) > frame.content.height
        if frames.lead and (crowded or frames.lead.height > _MOST_REPEATED_LEAD):
            # The lead gives up its place on every page, and comes only once.
            frame = frames.bare
            rows = [BoxRow([], frames.lead.height), *rows]
        pages: list[list[BoxRow]] = []
        for row in rows:
            if pages and self._holds(frame, [*pages[-1], row]):
                pages[-1].append(row)
            else:
                pages.append([row])
        return frame, pages

    def _holds(self, frame: Frame, rows: Sequence[BoxRow]) -> bool:
        if self.series.young and sum(len(row.fillings) for row in rows) > YOUNG_TASKS_ON_A_PAGE:
            return False
        return height_of(rows) <= frame.content.height

    def _rows(self, exercises: Exercises, desk: Desk, fit: _BoxFit, examples: Mapping[int, Block]) -> list[BoxRow]:
        desk = desk._replace(
            height=fit.figure_height * desk.zoom, cell=fit.cell * desk.zoom, working_rows=fit.working_rows
        )
        widths = [self._whole if each.is_wide(desk._replace(width=self._half)) else self._half for each in exercises]
        questions = [each.question(desk._replace(width=width)) for each, width in zip(exercises, widths, strict=True)]
        room = self._room - 2 * PADDING
        rows = []
        for indexes in self._pairs(widths, questions):
            alone = len(indexes) == 1
            width = self._whole if alone else self._half
            fillings = [
                filling(self.pen, n + 1, questions[n], width, examples.get(n), fit.low or alone) for n in indexes
            ]
            if max(each.height for each in fillings) <= room:
                least = min(self._room, max(exercises[n].task.least_height for n in indexes))
                rows.append(row_of(fillings, indexes, least))
                continue
            for n in indexes:
                whole = filling(self.pen, n + 1, questions[n], self._whole, examples.get(n))
                parts = [whole] if whole.height <= room else parted(whole, questions[n], room)
                rows += [row_of([part], [n]) for part in parts]
        return rows

    def _pairs(self, widths: Sequence[float], questions: Sequence[Question]) -> list[list[int]]:
        """The exercises of each row. Two narrow ones that follow each other share one."""
        rows: list[list[int]] = []
        waiting = False
        for index, (width, question) in enumerate(zip(widths, questions, strict=True)):
            narrow = width < self._whole and all(part.width <= self._half + _WIDTH_SLACK for part in question.parts)
            if narrow and waiting:
                rows[-1].append(index)
            else:
                rows.append([index])
            waiting = narrow and not waiting
        return rows

    def _examples(self, exercises: Exercises, desk: Desk) -> dict[int, Block]:
        """For the first exercise of each type, by its index."""
        if not self._has_examples:
            return {}
        dealt = [item for each in exercises for item in each.items]
        types = [each.entry.type_name() for each in exercises]
        desk = desk._replace(width=min(self._half, _WIDEST_EXAMPLE))
        panels = {}
        for name in dict.fromkeys(types):
            example = example_for(name, desk.grade, self.series.conditions, dealt)
            first = types.index(name)
            if example:
                panels[first] = example_panel(desk, example, exercises[first].is_bare)
        return panels
