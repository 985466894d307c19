"""Reads a figure's drawing."""

import re

from generator import limits
from generator.geometry.polyomino import Cell, Shape, pieces
from generator.text.errors import Place, problem

CELL_MARKS = "Xx×Хх#*Oo1@+■█▪●⬛"
GAP_MARKS = "._-0·□⬜…–"
MARKS = CELL_MARKS + GAP_MARKS
_SAME_MARK = str.maketrans("x×Ххo", "XXXXO")
_TEXT_FOR_A_CELL = 200
"""Far more letters than any figure needs for each of its cells."""
_ROW_END = re.compile("/ *\n|[/\n]")
_SPACED_ROW = re.compile(r"\S( \S)*")  # . X .


def looks_drawn(text: str) -> bool:
    return all(mark in MARKS or mark in "/ \n" for mark in text) or "/" in text or "\n" in text.strip()


def parse_shape(text: str) -> Shape:
    return Shape(parse_cells(text))


def parse_cells(text: str, place: Place | None = None) -> set[Cell]:
    """The cells where they were typed, which may be past empty rows and columns."""
    limits.FIGURE_CELLS.check(len(text) / _TEXT_FOR_A_CELL, place)
    rows = _rows(text.replace("…", "...").replace("\u00a0", " ").translate(_SAME_MARK))
    marks = dict.fromkeys("".join(rows))
    if strange := next((mark for mark in marks if mark not in MARKS + " "), None):
        raise problem("strange-mark", place, mark=strange)
    if " " in marks:
        raise problem("spaces-in-figure", place)
    if len(used := [mark for mark in marks if mark in CELL_MARKS]) > 1:
        raise problem("mixed-marks", place, first=used[0], second=used[1])
    cells = {(r, c) for r, row in enumerate(rows) for c, mark in enumerate(row) if mark in CELL_MARKS}
    if not cells:
        raise problem("no-cells", place)
    limits.FIGURE_CELLS.check(len(cells), place)
    if len(parts := pieces(cells)) > 1:
        row, column = min(parts[1])
        raise problem("figure-in-pieces", place, n=len(parts), row=row + 1, column=column + 1)
    return cells


def _rows(text: str) -> list[str]:
    """Spaces are dropped only where they cannot stand for gaps."""
    rows = [row.rstrip() for row in _ROW_END.split(text.rstrip("/ \n").lstrip("\n"))]
    if "\n" in text.strip():
        indent = min((len(row) - len(row.lstrip()) for row in rows if row), default=0)
        rows = [row[indent:] for row in rows]
    elif len({len(row.strip()) for row in rows}) == 1 and len({len(row) for row in rows[1:]}) <= 1:
        rows = [row.strip() for row in rows]
    if len(rows) > 1 and all(map(_SPACED_ROW.fullmatch, rows)):
        rows = [row[::2] for row in rows]
    return rows
