"""Reads a teacher's SVG, refuses one that reaches outside itself, and makes it ready to be drawn in a square."""

import base64
import re
from collections.abc import Iterator
from typing import Any, NamedTuple
from xml.etree.ElementTree import Element, ParseError, TreeBuilder, tostring

from defusedxml import DefusedXmlException
from defusedxml.ElementTree import DefusedXMLParser

from generator import limits
from generator.errors import problem

_SVG = "{http://www.w3.org/2000/svg}"
_PIXELS_IN = {"": 1, "px": 1, "pt": 96 / 72, "pc": 16, "mm": 96 / 25.4, "cm": 96 / 2.54, "in": 96, "em": 16}
# 12.5mm
_LENGTH = re.compile(r"\s*(\d*\.?\d+(?:e[+-]?\d+)?)\s*([a-z]*)\s*")
# data:image/png;base64,iVBORw0K
_EMBEDDED = re.compile(r"data:(?:image|img)/(?:png|jpe?g|webp);base64,([A-Za-z0-9+/=\s]*)")
# fill: url("#shade")
_LINK_IN_STYLE = re.compile(r"""url\(\s*["']?([^)"']*)""", re.IGNORECASE)
# hsl(120deg 80% 40% / 50%)
_COLOR_FUNCTION = re.compile(r"\b(rgb|hsl)a?\(([^()]*)\)", re.IGNORECASE)
_COLOR_PARTS = re.compile(r"[\s,/]+")
# 0.3turn
_ANGLE = re.compile(r"(-?\d*\.?\d+)(deg|turn|grad|rad)")
_DEGREES_IN = {"deg": 1, "turn": 360, "grad": 0.9, "rad": 57.29578}
# width: 900px, which in the root's style would overrule its attribute
_SIZE_IN_STYLE = re.compile(r"(?<![\w-])(?:width|height)\s*:[^;]*;?")
_CSS_COMMENT = re.compile(r"/\*.*?\*/", re.DOTALL)

_PAINTING = ("style", "fill", "stroke", "color", "stop-color", "flood-color", "lighting-color", "clip-path", "mask")
# What a browser or Inkscape shows, and resvg leaves out or paints black.
_UNDRAWN_ELEMENTS = ("foreignObject", "flowRoot", "meshgradient", "hatch", "script", "animate", "set")
_UNDRAWN_CSS = re.compile(
    r"""
      (?<![\w-]) (?: var|calc|hwb|(?:ok)?l(?:ab|ch)|color|color-mix|light-dark ) \(    # oklch(
    | (?<![\w-]) (?: circle|ellipse|inset|polygon|path|(?:linear|radial|conic)-gradient ) \(
    | @(?: media|supports|layer|font-face )
    | :(?: not|is|where|has|root|nth-[a-z-]+|last-[a-z-]+|only-[a-z-]+|first-of-type ) \b
    | (?<![\w-]) (?: transform-box|rotate|scale|translate|cx|cy|r ) (?=\s*:)             # rotate: 45deg
    """,
    re.VERBOSE | re.IGNORECASE,
)
# transform: rotate(45deg). resvg reads a transform in CSS only if its numbers have no unit.
_CSS_TRANSFORM = re.compile(r"(?<![\w-])transform\s*:[^;}]*")
_UNIT_IN_TRANSFORM = re.compile(r"\d(?:%|[a-z]{2})|(?:translate|scale|rotate)[xyz3]", re.IGNORECASE)


class SvgPicture(NamedTuple):
    text: str
    embedded: tuple[bytes, ...]
    """The bitmaps inside it."""
    has_text: bool
    beyond_resvg: tuple[str, ...]


def read_svg(data: bytes, side: int) -> SvgPicture:
    root = _parsed(data)
    if _name(root) != "svg":
        raise problem("not-a-picture")
    embedded = _check_links(root)
    for element in root.iter():
        if not element.tag.startswith("{"):  # a file with no xmlns
            element.tag = _SVG + element.tag
        _simplify_styles(element)
    _fit(root, side)
    try:
        text = tostring(root, encoding="unicode")
    except RecursionError:
        raise problem("not-a-picture") from None
    has_text = any(_name(element) == "text" for element in root.iter())
    return SvgPicture(text, embedded, has_text, tuple(dict.fromkeys(_beyond_resvg(root))))


def _name(element: Element) -> str:
    return element.tag.rpartition("}")[2]


def _parsed(data: bytes) -> Element:
    """Illustrator names its namespaces and styles with entities. Those are plain text, and only such are allowed."""
    most_uses = data.count(b"&")

    def check_entity(name: str, is_parameter: bool, value: str | None, *source: object) -> None:
        if is_parameter or value is None:
            raise problem("picture-has-links")
        if "&" in value:  # entities made of entities can grow without bound
            raise problem("not-a-picture")
        limits.SVG_KB.check(len(value) * most_uses / 1024)

    parser: Any = DefusedXMLParser(target=TreeBuilder(), forbid_entities=False)
    parser.parser.EntityDeclHandler = check_entity
    try:
        parser.feed(data)
        root: Element = parser.close()
    except DefusedXmlException:
        raise problem("picture-has-links") from None
    except (ParseError, LookupError, ValueError):
        raise problem("not-a-picture") from None
    return root


