"""A lesson as the whiteboard shows it, and its drawings as pictures."""

from generator.config.figures import Figure
from generator.document import Document, Page, Paper
from generator.geometry.polyomino import Shape
from generator.layout.blocks import Block
from generator.layout.dice import die
from generator.layout.figures import figure, figure_fill
from generator.layout.pen import Pen
from generator.layout.rods import ink_on
from generator.materials.lesson import Lesson
from generator.materials.on_screen import on_screen
from generator.render.svg import SvgWriter
from generator.studio.calls import Call, Json
from generator.studio.lesson import load

_MARGIN = 0.9  # round a picture, so that its outermost lines are whole
_CELL = 6  # drawn small and shown large, a figure's lines can be seen from the back of the room
_DIE_SIDE = 12


def shown_lesson(call: Call) -> Lesson:
    return on_screen(load(call))


def page_picture(pen: Pen, page: Page) -> str:
    """As SVG."""
    return SvgWriter(Document("", pen.words.language, pen.fonts, [page])).page(page).decode()


def picture(pen: Pen, drawing: Block) -> str:
    paper = Paper(drawing.width + 2 * _MARGIN, drawing.height + 2 * _MARGIN)
    return page_picture(pen, Page(paper, (drawing.at(_MARGIN, _MARGIN),)))


def rod_looks(pen: Pen, longest: int) -> list[Json]:
    """The shortest first."""
    return [
        {"name": pen.rod_name(length), "color": pen.rod_color(length), "ink": ink_on(pen, pen.rod_color(length))}
        for length in range(1, longest + 1)
    ]


def shown_die(pen: Pen, faces: tuple[int, ...], length: int | None = None) -> Json:
    """With `length` it is that rod's die."""
    pictures = {face: picture(pen, die(pen, face, _DIE_SIDE, length, len(faces))) for face in faces}
    return {"faces": faces, "pictures": pictures} | ({"length": length, "name": pen.rod_name(length)} if length else {})


def packable(pen: Pen, shape: Shape, own: Figure | None, index: int = 0) -> Json:
    """A figure that rods can be laid on, with the colour and details of the teacher's `own`. `margin` is in cells."""
    own = own or Figure(shape)
    drawing = figure(pen, shape, _CELL, figure_fill(pen, index, own.color), details=own.details)
    return {"shape": shape.text, "picture": picture(pen, drawing), "margin": _MARGIN / _CELL}
