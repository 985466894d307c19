"""Dice: nets to cut and fold, or stickers for blank cubes."""

from typing import NamedTuple

from generator.config.dice import DiceList, Die, Face
from generator.config.fields import Choice, Length
from generator.config.reader import Field, Reader, Schema, option
from generator.config.settings import MaterialOptions
from generator.config.tree import Node, Scalar
from generator.document import Group, Item, Path, Point, Rect, Style
from generator.errors import problem
from generator.games.capture.rules import ORDINARY_DIE
from generator.geometry import cube_net
from generator.layout.blocks import Block, Box, block, stacked
from generator.layout.dice import MOST_USUAL_PIPS, printed_face
from generator.layout.frame import Frame
from generator.layout.pen import Pen
from generator.layout.rods import ink_on
from generator.layout.shelves import tiled, wrapped
from generator.materials.lesson import Kind, Lesson, Product, alike
from generator.theme import WHITE

_GAP = 3


class _Which(Field[str | tuple[Die, ...]]):
    _sets = Choice(("packing", "ordinary", "capture"), "dice")
    form = "dice"
    repeats = True
    metavar = "packing|ordinary|capture|FACES"
    kind = f"{_sets.kind} | list of dice"

    def read(self, node: Node, reader: Reader) -> str | tuple[Die, ...]:
        one_word = isinstance(node, Scalar) and len(node.text.replace(",", " ").split()) <= 1
        return (self._sets if one_word else DiceList()).read(node, reader)

    def describe(self, language: str) -> Schema:
        return self._sets.describe(language) | super().describe(language)

    def schema(self) -> Schema:
        return {"anyOf": [self._sets.schema(), DiceList().schema()]}


class DiceOptions(MaterialOptions):
    """Dice as nets to cut and fold, or as stickers for blank cubes."""

    dice: str | tuple[Die, ...] = option(_Which(), "packing", everyday=True)
    size: float = option(Length(8, 300), 25.0, everyday=True)
    style: str = option(Choice(("net", "stickers"), "dice-style"), "net", everyday=True)
    marks: str | None = option(
        Choice(("pips", "numerals"), "marks"),
        None,
    )


class _Printed(NamedTuple):
    name: str
    color: str
    faces: tuple[Face, ...]
    length: int | None = None
    """Of the rod whose die this is."""


def _dice(options: DiceOptions, lesson: Lesson) -> list[_Printed]:
    pen, given = lesson.pen, options.dice
    if given == "packing":
        dice = lesson.config.packing_dice
        return [_Printed(pen.rod_name(n).capitalize(), pen.rod_color(n), dice.faces[n - 1], n) for n in dice.lengths]
    if given == "ordinary":
        return [_Printed("", WHITE, ORDINARY_DIE)]
    if given == "capture":
        from generator.materials.capture_sheet.options import capture_dice

        return [
            _Printed(die.name or name, pen.fill(die.color or WHITE), die.faces) for name, die in capture_dice(lesson)
        ]
    return [_Printed(die.name, pen.fill(die.color or WHITE), die.faces) for die in given if isinstance(die, Die)]


def _faces(pen: Pen, die: _Printed, options: DiceOptions) -> list[Block]:
    usual = all(isinstance(face, int) and face <= MOST_USUAL_PIPS for face in die.faces)
    pips = options.marks == "pips" if options.marks else usual
    return [printed_face(pen, face, options.size, die.color, pips, die.length) for face in die.faces]


