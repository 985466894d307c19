"""Say whether a roll fits one layer of a figure. Comparing the volume with the area is not enough."""

from collections.abc import Hashable
from dataclasses import dataclass
from typing import Self

from generator.config.options import option
from generator.games.packing.levels import TIGHT
from generator.games.packing.packing import Packing
from generator.games.packing.rods import Roll
from generator.geometry.polyomino import Shape
from generator.tasks.desk import Desk
from generator.tasks.fields import RollField, ShapeField
from generator.tasks.given import Given
from generator.tasks.made_figures import glued, of_area
from generator.tasks.source import Leeway, Source
from generator.tasks.task import GAME_COLORS, Question, RodsToLay, Solution, Task

AREAS = {1: (8, 14), 2: (9, 15), 3: (9, 17), 4: (10, 18), 5: (12, 20), 6: (14, 22)}


def _longest_line(shape: Shape) -> int:
    rows = shape.text.split("/")
    columns = ["".join(column) for column in zip(*rows, strict=True)]
    return max(len(run) for line in rows + columns for run in line.split("."))


def _crossed_roll(source: Source, shape: Shape, fits: bool) -> Roll:
    """Finds a second figure of the same area, and two rolls of one volume that each fit only one of the two.

    Each figure and each roll is then as likely to be in a yes as in a no, so that neither alone tells anything.
    """
    other = source.figure((shape.area, shape.area))
    volume = shape.area - source.chance.below(2)
    here = source.fitting(shape, volume)
    there = source.fitting(other, volume)
    # A rod that is too long for the figure would settle it at a glance.
    longest = min(_longest_line(shape), _longest_line(other))
    only_here, only_there = (
        [roll for roll in sorted(rolls) if not any(roll[longest:])] for rolls in (here - there, there - here)
    )
    source.require(only_here and only_there)
    source.put_back(other)
    return source.allowed_roll(source.pick(only_here if fits else only_there))


def _matched_roll(source: Source, shape: Shape, fits: bool) -> Roll:
    """The teacher's figures seldom pair up. A yes then gets the roll that is most like one that does not fit."""
    volume = shape.area - source.chance.below(2)
    fitting = source.fitting(shape, volume)
    source.require(fitting)
    misfit = source.pick([roll for roll in source.rolls(volume) if roll not in fitting])
    return source.allowed_roll(source.most_like(misfit, fitting) if fits else misfit)


class FitsGiven(Given):
    shape: Shape | None = option(ShapeField(), None)
    roll: Roll | None = option(RollField(), None)


def _figure(source: Source, given: FitsGiven) -> Shape:
    if given.shape:
        return given.shape
    if given.roll and not source.conditions.figures:
        if source.case == "yes" and not source.strict:
            return glued(source, given.roll.lengths)
        return of_area(source, given.roll.volume + (-1 if source.case == "too-much" else source.chance.below(2)))
    return source.figure(source.rod_band(AREAS))


@dataclass(frozen=True)
class Fits(Task):
    packing: Packing
    """The fullest in one layer."""

    given = FitsGiven
    grades = (3, 4, 5, 6)
    usual_grade = 4
    game = "packing"
    is_choice = True
    rod_colors = GAME_COLORS
    takes_own_figures = True

    @classmethod
    def draw_case(cls, source: Source) -> str:
        """A toss of a coin, since a fair mix would let one answer tell of the next."""
        return source.chance.pick(("yes", "wrong-shape"))

    @classmethod
    def last_resort(cls, case: str) -> str:
        """Short rods fit any figure that is large enough, so house dice may have no rolls of the wrong shape."""
        return "too-much" if case == "wrong-shape" else case

    @classmethod
    def deal(cls, source: Source, given: FitsGiven) -> Self:
        case = source.case
        shape = _figure(source, given)
        fits = case == "yes"
        if given.roll:
            roll = given.roll
        elif case == "too-much":
            roll = source.roll(shape.area + 1, shape.area + TIGHT)
        elif source.leeway == Leeway.ANY:
            roll = source.roll(shape.area - TIGHT, shape.area)
        elif given.shape or source.conditions.figures or not source.strict:
            roll = _matched_roll(source, shape, fits)
        else:
            roll = _crossed_roll(source, shape, fits)
        known = source.solver(shape, roll)
        source.require(known.fits(roll) == fits or given.is_whole())
        return cls(known.pack(roll, known.fullest(roll, layers=1)))

    @property
    def answer(self) -> bool:
        return not self.packing.left_over.volume

    def facts(self) -> dict[str, object]:
        return {"shape": self.packing.shape.text, "roll": list(self.packing.roll), "answer": self.answer}

    def gist(self) -> Hashable:
        return self.packing.shape.family, self.packing.roll

    def size(self) -> int:
        return self.packing.shape.area

    def rods_to_lay(self) -> RodsToLay:
        return RodsToLay(self.packing.shape, self.packing.roll.lengths)

    def question(self, desk: Desk) -> Question:
        shape = self.packing.shape
        cell = desk.cell_for(shape, desk.width / 2)
        picture = desk.to_fill(self.packing, cell) if self.answer else desk.figure(shape, cell)
        choices = [desk.say("fits.tick-yes"), desk.say("fits.tick-no")]
        ticks = desk.tick_boxes(choices, 0 if self.answer else 1)
        return Question(desk.say("fits.prompt"), desk.with_rods(picture, self.packing.roll), ticks)

    def solution(self, desk: Desk) -> Solution:
        area = self.packing.shape.area
        volume = self.packing.roll.volume
        why_not = "fits.too-much" if volume > area else "fits.wrong-shape"
        most = volume - self.packing.left_over.volume
        working = desk.say("fits.yes" if self.answer else why_not, volume=volume, area=area, most=most)
        return Solution(self.short_answer(desk).capitalize(), working, desk.packing(self.packing))

    def short_answer(self, desk: Desk) -> str:
        return desk.say("fits.tick-yes" if self.answer else "fits.tick-no")


TASK = Fits
