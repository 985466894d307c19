"""The wall chart: a row for each pupil, and a column for each game."""

from collections.abc import Sequence
from math import ceil
from typing import NamedTuple

from generator.document import Page
from generator.layout.blocks import Block, Box, block
from generator.layout.frame import Frame, with_page_numbers
from generator.layout.pen import LEADING, Pen
from generator.layout.shelves import SLACK
from generator.layout.tables import Content, shares, table
from generator.materials.typesetter import Typesetter
from generator.text.errors import problem

_TALLEST_ROW = 16
_NAME_WEIGHT = 3.2  # times a game's column
_PADDING = 2
_TYPE_SHARE = 0.42  # of a row's height


class ChartRow(NamedTuple):
    name: str
    """Empty for a pupil who is known by their number."""
    points: Sequence[int | None] = ()
    """For each game."""
    total: int | None = None
    place: int | None = None


def chart_pages(press: Typesetter, heading: str, game: str, rows: Sequence[ChartRow], games: int) -> list[Page]:
    pen = press.pen
    words = press.words
    title = words("tournament.chart.title", title=heading)
    note = words(f"tournament.chart.{game}")
    frame = Frame(pen, press.config.paper, title, kicker=press.kicker(game), note=note)
    heads: list[Content] = [words("score.player")]
    heads += [f"{words('score.game')} {number}" for number in range(1, games + 1)]
    heads += [words("score.total"), words("table.place")]
    widths = shares(frame.content.width, [_NAME_WEIGHT, *[1] * games, 1.2, 1])
    head_height = 2 * pen.scale.small * LEADING
    room = frame.content.height - head_height
    most_rows = int(room / pen.scale.box + SLACK)
    if not most_rows:
        raise problem("paper-too-small")
    on_a_page = ceil(len(rows) / ceil(len(rows) / most_rows))
    height = min(_TALLEST_ROW, room / on_a_page)
    size = max(pen.scale.prompt, height * _TYPE_SHARE)
    cells: list[list[Content]] = []
    for number, row in enumerate(rows, 1):
        points = [*row.points, *[None] * (games - len(row.points))]
        cells.append([_name(pen, row.name or f"{number}.", widths[0], height, size), *points, row.total, row.place])
    pages = []
    for start in range(0, len(rows), on_a_page):
        shown = cells[start : start + on_a_page]
        heights = [head_height, *[height] * len(shown)]
        chart = table(pen, widths, heights, [heads, *shown], size=size, head_rows=1, head_size=pen.scale.body)
        pages.append(frame.page([chart.at(frame.content.x, frame.content.y)])._replace(blank_back=True))
    return with_page_numbers(pen, pages)


def _name(pen: Pen, name: str, width: float, height: float, size: float) -> Block:
    """Flush left, unlike the table's other cells."""
    room = Box(_PADDING, _PADDING / 4, width - 2 * _PADDING, height - _PADDING / 2)
    return block(pen.label(room, name, size, anchor=0), width, height)
