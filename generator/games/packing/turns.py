"""A game in which teams take turns at one board on the wall, and how the computer plays it."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from generator.games.packing.packing import Packing
from generator.games.packing.rods import Roll
from generator.games.packing.scoring import Scoring
from generator.games.packing.solver import best_packing
from generator.geometry.polyomino import Shape


class Scoreboard(NamedTuple):
    team: int
    """Whose turn it is, from 0."""
    round: int
    """From 1."""
    totals: list[int]
    winners: list[int]
    """Empty until the game is over. A tie is shared."""


def standing(teams: int, rounds: int, scores: Sequence[tuple[int, int]]) -> Scoreboard:
    """`scores` has the team and the points of each turn so far. The next team starts the next round."""
    finished, turn = divmod(len(scores), teams)
    totals = [sum(points for scorer, points in scores if scorer == team) for team in range(teams)]
    winners = [team for team, total in enumerate(totals) if total == max(totals)] if finished >= rounds else []
    return Scoreboard((finished + turn) % teams, min(finished + 1, rounds), totals, winners)


def best_choice(figures: Mapping[int, Shape], roll: Roll, scoring: Scoring) -> tuple[int, Packing]:
    """The figure that gives this roll most, and its packing. It does not look ahead, so a class can beat it."""
    packings = {place: best_packing(shape, roll, scoring) for place, shape in figures.items()}
    return max(packings.items(), key=lambda choice: choice[1].result.points)
