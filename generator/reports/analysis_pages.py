"""An analysis as pages for the teacher, with charts."""

from collections.abc import Sequence

from generator.document import Document, Page
from generator.layout.blocks import Block, beside, boxed, stacked
from generator.layout.charts import bar_chart
from generator.layout.figures import cell_to_fit, figure, figure_fill
from generator.layout.frame import Frame
from generator.layout.pen import Pen
from generator.layout.shelves import in_runs
from generator.layout.tables import Content, shares, table
from generator.materials.lesson import Lesson
from generator.reports.analysis import Analysis, BoardOdds, SheetOdds

_ROWS_TOGETHER = 9


def _findings(pen: Pen, lines: Sequence[str], width: float) -> Block:
    paragraphs = [pen.paragraph(line, width - 6, 4.2 if n == 0 else 3.4, n == 0) for n, line in enumerate(lines)]
    return boxed(stacked(paragraphs, 1), pen.panel, 3)


def _chances(
    pen: Pen, title: str, values: dict[int, float], size: tuple[float, float], marked: Sequence[int] = ()
) -> Block:
    return bar_chart(pen, pen.words(f"analysis.{title}"), values, size, pen.words.percent, 0.01, marked)


def _board(pen: Pen, board: BoardOdds, width: float) -> list[Block]:
    words, widths = pen.words, shares(width, [1.5, 1, 1.2, 1.2, 1.2, 1.2])
    rows: list[list[Content]] = []
    for index, (shape, (letter, *numbers)) in enumerate(zip(board.shapes, board.rows(words), strict=True)):
        picture = figure(pen, shape, cell_to_fit(shape, widths[0] - 11, 9.6, 1.9), figure_fill(pen, index), False)
        rows.append([beside([pen.badge(letter, 5), picture.padded(widths[0] - 11)], 2), *numbers])
    parts = (rows[start : start + _ROWS_TOGETHER] for start in range(0, len(rows), _ROWS_TOGETHER))
    poor = [each.volume for each in board.poorly_served]
    points = {each.volume: each.mean_best for each in board.volumes}
    return [
        _findings(pen, board.findings(words), width),
        *(
            table(
                pen, widths, [8, *[11.4] * len(part)], [board.heads(words), *part], size=3.5, head_rows=1, head_size=3
            )
            for part in parts
        ),
        pen.paragraph(words("analysis.terms"), width, 2.8, color=pen.theme.muted),
        _chances(pen, "volume-chart", {each.volume: each.chance for each in board.volumes}, (width, 31), poor),
        bar_chart(
            pen, words("analysis.points-chart"), points, (width, 41), lambda value: words.decimal(value, 0), 1, poor
        ),
    ]


def _sheet(pen: Pen, sheet: SheetOdds, width: float) -> list[Block]:
    throws, odds = sheet.setup.throws, sheet.odds
    shown = range(odds.turns_within(0.001), odds.turns_within(0.99) + 1)
    return [
        _findings(pen, [sheet.heading(pen.words), *sheet.findings(pen.words)], width),
        _chances(
            pen, "sums-chart", {throw: ways / sum(throws.values()) for throw, ways in throws.items()}, (width, 62)
        ),
        _chances(pen, "length-chart", {turns: odds.lengths.get(turns, 0) for turns in shown}, (width, 62)),
    ]


def analysis_document(analysis: Analysis, lesson: Lesson) -> Document:
    pen, words = lesson.pen, lesson.words
    width = Frame(pen, lesson.config.paper, None).content.width
    parts: list[tuple[str, str, list[Block]]] = []
    if verdict := analysis.fairness(words):
        totals = {board.number: board.expected_total for board in analysis.boards}
        chart = bar_chart(
            pen, words("analysis.totals-chart"), totals, (width, 80), lambda value: words.decimal(value, 0), 1
        )
        listed = [
            pen.word(f"{words('board.title', number=number)}: {words.decimal(total, 2)}", 3.5).padded(30, across=0)
            for number, total in totals.items()
        ]
        rows = in_runs([each.width for each in listed], width, 6)
        blocks = [_findings(pen, [verdict, words("analysis.meaning")], width), chart]
        blocks += [beside([listed[index] for index in row], 6).padded(width, across=0) for row in rows]
        parts.append((words("analysis.compared"), "packing", blocks))
    parts += [
        (words("board.title", number=each.number), "packing", _board(pen, each, width)) for each in analysis.boards
    ]
    parts += [
        (words("capture.title", number=each.number), "capture", _sheet(pen, each, width)) for each in analysis.sheets
    ]
    pages: list[Page] = []
    bookmarks = []
    for heading, game, blocks in parts:
        frame = Frame(pen, lesson.config.paper, f"{words('analysis.title')}: {heading}", kicker=lesson.kicker(game))
        bookmarks.append((len(pages), heading))
        pages += [frame.page([body.at()]) for body in frame.flow(blocks, 2.5, stretch=4)]
    return Document(words("analysis.title"), lesson.config.language, lesson.fonts, pages, bookmarks)
