"""Pick the one of three figures on which a roll scores best."""

from collections.abc import Hashable, Sequence
from dataclasses import dataclass
from typing import Self

from generator.config.options import option
from generator.games.packing.packing import Packing
from generator.games.packing.rods import LETTERS, Roll
from generator.games.packing.scoring import Result
from generator.geometry.polyomino import Shape
from generator.layout.blocks import stacked
from generator.tasks.desk import Desk
from generator.tasks.fields import RollField, ShapesField
from generator.tasks.given import Given
from generator.tasks.made_figures import of_area
from generator.tasks.source import Leeway, Source
from generator.tasks.task import GAME_COLORS, Question, Solution, Task
from generator.text.wording import NO_BREAK

SMALLEST_AREAS = {1: (6, 8), 2: (6, 8), 3: (6, 8), 4: (8, 14), 5: (9, 16), 6: (11, 18)}
"""Below grade 4 they are small enough for a second layer to give no minus points."""
_FIGURES = 3
_ROLLS_TRIED = 4


def _results(source: Source, shapes: Sequence[Shape], roll: Roll) -> list[Result]:
    return [source.solver(shape, roll).best(roll, source.conditions.scoring) for shape in shapes]


def _winner(source: Source, shapes: Sequence[Shape], roll: Roll) -> Shape | None:
    """The one best figure, if the grade can work with every figure's points."""
    points = [result.points for result in _results(source, shapes, roll)]
    if points.count(max(points)) > 1 or not all(map(source.allows, points)):
        return None
    return shapes[points.index(max(points))]


def _figures_and_roll(source: Source) -> tuple[list[Shape], Roll]:
    """Takes three figures that can each win, and then draws the winner. So their looks tell nothing."""
    chance = source.chance
    by_shape = source.level == "hard" and source.strict
    layers = 1
    gap = 0  # cells that the winner's packing leaves empty
    if source.level != "easy" and not by_shape:
        # With two layers, some figure nearly always gets minus points.
        layers = chance.pick(source.conditions.scoring.layers) if source.allows(-1) else 1
        gap = chance.below(2) if layers > 1 else 1
    shapes = _growing(source, gap)
    if source.leeway == Leeway.ANY:
        roll = _near_one(source, shapes)
        source.require(_winner(source, shapes, roll))
        return chance.shuffled(shapes), roll
    if by_shape:
        rolls = _rolls_by_shape(source, shapes)
    else:
        rolls = [_roll_by_area(source, shapes, shape, shape.area * layers - gap) for shape in shapes]
    return chance.shuffled(shapes), source.allowed_roll(chance.pick(rolls))


def _near_one(source: Source, shapes: Sequence[Shape]) -> Roll:
    """A roll that would fill one of the figures, or nearly."""
    room = source.pick(shapes).area * source.pick(source.conditions.scoring.layers)
    return source.roll(room - 3, room)


def _growing(source: Source, gap: int) -> list[Shape]:
    """Three figures from the smallest up, whose areas differ by more than `gap`."""
    shapes = [source.figure(source.rod_band(SMALLEST_AREAS))]
    while len(shapes) < _FIGURES:
        least = shapes[-1].area + gap + 1
        shapes.append(source.figure((least, least + 1)))
    source.require(len({shape.area for shape in shapes}) == _FIGURES or source.leeway == Leeway.ANY)
    return sorted(shapes, key=lambda shape: shape.area)


def _roll_by_area(source: Source, shapes: Sequence[Shape], winner: Shape, volume: int) -> Roll:
    rolls = (source.pick(source.rolls(volume)) for _ in range(_ROLLS_TRIED))
    return source.found(next((roll for roll in rolls if _winner(source, shapes, roll) == winner), None))