def _net(pen: Pen, die: _Printed, faces: list[Block]) -> Block:
    side, ink = faces[0].width, pen.theme.ink

    def scaled(points: list[Point] | tuple[Point, ...]) -> list[Point]:
        return [(x * side, y * side) for x, y in points]

    items: list[Item] = []
    for (row, column), face in zip(cube_net.FACES, faces, strict=True):
        # The lowest face is upside down, so that its name lies along a fold and clear of the edges' numbers.
        upturned = row == cube_net.HEIGHT - 1 and die.length is not None
        items.append(face.group.at((column + upturned) * side, (row + upturned) * side, turn=180 * upturned))
    for number, seam in enumerate(cube_net.SEAMS, 1):
        items.append(Path([scaled(seam.tab.tab)], Style(pen.fill(pen.theme.line, 0.25)), closed=True, role="tab"))
        on_tab, on_face = scaled([seam.tab.point(0.5, cube_net.TAB_DEPTH / 2), seam.bare.point(0.5, -0.08)])
        items.append(pen.text(*on_tab, str(number), side * 0.15, anchor=0.5))
        items.append(pen.text(*on_face, str(number), side * 0.1, color=ink_on(pen, die.color), anchor=0.5))
    dashed = Style(stroke=ink, width=0.25, dash=(1.2, 1.2))
    items += [Path([scaled(edge.ends)], dashed, role="fold") for edge in cube_net.folds()]
    items.append(Path([scaled(cube_net.cut_line())], Style(stroke=ink, width=0.4), closed=True, role="cut"))
    corner = Box(2.12 * side, 0.08 * side, 2.1 * side, 0.52 * side)
    items += pen.label(corner, die.name, min(5, side * 0.18), bold=True, anchor=0)
    return block(items, cube_net.WIDTH * side, cube_net.HEIGHT * side)


def _net_pages(nets: list[Block], frame: Frame, options: DiceOptions) -> list[Group]:
    room = frame.content
    spots = tiled((nets[0].width, nets[0].height), len(nets), room, _GAP)
    if not spots:
        most = min(max(room[2:]) / cube_net.WIDTH, min(room[2:]) / cube_net.HEIGHT)
        raise problem("die-too-big", options.at("size"), most=int(most))
    pages = []
    for start in range(0, len(nets), len(spots)):
        placed = [
            (net.turned() if turned else net, x, y) for net, (x, y, turned) in zip(nets[start:], spots, strict=False)
        ]
        width, height = max(x + net.width for net, x, _ in placed), max(y + net.height for net, _, y in placed)
        pages.append(Group([block([net.at(x, y) for net, x, y in placed], width, height).within(room, down=0.3)]))
    return pages


def _sticker_rows(pen: Pen, die: _Printed, faces: list[Block], frame: Frame, options: DiceOptions) -> list[Block]:
    side, width = options.size, frame.content.width
    if side > (most := min(width, frame.content.height - 10)):
        raise problem("die-too-big", options.at("size"), most=int(most))
    edge = Rect(0, 0, side, side, Style(stroke=pen.theme.ink, width=0.3), role="sticker")
    stickers = [block([face.at(0, 0), edge], side, side) for face in faces]
    across = next(count for count in (6, 3, 2, 1) if count * (side + _GAP) - _GAP <= width)
    rows = [wrapped(stickers[start : start + across], width, _GAP) for start in range(0, len(stickers), across)]
    name = block(pen.label(Box(0, 0, rows[0].width, 7), die.name, bold=True, anchor=0), rows[0].width, 7)
    return [stacked([name, rows[0]], 0.5), *rows[1:]]


def build(options: DiceOptions, lesson: Lesson) -> Product:
    pen, words, nets = lesson.pen, lesson.words, options.style == "net"
    heading = words("dice.title" if nets else "dice.stickers-title")
    game = options.dice if options.dice in ("packing", "capture") else ""
    frame = lesson.frame(options, heading, str(game), lead=words(f"dice.{options.style}"), true_size=True)
    dice = [(die, _faces(pen, die, options)) for die in _dice(options, lesson)]
    if nets:
        bodies = _net_pages([_net(pen, die, faces) for die, faces in dice], frame, options)
    else:
        bodies = frame.flow(
            [row for die, faces in dice for row in _sticker_rows(pen, die, faces, frame, options)], _GAP
        )
    return Product(heading, alike(frame, [[body.at()] for body in bodies], card=nets, blank_back=True))


KIND = Kind(DiceOptions, build, "group")
