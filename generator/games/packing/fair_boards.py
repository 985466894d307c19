"""Deals different boards with the same chances.

The figures come from a stock, and the expected total to aim at from sample boards. Both depend only on the seed and
the demands, so a board never depends on which other boards are dealt.
"""

from collections.abc import Callable, Iterator, Sequence
from functools import cache
from typing import NamedTuple

from generator.chance import Chance
from generator.errors import problem
from generator.games.packing.levels import FIGURE_LEVELS
from generator.games.packing.odds import check_size, expected_total, figure_odds
from generator.games.packing.rods import PackingDice
from generator.geometry.carving import carve
from generator.geometry.polyomino import Shape

TOLERANCE = 0.45
"""Points from the aim, either way: any two boards are then within one point of each other."""

Board = tuple[Shape, ...]


class Demands(NamedTuple):
    figures: int
    level: str
    areas: tuple[int, int]
    holes: bool
    largest: tuple[int, int]
    """The most rows and columns that a figure may have."""
    dice: PackingDice
    rounds: int


class Dealer:
    def __init__(self, seed: object, demands: Demands, on_one_page: Callable[[Sequence[Shape]], Board | None]) -> None:
        """`on_one_page` returns the figures in an order in which they fit a page, or None."""
        check_size(demands.figures, demands.rounds)
        self.seed, self.demands, self.on_one_page = seed, demands, on_one_page
        self.stock = cache(self._stock)
        self.areas = range(demands.areas[0], demands.areas[1] + 1)
        self._check_room()
        # Small figures serve two volumes each and take less paper, so the areas lean further that way until they fit.
        for self.lean in (1, 2, 3, 5, 8):
            chance = Chance(seed, "aim")
            drawn = [board for _ in range(24) if (board := self._draw(chance))]
            samples = [board for board in drawn if on_one_page(board)]
            if len(samples) >= 9:
                break
        if len(samples) < 4:
            raise problem(
                "generate-no-room" if len(drawn) > len(samples) else "generate-too-few-shapes", n=demands.figures
            )
        self.aim = sorted(map(self._total, samples[:9]))[len(samples[:9]) // 2]

    def _check_room(self) -> None:
        """Refuses before any solving if even the plainest figures of the least area are too large."""
        least, columns = self.areas[0], self.demands.largest[1]
        widths = range(1, min(columns, least) + 1)
        blocks = [Shape(divmod(cell, width) for cell in range(least)) for width in widths]
        if not any(self.on_one_page([block] * self.demands.figures) for block in blocks):
            raise problem("generate-no-room", n=self.demands.figures)

    def _stock(self, area: int) -> list[Shape]:
        """Figures of one area: of twice as many as are needed, the half whose snag rates suit the level."""
        demands, chance = self.demands, Chance(self.seed, "stock", area)
        level = FIGURE_LEVELS[demands.level]
        needed = max(3, -(-3 * demands.figures // len(self.areas)))
        found: dict[str, Shape] = {}
        for _ in range(30 * needed):
            if shape := carve(chance, area, demands.largest, level.roughness, demands.holes):
                found.setdefault(shape.family, shape)
                if len(found) == 2 * needed:
                    break
        return sorted(
            found.values(), key=lambda shape: abs(figure_odds(shape, demands.dice).snag_rate - level.snag_rate)
        )[:needed]

    def _figure(self, chance: Chance, slot: int, others: Sequence[Shape]) -> Shape | None:
        """A figure for one of the board's slots, which share the range of areas between them."""
        spot = share = (slot + chance.fraction()) / self.demands.figures
        for _ in range(self.lean - 1):
            spot *= share
        wanted = self.areas[int(len(self.areas) * (spot * (3 + share) / 4))]
        families, taken = {shape.family for shape in others}, [shape.area for shape in others]
        for area in sorted(self.areas, key=lambda area: abs(area - wanted) + 1.5 * taken.count(area)):
            if unused := [shape for shape in self.stock(area) if shape.family not in families]:
                return chance.pick(unused)
        return None

    def _draw(self, chance: Chance) -> Board | None:
        board: list[Shape] = []
        for slot in range(self.demands.figures):
            if not (shape := self._figure(chance, slot, board)):
                return None
            board.append(shape)
        return tuple(board)

    def _total(self, board: Board) -> float:
        return expected_total(board, self.demands.dice, self.demands.rounds)

    def boards(self, identity: object) -> Iterator[Board]:
        """Fair boards for one pupil. The first is theirs, unless someone else has the very same."""
        chance = Chance(self.seed, "board", identity)
        for _ in range(80):
            board = self._draw(chance)
            if board and self.on_one_page(board) and (fair := self._tuned(chance, board)):
                yield fair

    def _tuned(self, chance: Chance, board: Board) -> Board | None:
        """Swaps one figure at a time, and keeps a swap that brings the total nearer the aim."""
        miss = abs(self._total(board) - self.aim)
        for _ in range(30):
            if miss <= TOLERANCE:
                return self.on_one_page(board)
            slot = chance.below(len(board))
            shape = self._figure(chance, slot, board)
            if shape and self.on_one_page(swapped := (*board[:slot], shape, *board[slot + 1 :])):
                miss, board = min((miss, board), (abs(self._total(swapped) - self.aim), swapped), key=lambda x: x[0])
        return None
