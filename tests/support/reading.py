"""Measures a page as a child meets it: the size and contrast of its type, and its boxes to write in."""

import io
from itertools import combinations
from typing import NamedTuple
from xml.etree import ElementTree

import numpy as np
import pymupdf

from tests.support import measure
from tests.support.measure import MM

FOOTER = 13
UNPRINTABLE = 5
PIXELS_PER_MM = 3
# Of the type's size: how far the ink of most letters reaches from the baseline.
ABOVE = 0.68
BELOW = 0.05


class Line(NamedTuple):
    text: str
    points: float
    color: tuple[float, float, float]
    box: tuple[float, float, float, float]
    """Left, top, right and bottom, in millimetres."""
    aslant: bool


def lines(page):
    """Each run of letters, as MuPDF finds it."""
    found = []
    for span in page.get_texttrace():
        size = span["size"]
        across, down = span["dir"]
        runs = []
        reached = None
        for code, _, (x, y), box in span["chars"]:
            advance = abs(across) * (box[2] - box[0]) + abs(down) * (box[3] - box[1])
            if reached is None or abs(x - reached[0]) + abs(y - reached[1]) > size / 10:
                runs.append([])
            reached = (x + across * advance, y + down * advance)
            runs[-1].append((chr(code), (x, y), reached))
        color = tuple(span["color"]) if len(span["color"]) == 3 else tuple(span["color"]) * 3
        for run in runs:
            ends = run[0][1], run[-1][2]
            corners = [(x + down * up * size, y - across * up * size) for x, y in ends for up in (ABOVE, -BELOW)]
            xs, ys = zip(*corners, strict=True)
            box = tuple(side / MM for side in (min(xs), min(ys), max(xs), max(ys)))
            text = "".join(letter for letter, _, _ in run)
            if text.strip():
                found.append(Line(text, size, color, box, min(abs(across), abs(down)) > 0.01))
    return found


def luminance(color):
    """As WCAG defines it, of channels from 0 to 1."""
    linear = [each / 12.92 if each <= 0.04045 else ((each + 0.055) / 1.055) ** 2.4 for each in color]
    return 0.2126 * linear[0] + 0.7152 * linear[1] + 0.0722 * linear[2]


def contrast(one, other):
    darker, lighter = sorted([luminance(one), luminance(other)])
    return (lighter + 0.05) / (darker + 0.05)


def without_text(page):
    """The page's pixels, from 0 to 255, with its text taken away. The page loses its text."""
    page.add_redact_annot(page.rect, fill=False, cross_out=False)
    page.apply_redactions(images=0, graphics=0)
    zoom = PIXELS_PER_MM / MM
    image = page.get_pixmap(matrix=pymupdf.Matrix(zoom, zoom))
    return np.frombuffer(image.samples, np.uint8).reshape(image.height, image.width, 3)


def behind(line, image):
    left, top, right, bottom = (int(side * PIXELS_PER_MM) for side in line.box)
    return np.median(image[top : bottom + 1, left : right + 1].reshape(-1, 3), axis=0) / 255


def blanks(svg):
    """The boxes to write in."""
    elements = ElementTree.parse(io.BytesIO(svg)).iter()
    return [measure.bounds(element) for element in elements if element.get("class") == "blank"]


def faults(page, svg=None, least=9, box_height=10, look=True, small_print=()):
    """What is wrong with a page, in words. Only with `look` is it rendered, for its contrast and margins."""
    found = []
    width, height = page.rect.width / MM, page.rect.height / MM
    every = lines(page)
    for line in every:
        left, top, right, bottom = line.box
        if line.points < (6 if line.text.casefold() in small_print else least) and top < height - FOOTER:
            found.append(f"“{line.text}” is {line.points:.1f} pt")
        if min(left, top, width - right, height - bottom) < UNPRINTABLE:
            found.append(f"“{line.text}” leaves the page")
    for one, other in combinations([line for line in every if not line.aslant], 2):
        if measure.overlap(one.box, other.box, by=0.15):
            found.append(f"“{one.text}” runs into “{other.text}”")
    for box in blanks(svg) if svg else []:
        if box[3] - box[1] < box_height - 0.01:
            found.append(f"a box is {box[3] - box[1]:.1f} mm high")
        found += [f"“{line.text}” is in a box" for line in every if measure.overlap(line.box, box)]
    if look:
        image = without_text(page)
        for line in every:
            if (ratio := contrast(line.color, behind(line, image))) < 4.5:
                found.append(f"“{line.text}” has a contrast of {ratio:.1f}")
        edge = UNPRINTABLE * PIXELS_PER_MM
        if min(strip.min() for strip in (image[:edge], image[-edge:], image[:, :edge], image[:, -edge:])) < 250:
            found.append("there is ink in the outer 5 mm")
    return sorted(set(found))


def pages(pdf):
    """Of a file's bytes."""
    return list(pymupdf.open(stream=pdf))
