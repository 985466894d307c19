"""Find the volume of a pictured building of cubes, some of which cannot be seen."""

from collections.abc import Hashable
from dataclasses import dataclass
from itertools import pairwise
from typing import Self

from generator.config.fields import Choice, Flag, Integer
from generator.config.options import option
from generator.document import Item, Path
from generator.layout.blocks import Block, block, stacked
from generator.layout.buildings import Heights, best_viewpoint, building, building_size
from generator.layout.figures import TRUE_CELL
from generator.layout.grids import grid_lines
from generator.tasks import grades
from generator.tasks.bars import PLAINLY_SMALLER
from generator.tasks.desk import Desk
from generator.tasks.fields import Several
from generator.tasks.source import Source
from generator.tasks.sums import RangedGiven, added, worked
from generator.tasks.task import Question, Solution, Task

FORMS = WALL, CUBOID, STEPS, TOWERS = ("wall", "cuboid", "steps", "towers")
USUAL_FORMS = {1: (WALL, TOWERS, TOWERS), 3: (STEPS, TOWERS, TOWERS), 5: (CUBOID, STEPS, TOWERS)}
"""For each level."""
LARGEST = {
    1: ((2, 4, 3), (2, 3, 3), (3, 3, 3)),
    2: ((2, 5, 4), (2, 4, 3), (3, 3, 4)),
    3: ((3, 4, 3), (2, 4, 4), (3, 4, 4)),
    5: ((4, 6, 4), (4, 5, 4), (4, 4, 5)),
}
"""The most rows, columns and levels, for each level."""
MOST_ROWS, MOST_COLUMNS, HIGHEST = 6, 10, 10
_LEAST_SEEN = 0.35
_LEAST_SEEN_IF_DEALT = 0.7
_HIGHEST_PICTURE = 1.6  # of the desk's height
_SMALL_PICTURE = 1.3


def _form_of(heights: Heights) -> str:
    if len({height for row in heights for height in row}) == 1:
        return CUBOID
    if len(heights) == 1:
        return WALL
    return STEPS if len(set(heights)) == 1 or all(len(set(row)) == 1 for row in heights) else TOWERS


def _volume(heights: Heights) -> int:
    return sum(map(sum, heights))


class BuildingGiven(RangedGiven):
    steering = ("up-to", "form", "plan")

    heights: Heights | None = option(Several(Several(Integer(0, HIGHEST), 1, MOST_COLUMNS), 1, MOST_ROWS), None)
    form: str | None = option(Choice(FORMS, "building-form"), None)
    plan: bool | None = option(Flag(), None)

    def check(self) -> None:
        heights = self.heights
        if not heights:
            return
        if len(set(map(len, heights))) > 1:
            raise self.cannot("uneven-rows", "heights")
        if not _volume(heights):
            raise self.cannot("no-cubes", "heights")
        view = best_viewpoint(heights)
        if view.share < _LEAST_SEEN:
            raise self.cannot("hidden", "heights", row=view.row + 1, column=view.column + 1)
        self.check_choice("form", _form_of(heights))
        self.check_range(_volume(heights))


def _dealt_heights(source: Source, form: str) -> Heights:
    chance = source.chance
    most_rows, most_columns, highest = grades.nearest(LARGEST, source.grade)[grades.LEVELS.index(source.level)]
    least = 2 if source.strict else 1
    rows = chance.between(max(2, most_rows - 1) if form == TOWERS and source.strict else 2, most_rows)
    columns = chance.between(3 if form in (WALL, TOWERS) and source.strict else 2, most_columns)

    def falling(count: int) -> list[int]:
        return sorted((chance.between(1, highest) for _ in range(count)), reverse=True)

    if form == WALL:
        return (tuple(chance.between(1, highest) for _ in range(columns)),)
    if form == CUBOID:
        return ((chance.between(least, highest),) * columns,) * rows
    if form == STEPS:
        if chance.below(2):
            return tuple((height,) * columns for height in falling(rows))
        return (tuple(falling(columns)),) * rows
    lanes = [falling(rows) for _ in range(columns)]
    towers = list(zip(*lanes, strict=True))
    if source.level != "hard" or rows > 2:  # with more rows, towers in any order would hide one another
        towers = [tuple(sorted(row, reverse=True)) for row in towers]
    return tuple(row[::-1] for row in towers) if source.level == "hard" and chance.below(2) else tuple(towers)


def _has_unseen_cube(heights: Heights) -> bool:
    """One with another cube on it, before it and on the side that we see."""
    rows = [row[::-1] for row in heights] if best_viewpoint(heights).from_left else heights
    return any(
        here > 1 and side and front
        for row, before in pairwise(rows)
        for here, side, front in zip(row, row[1:], before, strict=False)
    )


