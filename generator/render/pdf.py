"""Writes a document as a PDF. Drawing operators are made here as text, once for each group."""

import io
from collections.abc import Callable, Iterable
from functools import cache, lru_cache
from itertools import starmap
from typing import Any

from reportlab import rl_config
from reportlab.pdfbase import pdfmetrics
from reportlab.pdfbase.ttfonts import TTFont
from reportlab.pdfgen.canvas import Canvas

from generator.document import (
    Circle,
    Document,
    Group,
    Item,
    Path,
    Picture,
    Placed,
    Point,
    Rect,
    Style,
    Text,
    rotation,
)
from generator.render.reportlab_objects import Objects
from generator.text.fonts import Face, Run, main_face

POINTS_PER_MM = 72 / 25.4
_ARC = 0.5523  # how far a Bézier curve's handles reach for a quarter circle
_WORTH_A_FORM = 500  # bytes of operators; less is cheaper to repeat
_VERSION = 1, 7  # the first that has Duplex
_STAND_IN = "x"
_FAR = 2000  # a form clips to its box, and a group may draw anywhere round its origin


def render_pdf(
    document: Document,
    after_page: Callable[[Objects, int], None] = lambda objects, index: None,
    finish: Callable[[Objects], None] = lambda objects: None,
) -> bytes:
    rl_config.useA85 = 0
    output = io.BytesIO()
    canvas = Canvas(output, invariant=1, lang=document.language, initialFontName=_first_font(), pdfVersion=_VERSION)
    canvas.setTitle(document.title)
    canvas.setAuthor("rodprint")
    canvas.setCreator("rodprint")
    canvas.setSubject("")
    canvas.setViewerPreference("PrintScaling", "None")
    canvas.setViewerPreference("DisplayDocTitle", "true")
    if document.two_sided:
        canvas.setViewerPreference("Duplex", "DuplexFlipLongEdge")
    objects = Objects(canvas)
    painter = _Painter(objects, document)
    bookmarks = dict(document.bookmarks)
    for index, page in enumerate(document.pages):
        content = painter.content(page.items)
        width, height = (side * POINTS_PER_MM for side in page.paper)
        canvas.setPageSize((width, height))
        canvas.addLiteral(f"q {POINTS_PER_MM:.7f} 0 0 {-POINTS_PER_MM:.7f} 0 {height:.4f} cm 1 J 1 j\n{content}\nQ")
        if index in bookmarks:
            canvas.bookmarkPage(f"p{index}")
            canvas.addOutlineEntry(bookmarks[index], f"p{index}")
        after_page(objects, index)
        canvas.showPage()
    finish(objects)
    objects.share_resources()
    objects.embed_fonts()
    canvas.save()
    return output.getvalue()


def _font(face: Face, letters: Iterable[str]) -> Any:
    """reportlab reads every glyph of a font, in Python, so it is given only those that the document needs."""
    return TTFont(face.path.stem, io.BytesIO(face.cut_down(letters)), asciiReadable=False)


@cache
def _first_font() -> str:
    """A canvas starts with a font, and would otherwise put Helvetica in the file."""
    font = _font(main_face(), _STAND_IN)
    pdfmetrics.registerFont(font)
    return str(font.fontName)


@lru_cache(maxsize=1024)
def rgb(color: str) -> str:
    return " ".join(f"{channel / 255:.3f}" for channel in bytes.fromhex(color[1:]))


@lru_cache(maxsize=1024)
def _paint(style: Style) -> tuple[str, str]:
    """The operators that go before and after a path."""
    before = f"{rgb(style.fill)} rg " if style.fill else ""
    if style.stroke:
        before += f"{rgb(style.stroke)} RG {style.width:.3f} w [{' '.join(f'{n:.2f}' for n in style.dash)}] 0 d "
    return before, ("B*" if style.stroke else "f*") if style.fill else "S" if style.stroke else "n"


@lru_cache(maxsize=256)
def _matrix(turn: float) -> str:
    cos, sin = rotation(turn)
    return " ".join(f"{round(value, 6):g}" if abs(value) > 1e-4 else "0" for value in (cos, sin, -sin, cos))


@lru_cache(maxsize=1024)
def _text_matrix(size: float, turn: float) -> str:
    """Text space has y upward, and one unit to the em."""
    cos, sin = rotation(turn)
    return " ".join(f"{round(size * value, 3) + 0.0:g}" for value in (cos, sin, sin, -cos))


@lru_cache(maxsize=8192)
def _point(x: float, y: float) -> str:
    """The same few points come again and again, since each drawing has its own origin."""
    return f"{x + 0.0:.3f} {y + 0.0:.3f}"  # the cache takes −0.0 for 0.0, and adding zero makes them alike


@lru_cache(maxsize=1024)
def _rounded(x: float, y: float, width: float, height: float, radius: float) -> str:
    right = x + width
    bottom = y + height
    pull = radius * (1 - _ARC)
    corners = (
        ((right - radius, y), (right - pull, y), (right, y + pull), (right, y + radius)),
        ((right, bottom - radius), (right, bottom - pull), (right - pull, bottom), (right - radius, bottom)),
        ((x + radius, bottom), (x + pull, bottom), (x, bottom - pull), (x, bottom - radius)),
        ((x, y + radius), (x, y + pull), (x + pull, y), (x + radius, y)),
    )
    curves = " ".join("{} l {} {} {} c".format(*starmap(_point, corner)) for corner in corners)
    return f"{_point(x + radius, y)} m {curves} h"


