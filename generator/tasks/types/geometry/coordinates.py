"""Mark and join a figure's corners on a coordinate grid, or read them from it, and find its area."""

from collections.abc import Hashable
from dataclasses import dataclass
from itertools import product
from math import ceil
from string import ascii_uppercase
from typing import Self

from generator.config.fields import Choice, Flag, Integer
from generator.config.options import option
from generator.document import Item
from generator.geometry.lattice import GridPoint, is_simple, signed_area, turn
from generator.layout.blocks import Block, beside, block, stacked
from generator.layout.number_pictures import Plane, coordinate_grid, plane_margin
from generator.tasks import grades
from generator.tasks.desk import Desk
from generator.tasks.drawing_room import drawing_cell
from generator.tasks.fields import Several
from generator.tasks.given import Given
from generator.tasks.grades import Band
from generator.tasks.source import Source
from generator.tasks.task import Question, Solution, Task
from generator.tasks.types.geometry import plane_figures as figures
from generator.text.wording import NO_BREAK, signed

FARTHEST = 20
MOST_CORNERS = 12
FIRST_QUADRANT = (0, 8), (0, 7)
FOUR_QUADRANTS = (-5, 5), (-4, 4)
FIRST_WITH_FOUR = 6
_RECTILINEAR = {
    "easy": (figures.RECTANGLE,),
    "medium": (figures.RECTANGLE, figures.L_SHAPE),
    "hard": (figures.L_SHAPE,),
}
_SLANTING = {
    "easy": (figures.RECTANGLE,),
    "medium": (figures.L_SHAPE, figures.TRIANGLE),
    "hard": (figures.TRIANGLE, figures.PARALLELOGRAM, figures.TRAPEZOID, figures.POLYGON),
}
FIGURES = {1: _RECTILINEAR, 5: _SLANTING}
_POINT_BOX = 19
_WIDEST_LIST = 90
_BETWEEN_POINTS = 3
_LEAST_CELL = 6  # with which a minus sign is clear of the number before it
_LEAST_EXAMPLE = 3  # squares each way


class CoordinatesGiven(Given):
    steering = ("figure", "negatives", "plotted")

    points: tuple[tuple[int, ...], ...] | None = option(
        Several(Several(Integer(-FARTHEST, FARTHEST), 2, 2), 3, MOST_CORNERS + 1), None
    )
    figure: str | None = option(Choice(figures.FIGURES, "plane-figure"), None)
    negatives: bool | None = option(Flag(), None)
    plotted: bool | None = option(Flag(), None)

    def check(self) -> None:
        if not self.points:
            return
        corners = _corners(self.points)
        if len(corners) > MOST_CORNERS:
            raise self.cannot("too-many", "points", most=MOST_CORNERS)
        if not any(turn(corners[0], one, other) for one, other in product(corners, corners)):
            raise self.cannot("no-area", "points")
        if not is_simple(corners):
            raise self.cannot("sides-cross", "points")
        self.check_choice("figure", figures.figure_of(corners))
        if min(map(min, corners)) < 0:
            self.check_choice("negatives", True)


def _corners(points: tuple[tuple[int, ...], ...]) -> list[GridPoint]:
    """A teacher may close the figure by giving the first point again."""
    corners = [(x, y) for x, y in points]
    return corners[:-1] if corners[0] == corners[-1] else corners


def _dealt_corners(source: Source, figure: str, negatives: bool) -> list[GridPoint]:
    chance = source.chance
    across, up = FOUR_QUADRANTS if negatives else FIRST_QUADRANT
    least = 2 if figure == figures.RECTANGLE else 3
    width = chance.between(least + 1, 7)
    height = chance.between(least, 6)
    corners = figures.outline(chance, figure, width, height, upright=source.level != "hard")
    if chance.below(2):
        corners = [(width - x, y) for x, y in corners]
    if figure != figures.POLYGON and chance.below(2):
        corners = [(x, height - y) for x, y in corners]
    left = chance.between(across[0], across[1] - width)
    bottom = chance.between(up[0], up[1] - height)
    corners = [(left + x, bottom + y) for x, y in corners]
    area = signed_area(corners)
    source.require(area.denominator == 1 and source.allows(abs(area.numerator)))
    source.require(figures.figure_of(corners) == figure)
    # The sides must be counted: they cannot be read from the largest numbers.
    source.require(abs(area) != (left + width) * (bottom + height))
    source.require(not negatives or (left < 0 < left + width and bottom < 0))
    corners = corners if area > 0 else corners[::-1]
    first = corners.index(min(corners, key=lambda point: point[::-1]))
    return corners[first:] + corners[:first]


