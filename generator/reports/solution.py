"""The best packing of one roll on one figure."""

from typing import Any, NamedTuple

from generator.config.flags import read_figure, read_flag
from generator.games.packing.packing import Packing
from generator.games.packing.scoring import STANDARD, Result, Scoring
from generator.games.packing.solver import best_packing
from generator.geometry.polyomino import Cell
from generator.reports.records import PlayedRoll
from generator.text.errors import Place, located
from generator.text.wording import Wording, printed


class SolvedRoll(NamedTuple):
    packing: Packing
    origin: Cell
    """How many empty rows and columns were typed before the figure."""

    @classmethod
    def of(cls, figure: str, roll: str, scoring: Scoring = STANDARD) -> "SolvedRoll":
        typed = read_figure(figure)
        rods = read_flag(PlayedRoll(), "--roll", roll)
        with located(Place("--roll")):
            return cls(best_packing(typed.shape, rods, scoring), typed.origin)

    def as_json(self, words: Wording | None = None) -> dict[str, Any]:
        result = self.packing.result
        return {
            "points": result.points,
            "scoring": result.scoring.name,
            "layers": result.layers,
            "left": result.left,
            "placements": self.packing.placements(self.origin),
            "left_over": list(self.packing.left_over),
            "explanation": result.explain(words or printed("en")),
        }


def outcome_in_words(result: Result, words: Wording) -> str:
    """What the numbers in the working stand for."""
    if result.outcome == "full":
        return words("solution.full")
    sentences = [] if result.left else [words("solution.all-in")]
    # Under some rules the empty squares cost nothing once a rod is left over.
    if result.empty and (not result.left or result.scoring.empty_always_counts):
        sentences.append(words("solution.empty", n=result.empty))
    if result.left:
        sentences.append(words("solution.left", n=result.left))
    return " ".join(sentences)
