"""A tournament's keys, and the seating that they give."""

from generator.config.fields import Choice, Integer
from generator.config.options import option
from generator.config.settings import GAME, Config, MaterialOptions
from generator.games.seating import Seating, seating
from generator.materials.score_sheet.options import CAPTURE_PLAYERS


class TournamentOptions(MaterialOptions):
    """Who sits where in each game, a wall chart for the results, and diplomas."""

    game: str = option(GAME, "packing", everyday=True)
    games: int = option(Integer(1, 12), 3, everyday=True)
    diplomas: str = option(Choice(("winners", "everyone", "nobody"), "diplomas"), "winners", everyday=True)

    def seating(self, config: Config) -> Seating:
        table_size = CAPTURE_PLAYERS if self.game == "capture" else config.group_size
        return seating(len(config.pupils), table_size, self.games, config.seed)
