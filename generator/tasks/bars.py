"""Lengths drawn to one scale, so that they can be compared: as rods where those can be read, or else as bars."""

from collections.abc import Sequence
from typing import NamedTuple, Self

from generator.document import Item, Path, Rect, Style
from generator.layout.blocks import Block, Box, beside, block, line, stacked
from generator.layout.figures import TRUE_CELL
from generator.layout.grids import grid_lines
from generator.tasks.desk import Desk
from generator.tasks.rod_rows import least_numbered_cell, rod_row, tens_and_rest
from generator.theme import LONGEST_ROD, WHITE

PLAINLY_SMALLER = 7
"""No cell is between this and true size, or pupils would try their rods on it."""
LONGEST_IN_RODS = 20
"""A longer length is not laid in one row of rods: it is a pile of tens and a rest, or a bar with its number."""
_LEAST_ROD_CELL = 3.4
_WIDEST_BARS = 135
_SMALL_BARS = 60
_FLATTEST = 0.9  # of a bar's height, for one unit of its length
_BAR_TINT = 0.35
_PILE_CELL = 0.62  # of the desk's
_ARROW = 1.2
_PAST_RODS = 1.6


class Bars(NamedTuple):
    desk: Desk
    cell: float
    """What one unit measures along a row."""
    height: float
    """Of a row. It is more than `cell` where rods would be too thin to read."""

    @classmethod
    def fitting(cls, desk: Desk, length: int) -> Self:
        """For rows of up to this length. They are true size if the desk is and has the room."""
        if fits_true_size(desk, length):
            return cls(desk, TRUE_CELL, TRUE_CELL)
        largest = desk.cell if desk.small else _largest_cell(desk)
        cell = min(largest, desk.width / length - 0.001)
        return cls(desk, cell, cell) if cell >= min(largest, _LEAST_ROD_CELL) else cls._numbered(desk, length)

    @classmethod
    def countable(cls, desk: Desk, length: int) -> Self:
        """As `fitting`, but bars wherever there would be too many squares to count."""
        return cls.fitting(desk, length) if length <= LONGEST_IN_RODS else cls._numbered(desk, length)

    @classmethod
    def _numbered(cls, desk: Desk, length: int) -> Self:
        height = max(least_numbered_cell(desk), min(desk.cell * 1.2, PLAINLY_SMALLER))
        width = min(desk.width, _SMALL_BARS if desk.small else _WIDEST_BARS) - 0.01
        return cls(desk, min(width / length, height * _FLATTEST), height)

    @property
    def are_rods(self) -> bool:
        return self.cell == self.height

    def as_rods(self) -> Self:
        """However thin they are."""
        return self._replace(height=self.cell)

    def shows(self, length: int) -> bool:
        """Whether this length can be read from its rod's marks or its bar's number."""
        return self.are_rods or bool(self._label(Box(0, 0, length * self.cell, self.height), str(length), True))

    def rods(self, lengths: Sequence[int], numbered: bool = False) -> Block:
        """End to end. A length past the longest rod is tens and a rest, or one bar if those cannot be drawn."""
        if self.are_rods:
            return rod_row(self.desk, [rod for each in lengths for rod in tens_and_rest(each)], self.cell, numbered)
        return beside([self._bar(length) for length in lengths], 0)

    def whole(self, length: int, numbered: bool = False) -> Block:
        """A length that is to be divided. A long one is a single bar with its number."""
        return self.rods([length], numbered) if length <= LONGEST_IN_RODS else self._bar(length)

    def _bar(self, length: int) -> Block:
        pen = self.desk.pen
        color = pen.rod_color(length) if length <= LONGEST_ROD else pen.theme.line
        return self._labelled(length, Style(pen.fill(color, _BAR_TINT), pen.theme.ink, 0.4), str(length), bold=True)

    def place(self, length: int, mark: str = "?") -> Block:
        """Dashed, for a rod that is asked for. Once solved, the rod lies faintly in it."""
        pen = self.desk.pen
        solved = self.desk.solved
        fill = pen.fill(pen.rod_color(length), _BAR_TINT) if solved and length <= LONGEST_ROD else None
        style = pen.border._replace(dash=(1, 1.2), fill=fill)
        return self._labelled(length, style, str(length) if solved else mark, bold=solved)

    def _labelled(self, length: int, style: Style, label: str, bold: bool) -> Block:
        box = Box(0, 0, length * self.cell, self.height)
        return block([Rect(*box, style, min(self.height, box.width) / 10), *self._label(box, label, bold)], *box[2:])

    def _label(self, box: Box, text: str, bold: bool) -> list[Item]:
        """None where it has no room."""
        pen = self.desk.pen
        size = pen.scale.body if self.cell == TRUE_CELL else pen.scale.small
        if not text or size > box.height or pen.width(text, size, bold) + 0.4 > box.width:
            return []
        return [pen.text(box.x + box.width / 2, box.y + box.height / 2, text, size, bold=bold, anchor=0.5)]

    def gap(self, length: int) -> Block:
        """An arrow with two heads that measures so much, and asks how much it is."""
        pen = self.desk.pen
        width = length * self.cell
        middle = self.height / 2
        text = str(length) if self.desk.solved else "?"
        label = self._label(Box(0, 0, width, self.height), text, self.desk.solved)
        clear = pen.width(text, self.desk.size, True) / 2 + 0.8 if label else 0
        head = min(_ARROW, width / 3)
        runs = [[(width, 0.0), (width, self.height)]]
        if width / 2 - clear >= head:
            for tip, way in (0.3, 1), (width - 0.3, -1):
                runs.append([(tip, middle), (width / 2 - way * clear, middle)])
                runs.append([(tip + way * head, middle - head), (tip, middle), (tip + way * head, middle + head)])
        return block([Path(runs, Style(stroke=pen.theme.accent, width=0.4)), *label], width, self.height)

    def strip(self, length: int, rows: int = 1, squared: bool = True) -> Block:
        """Empty rows to lay or draw rods on. Bars have no squares."""
        pen = self.desk.pen
        box = Box(0, 0, length * self.cell, rows * self.height)
        items: list[Item] = [Rect(*box, pen.border._replace(fill=WHITE), role="strip")]
        if squared and self.are_rods:
            items.append(Path(grid_lines(length, rows, self.cell), pen.thin))
        else:
            items += [line((0, n * self.height), (box.width, n * self.height), pen.thin) for n in range(1, rows)]
        return block(items, box.width, box.height)

    def above(self, *rows: Block) -> Block:
        """Rows that start together."""
        return stacked(rows, self.height / 10)


