"""A best packing as a page."""

from generator.document import Document
from generator.games.packing.packing import Packing
from generator.layout.blocks import boxed
from generator.layout.figures import TRUE_CELL, cell_to_fit
from generator.layout.frame import Frame
from generator.layout.rods import counted_rods, layers
from generator.layout.shelves import wrapped
from generator.materials.press import Press


def solution_document(packing: Packing, lesson: Press) -> Document:
    """At true size if the paper allows. If not, the page says so."""
    pen, words, paper = lesson.pen, lesson.words, lesson.config.paper
    title, room = words("solution.title"), Frame(pen, paper, "").content
    cell = cell_to_fit(packing.shape, room.width, room.height - 12, TRUE_CELL)
    note = "" if cell == TRUE_CELL else words("solution.not-true-size")
    frame = Frame(pen, paper, title, kicker=lesson.kicker("packing"), true_size=not note, note=note)
    working = pen.paragraph(packing.result.explain(words), room.width - 10, 7, True, pen.theme.accent, 0.5)
    pictures = layers(pen, packing.shape, packing.layers, cell, 4)
    side_by_side = wrapped(pictures, room.width, 10)
    blocks = [
        pen.heading(words("solution.roll", volume=packing.roll.volume), room.width),
        wrapped(counted_rods(pen, packing.roll, 5, 4.5), room.width, 6).padded(room.width, across=0),
        pen.heading(words("solution.packing", area=packing.shape.area), room.width),
        *([side_by_side] if frame.holds([side_by_side], 0) else pictures),
    ]
    if packing.left_over.volume:
        rods = wrapped(counted_rods(pen, packing.left_over, 5, 4.5), room.width, 6).padded(room.width, across=0)
        blocks += [pen.heading(words("task.left-over"), room.width), rods]
    bodies = frame.flow([*blocks, boxed(working, pen.panel, 5)], 4, stretch=3)
    return Document(title, lesson.config.language, lesson.fonts, [frame.page([body.at()]) for body in bodies])
