"""Deals different boards with the same chances.

The figures come from a stock, and the expected total to aim at from sample boards. Both depend only on the
seed and the demands, so a board never depends on which other boards are dealt. Every number here, and the
order in which chance is asked, decides which boards a seed gives, and teachers' reprints depend on those.
"""

from collections.abc import Callable, Iterator, Sequence
from functools import cache
from math import ceil
from typing import NamedTuple

from generator.chance import Chance
from generator.games.packing.best_scores import check_size
from generator.games.packing.levels import FIGURE_LEVELS
from generator.games.packing.odds import expected_total, figure_odds
from generator.games.packing.rules import Rules
from generator.geometry.carving import by_family, carve
from generator.geometry.polyomino import Shape
from generator.text.errors import problem

TOLERANCE = 0.45
"""Points from the aim, either way: any two boards are then within one point of each other."""

_LEANS = (1, 2, 3, 5, 8)
_SAMPLES_DRAWN = 24
_SAMPLES_WANTED = 9
_SAMPLES_NEEDED = 4
_STOCK_PER_FIGURE = 3
_CARVING_TRIES = 30  # for each figure of the stock
_REPEAT_COST = 1.5  # in cells: how far an area counts from the wanted one for each figure that has it
_DRAWS = 80
_SWAPS = 30

Board = tuple[Shape, ...]


class Demands(NamedTuple):
    figures: int
    level: str
    areas: tuple[int, int]
    holes: bool
    largest: tuple[int, int]
    """The most rows and columns that a figure may have."""
    rules: Rules


class Dealer:
    def __init__(self, seed: object, demands: Demands, on_one_page: Callable[[Sequence[Shape]], Board | None]) -> None:
        """`on_one_page` returns the figures in an order in which they fit a page, or None."""
        check_size(demands.figures, demands.rules.rounds)
        self._seed = seed
        self._demands = demands
        self._on_one_page = on_one_page
        self._stock = cache(self._figures_of)
        self._areas = range(demands.areas[0], demands.areas[1] + 1)
        self._check_room()
        self._lean, samples = self._samples()
        self.aim = sorted(map(self._total, samples))[len(samples) // 2]

    def boards(self, identity: object) -> Iterator[Board]:
        """Fair boards for one pupil. The first is theirs, unless someone else has the very same."""
        chance = Chance(self._seed, "board", identity)
        for _ in range(_DRAWS):
            board = self._draw(chance, self._lean)
            if board and self._on_one_page(board) and (fair := self._tuned(chance, board)):
                yield fair

    def _check_room(self) -> None:
        """Refuses before any solving if even the plainest figures of the least area are too large."""
        least = self._areas[0]
        widths = range(1, min(self._demands.largest[1], least) + 1)
        blocks = [Shape(divmod(cell, width) for cell in range(least)) for width in widths]
        if not any(self._on_one_page([block] * self._demands.figures) for block in blocks):
            raise problem("generate-no-room", n=self._demands.figures)

    def _samples(self) -> tuple[int, list[Board]]:
        """How far the areas must lean toward the small end for boards to fit, and some that then do."""
        for lean in _LEANS:
            chance = Chance(self._seed, "aim")
            drawn = [board for _ in range(_SAMPLES_DRAWN) if (board := self._draw(chance, lean))]
            samples = [board for board in drawn if self._on_one_page(board)]
            if len(samples) >= _SAMPLES_WANTED:
                break
        if len(samples) < _SAMPLES_NEEDED:
            code = "generate-no-room" if len(drawn) > len(samples) else "generate-too-few-shapes"
            raise problem(code, n=self._demands.figures)
        return lean, samples[:_SAMPLES_WANTED]

    def _figures_of(self, area: int) -> list[Shape]:
        """Of twice as many as are needed, the half whose snag rates suit the level."""
        demands = self._demands
        level = FIGURE_LEVELS[demands.level]
        needed = max(_STOCK_PER_FIGURE, ceil(_STOCK_PER_FIGURE * demands.figures / len(self._areas)))
        chance = Chance(self._seed, "stock", area)
        most_tries = _CARVING_TRIES * needed
        tries = (carve(chance, area, demands.largest, level.roughness, demands.holes) for _ in range(most_tries))
        found = by_family(tries, 2 * needed)

        def unsuited(shape: Shape) -> float:
            odds = figure_odds(shape, demands.rules.dice, demands.rules.scoring)
            return abs(odds.snag_rate - level.snag_rate)

        return sorted(found.values(), key=unsuited)[:needed]

    def _figure(self, chance: Chance, slot: int, others: Sequence[Shape], lean: int) -> Shape | None:
        """A figure for one of the board's slots, which share the range of areas between them."""
        share = (slot + chance.fraction()) / self._demands.figures
        # Small figures serve two volumes each and take less paper, so the areas always lean a little.
        spot = share
        for _ in range(lean - 1):
            spot *= share  # not a power, which machines may round differently
        wanted = self._areas[int(len(self._areas) * (spot * (3 + share) / 4))]
        families = {shape.family for shape in others}
        taken = [shape.area for shape in others]
        for area in sorted(self._areas, key=lambda area: abs(area - wanted) + _REPEAT_COST * taken.count(area)):
            if unused := [shape for shape in self._stock(area) if shape.family not in families]:
                return chance.pick(unused)
        return None

    def _draw(self, chance: Chance, lean: int) -> Board | None:
        board: list[Shape] = []
        for slot in range(self._demands.figures):
            if not (shape := self._figure(chance, slot, board, lean)):
                return None
            board.append(shape)
        return tuple(board)

    def _total(self, board: Board) -> float:
        return expected_total(board, self._demands.rules)

    def _miss(self, board: Board) -> float:
        return abs(self._total(board) - self.aim)

    def _tuned(self, chance: Chance, board: Board) -> Board | None:
        """Swaps one figure at a time, and keeps a swap that brings the total nearer the aim."""
        for _ in range(_SWAPS):
            if self._miss(board) <= TOLERANCE:
                return self._on_one_page(board)
            slot = chance.below(len(board))
            if shape := self._figure(chance, slot, board, self._lean):
                swapped = (*board[:slot], shape, *board[slot + 1 :])
                if self._on_one_page(swapped) and self._miss(swapped) < self._miss(board):
                    board = swapped
        return None
