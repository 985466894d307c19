"""Reads our files back with other people's readers."""

import io
import re
from pathlib import Path
from xml.etree import ElementTree

import numpy as np
import pypdf
import pypdfium2
from PIL import Image

DATA = Path(__file__).parents[1] / "data"
ROOT = Path(__file__).parents[2]
MM = 72 / 25.4


def pixels(pdf, page=0, per_mm=10):
    """Grey levels from 0 to 255, by row and column."""
    return np.asarray(pypdfium2.PdfDocument(pdf)[page].render(scale=per_mm / MM).to_pil().convert("L"))


def svg_pixels(svg, size):
    import cairosvg

    png = cairosvg.svg2png(
        Path(svg).read_bytes(), output_width=size[1], output_height=size[0], background_color="white"
    )
    return np.asarray(Image.open(io.BytesIO(png)).convert("L"))


def texts(pdf):
    return [" ".join(page.get_textpage().get_text_range().split()) for page in pypdfium2.PdfDocument(pdf)]


def line_centres(strip):
    """The middle of each dark run along a line of pixels."""
    dark = np.flatnonzero(strip < 235)
    runs = np.split(dark, np.flatnonzero(np.diff(dark) > 1) + 1)
    return [np.average(run + 0.5, weights=255.0 - strip[run]) for run in runs]


def with_class(svg, name):
    return [element for element in ElementTree.parse(svg).iter() if element.get("class") == name]


def labels(svg):
    return [label for element in ElementTree.parse(svg).iter() if (label := element.get("aria-label"))]


def loops(element):
    """The points of each subpath, or a rectangle's corners."""
    if element.tag.endswith("rect"):
        x, y, w, h = (float(element.get(name)) for name in ("x", "y", "width", "height"))
        return [[(x, y), (x + w, y), (x + w, y + h), (x, y + h)]]
    return [
        [(float(x), float(y)) for x, y in re.findall(r"(-?[\d.]+) (-?[\d.]+)", part)]
        for part in element.get("d").split("M")[1:]
    ]


def bounds(element):
    xs, ys = zip(*(point for loop in loops(element) for point in loop), strict=True)
    return min(xs), min(ys), max(xs), max(ys)


def size(element):
    left, top, right, bottom = bounds(element)
    return round(right - left, 2), round(bottom - top, 2)


def middle(element):
    return tuple(np.mean(loops(element)[0], axis=0))


def area(element):
    return (
        abs(sum(a[0] * b[1] - b[0] * a[1] for p in loops(element) for a, b in zip(p, p[1:] + p[:1], strict=True))) / 2
    )


def overlap(a, b, by=0.01):
    return min(a[2], b[2]) - max(a[0], b[0]) > by and min(a[3], b[3]) - max(a[1], b[1]) > by


def overlapping_words(pdf, page):
    """Pairs of pieces of text whose letters' ink boxes run into each other."""
    text = pypdfium2.PdfDocument(pdf)[page].get_textpage()
    letters = [(text.get_text_range(n, 1), text.get_charbox(n), n) for n in range(text.count_chars())]
    letters = sorted((each for each in letters if each[0].strip()), key=lambda each: each[1][0])
    found = []
    for index, (letter, box, n) in enumerate(letters):
        for other, other_box, m in letters[index + 1 :]:
            if other_box[0] > box[2]:
                break
            if abs(n - m) > 1 and overlap(box, other_box, by=0.7):
                found.append((letter, other, box))
    return found


def assert_good_pages(pdf):
    reader = pypdf.PdfReader(pdf)
    assert reader.trailer["/Root"]["/ViewerPreferences"]["/PrintScaling"] == "/None"
    for number, page in enumerate(reader.pages):
        ink = pixels(pdf, number, per_mm=4) < 250
        assert ink.any()
        ink[20:-20, 20:-20] = False
        assert not ink.any(), f"page {number + 1} has ink in its outer 5 mm"
        assert all(
            "/FontFile2" in font.get_object()["/FontDescriptor"] for font in page["/Resources"]["/Font"].values()
        )
        assert not overlapping_words(pdf, number), f"page {number + 1}"
