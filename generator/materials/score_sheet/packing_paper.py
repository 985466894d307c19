"""The packing game's score sheet on paper: a row for each player's round."""

from collections.abc import Callable, Sequence
from math import ceil
from typing import NamedTuple

from generator.document import Item, Rect, Style
from generator.layout.blocks import Block, Box, beside, block, line, stacked
from generator.layout.frame import Frame
from generator.layout.pen import LEADING, Pen
from generator.layout.rods import rod
from generator.layout.shelves import SLACK, in_runs
from generator.layout.tables import table
from generator.materials.lesson import Lesson
from generator.materials.score_sheet.options import ScoreOptions
from generator.materials.score_sheet.packing_check import paper_checkers

_GAP = 2
"""Between the blocks that `sheet` returns."""
_UNDER_HEAD = 1
_PADDING = 0.9
_HEAD_PADDING = 1.3
_ABOVE_CHECKER = 2.5  # besides the gap
_ROD_TINT = 0.13
_FRAME = 0.4
_TALLEST_ROW = 14
_ROD_CELL = 2
# The least widths of the columns.
_PLAYER = 22
_ROUND = 7
_NUMBER = 9
_POINTS = 13
_WORKING = 21


class _ScoreColumn(NamedTuple):
    heading: Block
    least: float

    @property
    def width(self) -> float:
        return max(self.least, self.heading.width + 2 * _PADDING)


