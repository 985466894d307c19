"""The five rods, their dice and a roll."""

from collections.abc import Iterable
from functools import lru_cache
from operator import mul
from typing import NamedTuple

from generator.games.packing.counts import Counts

LENGTHS = (1, 2, 3, 4, 5)
LETTERS = "ABCDEFGHIJKLMNOPQRSTUVWXYZ"
"""The figures of a board."""
STANDARD_ROUNDS = 4
MOST_ON_A_FACE = 9


class Roll(NamedTuple):
    """How many rods there are of each length. The names are the Hungarian colours."""

    white: int = 0
    pink: int = 0
    blue: int = 0
    red: int = 0
    yellow: int = 0

    @classmethod
    def of(cls, lengths: Iterable[int]) -> "Roll":
        rods = list(lengths)
        return cls(*map(rods.count, LENGTHS))

    @property
    def lengths(self) -> list[int]:
        """The length of each rod, shortest first."""
        return [length for length, count in zip(LENGTHS, self, strict=True) for _ in range(count)]

    @property
    def volume(self) -> int:
        volume: int = sum(map(mul, LENGTHS, self))
        return volume

    @property
    def long(self) -> Counts:
        return self[1:]

    def without(self, other: "Roll") -> "Roll":
        return Roll(*(mine - theirs for mine, theirs in zip(self, other, strict=True)))

    def can_leave(self, volume: int) -> bool:
        """Whether some of these rods have exactly this volume."""
        sums = 1  # bit n says that some of the rods so far add up to n
        for length in self.lengths:
            sums |= sums << length
        return 0 <= volume <= self.volume and bool(sums >> volume & 1)


class PackingDice(NamedTuple):
    faces: tuple[tuple[int, ...], ...]
    """Six faces for each rod, white first. Face k is what a throw of k on an ordinary die stands for."""

    @property
    def most(self) -> Roll:
        return _highest_faces(self.faces)

    @property
    def lengths(self) -> list[int]:
        """The rods in play: a die of six zeros leaves its colour out of the game."""
        return [length for length, most in zip(LENGTHS, self.most, strict=True) if most]

    def volumes(self) -> dict[int, int]:
        """How many of the 7,776 throws give each volume."""
        throws = {0: 1}
        for length, faces in zip(LENGTHS, self.faces, strict=True):
            before = throws
            throws = {}
            for volume, count in before.items():
                for face in faces:
                    throws[volume + face * length] = throws.get(volume + face * length, 0) + count
        return dict(sorted(throws.items()))

    def volume_at(self, share: float) -> int:
        """The least volume that this share of all throws does not exceed."""
        throws = self.volumes()
        left = share * sum(throws.values())
        for volume, count in throws.items():
            left -= count
            if left <= 0:
                return volume
        return max(throws)


@lru_cache(maxsize=32)
def _highest_faces(faces: tuple[tuple[int, ...], ...]) -> Roll:
    return Roll(*map(max, faces))


STANDARD_DICE = PackingDice(
    ((1, 2, 3, 4, 5, 6), (1, 2, 3, 4, 5, 0), (1, 2, 3, 4, 5, 0), (1, 2, 3, 4, 1, 0), (1, 2, 3, 2, 1, 0))
)
