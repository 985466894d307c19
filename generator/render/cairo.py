"""Draws a teacher's SVG with CairoSVG, mending the colours and masks that it would get wrong.

Importing this needs the system's cairo library.
"""

import base64
import copy
import re
from collections.abc import Callable
from typing import Any
from xml.etree.ElementTree import Element, tostring

from cairosvg import helpers, surface, url
from PIL import Image
from tinycss2.color4 import parse_color

from generator.text.errors import RodprintError, problem

_COLORS = ("fill", "stroke", "color", "stop-color", "flood-color")
# stop-color: hsl(120 80% 40% / 50%)
_COLOR_IN_STYLE = re.compile(rf"(?<![\w-])((?:{'|'.join(_COLORS)})\s*:)([^;{{}}!]+)")
_SPACES_OF_SRGB = ("srgb", "hsl", "hwb")
_LUMINANCE = (0.2125, 0.7154, 0.0721, 0)


def drawn(root: Element, side: int, plain_png: Callable[[bytes], bytes]) -> bytes:
    """A square PNG. `plain_png` checks and converts each bitmap inside the drawing."""

    def embedded_only(address: str, kind: Any = None) -> bytes:
        if not address.startswith("data:image/") or ";base64," not in address:
            raise problem("picture-has-links")
        return plain_png(base64.b64decode(address.partition(",")[2]))

    try:
        text = tostring(_with_plain_colors(root))
        png: bytes = _Surface.convert(text, output_width=side, output_height=side, url_fetcher=embedded_only)
    except RodprintError:
        raise
    except Exception:  # CairoSVG passes on whatever a malformed attribute raises
        raise problem("not-a-picture") from None
    return png


def _with_plain_colors(root: Element) -> Element:
    """CairoSVG paints hsl() black, and misreads #rrggbbaa and rgb() without commas."""

    def in_style(style: str) -> str:
        return _COLOR_IN_STYLE.sub(lambda found: found[1] + _as_rgba(found[2]), style)

    root = copy.deepcopy(root)
    for element in root.iter():
        for name, value in element.attrib.items():
            if name in _COLORS:
                element.set(name, _as_rgba(value))
            elif name == "style":
                element.set(name, in_style(value))
        if element.tag.endswith("}style") and element.text:
            element.text = in_style(element.text)
    return root


def _as_rgba(text: str) -> str:
    """Anything but a colour, such as `none` or a gradient, stays as it is."""
    color = parse_color(text)
    if color is None or isinstance(color, str) or color.space not in _SPACES_OF_SRGB:
        return text
    parts = ",".join(f"{min(max(part, 0), 1):.2%}" for part in color.to("srgb").coordinates)
    return f"rgba({parts},{color.alpha:.3f})"


class _Surface(surface.PNGSurface):  # type: ignore[misc]
    """CairoSVG's own masks let through whatever they cover. SVG's let through what they cover in white."""

    context: Any

    def draw(self, node: Any) -> None:
        mask = self.masks.get(url.parse_url(node.get("mask")).fragment)
        if mask is None:
            super().draw(node)
            return
        reference = node.pop("mask")
        self.context.save()
        self.context.push_group()
        super().draw(node)
        self.context.pop_group_to_source()
        node["mask"] = reference
        coverage = self._coverage(node, mask)
        self.context.identity_matrix()
        self.context.mask_surface(coverage)
        self.context.restore()

    def _coverage(self, node: Any, mask: Any) -> Any:
        """How much of each pixel the mask lets through."""
        cairo = surface.cairo
        sheet = cairo.ImageSurface(cairo.FORMAT_ARGB32, self.width, self.height)
        own_context = self.context
        self.context = cairo.Context(sheet)
        self.context.set_matrix(own_context.get_matrix())
        helpers.transform(self, node.get("transform"), transform_origin=node.get("transform-origin"))
        if node.tag == "use":
            self.context.translate(helpers.size(self, node.get("x"), "x"), helpers.size(self, node.get("y"), "y"))
        if mask.get("maskUnits") == "userSpaceOnUse":
            region = (("x", "-10%", "x"), ("y", "-10%", "y"), ("width", "120%", "x"), ("height", "120%", "y"))
            self.context.rectangle(*(helpers.size(self, mask.get(name, usual), axis) for name, usual, axis in region))
            self.context.clip()
        for child in mask.children:
            self.draw(child)
        self.context = own_context
        if mask.get("mask-type") == "alpha":
            return sheet
        sheet.flush()
        # Cairo's colours are already multiplied by their opacity, as a mask's luminance must be.
        colors = Image.frombytes("RGB", (self.width, self.height), bytes(sheet.get_data()), "raw", "BGRX")
        stride = cairo.ImageSurface.format_stride_for_width(cairo.FORMAT_A8, self.width)
        luminance = bytearray(colors.convert("L", _LUMINANCE).tobytes("raw", "L", stride))
        return cairo.ImageSurface(cairo.FORMAT_A8, self.width, self.height, luminance, stride)
