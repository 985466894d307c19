"""Checks a round as it was reported. `templates/checker/packing.js` does the same from tables made here."""

from typing import NamedTuple

from generator.games.packing.rods import PackingDice, Roll
from generator.games.packing.scoring import Result
from generator.games.packing.solver import solver
from generator.geometry.polyomino import Shape
from generator.wording import Wording


class Round(NamedTuple):
    figure: Shape | int
    """A bare area stands for a figure that we do not know, so fit cannot be checked."""
    roll: Roll
    layers: int = 1
    left: int = 0
    claim: int | None = None
    label: str = ""

    @property
    def name(self) -> str:
        return self.label or (str(self.figure) if isinstance(self.figure, int) else self.figure.text)

    def summary(self, words: Wording) -> str:
        """What was judged. A saved form keeps its verdict when it is edited in a viewer that runs no scripts."""
        return words("verdict.summary", roll=" ".join(map(str, self.roll)), volume=self.roll.volume, figure=self.name)


class Verdict(NamedTuple):
    played: Round
    result: Result | None
    """None when the round cannot have happened."""
    best: int | None
    problems: tuple[str, ...]

    @property
    def points(self) -> int | None:
        return self.result.points if self.result else None

    def explain(self, words: Wording) -> str:
        played = self.played
        facts = {
            "figure": played.name,
            "n": played.layers,
            "left": played.left,
            "claim": played.claim,
            "best": self.best,
        }
        parts = [self.result.explain(words)] if self.result else []
        parts += [words(f"verdict.{name}", **facts) for name in self.problems]
        if self.result and isinstance(played.figure, int):
            parts.append(words("verdict.unchecked"))
        return ". ".join(parts)


def judge(played: Round, dice: PackingDice, reused: bool = False) -> Verdict:
    figure, roll, layers, left, claim, _ = played
    result = Result(figure if isinstance(figure, int) else figure.area, roll.volume, layers, left)
    problems, best = [], None
    if not dice.can_give(roll):
        problems.append("impossible-roll")
    elif isinstance(figure, int):
        if result.empty < 0 or not roll.can_leave(left):
            problems.append("does-not-fit")
    else:
        known = solver(figure, dice.most.long)
        best = known.best(roll).points
        if not known.can_place(roll, layers, roll.volume - left):
            problems.append("does-not-fit")
    if reused:
        problems.append("figure-reused")
    if problems:
        return Verdict(played, None, best, tuple(problems))
    if claim is not None and claim != result.points:
        problems.append("wrong-points")
    if best is not None and result.points > best:
        problems.append("withheld")
    return Verdict(played, result, best, tuple(problems))
