"""A score sheet's keys."""

from generator.config.fields import Flag, Integer
from generator.config.options import option
from generator.config.settings import GAME, MaterialOptions

CAPTURE_PLAYERS = 2
MOST_PLAYERS = 8


class ScoreOptions(MaterialOptions):
    """A score sheet on paper, and the same as a PDF form and a web page that check the scoring."""

    game: str = option(GAME, "packing", everyday=True)
    players: int = option(Integer(1, MOST_PLAYERS), 4)
    games: int = option(Integer(1, 8), 4)
    checker: bool = option(Flag(), True)
    paper_checker: bool = option(Flag(), True)

    def seats(self, pupils: int, group_size: int) -> int:
        """On a sheet for this many pupils."""
        if self.game == "capture":
            return CAPTURE_PLAYERS
        if self.given("players") or self.per not in ("group", "match"):
            return self.players
        return max(self.players, group_size, min(pupils, MOST_PLAYERS))
