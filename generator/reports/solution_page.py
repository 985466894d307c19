"""A best packing as a page."""

from generator.document import Document
from generator.games.packing.packing import Packing
from generator.games.packing.rods import Roll
from generator.games.packing.scoring import Result
from generator.layout.blocks import Block, boxed, stacked
from generator.layout.figures import TRUE_CELL, cell_to_fit
from generator.layout.frame import Frame
from generator.layout.pen import Pen
from generator.layout.rods import counted_rods, layers
from generator.layout.shelves import wrapped
from generator.materials.typesetter import Typesetter
from generator.reports.solution import outcome_in_words

_CAPTION_ROOM = 12
_ROD_CELL = 5
_APART = 8
_PADDING = 5


def solution_document(packing: Packing, press: Typesetter) -> Document:
    """At true size if the paper allows. If not, the page says so."""
    pen = press.pen
    words = press.words
    paper = press.config.paper
    title = words("solution.title")
    room = Frame(pen, paper, "").content
    cell = cell_to_fit(packing.shape, room.width, room.height - _CAPTION_ROOM, TRUE_CELL)
    note = "" if cell == TRUE_CELL else words("solution.not-true-size")
    frame = Frame(pen, paper, title, kicker=press.kicker("packing"), true_size=not note, rods=True, note=note)
    pictures = layers(pen, packing.shape, packing.layers, cell, pen.scale.body)
    side_by_side = wrapped(pictures, room.width, _APART)
    blocks = [
        _rods(pen, words("solution.roll", volume=packing.roll.volume), packing.roll, room.width),
        pen.heading(words("solution.packing", area=packing.shape.area), room.width),
        *([side_by_side] if frame.holds([side_by_side], 0) else pictures),
    ]
    if packing.left_over.volume:
        blocks.append(_rods(pen, words("solution.left-over"), packing.left_over, room.width))
    blocks.append(_working(pen, packing.result, room.width))
    bodies = frame.flow(blocks, pen.scale.gap, stretch=2 * pen.scale.gap)
    return Document(title, press.config.language, press.fonts, [frame.page([body.at()]) for body in bodies])


def _rods(pen: Pen, heading: str, roll: Roll, width: float) -> Block:
    rods = wrapped(counted_rods(pen, roll, _ROD_CELL, pen.scale.heading), width, _APART)
    return stacked([pen.heading(heading, width), rods], pen.scale.gap)


def _working(pen: Pen, result: Result, width: float) -> Block:
    inner = width - 2 * _PADDING
    outcome = pen.paragraph(outcome_in_words(result, pen.words), inner, pen.scale.prompt, anchor=0.5)
    working = pen.paragraph(result.explain(pen.words), inner, pen.scale.title, True, pen.theme.accent, 0.5)
    return boxed(stacked([outcome, working], 1), pen.panel, _PADDING)
