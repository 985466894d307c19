"""Score a pictured packing."""

from collections.abc import Hashable
from dataclasses import dataclass
from typing import Self

from generator.config.fields import Integer
from generator.config.options import option
from generator.games.packing.packing import Packing
from generator.games.packing.rods import Roll
from generator.games.packing.scoring import LAYERS, Result
from generator.geometry.polyomino import Shape
from generator.layout.blocks import Block, beside, stacked
from generator.layout.rods import layer
from generator.tasks.desk import Desk, per_desk
from generator.tasks.fields import RollField, ShapeField
from generator.tasks.given import Given
from generator.tasks.made_figures import of_area
from generator.tasks.source import Source
from generator.tasks.task import GAME_COLORS, Question, Solution, Task
from generator.tasks.working import with_working
from generator.text.errors import problem
from generator.text.wording import signed

AREAS = {1: (4, 10), 2: (6, 14), 3: (7, 16), 4: (8, 18), 5: (10, 20), 6: (12, 22)}
MOST_OFF = {"easy": 3, "medium": 6, "hard": 12}
"""How many cells may be empty, or how much volume left over."""
_MOST_LEFT = 60
_LEGEND_CELL = 4.2

Case = tuple[str, int]
"""An outcome and a number of layers."""


CASES: tuple[Case, ...] = (("full", 1), ("empty", 2), ("left", 1), ("full", 2), ("empty", 1), ("left", 2))
"""Any three in a row have all three outcomes and both numbers of layers."""


def other_layers(case: Case) -> Case:
    """The dice may never give enough rods for two layers of the teacher's figures, or few enough for one."""
    outcome, layers = case
    return outcome, 2 if layers == 1 else 1


class ScoreGiven(Given):
    steering = ("layers", "left")

    shape: Shape | None = option(ShapeField(), None)
    roll: Roll | None = option(RollField(), None)
    layers: int | None = option(Integer(min(LAYERS), max(LAYERS)), None)
    left: int | None = option(Integer(0, _MOST_LEFT), None)

    def check(self) -> None:
        if self.roll and self.left and not self.roll.can_leave(self.left):
            raise problem("task.score.cannot-leave", self.at("left"), left=self.left)


def _suited(source: Source, given: ScoreGiven, case: Case) -> Case:
    """The case, made into one that the grade, the scoring and the teacher's values allow."""
    outcome, layers = source.pick(CASES) if given.values and not source.strict else case
    scoring = source.conditions.scoring
    is_beyond_grade = scoring.goes_below_zero and not source.allows(-1)
    if outcome == "left" and (is_beyond_grade or given.left == 0):
        outcome = "empty"
    if layers not in scoring.layers or (source.young and source.strict):
        layers = 1
    return "left" if given.left else outcome, given.layers or layers


