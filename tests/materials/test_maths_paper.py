"""Grids and charts, measured back from their files."""

import re
from collections import Counter
from itertools import pairwise
from math import dist, sqrt
from pathlib import Path

import numpy as np
import pymupdf
import pytest

from tests.support.measure import MM, assert_good_pages, labels, line_centres, pixels, size, texts, with_class

CHARTS = ("hundred", "number-line", "ten-frames", "fraction-wall", "times-table")
GRIDS = ("isometric-dots", "hexagons", "millimetre", "coordinates")


def drawings(page=0):
    return pymupdf.open("output/t.pdf")[page].get_drawings()


def segments(drawing):
    return [(tuple(item[1] / MM), tuple(item[2] / MM)) for item in drawing["items"] if item[0] == "l"]


def numbers(page=0):
    """Each number under the header and above the footer, with its middle in millimetres."""
    sheet = pymupdf.open("output/t.pdf")[page]
    found = []
    for left, top, right, bottom, word, *_ in sheet.get_text("words"):
        y = (top + bottom) / 2 / MM
        if re.fullmatch(r"−?\d+", word) and 24 < y < sheet.rect.height / MM - 13:
            found.append((int(word.replace("−", "-")), (left + right) / 2 / MM, y))
    return found


@pytest.mark.parametrize(
    ("paper", "language", "more"),
    [
        ("A4", "fi", ["--theme", "ink-saving", "--grade", "1"]),
        ("Letter", "en", []),
        ("A5", "sv", []),
        ("Legal", "uk", ["--support", "large,capitals"]),
        ("A3", "fi", []),
    ],
)
@pytest.mark.large
def test_every_style_is_a_good_page_that_a_child_can_read(build, paper, language, more):
    charts = [
        f"{{kind: chart, style: {style}, fill: {fill}}}" for style in CHARTS for fill in ("full", "empty", "gaps")
    ]
    grids = [f"{{kind: grid, style: {style}}}" for style in GRIDS]
    built = build(f"materials: [{', '.join(charts + grids)}]", "--paper", paper, "--lang", language, *more)
    assert not built["warnings"]
    assert_good_pages("output/t.pdf")
    assert_good_pages("output/t-key.pdf")
    if paper in ("A4", "Letter"):
        assert [len(sheet["pages"]) for sheet in built["sheets"]] == [1] * 19
    for page in pymupdf.open("output/t.pdf"):
        spans = (span for block in page.get_text("dict")["blocks"] for line in block["lines"] for span in line["spans"])
        assert all(span["size"] >= 9 for span in spans if span["bbox"][3] < page.rect.height - 13 * MM)


def test_hexagons_are_whole_regular_and_centred(build):
    build("materials: [{kind: grid, style: hexagons, cell: 12, columns: 5, rows: 4}]")
    sides = max(map(segments, drawings()), key=len)
    assert [dist(*side) for side in sides] == pytest.approx([12] * len(sides), abs=0.02)
    corners = Counter((round(x, 1), round(y, 1)) for side in sides for x, y in side)
    assert set(corners.values()) == {2, 3}
    assert len(sides) - len(corners) + 1 == 20  # Euler's count of faces
    xs, ys = zip(*corners, strict=True)
    assert (min(xs) + max(xs), min(ys) + max(ys)) == pytest.approx((210, 297), abs=0.15)


def test_an_isometric_dot_has_six_neighbours_a_cell_away(build):
    build("materials: [{kind: grid, style: isometric-dots, columns: 6, rows: 6, scale-check: no}]")
    dots = [tuple((each["rect"].tl + each["rect"].br) / 2 / MM) for each in drawings()]
    middle = min(dots, key=lambda dot: dist(dot, (105, 148.5)))
    assert sorted(dist(middle, dot) for dot in dots)[1:8] == pytest.approx([10] * 6 + [10 * sqrt(3)], abs=0.02)


def test_millimetre_paper_keeps_every_line_in_a_photocopy(build):
    build("theme: ink-saving\nmaterials: [{kind: grid, style: millimetre, columns: 10, rows: 10}]")
    image = pixels("output/t.pdf", per_mm=20)
    for strip in image[2980, 300:-300], image[400:-400, 2110]:
        copied = np.where(strip < 128, 0, 255)
        lines = line_centres(copied)
        assert np.diff(lines) == pytest.approx([20] * 100, abs=1.1)
        widths = [(copied[int(x) - 8 : int(x) + 8] == 0).sum() for x in lines]
        assert min(widths[::10]) > max(width for n, width in enumerate(widths) if n % 10)


