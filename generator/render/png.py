"""Turns pages into PNGs, by way of their PDF."""

import io
import struct
import zlib
from collections import deque
from collections.abc import Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import closing
from typing import Any

import pypdfium2

from generator.document import Document

PIXELS_PER_MM = 10  # 254 dpi

_SIGNATURE = b"\x89PNG\r\n\x1a\n"
_RGB = 2
_METRES = 1
_PACKERS = 2
_OVERSAMPLING = 2  # thin lines keep their weight when a larger picture is reduced
_WEBP_QUALITY = 55


def render_pngs(document: Document, pdf: bytes) -> Iterator[bytes]:
    """zlib lets other threads run, so pages are packed while the next one is drawn."""
    waiting: deque[Future[bytes]] = deque()
    with closing(pypdfium2.PdfDocument(pdf)) as source, ThreadPoolExecutor(_PACKERS) as packers:
        for index, page in enumerate(document.pages):
            width, height = (round(side * PIXELS_PER_MM) for side in page.paper)
            rows = _draw(source[index], width, height)
            waiting.append(packers.submit(_pack, rows, width, height))
            if len(waiting) > _PACKERS:
                yield waiting.popleft().result()
        for packed in waiting:
            yield packed.result()


def small_pictures(pdf: bytes, longest_side: int) -> Iterator[bytes]:
    """Each page as a WebP of at most this many pixels a side."""
    with closing(pypdfium2.PdfDocument(pdf)) as source:
        for page in source:
            image = page.render(scale=_OVERSAMPLING * longest_side / max(page.get_size())).to_pil()
            output = io.BytesIO()
            image.reduce(_OVERSAMPLING).save(output, "WEBP", quality=_WEBP_QUALITY, method=2)
            yield output.getvalue()


def _draw(page: Any, width: int, height: int) -> bytes:
    """The pixels as PNG has them: each row after a zero, which says that the row is not filtered."""
    raw = pypdfium2.raw
    bitmap = pypdfium2.PdfBitmap.new_native(width, height, raw.FPDFBitmap_BGR, rev_byteorder=True)
    raw.FPDFBitmap_FillRect(bitmap, 0, 0, width, height, 0xFFFFFFFF)
    # `page.render` would round the size up, and a cell would no longer be 100 pixels.
    raw.FPDF_RenderPageBitmap(bitmap, page, 0, 0, width, height, 0, raw.FPDF_REVERSE_BYTE_ORDER)
    page.close()
    pixels = memoryview(bitmap.buffer).cast("B")
    starts = range(0, height * bitmap.stride, bitmap.stride)
    return b"\0".join([b"", *(pixels[start : start + 3 * width] for start in starts)])


def _pack(rows: bytes, width: int, height: int) -> bytes:
    """Pillow tries five filters on every row, which takes most of its time and gains little on line drawings."""
    per_metre = 1000 * PIXELS_PER_MM
    chunks = (
        _chunk(b"IHDR", struct.pack(">IIBBBBB", width, height, 8, _RGB, 0, 0, 0)),
        _chunk(b"pHYs", struct.pack(">IIB", per_metre, per_metre, _METRES)),  # so that it prints at true size
        _chunk(b"IDAT", zlib.compress(rows, 3)),
        _chunk(b"IEND", b""),
    )
    return _SIGNATURE + b"".join(chunks)


def _chunk(name: bytes, data: bytes) -> bytes:
    return struct.pack(">I", len(data)) + name + data + struct.pack(">I", zlib.crc32(name + data))
