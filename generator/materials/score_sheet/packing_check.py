"""The foot of the packing game's score sheet: how to check a score with no device."""

from collections.abc import Iterator, Mapping, Sequence
from math import ceil

from generator.games.packing.levels import suitable_areas
from generator.games.packing.scoring import ALL_IN_POINTS, LEFTOVER_PENALTY, Result
from generator.layout.blocks import Block, stacked
from generator.layout.pen import Pen
from generator.layout.tables import Content, table
from generator.materials.board.dealing import numbered
from generator.materials.lesson import Lesson
from generator.materials.score_sheet.decision import decision_path
from generator.text.wording import signed

_MOST_LOOKED_UP = 15
_ROW_PADDING = 2.6
_WIDEST_CELL = 11


def paper_checkers(lesson: Lesson, width: float) -> Iterator[list[Block]]:
    """Ever shorter ways to say it: with both look-up strips, with one, with none, and in a sentence."""
    pen = lesson.pen
    heading = pen.heading(lesson.words("check.title"), width)
    path = stacked([heading, _path(lesson, width)], 1)
    losses = _losses(lesson, width)
    yield [path, *losses, *_perfect_fills(lesson, width)]
    yield [path, *losses]
    yield [path]
    yield [pen.paragraph(lesson.config.scoring.in_brief(lesson.words), width, pen.scale.small)]


def _path(lesson: Lesson, width: float) -> Block:
    def say(key: str) -> str:
        return lesson.words(f"check.{key}", base=ALL_IN_POINTS, penalty=-LEFTOVER_PENALTY)

    steps = [(say(each.asked), say(each.if_no)) for each in lesson.config.scoring.questions]
    return decision_path(lesson.pen, steps, say("full-rule"), width, "yes")


def _losses(lesson: Lesson, width: float) -> list[Block]:
    """The points for each number of empty squares, and for each length left over."""
    pen = lesson.pen
    scoring = lesson.config.scoring

    def with_empty(counts: range) -> list[int]:
        return [Result(area=empty, volume=0, scoring=scoring).points for empty in counts]

    def with_left(counts: range) -> list[int]:
        return [Result(area=0, volume=left, left=left, scoring=scoring).points for left in counts]

    counts = range(1, ALL_IN_POINTS + 1)
    if with_empty(counts) == with_left(counts):  # then one row serves for both
        return _strips(pen, {"check.missed": counts, "check.points": with_empty(counts)}, 1, width)
    keys = ("check.how-many", "check.empty", "check.left")
    counts = range(1, 1 + min(_MOST_LOOKED_UP, _columns(pen, keys, width)))
    return _strips(pen, dict(zip(keys, (counts, with_empty(counts), with_left(counts)), strict=True)), 2, width)


def _perfect_fills(lesson: Lesson, width: float) -> list[Block]:
    scoring = lesson.config.scoring
    areas = sorted({shape.area for board in numbered(lesson) for shape in board})
    if not areas:
        low, high = suitable_areas(lesson.config.packing_dice, scoring)
        areas = list(range(low, high + 1))
    rows = {f"check.volume-{layers}": [area * layers for area in areas] for layers in scoring.layers}
    rows["check.points"] = [Result(area, area, scoring=scoring).points for area in areas]
    return _strips(lesson.pen, rows, 1, width)


def _head_width(pen: Pen, keys: Sequence[str], width: float) -> float:
    return min(width / 2, max(pen.width(pen.words(key), pen.scale.small) for key in keys) + 3)


def _columns(pen: Pen, keys: Sequence[str], width: float) -> int:
    cell = pen.width(signed(-20), pen.scale.small, True) + 1.6
    return max(1, int((width - _head_width(pen, keys, width)) / cell))


def _strips(pen: Pen, rows: Mapping[str, Sequence[int]], point_rows: int, width: float) -> list[Block]:
    """Look-up rows by their phrases' keys. The last are points. A long strip goes on underneath."""
    size = pen.scale.small
    head = _head_width(pen, list(rows), width)
    count = len(next(iter(rows.values())))
    each = ceil(count / ceil(count / _columns(pen, list(rows), width)))
    strips = []
    for start in range(0, count, each):
        cells: list[list[Content]] = []
        for number, (key, values) in enumerate(rows.items()):
            bold = number >= len(rows) - point_rows
            cells.append([pen.words(key), *(pen.word(signed(n), size, bold) for n in values[start : start + each])])
        widths = [head, *[min(_WIDEST_CELL, (width - head) / each)] * (len(cells[0]) - 1)]
        strip = table(pen, widths, [size + _ROW_PADDING] * len(rows), cells, size=size, head_columns=1)
        strips.append(strip.padded(width, across=0))
    return strips
