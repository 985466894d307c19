"""Fill a true-size figure exactly with real rods."""

from collections.abc import Hashable
from dataclasses import dataclass
from typing import Self

from generator.config.options import option
from generator.games.packing.packing import Packing
from generator.games.packing.rods import Roll
from generator.games.packing.scoring import Result
from generator.games.packing.solver import of_use, solver
from generator.games.packing.tilings import count_tilings
from generator.geometry.polyomino import Shape
from generator.layout.figures import TRUE_CELL
from generator.tasks.desk import Desk
from generator.tasks.fields import RollField, ShapeField
from generator.tasks.given import Given
from generator.tasks.made_figures import glued
from generator.tasks.source import Source
from generator.tasks.task import GAME_COLORS, Question, RodsToLay, Solution, Task

MANY = 50
LARGEST = 62
"""The volume of the largest roll. The solutions of a larger figure would take too long to count."""
AREAS = {1: (6, 14), 2: (8, 16), 3: (9, 18), 4: (11, 20), 5: (13, 22), 6: (15, 23)}
SOLUTIONS = {"easy": (4, MANY), "medium": (3, MANY - 1), "hard": (1, 4)}
_MOST_HARD_WHITES = 2  # more of them nearly always give many solutions
_MOST_COLUMNS = 6  # leaves room for the rods in half of a page's width


def first_try_works(shape: Shape, roll: Roll) -> bool:
    """Whether the figure is filled by laying each rod, longest first, in the first place where it fits."""
    free = set(shape.cells)
    for length in reversed(roll.lengths):
        places = (
            {(row + down * step, column + across * step) for step in range(length)}
            for row, column in sorted(free)
            for down, across in ((0, 1), (1, 0))
        )
        place = next((cells for cells in places if cells <= free), None)
        if place is None:
            return False
        free -= place
    return True


def _roll_of_level(source: Source, shape: Shape) -> Roll:
    """At `easy` the obvious way works. At `hard` it does not, so a wrong turn has to be undone."""
    rolls = sorted(source.fitting(shape, shape.area))
    if source.level == "hard":
        rolls = [roll for roll in rolls if roll.white <= _MOST_HARD_WHITES]
    roll = source.allowed_roll(source.pick(rolls))
    source.require(source.level == "medium" or first_try_works(shape, roll) == (source.level == "easy"))
    return roll


class PackGiven(Given):
    worked_out = ("solutions",)

    shape: Shape | None = option(ShapeField(), None)
    roll: Roll | None = option(RollField(), None)

    def check(self) -> None:
        shape = self.shape
        roll = self.roll
        size = max(shape.area if shape else 0, roll.volume if roll else 0)
        if size > LARGEST:
            raise self.cannot("too-large", "roll" if roll else "shape", size=size, most=LARGEST)
        if not (shape and roll):
            return
        if roll.volume != shape.area:
            raise self.cannot("sizes-differ", "roll", volume=roll.volume, area=shape.area)
        if not solver(shape, of_use(shape, roll)).fits(roll):
            raise self.cannot("no-solution", "roll")


def _figure(source: Source, given: PackGiven) -> Shape:
    if given.shape:
        return given.shape
    if given.roll and not source.conditions.figures:
        shape = glued(source, given.roll.lengths)
        source.prefer(shape.columns <= _MOST_COLUMNS)
        return shape
    shape = source.figure(source.rod_band(AREAS))
    source.require(source.conditions.figures or shape.columns <= _MOST_COLUMNS)
    return shape


@dataclass(frozen=True)
class Pack(Task):
    packing: Packing
    solutions: int
    """Counted up to `MANY`."""

    given = PackGiven
    grades = (1, 2, 3, 4, 5)
    game = "packing"
    usual_grade = 3
    rod_colors = GAME_COLORS
    takes_own_figures = True
    always_true_size = True
    least_height = 64  # room for a hand and for the rods that wait

    @classmethod
    def deal(cls, source: Source, given: PackGiven) -> Self:
        shape = _figure(source, given)
        roll = given.roll or (_roll_of_level(source, shape) if source.strict else source.roll(shape.area, shape.area))
        source.require(roll.volume == shape.area)
        known = source.solver(shape, roll)
        source.require(known.fits(roll))
        source.prefer(roll.volume > roll.white or given.roll)
        enough = min(MANY, SOLUTIONS[source.level][1] + 1) if source.strict else MANY
        solutions = count_tilings(shape, roll, enough)
        source.within(solutions, SOLUTIONS)
        source.prefer(source.allows(solutions))
        return cls(known.pack(roll, Result(shape.area, roll.volume)), solutions)

    def facts(self) -> dict[str, object]:
        return {
            "shape": self.packing.shape.text,
            "roll": list(self.packing.roll),
            "answer": self.packing.placements(),
            "solutions": self.solutions if self.solutions < MANY else None,
        }

    def gist(self) -> Hashable:
        return self.packing.shape.family, self.packing.roll

    def size(self) -> int:
        return self.packing.shape.area

    def is_wide(self, desk: Desk) -> bool:
        return self.packing.shape.columns * TRUE_CELL > desk.width

    def rods_to_lay(self) -> RodsToLay:
        return RodsToLay(self.packing.shape, self.packing.roll.lengths)

    def question(self, desk: Desk) -> Question:
        picture = desk.with_rods(desk.to_fill(self.packing, desk.true_cell), self.packing.roll)
        return Question(desk.say("pack.prompt-young" if desk.young else "pack.prompt"), picture)

    def solution(self, desk: Desk) -> Solution:
        picture = desk.packing(self.packing)
        if self.solutions == 1:
            return Solution(desk.say("pack.answer-one"), "", picture)
        if desk.young:  # the count may be a larger number than they have met
            working = desk.say("pack.others")
        else:
            working = desk.say("pack.many" if self.solutions == MANY else "pack.ways", n=self.solutions)
        return Solution(desk.say("pack.answer"), working, picture)

    def short_answer(self, desk: Desk) -> str:
        return desk.say("rods", n=sum(self.packing.roll))


TASK = Pack