@dataclass(frozen=True)
class Coordinates(Task):
    points: tuple[tuple[int, ...], ...]
    negatives: bool
    plotted: bool

    given = CoordinatesGiven
    grades = (5, 6)
    usual_grade = 6
    first_grade = 4
    example_shares = ("plotted",)
    least_height = 70

    @classmethod
    def draw_case(cls, source: Source) -> str:
        return source.in_turn(grades.nearest(FIGURES, source.grade)[source.level])

    @classmethod
    def deal(cls, source: Source, given: CoordinatesGiven) -> Self:
        if given.points:
            return cls(given.points, given.negatives or min(map(min, given.points)) < 0, bool(given.plotted))
        usual = source.grade >= FIRST_WITH_FOUR and source.level != "easy"
        negatives = usual if given.negatives is None else given.negatives
        corners = _dealt_corners(source, given.figure or source.case, negatives)
        return cls(tuple(corners), negatives, bool(given.plotted))

    @property
    def corners(self) -> list[GridPoint]:
        return _corners(self.points)

    @property
    def answer(self) -> float:
        return figures.as_number(abs(signed_area(self.corners)))

    def facts(self) -> dict[str, object]:
        steering = {"figure": figures.figure_of(self.corners), "negatives": self.negatives, "plotted": self.plotted}
        return {"points": [list(point) for point in self.points], **steering, "answer": self.answer}

    def gist(self) -> Hashable:
        return frozenset(self.points)

    def size(self) -> int:
        across, up = self._ranges(tight=True)
        return 2 * (up[1] - up[0]) + across[1] - across[0]

    def is_wide(self, desk: Desk) -> bool:
        ranges = self._ranges(tight=False)
        return self._cell(desk, *ranges) < self._cell(desk._replace(width=2 * desk.width), *ranges)

    def _ranges(self, tight: bool) -> tuple[Band, Band]:
        """Unless they are `tight`, they are the same for every dealt figure."""
        usual = FOUR_QUADRANTS if self.negatives else FIRST_QUADRANT
        across, up = ((0, _LEAST_EXAMPLE),) * 2 if tight else usual
        xs = [*across, *(x for x, _ in self.corners)]
        ys = [*up, *(y for _, y in self.corners)]
        return (min(xs), max(xs)), (min(ys), max(ys))

    def _cell(self, desk: Desk, across: Band, up: Band) -> float:
        room = desk._replace(width=desk.width - 2 * plane_margin(desk.pen), cell=max(desk.cell, _LEAST_CELL))
        return drawing_cell(room, across[1] - across[0], up[1] - up[0])

    def _with_letters(self, desk: Desk, plane: Plane) -> Block:
        """Each letter is in a square at its corner: outside the figure if it can be, and never on an axis's numbers."""
        pen = desk.pen
        corners = self.corners
        picture = plane.with_figure(pen, corners)
        size = pen.scale.small
        reach = max(0.5, size * 0.6 / plane.cell)
        sense = 1 if signed_area(corners) > 0 else -1
        items: list[Item] = [picture.at(0, 0)]
        taken: list[tuple[float, float]] = []
        for index, (x, y) in enumerate(corners):
            before = corners[index - 1]
            after = corners[(index + 1) % len(corners)]
            outward = sense * _sign(after[1] - before[1]), sense * _sign(before[0] - after[0])
            ways = sorted(product((1, -1), repeat=2), key=lambda way: -way[0] * outward[0] - way[1] * outward[1])
            spots = [(x + right * reach, y + up * reach) for right, up in ways]
            spot = min(spots, key=lambda each: (_is_on_numbers(each, reach), each in taken))
            taken.append(spot)
            letter = ascii_uppercase[index]
            items.append(pen.text(*plane.point(*spot), letter, size, bold=True, color=pen.theme.accent, anchor=0.5))
        return block(items, picture.width, picture.height)

    def _written(self, desk: Desk) -> list[tuple[str, str]]:
        """Each corner's letter and coordinates."""
        points = [desk.say("coordinates.point", x=signed(x), y=signed(y)) for x, y in self.corners]
        return list(zip(ascii_uppercase, points, strict=False))

    def question(self, desk: Desk) -> Question:
        across, up = self._ranges(tight=desk.small)
        plane = coordinate_grid(desk.pen, across, up, self._cell(desk, across, up))
        grid = self._with_letters(desk, plane) if self.plotted or desk.solved else plane.block
        box = desk.answer_box(desk.say("coordinates.caption"), desk.say("coordinates.unit"), answer=self._number(desk))
        prompt = desk.say("coordinates.read" if self.plotted else "coordinates.prompt")
        if self.plotted:
            width = _POINT_BOX * desk.zoom
            points = [desk.answer_box(letter, width=width, answer=point) for letter, point in self._written(desk)]
        else:
            points = [desk.word(f"{letter} {point}") for letter, point in self._written(desk)]
        if desk.small:
            listed = desk._replace(width=2 * max(each.width for each in points) + 2).row(points, 1.5)
            return Question(prompt, desk.row([grid, stacked([listed, box], 1.5)]))
        if self.plotted:
            return Question(prompt, grid, stacked([_in_even_rows(desk, points), box], 3, 0.5))
        return Question(prompt, stacked([_in_even_rows(desk, points), grid], 2, 0.5), box)

    def _number(self, desk: Desk) -> str:
        return desk.maths(str(self.answer))

    def solution(self, desk: Desk) -> Solution:
        across, up = self._ranges(tight=True)
        cell = min(desk.cell, self._cell(desk, across, up))
        picture = coordinate_grid(desk.pen, across, up, cell).with_figure(desk.pen, self.corners)
        working = desk.maths(f"{figures.area_working(self.corners)} ={NO_BREAK}{self.answer}")
        if self.plotted:
            points = [f"{letter} {point}".replace(" ", NO_BREAK) for letter, point in self._written(desk)]
            working = f"{', '.join(points)}. {working}"
        return Solution(self.short_answer(desk), working, picture)

    def short_answer(self, desk: Desk) -> str:
        return self._number(desk)


def _in_even_rows(desk: Desk, points: list[Block]) -> Block:
    """In columns, with no point left alone on the last row."""
    widest = max(each.width for each in points)
    room = min(desk.width, _WIDEST_LIST)
    rows = ceil(len(points) / max(1, (room + _BETWEEN_POINTS) // (widest + _BETWEEN_POINTS)))
    columns = ceil(len(points) / rows)
    cells = [each.padded(widest, across=0) for each in points]
    return stacked([beside(cells[n : n + columns], _BETWEEN_POINTS) for n in range(0, len(cells), columns)], 1.5)


def _sign(number: int) -> int:
    return (number > 0) - (number < 0)


def _is_on_numbers(spot: tuple[float, float], reach: float) -> bool:
    """They are just under one axis, and just left of the other."""
    return any(-2.5 * reach < each < 0 for each in spot)


TASK = Coordinates