def _rolls_by_shape(source: Source, shapes: Sequence[Shape]) -> list[Roll]:
    """For each figure, a roll that fits it and no smaller one. By area alone, the smallest would win them all."""
    volume = shapes[0].area
    too_easy: frozenset[Roll] = frozenset()
    choices = []
    for shape in shapes:
        fitting = source.fitting(shape, volume)
        source.require(fitting - too_easy)
        choices.append(fitting - too_easy)
        too_easy |= fitting
    model = source.pick(sorted(choices[-1]))
    rolls = [source.most_like(model, each) for each in choices]
    source.require(all(_winner(source, shapes, roll) == shape for roll, shape in zip(rolls, shapes, strict=True)))
    return rolls


class ChooseGiven(Given):
    shapes: tuple[Shape, ...] | None = option(ShapesField(2, 4), None)
    roll: Roll | None = option(RollField(), None)


def _completed(source: Source, given: ChooseGiven) -> tuple[Sequence[Shape], Roll]:
    """The figures for a teacher's roll, or the roll for their figures."""
    if given.shapes and given.roll:
        points = [result.points for result in _results(source, given.shapes, given.roll)]
        if points.count(max(points)) > 1:
            raise given.cannot("tie", "shapes", points=max(points))
        return given.shapes, given.roll
    if given.roll:
        roll = given.roll
        area = roll.volume // source.pick(source.conditions.scoring.layers)
        # Any of the three may be the one of just the right size.
        areas = source.chance.shuffled(range(area - _FIGURES + 1, area + _FIGURES))[:_FIGURES]
        own = source.conditions.figures
        shapes: Sequence[Shape] = [source.figure((n, n)) if own else of_area(source, n) for n in areas]
    else:
        shapes = source.found(given.shapes)
        roll = _near_one(source, shapes)
    source.require(_winner(source, shapes, roll))
    return shapes, roll


@dataclass(frozen=True)
class Choose(Task):
    shapes: tuple[Shape, ...]
    results: tuple[Result, ...]
    answer: int
    packing: Packing

    given = ChooseGiven
    grades = (5, 6)
    game = "packing"
    usual_grade = 5
    is_choice = True
    scored = True
    rod_colors = GAME_COLORS
    takes_own_figures = True

    @classmethod
    def deal(cls, source: Source, given: ChooseGiven) -> Self:
        shapes, roll = _completed(source, given) if given.values else _figures_and_roll(source)
        results = _results(source, shapes, roll)
        answer = max(range(len(shapes)), key=lambda index: results[index].points)
        packing = source.solver(shapes[answer], roll).pack(roll, results[answer])
        return cls(tuple(shapes), tuple(results), answer, packing)

    def facts(self) -> dict[str, object]:
        return {"shapes": [shape.text for shape in self.shapes], "roll": list(self.packing.roll), "answer": self.answer}

    def gist(self) -> Hashable:
        return frozenset(shape.family for shape in self.shapes), self.packing.roll

    def size(self) -> int:
        return self.packing.roll.volume

    def is_wide(self, desk: Desk) -> bool:
        return True

    def question(self, desk: Desk) -> Question:
        ticks = desk.tick_boxes(LETTERS[: len(self.shapes)], self.answer)
        side = stacked([desk.rolled(self.packing.roll), ticks], 2.5, 0.5)
        # The dice go beside the figures if that leaves the figures enough room.
        room = desk.width - side.width - 4 if desk.width > 2.5 * side.width else desk.width
        figures = desk.lettered_figures(self.shapes, room - 4 * (len(self.shapes) + 1))  # and a margin at each end
        one_layer = len(self.results[0].scoring.layers) == 1
        prompt = desk.say("choose.prompt-one-layer" if one_layer else "choose.prompt")
        return Question(prompt, desk.row([*figures, side], 4), note=desk.say("choose.dice"))

    def solution(self, desk: Desk) -> Solution:
        workings = [
            f"{letter}:{NO_BREAK}{result.explain(desk.pen.words)}."
            for letter, result in zip(LETTERS, self.results, strict=False)
        ]
        return Solution(LETTERS[self.answer], " ".join(workings), desk.packing(self.packing))

    def short_answer(self, desk: Desk) -> str:
        return LETTERS[self.answer]


TASK = Choose
