"""What a worksheet adds to the key beside each sheet's working: a table to mark from, and solved sheets."""

from collections.abc import Sequence

from generator.document import Page
from generator.layout.blocks import Block
from generator.layout.frame import Frame, with_page_numbers
from generator.layout.halves import on_one_page
from generator.materials.copies import Copy
from generator.materials.lesson import Lesson
from generator.materials.worksheet.options import WorksheetOptions
from generator.materials.worksheet.overview import MarkingRow, overview
from generator.materials.worksheet.page import Layout
from generator.materials.worksheet.series import Series


class WorksheetMarking:
    """One for all of a worksheet's editions, in the teacher's language."""

    def __init__(self, options: WorksheetOptions, teacher: Lesson) -> None:
        self._options = options
        self._series = Series(options, teacher)

    def overview(self, copies: Sequence[Copy], frame: Frame) -> list[Block]:
        series = self._series
        pen = frame.pen
        room = frame.content
        name = series.heading()
        title = name if name.endswith(series.title()) else f"{name} · {series.title()}"
        heading = pen.heading(title, room.width)
        heading = heading.padded(height=heading.height + 1, down=0)
        rows = [self._row(copy) for copy in _each_version(copies)]
        return [heading, *overview(pen, rows, room.width, room.height - heading.height), *self._names(copies, frame)]

    def _row(self, copy: Copy) -> MarkingRow:
        series = self._series
        desk = series.key_desk(copy)
        answers = {
            f"{number}{letter}": item.task.short_answer(desk)
            for number, exercise in enumerate(series.keyed(copy), 1)
            for letter, item in zip(exercise.letters(), exercise.items, strict=True)
        }
        return MarkingRow(series.whose(copy), copy.id, answers)

    def _names(self, copies: Sequence[Copy], frame: Frame) -> list[Block]:
        """Who has which of several shared versions."""
        series = self._series
        if series.options.versions in ("each", "1"):
            return []
        names: dict[str, dict[str, None]] = {}
        for copy in copies:
            names.setdefault(series.whose(copy), {})[copy.names] = None
        lines = [f"{whose}: {', '.join(readers)}" for whose, readers in names.items() if any(readers)]
        size = frame.pen.scale.small
        width = frame.content.width
        return [frame.pen.paragraph(each, width, size) for line in lines for each in frame.pen.lines(line, size, width)]

    def solved(self, copies: Sequence[Copy]) -> list[Page]:
        """Each shared version at full size, for a checking station."""
        series = self._series
        if series.options.versions == "each":
            return []
        layout = Layout(series, self._options, solved=True)
        pages: list[Page] = []
        for copy in _each_version(copies):
            own, _ = layout.pages(copy, series.version(copy), series.keyed(copy))
            pages += with_page_numbers(layout.pen, own)
        if self._options.per_page == 1:
            return pages
        return [on_one_page(series.lesson.config.paper, pages[n : n + 2]) for n in range(0, len(pages), 2)]


def _each_version(copies: Sequence[Copy]) -> list[Copy]:
    first: dict[str, Copy] = {}
    for copy in copies:
        first.setdefault(copy.id, copy)
    return list(first.values())
