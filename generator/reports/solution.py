"""The best packing of one roll on one figure."""

from typing import Any, NamedTuple

from generator.config.flags import read_figure, read_flag
from generator.config.records import RollField
from generator.errors import Place, located
from generator.games.packing.packing import Packing
from generator.games.packing.solver import best_packing
from generator.geometry.polyomino import Cell
from generator.wording import Wording, printed


class Solution(NamedTuple):
    packing: Packing
    origin: Cell
    """How many empty rows and columns were typed before the figure."""

    @classmethod
    def of(cls, figure: str, roll: str) -> "Solution":
        typed, rods = read_figure(figure), read_flag(RollField(), "--roll", roll)
        with located(Place("--roll")):
            return cls(best_packing(typed.shape, rods), typed.origin)

    def as_json(self, words: Wording | None = None) -> dict[str, Any]:
        result = self.packing.result
        return {
            "points": result.points,
            "layers": result.layers,
            "left": result.left,
            "placements": self.packing.placements(self.origin),
            "left_over": list(self.packing.left_over),
            "explanation": result.explain(words or printed("en")),
        }
