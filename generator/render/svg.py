"""Writes a page as an SVG in millimetres. Text becomes outlines, so no font has to be installed.

Shapes are written in page coordinates, with no transforms, which is what cutting machines read best.
"""

import base64
from collections.abc import Iterable
from functools import cache, lru_cache
from typing import Any

import svgwrite

from generator.document import (
    Circle,
    Document,
    Item,
    Page,
    Path,
    Picture,
    Placed,
    Primitive,
    Rect,
    Style,
    Text,
    primitives,
)
from generator.fonts import Face

Glyph = tuple[Face, int]
Fragment = tuple[str, dict[Glyph, None]]
"""Markup, and the glyphs that it uses."""


def _number(value: float) -> str:
    return f"{round(value, 3) + 0.0:.3f}".rstrip("0").rstrip(".")


def _glyph_id(face: Face, glyph: int) -> str:
    return f"{''.join(filter(str.isupper, face.path.stem)) if face.shipped else 'own'}{glyph}"


@lru_cache(maxsize=1024)
def _paint(style: Style) -> dict[str, str]:
    paint = {"fill": style.fill or "none"}
    if style.stroke:
        paint |= {"stroke": style.stroke, "stroke-width": _number(style.width)}
    if style.dash:
        paint["stroke-dasharray"] = " ".join(map(_number, style.dash))
    return paint


def _steps(face: Face, glyph: int, x: float = 0, y: float = 0) -> str:
    return "".join(
        step + " ".join(str(round(value + (x, y)[n % 2])) for n, value in enumerate(values))
        for step, values in face.outline(glyph)
    )


class SvgWriter:
    """Keeps what the pages of one document share."""

    def __init__(self, document: Document, reuse_glyphs: bool = True) -> None:
        self.document, self.reuse_glyphs = document, reuse_glyphs
        self.make = svgwrite.Drawing(debug=False)
        self.placed, self.definition = lru_cache(maxsize=256)(self._placed), cache(self._definition)
        self.letters = lru_cache(maxsize=4096)(self._letters)

    def page(self, page: Page) -> bytes:
        width, height = map(_number, page.paper)
        root = svgwrite.Drawing(size=(f"{width}mm", f"{height}mm"), viewBox=f"0 0 {width} {height}", debug=False)
        root.update({"stroke-linecap": "round", "stroke-linejoin": "round", "xml:lang": self.document.language})
        root.set_desc(title=self.document.title)
        fragments = [self.placed(item) if isinstance(item, Placed) else self._fragment([item]) for item in page.items]
        glyphs = dict.fromkeys(glyph for _, used in fragments for glyph in used)
        body = f"<defs>{''.join(map(self.definition, glyphs))}</defs>\n" + "\n".join(markup for markup, _ in fragments)
        text = root.tostring().replace("<defs />", body)
        return f'<?xml version="1.0" encoding="utf-8"?>\n{text}\n'.encode()

    def _placed(self, placed: Placed) -> Fragment:
        return self._fragment([placed])

    def _fragment(self, items: Iterable[Item]) -> Fragment:
        glyphs: dict[Glyph, None] = {}
        return "\n".join(self._markup(item, glyphs) for item in primitives(items)), glyphs

    def _definition(self, glyph: Glyph) -> str:
        return str(self.make.path(_steps(*glyph), id=_glyph_id(*glyph)).tostring())

    def _markup(self, item: Primitive, glyphs: dict[Glyph, None]) -> str:
        if isinstance(item, Text):
            return self._text(item, glyphs)
        if isinstance(item, Picture):
            return str(self._picture(item).tostring())
        if isinstance(item, Circle):
            element = self.make.circle((_number(item.x), _number(item.y)), _number(item.radius))
        elif isinstance(item, Rect):
            x, y, width, height = map(_number, item[:4])
            element = self.make.rect((x, y), (width, height), rx=_number(item.radius) if item.radius else None)
        elif item.runs:
            runs = (
                "M" + " L".join(f"{_number(x)} {_number(y)}" for x, y in run) + " Z" * item.closed for run in item.runs
            )
            element = self.make.path(" ".join(runs), fill_rule="evenodd" if item.closed else None)
        else:
            return ""
        element.attribs.update(_paint(item.style))
        if isinstance(item, Path | Rect) and item.role:
            element["class"] = item.role
        return str(element.tostring())

    def _picture(self, picture: Picture) -> Any:
        from generator.render.artwork import as_png

        source = "data:image/png;base64," + base64.b64encode(as_png(picture.artwork)).decode()
        corner, size = _number(-picture.size / 2), _number(picture.size)
        place = f"translate({_number(picture.x)} {_number(picture.y)}) rotate({_number(picture.turn)})"
        return self.make.image(source, (corner, corner), (size, size), transform=place)

    def _text(self, text: Text, glyphs: dict[Glyph, None]) -> str:
        if not text.text:
            return ""
        letters, used = self.letters(text.text, text.bold, text.anchor)
        glyphs |= used
        turn, scale = f" rotate({_number(text.turn)})" * bool(text.turn), f"{text.size / 1000:.6f}"
        place = f"translate({_number(text.x)} {_number(text.y)}){turn} scale({scale} -{scale})"
        group = self.make.g(fill=text.color, transform=place, role="img", aria_label=text.text)
        return f"{group.tostring().removesuffix(' />')}>{letters}</g>"

    def _letters(self, text: str, bold: bool, anchor: float) -> Fragment:
        fonts, spots = self.document.fonts, []
        start = -anchor * fonts.width(text, bold)
        for run in fonts.runs(text, bold):
            spots += [
                (run.face, glyph, 1000 * (start + x), 1000 * y)
                for glyph, x, y in run.glyphs()
                if run.face.outline(glyph)
            ]
            start += run.width
        if not self.reuse_glyphs:
            return self.make.path("".join(_steps(*spot) for spot in spots)).tostring(), {}
        # A page has thousands of these and they hold only our own ids and numbers, so they skip svgwrite.
        uses = (
            f'<use xlink:href="#{_glyph_id(face, glyph)}" x="{round(x)}"' + (f' y="{round(y)}"/>' if y else "/>")
            for face, glyph, x, y in spots
        )
        return "".join(uses), dict.fromkeys((face, glyph) for face, glyph, _, _ in spots)
