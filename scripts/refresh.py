"""Refreshes everything in the repository that is made from the product: reference pages, pictures and sample PDFs.

Run it with the Python of an environment that has the test extras: .venv/bin/python scripts/refresh.py
"""

import shutil
import subprocess
import sys
import tempfile
from collections.abc import Sequence
from pathlib import Path

import pypdfium2
from PIL import Image
from reference import PAGES

ROOT = Path(__file__).resolve().parent.parent
Spot = tuple[str, int]
"""A PDF in the scratch folder, and a page of it from 0."""

GALLERY: dict[str, list[Spot]] = {
    "boards": [("en/gallery", page) for page in range(4)],
    "pieces": [("en/gallery", page) for page in range(5, 9)],
    "scoring": [("en/gallery", 9), ("en/gallery", 10), ("en/gallery-checker", 0), ("en/solution", 0)],
    "worksheets": [("en/gallery", 4), ("en/gallery", 11), ("en/gallery", 15), ("en/gallery-key", 0)],
    "capture": [("en/gallery", 12), ("en/gallery", 13), ("en/gallery", 14), ("en/gallery-checker-2", 0)],
    "odds": [("en/gallery-analysis", 0), ("en/gallery-analysis", 1), ("en/gallery-analysis", 6), ("en/gallery", 16)],
    "ink-saving": [("fi/gallery", page) for page in (0, 5, 9, 11)],
    "lesson": [("en/gallery", page) for page in (0, 5, 10, 9)],
}
SAMPLES = {"pakkauspeli-fi": "fi", "packing-game-en": "en"}


def rodprint(*arguments: object) -> None:
    subprocess.run([sys.executable, "-m", "generator", *map(str, arguments)], check=True, stdout=subprocess.DEVNULL)


def strip(scratch: Path, spots: Sequence[Spot]) -> Image.Image:
    pages = [pypdfium2.PdfDocument(scratch / f"{file}.pdf")[page].render(scale=0.85).to_pil() for file, page in spots]
    (width, height), gap = pages[0].size, 12
    picture = Image.new("RGB", (len(pages) * (width + gap) + gap, height + 2 * gap), "#cfd8dc")
    for number, page in enumerate(pages):
        picture.paste(page, (gap + number * (width + gap), gap))
    return picture.quantize(256, Image.Quantize.FASTOCTREE, dither=Image.Dither.NONE)


def main() -> None:
    for name, make in PAGES.items():
        (ROOT / name).write_text(make(), encoding="utf-8")
    with tempfile.TemporaryDirectory() as folder:
        scratch, config = Path(folder), ROOT / "scripts/gallery.yaml"
        english = "--lang", "en", "-o", scratch / "en"
        rodprint("build", config, "-f", "pdf", *english)
        rodprint("analyze", config, *english)
        rodprint("solve", "--figure", "fish", "--roll", "5,3,2,1,1", *english)
        rodprint("build", config, "-f", "pdf", "--lang", "fi", "--theme", "ink-saving", "-o", scratch / "fi")
        for name, spots in GALLERY.items():
            strip(scratch, spots).save(ROOT / f"docs/pictures/{name}.png", optimize=True)
        for name, language in SAMPLES.items():
            rodprint("build", "class-kit", "--pupils", 4, "--lang", language, "-f", "pdf", "-o", scratch)
            shutil.copyfile(scratch / "class-kit.pdf", ROOT / f"output/samples/{name}.pdf")


if __name__ == "__main__":
    main()
