"""Seatings in which one game gives all the others: the pupils stand in circles, and each game turns them a step.

Such a plan has few choices, so it can be found where nearly everyone must meet everyone and swapping gets nowhere.
Every number here, and the order in which chance is asked, decides the seating that a seed gives.
"""

from collections.abc import Iterator
from itertools import combinations
from math import ceil

from generator.chance import Chance

_TRIES = 60
_MOST_STEPS = 1000  # of one try
_MOST_PUPILS = 60

Plan = list[list[list[int]]]
"""Each game's tables."""


def turning_plan(pupils: int, table_size: int, games: int, chance: Chance) -> Plan | None:
    """One in which nobody meets twice, if any is found."""
    tables = ceil(pupils / table_size)
    seats = tables * table_size
    if games * (table_size - 1) >= seats or pupils > _MOST_PUPILS:
        return None
    # Those who stay where they are never meet each other, so the empty chairs are among them.
    layouts = [
        (circle, staying)
        for circle in range(games | 1, seats // (table_size - 1) + 1, 2)
        for staying in range(seats - pupils, tables + 1)
        if (seats - staying) % circle == 0 and (seats - staying) // circle >= table_size - 1
    ]
    for circle, staying in layouts * _TRIES:
        moving = seats - staying
        first = _FirstGame(circle, moving, table_size).tables(chance.shuffled(range(moving)), staying)
        if first is not None:
            return [_turned(first, circle, moving, pupils, game) for game in range(games)]
    return None


def _turned(first: list[list[int]], circle: int, moving: int, pupils: int, steps: int) -> list[list[int]]:
    game = [[seat - seat % circle + (seat + steps) % circle for seat in table] for table in first]
    for table, pupil in zip(game, range(moving, pupils), strict=False):
        table.append(pupil)
    return game


class _FirstGame:
    """Two pairs meet in the same way if they are of the same circles and equally far apart. No way may come twice."""

    def __init__(self, circle: int, moving: int, table_size: int) -> None:
        self.circle = circle
        self.table_size = table_size
        self.steps_left = _MOST_STEPS
        self.ways = {}
        for one, other in combinations(range(moving), 2):
            apart = (other - one) % circle
            if one // circle == other // circle:
                apart = min(apart, circle - apart)
            self.ways[one, other] = self.ways[other, one] = one // circle, other // circle, apart
        self.used: set[tuple[int, int, int]] = set()

    def tables(self, waiting: list[int], staying: int) -> list[list[int]] | None:
        """The first `staying` tables have a chair free for one who stays, and so have nobody of the same circle."""
        if not waiting:
            return []
        for table in self._filled(waiting[:1], waiting[1:], staying > 0):
            rest = self.tables([seat for seat in waiting if seat not in table], staying - 1)
            if rest is not None:
                return [table, *rest]
        return None

    def _filled(self, table: list[int], waiting: list[int], has_stayer: bool) -> Iterator[list[int]]:
        """While a table is being looked at, its ways are in `used`."""
        if len(table) + has_stayer == self.table_size:
            yield table
            return
        for place, seat in enumerate(waiting):
            ways = {self.ways[seat, other] for other in table} - self.used
            shares_circle = any(seat // self.circle == other // self.circle for other in table)
            if len(ways) == len(table) and self.steps_left and not (has_stayer and shares_circle):
                self.steps_left -= 1
                self.used |= ways
                yield from self._filled([*table, seat], waiting[place + 1 :], has_stayer)
                self.used -= ways
