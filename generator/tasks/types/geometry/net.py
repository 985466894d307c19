"""Pick the one of three figures that folds into a cube."""

from collections.abc import Hashable
from dataclasses import dataclass, replace
from functools import cache
from typing import Self

from generator.config.fields import Flag
from generator.config.options import option
from generator.document import Circle, Item, Style
from generator.games.packing.rods import LETTERS
from generator.geometry.polyomino import Shape
from generator.geometry.small_figures import CUBE_FACES, all_figures, folds_into_cube, longest_row, overlapping_squares
from generator.layout.blocks import Block, block, stacked
from generator.layout.buildings import building
from generator.layout.figures import figure, figure_fill
from generator.tasks.desk import Desk
from generator.tasks.drawing_room import drawing_cell
from generator.tasks.fields import ShapesField
from generator.tasks.given import Given
from generator.tasks.source import Source
from generator.tasks.task import Question, Solution, Task

BOX = (3, 4)
"""Ten of the eleven nets fill it, and five other figures do. Any other outline would tell a choice apart."""
LONGEST_ROWS = {"easy": (4,), "medium": (3, 4), "hard": (3,)}
"""The staircase net is left out too: it alone has no row of three."""
MOST_SQUARES = 8
_EXAMPLE = tuple(map(Shape.of, ("X..X/XXXX", "XXX../..XXX", "X..../XXXXX")))
"""None of these is ever dealt, so an example rules out none of the sheet's choices."""
_CHOICES = 3
_GAP = 5
_MARK = 0.27  # of a cell
_SMALL_CELL = 0.7  # of the desk's


@cache
def _choices(folding: bool, rows: tuple[int, ...]) -> list[Shape]:
    """Whose longest row is one of these."""
    shapes = [each for each in all_figures(CUBE_FACES) if (each.rows, each.columns) == BOX]
    return [each for each in shapes if folds_into_cube(each) == folding and longest_row(each) in rows]


def _all_overlap(shapes: tuple[Shape, ...]) -> bool:
    return all(overlapping_squares(each) or folds_into_cube(each) for each in shapes)


class NetGiven(Given):
    steering = ("overlaps",)

    shapes: tuple[Shape, ...] | None = option(ShapesField(2, 4), None)
    overlaps: bool | None = option(Flag(), None)

    def check(self) -> None:
        if not self.shapes:
            return
        if any(each.area > MOST_SQUARES for each in self.shapes):
            raise self.cannot("too-large", "shapes", most=MOST_SQUARES)
        folding = [letter for letter, each in zip(LETTERS, self.shapes, strict=False) if folds_into_cube(each)]
        if not folding:
            raise self.cannot("none-folds", "shapes")
        if len(folding) > 1:
            raise self.cannot("several-fold", "shapes", letters=", ".join(folding))
        if not _all_overlap(self.shapes):
            self.check_choice("overlaps", False)


def _dealt_shapes(source: Source, place: int) -> tuple[Shape, ...]:
    chance = source.chance
    rows = LONGEST_ROWS[source.level if source.strict else "medium"]
    # Its longest row is drawn first, since more nets than others have a row of four.
    right = chance.pick(_choices(True, (chance.pick(rows),)))
    shapes = chance.shuffled(_choices(False, rows))[: _CHOICES - 1]
    shapes.insert(place, right)
    turned = [each.turned(2 * chance.below(2)) for each in shapes]
    return tuple(each.mirrored() if chance.below(2) else each for each in turned)


@dataclass(frozen=True)
class CubeNet(Task):
    shapes: tuple[Shape, ...]
    overlaps: bool

    given = NetGiven
    grades = (4, 5, 6)
    usual_grade = 5
    first_grade = 3
    is_choice = True

    @classmethod
    def draw_case(cls, source: Source) -> int:
        return source.chance.below(_CHOICES)

    @classmethod
    def deal(cls, source: Source, given: NetGiven) -> Self:
        shapes = given.shapes or _dealt_shapes(source, source.case)
        usual = source.level == "hard" and _all_overlap(shapes)
        return cls(shapes, usual if given.overlaps is None else given.overlaps)

    @property
    def answer(self) -> int:
        return [folds_into_cube(each) for each in self.shapes].index(True)

    def facts(self) -> dict[str, object]:
        return {"shapes": [each.text for each in self.shapes], "overlaps": self.overlaps, "answer": self.answer}

    def gist(self) -> Hashable:
        return frozenset(each.family for each in self.shapes)

    def is_wide(self, desk: Desk) -> bool:
        return desk.true_size or len(self.shapes) > _CHOICES

    def _figure(self, desk: Desk, shape: Shape, cell: float) -> Block:
        """Once solved, it has a dot on two squares that would overlap."""
        pen = desk.pen
        picture = figure(pen, shape, cell, figure_fill(pen, 0))
        items: list[Item] = [picture.at(0, 0)]
        for row, column in overlapping_squares(shape) if desk.solved else ():
            items.append(Circle((column + 0.5) * cell, (row + 0.5) * cell, cell * _MARK, Style(pen.theme.accent)))
        return block(items, picture.width, picture.height)

    def _cell_in_a_row(self, desk: Desk, gap: float) -> float:
        return (desk.width - gap * (len(self.shapes) - 1)) / sum(each.columns for each in self.shapes) - 0.01

    def question(self, desk: Desk) -> Question:
        return (replace(self, shapes=_EXAMPLE) if desk.small else self)._question(desk)

    def _question(self, desk: Desk) -> Question:
        gap = _GAP / 2 if desk.small else _GAP
        cell = drawing_cell(desk, max(each.columns for each in self.shapes), max(each.rows for each in self.shapes))
        if not desk.true_size:
            cell = min(desk.cell * _SMALL_CELL if desk.small else cell, self._cell_in_a_row(desk, gap))
        choices = [
            stacked([self._figure(desk, each, cell), desk.tick_box(LETTERS[n], n == self.answer)], gap / 2, 0.5)
            for n, each in enumerate(self.shapes)
        ]
        if desk.small:  # an example has no prompt to name the cube
            choices.insert(0, building(desk.pen, ((1,),), 2 * cell).padded(height=choices[0].height))
        note = desk.say("net.overlaps") if self.overlaps else ""
        return Question(desk.say("net.prompt"), desk.row(choices, gap, align=1), note=note)

    def solution(self, desk: Desk) -> Solution:
        gap = desk.cell * _SMALL_CELL
        cell = min(desk.cell, self._cell_in_a_row(desk, gap))
        solved = desk._replace(solved=True)
        pictures = [
            stacked([self._figure(solved, each, cell), desk.caption(letter)], 0, 0.5)
            for letter, each in zip(LETTERS, self.shapes, strict=False)
        ]
        wrong = {LETTERS[n]: each for n, each in enumerate(self.shapes) if n != self.answer}
        reasons = [
            desk.say(f"net.{reason}", letters=", ".join(letters))
            for reason, overlap in (("dotted", True), ("too-few", False))
            if (letters := [letter for letter, each in wrong.items() if bool(overlapping_squares(each)) == overlap])
        ]
        return Solution(self.short_answer(desk), " ".join(reasons), desk.row(pictures, gap, align=1))

    def short_answer(self, desk: Desk) -> str:
        return LETTERS[self.answer]


TASK = CubeNet
