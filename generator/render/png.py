"""Turns a page into a PNG, by way of its SVG."""

import struct
import zlib

from generator.document import Document, Page
from generator.render.cairo import cairosvg
from generator.render.svg import SvgWriter

PIXELS_PER_MM = 10  # 254 dpi
_HEADER_END = 33


class PngWriter:
    def __init__(self, document: Document) -> None:
        self.convert = cairosvg("png").svg2png
        self.svg = SvgWriter(document, reuse_glyphs=False)  # CairoSVG searches the whole file for each reused glyph

    def page(self, page: Page) -> bytes:
        width, height = (round(side * PIXELS_PER_MM) for side in page.paper)
        png: bytes = self.convert(
            self.svg.page(page), output_width=width, output_height=height, background_color="white"
        )
        # With its resolution noted, the picture prints at true size.
        chunk = b"pHYs" + struct.pack(">IIB", 1000 * PIXELS_PER_MM, 1000 * PIXELS_PER_MM, 1)
        return (
            png[:_HEADER_END] + struct.pack(">I", 9) + chunk + struct.pack(">I", zlib.crc32(chunk)) + png[_HEADER_END:]
        )
