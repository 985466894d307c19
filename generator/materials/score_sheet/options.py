"""A score sheet's keys."""

from generator.config.fields import Flag, Integer
from generator.config.reader import option
from generator.config.settings import GAME, MaterialOptions


class ScoreOptions(MaterialOptions):
    """A score sheet on paper, and the same as a PDF form and a web page that check the scoring."""

    game: str = option(GAME, "packing", "Which game. The checker knows the config's boards, or its capture sheets.")
    players: int = option(
        Integer(1, 8), 4, "Of the packing game. With `per: group`, at least the group's size unless given."
    )
    games: int = option(Integer(1, 8), 4, "Of grid capture: how many games the tally holds.")
    checker: bool = option(Flag(), True, "Also write `NAME-checker.pdf` and `NAME-checker.html`.")
    paper_checker: bool = option(Flag(), True, "Print the steps and look-up strips for checking a score by hand.")
