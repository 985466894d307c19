"""Rods lying on a figure."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from generator.games.packing.rods import Roll
from generator.games.packing.scoring import STANDARD, Result, Scoring
from generator.geometry.polyomino import Cell, Shape


class Packing(NamedTuple):
    shape: Shape
    roll: Roll
    layers: tuple[tuple[tuple[Cell, ...], ...], ...]
    """For each layer, the cells under each of its rods."""
    scoring: Scoring = STANDARD

    @classmethod
    def filled_with_whites(
        cls, shape: Shape, roll: Roll, layers: Iterable[Sequence[tuple[Cell, ...]]], whites: int
    ) -> "Packing":
        """The long rods as they are given, and white cubes in the first free cells, the lower layer first."""
        done = []
        for rods in layers:
            cubes = [(cell,) for cell in sorted(shape.cells.difference(*rods))[:whites]]
            whites -= len(cubes)
            done.append(tuple(sorted([*rods, *cubes])))
        return cls(shape, roll, tuple(done))

    @property
    def left_over(self) -> Roll:
        return self.roll.without(Roll.of(len(rod) for layer in self.layers for rod in layer))

    @property
    def result(self) -> Result:
        return Result(self.shape.area, self.roll.volume, len(self.layers), self.left_over.volume, self.scoring)

    def placements(self, origin: Cell = (0, 0)) -> list[dict[str, object]]:
        """The rods as JSON has them. `origin` is where the figure's first row and column were typed."""
        return [placement(rod, number, origin) for number, layer in enumerate(self.layers, 1) for rod in layer]


def placement(rod: Sequence[Cell], layer: int, origin: Cell = (0, 0)) -> dict[str, object]:
    return {
        "length": len(rod),
        "layer": layer,
        "row": rod[0][0] + origin[0],
        "column": rod[0][1] + origin[1],
        "direction": "across" if rod[0][0] == rod[-1][0] else "down",
    }
