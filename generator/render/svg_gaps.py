"""Finds what a browser would show of an SVG, and CairoSVG would leave out or draw wrong."""

import re
from collections.abc import Iterator
from xml.etree.ElementTree import Element

from generator.render.svg_picture import local_name

_ELEMENTS = ("foreignObject", "flowRoot", "meshgradient", "hatch", "script", "animate", "set")
# By property or attribute, the values that do no harm.
_HARMLESS = {
    "filter": ("none",),
    "mix-blend-mode": ("normal",),
    "vector-effect": ("none",),
    "paint-order": (
        "normal",
        "fill",
        "fill stroke",
        "fill stroke markers",
        "fill markers stroke",
        "markers fill stroke",
    ),
    "writing-mode": ("lr", "lr-tb", "horizontal-tb"),
    "transform-box": ("view-box",),
    "clipPathUnits": ("userSpaceOnUse",),
    "maskContentUnits": ("userSpaceOnUse",),
}
# fill: var(--leaf)
_DECLARATION = re.compile(r"([\w-]+)\s*:\s*([^;{}!]+)(?![^;{}]*\{)")
# oklch( or @media
_NEWER_CSS = re.compile(
    r"(?<![\w-])(?:var|calc|(?:ok)?l(?:ab|ch)|color|color-mix|light-dark|circle|ellipse|inset|polygon|path)(?=\()"
    r"|@(?:media|supports|layer|font-face)",
    re.IGNORECASE,
)
# rotate(45deg) or translateX(5). A transform is read only as an attribute would have it.
_CSS_ONLY_TRANSFORM = re.compile(r"\d(?:%|deg|turn|rad)|(?:translate|scale|rotate)[xyz3]", re.IGNORECASE)
_CSS_COMMENT = re.compile(r"/\*.*?\*/", re.DOTALL)
# Cairo sets text in one font and joins no letters, which does for Latin, Greek and Cyrillic.
_BEYOND_ONE_FONT = re.compile(r"[^\x00-\u052f\u2010-\u2027\u20ac\u2212]")


def gaps_in(root: Element) -> tuple[str, ...]:
    """In SVG's own words, each once."""
    found = [gap for element in root.iter() for gap in _gaps_of(element)]
    return tuple(dict.fromkeys(found))


def _gaps_of(element: Element) -> Iterator[str]:
    name = local_name(element)
    # Illustrator keeps its own notes in an element that no browser draws either.
    if name in _ELEMENTS and "requiredExtensions" not in element.attrib:
        yield f"<{name}>"
    if name == "text" and _BEYOND_ONE_FONT.search("".join(element.itertext())):
        yield "<text>"
    if name == "clipPath" and any("evenodd" in _settings(part).get("clip-rule", "") for part in element.iter()):
        yield "clip-rule"
    if name == "mask" and "width" in element.attrib and element.get("maskUnits") != "userSpaceOnUse":
        yield "maskUnits"
    if name == "pattern" and any("mask" in _settings(part) for part in element.iter()):
        yield "mask"
    settings = list(_settings(element).items())
    if name == "style":
        sheet = _CSS_COMMENT.sub("", element.text or "")
        yield from _newer_css(sheet)
        settings = _DECLARATION.findall(sheet)
    for key, value in settings:
        yield from _gaps_of_setting(key, value.strip())


def _settings(element: Element) -> dict[str, str]:
    own = {key: value for key, value in element.attrib.items() if key != "style" and not key.startswith("{")}
    return own | dict(_DECLARATION.findall(element.get("style", "")))


def _gaps_of_setting(key: str, value: str) -> Iterator[str]:
    if key in _HARMLESS and value not in _HARMLESS[key]:
        yield key
    if key == "transform" and _CSS_ONLY_TRANSFORM.search(value):
        yield key
    yield from _newer_css(value)


def _newer_css(css: str) -> Iterator[str]:
    return (word if word.startswith("@") else f"{word}()" for word in _NEWER_CSS.findall(css))
