"""Pages of stickers for blank dice."""

from collections.abc import Callable, Sequence

from generator.document import Group
from generator.geometry.polygons import Polygon, bounds, sides
from generator.geometry.solids import Solid, solid
from generator.layout.blocks import Block, Box, beside, block, stacked
from generator.layout.cutting import cut_round, on_paper
from generator.layout.faces import PrintedDie, name_height, printed_face
from generator.layout.frame import Frame
from generator.layout.pen import Pen
from generator.layout.shelves import SLACK
from generator.materials.dice.options import DiceOptions
from generator.text.errors import problem

_GAP = 3


def sticker_pages(
    pen: Pen, dice: Sequence[PrintedDie], options: DiceOptions, make_frame: Callable[..., Frame]
) -> tuple[Frame, list[Group]]:
    shapes = {solid(len(die.values)) for die in dice}
    sentences = []
    if not all(shape.lands_point_up for shape in shapes):
        sentences.append(pen.words("dice.stickers"))
    if any(shape.lands_point_up for shape in shapes):
        sentences.append(pen.words("dice.corner-stickers"))
    frame = make_frame(lead=pen.paragraph(" ".join(sentences), make_frame().content.width, pen.scale.prompt))
    if options.size > frame.content.height / 2:  # the sentence gives way to a very large sticker
        frame = make_frame(note=" ".join(sentences))
    room = frame.content
    above = name_height(pen)
    boxes = [bounds([_upright(shape, 0)]) for shape in shapes]
    most = min(min(room.width / box.width, (room.height - above) / box.height) for box in boxes)
    if options.size > most + SLACK:
        raise problem("die-too-big", options.at("size"), most=int(most + SLACK), what="@die-advice.paper")
    rows = []
    for die in dice:
        own = _rows([_sticker(pen, die, face, options.size) for face in range(len(die.values))], room.width)
        label = pen.label(Box(0, 0, own[0].width, above), die.name, pen.scale.heading, bold=True, anchor=0)
        rows += [stacked([block(label, own[0].width, above), own[0]], 0), *own[1:]]
    widest = max(row.width for row in rows)
    return frame, frame.flow([row.padded(widest, across=0) for row in rows], _GAP)


def _upright(shape: Solid, face: int) -> Polygon:
    """The face standing on a longest side."""
    corners = shape.flat_face(face)
    lengths = [round(abs(end - start), 6) for start, end in sides(corners)]
    # The side before it breaks a tie, so that all kites point the same way.
    start, end = sides(corners)[max(range(len(corners)), key=lambda side: (lengths[side], lengths[side - 1]))]
    return tuple(corner / (start - end) for corner in corners)


def _sticker(pen: Pen, die: PrintedDie, face: int, size: float) -> Block:
    shape = solid(len(die.values))
    upright = _upright(shape, face)
    box = bounds([upright])
    corners = tuple((corner - box.origin) * size for corner in upright)
    items = [*printed_face(pen, die, shape, face, corners), cut_round(on_paper(corners), "sticker")]
    return block(items, box.width * size, box.height * size)


def _rows(stickers: Sequence[Block], width: float) -> list[Block]:
    """Rows of equal length, in which the first and the last sticker are easy to find."""
    most = int((width + _GAP + SLACK) // (stickers[0].width + _GAP))
    across = max(count for count in range(1, max(most, 1) + 1) if len(stickers) % count == 0)
    return [beside(stickers[start : start + across], _GAP) for start in range(0, len(stickers), across)]