@pytest.mark.parametrize(
    ("keys", "across", "up"),
    [
        ("", (0, 17), (0, 25)),
        ("quadrants: 4", (-8, 8), (-12, 12)),
        ("x-range: -3 to 6, y-range: 4", (-3, 6), (0, 4)),
    ],
)
def test_each_number_of_an_axis_is_at_its_distance_from_the_origin(build, keys, across, up):
    build(f"materials: [{{kind: grid, style: coordinates, {keys}}}]")
    origin = (105 - 5 * sum(across), 148.5 + 5 * sum(up))
    sheet = pymupdf.open("output/t.pdf")[0]
    words = [(w[4], (w[0] + w[2]) / 2 / MM, (w[1] + w[3]) / 2 / MM) for w in sheet.get_text("words")]
    found = [(int(word.replace("−", "-")), x, y) for word, x, y in words if re.fullmatch(r"−?\d+", word) and y < 284]
    on_x = [n for n, x, y in found if abs(x - origin[0] - 10 * n) < 0.2 and 0 < y - origin[1] < 5]
    on_y = [n for n, x, y in found if abs(origin[1] - y - 10 * n) < 0.8 and 0 < origin[0] - x < 6]
    assert sorted([0, *on_x]) == list(range(across[0], across[1] + 1))
    assert sorted([0, *on_y]) == list(range(up[0], up[1] + 1))


@pytest.mark.parametrize(("typed", "first", "last"), [("0-100", 0, 100), ("-25 to -1", -25, -1), ("-45 -3", -45, -3)])
@pytest.mark.parametrize("paper", ["A4", "A5"])
def test_a_number_line_has_a_centimetre_to_a_unit_and_goes_on_where_it_ended(build, typed, first, last, paper):
    [sheet] = build(f"materials: [{{kind: chart, style: number-line, range: {typed}}}]", "--paper", paper)["sheets"]
    strips = {}
    for page in sheet["pages"]:
        for number, x, y in numbers(page - 1):
            strips.setdefault((page, round(y)), []).append((number, x))
    for strip in strips.values():
        assert np.diff(strip, axis=0) == pytest.approx(np.array([(1, 10)] * (len(strip) - 1)), abs=0.05)
    ends = sorted({(strip[0][0], strip[-1][0]) for strip in strips.values()})
    assert (ends[0][0], ends[-1][1]) == (first, last)
    assert all(one[1] == other[0] for one, other in pairwise(ends))
    ticks = max(map(segments, drawings()), key=len)
    assert np.diff([start[0] for start, _ in ticks]) == pytest.approx(10, abs=0.01)


