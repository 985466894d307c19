"""Decodes pictures: with Pillow and CairoSVG, or in the single file with the browser's canvas."""

import io
import re
import warnings
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING, Any, NamedTuple

from generator import limits
from generator.text.errors import problem

if TYPE_CHECKING:
    from PIL.ImageFile import ImageFile

Canvas = Callable[[bytes, str, int], tuple[dict[str, Any], dict[str, bytes]]]
"""From a file, its media type and the longest side wanted, to the answer of `engine/canvas.js`."""

# How a file of each type begins, whatever its name says.
_SIGNATURES = {
    "image/png": re.compile(rb"\x89PNG"),
    "image/jpeg": re.compile(rb"\xff\xd8\xff"),
    "image/webp": re.compile(rb"RIFF....WEBP", re.DOTALL),
}
_LEVELS_IN_A_BYTE = 256

_canvas: Canvas | None = None


class Bitmap(NamedTuple):
    width: int
    height: int
    rgba: bytes
    png: bytes
    undrawn: tuple[str, ...] = ()
    """What an SVG has that was left out, in SVG's own words."""


def use_canvas(canvas: Canvas) -> None:
    global _canvas
    _canvas = canvas


def from_bitmap(data: bytes, side: int) -> Bitmap:
    """At most `side` pixels wide and high, and upright."""
    media_type = _media_type(data)
    if _canvas:
        return _on_canvas(_canvas, data, media_type, side)
    from PIL import ImageOps

    with _opened(data) as file:
        file.draft("RGB", (side, side))
        image = ImageOps.exif_transpose(file)
        if image.mode.startswith("I"):  # 16-bit grey, which would otherwise clip to white
            image = image.convert("I").point(lambda value: value / _LEVELS_IN_A_BYTE)
        image = image.convert("RGBA")
        image.thumbnail((side, side))
    image.info.clear()  # a photo's notes may tell where it was taken
    png = io.BytesIO()
    image.save(png, "PNG")
    return Bitmap(image.width, image.height, image.tobytes(), png.getvalue())


def from_svg(data: bytes, side: int) -> Bitmap:
    """In the middle of a square of `side` pixels."""
    from generator.render.svg_gaps import gaps_in
    from generator.render.svg_picture import as_file, read_svg

    root = read_svg(data, side)
    file = as_file(root)
    if _canvas:  # which draws all of SVG
        return _on_canvas(_canvas, file, "image/svg+xml", side)
    try:
        from generator.render.cairo import drawn
    except (OSError, ImportError):
        raise problem("no-cairo-for-svg-picture") from None
    png = drawn(root, side, lambda embedded: from_bitmap(embedded, side).png)
    return from_bitmap(png, side)._replace(undrawn=gaps_in(root))


def _media_type(data: bytes) -> str:
    for media_type, signature in _SIGNATURES.items():
        if signature.match(data):
            return media_type
    raise problem("not-a-picture")


@contextmanager
def _opened(data: bytes) -> Iterator["ImageFile"]:
    from PIL import Image

    try:
        with warnings.catch_warnings(action="ignore"):
            file = Image.open(io.BytesIO(data), formats=("PNG", "JPEG", "WEBP"))
            limits.PICTURE_PIXELS.check(file.width * file.height)
            yield file
    except Image.DecompressionBombError:
        raise limits.PICTURE_PIXELS.error() from None
    except (OSError, ValueError, SyntaxError, EOFError):
        raise problem("not-a-picture") from None


def _on_canvas(canvas: Canvas, data: bytes, media_type: str, side: int) -> Bitmap:
    size, files = canvas(data, media_type, side)
    limits.PICTURE_PIXELS.check(size["pixels"])
    if not files:
        raise problem("not-a-picture")
    return Bitmap(size["width"], size["height"], files["rgba"], files["png"])
