"""A teacher's picture at the size and in the format that its face needs.

Nothing in the file can reach the network or another file.
"""

from functools import lru_cache
from typing import NamedTuple

from generator.document import Artwork
from generator.picture_types import JPEG, PNG, SVG, picture_type
from generator.render import decoding
from generator.text.errors import Problem, RodprintError

_PIXELS_PER_MM = 300 / 25.4
_LIGHT_DRAWING = 64_000  # bytes of PNG. A picture this plain keeps all its pixels, for the sake of its thin lines.
_HEAVY_PNG = 150_000  # bytes; six of these on each of a class's thirty SVG pages make 36 MB
_JPEG_MUST_SAVE = 2  # times; its blur is not worth less


class Fitted(NamedTuple):
    bitmap: decoding.Bitmap
    media_type: str
    file: bytes


def fitted(artwork: Artwork, size: float) -> Fitted:
    """For a square of `size` millimetres. A photo becomes a JPEG, unless it can be seen through."""
    scaled = _decoded(artwork).scaled
    largest = scaled(decoding.SIDES[-1])
    if len(largest.png) <= _LIGHT_DRAWING:
        return Fitted(largest, PNG, largest.png)
    bitmap = scaled(_side_for(size * _PIXELS_PER_MM))
    if bitmap.is_opaque and len(bitmap.jpeg) * _JPEG_MUST_SAVE < len(bitmap.png):
        return Fitted(bitmap, JPEG, bitmap.jpeg)
    if len(bitmap.png) > _HEAVY_PNG:
        bitmap = scaled(_side_for(size * _PIXELS_PER_MM / 2))
    return Fitted(bitmap, PNG, bitmap.png)


def _side_for(pixels: float) -> int:
    return next((side for side in decoding.SIDES if side >= pixels), decoding.SIDES[-1])


def thumbnail(artwork: Artwork) -> bytes:
    """A PNG."""
    return _decoded(artwork).scaled(decoding.SIDES[0]).png


def checked(artwork: Artwork) -> list[Problem]:
    """Refuses a picture that cannot be read. Returns a warning if some of it cannot be drawn."""
    undrawn = _decoded(artwork).undrawn
    details = {"file": artwork.name, "parts": ", ".join(undrawn)}
    return [Problem("picture-partly-drawn", artwork.place, details)] if undrawn else []


def _decoded(artwork: Artwork) -> decoding.Decoded:
    try:
        return _decode(artwork.data)
    except RodprintError as error:
        named = (Problem(each.code, artwork.place, {**each.details, "file": artwork.name}) for each in error.problems)
        raise RodprintError(named) from None


@lru_cache(maxsize=32)
def _decode(data: bytes) -> decoding.Decoded:
    """Keyed without the place, which moves whenever a line is added above it."""
    return decoding.from_svg(data) if picture_type(data) == SVG else decoding.from_bitmap(data)
