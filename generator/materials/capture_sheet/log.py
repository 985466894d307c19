"""The table in which a player writes each roll and the squares that are then free, or taken."""

from collections.abc import Iterator
from typing import NamedTuple

from generator.document import Item, Rect, Style
from generator.games.capture.rules import TERRITORY_MODES, Setup
from generator.layout.blocks import Block, Box, block, line
from generator.layout.dice import die
from generator.layout.pen import Pen
from generator.layout.shelves import SLACK
from generator.layout.tables import Content, table

_NARROWEST_BOX = 8  # two digits in a child's hand
_WIDEST_BOX = 14
_HEAD = 6.5
_GAP = 1
_MOST_COLUMNS = 4
_MOST_STRIPS = 2
_ICON_TINT = 0.4
_ICON = 4.6
_ICON_FACE = 5
_AROUND_HEADING = 1.3


class Log(NamedTuple):
    """Where one player's log goes. Its boxes are always high enough to write in."""

    rooms: tuple[Box, ...]
    """In the order in which they are filled."""
    upright: bool
    """Turns run down columns beside the grid, or else along strips under it."""
    counting: bool
    """Each turn has a second box, for the squares. A cramped sheet logs only the rolls."""
    box_height: float

    @property
    def boxes_a_turn(self) -> int:
        return 2 if self.counting else 1

    def tables(self) -> Iterator[tuple[Box, int]]:
        """Each table's place, and how many turns it has."""
        for room in self.rooms:
            yield from self._columns(room) if self.upright else self._strips(room)

    def _columns(self, room: Box) -> Iterator[tuple[Box, int]]:
        turns = int((room.height - _HEAD) / self.box_height + SLACK)
        count = int((room.width + _GAP) / (self.boxes_a_turn * _NARROWEST_BOX + _GAP) + SLACK)
        if turns < 1 or count < 1:
            return
        count = min(count, _MOST_COLUMNS // self.boxes_a_turn)
        width = min((room.width + _GAP) / count - _GAP, self.boxes_a_turn * _WIDEST_BOX)
        # The tables keep close to the grid, which is at x = 0.
        left = room.x if room.x > 0 else room.right - count * (width + _GAP) + _GAP
        for number in range(count):
            yield Box(left + number * (width + _GAP), room.y, width, _HEAD + turns * self.box_height), turns

    def _strips(self, room: Box) -> Iterator[tuple[Box, int]]:
        height = self.boxes_a_turn * self.box_height
        turns = int((room.width - _HEAD) / _NARROWEST_BOX)
        count = int((room.height + _GAP) / (height + _GAP) + SLACK)
        for number in range(min(count, _MOST_STRIPS)):
            yield Box(room.x, room.y + number * (height + _GAP), room.width, height), turns

    @property
    def turns(self) -> int:
        """How many can be written in it. The squares at the start take the place of one."""
        places = sum(turns for _, turns in self.tables())
        return places - 1 if self.counting else places


def draw_log(pen: Pen, log: Log, setup: Setup) -> Iterator[Item]:
    territory = setup.mode in TERRITORY_MODES
    start: list[Content] = [_no_roll(pen), 0 if territory else setup.cells] if log.counting else []
    per_turn = log.boxes_a_turn
    size = pen.scale.small
    for place, turns in log.tables():
        if log.upright:
            width = place.width / per_turn
            heads = _headings(pen, territory, width)[:per_turn]
            heights = [_HEAD, *[log.box_height] * turns]
            drawn = table(pen, [width] * per_turn, heights, [heads, start], size=size, head_rows=1)
        else:
            heads = _headings(pen, territory, _HEAD)[:per_turn]
            rows = [[head, *start[n : n + 1]] for n, head in enumerate(heads)]
            widths = [_HEAD, *[(place.width - _HEAD) / turns] * turns]
            drawn = table(pen, widths, [log.box_height] * per_turn, rows, size=size, head_columns=1)
        yield drawn.at(place.x, place.y)
        start = []


def _no_roll(pen: Pen) -> Block:
    """A stroke through the box before the first roll. A dash would look like a minus sign."""
    return block([line((0, _ICON), (_ICON, 0), pen.border)], _ICON, _ICON)


def _headings(pen: Pen, territory: bool, width: float) -> list[Content]:
    """Words where they fit, or else a die and a square. The footer says what to write."""
    words = [pen.words("capture.throw"), pen.words("capture.taken" if territory else "capture.free")]
    if all(pen.width(word, pen.scale.small) + _AROUND_HEADING <= width for word in words):
        return list(words)
    return [die(pen, _ICON_FACE, _ICON), _squares_icon(pen, territory)]


def _squares_icon(pen: Pen, filled: bool) -> Block:
    side = _ICON / 2
    style = Style(pen.fill(pen.theme.muted, _ICON_TINT if filled else 0), pen.theme.ink, pen.theme.thin)
    squares = [Rect(x, y, side, side, style) for x in (0, side) for y in (0, side)]
    return block(squares, _ICON, _ICON)
