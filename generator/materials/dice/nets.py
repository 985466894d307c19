"""Pages of nets, with pictures of the folding wherever they cost no paper."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from math import floor
from string import ascii_uppercase
from typing import NamedTuple

from generator.document import Group, Item
from generator.geometry.cube_parts import PART_COUNTS, cube_parts
from generator.geometry.nets import Net
from generator.geometry.polygons import Bounds, bounds
from generator.geometry.solids import CUBE, Side, solid
from generator.geometry.unfolding import unfold
from generator.layout.blocks import Box
from generator.layout.captions import caption
from generator.layout.cutouts.nesting import Spot, nested
from generator.layout.cutouts.nets import Piece, printed_net
from generator.layout.faces import PrintedDie
from generator.layout.frame import ASIDE_HEIGHT, Frame
from generator.layout.pen import Pen
from generator.layout.shelves import Size
from generator.materials.dice.options import SMALLEST, DiceOptions
from generator.materials.dice.steps import PICTURE_HEIGHTS, STEPS, captioned_steps, steps_in_a_corner, steps_in_rows
from generator.text.errors import RodprintError, problem

_GAP = 3
_TAB_SHARE = 0.25  # of the longest edge
_DEEPEST_TAB = 12
_SHALLOW_TAB = 8  # on a part that fills the paper
_ABOVE_FOOTER = 1
_ASIDE_SHARE = 0.6  # of the header's width
_ABOVE = 0.3  # the share of the spare height that goes above the nets


class _Room(NamedTuple):
    box: Box
    deepest_tab: float = _DEEPEST_TAB


def net_pages(
    pen: Pen, dice: Sequence[PrintedDie], options: DiceOptions, make_frame: Callable[..., Frame]
) -> tuple[Frame, list[Group]]:
    bare = make_frame()
    counts = {len(die.values) for die in dice}
    room = _room(counts, options.size, options.split, bare)
    if room is None:
        raise _too_big(counts, options, bare)
    nets, pieces = _pieces(pen, dice, options, room)
    fewest = _nested(pieces, room.box) or []
    in_parts = len(pieces) > len(dice)
    sentence = pen.words("dice.parts" if in_parts else "dice.net")

    if room.box == bare.content:
        if bodies := _under_captioned_steps(pen, nets, pieces, in_parts, room.box, len(fewest)):
            return bare, bodies
        # The nets need nearly all of the page, so the steps are told in a sentence.
        with_lead = partial(make_frame, lead=pen.paragraph(sentence, room.box.width, pen.scale.prompt))
        led = with_lead()
        pages = _nested(pieces, led.content)
        if pages and len(pages) <= len(fewest):
            return _with_small_steps(pen, nets, pieces, led.content, led, with_lead)

    with_note = partial(make_frame, note=sentence)
    aside = caption(pen, sentence, bare.content.width * _ASIDE_SHARE, pen.scale.prompt)
    frame = with_note() if bare.named or aside.height > ASIDE_HEIGHT else make_frame(aside=aside)
    return _with_small_steps(pen, nets, pieces, room.box, frame, with_note)


def _under_captioned_steps(
    pen: Pen, nets: Sequence[Net], pieces: Sequence[Piece], in_parts: bool, whole: Box, most_pages: int
) -> list[Group]:
    """Each page's body, or none if even the smallest pictures would cost a page."""
    for height in PICTURE_HEIGHTS[:-1]:
        strip = captioned_steps(pen, nets[0], in_parts, whole.width, height)
        room = _below(whole, strip.height + _GAP)
        if (pages := _nested(pieces, room)) and len(pages) <= most_pages:
            bodies = []
            for first, spots in _with_first_index(pages):
                strip = captioned_steps(pen, nets[first], in_parts, room.width, height)
                items, _ = _placed(pieces[first:], spots, room)
                bodies.append(Group([strip.at(whole.x, whole.y), *items]))
            return bodies
    return []


def _with_small_steps(
    pen: Pen, nets: Sequence[Net], pieces: Sequence[Piece], room: Box, frame: Frame, reframed: Callable[..., Frame]
) -> tuple[Frame, list[Group]]:
    """The pictures go in a free corner of each page or, if a page has none, beside the title of a new frame."""
    above_footer = frame.content._replace(height=frame.content.height - _ABOVE_FOOTER)
    bodies = []
    corners = []
    for first, spots in _with_first_index(_nested(pieces, room) or []):
        items, inked = _placed(pieces[first:], spots, room)
        bodies.append(items)
        corners.append(steps_in_a_corner(pen, nets[first], above_footer, inked))
    aside = steps_in_rows(pen, nets[0], PICTURE_HEIGHTS[-1], len(STEPS))
    header_has_room = not frame.named and aside.width <= frame.content.width * _ASIDE_SHARE
    if not all(corners) and header_has_room:
        return reframed(aside=aside), [Group(items) for items in bodies]
    return frame, [Group([*items, *corner]) for items, corner in zip(bodies, corners, strict=True)]


def _room(counts: set[int], size: float, split: bool, frame: Frame) -> _Room | None:
    """Where dice with these numbers of faces fit. The largest cubes' parts reach into the margins."""
    rooms = [_Room(frame.content)]
    if split and counts == {CUBE}:
        rooms += [_Room(box, _SHALLOW_TAB) for box in frame.widest_rooms(_SHALLOW_TAB)]
    return next((room for room in rooms if all(_parts(faces, size, split, room) for faces in counts)), None)


def _pieces(pen: Pen, dice: Sequence[PrintedDie], options: DiceOptions, room: _Room) -> tuple[list[Net], list[Piece]]:
    """Every piece to cut out, as geometry and as drawn."""
    nets: list[Net] = []
    pieces: list[Piece] = []
    for die in dice:
        parts = _parts(len(die.values), options.size, options.split, room)
        letters = _seam_letters(parts) if len(parts) > 1 else {}
        for net in parts:
            piece = printed_net(pen, die, net, options.size, letters)
            if not _nested([piece], room.box):  # the name above it took the last of the room
                piece = printed_net(pen, die._replace(name=""), net, options.size, letters)
            nets.append(net)
            pieces.append(piece)
    return nets, pieces


def _parts(faces: int, size: float, split: bool, room: _Room) -> list[Net]:
    """The whole net if it fits, or else the fewest parts that do. Empty if nothing fits."""
    # In whole hundredths of an edge, so that dice of nearly one size share an unfolding.
    tab_depth = min(_TAB_SHARE, floor(100 * room.deepest_tab / size) / 100)
    ways = [[unfold(solid(faces), tab_depth)]]
    if split and faces == CUBE:
        ways += [cube_parts(count, tab_depth) for count in PART_COUNTS]
    for parts in ways:
        sizes = [(net.bounds.width * size, net.bounds.height * size) for net in parts]
        if nested(sizes, (room.box.width, room.box.height), _GAP):
            return parts
    return []


def _too_big(counts: set[int], options: DiceOptions, frame: Frame) -> RodprintError:
    sizes = range(int(min(frame.paper)), SMALLEST - 1, -1)
    most = next((size for size in sizes if _room(counts, size, options.split, frame)), 0)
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
        y = room.y + spot.box.top + (room.height - used.height) * _ABOVE
        items.append(drawing.at(x, y))
        inked += [Bounds(x + box.left, y + box.top, x + box.right, y + box.bottom) for box in boxes]
    return items, inked
