"""The points of a round. The solver, the odds, the keys, the checkers and the printed rules all ask here."""

from typing import Literal, NamedTuple

from generator.text.wording import MINUS, Wording

ALL_IN_POINTS = 10
LEFTOVER_PENALTY = 2
LAYERS = (1, 2)

Outcome = Literal["full", "empty", "left"]


class CheckQuestion(NamedTuple):
    """Two keys under `check` in the wording."""

    asked: str
    if_no: str


class Scoring:
    """The traditional scoring. Another way of scoring is a subclass, and an entry in `SCORINGS`."""

    name = "standard"
    layers: tuple[int, ...] = LAYERS
    """How many layers a player may use."""
    empty_always_counts = False
    """Whether empty cells cost points even when rods are left over."""
    goes_below_zero = True
    """Whether leftover rods give negative points. If not, a bad round scores 0."""
    uses_counters = False
    """Whether players take counters away in place of writing a sum. Their rules are then told briefly."""
    questions: tuple[CheckQuestion, ...] = (CheckQuestion("all-in", "left-rule"), CheckQuestion("full", "empty-rule"))
    """What to ask, in turn, to check a score on paper."""

    def __repr__(self) -> str:
        return self.name

    def as_stored(self) -> dict[str, str]:
        """For a checker's description of its game. One that names no scoring has the traditional one."""
        return {} if self.name == Scoring.name else {"scoring": self.name}

    def points(self, result: "Result") -> int:
        if result.left:
            return -LEFTOVER_PENALTY * result.left
        if result.empty:
            return ALL_IN_POINTS - result.empty
        return ALL_IN_POINTS + result.area

    def explain(self, result: "Result", words: Wording) -> str:
        """The working, as a teacher would write it."""
        return words(
            f"working.{result.outcome}",
            n=result.empty,
            base=ALL_IN_POINTS,
            penalty=-LEFTOVER_PENALTY,
            area=result.area,
            empty=result.empty,
            left=result.left,
            points=result.points,
        )

    def in_brief(self, words: Wording) -> str:
        return words("task.scoring", base=ALL_IN_POINTS, penalty=-LEFTOVER_PENALTY)


class _Beginner(Scoring):
    """For children who have not met negative numbers."""

    name = "beginner"
    layers = (1,)
    empty_always_counts = True
    goes_below_zero = False
    uses_counters = True
    questions = (CheckQuestion("perfect", "beginner-rule"),)

    def points(self, result: "Result") -> int:
        if result.outcome == "full":
            return super().points(result)
        return max(0, ALL_IN_POINTS - result.empty - result.left)

    def explain(self, result: "Result", words: Wording) -> str:
        if result.outcome == "full":
            return super().explain(result, words)
        losses = [loss for loss in (result.empty, result.left) if loss]
        if sum(losses) > ALL_IN_POINTS:  # the subtraction would go below zero
            return words("working.beginner-none", sum=" + ".join(map(str, losses)), base=ALL_IN_POINTS)
        subtraction = f" {MINUS} ".join(map(str, [ALL_IN_POINTS, *losses]))
        return words("working.beginner", sum=subtraction, points=result.points)

    def in_brief(self, words: Wording) -> str:
        return words("working.beginner-in-brief", base=ALL_IN_POINTS)


STANDARD = Scoring()
BEGINNER = _Beginner()
SCORINGS = {each.name: each for each in (STANDARD, BEGINNER)}


class Result(NamedTuple):
    """How a round ended. `volume` is the whole roll's, and `left` the part of it that stayed out."""

    area: int
    volume: int
    layers: int = 1
    left: int = 0
    scoring: Scoring = STANDARD

    @property
    def empty(self) -> int:
        return self.area * self.layers - (self.volume - self.left)

    @property
    def outcome(self) -> Outcome:
        return "left" if self.left else "empty" if self.empty else "full"

    @property
    def points(self) -> int:
        return self.scoring.points(self)

    def explain(self, words: Wording) -> str:
        return self.scoring.explain(self, words)