def fits_true_size(desk: Desk, length: int) -> bool:
    return desk.true_size and length * TRUE_CELL <= desk.width


def cell_for_row(desk: Desk, length: int) -> float:
    """With which a row of this length fits on one line. At true size it may have to be led on."""
    return TRUE_CELL if desk.true_size else round(min(_largest_cell(desk), desk.width / length - 0.01), 2)


def _largest_cell(desk: Desk) -> float:
    """Of a row that is not true size. It is low, so its cells can be larger than a figure's."""
    return min(desk.cell * 1.3, PLAINLY_SMALLER)


def pile_cell(desk: Desk, columns: float = LONGEST_ROD) -> float:
    """For rods that lie one under another, in a picture that is so many cells wide."""
    if desk.true_size and columns * TRUE_CELL <= desk.width:
        return TRUE_CELL
    return round(min(desk.cell * _PILE_CELL, desk.width / columns - 0.01), 2)


def pile(desk: Desk, lengths: Sequence[int], cell: float, align: float = 0) -> Block:
    return in_fives([rod_row(desk, [length], cell) for length in lengths], cell, align)


def in_fives(rods: Sequence[Block], cell: float, align: float = 0) -> Block:
    """One under another, a little apart so that they are not one grid, and further after every five."""
    gap = 0.6 + cell * 0.06
    return stacked([stacked(rods[start : start + 5], gap, align) for start in range(0, len(rods), 5)], 2.4 * gap, align)


def cut_at(desk: Desk, picture: Block, x: float) -> Block:
    """With a dashed line down through it. The line lies on white, so that it shows on a rod of any colour."""
    height = picture.height + 2 * _PAST_RODS
    ends = (x, 0), (x, height)
    under = line(*ends, Style(stroke=WHITE, width=1.1))
    cut = line(*ends, Style(stroke=desk.pen.theme.ink, width=0.6, dash=(1.2, 1.4)))
    return block([picture.at(0, _PAST_RODS), under, cut], picture.width, height)
