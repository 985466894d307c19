"""Rows of one or two task boxes, and how they share a page's height."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from generator.layout.blocks import Box
from generator.materials.worksheet.boxes import Filling

PADDING = 2.6
"""Inside a box."""
GAP = 2.6
"""Between two boxes."""
_MOST_SPARE = 26
"""Of a page's spare height, for each row."""
_MOST_SPARE_LINES = 2


class BoxRow(NamedTuple):
    fillings: Sequence[Filling]
    """None at all in the lead's row."""
    height: float
    exercises: Sequence[int] = ()
    """Which exercise each filling is of."""

    def boxes(self, room: Box) -> list[Box]:
        """One for each filling, side by side."""
        count = len(self.fillings)
        step = (room.width + GAP) / max(1, count)
        return [room._replace(x=room.x + index * step, width=step - GAP) for index in range(count)]


def row_of(fillings: Sequence[Filling], exercises: Sequence[int], least: float = 0) -> BoxRow:
    return BoxRow(fillings, max(least, max(each.height for each in fillings) + 2 * PADDING), exercises)


def height_of(rows: Sequence[BoxRow]) -> float:
    return sum(row.height + GAP for row in rows) - GAP


def placed(rows: Sequence[BoxRow], room: Box) -> Iterator[tuple[BoxRow, Box]]:
    """The page's spare height goes first to lines for working, and the rest is shared out."""
    left = room.height - height_of(rows) - 0.001
    steps = [max((each.spare_line.height for each in row.fillings if each.spare_line), default=0) for row in rows]
    gains = [0.0] * len(rows)
    for index in list(range(len(rows))) * _MOST_SPARE_LINES:
        if steps[index] <= left:
            gains[index] += steps[index]
            left -= steps[index]
    spare = max(0, min(_MOST_SPARE, left / len(rows)))
    y = room.y
    for row, gain in zip(rows, gains, strict=True):
        height = row.height + gain + spare if row.fillings else row.height
        yield row, Box(room.x, y, room.width, height)
        y += height + GAP