def sheet(lesson: Lesson, options: ScoreOptions, frame: Frame, players: int) -> Callable[[Sequence[str]], list[Block]]:
    """Returns what lays the sheet out for one table's names."""
    pen = lesson.pen
    room = frame.content
    columns = _columns(lesson, room.width)
    widths = _widths(columns, room.width)
    head_height = max(column.heading.height for column in columns.values()) + 2 * _HEAD_PADDING
    head = table(pen, widths, [head_height], [[column.heading for column in columns.values()]], head_rows=1)
    below_head = room.height - head_height - _UNDER_HEAD

    rounds = range(1, lesson.config.rounds + 1)
    per_block = ceil(len(rounds) / ceil(len(rounds) / max(1, below_head // pen.scale.box)))
    runs = [rounds[start : start + per_block] for start in range(0, len(rounds), per_block)]
    heights = [_height(pen, len(run), pen.scale.box) for run in runs] * players
    pages = in_runs(heights, below_head, _GAP)
    spare = below_head - sum(heights[index] + _GAP for index in pages[-1])

    checkers = list(paper_checkers(lesson, room.width)) if options.paper_checker else [[]]
    # The fullest checker that needs no page of its own or, failing that, the fullest that a page holds.
    beneath = [each for each in checkers if _needs(each) <= spare + _GAP]
    apart = [each for each in checkers if all(frame.holds([part], 0) for part in each)]
    checker = (beneath or apart or checkers)[0]
    if beneath and checker:
        air = min(_ABOVE_CHECKER, max(0, spare - _needs(checker)))
        checker = [checker[0].padded(height=checker[0].height + air, down=1), *checker[1:]]
    row = pen.scale.box
    if len(pages) == 1:
        unused = max(0, spare - _needs(checker) if beneath else spare)
        row = min(_TALLEST_ROW, row + unused / (players * len(rounds)))
    tints = _tints(lesson, columns)
    empty = [_rounds(pen, widths, tints, run, row, is_last=run is runs[-1]) for run in runs]

    def for_names(names: Sequence[str]) -> list[Block]:
        blocks = [_with_name(pen, each, name, widths[0]) for name in names for each in empty]
        for page in in_runs([each.height for each in blocks], below_head, _GAP):
            blocks[page[0]] = stacked([head, blocks[page[0]]], _UNDER_HEAD)
        return [*blocks, *frame.together(checker, _GAP)]

    return for_names


def _needs(blocks: Sequence[Block]) -> float:
    return sum(each.height + _GAP for each in blocks) + SLACK


def _columns(lesson: Lesson, width: float) -> dict[str, _ScoreColumn]:
    """Headings are upright where there is room. Where there is not, they are turned, and not shrunk."""
    pen = lesson.pen
    size = pen.scale.small

    def words(text: str) -> Block:
        return pen.paragraph(text, pen.longest_word(text, size) + SLACK, size, anchor=0.5)

    def column(key: str, least: float) -> _ScoreColumn:
        return _ScoreColumn(words(pen.words(f"score.{key}")), least)

    board = pen.width(pen.words("score.board"), size) + _NUMBER + 4
    columns = {"player": column("player", max(_PLAYER, board)), "round": column("round", _ROUND)}
    names = {n: words(pen.words.breakable(pen.rod_name(n), "- ")) for n in lesson.config.packing_dice.lengths}
    columns |= _rod_columns(pen, names)
    columns["figure"] = column("figure", _NUMBER)
    if len(lesson.config.scoring.layers) > 1:
        columns["layers"] = column("layers", _NUMBER)
    if not lesson.config.scoring.uses_counters:
        columns["working"] = column("working", _WORKING)
    columns["points"] = column("points", _POINTS)
    columns["total"] = column("total", _POINTS + 2)

    def turned(*keys: str) -> dict[str, _ScoreColumn]:
        return {
            key: _ScoreColumn(columns[key].heading.reading_upward(), columns[key].least)
            for key in keys
            if key in columns
        }

    turned_rods = _rod_columns(pen, {length: name.reading_upward() for length, name in names.items()})
    for narrower in (turned("round"), turned("layers"), turned_rods, turned("figure"), turned("points", "total")):
        if sum(each.width for each in columns.values()) > width:
            columns |= narrower
    if sum(each.width for each in columns.values()) > width + _WORKING / 3:
        columns.pop("working", None)
    return columns


def _rod_columns(pen: Pen, names: dict[int, Block]) -> dict[str, _ScoreColumn]:
    """Each rod above its colour's name."""
    height = max(name.height for name in names.values())
    columns = {}
    for length, name in names.items():
        heading = stacked([rod(pen, length, _ROD_CELL, units=True), name.padded(height=height)], _UNDER_HEAD, 0.5)
        columns[f"rod {length}"] = _ScoreColumn(heading, 5 * _ROD_CELL + 2 * _PADDING)
    return columns


def _tints(lesson: Lesson, columns: dict[str, _ScoreColumn]) -> dict[int, str]:
    """Each rod's column is in a trace of its colour, for the players whose rows are far from the headings."""
    pen = lesson.pen
    keys = list(columns)
    lengths = lesson.config.packing_dice.lengths
    return {keys.index(f"rod {n}"): pen.fill(pen.rod_color(n), _ROD_TINT) for n in lengths}


def _widths(columns: dict[str, _ScoreColumn], width: float) -> list[float]:
    """Spare room is shared by all, and a lack of it is borne by the working if there is one."""
    widths = {key: column.width for key, column in columns.items()}
    total = sum(widths.values())
    if total > width and "working" in widths:
        widths["working"] -= total - width
        return list(widths.values())
    player = widths["player"]
    if total > width > 2 * player:  # the player's column has no margins to give up
        share = (width - player) / (total - player)
        return [each if key == "player" else each * share for key, each in widths.items()]
    return [each * width / total for each in widths.values()]


def _height(pen: Pen, rounds: int, row: float) -> float:
    """Tall enough for a name above the box for the board."""
    return max(rounds * row, 2 * pen.scale.box + 3)


def _rounds(
    pen: Pen, widths: Sequence[float], tints: dict[int, str], rounds: range, row: float, is_last: bool
) -> Block:
    """One player's rows, between the place for their name and board and the box for their total."""
    width = sum(widths)
    height = _height(pen, len(rounds), row)
    size = pen.scale.small
    grid = table(pen, widths[1:-1], [height / len(rounds)] * len(rounds), [[n] for n in rounds], head_columns=1)
    caption = pen.words("score.board")
    box = pen.blank(_NUMBER)
    room = widths[0] - box.width - 3.5
    label = block(pen.label(Box(0, 0, room + 0.01, size * LEADING), caption, size, anchor=1), room, size * LEADING)
    items: list[Item] = [
        *(Rect(sum(widths[:n]), 0, widths[n], height, Style(tint)) for n, tint in tints.items()),
        grid.at(widths[0], 0),
        Rect(0, 0, width, height, pen.border._replace(width=_FRAME), 0.8),
        beside([label, box], 1).within(Box(0, 0, widths[0], height).inset(1.25), down=1),
    ]
    if is_last:
        items.append(pen.blank(widths[-1] - 2.5).within(Box(width - widths[-1], 0, widths[-1], height - 1.25), down=1))
    return block(items, width, height)


def _with_name(pen: Pen, rounds: Block, name: str, width: float) -> Block:
    box = Box(1.5, 1, width - 3, rounds.height - pen.scale.box - 3)
    rule = min(box.bottom, box.y + pen.scale.box + 2)
    written = pen.label(box, name) if name else [line((box.x, rule), (box.right, rule), pen.thin)]
    return block([rounds.at(0, 0), *written], rounds.width, rounds.height)
