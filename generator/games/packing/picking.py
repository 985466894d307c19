"""Shares a pile of figures among boards, so that each board fits its page and all are equally good.

A board is first searched for on its own, so it usually does not depend on the others. Every number here, and the
order in which chance is asked, decides which boards a seed gives, and teachers' reprints depend on those.
"""

from collections import Counter
from collections.abc import Callable, Sequence
from functools import cache
from itertools import combinations
from math import comb
from statistics import median_high
from typing import NamedTuple

from generator.chance import Chance
from generator.games.packing.balancing import Goal
from generator.games.packing.fair_boards import TOLERANCE
from generator.games.packing.odds import FAIR

_SAMPLES = 15
_TRIES_ALONE = 40
_MOST_EXCHANGES = 2500
_PATIENCE = 200  # exchanges in a row that do not help
_MANY_BOARDS = 1000
_POINTS_A_MILLIMETRE = 100  # of overflow: fitting the page goes before fairness

Picks = tuple[int, ...]
"""One board's figures, as places in the pile."""


class Holder(NamedTuple):
    """Whoever gets a board."""

    identity: object
    own: Picks
    """The figures that their board must have."""


_NOBODY = Holder(None, ())


class Picker:
    def __init__(
        self, seed: object, pile: int, size: int, total: Callable[[Picks], float], overflow: Callable[[Picks], float]
    ) -> None:
        """`pile` and `size` count figures. `overflow` is by how many millimetres a board is too tall for its page."""
        self._seed = seed
        self._pile = range(pile)
        self._size = size
        self._total = total
        self._overflow = overflow
        self._can_fit = cache(self._fits_with_some)

    def boards(
        self, holders: Sequence[Holder], goal: Goal | None, step: Callable[[int], None], used: Picks = ()
    ) -> list[Picks]:
        """As near each other as could be found, and within `goal` if there is one.

        `step` is told how many are done. The `used` figures are on other boards already.
        """
        aim = goal.middle if goal else self._usual_total()
        tolerance = min(TOLERANCE, goal.high - aim) if goal else TOLERANCE
        shares = self._shared_out(holders, used)
        boards = []
        for done, (holder, kept) in enumerate(zip(holders, shares, strict=True)):
            step(done)
            boards.append(self._alone(Chance(self._seed, "pick", holder.identity), holder, kept, aim, tolerance))
        if self._even_out(boards, holders, goal):
            return boards
        return self._from_many_boards(holders, shares, aim, goal) or boards

    def _usual_total(self) -> float:
        chance = Chance(self._seed, "pick-aim")
        return median_high(self._total(self._alone(chance, _NOBODY, (), None, 0)) for _ in range(_SAMPLES))

    def _fits_with_some(self, own: Picks) -> bool:
        """Whether a board that has these can be made to fit one page. If not, it need only be fair."""
        chance = Chance(self._seed, "pick-room")
        searches = (self._swapping(chance, own, self._overflow, 0) for _ in range(_SAMPLES))
        return any(not self._overflow(board) for board in searches)

    def _shared_out(self, holders: Sequence[Holder], used: Picks) -> list[Picks]:
        """Each holder's own figures, and their share of those that are nobody's, as far as there is room."""
        shares = [holder.own for holder in holders]
        owned = {figure for own in [*shares, used] for figure in own}
        for figure in Chance(self._seed, "pick-rest").shuffled(self._pile):
            emptiest = min(range(len(shares)), key=lambda place: len(shares[place]))
            if figure not in owned and len(shares[emptiest]) < self._size:
                shares[emptiest] += (figure,)
        return shares

    def _miss(self, board: Picks, holder: Holder, aim: float | None) -> float:
        overflow = self._overflow(board)
        if overflow and self._can_fit(holder.own):
            return _POINTS_A_MILLIMETRE * (1 + overflow)
        return 0 if aim is None else abs(self._total(board) - aim)

    def _alone(self, chance: Chance, holder: Holder, kept: Picks, aim: float | None, tolerance: float) -> Picks:
        return self._swapping(chance, kept, lambda board: self._miss(board, holder, aim), tolerance)

    def _swapping(self, chance: Chance, kept: Picks, miss: Callable[[Picks], float], tolerance: float) -> Picks:
        """Draws the rest of a board, and swaps one of those at a time while that makes it miss by less."""
        others = chance.shuffled(figure for figure in self._pile if figure not in kept)
        board = (*kept, *others[: self._size - len(kept)])
        for _ in range(_TRIES_ALONE):
            if miss(board) <= tolerance or self._size in (len(kept), len(self._pile)):
                break
            unused = [figure for figure in others if figure not in board]
            swapped = _swapped(board, chance.pick(board[len(kept) :]), chance.pick(unused))
            if miss(swapped) < miss(board):
                board = swapped
        return board

    def _even_out(self, boards: list[Picks], holders: Sequence[Holder], goal: Goal | None) -> bool:
        """Brings the boards that are furthest out toward the middle, and says whether all are then fair."""
        chance = Chance(self._seed, "pick-even")
        failures = 0
        for _ in range(_MOST_EXCHANGES):
            totals = list(map(self._total, boards))
            aim = goal.middle if goal else (min(totals) + max(totals)) / 2
            tolerance = goal.high - aim if goal else FAIR / 2
            misses = [self._miss(board, holder, aim) for board, holder in zip(boards, holders, strict=True)]
            astray = [place for place, miss in enumerate(misses) if miss > tolerance]
            if not astray or failures > _PATIENCE:
                return not astray
            changes = self._exchange(chance, chance.pick(astray), boards, holders)
            before = sum(misses[place] ** 2 for place in changes)
            if sum(self._miss(board, holders[place], aim) ** 2 for place, board in changes.items()) < before:
                failures = 0
                for place, board in changes.items():
                    boards[place] = board
            else:
                failures += 1
        return False

    def _from_many_boards(
        self, holders: Sequence[Holder], shares: Sequence[Picks], aim: float, goal: Goal | None
    ) -> list[Picks] | None:
        """Where one swap changes a total by much, swapping misses the fair boards. This tries every span of a point."""
        fitting = [board for board in self._many_boards() if not self._overflow(board)]
        lows = sorted(map(self._total, fitting), key=lambda low: abs(low + FAIR / 2 - aim))
        for span in [goal] if goal else [Goal(low, low + FAIR) for low in lows]:
            within = [board for board in fitting if span.met_by(self._total(board))]
            if all(_having(within, share) for share in shares):
                boards = []
                for holder, share in zip(holders, shares, strict=True):
                    board = Chance(self._seed, "pick", holder.identity).pick(_having(within, share))
                    boards.append((*share, *(figure for figure in board if figure not in share)))
                return boards
        return None

    def _many_boards(self) -> list[Picks]:
        """All that there are, or else a sample."""
        if comb(len(self._pile), self._size) <= _MANY_BOARDS:
            return list(combinations(self._pile, self._size))
        chance = Chance(self._seed, "pick-many")
        return [tuple(chance.shuffled(self._pile)[: self._size]) for _ in range(_MANY_BOARDS)]

    def _exchange(
        self, chance: Chance, place: int, boards: Sequence[Picks], holders: Sequence[Holder]
    ) -> dict[int, Picks]:
        """Another figure for the board in this place. One that no other board has goes to a board in return."""
        board = boards[place]
        leaving = chance.pick(board)
        coming = chance.pick(self._pile)
        if leaving in holders[place].own or coming in board:
            return {}
        changes = {place: _swapped(board, leaving, coming)}
        uses = Counter(figure for each in boards for figure in each)
        if uses[leaving] == 1 and uses[coming]:
            givers = [other for other, each in enumerate(boards) if coming in each and coming not in holders[other].own]
            if not givers:
                return {}
            giver = chance.pick(givers)
            changes[giver] = _swapped(boards[giver], coming, leaving)
        return changes


def _having(boards: Sequence[Picks], figures: Picks) -> list[Picks]:
    return [board for board in boards if all(figure in board for figure in figures)]


def _swapped(board: Picks, leaving: int, coming: int) -> Picks:
    return tuple(coming if figure == leaving else figure for figure in board)
