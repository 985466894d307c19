"""Draws a capture sheet. Each half is drawn for the player who sits on that side."""

from collections.abc import Iterator, Sequence
from math import ceil

from generator.document import Group, Item, Path, Rect, Style
from generator.games.capture.field import column_name
from generator.layout.blocks import Block, Box, line
from generator.layout.grids import HOME_TINT, grid_lines, player_color
from generator.layout.pen import LEADING, Pen
from generator.materials.capture_sheet.log import draw_log
from generator.materials.capture_sheet.note import side_note
from generator.materials.capture_sheet.options import CaptureOptions
from generator.materials.capture_sheet.plan import CLEAR, NAME_HEIGHT, GameLayout

PLAYERS = (0, 1)
_OUTLINE = 0.6
_STRONG_LINE = 1.3
_BEFORE_HOME_ROW = 3
_BETWEEN_LETTERS = 0.8


def games(pen: Pen, options: CaptureOptions, plan: GameLayout) -> Group:
    """Everything but the players' names."""
    log = list(draw_log(pen, plan.log, options.setup))
    note = side_note(pen, options, plan.note.width) if plan.note else None
    shared = Group([*log, note.at(plan.note.x, plan.note.y)] if note and plan.note else log)
    halves = [Group([*_area(pen, options, plan, player), shared.at()]) for player in PLAYERS]
    items: list[Item] = []
    reach = plan.area.right + CLEAR / 2
    for x, y in plan.centres:
        items += [half.at(x, y, turn=180 * player) for player, half in zip(PLAYERS, halves, strict=True)]
        items.append(line((x - reach, y), (x + reach, y), Style(stroke=pen.theme.ink, width=_STRONG_LINE)))
    return Group(items)


def name_lines(pen: Pen, plan: GameLayout, sides: Sequence[tuple[str, str]]) -> Iterator[Item]:
    """`sides` has the names on both sides of each game."""
    room = plan.foot._replace(y=plan.foot.bottom - NAME_HEIGHT, height=NAME_HEIGHT)
    if plan.one_line_foot:
        room = room._replace(width=room.width - _home_row(pen).width - _BEFORE_HOME_ROW)
    for (x, y), names in zip(plan.centres, sides, strict=True):
        for player, name in zip(PLAYERS, names, strict=True):
            items = pen.name_line(room, name, f"capture.player-{player + 1}")
            yield Group(items).at(x, y, turn=180 * player)


def _home_row(pen: Pen) -> Block:
    return pen.word(f"↑ {pen.words('capture.home-row')}", pen.scale.small, True)


def _area(pen: Pen, options: CaptureOptions, plan: GameLayout, player: int) -> Iterator[Item]:
    area = plan.area
    color = player_color(pen, player)
    yield Rect(area.x, area.bottom - plan.cell, area.width, plan.cell, Style(pen.fill(color, HOME_TINT)))
    yield Group([Path(grid_lines(options.columns, options.rows, plan.cell), pen.thin)]).at(area.x, 0)
    yield Rect(*area, Style(stroke=color, width=_OUTLINE), role="area")
    yield line((area.x, area.bottom), (area.right, area.bottom), Style(stroke=color, width=_STRONG_LINE))
    if plan.coordinates:
        yield from _coordinates(pen, options, plan, player)
    if plan.one_line_foot:
        yield _home_row(pen).within(plan.foot, across=1, down=1)
    else:
        yield _home_row(pen).within(plan.foot._replace(height=plan.foot.height - NAME_HEIGHT), down=1)


def _coordinates(pen: Pen, options: CaptureOptions, plan: GameLayout, player: int) -> Iterator[Item]:
    """As game records name the squares. Small squares get every second or third, not smaller type."""
    area: Box = plan.area
    size = pen.scale.small
    muted = pen.theme.muted
    columns = range(options.columns)
    widest = max(pen.width(column_name(column), size) for column in columns)
    for column in columns[:: ceil((widest + _BETWEEN_LETTERS) / plan.cell)]:
        place = options.columns - 1 - column if player else column
        x = area.x + (place + 0.5) * plan.cell
        middle = area.bottom + 1 + size * LEADING / 2
        yield pen.text(x, middle, column_name(column), size, color=muted, anchor=0.5)
    for row in range(0, options.rows, ceil(size / plan.cell)):
        number = 2 * options.rows - row if player else row + 1
        middle = area.bottom - (row + 0.5) * plan.cell
        yield pen.text(area.x - CLEAR, middle, str(number), size, color=muted, anchor=1)
