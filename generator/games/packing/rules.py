"""What a board's chances depend on, besides its figures."""

from typing import NamedTuple

from generator.games.packing.rods import STANDARD_DICE, STANDARD_ROUNDS, PackingDice
from generator.games.packing.scoring import STANDARD, Scoring


class Rules(NamedTuple):
    dice: PackingDice = STANDARD_DICE
    rounds: int = STANDARD_ROUNDS
    scoring: Scoring = STANDARD

    def for_figures(self, figures: int) -> "Rules":
        """With no more rounds than can be played on so many figures."""
        return self._replace(rounds=min(self.rounds, figures))
