"""Writes a page as an SVG in millimetres. Text becomes outlines, so no font has to be installed.

Shapes are written in page coordinates, with no transforms, which is what cutting machines read best.
A page that has something to cut is in three layers: print, folds and cuts.
"""

import base64
from collections.abc import Iterable, Sequence
from functools import cache, lru_cache
from html import escape
from typing import NamedTuple

import svgwrite

from generator.document import (
    Artwork,
    Circle,
    Document,
    Item,
    Page,
    Paper,
    Path,
    Picture,
    Placed,
    Point,
    Rect,
    Style,
    Text,
    primitives,
)
from generator.text.fonts import Face

CUT_ROLES = ("cut", "card", "sticker")
"""The outline of a shape with one of these roles goes in the layer of cuts, and its fill is printed."""
_LAYERS = ("print", "folds", "cuts")
_SLOT = "<g />"  # an empty group marks where content goes; in a title, its brackets would be escaped
_INKSCAPE = "http://www.inkscape.org/namespaces/inkscape"  # SVG itself has no layers

Glyph = tuple[Face, int]
Glyphs = dict[Glyph, None]
"""A set that keeps its order."""


class _Fragment(NamedTuple):
    layers: dict[str, str]
    glyphs: Glyphs


@lru_cache(maxsize=8192)
def _number(value: float) -> str:
    text = f"{value:.3f}".rstrip("0").rstrip(".")
    return "0" if text == "-0" else text


def _run(points: Sequence[Point]) -> str:
    return "M" + " L".join([f"{_number(x)} {_number(y)}" for x, y in points])


@lru_cache(maxsize=1024)
def _paint(style: Style) -> str:
    paint = f'fill="{escape(style.fill or "none")}"'
    if style.stroke:
        paint += f' stroke="{escape(style.stroke)}" stroke-width="{_number(style.width)}"'
    if style.dash:
        paint += f' stroke-dasharray="{" ".join(map(_number, style.dash))}"'
    return paint


def _shape(item: Path | Rect | Circle) -> str:
    """A page has hundreds of these and they hold only our own numbers, so they skip svgwrite."""
    paint = _paint(item.style)
    if isinstance(item, Circle):
        return f'<circle cx="{_number(item.x)}" cy="{_number(item.y)}" {paint} r="{_number(item.radius)}" />'
    role = f'class="{escape(item.role)}" ' if item.role else ""
    if isinstance(item, Rect):
        x, y, width, height = map(_number, item[:4])
        corners = f' rx="{_number(item.radius)}"' if item.radius else ""
        return f'<rect {role}{paint} height="{height}"{corners} width="{width}" x="{x}" y="{y}" />'
    if not item.runs:
        return ""
    if item.closed:
        return f'<path {role}d="{" Z ".join(map(_run, item.runs))} Z" {paint} fill-rule="evenodd" />'
    return f'<path {role}d="{" ".join(map(_run, item.runs))}" {paint} />'


def _glyph_id(face: Face, glyph: int) -> str:
    return f"{face.id}{glyph}"


def _steps(face: Face, glyph: int) -> str:
    return "".join(step + " ".join(str(round(value)) for value in values) for step, values in face.outline(glyph))


def _definition(face: Face, glyph: int) -> str:
    return f'<path d="{_steps(face, glyph)}" id="{_glyph_id(face, glyph)}" />'


# Our own fonts last as long as the program, so their letters are spelt out once for all documents.
_shipped_definition = cache(_definition)


