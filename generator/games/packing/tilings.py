"""Counts the ways to fill a figure exactly."""

from functools import cache

from generator.games.packing.rods import LENGTHS, Roll
from generator.geometry.polyomino import Shape


def count_tilings(shape: Shape, roll: Roll, enough: int) -> int:
    """Different pictures that use every rod and every cell. Counting stops at `enough`."""
    if roll.volume != shape.area:
        return 0
    if shape.columns > shape.rows:
        shape = shape.turned()
    width = shape.columns + 1
    lying = [{sum(1 << step * n for n in range(length)) for step in (1, width)} for length in LENGTHS]

    @cache
    def ways(free: int, rods: tuple[int, ...]) -> int:
        if not any(rods[1:]):
            return 1
        first = free & -free  # the lowest bit
        total = 0
        for index in reversed(range(len(rods))):
            if rods[index]:
                for rod in lying[index]:
                    if free & (cells := rod * first) == cells:
                        total += ways(free ^ cells, (*rods[:index], rods[index] - 1, *rods[index + 1 :]))
                        if total >= enough:
                            return enough
        return total

    return ways(sum(1 << row * width + column for row, column in shape.cells), tuple(roll))
