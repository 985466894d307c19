"""Sets of long-rod counts, each set held in one integer with a bit for every count.

A white cube fits any free cell, so only the four longer rods make packing hard. With the standard dice there are
6 · 6 · 5 · 4 = 720 counts of them, and one shift adds a rod to every count of a set at once.
"""

from bisect import bisect_left
from collections.abc import Iterator
from functools import cache, lru_cache
from itertools import accumulate
from math import prod
from operator import mul, or_

from generator import limits

LONG = (2, 3, 4, 5)
Counts = tuple[int, ...]
"""How many rods there are of each length in `LONG`."""

_DIGIT_VALUES = bytes.maketrans(b"01", b"\0\1")


def volume_of(counts: Counts) -> int:
    return sum(map(mul, counts, LONG))


def bits_of(number: int) -> Iterator[int]:
    """The places of its ones, highest first."""
    while number:
        place = number.bit_length() - 1
        number ^= 1 << place
        yield place


def _byte_for_each_bit(bits: int) -> int:
    """0b101 becomes 0x010001."""
    return int.from_bytes(f"{bits:b}".encode().translate(_DIGIT_VALUES), "big")


class CountSpace:
    """Every count from none up to `most`. Yellow varies fastest."""

    def __init__(self, most: Counts) -> None:
        self.most = most
        self.size = prod(count + 1 for count in most)
        limits.SOLVER_COUNTS.check(self.size)
        self.strides = tuple(prod(count + 1 for count in most[rod + 1 :]) for rod in range(len(LONG)))
        self.everything = (1 << self.size) - 1
        self.up_to = lru_cache(maxsize=1024)(self._up_to)
        self.using = tuple(self.everything ^ self.up_to((*most[:rod], 0, *most[rod + 1 :])) for rod in range(len(LONG)))
        """For each rod, the counts that have at least one of it."""
        self.weighing = cache(self._weighing)
        self._corner = lru_cache(maxsize=1024)(self._corner_at)

    def index(self, counts: Counts) -> int:
        return sum(map(mul, counts, self.strides))

    def counts(self, index: int) -> Counts:
        return tuple(index // stride % (most + 1) for stride, most in zip(self.strides, self.most, strict=True))

    def members(self, chosen: int) -> Iterator[Counts]:
        return map(self.counts, bits_of(chosen))

    def _corner_at(self, index: int) -> int:
        return self.up_to(self.counts(index))

    def _up_to(self, counts: Counts) -> int:
        """Every count that takes no more of any rod than this one."""
        chosen = 1
        for count, stride, most in zip(counts, self.strides, self.most, strict=True):
            chosen = sum(chosen << stride * n for n in range(min(count, most) + 1))
        return chosen

    def greatest(self, chosen: int) -> int:
        """The members of a downward-closed set to which no rod can be added."""
        smaller = 0
        for using, stride in zip(self.using, self.strides, strict=True):
            smaller |= (chosen & using) >> stride
        return chosen & ~smaller

    def doubled(self, chosen: int) -> int:
        """Every sum of two members of a downward-closed set."""
        sums = 0
        for index in bits_of(self.greatest(chosen)):
            # Only those counts are added to this one that keep the sum inside the space.
            sums |= (chosen & self._corner(self.size - 1 - index)) << index
        for using, stride, most in zip(self.using, self.strides, self.most, strict=True):
            for _ in range(most):
                sums |= (sums & using) >> stride
        return sums

    def left_out(self, chosen: int) -> bytes:
        """For each count, the least volume of its rods that must go for the rest to be in a downward-closed set."""
        within = [chosen]  # item n is the counts that need to lose at most n
        digits = [0] * 8  # item n is the counts whose loss has this binary digit
        while within[-1] != self.everything:
            loss = len(within)
            reached = within[-1]
            for length, using, stride in zip(LONG, self.using, self.strides, strict=True):
                if length <= loss:
                    reached |= within[loss - length] << stride & using
            for digit in range(loss.bit_length()):
                if loss >> digit & 1:
                    digits[digit] |= reached ^ within[-1]
            within.append(reached)
        losses = sum(_byte_for_each_bit(counts) << digit for digit, counts in enumerate(digits))
        return losses.to_bytes(self.size, "little")

    def greatest_volume(self, chosen: int) -> int:
        return bisect_left(self.weighing(LONG), True, key=lambda at_most: chosen & at_most == chosen)

    def with_volume(self, low: int, high: int) -> int:
        at_most = self.weighing(LONG)
        top = len(at_most) - 1
        return 0 if high < 0 else at_most[min(high, top)] & ~(at_most[min(low - 1, top)] if low > 0 else 0)

    def _weighing(self, weights: Counts) -> list[int]:
        """Item n is the set of counts that weigh at most n. The list covers two layers of the largest figure."""
        exactly = [1] + [0] * (2 * limits.FIGURE_CELLS.most)
        for weight, stride, most in zip(weights, self.strides, self.most, strict=True):
            before = [(total, chosen) for total, chosen in enumerate(exactly) if chosen]
            for n in range(1, most + 1):
                for total, chosen in before:
                    if total + n * weight < len(exactly):
                        exactly[total + n * weight] |= chosen << stride * n
        return list(accumulate(exactly, or_))


count_space = lru_cache(maxsize=32)(CountSpace)
