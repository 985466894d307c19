"""Score a pictured packing."""

from collections.abc import Hashable
from dataclasses import dataclass
from typing import Self

from generator.games.packing.packing import Packing
from generator.games.packing.scoring import Result
from generator.layout.blocks import Block
from generator.tasks.desk import Desk
from generator.tasks.given import Given
from generator.tasks.source import Source
from generator.tasks.task import Question, Solution, Task

AREAS = {1: (4, 10), 2: (6, 14), 3: (7, 16), 4: (8, 18), 5: (10, 20), 6: (12, 22)}
MOST_OFF = {"easy": 3, "medium": 6, "hard": 12}
"""How many cells may be empty, or how much volume left over."""

Case = tuple[str, int]
"""An outcome and a number of layers."""


CASES: tuple[Case, ...] = (("full", 1), ("empty", 2), ("left", 1), ("full", 2), ("empty", 1), ("left", 2))
"""Any three in a row have all three outcomes and both numbers of layers."""


def other_layers(case: Case) -> Case:
    """The dice may never give enough rods for two layers of the teacher's figures, or few enough for one."""
    outcome, layers = case
    return outcome, 2 if layers == 1 else 1


def _suited(source: Source, case: Case) -> Case:
    """The case, made into one that the grade and the scoring have."""
    outcome, layers = case
    scoring = source.conditions.scoring
    if outcome == "left" and scoring.goes_below_zero and not source.allows(-1):
        outcome = "empty"
    if layers not in scoring.layers or (source.young and source.strict):
        layers = 1
    return outcome, layers


def packed(source: Source, case: Case) -> tuple[Packing, Result]:
    """A figure with a roll packed on it as fully as it can be."""
    outcome, layers = _suited(source, case)
    shape = source.figure(source.rod_band(AREAS))
    room = shape.area * layers
    off = MOST_OFF[source.level]
    volumes = {"full": (room, room), "empty": (room - off, room - 1), "left": (room + 1, room + off)}
    roll = source.roll(*volumes[outcome])
    known = source.solver(shape)
    result = known.fullest(roll, layers, source.conditions.scoring)
    source.require(result.outcome == outcome and result.left <= off and result.empty < shape.area)
    source.require(source.allows(result.points))
    if not result.scoring.goes_below_zero:  # its floor would make 0 a good guess
        source.prefer(result.points > 0)
    packing = known.pack(roll, result)
    source.require(all(packing.layers))
    return packing, result


@dataclass(frozen=True)
class Scored(Task):
    """A task about the points of one packing."""

    packing: Packing
    result: Result

    game = "packing"
    scored = True
    rod_colors = 5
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
        return self.packing.shape.family, self.packing.roll

    def size(self) -> int:
        return self.packing.roll.volume

    def is_wide(self, desk: Desk) -> bool:
        return desk.true_size and self.result.layers > 1

    def picture(self, desk: Desk) -> Block:
        return desk.titled(self.packing.shape, desk.packing(self.packing))

    def solution(self, desk: Desk) -> Solution:
        working = self.result.explain(desk.pen.words)
        return Solution(desk.say("points", n=self.result.points), working, desk.packing(self.packing))


class ScoreGiven(Given):
    pass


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
        case = source.case
        return cls(*packed(source, case))

    def question(self, desk: Desk) -> Question:
        space = desk.answer_box(desk.say("score.caption"), width=58)
        return Question(desk.say("score.prompt"), self.picture(desk), space)


TASK = Score
