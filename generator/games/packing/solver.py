"""Answers for one figure, in one layer or two, from the table that the search fills."""

from functools import cached_property, lru_cache
from math import prod
from operator import le

from generator.chance import Chance
from generator.games.packing.counts import LONG, Counts, count_space, volume_of
from generator.games.packing.packing import Packing
from generator.games.packing.rods import Roll
from generator.games.packing.scoring import LAYERS, STANDARD, Result, Scoring
from generator.games.packing.search import Rod, Scan, search
from generator.geometry.polyomino import Shape

_LARGE_ROLL = 2000  # counts of long rods; the standard dice give at most 720
_ATTEMPTS = 24
_ATTEMPT_STEPS = 1000


class Solver:
    """Knows every roll that has at most `most` of each long rod."""

    def __init__(self, shape: Shape, most: Counts) -> None:
        self.shape = shape
        self.space = count_space(most)
        self.one_layer, self._scans = search(shape, self.space)
        self._witnesses: dict[Counts, list[Rod]] = {}
        if len(self._scans) > 1:  # a long search leaves too much in memory to keep for later
            self._witnesses = self.witnesses
            self._scans = []

    @cached_property
    def _greatest(self) -> list[Counts]:
        return list(self.space.members(self.space.greatest(self.one_layer)))

    @property
    def witnesses(self) -> dict[Counts, list[Rod]]:
        """A packing for each of the greatest counts that fit. Any other is part of one of these."""
        return {counts: self._witness(counts) for counts in self._greatest}

    def _witness(self, counts: Counts) -> list[Rod]:
        if counts not in self._witnesses:
            self._witnesses[counts] = next(rods for scan in self._scans if (rods := scan.witness(counts)) is not None)
        return self._witnesses[counts]

    @cached_property
    def two_layers(self) -> int:
        # An upper rod may bridge a gap, so each layer is a packing on its own.
        return self.space.doubled(self.one_layer)

    def fitting(self, layers: int) -> int:
        return self.one_layer if layers == 1 else self.two_layers

    def _choices(self, roll: Roll, layers: int, volume: int) -> int:
        """The counts of long rods with which this roll can put exactly `volume` on the figure."""
        if not 0 <= volume <= self.shape.area * layers:
            return 0
        return self.fitting(layers) & self.space.up_to(roll.long) & self.space.with_volume(volume - roll.white, volume)

    def can_place(self, roll: Roll, layers: int, volume: int) -> bool:
        return bool(self._choices(roll, layers, volume))

    def fits(self, roll: Roll, layers: int = 1) -> bool:
        return self.can_place(roll, layers, roll.volume)

    def most_packed(self, roll: Roll, layers: int) -> int:
        long = self.space.greatest_volume(self.fitting(layers) & self.space.up_to(roll.long))
        return min(self.shape.area * layers, long + roll.white)

    def fullest(self, roll: Roll, layers: int, scoring: Scoring = STANDARD) -> Result:
        volume = roll.volume
        return Result(self.shape.area, volume, layers, volume - self.most_packed(roll, layers), scoring)

    def best(self, roll: Roll, scoring: Scoring = STANDARD) -> Result:
        """No rod that fits may be held back: the better of the fullest one layer and the fullest two."""
        return max((self.fullest(roll, layers, scoring) for layers in scoring.layers), key=lambda result: result.points)

    def pack(self, roll: Roll, result: Result) -> Packing:
        """A packing for a result that this solver gave."""
        volume = result.volume - result.left
        counts = next(self.space.members(self._choices(roll, result.layers, volume)))
        parts = [counts] if result.layers == 1 else self._split(counts)
        packing = Packing.filled_with_whites(self.shape, roll, map(self._layer, parts), volume - volume_of(counts))
        return packing._replace(scoring=result.scoring)

    def _split(self, counts: Counts) -> list[Counts]:
        lowers = sorted((tuple(map(min, counts, each)) for each in self._greatest), key=volume_of, reverse=True)
        pairs = ([lower, tuple(all_ - low for all_, low in zip(counts, lower, strict=True))] for lower in lowers)
        return next(pair for pair in pairs if self.one_layer >> self.space.index(pair[1]) & 1)

    def _layer(self, counts: Counts) -> list[Rod]:
        rods = self._witness(next(most for most in self._greatest if all(map(le, counts, most))))
        return [
            rod
            for length, count in zip(LONG, counts, strict=True)
            for rod in [r for r in rods if len(r) == length][:count]
        ]


solver = lru_cache(maxsize=1024)(Solver)


def of_use(shape: Shape, roll: Roll) -> Counts:
    """The roll's long rods, but no more of each than two layers could take."""
    pairs = zip(roll.long, LONG, strict=True)
    return tuple(min(count, max(LAYERS) * (shape.area // length)) for count, length in pairs)


def best_packing(shape: Shape, roll: Roll, scoring: Scoring = STANDARD) -> Packing:
    """The best packing of any rods, also those that no dice give."""
    most = of_use(shape, roll)
    if prod(count + 1 for count in most) > _LARGE_ROLL:
        # Both are needed: leaving a rod that cannot fit may score more than getting all of them in would.
        fullest = [_plainly_fullest(shape, roll, layers) for layers in scoring.layers]
        found = [packing._replace(scoring=scoring) for packing in fullest if packing]
        if len(found) == len(fullest):
            return max(found, key=lambda packing: packing.result.points)
    known = solver(shape, most)
    return known.pack(roll, known.best(roll, scoring))


def _plainly_fullest(shape: Shape, roll: Roll, layers: int) -> Packing | None:
    """Looks for a packing that leaves no rod or no cell over. Such a one needs no further proof."""
    goal = min(roll.volume, shape.area * layers)
    for attempt in range(_ATTEMPTS):
        waiting = Chance(attempt).shuffled(length for length in roll.lengths if length > 1)
        if attempt % 2:
            waiting.sort(key=lambda length: length > 3)  # ragged figures take short rods best
        found = []
        for _ in range(layers):
            # Later attempts leave more cells to the white cubes, which fit anywhere.
            room = shape.area - min(attempt // 2, roll.white // layers)
            chosen: list[int] = []
            for length in list(waiting):
                if sum(chosen) + length <= room:
                    chosen.append(length)
                    waiting.remove(length)
            space = count_space(Roll.of(chosen).long)
            scan = Scan(shape, space)
            scan.run(1 << space.size - 1, _ATTEMPT_STEPS)
            found.append(scan.witness(space.most) or [])
        packing = Packing.filled_with_whites(shape, roll, found, roll.white)
        if roll.volume - packing.left_over.volume == goal:
            return packing
    return None