def test_rods_fit_the_parts_of_a_fraction_wall(run):
    run("make", "chart", "--style", "fraction-wall")
    rows = [(whole // parts, parts) for whole in (12, 10, 8) for parts in range(1, 13) if whole % parts == 0]
    parts = [size(part) for part in with_class("output/chart-001.svg", "part")]
    assert parts == [(10 * length, 10) for length, count in rows for _ in range(count)]
    assert len(with_class("output/chart-001.svg", "fraction")) == len(parts) - 3
    assert len(with_class("output/chart-001.svg", "scale")) == 2


@pytest.mark.parametrize(
    ("keys", "whole"),
    [
        ("style: hundred", range(1, 101)),
        ("style: hundred, range: 25-140", range(25, 141)),
        ("style: number-line, range: -10 to 10", range(-10, 11)),
        ("style: times-table, range: 2-9", [*range(2, 10), *(a * b for a in range(2, 10) for b in range(1, 10))]),
    ],
)
def test_the_key_has_just_the_numbers_that_each_copy_lacks(build, keys, whole):
    sheets = build(f"materials: [{{kind: chart, {keys}, gaps: 7, copies: 3}}]")["sheets"]
    [key] = texts("output/t-key.pdf")
    for page, sheet in enumerate(sheets):
        missing = Counter(whole)
        missing.subtract(number for number, _, _ in numbers(page))
        assert min(missing.values()) == 0
        assert sorted(missing.elements()) == sorted(sheet["gaps"])
        listed = key.split(sheet["id"])[1].replace("−", "-").split(",")[:7]
        assert [int(answer.split("=")[:2][-1].split()[0]) for answer in listed] == sheet["gaps"]
    assert len({tuple(sheet["gaps"]) for sheet in sheets}) == 3


def test_a_times_table_has_each_product_where_its_factors_meet(build):
    build("materials: [{kind: chart, style: times-table, range: 12}]")
    found = numbers()
    rows = {round(y): n for n, x, y in found if x < 25}
    columns = {round(x): n for n, x, y in found if y < 40}
    products = [(n, rows[round(y)] * columns[round(x)]) for n, x, y in found if x > 25 and y > 40]
    assert len(products) == 144
    assert all(printed == product for printed, product in products)


def test_a_ten_frame_with_a_gap_shows_its_answer_as_counters_or_as_a_numeral(build):
    [sheet] = build("materials: [{kind: chart, style: ten-frames, range: 11-20, fill: gaps}]")["sheets"]
    assert sorted(sheet["gaps"]) == list(range(11, 21)) != sheet["gaps"]
    boxes = [each["rect"] / MM for each in drawings()]
    cards = [box for box in boxes if 85 < box.width < 95]
    counters = [box for box in boxes if 5 < box.width < 9 and box.width == pytest.approx(box.height, abs=0.02)]
    drawn = [sum(card.contains(counter) for counter in counters) for card in cards]
    written = [sum(n for n, x, y in numbers() if card.contains((x, y))) for card in cards]
    assert [sorted(pair) for pair in zip(drawn, written, strict=True)] == [[0, answer] for answer in sheet["gaps"]]


def test_the_gaps_of_a_fraction_wall_are_whole_rows(build):
    config = "materials: [{kind: chart, style: fraction-wall, range: 2-6, gaps: 2}]"
    [sheet] = build(config, formats="svg")["sheets"]
    shown = Counter(labels("output/t-001.svg"))
    assert {shown[str(parts)] / parts for parts in range(2, 7)} == {0, 1}
    assert [f"1/{parts}" for parts in range(2, 7) if not shown[str(parts)]] == sheet["gaps"]


def test_a_pupils_gaps_do_not_depend_on_the_class_or_the_language(build):
    chart = "materials: [{kind: chart, gaps: 5, per: pupil}]"
    [alone] = build(f"pupils: [Aino Esimerkki]\n{chart}")["sheets"]
    _, second = build(f"language: uk\npupils: [Eino Esimerkki, Aino Esimerkki]\n{chart}")["sheets"]
    assert (alone["id"], alone["gaps"]) == (second["id"], second["gaps"])
    assert alone["gaps"] == [12, 28, 56, 79, 95]  # a reprint must match the sheet that was lost, in any later version


def test_an_empty_chart_has_no_numbers_and_no_key(build):
    build(f"materials: [{', '.join(f'{{kind: chart, style: {style}, fill: empty}}' for style in CHARTS[:3])}]")
    assert [numbers(page) for page in range(3)] == [[], [], []]
    assert not Path("output/t-key.pdf").exists()


@pytest.mark.parametrize(
    ("material", "code"),
    [
        ("chart, style: ten-frames, range: 30", "chart-range"),
        ("chart, range: 1", "chart-range"),
        ("chart, whole: 10", "not-for-style"),
        ("chart, fill: full, gaps: 4", "gaps-without-gaps"),
        ("chart, gaps: 101", "too-many-gaps"),
        ("chart, style: times-table, range: 25", "table-too-big"),
        ("chart, style: fraction-wall, whole: 30", "wall-too-long"),
        ("chart, style: fraction-wall, range: 24", "parts-too-small"),
        ("grid, style: coordinates, x-range: 3-9", "axis-without-zero"),
        ("grid, style: coordinates, y-range: 0-40", "grid-too-big"),
        ("grid, style: hexagons, bold-every: 2", "not-for-style"),
        ("grid, style: hexagons, cell: 120", "cell-too-big"),
        ("grid, style: millimetre, cell: 7.5", "not-whole-millimetres"),
    ],
)
def test_what_cannot_be_printed_is_refused_with_its_line(refuse, material, code):
    [error] = refuse(f"materials:\n  - {{kind: {material}}}")
    assert (error["code"], error["line"]) == (code, 2)
