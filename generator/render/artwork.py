"""A teacher's picture as plain pixels. Nothing in the file can reach the network or another file."""

from functools import lru_cache
from typing import NamedTuple

from generator.document import Artwork
from generator.render import decoding
from generator.text.errors import Problem, located

_SIDE = 900  # pixels: 300 dpi on the largest face that fits A3


class Pixels(NamedTuple):
    width: int
    height: int
    rgba: bytes


def as_png(artwork: Artwork) -> bytes:
    return _bitmap(artwork).png


def as_pixels(artwork: Artwork) -> Pixels:
    bitmap = _bitmap(artwork)
    return Pixels(bitmap.width, bitmap.height, bitmap.rgba)


def checked(artwork: Artwork) -> list[Problem]:
    """Refuses a picture that cannot be read. Returns a warning if some of it cannot be drawn."""
    undrawn = _bitmap(artwork).undrawn
    return [Problem("picture-partly-drawn", artwork.place, {"parts": ", ".join(undrawn)})] if undrawn else []


def _bitmap(artwork: Artwork) -> decoding.Bitmap:
    with located(artwork.place):
        return _decoded(artwork.data, artwork.format)


@lru_cache(maxsize=32)
def _decoded(data: bytes, file_format: str) -> decoding.Bitmap:
    """Keyed without the place, which moves whenever a line is added above it."""
    decode = decoding.from_svg if file_format == "svg" else decoding.from_bitmap
    return decode(data, _SIDE)
