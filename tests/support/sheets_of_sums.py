"""Sheets and drills of the types of arithmetic, and the rods on their pages."""

import json
from collections import Counter

import pymupdf

from generator.config.flags import read_flag
from generator.tasks.dealing import Avoided, Order, deal
from generator.tasks.entries import ENTRIES
from generator.tasks.source import Conditions

CENTIMETRE = 72 / 2.54


def sheet(entries, settings, examples=True):
    material = {"kind": "worksheet", "versions": 1, "examples": examples, "tasks": entries}
    return f"{settings}\nmaterials: {json.dumps([material])}"


def drill(entry, count, grade, level):
    """So many items of one entry, as one pupil meets them."""
    [given] = read_flag(ENTRIES, "--tasks", json.dumps([entry]))
    items = []
    for item in range(count):
        met = Avoided(Counter(each.gist for each in items))
        items.append(deal(Conditions(), "pupil", Order(given, level, grade, item=item), met))
    return items


def rod_lengths(pdf):
    """Of everything on the first page that is 1 cm high and whole centimetres long, as a rod or its place is."""
    found = set()
    for drawing in pymupdf.open(pdf)[0].get_drawings():
        box = drawing["rect"]
        is_outline = drawing["closePath"] or any(part[0] in ("c", "re", "qu") for part in drawing["items"])
        left, top, width, height = (round(each / CENTIMETRE, 2) for each in (box.x0, box.y0, box.width, box.height))
        if is_outline and height == 1 and width.is_integer():
            found.add((left, top, int(width)))
    return sorted(width for _, _, width in found)
