"""The pictures of grid capture's rules. Each fits the width and the height that it is given."""

from collections.abc import Sequence

from generator.document import Item, Rect, Style
from generator.games.capture.rules import Setup
from generator.layout.blocks import Block, Box, beside, block, line, stacked
from generator.layout.dice import die
from generator.layout.grids import CENTRE_REACH, HOME_TINT, Drawn, game_picture, player_color, tick
from generator.layout.pen import Pen
from generator.materials.rules.capture_examples import GridPosition
from generator.theme import WHITE

_LARGEST_CELL = 7
_LARGEST_DIE = 17
_HOME_EDGE = 0.9
_NAMES_SHARE = 0.55
_MARK = 4.6
_GAP = 1.8


def field(pen: Pen, position: GridPosition, width: float, height: float, whole: bool = False) -> Block:
    """The reader's half and as much of the other as matters, or else the `whole` of both."""
    rows = 2 * position.rows
    if not whole:
        rows = max(position.rows + 1, *(row + 1 for row, _ in position.new))
    cell = min((width - CENTRE_REACH) / position.columns, height / rows, _LARGEST_CELL)
    other = [(row, column) for row, column in position.other if row < rows]
    blocks = [Drawn(1, other), Drawn(0, position.own), Drawn(0, position.new, new=True)]
    picture = game_picture(pen, position.columns, rows, blocks, cell, own_rows=position.rows)
    paper = Rect(0, 0, picture.width, picture.height, Style(WHITE))
    tint = Style(pen.fill(player_color(pen, 0), HOME_TINT))
    home = Rect(0, picture.height - cell, picture.width, cell, tint)
    edge = Style(stroke=player_color(pen, 0), width=_HOME_EDGE)
    bottom = line((0, picture.height), (picture.width, picture.height), edge)
    return block([paper, home, picture.at(0, 0), bottom], picture.width, picture.height)


def judged(
    pen: Pen, positions: Sequence[GridPosition], right: bool, width: float, height: float, whole: bool = False
) -> Block:
    """Positions with a tick or a cross: side by side, or one under another if that is larger."""
    mark = tick(pen, right, _MARK)
    count = len(positions)
    narrow = (width - _MARK) / count - _GAP
    low = (height + _GAP) / count - _GAP
    across = [field(pen, position, narrow, height, whole) for position in positions]
    down = [field(pen, position, width - _MARK - _GAP, low, whole) for position in positions]
    if down[0].width > across[0].width:
        return stacked([beside([each, mark], _GAP) for each in down], _GAP)
    return beside([across[0], mark, *across[1:]], _GAP)


def table_setting(pen: Pen, position: GridPosition, width: float, height: float) -> Block:
    """The empty field, with the reader's half and home row named."""
    size = pen.scale.small
    names = [pen.words(f"rules.capture.picture.{key}") for key in ("other-half", "own-half")]
    names.append(f"← {pen.words('capture.home-row')}")
    room = min(width * _NAMES_SHARE, max(pen.width(name, size) for name in names))
    empty = position._replace(own=[], other=[], new=[])
    picture = field(pen, empty, width - room - _GAP, height, whole=True)
    x = picture.width + _GAP
    half = picture.height / 2
    home = max(picture.height / (2 * position.rows), size)
    boxes = [Box(x, 0, room, half), Box(x, half, room, half - home), Box(x, picture.height - home, room, home)]
    items: list[Item] = [picture.at(0, 0)]
    for name, box in zip(names, boxes, strict=True):
        items += pen.label(box, name, size, anchor=0)
    return block(items, x + room, picture.height)


def rolled_dice(pen: Pen, setup: Setup, faces: Sequence[int], width: float, height: float) -> Block:
    """Two dice above their sum."""
    size = pen.scale.heading
    addition = f"{' + '.join(map(str, faces))} = {sum(faces)}"
    size = min(size, size * width / pen.width(addition, size, True))
    total = pen.word(addition, size, True, pen.theme.accent)
    side = min((width - 2 * _GAP) / 2, height - total.height - _GAP, _LARGEST_DIE)
    dice = [die(pen, face, side, faces=len(each)) for face, each in zip(faces, setup.dice, strict=True)]
    return stacked([beside(dice, 2 * _GAP), total], _GAP, 0.5)
