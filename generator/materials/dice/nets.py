"""Pages of nets, with pictures of the folding wherever they cost no paper."""

from collections.abc import Callable, Iterator, Sequence
from math import floor
from string import ascii_uppercase

from generator.document import Group, Item
from generator.errors import RodprintError, problem
from generator.geometry.cube_parts import PART_COUNTS, cube_parts
from generator.geometry.nets import Net
from generator.geometry.polygons import Bounds, bounds
from generator.geometry.solids import CUBE, Side, solid
from generator.geometry.unfolding import unfold
from generator.layout.blocks import Block, Box, beside, spread, stacked
from generator.layout.faces import PrintedDie
from generator.layout.folding import arrow, flat_picture, folding_picture
from generator.layout.frame import Frame
from generator.layout.nesting import Spot, is_clear, nested
from generator.layout.nets import Piece, printed_net
from generator.layout.pen import Pen
from generator.layout.shelves import Size
from generator.materials.dice.options import SMALLEST, DiceOptions

_GAP = 3
_TAB_SHARE = 0.25  # of the longest edge
_DEEPEST_TAB = 12
_STEPS = ("cut", "fold", "glue", "close")
_PICTURE_HEIGHTS = (22, 17, 13, 10)


def net_pages(
    pen: Pen, dice: Sequence[PrintedDie], options: DiceOptions, make_frame: Callable[..., Frame]
) -> tuple[Frame, list[Group]]:
    bare = make_frame()
    nets, pieces = _pieces(pen, dice, options, bare.content)
    fewest = _nested(pieces, bare.content) or []
    in_parts = len(pieces) > len(dice)

    for height in _PICTURE_HEIGHTS[:-1]:
        strip = _captioned_steps(pen, nets[0], in_parts, bare.content.width, height)
        room = _below(bare.content, strip.height + _GAP)
        if (pages := _nested(pieces, room)) and len(pages) <= len(fewest):
            bodies = []
            for first, spots in _with_first_index(pages):
                strip = _captioned_steps(pen, nets[first], in_parts, room.width, height)
                items, _ = _placed(pieces[first:], spots, room)
                bodies.append(Group([strip.at(room.x, bare.content.y), *items]))
            return bare, bodies

    # The nets need nearly all of the page, so the steps are told in a sentence, and shown in a corner.
    sentence = pen.words("dice.parts" if in_parts else "dice.net")
    frame = make_frame(lead=pen.paragraph(sentence, bare.content.width, pen.scale.prompt))
    pages = _nested(pieces, frame.content)
    if not pages or len(pages) > len(fewest):
        frame = make_frame(note=sentence)
        pages = fewest
    bodies = []
    for first, spots in _with_first_index(pages):
        items, inked = _placed(pieces[first:], spots, frame.content)
        bodies.append(Group([*items, *_steps_in_a_corner(pen, nets[first], frame.content, inked)]))
    return frame, bodies


def _pieces(pen: Pen, dice: Sequence[PrintedDie], options: DiceOptions, room: Box) -> tuple[list[Net], list[Piece]]:
    """Every piece to cut out, as geometry and as drawn."""
    nets: list[Net] = []
    pieces: list[Piece] = []
    for die in dice:
        parts = _parts(len(die.values), options.size, options.split, room)
        if not parts:
            raise _too_big(dice, options, room)
        letters = _seam_letters(parts) if len(parts) > 1 else {}
        for net in parts:
            piece = printed_net(pen, die, net, options.size, letters)
            if not _nested([piece], room):  # the name above it took the last of the room
                piece = printed_net(pen, die._replace(name=""), net, options.size, letters)
            nets.append(net)
            pieces.append(piece)
    return nets, pieces


def _parts(faces: int, size: float, split: bool, room: Box) -> list[Net]:
    """The whole net if it fits, or else the fewest parts that do. Empty if nothing fits."""
    tab_depth = min(_TAB_SHARE, floor(100 * _DEEPEST_TAB / size) / 100)
    ways = [[unfold(solid(faces), tab_depth)]]
    if split and faces == CUBE:
        ways += [cube_parts(count, tab_depth) for count in PART_COUNTS]
    for parts in ways:
        sizes = [(net.bounds.width * size, net.bounds.height * size) for net in parts]
        if nested(sizes, (room.width, room.height), _GAP):
            return parts
    return []


