"""Seats a class for the games of a tournament, so that as few pupils as can be meet twice.

Every number here, and the order in which chance is asked, decides the seating that a seed gives.
"""

from collections import Counter
from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import combinations
from math import ceil

from generator.chance import Chance
from generator.games.turning_plans import turning_plan

Table = tuple[int, ...]
"""Places in the class list."""
Seating = tuple[tuple[Table, ...], ...]
"""Each game's tables."""

_MOST_SWAPS = 4000
_MOST_PARTNERS = 48  # tried for one swap: in a whole school, the first few will do
_REST = 4, 12  # swaps during which a pupil may not go back to a table


@lru_cache(maxsize=16)
def seating(pupils: int, table_size: int, games: int, seed: int) -> Seating:
    """The tables differ in size by one at most. With an odd number of pupils in pairs, one sits alone, in turn."""
    chance = Chance(seed, "seating")
    if not pupils:
        return ()
    if table_size == 2:
        plan = [_pairs(pupils, game) for game in range(games)]
    else:
        tables = ceil(pupils / table_size)
        plan = _Search([_shifted(pupils, tables, game) for game in range(games)], pupils, chance).best()
        if repeats(plan):
            plan = turning_plan(pupils, table_size, games, chance) or plan
    # The class list is often alphabetical, or in the order of skill.
    drawn = chance.shuffled(range(pupils))
    return tuple(tuple(tuple(sorted(drawn[seat] for seat in table)) for table in game) for game in plan)


def repeats(games: Sequence[Sequence[Sequence[int]]]) -> int:
    """How many times two pupils sit at one table who have done so before."""
    met = Counter(pair for game in games for table in game for pair in combinations(sorted(table), 2))
    return met.total() - len(met)


def _pairs(pupils: int, game: int) -> list[list[int]]:
    """A round robin: one seat stays, and the others move round a circle."""
    circle = pupils - 1 + pupils % 2
    pairs = [[(game + step) % circle, (game - step) % circle] for step in range(1, circle // 2 + 1)]
    last = [seat for seat in (game % circle, circle) if seat < pupils]
    return [*pairs, last]


def _shifted(pupils: int, tables: int, game: int) -> list[list[int]]:
    """Each table's second pupil moves on by one table a game, its third by two, and so on.

    With a prime number of tables, this alone is often enough.
    """
    seated: list[list[int]] = [[] for _ in range(tables)]
    for pupil in range(pupils):
        chair, first_table = divmod(pupil, tables)
        seated[(first_table + chair * game) % tables].append(pupil)
    return seated


class _Search:
    """A tabu search: it makes the best swap that mends a second meeting, even if that makes others."""

    def __init__(self, games: list[list[list[int]]], pupils: int, chance: Chance) -> None:
        self.games = games
        self.chance = chance
        self.met: list[Counter[int]] = [Counter() for _ in range(pupils)]
        self.twice: dict[tuple[int, int], None] = {}
        """The pairs who meet more than once, in an order that is the same everywhere."""
        self.cost = 0
        """A third meeting costs more than a second, so repeats that cannot be avoided are shared out."""
        self.barred_until: dict[tuple[int, int, int], int] = {}
        for table in (table for game in games for table in game):
            for one, other in combinations(table, 2):
                self._count(one, other, 1)

    def best(self) -> list[list[list[int]]]:
        best = self._copy()
        least = self.cost
        for step in range(_MOST_SWAPS):
            if not least or len(self.games[0]) == 1:
                break
            self._swap(step, least)
            if self.cost < least:
                best = self._copy()
                least = self.cost
        return best

    def _copy(self) -> list[list[list[int]]]:
        return [[list(table) for table in game] for game in self.games]

    def _count(self, one: int, other: int, change: int) -> None:
        before = self.met[one][other]
        self.cost += before if change > 0 else 1 - before
        self.met[one][other] = self.met[other][one] = before + change
        pair = min(one, other), max(one, other)
        if before + change > 1:
            self.twice[pair] = None
        else:
            self.twice.pop(pair, None)

    def _swaps(self) -> Iterator[tuple[int, int, int, int, int]]:
        """The game, a table and a pupil at it, and another of each: all ways to part one pair that meets twice."""
        pair = self.chance.pick(list(self.twice))
        for number, game in enumerate(self.games):
            home = next(place for place, table in enumerate(game) if pair[0] in table)
            if pair[1] in game[home]:
                start = self.chance.below(len(game))
                places = [(start + step) % len(game) for step in range(min(len(game), _MOST_PARTNERS))]
                for pupil in pair:
                    for away in (place for place in places if place != home):
                        yield from ((number, home, pupil, away, other) for other in game[away])

    def _change(self, number: int, home: int, pupil: int, away: int, other: int) -> int:
        game = self.games[number]
        first = self.met[pupil]
        second = self.met[other]
        at_home = sum(second[each] - first[each] + 1 for each in game[home] if each != pupil)
        at_away = sum(first[each] - second[each] + 1 for each in game[away] if each != other)
        return at_home + at_away

    def _swap(self, step: int, least: int) -> None:
        allowed = []
        for swap in self._swaps():
            number, home, pupil, away, other = swap
            change = self._change(*swap)
            until = max(self.barred_until.get(key, 0) for key in [(number, pupil, away), (number, other, home)])
            if until <= step or self.cost + change < least:
                allowed.append((change, self.chance.fraction(), swap))
        if not allowed:
            return
        number, home, pupil, away, other = min(allowed)[2]
        for place, leaving, coming in [(home, pupil, other), (away, other, pupil)]:
            table = self.games[number][place]
            table.remove(leaving)
            for each in table:
                self._count(leaving, each, -1)
                self._count(coming, each, 1)
            table.append(coming)
            self.barred_until[number, leaving, place] = step + self.chance.between(*_REST)
