"""A lesson as the whiteboard shows it, and its drawings as pictures."""

import dataclasses

from generator.checker.screen import screen_theme
from generator.document import Document, Page, Paper
from generator.games.packing.rods import LENGTHS
from generator.geometry.polyomino import Shape
from generator.layout.blocks import Block
from generator.layout.figures import TRUE_CELL
from generator.layout.pen import Pen
from generator.layout.rods import ink_on
from generator.materials.lesson import Lesson
from generator.render.svg import SvgWriter
from generator.studio.calls import Call, Json
from generator.studio.lesson import load

MARGIN = 1.0
"""Round a picture, in millimetres, so that its outermost lines are whole."""


def shown_lesson(call: Call) -> Lesson:
    """In colour, whatever the paper gets."""
    lesson = load(call)
    return Lesson(
        dataclasses.replace(lesson.config, theme=screen_theme(lesson)), lesson.warn, lesson.progress, lesson.deals
    )


def picture(pen: Pen, drawing: Block) -> str:
    """As SVG."""
    page = Page(Paper(drawing.width + 2 * MARGIN, drawing.height + 2 * MARGIN), (drawing.at(MARGIN, MARGIN),))
    return SvgWriter(Document("", pen.words.language, pen.fonts, [page])).page(page).decode()


def rod_looks(pen: Pen) -> list[Json]:
    """Of the game's five rods, the shortest first."""
    return [
        {"name": pen.rod_name(length), "color": pen.rod_color(length), "ink": ink_on(pen, pen.rod_color(length))}
        for length in LENGTHS
    ]


def packable(pen: Pen, shape: Shape, drawing: Block) -> Json:
    """A figure that rods can be laid on. `drawing` is at true size, and `margin` is in cells."""
    return {"shape": shape.text, "picture": picture(pen, drawing), "margin": MARGIN / TRUE_CELL}
