"""Paper rods, for a class that has no real ones."""

from generator.config.fields import Choice, Integer, Length
from generator.config.options import option
from generator.config.settings import MaterialOptions
from generator.layout.blocks import stacked
from generator.layout.cutouts.paper_rods import Row, color_key, rod_rows, rods_to_cut
from generator.layout.figures import TRUE_CELL
from generator.layout.frame import MARGIN
from generator.layout.shelves import SLACK
from generator.materials.lesson import Kind, Lesson, Product, alike
from generator.text.errors import problem

_LONGEST = 10
_FEWEST_OF_A_COLOR = 2


class RodsOptions(MaterialOptions):
    lengths: str = option(Choice(("game", "all"), "rod-lengths", {"1-5": "game", "1-10": "all"}), "game", everyday=True)
    cell: float = option(Length(6, 100), TRUE_CELL)
    sets: int = option(Integer(1, 12), 1, everyday=True)


def build(options: RodsOptions, lesson: Lesson) -> Product:
    pen = lesson.pen
    heading = lesson.words("rods.title")
    for_game = options.lengths == "game"
    counts = _counts(options, lesson)
    width = lesson.config.paper.width - 2 * MARGIN
    if options.cell * max(counts) > width:
        raise problem("cell-too-big", options.at("cell"), most=int(width / max(counts)))
    sentence = pen.paragraph(lesson.words("rods.lead" if for_game else "rods.all-lead"), width, pen.scale.prompt)
    lead = stacked([sentence, color_key(pen, counts, options.cell, width)], 0)
    frame = lesson.frame(options, heading, "packing" if for_game else "", lead=lead, true_size=True, rods=True)
    lengths = [length for length, count in counts.items() for _ in range(count)]
    pages = _pages(rod_rows(lengths, options.cell, width), options.sets, frame.content.height / options.cell)
    bodies = [[rods_to_cut(pen, rows, options.cell).at(frame.content.x, frame.content.y)] for rows in pages]
    return Product(heading, alike(frame, bodies, card=True), least_pages=len(bodies))


def _pages(one_set: list[Row], sets: int, room: float) -> list[list[Row]]:
    """Each page's rows, given the room in rows. No page break parts a set that fits a page."""
    most = int(room + SLACK)
    if not most:
        raise problem("paper-too-small")
    if len(one_set) <= most:
        most -= most % len(one_set)
    rows = one_set * sets
    return [rows[start : start + most] for start in range(0, len(rows), most)]


def _counts(options: RodsOptions, lesson: Lesson) -> dict[int, int]:
    """How many rods of each length one set has."""
    dice = lesson.config.packing_dice
    for_game = {length: dice.most[length - 1] for length in dice.lengths}
    if options.lengths == "game":
        return for_game
    # Enough to play with, and to lay each colour along the longest rod.
    lengths = range(1, _LONGEST + 1)
    return {length: max(for_game.get(length, 0), _LONGEST // length, _FEWEST_OF_A_COLOR) for length in lengths}


KIND = Kind(RodsOptions, build)
