"""What would improve a board: the figure that it can best spare, and the area or the square to add."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from math import isqrt
from typing import NamedTuple

from generator import limits
from generator.games.packing.best_scores import states
from generator.games.packing.odds import best_scores, board_table, can_solve, expected_total
from generator.games.packing.rods import LENGTHS
from generator.games.packing.rules import Rules
from generator.games.packing.scoring import Result, Scoring
from generator.games.packing.throws import throws_of
from generator.geometry.carving import plain_block
from generator.geometry.polyomino import Cell, Shape, neighbours, pieces

Largest = tuple[int, int]
"""The most rows and columns that a figure may have."""

SHORTLIST = 6
"""So many of the most promising areas are worked out exactly."""
NOTICEABLE = 0.005
"""A smaller change in an expected total is printed as none."""
_RANK_SHARES = (14, 5, 1)
"""Roughly how often, in twenty rounds, a roll's best unused figure is its first, second or third choice."""


class Weakest(NamedTuple):
    place: int
    worth: float
    """What the expected total would lose without it."""


class Spared(NamedTuple):
    place: int
    total: float
    """The expected total without it."""


class Addition(NamedTuple):
    shape: Shape
    gain: float


class SquareChange(NamedTuple):
    cell: Cell
    """From the figure's top left, so one that is added may be at −1."""
    added: bool
    shape: Shape
    gain: float


def playable_total(shapes: Sequence[Shape], rules: Rules) -> float:
    """The expected total, in fewer rounds if there are too few figures."""
    return expected_total(shapes, rules.for_figures(len(shapes))) if shapes else 0.0


def can_work_out(figures: int, rounds: int) -> bool:
    return states(figures, rounds) <= limits.ODDS_STATES.most


def weakest_figure(shapes: Sequence[Shape], rules: Rules) -> Weakest | None:
    """The figure whose loss costs least. With none to spare, its loss also costs a round."""
    rounds = min(rules.rounds, len(shapes) - 1)
    if not rounds or not can_work_out(len(shapes), rounds + 1):
        return None
    without = board_table(shapes, rules).totals_without_each(rounds)
    return Weakest(without.index(max(without)), expected_total(shapes, rules) - max(without))


def figure_to_spare(shapes: Sequence[Shape], rules: Rules, aim: float) -> Spared | None:
    """For a board that is too generous: the figure without which it comes nearest the aim, if that is any nearer."""
    if len(shapes) <= rules.rounds or not can_work_out(len(shapes), rules.rounds + 1):
        return None
    without = board_table(shapes, rules).totals_without_each(rules.rounds)
    nearest = min(without, key=lambda total: abs(total - aim))
    is_nearer = abs(nearest - aim) < abs(expected_total(shapes, rules) - aim) - NOTICEABLE
    return Spared(without.index(nearest), nearest) if is_nearer else None


def most_helpful(shapes: Sequence[Shape], rules: Rules, largest: Largest) -> Addition | None:
    """The plain figure whose adding raises the expected total most, if any does and it can be worked out."""
    if not can_work_out(len(shapes) + 1, rules.rounds):
        return None
    areas = promising_areas(shapes, rules, useful_areas(rules, largest))[:SHORTLIST]
    candidates = [plain_figure(area, largest) for area in areas]
    if not all(can_solve(shape, rules) for shape in candidates):
        return None
    before = expected_total(shapes, rules)
    additions = (Addition(shape, expected_total([*shapes, shape], rules) - before) for shape in candidates)
    best = max(additions, key=lambda addition: addition.gain, default=None)
    return best if best and best.gain >= NOTICEABLE else None


def useful_areas(rules: Rules, largest: Largest) -> range:
    """All that fit the paper and that some throw could fill."""
    rows, columns = largest
    return range(2, min(rules.dice.most.volume, rows * columns, limits.FIGURE_CELLS.most) + 1)


