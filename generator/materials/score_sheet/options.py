"""A score sheet's keys."""

from generator.config.fields import Flag, Integer
from generator.config.options import option
from generator.config.settings import GAME, MaterialOptions

MOST_PLAYERS = 8


class ScoreOptions(MaterialOptions):
    """A score sheet on paper, and the same as a PDF form and a web page that check the scoring."""

    game: str = option(GAME, "packing", everyday=True)
    players: int = option(Integer(1, MOST_PLAYERS), 4)
    games: int = option(Integer(1, 8), 4)
    checker: bool = option(Flag(), True)
    paper_checker: bool = option(Flag(), True)
