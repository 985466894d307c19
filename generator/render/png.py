"""Turns a page into a PNG, by way of its SVG."""

import io
from collections.abc import Iterator

from generator.document import Document

PIXELS_PER_MM = 10  # 254 dpi
_HEADER_END = 33


def render_pngs(document: Document, pdf: bytes) -> Iterator[bytes]:
    import pypdfium2

    for page, source in zip(document.pages, pypdfium2.PdfDocument(pdf), strict=True):
        image = source.render(scale=254 / 72).to_pil()
        output = io.BytesIO()
        image.crop((0, 0, *(round(side * PIXELS_PER_MM) for side in page.paper))).save(output, "PNG", dpi=(254, 254))
        yield output.getvalue()
