"""Find every figure of an area, and tell how you know that there are no more."""

from collections.abc import Hashable, Sequence
from dataclasses import dataclass
from typing import Self

from generator.config.fields import Flag, Integer
from generator.config.options import option
from generator.document import Item
from generator.geometry.polyomino import Shape
from generator.geometry.small_figures import all_figures, counts_by_longest_row
from generator.layout.blocks import Block, block, stacked
from generator.layout.figures import TRUE_CELL
from generator.layout.grids import squares
from generator.layout.shelves import wrapped
from generator.tasks import grades
from generator.tasks.desk import Desk
from generator.tasks.drawing_room import SMALL_CELL, drawing_cell
from generator.tasks.drawn import drawn_figure
from generator.tasks.given import Given
from generator.tasks.source import Source
from generator.tasks.task import Question, Solution, Task
from generator.text.wording import NO_BREAK

AREAS = (3, 4, 5)
USUAL = {
    2: ((3, 0), (4, 1), (4, 0)),
    3: ((3, 0), (4, 1), (5, 6)),
    4: ((3, 0), (4, 0), (5, 3)),
    5: ((4, 0), (5, 3), (5, 0)),
}
"""The area and how many figures are drawn already, for each level."""
_SPARE_ROWS = 2
_LEAST_ROWS = 5
_LINES = 2
_DOMINO = Shape.of("XX")


class FindAllGiven(Given):
    steering = ("shown", "true-size")

    area: int | None = option(Integer(AREAS[0], AREAS[-1]), None)
    shown: int | None = option(Integer(0, 11), None)
    true_size: bool | None = option(Flag(), None)

    def check(self) -> None:
        if self.area and (self.shown or 0) >= (count := len(all_figures(self.area))):
            raise self.cannot("all-shown", "shown", area=self.area, count=count)


@dataclass(frozen=True)
class FindAll(Task):
    area: int
    shown: int
    true_size: bool

    given = FindAllGiven
    grades = (3, 4)
    usual_grade = 4
    first_grade = 2
    least_height = 70

    @classmethod
    def deal(cls, source: Source, given: FindAllGiven) -> Self:
        usual_area, shown = grades.nearest(USUAL, source.grade)[grades.LEVELS.index(source.level)]
        area = given.area or (usual_area if source.strict else source.pick(AREAS))
        if given.shown is not None:
            shown = given.shown
        elif area != usual_area:
            shown = int(source.level == "easy")
        source.require(shown < len(all_figures(area)))
        return cls(area, shown, bool(given.true_size))

    @property
    def answer(self) -> int:
        return len(all_figures(self.area))

    def facts(self) -> dict[str, object]:
        return {"area": self.area, "shown": self.shown, "true-size": self.true_size, "answer": self.answer}

    def gist(self) -> Hashable:
        return self.area

    def size(self) -> int:
        return self.area

    def is_true_size(self) -> bool:
        return self.true_size

    def is_wide(self, desk: Desk) -> bool:
        return True

    def _laid_out(self, desk: Desk, shapes: Sequence[Shape], columns: int, cell: float) -> Block:
        """With a square between them."""
        return wrapped([drawn_figure(desk.pen, each, cell) for each in shapes], columns * cell, cell, align=0)

    def _grid_size(self, desk: Desk, cell: float) -> tuple[int, int]:
        """It is one open field with rows to spare, so that it does not tell how many there are."""
        columns = max(self.area, int(desk.width / cell))
        needed = round(self._laid_out(desk, all_figures(self.area), columns, cell).height / cell)
        return columns, max(_LEAST_ROWS, needed + _SPARE_ROWS)

    def _grid(self, desk: Desk) -> Block:
        cell = drawing_cell(desk, *self._grid_size(desk, TRUE_CELL), self.true_size)
        if cell != TRUE_CELL:
            cell = drawing_cell(desk._replace(true_size=False), self.area, _LEAST_ROWS)
        columns, rows = self._grid_size(desk, cell)
        grid = squares(desk.pen, columns, rows, cell)
        shapes = all_figures(self.area)[: None if desk.solved else self.shown]
        items: list[Item] = [grid.at(0, 0), self._laid_out(desk, shapes, columns, cell).at(0, cell)]
        return block(items, grid.width, grid.height)

    def _reason(self, desk: Desk) -> str:
        counts = counts_by_longest_row(self.area).items()
        groups = [desk.say("find-all.group", length=length, n=count) for length, count in counts]
        return desk.say("find-all.reason", groups=", ".join(each.replace(" ", NO_BREAK) for each in groups))

    def _example(self, desk: Desk) -> Question:
        """It has two squares, since any other area may be what the sheet asks for."""
        lying, standing = (drawn_figure(desk.pen, each, SMALL_CELL) for each in (_DOMINO, _DOMINO.turned()))
        picture = desk.row([desk.caption(f"{desk.say('squares', n=_DOMINO.area)}:"), lying, desk.word("="), standing])
        return Question("", picture, desk.answer_box(desk.say("find-all.caption"), answer=1))

    def question(self, desk: Desk) -> Question:
        if desk.small:
            return self._example(desk)
        count = desk.answer_box(desk.say("find-all.caption"), answer=self.answer)
        why = stacked([desk.paragraph(desk.say("find-all.why")), desk.lines(_LINES, self._reason(desk))], 0)
        note = desk.say("find-all.rules")
        if self.shown:
            note += " " + desk.say("find-all.shown")
        return Question(desk.say("find-all.prompt", n=self.area), self._grid(desk), stacked([count, why], 2), note)

    def solution(self, desk: Desk) -> Solution:
        cell = desk.cell * 0.7
        pictures = [drawn_figure(desk.pen, each, cell) for each in all_figures(self.area)]
        return Solution(str(self.answer), self._reason(desk), desk.row(pictures, 1.8, align=0))


TASK = FindAll