def plain_figure(area: int, largest: Largest) -> Shape:
    """A block that is wide enough for the longest rod, so that its area matters and its shape hardly does."""
    rows, columns = largest
    wanted = max(max(LENGTHS), isqrt(area - 1) + 1, -(-area // rows))
    return plain_block(area, min(wanted, columns))


def promising_areas(shapes: Sequence[Shape], rules: Rules, areas: Iterable[int]) -> list[int]:
    """The areas, most promising first, by an estimate that needs no solving.

    A figure that never snags is compared, roll by roll, with the board's best figure and with its next
    best ones, which are what a player has left once the best has been used.
    """
    rivals = _rivals(shapes, rules)

    def promise(area: int) -> float:
        chances: dict[int, float] = defaultdict(float)  # of beating the rival by so many points
        for volume, scores in rivals.items():
            points = _unhindered(area, volume, rules.scoring)
            for score, chance in scores:
                if score >= points:
                    break
                chances[points - score] += chance
        gain = 0.0
        for _ in range(rules.rounds):
            # The figure serves once, so it is used only for more than it would bring in a later round.
            gain += sum((lead - gain) * chance for lead, chance in chances.items() if lead > gain)
        return gain

    return sorted(areas, key=promise, reverse=True)


def _rivals(shapes: Sequence[Shape], rules: Rules) -> dict[int, list[tuple[int, float]]]:
    """For each volume, the scores that a new figure has to beat, lowest first, and the chance of each."""
    throws = throws_of(rules.dice)
    cases = Counter(zip(throws.volumes, throws.ways, *best_scores(shapes, rules), strict=True))
    shares = _RANK_SHARES[: min(rules.rounds, len(shapes))]
    weights: dict[int, dict[int, int]] = defaultdict(lambda: defaultdict(int))
    for (volume, ways, *scores), rolls in cases.items():
        scores.sort(reverse=True)
        for score, share in zip(scores, shares, strict=False):
            weights[volume][score] += ways * rolls * share
    whole = throws.total * sum(shares)
    return {volume: [(score, scores[score] / whole) for score in sorted(scores)] for volume, scores in weights.items()}


@lru_cache(maxsize=16384)
def _unhindered(area: int, volume: int, scoring: Scoring) -> int:
    results = [Result(area, volume, layers, max(0, volume - area * layers), scoring) for layers in scoring.layers]
    return max(map(scoring.points, results))


def best_square(
    shapes: Sequence[Shape], place: int, rules: Rules, largest: Largest, aim: float | None = None
) -> SquareChange | None:
    """The one square to add to the figure in this place, or to take from it, that helps the board most.

    With an `aim`, it is the one that brings the board nearest that total, and its gain may be a loss.
    """
    before = playable_total(shapes, rules)

    def merit(gain: float) -> float:
        return gain if aim is None else abs(before - aim) - abs(before + gain - aim)

    best = None
    tried: set[str] = set()
    for cell, shape in _one_square_away(shapes[place]):
        if shape.rows > largest[0] or shape.columns > largest[1] or shape.area > limits.FIGURE_CELLS.most:
            continue
        if shape.family in tried:  # a mirror image of one that has been tried
            continue
        changed = [*shapes[:place], shape, *shapes[place + 1 :]]
        tried.add(shape.family)
        gain = playable_total(changed, rules) - before
        if merit(gain) >= NOTICEABLE and (best is None or merit(gain) > merit(best.gain)):
            best = SquareChange(cell, shape.area > shapes[place].area, shape, gain)
    return best


def _one_square_away(shape: Shape) -> Iterator[tuple[Cell, Shape]]:
    """Each square that can be added or taken away with the figure still in one piece, and the new figure."""
    around = {beside for cell in shape.cells for beside in neighbours(cell)}
    for cell in sorted(around | shape.cells):
        cells = shape.cells ^ {cell}
        if len(pieces(cells)) == 1:
            yield cell, Shape(cells)
