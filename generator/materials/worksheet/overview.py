"""The table that a class is marked from: a row for each pupil or version, and a short answer in each column."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from generator.layout.blocks import Block
from generator.layout.maths import maths_line, maths_paragraph
from generator.layout.pen import Pen
from generator.layout.scale import USUAL, points
from generator.layout.shelves import in_runs
from generator.layout.tables import Content, table

_SIZES = (USUAL.body, USUAL.small, points(8), points(7))
_PADDING = 1
_WIDEST_NAME = 44
_WIDEST_ANSWER = 34
_MOST_SPARE = 14
_BETWEEN_TABLES = 4
_MOST_ROWS_TO_STACK = 6


class MarkingRow(NamedTuple):
    whose: str
    id: str
    answers: Mapping[str, str]
    """By the task's label, such as `2b`."""


def overview(pen: Pen, rows: Sequence[MarkingRow], width: float, height: float) -> list[Block]:
    """In the largest type in which it is one table on one page. A few rows may make several tables instead."""
    labels = sorted({label for row in rows for label in row.answers}, key=_in_printed_order)
    sizes = _SIZES[:2] if len(rows) <= _MOST_ROWS_TO_STACK else _SIZES
    for size in sizes:
        tables = _tables(pen, rows, labels, size, width, height)
        if len(tables) == 1:
            break
    return tables


def _in_printed_order(label: str) -> tuple[int, int, str]:
    letters = label.lstrip("0123456789")
    return int(label.removesuffix(letters)), len(letters), letters


def _tables(
    pen: Pen, rows: Sequence[MarkingRow], labels: Sequence[str], size: float, width: float, height: float
) -> list[Block]:
    def needed(texts: Sequence[str], most: float, bold: bool = False) -> float:
        return min(most, max(maths_line(pen, text, size, bold).width for text in texts) + 0.05) + 2 * _PADDING

    names = needed([row.whose for row in rows], _WIDEST_NAME)
    ids = needed([row.id for row in rows], _WIDEST_NAME)
    room = width - names - ids
    widths = [needed([label, *(row.answers.get(label, "") for row in rows)], _WIDEST_ANSWER, True) for label in labels]
    tables = []
    for run in in_runs(widths, room, 0):
        spare = min(_MOST_SPARE, (room - sum(widths[n] for n in run)) / len(run))
        columns = [names, ids, *(widths[n] + spare for n in run)]
        tables += _paged(pen, rows, [labels[n] for n in run], columns, size, height)
    return [each.padded(width, each.height + _BETWEEN_TABLES, 0, 0) for each in tables]


def _paged(
    pen: Pen, rows: Sequence[MarkingRow], labels: Sequence[str], widths: Sequence[float], size: float, height: float
) -> list[Block]:
    """Each page's part has the headings again."""
    head: list[Content] = [None, None, *labels]
    head_height = size * 1.8
    body = [_cells(pen, row, labels, widths, size) for row in rows]
    heights = [max(cell.height for cell in cells) + _PADDING for cells in body]
    room = height - head_height - _BETWEEN_TABLES
    air = max(0, min(size * 0.7, (room - sum(heights)) / len(rows) - 0.01))
    heights = [each + air for each in heights]
    return [
        table(
            pen,
            widths,
            [head_height, *(heights[n] for n in run)],
            [head, *(body[n] for n in run)],
            size=size,
            head_rows=1,
            head_columns=2,
        )
        for run in in_runs(heights, room, 0)
    ]


def _cells(pen: Pen, row: MarkingRow, labels: Sequence[str], widths: Sequence[float], size: float) -> list[Block]:
    name, _, *rooms = (each - 2 * _PADDING + 0.01 for each in widths)
    answers = [row.answers.get(label, "") for label in labels]
    return [
        pen.paragraph(row.whose, name, size),
        pen.word(row.id, size, color=pen.theme.muted),
        *(maths_paragraph(pen, text, room, size, True, anchor=0.5) for text, room in zip(answers, rooms, strict=True)),
    ]
