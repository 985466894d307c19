"""Turns a teacher's picture into a plain PNG. Nothing in the file can reach the network or another file."""

import base64
import io
import re
import warnings
from functools import lru_cache
from typing import Any, NamedTuple
from xml.etree.ElementTree import Element, ParseError, tostring

from PIL import Image, ImageOps

from generator import limits
from generator.document import Artwork
from generator.errors import RodprintError, located, problem
from generator.render.cairo import cairosvg

_SIDE = 900  # pixels: 300 dpi on the largest face that fits A3
_EMBEDDED = re.compile(r"data:image/(?:png|jpe?g);base64,([A-Za-z0-9+/=\s]*)")


@lru_cache(maxsize=64)
def as_png(artwork: Artwork) -> bytes:
    with located(artwork.place):
        return _plain_png(_drawn(artwork) if artwork.format == "svg" else artwork.data)


class Pixels(NamedTuple):
    width: int
    height: int
    rgba: bytes


def as_pixels(artwork: Artwork) -> Pixels:
    image = Image.open(io.BytesIO(as_png(artwork)))
    return Pixels(image.width, image.height, image.tobytes())


def _plain_png(data: bytes) -> bytes:
    try:
        with warnings.catch_warnings(action="ignore"):
            file = Image.open(io.BytesIO(data), formats=("PNG", "JPEG"))
            limits.PICTURE_PIXELS.check(file.width * file.height)
            file.draft("RGB", (_SIDE, _SIDE))
            image = ImageOps.exif_transpose(file)
        if image.mode.startswith("I"):  # 16-bit grey, which would otherwise clip to white
            image = image.convert("I").point(lambda value: value / 256)
        image = image.convert("RGBA")
        image.thumbnail((_SIDE, _SIDE))
    except Image.DecompressionBombError:
        raise limits.PICTURE_PIXELS.error() from None
    except (OSError, ValueError, SyntaxError):
        raise problem("not-a-picture") from None
    image.info.clear()  # a photo's notes may tell where it was taken
    output = io.BytesIO()
    image.save(output, "PNG")
    return output.getvalue()


def _drawn(artwork: Artwork) -> bytes:
    from defusedxml import ElementTree

    try:
        root = ElementTree.fromstring(artwork.data)
    except (ParseError, LookupError):
        raise problem("not-a-picture") from None
    except ValueError:  # entities
        raise problem("picture-has-links") from None
    if root.tag.rpartition("}")[2] != "svg":
        raise problem("not-a-picture")
    _check(root)
    surface = cairosvg("svg-picture").surface.PNGSurface
    try:
        png: bytes = surface.convert(
            tostring(root), output_width=_SIDE, output_height=_SIDE, url_fetcher=_embedded_only
        )
    except RodprintError:
        raise
    except Exception:  # CairoSVG passes on whatever a malformed attribute raises
        raise problem("not-a-picture") from None
    return png


def _embedded_only(url: str, kind: Any = None) -> bytes:
    if not (match := _EMBEDDED.fullmatch(url)):
        raise problem("picture-has-links")
    return _plain_png(base64.b64decode(match[1]))


def _check(root: Element) -> None:
    """Refuses links to the outside, and drawings that multiply themselves through links inside."""
    by_id = {element.get("id"): element for element in root.iter()}
    waiting, count = [root], 0
    while waiting:
        element, count = waiting.pop(), count + 1
        limits.SVG_ELEMENTS.check(count + len(waiting))
        waiting += element
        tag = element.tag.rpartition("}")[2]
        styles = " ".join(element.attrib.values()) + (element.text or "") * (tag == "style")
        links = [value for name, value in element.attrib.items() if name.endswith("href") and tag != "a"]
        for link in links + re.findall(r"""url\(\s*["']?([^)"']*)""", styles) + re.findall("@import", styles):
            if link.startswith("#"):
                waiting += [by_id[link[1:]]] if link[1:] in by_id and tag != "style" else []
            elif not link.startswith("data:"):
                raise problem("picture-has-links")
