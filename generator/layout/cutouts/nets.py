"""A die's net at true size, to cut, fold and glue."""

from cmath import phase
from collections.abc import Mapping
from math import cos, degrees, pi, sin
from typing import NamedTuple

from generator.document import Group, Item, Path, Style
from generator.geometry.nets import Net, ends
from generator.geometry.polygons import Bounds, Polygon, bounds, depth, overlap
from generator.geometry.solids import Side
from generator.layout.blocks import Block, Box, block
from generator.layout.cutting import cut_round, fold, on_paper
from generator.layout.faces import PrintedDie, printed_face
from generator.layout.pen import Pen
from generator.layout.rods import ink_on
from generator.theme import WHITE

_CLEARANCE = 2  # between a name and the cut line
_LETTER = 4.5
# A drop of glue, one unit high, with its tip up.
_DROP = [-0.5j, *(0.33 * complex(sin(step * pi / 9), -cos(step * pi / 9)) + 0.17j for step in range(3, 16))]


class Piece(NamedTuple):
    """Something to cut out."""

    drawing: Block
    inked: list[Bounds]
    """Boxes that cover all of it, so that its empty corners can be used."""

    def turned(self) -> "Piece":
        height = self.drawing.height
        inked = [Bounds(height - box.bottom, box.left, height - box.top, box.right) for box in self.inked]
        return Piece(self.drawing.turned(), inked)


def printed_net(pen: Pen, die: PrintedDie, net: Net, size: float, letters: Mapping[Side, str]) -> Piece:
    """`letters` pair the tabs and edges of a die that comes in parts."""
    net = _in_millimetres(net, size)
    items: list[Item] = []
    for face, corners in sorted(net.faces.items()):
        items += printed_face(pen, die, net.solid, face, corners)
    for side, corners in net.tabs.items():
        items += _tab(pen, corners, f"{letters[side]} {die.name}".strip() if letters else "")
    if letters:
        items += [_edge_letter(pen, die, net, side, letters[side]) for side in net.rim if side not in net.tabs]
    folds = [on_paper(line) for line in net.folds]
    if ink_on(pen, die.color) == WHITE:  # dark dashes would be lost on a dark face
        items.append(Path(folds, Style(stroke=WHITE, width=0.45)))
    items += [fold(pen, *line) for line in folds]
    items.append(cut_round(on_paper(net.outline)))
    box = net.bounds
    piece = Piece(block(items, box.width, box.height), [bounds([each]) for each in net.polygons])
    return _named(pen, piece, net, die.name, size) if die.name and not letters else piece


def tab_fill(pen: Pen) -> str:
    return pen.fill(pen.theme.line, 0.35)


def _in_millimetres(net: Net, size: float) -> Net:
    origin = net.bounds.origin

    def moved(corners: Polygon) -> Polygon:
        return tuple((corner - origin) * size for corner in corners)

    faces = {face: moved(corners) for face, corners in net.faces.items()}
    return net._replace(faces=faces, tabs={side: moved(corners) for side, corners in net.tabs.items()})


def _tab(pen: Pen, corners: Polygon, words: str) -> list[Item]:
    """With the words on it, or else a drop of glue."""
    start, top_start, top_end, end = corners
    height = -depth(top_start, start, end)
    middle = sum(corners) / len(corners)
    shape = Path([on_paper(corners)], Style(tab_fill(pen)), closed=True, role="tab")
    if words:
        room = abs(top_end - top_start)
        text = pen.text(0, 0, words, min(_LETTER, height * 0.7), bold=True, anchor=0.5, room=room)
        return [shape, _along(text, middle, end - start)]
    along = (end - start) / abs(end - start)
    drop = [middle + point * along * height * 0.55 for point in _DROP]
    return [shape, Path([on_paper(drop)], Style(WHITE, pen.theme.muted, pen.theme.thin), closed=True)]


def _edge_letter(pen: Pen, die: PrintedDie, net: Net, side: Side, letter: str) -> Item:
    start, end = ends(net.faces, side)
    size = min(_LETTER, abs(end - start) / 20)
    inward = 1j * (end - start) / abs(end - start)
    text = pen.text(0, 0, letter, size, color=ink_on(pen, die.color), anchor=0.5)
    share = 0.04 if die.length else 0.5  # a rod's die has its colour's name in the middle
    return _along(text, start + (end - start) * share + inward * size * 0.8, end - start)


def _along(item: Item, at: complex, direction: complex) -> Item:
    return Group([item]).at(at.real, at.imag, round(degrees(phase(direction))) % 360)


def _named(pen: Pen, piece: Piece, net: Net, name: str, size: float) -> Piece:
    """The name goes in an empty corner of the net's box or, failing that, above the box."""
    drawing = piece.drawing
    type_size = pen.scale.heading
    line = type_size * 1.3
    needed = pen.width(name, type_size, True)
    # A long name takes two or three lines, and may shrink a little.
    shapes = [(needed, line), (min(needed, 1.7 * size), max(line, min(3 * line, 0.6 * size)))]
    for width, height in shapes:
        if width >= min(needed, 20) and (corner := _empty_corner(net, width, height)):
            box = Box(corner.left, corner.top, width + 0.01, height)
            label = pen.label(box, name, type_size, bold=True, anchor=1 if corner.left else 0)
            return Piece(block([drawing.at(0, 0), *label], drawing.width, drawing.height), [*piece.inked, corner])
    label = pen.label(Box(0, 0, drawing.width, line), name, type_size, bold=True, anchor=0)
    whole = block([*label, drawing.at(0, line + 1)], drawing.width, drawing.height + line + 1)
    return Piece(whole, [Bounds(0, 0, whole.width, whole.height)])


def _empty_corner(net: Net, width: float, height: float) -> Bounds | None:
    box = net.bounds
    if width > box.width:
        return None
    for top in (0, box.height - height):
        for left in (0, box.width - width):
            clear = Bounds(left - _CLEARANCE, top - _CLEARANCE, left + width + _CLEARANCE, top + height + _CLEARANCE)
            if not any(overlap(clear.polygon, each) for each in net.polygons):
                return Bounds(left, top, left + width, top + height)
    return None