class SvgWriter:
    """Keeps what the pages of one document share."""

    def __init__(self, document: Document) -> None:
        self.document = document
        self.placed = lru_cache(maxsize=256)(self._placed)
        self.letters = lru_cache(maxsize=4096)(self._letters)
        self.own_definition = cache(_definition)
        self.skeleton = cache(self._skeleton)
        self.source = cache(self._source)

    def page(self, page: Page) -> bytes:
        fragments = [self.placed(item) if isinstance(item, Placed) else self._fragment([item]) for item in page.items]
        layers = {name: "\n".join(filter(None, (each.layers[name] for each in fragments))) for name in _LAYERS}
        layered = bool(layers["cuts"] or layers["folds"])
        names = tuple(name for name in _LAYERS if layers[name]) if layered else ()
        glyphs = dict.fromkeys(glyph for each in fragments for glyph in each.glyphs)
        definitions = "".join(
            _shipped_definition(face, glyph) if face.shipped else self.own_definition(face, glyph)
            for face, glyph in glyphs
        )
        contents = [definitions, *(layers[name] for name in names or ["print"])]
        start, *ends = self.skeleton(page.paper, names)
        body = "".join(f"\n{content}\n{end}" for content, end in zip(contents, ends, strict=True))
        return f'<?xml version="1.0" encoding="utf-8"?>\n{start}{body}\n'.encode()

    def _skeleton(self, paper: Paper, layers: Sequence[str]) -> list[str]:
        """The markup round a page's glyphs and each of its layers, or round its shapes if it has no layers.

        svgwrite makes it, with its namespaces and the teacher's title, once for all pages that are alike.
        """
        width, height = map(_number, paper)
        root = svgwrite.Drawing(size=(f"{width}mm", f"{height}mm"), viewBox=f"0 0 {width} {height}", debug=False)
        root.stroke(linecap="round", linejoin="round")
        root["xml:lang"] = self.document.language
        root.set_desc(title=self.document.title)
        root.defs.add(root.g())
        if layers:
            root["xmlns:inkscape"] = _INKSCAPE
        else:
            root.add(root.g())
        for name in layers:
            layer = root.add(root.g(id=name))
            layer.update({"inkscape:groupmode": "layer", "inkscape:label": name})
            layer.add(root.g())
        markup: str = root.tostring()
        return markup.split(_SLOT)

    def _placed(self, placed: Placed) -> _Fragment:
        return self._fragment([placed])

    def _fragment(self, items: Iterable[Item]) -> _Fragment:
        glyphs: Glyphs = {}
        layers: dict[str, list[str]] = {name: [] for name in _LAYERS}
        printed = layers["print"]
        for item in primitives(items):
            if isinstance(item, Text):
                printed.append(self._text(item, glyphs))
            elif isinstance(item, Picture):
                printed.append(self._picture(item))
            elif isinstance(item, Circle) or item.role not in ("fold", *CUT_ROLES):
                printed.append(_shape(item))
            elif item.role == "fold":
                layers["folds"].append(_shape(item))
            else:
                if item.style.fill:
                    printed.append(_shape(item._replace(style=Style(item.style.fill), role="")))
                layers["cuts"].append(_shape(item._replace(style=item.style._replace(fill=None))))
        return _Fragment({name: "\n".join(markup) for name, markup in layers.items()}, glyphs)

    def _source(self, artwork: Artwork, size: float) -> str:
        from generator.render.artwork import fitted

        _, media_type, file = fitted(artwork, size)
        return f"data:{media_type};base64,{base64.b64encode(file).decode()}"

    def _picture(self, picture: Picture) -> str:
        corner = _number(-picture.size / 2)
        size = _number(picture.size)
        place = f"translate({_number(picture.x)} {_number(picture.y)}) rotate({_number(picture.turn)})"
        box = f'height="{size}" transform="{place}" width="{size}" x="{corner}" y="{corner}"'
        return f'<image {box} xlink:href="{self.source(picture.artwork, picture.size)}" />'

    def _text(self, text: Text, glyphs: Glyphs) -> str:
        if not text.text:
            return ""
        letters, used = self.letters(text.text, text.bold, text.anchor)
        glyphs |= used
        turn = f" rotate({_number(text.turn)})" if text.turn else ""
        scale = f"{text.size / 1000:.6f}"
        place = f"translate({_number(text.x)} {_number(text.y)}){turn} scale({scale} -{scale})"
        label = escape(text.text).replace("&#x27;", "'")  # harmless between double quotes
        return f'<g aria-label="{label}" fill="{escape(text.color)}" role="img" transform="{place}">{letters}</g>'

    def _letters(self, text: str, bold: bool, anchor: float) -> tuple[str, Glyphs]:
        fonts = self.document.fonts
        spots = []
        start = -anchor * fonts.width(text, bold)
        for run in fonts.runs(text, bold):
            spots += [
                (run.face, glyph, 1000 * (start + x), 1000 * y)
                for glyph, x, y in run.glyphs()
                if run.face.outline(glyph)
            ]
            start += run.width
        uses = (
            f'<use xlink:href="#{_glyph_id(face, glyph)}" x="{round(x)}"' + (f' y="{round(y)}"/>' if y else "/>")
            for face, glyph, x, y in spots
        )
        return "".join(uses), dict.fromkeys((face, glyph) for face, glyph, _, _ in spots)