@lru_cache(maxsize=4096)
def _moved(x: float, y: float, turn: float) -> str:
    return f"q {_matrix(turn)} {_point(x, y)} cm"


def _polyline(points: Iterable[Point]) -> str:
    steps = " l ".join(starmap(_point, points))
    return steps and f"{steps} l".replace("l", "m", 1)


def _outline(item: Path | Rect | Circle) -> str:
    if isinstance(item, Path):
        runs = map(_polyline, item.runs)
        return " ".join([f"{run} h" for run in runs] if item.closed else runs)
    if isinstance(item, Circle):
        return _rounded(item.x - item.radius, item.y - item.radius, 2 * item.radius, 2 * item.radius, item.radius)
    if item.radius:
        return _rounded(item.x, item.y, item.width, item.height, item.radius)
    return f"{_point(item.x, item.y)} {_point(item.width, item.height)} re"


class _Painter:
    def __init__(self, objects: Objects, document: Document) -> None:
        self.objects = objects
        self.fonts = document.fonts
        self.placed: set[Group] = set()
        self.reused: set[Group] = set()
        self.alphabet = {_STAND_IN, " "}
        self.font = cache(lambda face: _font(face, self.alphabet))
        for page in document.pages:
            self._survey(page.items)
        self.groups: dict[Group, str] = {}
        self.images: dict[bytes, str] = {}
        self.letters = lru_cache(maxsize=4096)(self._letters)

    def _survey(self, items: Iterable[Item]) -> None:
        """Finds the letters that are used, and the groups that are placed more than once."""
        for item in items:
            if isinstance(item, Placed):
                if item.group in self.placed:
                    self.reused.add(item.group)
                else:
                    self.placed.add(item.group)
                    self._survey(item.group.items)
            elif isinstance(item, Text):
                self.alphabet.update(item.text)

    def content(self, items: Iterable[Item]) -> str:
        lines = []
        for item in items:
            if isinstance(item, Placed) and not (item.x or item.y or item.turn):
                lines.append(self._group(item.group))  # each item sets its own paint, so no state needs saving
            elif isinstance(item, Placed):
                lines += [_moved(item.x, item.y, item.turn), self._group(item.group), "Q"]
            elif isinstance(item, Text):
                lines.append(self._text(item))
            elif isinstance(item, Picture):
                lines += [_moved(item.x, item.y, item.turn), self._picture(item), "Q"]
            elif outline := _outline(item):
                before, after = _paint(item.style)
                lines.append(f"{before}{outline} {after}")
        return "\n".join(lines)

    def _group(self, group: Group) -> str:
        if group in self.groups:
            return self.groups[group]
        content = self.content(group.items)
        if group in self.reused:
            if len(content) > _WORTH_A_FORM:
                content = self.objects.add_form(f"1 J 1 j\n{content}", _FAR)
            self.groups[group] = content
        return content

    def _picture(self, picture: Picture) -> str:
        from generator.render.artwork import fitted

        image = fitted(picture.artwork, picture.size)
        if image.file not in self.images:
            self.images[image.file] = self.objects.add_image(image)
        scale = picture.size / max(image.bitmap.width, image.bitmap.height)
        width = image.bitmap.width * scale
        height = image.bitmap.height * scale
        return f"{width:.3f} 0 0 {-height:.3f} {-width / 2:.3f} {height / 2:.3f} cm {self.images[image.file]}"

    def _text(self, text: Text) -> str:
        if not text.text:
            return ""
        matrix = _text_matrix(text.size, text.turn)
        letters = self.letters(text.text, text.bold, text.anchor)
        if letters.startswith("BT"):
            return f"{rgb(text.color)} rg BT {matrix} {_point(text.x, text.y)} Tm{letters[2:]}"
        return f"q {rgb(text.color)} rg {matrix} {_point(text.x, text.y)} cm {letters} Q"

    def _letters(self, text: str, bold: bool, anchor: float) -> str:
        runs = self.fonts.runs(text, bold)
        x = -anchor * self.fonts.width(text, bold)
        if all(run.shaped is None for run in runs):
            return f"BT {x:.4f} 0 Td {' '.join(self._shown(run.face, run.text) for run in runs)} ET"
        parts = []
        for run in runs:
            parts.append(f"q 1 0 0 1 {x:.4f} 0 cm {self._run(run)} Q")
            x += run.width
        return " ".join(parts)

    def _shown(self, face: Face, text: str) -> str:
        return self.objects.show_text(self.font(face), text)

    def _run(self, run: Run) -> str:
        if run.shaped is None:
            return f"BT {self._shown(run.face, run.text)} ET"
        operators = {"M": "m", "L": "l", "C": "c", "Z": "h"}
        outlines = [
            " ".join(f"{value / 1000 + (x, y)[n % 2]:.4f}" for n, value in enumerate(values)) + f" {operators[step]}"
            for glyph, x, y in run.shaped
            for step, values in run.face.outline(glyph)
        ]
        # Outlines are not text, so an invisible letter of the same width carries the words for search and copying.
        stretch = 100 * run.width / main_face().glyph(_STAND_IN)[1]
        words = f"/Span <</ActualText <feff{run.text.encode('utf-16-be').hex()}>>> BDC"
        hidden = f"BT 3 Tr {stretch:.1f} Tz {words} {self._shown(main_face(), _STAND_IN)} EMC ET"
        return f"{' '.join(outlines)} {'f' if outlines else ''} {hidden}"