def packed(source: Source, given: ScoreGiven, case: Case) -> tuple[Packing, Result]:
    """A figure with a roll packed on it: as fully as it can be, unless the teacher says what is left."""
    scoring = source.conditions.scoring
    if given.layers and given.layers not in scoring.layers:
        raise problem("task.score.one-layer", given.at("layers"))
    if given.shape and given.roll:
        return _as_given(source, given, given.shape, given.roll)
    outcome, layers = _suited(source, given, case)
    off = given.left or MOST_OFF[source.level]
    least, most = {"full": (0, 0), "empty": (-off, -1), "left": (given.left or 1, off)}[outcome]
    if given.roll and not source.conditions.figures:
        shape = of_area(source, (given.roll.volume - source.chance.between(least, most)) // layers)
    else:
        shape = given.shape or source.figure(source.rod_band(AREAS))
    room = shape.area * layers
    roll = given.roll or source.roll(room + least, room + most)
    known = source.solver(shape, roll)
    result = known.fullest(roll, layers, scoring)
    source.require(result.outcome == outcome and result.left <= off and result.empty < shape.area)
    source.require(source.allows(result.points))
    if not result.scoring.goes_below_zero:  # its floor would make 0 a good guess
        source.prefer(result.points > 0)
    packing = known.pack(roll, result)
    source.require(all(packing.layers))
    return packing, result


def _as_given(source: Source, given: ScoreGiven, shape: Shape, roll: Roll) -> tuple[Packing, Result]:
    """What the teacher leaves open is as the best player would have it."""
    scoring = source.conditions.scoring
    known = source.solver(shape, roll)
    choices = [given.layers] if given.layers else scoring.layers
    results = [known.fullest(roll, layers, scoring) for layers in choices]
    if given.left is not None:
        least = min(result.left for result in results)
        possible = (result for result in results if known.can_place(roll, result.layers, roll.volume - given.left))
        results = [result._replace(left=given.left) for result in possible]
        if not results:
            raise problem("task.score.no-such-packing", given.at("left"), left=given.left, least=least)
    result = max(results, key=lambda each: each.points)
    packing = known.pack(roll, result)
    if result.layers > 1 and not all(packing.layers):  # it takes a rod in each to make two layers
        rods = sum(packing.layers, ())
        if len(rods) < result.layers:
            raise problem("task.score.too-few-rods", given.at("layers"))
        packing = packing._replace(layers=(rods[:-1], rods[-1:]))
    return packing, result


@per_desk
def _legend_line(desk: Desk, covered: bool) -> Block:
    square = Shape.of("X")
    picture = layer(desk.pen, square, [sorted(square.cells)] if covered else [], _LEGEND_CELL * desk.zoom)
    return beside([picture, desk.caption(desk.say("score.white-rod" if covered else "score.empty-square"))], 1.2)


@dataclass(frozen=True)
class Scored(Task):
    """A task about the points of one packing."""

    packing: Packing
    result: Result

    game = "packing"
    scored = True
    rod_colors = GAME_COLORS
    takes_own_figures = True

    def facts(self) -> dict[str, object]:
        return {
            "shape": self.packing.shape.text,
            "roll": list(self.packing.roll),
            "layers": self.result.layers,
            "left": self.result.left,
            "answer": self.result.points,
        }

    def gist(self) -> Hashable:
        return self.packing.shape.family, self.packing.roll, self.result.layers, self.result.left

    def size(self) -> int:
        return self.packing.roll.volume

    def is_wide(self, desk: Desk) -> bool:
        return desk.true_size and self.result.layers > 1

    def picture(self, desk: Desk) -> Block:
        picture = desk.titled(self.packing.shape, desk.packing(self.packing))
        if desk.small:
            return picture
        legend = [_legend_line(desk, covered=True), _legend_line(desk, covered=False)]
        in_a_column = stacked(legend, 1.5)
        if picture.width + 5 + in_a_column.width <= desk.width:
            return beside([picture, in_a_column], 5)
        return stacked([picture, desk.row(legend, 4)], 1.2, 0.5)

    def solution(self, desk: Desk) -> Solution:
        working = self.result.explain(desk.pen.words)
        return Solution(desk.say("points", n=self.result.points), working, desk.packing(self.packing))

    def short_answer(self, desk: Desk) -> str:
        return signed(self.result.points)


class Score(Scored):
    given = ScoreGiven
    grades = (3, 4, 5)
    usual_grade = 4

    @classmethod
    def draw_case(cls, source: Source) -> Case:
        return source.in_turn(CASES)

    @classmethod
    def last_resort(cls, case: Case) -> Case:
        return other_layers(case)

    @classmethod
    def deal(cls, source: Source, given: ScoreGiven) -> Self:
        return cls(*packed(source, given, source.case))

    def question(self, desk: Desk) -> Question:
        result = desk.answer_box(desk.say("score.caption"), answer=self.result.points)
        working = self.result.explain(desk.pen.words)
        return with_working(desk, desk.say("score.prompt"), self.picture(desk), working, result)


TASK = Score
