"""Help with a packing that has been begun: whether the rest can still go in, and one step to take."""

from collections.abc import Iterable, Sequence
from typing import Literal, NamedTuple

from generator.games.packing.counts import LONG, Counts, volume_of
from generator.games.packing.packing import Packing
from generator.games.packing.rods import Roll
from generator.games.packing.scoring import Result, Scoring
from generator.games.packing.search import Rod
from generator.games.packing.solver import best_packing, solver
from generator.geometry.polyomino import Cell, Shape

Outlook = Literal["all-in", "fits", "needs-layer", "blocked", "never", "fullest"]


class LaidRod(NamedTuple):
    layer: int
    """From 1."""
    cells: Rod


class Hint(NamedTuple):
    outlook: Outlook
    """`fits` is in the layers that are open. With `blocked` a rod has to come out. With `never` the best packing
    leaves rods over, and `fullest` is such a packing."""
    rod: LaidRod | None = None
    """The rod to lay or, if `blocked`, to take out."""


def rods_of(packing: Packing) -> list[LaidRod]:
    """In the order in which one would lay them: the lower layer first, and the long rods before the short."""
    rods = [LaidRod(number, rod) for number, layer in enumerate(packing.layers, 1) for rod in layer]
    return sorted(rods, key=_laying_order)


def _laying_order(rod: LaidRod) -> tuple[int, int]:
    return rod.layer, -len(rod.cells)


class Attempt(NamedTuple):
    """Rods on a figure, in the order in which they were laid."""

    shape: Shape
    roll: Roll
    scoring: Scoring
    laid: tuple[LaidRod, ...] = ()

    @property
    def rest(self) -> Roll:
        return self.roll.without(Roll.of(len(rod.cells) for rod in self.laid))

    @property
    def is_legal(self) -> bool:
        covered = [(rod.layer, cell) for rod in self.laid for cell in rod.cells]
        inside = all(layer in self.scoring.layers and cell in self.shape.cells for layer, cell in covered)
        return inside and len(covered) == len(set(covered)) and min(self.rest) >= 0

    @property
    def result(self) -> Result:
        """A layer with no rod does not count, even if it is the lower one."""
        layers = max(1, len({rod.layer for rod in self.laid}))
        return Result(self.shape.area, self.roll.volume, layers, self.rest.volume, self.scoring)

    @property
    def best(self) -> Packing:
        return best_packing(self.shape, self.roll, self.scoring)

    @property
    def holds_back(self) -> bool:
        """Whether it scores more than the best packing, which it can only by leaving out a rod that fits."""
        return self.result.points > self.best.result.points

    def free(self, layer: int) -> frozenset[Cell]:
        return self.shape.cells.difference(*(rod.cells for rod in self.laid if rod.layer == layer))


def hint(attempt: Attempt, open_layers: int) -> Hint:
    """Whoever follows the hints gets every rod in, or else the best score."""
    if not attempt.rest.volume:
        return Hint("all-in")
    for layers in range(1, open_layers + 1):
        if rods := _completion(attempt, layers, 0):
            return Hint("fits", rods[0])
    best = attempt.best.result
    rods = _completion(attempt, best.layers, best.left)
    if rods:
        return Hint("never" if best.left else "needs-layer", rods[0])
    if attempt.result.points == best.points and attempt.result.left == best.left:
        return Hint("fullest")
    return Hint("blocked", _in_the_way(attempt, best))


def _in_the_way(attempt: Attempt, best: Result) -> LaidRod:
    """The latest rod without which the best can be reached. If no one rod is enough, the last that was laid."""
    for rod in reversed(attempt.laid):
        others = tuple(other for other in attempt.laid if other != rod)
        if _completion(attempt._replace(laid=others), best.layers, best.left) is not None:
            return rod
    return attempt.laid[-1]


def _completion(attempt: Attempt, layers: int, left: int) -> list[LaidRod] | None:
    """More rods, with which so many layers leave at most the length `left` over. None if there are none such."""
    used = {rod.layer for rod in attempt.laid}
    if len(used) > layers:
        return None
    numbers = sorted(sorted(attempt.scoring.layers, key=lambda layer: layer not in used)[:layers])
    free = {layer: attempt.free(layer) for layer in numbers}
    rest = attempt.rest
    wanted = rest.volume - left
    if wanted > sum(map(len, free.values())):
        return None
    rods = _most_long_rods(free, rest.long)
    for layer, cells in free.items():
        gaps = cells.difference(*(rod.cells for rod in rods if rod.layer == layer))
        rods += [LaidRod(layer, (cell,)) for cell in sorted(gaps)]
    whites = [rod for rod in rods if len(rod.cells) == 1]
    rods = [rod for rod in rods if rod not in whites[rest.white :]]
    if sum(len(rod.cells) for rod in rods) < wanted:
        return None
    return sorted(rods, key=_laying_order)


def _most_long_rods(free: dict[int, frozenset[Cell]], counts: Counts) -> list[LaidRod]:
    """The greatest length of these rods that the free cells of the layers take between them."""
    # By the counts that are still out: the rods that are in. Each layer takes all that it can of what is out.
    ways: dict[Counts, list[LaidRod]] = {counts: []}
    for layer, cells in free.items():
        packings = _packings(cells, counts)
        before = ways
        ways = {}
        for out, laid in before.items():
            for most, rods in packings.items():
                still_out = tuple(max(0, have - taken) for have, taken in zip(out, most, strict=True))
                if still_out not in ways:
                    ways[still_out] = laid + [LaidRod(layer, rod) for rod in _at_most(rods, out)]
    return ways[min(ways, key=volume_of)]


def _packings(cells: frozenset[Cell], counts: Counts) -> dict[Counts, list[Rod]]:
    """A packing of these cells for each of the greatest counts that fit."""
    if not cells:
        return {(0,) * len(counts): []}
    # A shape starts at row and column 0, wherever its cells were.
    top = min(row for row, _ in cells)
    left = min(column for _, column in cells)
    return {
        most: [tuple((row + top, column + left) for row, column in rod) for rod in rods]
        for most, rods in solver(Shape(cells), counts).witnesses.items()
    }


def _at_most(rods: Sequence[Rod], counts: Counts) -> Iterable[Rod]:
    for length, count in zip(LONG, counts, strict=True):
        yield from [rod for rod in rods if len(rod) == length][:count]