def _too_big(dice: Sequence[PrintedDie], options: DiceOptions, room: Box) -> RodprintError:
    counts = {len(die.values) for die in dice}

    def largest(split: bool) -> int:
        sizes = range(int(min(room.width, room.height)), SMALLEST - 1, -1)
        return next((size for size in sizes if all(_parts(faces, size, split, room) for faces in counts)), 0)

    most = largest(options.split)
    if not most:
        return problem("paper-too-small")
    advice = "@die-advice.paper"
    if counts == {CUBE} and not options.split:
        advice = "@die-advice.split"
    elif counts != {CUBE} and options.split:
        advice = "@die-advice.only-cubes"
    return problem("die-too-big", options.at("size"), most=most, what=advice)


def _seam_letters(parts: Sequence[Net]) -> dict[Side, str]:
    """One letter for each tab, and the same for the edge that it goes under."""
    tabs = [side for net in parts for side in net.tabs]
    letters = dict(zip(tabs, ascii_uppercase.replace("I", ""), strict=False))  # I looks like 1
    return letters | {parts[0].solid.across[side]: letter for side, letter in letters.items()}


def _nested(pieces: Sequence[Piece], room: Box) -> list[list[Spot]] | None:
    sizes: list[Size] = [(piece.drawing.width, piece.drawing.height) for piece in pieces]
    return nested(sizes, (room.width, room.height), _GAP)


def _below(room: Box, used: float) -> Box:
    return Box(room.x, room.y + used, room.width, room.height - used)


def _with_first_index(pages: Sequence[list[Spot]]) -> Iterator[tuple[int, list[Spot]]]:
    first = 0
    for spots in pages:
        yield first, spots
        first += len(spots)


def _placed(pieces: Sequence[Piece], spots: Sequence[Spot], room: Box) -> tuple[list[Item], list[Bounds]]:
    """One page's pieces in the middle of the room, and the boxes that they cover."""
    used = bounds(spot.box.polygon for spot in spots)
    items: list[Item] = []
    inked = []
    for piece, spot in zip(pieces, spots, strict=False):
        drawing, boxes = piece.turned() if spot.turned else piece
        x = room.x + spot.box.left + (room.width - used.width) / 2
        y = room.y + spot.box.top + (room.height - used.height) * 0.3
        items.append(drawing.at(x, y))
        inked += [Bounds(x + box.left, y + box.top, x + box.right, y + box.bottom) for box in boxes]
    return items, inked


def _pictures(pen: Pen, net: Net, height: float) -> list[Block]:
    return [flat_picture(pen, net, height), *(folding_picture(pen, net, step, height) for step in _STEPS[1:])]


def _captioned_steps(pen: Pen, net: Net, in_parts: bool, width: float, height: float) -> Block:
    between = arrow(pen).padded(height=height)
    column = (width - 3 * between.width) / len(_STEPS)
    row = []
    for step, picture in zip(_STEPS, _pictures(pen, net, height), strict=True):
        key = "dice.step.match" if in_parts and step == "glue" else f"dice.step.{step}"
        caption = pen.paragraph(pen.words(key), column, pen.scale.prompt, anchor=0.5)
        row += [stacked([picture, caption], 0.6, 0.5), between]
    return spread(row[:-1], width, align=0)


def _steps_in_a_corner(pen: Pen, net: Net, room: Box, inked: Sequence[Bounds]) -> list[Item]:
    """The largest pictures that fit an empty corner of the page, in one, two or four rows."""
    for height in _PICTURE_HEIGHTS:
        steps = _pictures(pen, net, height)
        led_on = [beside([step, arrow(pen)], 1.2) for step in steps[:-1]] + steps[-1:]
        for across in (4, 2, 1):
            rows = [beside(led_on[start : start + across], 1.2) for start in range(0, len(led_on), across)]
            whole = stacked(rows if across > 1 else steps, 2)
            if whole.width > room.width or whole.height > room.height:
                continue
            for right, down in ((0, 0), (1, 0), (1, 1), (0, 1)):
                placed = whole.within(room, right, down)
                if is_clear(Bounds(placed.x, placed.y, placed.x + whole.width, placed.y + whole.height), inked, 2):
                    return [placed]
    return []