@dataclass(frozen=True)
class Building(Task):
    heights: Heights
    plan: bool
    up_to: int

    given = BuildingGiven
    grades = (1, 2, 3, 4, 5, 6)
    usual_grade = 5
    example_shares = ("form",)
    least_height = 45

    @classmethod
    def deal(cls, source: Source, given: BuildingGiven) -> Self:
        heights = given.heights
        if not heights:
            form = given.form or grades.nearest(USUAL_FORMS, source.grade)[grades.LEVELS.index(source.level)]
            if not (given.form or source.strict):
                form = source.pick(FORMS)
            heights = _dealt_heights(source, form)
            source.require(_form_of(heights) == form and best_viewpoint(heights).share >= _LEAST_SEEN_IF_DEALT)
            source.prefer(form == WALL or _has_unseen_cube(heights))
        plan = source.young if given.plan is None else given.plan
        return cls(heights, plan, given.range_of(source, _volume(heights)))

    @property
    def answer(self) -> int:
        return _volume(self.heights)

    def facts(self) -> dict[str, object]:
        steering = {"form": _form_of(self.heights), "plan": self.plan, "up-to": self.up_to}
        return {"heights": [list(row) for row in self.heights], **steering, "answer": self.answer}

    def gist(self) -> Hashable:
        return min(self.heights, tuple(row[::-1] for row in self.heights))

    def size(self) -> int:
        # With equal sides, an example would not show which factor is which.
        sides = {len(self.heights), len(self.heights[0]), self.heights[0][0]}
        return self.answer + (HIGHEST * (3 - len(sides)) if _form_of(self.heights) == CUBOID else 0)

    def is_true_size(self) -> bool:
        return self.plan

    def is_wide(self, desk: Desk) -> bool:
        return self.plan and len(self.heights[0]) * TRUE_CELL > desk.width

    def _picture(self, desk: Desk, largest: float, room: float) -> Block:
        width, height = building_size(self.heights)
        return building(desk.pen, self.heights, min(largest, (desk.width - 0.01) / width, room / height))

    def _plan(self, desk: Desk, cell: float) -> Block:
        """The building from above. Its squares hold the heights once it is solved."""
        pen = desk.pen
        rows = len(self.heights)
        columns = len(self.heights[0])
        items: list[Item] = [Path(grid_lines(columns, rows, cell), pen.border, role="plan")]
        for r, row in enumerate(self.heights if desk.solved else ()):
            for c, height in enumerate(row):
                x = (c + 0.5) * cell
                y = (r + 0.5) * cell
                items.append(pen.text(x, y, str(height), desk.size, bold=True, color=pen.theme.accent, anchor=0.5))
        return block(items, columns * cell, rows * cell)

    def _working(self, desk: Desk) -> str:
        """Products for a cuboid or for steps, once they are known, or else a sum of the rows."""
        heights = self.heights
        form = _form_of(heights)
        if form == WALL or (len(heights) == 1 and desk.young):
            return added(heights[0], self.answer)
        if form == TOWERS or desk.young:
            return added([sum(row) for row in heights], self.answer)
        if len(set(heights)) == 1:
            profile = list(heights[0])
            depth = len(heights)
        else:
            profile = [row[0] for row in heights]
            depth = len(heights[0])
        cuboids = [f"{profile.count(each)} × {depth} × {each}" for each in dict.fromkeys(profile) if each]
        return " + ".join(worked(desk, each) for each in cuboids) + f" = {self.answer}"

    def question(self, desk: Desk) -> Question:
        prompt = desk.say("building.prompt-cm" if desk.metric else "building.prompt")
        unit = desk.say("unit.volume" if desk.metric else "building.unit")
        box = desk.answer_box("", unit, answer=self.answer)
        if desk.small:
            parts = [self._picture(desk, desk.cell, desk.height * _SMALL_PICTURE)]
            if desk.young or _form_of(self.heights) in (WALL, TOWERS):
                parts.append(self._plan(desk, desk.cell))
            elif desk.solved:
                box = stacked([desk.caption(self._working(desk)), box], 1)
            return Question(prompt, desk.row(parts, 3), box)
        largest = min(desk.cell * 1.2, PLAINLY_SMALLER)
        parts = [self._picture(desk, largest, max(desk.height * _HIGHEST_PICTURE, max(map(max, self.heights)) * 4))]
        notes = [] if len(self.heights) == 1 else ["building.solid"]
        if self.plan:
            parts.append(stacked([desk.caption(desk.say("building.above")), self._plan(desk, TRUE_CELL)], 0.5, 0.5))
            notes.append("building.plan")
        return Question(prompt, desk.row(parts, 7, align=1), box, " ".join(map(desk.say, notes)))

    def solution(self, desk: Desk) -> Solution:
        small = desk._replace(solved=True, small=True)
        parts = [self._picture(desk, desk.cell, desk.height * _SMALL_PICTURE)]
        cell = small.size * 1.25
        if _form_of(self.heights) != CUBOID and len(self.heights[0]) * cell <= desk.width:
            parts.append(self._plan(small, cell))
        return Solution(self.short_answer(desk), self._working(desk), desk.row(parts, 2.5))

    def short_answer(self, desk: Desk) -> str:
        return desk.amount(self.answer, "volume")


TASK = Building
