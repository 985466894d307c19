"""Decodes pictures: with Pillow and CairoSVG, or in the single file with the browser's canvas."""

import io
import warnings
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import cache, partial
from typing import TYPE_CHECKING, Any, NamedTuple

from generator import limits
from generator.picture_types import SVG, bitmap_type
from generator.text.errors import problem

if TYPE_CHECKING:
    from PIL.Image import Image
    from PIL.ImageFile import ImageFile

Canvas = Callable[[bytes, str], tuple[dict[str, Any], dict[str, bytes]]]
"""From a file and its media type to the answer of `engine/canvas.js`."""

SIDES = (300, 450, 600, 900)
"""The longest sides, in pixels, at which a picture can be had. The canvas draws them all at once."""
JPEG_QUALITY = 85
_LEVELS_IN_A_BYTE = 256

_canvas: Canvas | None = None


class Bitmap(NamedTuple):
    """Upright, in sRGB, and without the file's notes, which may tell where a photo was taken."""

    width: int
    height: int
    rgba: bytes
    png: bytes
    jpeg: bytes

    @property
    def is_opaque(self) -> bool:
        return not self.rgba[3::4].strip(b"\xff")


class Decoded(NamedTuple):
    scaled: Callable[[int], Bitmap]
    """Gives the picture no wider or higher than one of `SIDES`."""
    undrawn: tuple[str, ...] = ()
    """What an SVG has that was left out, in SVG's own words."""


def use_canvas(canvas: Canvas) -> None:
    global _canvas
    _canvas = canvas


def from_bitmap(data: bytes) -> Decoded:
    media_type = bitmap_type(data)
    if media_type is None:
        raise problem("not-a-picture")
    if _canvas:
        return _on_canvas(_canvas, data, media_type)
    from PIL import ImageOps

    largest = (SIDES[-1], SIDES[-1])
    with _opened(data, media_type) as file:
        file.draft("RGB", largest)
        image = ImageOps.exif_transpose(file)
        if image.mode.startswith("I"):  # 16-bit grey, which would otherwise clip to white
            image = image.convert("I").point(lambda value: value / _LEVELS_IN_A_BYTE)
        if image.mode != "CMYK":  # whose profile needs the inks
            image = image.convert("RGBA")
        image.thumbnail(largest)
        image = _in_srgb(image, file.info.get("icc_profile"))
    image.info.clear()
    return Decoded(cache(partial(_scaled, image)))


def from_svg(data: bytes) -> Decoded:
    """In the middle of a square."""
    from generator.render.svg_gaps import gaps_in
    from generator.render.svg_picture import as_file, read_svg

    side = SIDES[-1]
    root = read_svg(data, side)
    file = as_file(root)
    if _canvas:  # which draws all of SVG
        return _on_canvas(_canvas, file, SVG)
    try:
        from generator.render.cairo import drawn
    except (OSError, ImportError):
        raise problem("no-cairo-for-svg-picture") from None
    png = drawn(root, side, lambda embedded: from_bitmap(embedded).scaled(side).png)
    return from_bitmap(png)._replace(undrawn=gaps_in(root))


@contextmanager
def _opened(data: bytes, media_type: str) -> Iterator["ImageFile"]:
    from PIL import Image

    try:
        with warnings.catch_warnings(action="ignore"):
            file = Image.open(io.BytesIO(data), formats=[media_type.removeprefix("image/")])
            limits.PICTURE_PIXELS.check(file.width * file.height)
            yield file
    except Image.DecompressionBombError:
        raise limits.PICTURE_PIXELS.error() from None
    except (OSError, ValueError, SyntaxError, EOFError, RuntimeError):  # the last is AVIF's
        raise problem("not-a-picture") from None


def _in_srgb(image: "Image", profile: bytes | None) -> "Image":
    """As RGBA. A profile that is broken, or is for other colours, is passed over as it is in a browser."""
    rgba = image.convert("RGBA")
    if not profile:
        return rgba
    from PIL import ImageCms

    try:
        source = ImageCms.ImageCmsProfile(io.BytesIO(profile))
        mode = "L" if source.profile.xcolor_space == "GRAY" else "CMYK" if image.mode == "CMYK" else "RGB"
        transform = ImageCms.buildTransform(source, ImageCms.createProfile("sRGB"), mode, "RGB")
    except (OSError, ImageCms.PyCMSError):
        return rgba
    converted = transform.apply(image.convert(mode))
    converted.putalpha(rgba.getchannel("A"))
    return converted


def _scaled(largest: "Image", side: int) -> Bitmap:
    image = largest.copy()
    image.thumbnail((side, side))
    png = io.BytesIO()
    image.save(png, "PNG")
    jpeg = io.BytesIO()
    image.convert("RGB").save(jpeg, "JPEG", quality=JPEG_QUALITY)
    return Bitmap(image.width, image.height, image.tobytes(), png.getvalue(), jpeg.getvalue())


def _on_canvas(canvas: Canvas, data: bytes, media_type: str) -> Decoded:
    answer, files = canvas(data, media_type)
    limits.PICTURE_PIXELS.check(answer["pixels"])
    if not files:
        raise problem("not-a-picture")

    def scaled(side: int) -> Bitmap:
        width, height = answer["sizes"][str(side)]
        return Bitmap(width, height, files[f"{side}.rgba"], files[f"{side}.png"], files[f"{side}.jpeg"])

    return Decoded(scaled)
