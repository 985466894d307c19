"""The plain way to get PNGs: render a ready PDF with pypdfium2 at our resolution, and save with Pillow."""

import sys

import pypdfium2

for number, page in enumerate(pypdfium2.PdfDocument(sys.argv[1])):
    page.render(scale=254 / 72).to_pil().save(f"plain-{number}.png", compress_level=3)
