"""Reads a teacher's SVG, refuses one that reaches outside itself, and makes it ready to be drawn in a square."""

import re
from collections.abc import Iterator
from typing import Any
from xml.etree.ElementTree import Element, ParseError, TreeBuilder, tostring

from defusedxml import DefusedXmlException
from defusedxml.ElementTree import DefusedXMLParser

from generator import limits
from generator.text.errors import problem

_SVG = "{http://www.w3.org/2000/svg}"
_PIXELS_IN = {"": 1, "px": 1, "pt": 96 / 72, "pc": 16, "mm": 96 / 25.4, "cm": 96 / 2.54, "in": 96, "em": 16}
# 12.5mm
_LENGTH = re.compile(r"\s*(\d*\.?\d+(?:e[+-]?\d+)?)\s*([a-z]*)\s*")
# data:image/png;base64,iVBORw0K
_EMBEDDED = re.compile(r"data:image/(?:png|jpe?g|webp);base64,[A-Za-z0-9+/=\s]*")
# fill: url("#shade")
_LINK_IN_STYLE = re.compile(r"""url\(\s*["']?([^)"']*)""", re.IGNORECASE)
# width: 900px, which in the root's style would overrule its attribute
_SIZE_IN_STYLE = re.compile(r"(?<![\w-])(?:width|height)\s*:[^;]*;?")


def read_svg(data: bytes, side: int) -> Element:
    root = _parsed(data)
    if local_name(root) != "svg":
        raise problem("not-a-picture")
    _check_links(root)
    for element in root.iter():
        if not element.tag.startswith("{"):  # a file with no xmlns
            element.tag = _SVG + element.tag
    _fit(root, side)
    return root


def as_file(root: Element) -> bytes:
    try:
        return tostring(root)
    except RecursionError:
        raise problem("not-a-picture") from None


def local_name(element: Element) -> str:
    return element.tag.rpartition("}")[2]


def _parsed(data: bytes) -> Element:
    """Illustrator names its namespaces and styles with entities. Those are plain text, and only such are allowed."""
    most_uses = data.count(b"&")

    def check_entity(name: str, is_parameter: bool, value: str | None, *source: object) -> None:
        if is_parameter or value is None:
            raise problem("picture-has-links")
        if "&" in value:  # entities made of entities can grow without bound
            raise problem("not-a-picture")
        limits.SVG_KB.check_bytes(len(value) * most_uses)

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
    if local_name(element) != "a":
        yield from ((value.strip(), True) for name, value in element.attrib.items() if name.endswith("href"))
    styles = " ".join(element.attrib.values())
    if local_name(element) == "style":
        styles += "".join(element.itertext())
    if "@import" in styles:
        raise problem("picture-has-links")
    yield from ((link, False) for link in _LINK_IN_STYLE.findall(styles))


def _check_links(root: Element) -> None:
    """Refuses links to the outside, and drawings that multiply themselves through links inside."""
    by_id = {element.get("id"): element for element in root.iter()}
    waiting = [root]
    count = 0
    while waiting:
        element = waiting.pop()
        count += 1
        limits.SVG_ELEMENTS.check(count + len(waiting))
        waiting += element
        for link, is_drawn in _links(element):
            if link.startswith("#"):
                if link[1:] in by_id and local_name(element) != "style":
                    waiting.append(by_id[link[1:]])
            elif not link.startswith("data:") or (is_drawn and not _EMBEDDED.fullmatch(link)):
                raise problem("picture-has-links")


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