def _links(element: Element) -> Iterator[tuple[str, bool]]:
    """Each address, and whether it is of a thing to draw and not of a paint or a font."""
    if _name(element) != "a":
        yield from ((value.strip(), True) for name, value in element.attrib.items() if name.endswith("href"))
    styles = " ".join(element.attrib.values())
    if _name(element) == "style":
        styles += "".join(element.itertext())
    if "@import" in styles:
        raise problem("picture-has-links")
    yield from ((link, False) for link in _LINK_IN_STYLE.findall(styles))


def _check_links(root: Element) -> tuple[bytes, ...]:
    """Refuses links to the outside, and drawings that multiply themselves through links inside."""
    by_id = {element.get("id"): element for element in root.iter()}
    embedded: dict[str, bytes] = {}
    waiting = [root]
    count = 0
    while waiting:
        element = waiting.pop()
        count += 1
        limits.SVG_ELEMENTS.check(count + len(waiting))
        waiting += element
        for link, is_drawn in _links(element):
            if link.startswith("#"):
                if link[1:] in by_id and _name(element) != "style":
                    waiting.append(by_id[link[1:]])
            elif is_drawn and link not in embedded:
                embedded[link] = _embedded_bitmap(link)
            elif not link.startswith("data:"):
                raise problem("picture-has-links")
    return tuple(embedded.values())


def _embedded_bitmap(link: str) -> bytes:
    found = _EMBEDDED.fullmatch(link)
    if not found:
        raise problem("picture-has-links")
    try:
        return base64.b64decode(found[1])
    except ValueError:
        raise problem("not-a-picture") from None


def _simplify_styles(element: Element) -> None:
    """Rewrites newer CSS in the older forms that resvg reads."""
    for name in _PAINTING:
        if name in element.attrib:
            element.set(name, _older_css(element.attrib[name]))
    if _name(element) == "style" and element.text:
        element.text = _older_css(_CSS_COMMENT.sub("", element.text))


def _older_css(css: str) -> str:
    return _COLOR_FUNCTION.sub(_older_color, css.replace("rebeccapurple", "#663399"))


def _older_color(found: re.Match[str]) -> str:
    parts = _COLOR_PARTS.split(found[2].strip().lower().replace("none", "0"))
    function = found[1].lower()
    if angle := _ANGLE.fullmatch(parts[0]):
        parts[0] = f"{float(angle[1]) * _DEGREES_IN[angle[2]]:g}"
    if function == "hsl":
        parts[1:3] = [part.removesuffix("%") + "%" for part in parts[1:3]]
    color = parts[:3]
    opacity = parts[3:]
    if not opacity:
        return f"{function}({','.join(color)})"
    share = _LENGTH.fullmatch(opacity[0].removesuffix("%"))
    if share and opacity[0].endswith("%"):
        opacity = [f"{float(share[1]) / 100:g}"]
    return f"{function}a({','.join(color + opacity)})"


def _fit(root: Element, side: int) -> None:
    """The drawing is then centred in a square of `side` pixels."""
    sizes = [_pixels(root.get(name, "")) for name in ("width", "height")]
    if "viewBox" not in root.attrib and all(sizes):
        root.set("viewBox", f"0 0 {sizes[0]} {sizes[1]}")
    root.set("width", str(side))
    root.set("height", str(side))
    root.attrib.pop("preserveAspectRatio", None)
    if "style" in root.attrib:
        root.set("style", _SIZE_IN_STYLE.sub("", root.attrib["style"]))


def _pixels(length: str) -> float:
    """0 for a length that does not tell, such as `100%`."""
    found = _LENGTH.fullmatch(length)
    return float(found[1]) * _PIXELS_IN.get(found[2], 0) if found else 0


def _beyond_resvg(root: Element) -> Iterator[str]:
    for element in root.iter():
        name = _name(element)
        if name in _UNDRAWN_ELEMENTS and not _is_private(element):
            yield f"<{name}>"
        styles = [element.get(attribute, "") for attribute in _PAINTING]
        if name == "style":
            styles.append(element.text or "")
        css = ";".join(styles)
        for found in _UNDRAWN_CSS.findall(css):
            yield f"{found})" if found.endswith("(") else found
        if any(_UNIT_IN_TRANSFORM.search(transform) for transform in _CSS_TRANSFORM.findall(css)):
            yield "transform"


def _is_private(element: Element) -> bool:
    """Illustrator keeps its own notes in an element that no browser draws either."""
    return "requiredExtensions" in element.attrib
