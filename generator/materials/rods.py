"""Paper rods, for a class that has no real ones."""

from generator.config.fields import Choice, Integer, Length
from generator.config.options import option
from generator.config.settings import MaterialOptions
from generator.document import Item, Rect, Style
from generator.layout.blocks import Block, Box, beside, block, stacked
from generator.layout.cutting import cut_box
from generator.layout.figures import TRUE_CELL
from generator.layout.frame import MARGIN
from generator.layout.patterns import pattern
from generator.layout.pen import Pen
from generator.layout.rods import ink_on
from generator.layout.shelves import in_runs
from generator.materials.lesson import Kind, Lesson, Product, alike
from generator.text.errors import problem

_GAP = 3
_BETWEEN_SETS = 6
_LONGEST = 10
_FEWEST_OF_A_COLOR = 2
_LINE = 1.05  # the lines of a name are close together


class RodsOptions(MaterialOptions):
    lengths: str = option(Choice(("game", "all"), "rod-lengths", {"1-5": "game", "1-10": "all"}), "game", everyday=True)
    cell: float = option(Length(6, 100), TRUE_CELL)
    sets: int = option(Integer(1, 12), 1, everyday=True)


def build(options: RodsOptions, lesson: Lesson) -> Product:
    heading = lesson.words("rods.title")
    for_game = options.lengths == "game"
    sentence = lesson.words("rods.lead" if for_game else "rods.all-lead")
    lead = lesson.pen.paragraph(sentence, lesson.config.paper.width - 2 * MARGIN, lesson.pen.scale.prompt)
    frame = lesson.frame(options, heading, "packing" if for_game else "", lead=lead, true_size=True, rods=True)
    counts = _counts(options, lesson)
    width = frame.content.width
    if options.cell * max(counts) > width:
        raise problem("cell-too-big", options.at("cell"), most=int(width / max(counts)))
    rows = [row for length, count in counts.items() for row in _rows(lesson.pen, length, count, options.cell, width)]
    rows[-1] = rows[-1].padded(height=rows[-1].height + _BETWEEN_SETS, down=0)
    bodies = frame.flow([*frame.together(rows, _GAP)] * options.sets, _GAP)
    return Product(heading, alike(frame, [[body.at()] for body in bodies], card=True), least_pages=len(bodies))


def _counts(options: RodsOptions, lesson: Lesson) -> dict[int, int]:
    """How many rods of each length one set has."""
    dice = lesson.config.packing_dice
    for_game = {length: dice.most[length - 1] for length in dice.lengths}
    if options.lengths == "game":
        return for_game
    # Enough to play with, and to lay each colour along the longest rod.
    lengths = range(1, _LONGEST + 1)
    return {length: max(for_game.get(length, 0), _LONGEST // length, _FEWEST_OF_A_COLOR) for length in lengths}


def _rows(pen: Pen, length: int, count: int, cell: float, width: float) -> list[Block]:
    """The rods of one colour. A name that they are too small to carry follows the last of them."""
    writing = _named_length(pen, length, cell)
    pieces = [_paper_rod(pen, length, cell, writing or _length(pen, length, cell))] * count
    if not writing:
        pieces.append(pen.word(pen.rod_name(length), pen.scale.small))
    runs = in_runs([piece.width for piece in pieces], width, _GAP)
    return [beside([pieces[index] for index in run], _GAP).padded(width, across=0) for run in runs]


def _pattern_band(pen: Pen, cell: float) -> float:
    return 0 if pen.theme.colored else cell * 0.24


def _paper_rod(pen: Pen, length: int, cell: float, writing: Block) -> Block:
    whole = Box(0, 0, length * cell, cell)
    band = _pattern_band(pen, cell) if length > 1 else 0
    items: list[Item] = [
        Rect(*whole, Style(pen.rod_color(length))),
        *pattern(pen, length, Box(cell * 0.1, cell * 0.07, whole.width - cell * 0.2, cell * 0.17), cell * 0.25),
        writing.within(Box(0, band, whole.width, cell - band)),
        cut_box(whole, "rod"),
    ]
    return block(items, whole.width, cell)


def _length(pen: Pen, length: int, cell: float) -> Block:
    size = max(cell * 0.5, min(pen.scale.small, cell * 0.7))
    return pen.word(str(length), size, True, ink_on(pen, pen.rod_color(length)))


def _named_length(pen: Pen, length: int, cell: float) -> Block | None:
    """The length beside the colour's name, on one line or two, if that fits the rod at a size to read."""
    numeral = _length(pen, length, cell)
    size = max(pen.scale.small, cell * 0.3)
    gap = cell * 0.1
    room = length * cell - numeral.width - 3 * gap
    name = pen.rod_name(length)
    lines = [name] if pen.width(name, size) <= room else pen.lines(pen.words.breakable(name, "- "), size, room)
    too_tall = len(lines) * size * _LINE > cell - _pattern_band(pen, cell)
    if too_tall or any(pen.width(line, size) > room for line in lines):
        return None
    ink = ink_on(pen, pen.rod_color(length))
    words = [pen.word(line, size, False, ink) for line in lines]
    return beside([numeral, stacked(words, size * _LINE - words[0].height)], gap)


KIND = Kind(RodsOptions, build)
