"""An analysis as pages for the teacher, with charts."""

from collections.abc import Iterator, Mapping, Sequence
from functools import partial
from typing import NamedTuple

from generator.document import Document, Page
from generator.layout.blocks import Block, beside, boxed, stacked
from generator.layout.charts import bar_chart
from generator.layout.figures import cell_to_fit, figure, figure_fill
from generator.layout.frame import Frame
from generator.layout.pen import Pen
from generator.layout.scale import USUAL
from generator.layout.shelves import in_runs
from generator.layout.tables import Content, shares, table
from generator.materials.lesson import Lesson
from generator.reports.analysis import Analysis, SheetOdds
from generator.reports.analysis_boards import BoardOdds

_GAP = 2.5
_PADDING = 3
_COLUMN_SHARES = (1.5, 1, 1.2, 1.2, 1.2, 1.2)
_HEAD_HEIGHT = 9
_ROW_HEIGHT = 9.6
_ROWS_TOGETHER = 9
_BADGE = 5.6
_THUMBNAIL_CELL = 1.7
_LOW_CHART = 28
_CHART = 36
_HIGH_CHART = 62
_PERCENT = 0.01
_SHOWN_LENGTHS = (0.001, 0.99)  # the shares of games between which their lengths are drawn


class _Part(NamedTuple):
    """It starts a page."""

    heading: str
    game: str
    blocks: list[Block]


def _findings(pen: Pen, lines: Sequence[str], width: float) -> Block:
    """The first line is the headline."""
    inner = width - 2 * _PADDING
    headline = pen.paragraph(lines[0], inner, USUAL.prompt, True)
    rest = [pen.paragraph(line, inner, USUAL.small) for line in lines[1:]]
    return boxed(stacked([headline, *rest], 1), pen.panel, _PADDING)


def _chances(
    pen: Pen, title: str, values: Mapping[int, float], size: tuple[float, float], marked: Sequence[int] = ()
) -> Block:
    return bar_chart(pen, pen.words(f"analysis.{title}"), values, size, pen.words.percent, _PERCENT, marked)


def _points(
    pen: Pen, title: str, values: Mapping[int, float], size: tuple[float, float], marked: Sequence[int] = ()
) -> Block:
    whole = partial(pen.words.decimal, places=0)
    return bar_chart(pen, pen.words(f"analysis.{title}"), values, size, whole, 1, marked)


def _figure_tables(pen: Pen, odds: BoardOdds, width: float) -> Iterator[Block]:
    widths = shares(width, _COLUMN_SHARES)
    room = widths[0] - _BADGE - 2 * _PADDING
    rows: list[list[Content]] = []
    for index, (letter, *numbers) in enumerate(odds.rows(pen.words)):
        shape = odds.board.shapes[index]
        cell = cell_to_fit(shape, room, _ROW_HEIGHT - 1.6, _THUMBNAIL_CELL)
        picture = figure(pen, shape, cell, figure_fill(pen, index), False)
        rows.append([beside([pen.badge(letter, _BADGE), picture.padded(room)], 2), *numbers])
    for start in range(0, len(rows), _ROWS_TOGETHER):
        part = rows[start : start + _ROWS_TOGETHER]
        heights = [_HEAD_HEIGHT] + [_ROW_HEIGHT] * len(part)
        yield table(
            pen, widths, heights, [odds.heads(pen.words), *part], size=USUAL.body, head_rows=1, head_size=USUAL.small
        )


def _board(pen: Pen, odds: BoardOdds, width: float) -> _Part:
    poor = [each.volume for each in odds.poorly_served]
    blocks = [
        _findings(pen, odds.findings(pen.words), width),
        *_figure_tables(pen, odds, width),
        pen.paragraph(pen.words("analysis.terms"), width, USUAL.small, color=pen.theme.muted),
        _chances(pen, "volume-chart", {each.volume: each.chance for each in odds.volumes}, (width, _LOW_CHART), poor),
        _points(pen, "points-chart", {each.volume: each.mean_best for each in odds.volumes}, (width, _CHART), poor),
    ]
    return _Part(odds.name(pen.words), "packing", blocks)


def _sheet(pen: Pen, sheet: SheetOdds, width: float) -> _Part:
    setup = sheet.setup
    sums = {throw: ways / setup.ways for throw, ways in setup.throws.items()}
    shortest, longest = map(sheet.odds.turns_within, _SHOWN_LENGTHS)
    lengths = {turns: sheet.odds.lengths.get(turns, 0) for turns in range(shortest, longest + 1)}
    blocks = [
        _findings(pen, [sheet.heading(pen.words), *sheet.findings(pen.words)], width),
        _chances(pen, "sums-chart", sums, (width, _HIGH_CHART)),
        _chances(pen, "length-chart", lengths, (width, _HIGH_CHART)),
    ]
    return _Part(sheet.name(pen.words), "capture", blocks)


def _comparison(pen: Pen, analysis: Analysis, width: float) -> _Part:
    words = pen.words
    totals = {odds.board.number: odds.expected_total for odds in analysis.boards}
    blocks = [
        _findings(pen, [*analysis.fairness(words), words("analysis.meaning")], width),
        _points(pen, "totals-chart", totals, (width, _HIGH_CHART)),
    ]
    lines = [f"{odds.name(words)}: {words.decimal(odds.expected_total, 2)}" for odds in analysis.boards]
    column = min(width, max(pen.width(line, USUAL.body) for line in lines) + 2 * _PADDING)
    for row in in_runs([column] * len(lines), width, 0):
        entries = [pen.paragraph(lines[index], column, USUAL.body) for index in row]
        blocks.append(beside(entries, 0).padded(width, across=0))
    return _Part(words("analysis.compared"), "packing", blocks)


def analysis_document(analysis: Analysis, lesson: Lesson) -> Document:
    pen = lesson.pen
    title = lesson.words("analysis.title")
    width = Frame(pen, lesson.config.paper, None).content.width
    parts = [_comparison(pen, analysis, width)] if len(analysis.boards) > 1 else []
    parts += [_board(pen, each, width) for each in analysis.boards]
    parts += [_sheet(pen, each, width) for each in analysis.sheets]
    pages: list[Page] = []
    bookmarks = []
    for heading, game, blocks in parts:
        frame = Frame(pen, lesson.config.paper, f"{title}: {heading}", kicker=lesson.kicker(game))
        bookmarks.append((len(pages), heading))
        pages += [frame.page([body.at()]) for body in frame.flow(blocks, _GAP, stretch=_PADDING)]
    return Document(title, lesson.config.language, lesson.fonts, pages, bookmarks)
