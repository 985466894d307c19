"""The packing game's score sheet on paper, with a checker that needs no device."""

from collections.abc import Callable, Sequence

from generator.document import Item, Rect, Style
from generator.games.packing.levels import suitable_areas
from generator.games.packing.scoring import ALL_IN_POINTS, LAYERS, LEFTOVER_PENALTY, Result
from generator.layout.blocks import Block, Box, beside, block, stacked
from generator.layout.frame import Frame
from generator.layout.pen import Pen
from generator.layout.rods import named_rod, rod
from generator.layout.shelves import wrapped
from generator.layout.tables import Content, shares, table
from generator.materials.board.dealing import numbered
from generator.materials.lesson import Lesson
from generator.materials.score_sheet.decision import decision_path
from generator.materials.score_sheet.options import ScoreOptions
from generator.wording import signed

_HEAD = 13
_STRIP_ROW, _STRIP_HEAD, _STRIP_CELL = 4.7, 31, 6.2


def rod_heading(pen: Pen, length: int, width: float) -> Block:
    """A rod and its colour's name, for the top of a narrow column."""
    name = pen.words.breakable(pen.rod_name(length), "- ")
    label = block(pen.label(Box(0, 0, width - 0.8, 5.6), name, 2.3), width - 0.8, 5.6)
    return stacked([rod(pen, length, min(2.6, (width - 1) / 5), units=True), label], 0.8, 0.5)


def _strip(pen: Pen, rows: dict[str, Sequence[int]], width: float) -> Block:
    """Look-up rows, the last of which is points. A long strip is cut and goes on underneath."""
    count = len(next(iter(rows.values())))
    parts = -(-count // int((width - _STRIP_HEAD) / _STRIP_CELL))
    each = -(-count // parts)
    tables = []
    for start in range(0, count, each):
        cells: list[list[Content]] = [
            [pen.words(f"check.{name}"), *values[start : start + each]] for name, values in rows.items()
        ]
        cells[-1][1:] = [
            pen.word(signed(points), 2.9, True) for points in list(rows.values())[-1][start : start + each]
        ]
        widths = [_STRIP_HEAD, *[min(9, (width - _STRIP_HEAD) / each)] * (len(cells[0]) - 1)]
        tables.append(table(pen, widths, [_STRIP_ROW] * len(rows), cells, size=2.9, head_columns=1, head_size=2.7))
    return stacked(tables, 1).padded(width, across=0)


def paper_checker(lesson: Lesson, width: float) -> list[Block]:
    pen, words, dice = lesson.pen, lesson.words, lesson.config.packing_dice
    low, high = suitable_areas(dice)
    areas = sorted({shape.area for board in numbered(lesson) for shape in board}) or list(range(low, high + 1))
    run = range(1, 1 + min(20, int((width - _STRIP_HEAD) / 7.5)))
    rules = {
        name: words(f"check.{name}-rule", base=ALL_IN_POINTS, penalty=-LEFTOVER_PENALTY)
        for name in ("left", "empty", "full")
    }
    path = decision_path(
        pen,
        [(words("check.all-in"), rules["left"]), (words("check.full"), rules["empty"])],
        rules["full"],
        width,
        "yes",
    )
    costs = [
        beside(
            [named_rod(pen, length, 3.4, 2.5), pen.word(signed(Result(0, length, left=length).points), 3.8, True)],
            1.5,
            0,
        )
        for length in dice.lengths
    ]
    caption = pen.paragraph(words("check.costs"), _STRIP_HEAD - 6, 2.7)
    full = {f"volume-{layers}": [area * layers for area in areas] for layers in LAYERS}
    return [
        stacked([pen.heading(words("check.title"), width, 4.2).padded(height=7, down=1), path], 1),
        wrapped([caption, *costs], width, 5).padded(width, across=0),
        _strip(pen, {"left": run, "points": [Result(0, left, left=left).points for left in run]}, width),
        _strip(pen, {"empty": run, "points": [Result(empty, 0).points for empty in run]}, width),
        _strip(pen, {**full, "points": [Result(area, area).points for area in areas]}, width),
    ]


def sheet(lesson: Lesson, options: ScoreOptions, frame: Frame, players: int) -> Callable[[Sequence[str]], list[Block]]:
    """Returns what lays the sheet out for one table's names."""
    pen, words, rounds, lengths = lesson.pen, lesson.words, lesson.config.rounds, lesson.config.packing_dice.lengths
    width = frame.content.width
    widths = shares(width, [27, 9, *[11.5] * len(lengths), 11, 11, 43 + 8 * (5 - len(lengths)), 14, 16])
    heads: list[Content] = [words("score.player"), words("score.round")]
    heads += [rod_heading(pen, length, widths[2]) for length in lengths]
    heads += [words(f"score.{name}") for name in ("figure", "layers", "working", "points", "total")]
    head = table(pen, widths, [_HEAD], [heads], size=2.7, head_rows=1)
    checker = paper_checker(lesson, width) if options.paper_checker else []
    tables = frame.content.height - _HEAD - 2 * players
    row = (tables - sum(each.height + 2 for each in checker)) / (players * rounds)
    if row < 7:  # the checker goes on a page of its own
        row = tables / (players * rounds)
    row = min(max(row, 7), 13)
    height = max(row * rounds, 18)
    grid = table(
        pen, widths[1:-1], [height / rounds] * rounds, [[n] for n in range(1, rounds + 1)], size=3.2, head_columns=1
    )
    rest: list[Item] = [
        grid.at(widths[0], 0),
        Rect(0, 0, width, height, Style(stroke=pen.theme.ink, width=0.5), 0.8),
        pen.text(1.5, height - 4.5, words("score.board"), 2.7, color=pen.theme.muted, room=widths[0] * 0.5 - 2),
        pen.blank(widths[0] * 0.42, 6).at(widths[0] * 0.53, height - 7.5),
    ]
    empty = block(rest, width, height)

    def for_names(names: Sequence[str]) -> list[Block]:
        blocks: list[Block] = []
        used = 0.0
        for name in names:
            label = pen.label(Box(1.5, 1, widths[0] - 3, height - 9.5), name, 3.8, anchor=0)
            player = block([empty.at(0, 0), *label], width, height)
            if not blocks or used + height > frame.content.height + 1e-6:  # each page repeats the headings
                player, used = stacked([head, player], 1), 0
            used += player.height + 2
            blocks.append(player)
        return [*blocks, *frame.together(checker, 2)]

    return for_names
