"""A way of scoring as tables, so that the checkers' script needs to know none."""

import re
from collections.abc import Collection
from typing import NamedTuple

from generator.games.packing.scoring import Result, Scoring
from generator.text.wording import Wording

Entry = tuple[int, str]
"""The points and their working, in which `{empty}` stands for the empty cells."""

_EMPTY = "{empty}"


class ScoreTable(NamedTuple):
    """For one number of layers. Only a perfect fill may depend on the figure's area."""

    perfect: dict[int, Entry]
    """By area."""
    partial: list[list[Entry]]
    """By the volume left over, and then by the empty cells. A row's last entry holds from there on."""


def score_table(scoring: Scoring, layers: int, areas: Collection[int], most_volume: int, words: Wording) -> ScoreTable:
    perfect = {area: _entry(Result(area, area * layers, layers, 0, scoring), words) for area in sorted(areas)}
    area = max(areas)
    room = area * layers
    partial = [
        _row([Result(area, room - empty + left, layers, left, scoring) for empty in range(room + 1)], words)
        for left in range(most_volume + 1)
    ]
    return ScoreTable(perfect, partial)


def _entry(result: Result, words: Wording) -> Entry:
    return result.points, result.explain(words)


def _row(results: list[Result], words: Wording) -> list[Entry]:
    """`results` have 0, 1, 2… empty cells. Those at the end that one entry tells of are left to it."""
    points, working = _entry(results[-1], words)
    last = points, re.sub(rf"(?<!\d){results[-1].empty}(?!\d)", _EMPTY, working)

    def is_told(result: Result) -> bool:
        return result.points == points and result.explain(words) == last[1].replace(_EMPTY, str(result.empty))

    # Most rows have the same points and working throughout, and their first two entries show it.
    if all(result.points == points for result in results) and all(map(is_told, results[:2])):
        return [last]
    while results and is_told(results[-1]):
        results.pop()
    return [*(_entry(result, words) for result in results), last]
