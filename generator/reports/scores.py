"""A checked game, in one form whichever game it was and wherever it was written down."""

from collections.abc import Collection, Mapping, Sequence
from typing import Any, NamedTuple

from generator.games.packing.judge import Verdict
from generator.text.languages import language_codes
from generator.text.wording import Wording, printed


class Line(NamedTuple):
    """A round of the packing game, or a turn or a game of grid capture."""

    heading: str
    explanation: str
    problems: Sequence[str] = ()


class Standing(NamedTuple):
    name: str
    total: int
    lines: Sequence[Line] = ()
    points: Sequence[int | None] = ()
    facts: Mapping[str, object] = {}
    board: str = ""
    """Which board the player was scored on."""
    earned: Sequence[int] = ()
    """From each game played, toward the pupil's total over several: the points or, in grid capture, 1 for a win."""
    paper: str = ""
    """The id of the player's board, if they gave it."""

    @property
    def named(self) -> bool:
        """False for `Player 1` in any language, who is somebody else at every table."""
        word, _, number = self.name.rpartition(" ")
        return not (number.isdigit() and any(word == printed(code)("score.player") for code in language_codes()))


class Checked(NamedTuple):
    file: str
    game: str
    words: Wording
    players: Sequence[Standing]
    winners: Sequence[int]
    """Places in `players`. Before the game is over, those in the lead."""
    over: bool
    lines: Sequence[Line] = ()
    """Those that belong to no one player."""
    facts: Mapping[str, object] = {}
    id: str = ""
    """The same in every save of one game from the HTML checker."""
    saved: str = ""
    renamed: bool = False
    """A name has been corrected, so an earlier save of this game may have another."""
    namesakes: Collection[str] | None = None
    """The fingerprints of names that more than one pupil of the class has. None if the class is not known."""
    typed: Mapping[str, str] = {}
    """What the players wrote: a form's fields, or the whole text of a record that has no `id`."""

    @property
    def problems(self) -> list[str]:
        lines = [*self.lines, *(line for player in self.players for line in player.lines)]
        return list(dict.fromkeys(name for line in lines for name in line.problems))

    def as_json(self) -> dict[str, Any]:
        return {
            "file": self.file,
            "game": self.game,
            "players": [{"name": player.name, "total": player.total, **player.facts} for player in self.players],
            "winners": [self.players[place].name for place in self.winners],
            "over": self.over,
            "problems": self.problems,
            **self.facts,
        }


def verdict_json(verdict: Verdict, words: Wording, colors: Sequence[str]) -> dict[str, Any]:
    return {
        "points": verdict.points,
        "best": verdict.best,
        "problems": list(verdict.problems),
        "explanation": verdict.explain(words, colors),
    }
