"""Every distinct roll of the five dice, and how many throws give it."""

from array import array
from collections import Counter, defaultdict
from collections.abc import Sequence
from functools import cached_property, lru_cache
from itertools import product
from math import prod

from generator.games.packing.counts import count_space, volume_of
from generator.games.packing.rods import PackingDice

Scores = Sequence[int]
"""A number for each distinct roll, in the order of `Throws.ways`."""


class Throws:
    """The rolls are listed by their long rods, in the order of `space`, and then by their whites."""

    def __init__(self, dice: PackingDice) -> None:
        self.space = count_space(dice.most.long)
        self.total = prod(map(len, dice.faces))
        whites, *others = (sorted(Counter(faces).items()) for faces in dice.faces)
        self.whites = dict(whites)
        """How many faces show each count of white cubes."""
        self.long_indexes: list[int] = []
        self.long_volumes: list[int] = []
        self._long_ways: list[int] = []
        self._by_ways: dict[int, int] = defaultdict(int)
        for shown in product(*others):
            counts, faces = zip(*shown, strict=True)
            index = self.space.index(counts)
            self.long_indexes.append(index)
            self.long_volumes.append(volume_of(counts))
            self._long_ways.append(prod(faces))
            self._by_ways[prod(faces)] |= 1 << index

    @cached_property
    def ways(self) -> Scores:
        return array("h", [long * white for long in self._long_ways for white in self.whites.values()])

    @cached_property
    def volumes(self) -> Scores:
        return [long + white for long in self.long_volumes for white in self.whites]

    def giving(self, white: int, long_counts: int) -> int:
        """How many throws give so many whites and one of this set of counts of long rods."""
        long = sum(ways * (long_counts & counts).bit_count() for ways, counts in self._by_ways.items())
        return self.whites[white] * long


throws_of = lru_cache(maxsize=8)(Throws)
