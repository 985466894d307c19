"""The odds of figures and boards, over every throw of the five dice."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import combinations
from math import comb
from typing import Any, NamedTuple

import numpy as np

from generator import limits
from generator.games.packing.levels import TIGHT
from generator.games.packing.rods import LENGTHS, PackingDice
from generator.games.packing.scoring import LAYERS, Result
from generator.games.packing.solver import solver
from generator.geometry.polyomino import Shape

Numbers = np.ndarray[Any, np.dtype[Any]]

WELL_SERVED = 5
"""A volume is served well when a board's best figure gives it at least this many points on average."""

_ONE = 1 << 32  # Expected totals are whole numbers of 1/_ONE points, so that every machine gets the same boards.
_NEVER = -(1 << 50)


class _Rolls:
    """Every distinct roll of the dice, as parallel arrays."""

    def __init__(self, dice: PackingDice) -> None:
        self.box = tuple(most + 1 for most in dice.most.long)
        self.long_volumes = np.tensordot(LENGTHS[1:], np.indices(self.box), 1)
        throws: Numbers = np.ones((), dtype=np.int64)
        for faces in dice.faces:
            throws = np.multiply.outer(throws, np.bincount(faces))
        throws = throws.reshape(len(throws), -1)
        self.white, self.long = np.nonzero(throws)
        self.throws = throws[self.white, self.long]
        self.all_throws = int(self.throws.sum())
        self.volume = self.white + self.long_volumes.ravel()[self.long]


_rolls = lru_cache(maxsize=8)(_Rolls)


class FigureOdds(NamedTuple):
    perfect_fill: float
    all_in: float
    mean_best: float
    snag_rate: float
    """Of the tight throws, the share whose rods do not go in although their volume would."""
    best: Numbers
    """The best score for each distinct roll."""


@lru_cache(maxsize=1024)
def figure_odds(shape: Shape, dice: PackingDice) -> FigureOdds:
    rolls, known = _rolls(dice), solver(shape, dice.most.long)
    size = known.space.size
    scores, lefts, spares = [], [], []
    for layers in LAYERS:
        table = np.frombuffer(known.fitting(layers).to_bytes(size // 8 + 1, "little"), dtype=np.uint8)
        most = np.unpackbits(table, bitorder="little")[:size].reshape(rolls.box) * rolls.long_volumes
        for axis in range(most.ndim):
            most = np.maximum.accumulate(most, axis)
        left = rolls.volume - np.minimum(shape.area * layers, most.ravel()[rolls.long] + rolls.white)
        scores.append(_points(shape.area, rolls.volume, layers, left))
        lefts.append(left)
        spares.append(shape.area * layers - rolls.volume)

    def share(chosen: Numbers) -> float:
        return int(rolls.throws[chosen].sum()) / rolls.all_throws

    best = np.maximum(*scores)
    tight = [(spare >= 0) & (spare <= TIGHT) for spare in spares]
    snags = share(tight[0] & (lefts[0] > 0) | tight[1] & (lefts[1] > 0))
    return FigureOdds(
        perfect_fill=share(best == Result(shape.area, shape.area).points),
        all_in=share(lefts[1] == 0),
        mean_best=int(best @ rolls.throws) / rolls.all_throws,
        snag_rate=snags and snags / share(tight[0] | tight[1]),
        best=best,
    )


def _points(area: int, volume: Numbers, layers: int, left: Numbers) -> Numbers:
    """The scoring function, called once for each pair of volume and left that occurs."""
    span = int(volume.max()) + 1
    pairs = volume * span + left
    points = np.zeros(span * span, dtype=np.int16)
    occurring = np.flatnonzero(np.bincount(pairs))
    points[occurring] = [Result(area, pair // span, layers, pair % span).points for pair in occurring.tolist()]
    return np.asarray(points[pairs])


def check_size(figures: int, rounds: int) -> None:
    limits.ODDS_STATES.check(sum(comb(figures, used) for used in range(rounds)))


def expected_total(shapes: Sequence[Shape], dice: PackingDice, rounds: int) -> float:
    """The mean final score when every round takes the unused figure that is best for the whole game."""
    check_size(len(shapes), rounds)
    rolls = _rolls(dice)
    scores = np.array([figure_odds(shape, dice).best for shape in shapes])
    # Rolls that score alike on every figure are one case.
    order = np.lexsort(scores)
    scores = scores[:, order]
    starts = np.flatnonzero(np.append(True, (scores[:, 1:] != scores[:, :-1]).any(axis=0)))
    scores, throws = scores[:, starts].astype(np.int64) * _ONE, np.add.reduceat(rolls.throws[order], starts)

    bits = [1 << figure for figure in range(len(shapes))]
    to_come: dict[int, int] = {}  # the figures used so far → the points that the remaining rounds bring
    for played in reversed(range(rounds)):
        states = [sum(used) for used in combinations(bits, played)]
        after = np.array([[_NEVER if used & bit else to_come.get(used | bit, 0) for bit in bits] for used in states])
        means: list[int] = []
        for start in range(0, len(states), 64):
            best = (after[start : start + 64, :, None] + scores).max(axis=1)
            means += (best @ throws // rolls.all_throws).tolist()
        to_come = dict(zip(states, means, strict=True))
    return to_come[0] / _ONE


class VolumeOdds(NamedTuple):
    volume: int
    chance: float
    mean_best: float
    """On the figure that is best for each throw of this volume, while none has been used."""


def volume_odds(shapes: Sequence[Shape], dice: PackingDice) -> list[VolumeOdds]:
    rolls = _rolls(dice)
    best = np.max([figure_odds(shape, dice).best for shape in shapes], axis=0)
    throws, points = np.bincount(rolls.volume, rolls.throws), np.bincount(rolls.volume, rolls.throws * best)
    return [
        VolumeOdds(volume, float(throws[volume]) / rolls.all_throws, float(points[volume] / throws[volume]))
        for volume in np.flatnonzero(throws).tolist()
    ]
