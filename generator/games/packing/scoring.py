"""The points of a round. The solver, the odds, the keys and the printed rules all ask here."""

from typing import Literal, NamedTuple

from generator.wording import Wording

ALL_IN_POINTS = 10
LEFTOVER_PENALTY = 2
LAYERS = (1, 2)

Outcome = Literal["full", "empty", "left"]


class Result(NamedTuple):
    """How a round ended. `volume` is the whole roll's, and `left` the part of it that stayed out."""

    area: int
    volume: int
    layers: int = 1
    left: int = 0

    @property
    def empty(self) -> int:
        return self.area * self.layers - (self.volume - self.left)

    @property
    def outcome(self) -> Outcome:
        return "left" if self.left else "empty" if self.empty else "full"

    @property
    def points(self) -> int:
        if self.left:
            return -LEFTOVER_PENALTY * self.left
        return ALL_IN_POINTS - self.empty if self.empty else ALL_IN_POINTS + self.area

    def explain(self, words: Wording) -> str:
        """The working, as a teacher would write it: `10 − 3 empty = 7`."""
        return words(
            f"working.{self.outcome}",
            n=self.empty,
            base=ALL_IN_POINTS,
            penalty=-LEFTOVER_PENALTY,
            area=self.area,
            empty=self.empty,
            left=self.left,
            points=self.points,
        )


def scoring_in_brief(words: Wording) -> str:
    return words("task.scoring", base=ALL_IN_POINTS, penalty=-LEFTOVER_PENALTY)
