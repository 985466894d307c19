"""A shape made of square cells."""

from collections.abc import Iterable, Iterator
from functools import cached_property

Cell = tuple[int, int]
"""Row and column, from 0 at the top left."""


def neighbours(cell: Cell) -> tuple[Cell, ...]:
    row, column = cell
    return (row - 1, column), (row, column + 1), (row + 1, column), (row, column - 1)


def pieces(cells: Iterable[Cell]) -> list[set[Cell]]:
    """The groups of cells that are joined edge to edge, in reading order."""
    left = set(cells)
    found = []
    while left:
        piece = {min(left)}
        edge = list(piece)
        while edge:
            joined = [cell for cell in neighbours(edge.pop()) if cell in left and cell not in piece]
            piece.update(joined)
            edge += joined
        left -= piece
        found.append(piece)
    return found


class Shape:
    """Immutable. Its cells are moved so that it touches row 0 and column 0."""

    def __init__(self, cells: Iterable[Cell]) -> None:
        given = list(cells)
        rows, columns = zip(*given, strict=True)
        top = min(rows)
        left = min(columns)
        self.cells: frozenset[Cell] = frozenset([(row - top, column - left) for row, column in given])
        self.rows: int = 1 + max(rows) - top
        self.columns: int = 1 + max(columns) - left
        self.area = len(self.cells)

    @classmethod
    def of(cls, text: str) -> "Shape":
        """From clean text such as `XXX./XXXX`. `config.shapes` reads what people type."""
        rows = text.replace("/", " ").split()
        return cls((r, c) for r, row in enumerate(rows) for c, mark in enumerate(row) if mark == "X")

    @cached_property
    def text(self) -> str:
        columns = range(self.columns)
        return "/".join("".join("X" if (r, c) in self.cells else "." for c in columns) for r in range(self.rows))

    def __repr__(self) -> str:
        return f"Shape.of({self.text!r})"

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Shape) and self.cells == other.cells

    def __hash__(self) -> int:
        return hash(self.cells)

    def turned(self, quarters: int = 1) -> "Shape":
        """Turned clockwise."""
        cells: Iterable[Cell] = self.cells
        for _ in range(quarters % 4):
            cells = [(column, -row) for row, column in cells]
        return Shape(cells)

    def mirrored(self) -> "Shape":
        """Left and right swapped."""
        return Shape((row, -column) for row, column in self.cells)

    @cached_property
    def family(self) -> str:
        """The same text for all shapes that differ only by turning or mirroring."""
        rows = self.text.split("/")
        columns = ["".join(column) for column in zip(*rows, strict=True)]
        texts = ["/".join(lines) for each in (rows, columns) for lines in (each, each[::-1])]
        return min(*texts, *(text[::-1] for text in texts))

    @property
    def symmetric(self) -> bool:
        return self in (self.mirrored(), self.turned(2), self.mirrored().turned(2))

    @cached_property
    def perimeter(self) -> int:
        """In cell sides, the edges of holes included."""
        cells = self.cells
        shared_sides = sum([((r + 1, c) in cells) + ((r, c + 1) in cells) for r, c in cells])
        return 4 * self.area - 2 * shared_sides

    @cached_property
    def holes(self) -> int:
        frame = {(r, c) for r in range(-1, self.rows + 1) for c in range(-1, self.columns + 1)}
        return len(pieces(frame - self.cells)) - 1

    @cached_property
    def outline(self) -> tuple[tuple[Cell, ...], ...]:
        """The corners of each closed border: clockwise outside, anticlockwise round holes."""
        return tuple(_loops(self.cells))


def _loops(cells: frozenset[Cell]) -> Iterator[tuple[Cell, ...]]:
    # Each side that faces up, right, down or left, as its first corner and the step along it.
    edges = {((r, c), (0, 1)) for r, c in cells if (r - 1, c) not in cells}
    edges |= {((r, c + 1), (1, 0)) for r, c in cells if (r, c + 1) not in cells}
    edges |= {((r + 1, c + 1), (0, -1)) for r, c in cells if (r + 1, c) not in cells}
    edges |= {((r + 1, c), (-1, 0)) for r, c in cells if (r, c - 1) not in cells}
    while edges:
        corner, step = first = min(edges)
        loop = []
        walked = {first}
        while True:
            corner = corner[0] + step[0], corner[1] + step[1]
            # Where two cells meet only at a corner, turning left keeps a hole apart from the outside.
            to_left = -step[1], step[0]
            to_right = step[1], -step[0]
            onward = to_left if (corner, to_left) in edges else step if (corner, step) in edges else to_right
            if onward != step:
                loop.append(corner)
            step = onward
            if (corner, step) == first:
                break
            walked.add((corner, step))
        edges -= walked
        yield (loop[-1], *loop[:-1])
