"""Checks a round as it was reported. `generator/checker/rules/packing.js` does the same from tables made here."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from generator.games.packing.rods import PackingDice, Roll
from generator.games.packing.scoring import STANDARD, Result, Scoring
from generator.games.packing.solver import solver
from generator.geometry.polyomino import Shape
from generator.text.wording import Wording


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

    @property
    def area(self) -> int:
        return self.figure if isinstance(self.figure, int) else self.figure.area

    @property
    def placed(self) -> int:
        return self.roll.volume - self.left

    def summary(self, words: Wording) -> str:
        """What was judged. A saved form keeps its verdict when it is edited in a viewer that runs no scripts."""
        return words("verdict.summary", roll=" ".join(map(str, self.roll)), volume=self.roll.volume, figure=self.name)


class Verdict(NamedTuple):
    played: Round
    result: Result | None
    """None when the round cannot have happened."""
    best: int | None
    problems: tuple[str, ...]
    phrases: tuple[str, ...] = ()
    """For each problem, the phrase that says what to mend."""
    bad_rod: int | None = None
    """The first rod, from 0, whose die cannot give its count."""

    @property
    def points(self) -> int | None:
        """Never more than the best score, so that holding a rod back does not pay."""
        if "withheld" in self.problems:
            return self.best
        return self.result.points if self.result else None

    def explain(self, words: Wording, colors: Sequence[str]) -> str:
        """`colors` are the names of the rods' colours."""
        played = self.played
        rod = self.bad_rod or 0
        facts = {
            "figure": played.name,
            "n": played.layers,
            "left": played.left,
            "claim": played.claim,
            "best": self.best,
            "placed": played.placed,
            "room": played.area * played.layers,
            "die": words(f"color.{colors[rod]}"),
            "count": played.roll[rod],
        }
        parts = [self.result.explain(words)] if self.result else []
        parts += [words(f"verdict.{phrase}", **facts) for phrase in self.phrases]
        if self.result and isinstance(played.figure, int):
            parts.append(words("verdict.unchecked"))
        return ". ".join(parts)


class _Evidence(NamedTuple):
    """All that is known of a round."""

    played: Round
    dice: PackingDice
    reused: bool
    result: Result
    best: int | None
    bad_rod: int | None


def _misfit(evidence: _Evidence) -> str:
    """The phrase for the plainest reason why the rods cannot lie as reported, or an empty string."""
    played = evidence.played
    if evidence.bad_rod is not None:
        return ""
    if played.layers not in evidence.result.scoring.layers:
        return "too-many-layers"
    if not played.roll.can_leave(played.left):
        return "cannot-leave"
    if evidence.result.empty < 0:
        return "too-much"
    if isinstance(played.figure, int):
        return ""
    fits = solver(played.figure, evidence.dice.most.long).can_place(played.roll, played.layers, played.placed)
    return "" if fits else "does-not-fit"


def _given(evidence: _Evidence) -> int:
    return evidence.result.points if evidence.best is None else min(evidence.result.points, evidence.best)


# Each tells whether a round has the problem. Text in place of True is a phrase other than the problem's own.
_FAULTS: dict[str, Callable[[_Evidence], bool | str]] = {
    "impossible-roll": lambda evidence: evidence.bad_rod is not None,
    "does-not-fit": _misfit,
    "figure-reused": lambda evidence: evidence.reused,
    "wrong-points": lambda evidence: evidence.played.claim not in (None, evidence.result.points, _given(evidence)),
    "withheld": lambda evidence: _given(evidence) < evidence.result.points,
}
VOIDING = ("impossible-roll", "does-not-fit", "figure-reused")
"""A round with one of these cannot have happened, and gets no points."""
REMARKED = ("wrong-points", "withheld")
"""Looked for only in a round that can have happened. The round has points all the same."""


def _faults(evidence: _Evidence, names: Sequence[str]) -> dict[str, str]:
    """Each problem that the round has → its phrase."""
    found = {name: _FAULTS[name](evidence) for name in names}
    return {name: fault if isinstance(fault, str) else name for name, fault in found.items() if fault}


def judge(played: Round, dice: PackingDice, reused: bool = False, scoring: Scoring = STANDARD) -> Verdict:
    result = Result(played.area, played.roll.volume, played.layers, played.left, scoring)
    bad_rod = next((rod for rod, count in enumerate(played.roll) if count not in dice.faces[rod]), None)
    best = None
    if bad_rod is None and not isinstance(played.figure, int):
        best = solver(played.figure, dice.most.long).best(played.roll, scoring).points
    evidence = _Evidence(played, dice, reused, result, best, bad_rod)
    voided = _faults(evidence, VOIDING)
    faults = voided or _faults(evidence, REMARKED)
    return Verdict(played, None if voided else result, best, tuple(faults), tuple(faults.values()), bad_rod)
