"""The fixed measure by which dealing asks whether a board fits its page.

Generated boards, and the order of their figures, follow from these answers. Game records and reprints
depend on the boards, so nothing here may change, and nothing here follows the page's design or its reader.
The page keeps the other half of the bargain: whatever fits by this measure, it sets on one sheet.
"""

from collections.abc import Sequence
from typing import NamedTuple

from generator.document import Paper
from generator.geometry.polyomino import Shape

GAP = 4
STRIP = 9
"""The height kept for a figure's label."""
CAPTION_SIZE = 3.3
_MARGINS = 22
_HEADER_AND_FOOTER = 39
_LETTER = 7.6
_POINTS = 14
_CAPTION_PADDING = 1.1
_NO_CAPTION = 1
_WIDEST_CAPTION = 26
_SLACK = 1e-6
# In ems: the room that is kept for the word "area", by the config's language, and for each digit after it.
# These are fixed, so a translation can be corrected without changing anyone's boards.
_AREA_WORD = {"fi": 3415 / 2048, "uk": 6870 / 2048}
_USUAL_AREA_WORD = 4835 / 2048
_DIGIT = 1200 / 2048
WIDEST_LABEL = _LETTER + _WIDEST_CAPTION + _POINTS

Size = tuple[float, float]
Rows = list[list[int]]


def area_caption(language: str, area: int) -> float:
    """The width, in ems, that is kept for the words that give a figure's area."""
    return _AREA_WORD.get(language, _USUAL_AREA_WORD) + _DIGIT * len(str(area))


class PageGauge(NamedTuple):
    paper: Paper
    cell: float
    captions: tuple[float, ...] = ()
    """By area, the width of the words that give it, if they are shown."""

    @property
    def width(self) -> float:
        return self.paper.width - _MARGINS

    @property
    def height(self) -> float:
        return self.paper.height - _HEADER_AND_FOOTER

    @property
    def largest(self) -> tuple[int, int]:
        """The most rows and columns that a figure can have."""
        return int((self.height - STRIP) / self.cell), int(self.width / self.cell)

    def size(self, shape: Shape, title: float = 0) -> Size:
        """`title` is the width of the figure's title at `CAPTION_SIZE`."""
        words = max(title, self.captions[shape.area] if self.captions else 0)
        caption = words + _CAPTION_PADDING if words else _NO_CAPTION
        label = _LETTER + min(caption, _WIDEST_CAPTION) + _POINTS
        return max(shape.columns * self.cell, label), STRIP + shape.rows * self.cell

    def holds(self, shape: Shape) -> bool:
        width, height = self.size(shape)
        return width <= self.width + _SLACK and height <= self.height + _SLACK

    def largest_cell(self, shape: Shape) -> float:
        """With cells of this size the figure would just fit."""
        return min(self.width / shape.columns, (self.height - STRIP) / shape.rows)

    def on_one_page(self, shapes: Sequence[Shape]) -> tuple[Shape, ...] | None:
        """The figures in an order in which they fit one page, or None."""
        order = self.order([self.size(shape) for shape in shapes])
        return tuple(shapes[index] for index in order) if order else None

    def order(self, sizes: Sequence[Size]) -> list[int] | None:
        """The given order if that will do, or else one with figures of like height together."""
        if any(width > self.width + _SLACK for width, _ in sizes):
            return None
        indexes = list(range(len(sizes)))
        if self._low_enough(self._in_turn(sizes), sizes):
            return indexes
        for wide_first in (1, -1):
            indexes.sort(key=lambda index: (-sizes[index][1], -wide_first * sizes[index][0], index))
            rows = self._first_fit(indexes, sizes)
            if self._low_enough(rows, sizes):
                return [index for row in sorted(map(sorted, rows)) for index in row]
        return None

    def overflow(self, sizes: Sequence[Size]) -> float:
        """By about how much the figures are too tall for one page. It is 0 if they fit."""
        if self.order(sizes):
            return 0
        tallest_first = sorted(range(len(sizes)), key=lambda index: -sizes[index][1])
        return max(_SLACK, self._height_of(self._first_fit(tallest_first, sizes), sizes) - self.height)

    def _in_turn(self, sizes: Sequence[Size]) -> Rows:
        rows: Rows = []
        left = 0.0
        for index, (width, _) in enumerate(sizes):
            if not rows or width > left + _SLACK:
                rows.append([])
                left = self.width
            rows[-1].append(index)
            left -= width + GAP
        return rows

    def _first_fit(self, indexes: Sequence[int], sizes: Sequence[Size]) -> Rows:
        rows: Rows = []
        for index in indexes:
            for row in rows:
                if sum(sizes[each][0] + GAP for each in row) + sizes[index][0] <= self.width + _SLACK:
                    row.append(index)
                    break
            else:
                rows.append([index])
        return rows

    def _low_enough(self, rows: Rows, sizes: Sequence[Size]) -> bool:
        return self._height_of(rows, sizes) <= self.height + _SLACK

    def _height_of(self, rows: Rows, sizes: Sequence[Size]) -> float:
        return sum(max(sizes[index][1] for index in row) + GAP for row in rows) - GAP
