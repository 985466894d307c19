"""A checked game, in one form whichever game it was and wherever it was written down."""

import csv
import io
from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from generator.games.packing.judge import Verdict
from generator.wording import Wording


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


class Checked(NamedTuple):
    file: str
    game: str
    words: Wording
    players: Sequence[Standing]
    winners: Sequence[int]
    """Places in `players`."""
    lines: Sequence[Line] = ()
    """Those that belong to no one player."""
    facts: Mapping[str, object] = {}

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
            "problems": self.problems,
            **self.facts,
        }


def verdict_json(verdict: Verdict, words: Wording) -> dict[str, Any]:
    return {
        "points": verdict.points,
        "best": verdict.best,
        "problems": list(verdict.problems),
        "explanation": verdict.explain(words),
    }


def class_table(games: Sequence[Checked], words: Wording) -> list[list[str | int]]:
    """A row of headings, then a row for each player of each file."""
    rounds = max((len(player.points) for game in games for player in game.players), default=0)
    heads = [
        words("table.file"),
        words("score.player"),
        *range(1, rounds + 1),
        words("score.total"),
        words("form.winner"),
    ]
    rows: list[list[str | int]] = [[*map(str, heads), words("table.problems")]]
    for game in games:
        for place, player in enumerate(game.players):
            points: list[str | int] = [
                "" if each is None else each for each in [*player.points, *[None] * rounds][:rounds]
            ]
            problems = ", ".join(
                f"{line.heading}: {name}" for line in [*player.lines, *game.lines] for name in line.problems
            )
            rows.append([game.file, player.name, *points, player.total, "x" * (place in game.winners), problems])
    return rows


def as_csv(rows: Sequence[Sequence[str | int]], words: Wording) -> bytes:
    """In the form that Excel opens in the language's countries."""

    def as_text(cell: str | int) -> str | int:
        """A spreadsheet would take `=1+1` as a formula and `1-2` as a date. An apostrophe keeps them text."""
        return f"'{cell}" if isinstance(cell, str) and cell and not cell[0].isalpha() else cell

    output = io.StringIO()
    table = csv.writer(output, delimiter=";" if words("decimal-mark") == "," else ",")
    table.writerows([rows[0], *(map(as_text, row) for row in rows[1:])])
    return output.getvalue().encode("utf-8-sig", "replace")
