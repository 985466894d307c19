"""Our counts agree with the On-Line Encyclopedia of Integer Sequences. Each entry is at https://oeis.org/NUMBER."""

from functools import cache
from itertools import product

import pytest

from generator.games.packing.rods import LENGTHS, Roll
from generator.games.packing.solver import Solver
from generator.games.packing.tilings import count_tilings
from generator.geometry.polyomino import Shape, neighbours
from generator.tasks.types.data.trains import Trains

NO_LIMIT = 10**12


@cache
def polyominoes(area):
    """One of each family, grown a cell at a time."""
    if area == 1:
        return [Shape([(0, 0)])]
    grown = (
        Shape([*shape.cells, beside])
        for shape in polyominoes(area - 1)
        for beside in {beside for cell in shape.cells for beside in neighbours(cell)} - shape.cells
    )
    return list({shape.family: shape for shape in grown}.values())


def rectangle(rows, columns):
    return Shape(product(range(rows), range(columns)))


def rolls_of(volume):
    for long in product(*(range(volume // length + 1) for length in LENGTHS[1:])):
        if (white := volume - Roll(0, *long).volume) >= 0:
            yield Roll(white, *long)


def test_a000105_free_polyominoes():
    assert [len(polyominoes(area)) for area in range(1, 9)] == [1, 1, 2, 5, 12, 35, 108, 369]


@pytest.mark.parametrize(("dominoes", "published"), [(1, 1), (2, 4), (3, 23), (4, 211)])
def test_a056785_polyominoes_that_dominoes_fill(dominoes, published):
    roll = Roll(pink=dominoes)
    shapes = polyominoes(2 * dominoes)
    assert sum(Solver(shape, roll.long).fits(roll) for shape in shapes) == published
    assert sum(count_tilings(shape, roll, 1) for shape in shapes) == published


def test_a099390_domino_tilings_of_rectangles():
    published = [
        [0, 1, 0, 1, 0, 1],
        [1, 2, 3, 5, 8, 13],
        [0, 3, 0, 11, 0, 41],
        [1, 5, 11, 36, 95, 281],
        [0, 8, 0, 95, 0, 1183],
        [1, 13, 41, 281, 1183, 6728],
    ]

    def tilings(rows, columns):
        return count_tilings(rectangle(rows, columns), Roll(pink=rows * columns // 2), NO_LIMIT)

    assert [[tilings(rows, columns) for columns in range(1, 7)] for rows in range(1, 7)] == published
    assert tilings(8, 8) == 12_988_816


def test_a254414_tilings_of_rectangles_by_any_rods():
    """Up to a side of five, the game's rods are all the rods that fit."""
    published = [[1, 2, 4, 8, 16], [2, 7, 29, 124, 533], [4, 29, 257, 2408, 22873], [8, 124, 2408, 50128]]
    for rows, counts in enumerate(published, 1):
        for columns, count in enumerate(counts, 1):
            shape = rectangle(rows, columns)
            assert sum(count_tilings(shape, roll, NO_LIMIT) for roll in rolls_of(shape.area)) == count


def test_a126198_rows_of_rods_up_to_a_length():
    published = [
        [1],
        [1, 2],
        [1, 3, 4],
        [1, 5, 7, 8],
        [1, 8, 13, 15, 16],
        [1, 13, 24, 29, 31, 32],
        [1, 21, 44, 56, 61, 63, 64],
        [1, 34, 81, 108, 120, 125, 127, 128],
        [1, 55, 149, 208, 236, 248, 253, 255, 256],
        [1, 89, 274, 401, 464, 492, 504, 509, 511, 512],
    ]
    for whole, counts in enumerate(published, 1):
        rods = [tuple(range(1, longest + 1)) for longest in range(1, whole + 1)]
        assert [Trains(whole, lengths, room_for=0).answer for lengths in rods] == counts
