"""Nets, stickers and spinners, measured from their SVG."""

import random
import re
from itertools import combinations
from pathlib import Path
from xml.etree import ElementTree

import numpy as np
import pymupdf
import pytest

from generator.geometry.solids import Solid
from generator.geometry.unfolding import unfold
from tests.support import measure
from tests.support.measure import bounds, labels, loops, middle, size, with_class
from tests.support.paper_model import (
    area,
    assert_closed,
    crosses_itself,
    cutouts,
    inside,
    lettered_edges,
    same,
    sides,
    writings,
)

FIRST = "output/t-001.svg"


def all_cutouts():
    return [piece for svg in sorted(Path("output").glob("t-*.svg")) for piece in cutouts(svg)]


def opposite_sums(model, value):
    pairs = (pair for pair in combinations(range(model.count), 2))
    opposite = [(a, b) for a, b in pairs if model.faces[a].outward @ model.faces[b].outward < -0.9999]
    return [sum(value(model.piece_of[n], model.faces[n].flat) for n in pair) for pair in opposite]


def numeral(piece, face):
    [only] = piece.written_on(face)
    return int(only.text)


@pytest.mark.parametrize("paper", ["A4", "Letter"])
def test_the_five_packing_dice_are_on_one_page_and_each_folds_into_a_cube(build, paper):
    assert build("materials: [dice]", "--paper", paper, formats="svg")["sheets"][0]["pages"] == [1]
    nets = cutouts(FIRST)
    assert [sorted(map(net.pips, net.faces)) for net in nets] == [
        [1, 2, 3, 4, 5, 6],
        [0, 1, 2, 3, 4, 5],
        [0, 1, 2, 3, 4, 5],
        [0, 1, 1, 2, 3, 4],
        [0, 1, 1, 2, 2, 3],
    ]
    assert [size(face) for face in with_class(FIRST, "face")] == [(25, 25)] * 30
    assert len({face.get("fill") for face in with_class(FIRST, "face")}) == 5
    assert not any(measure.overlap(bounds(a.cut), bounds(b.cut)) for a, b in combinations(nets, 2))
    for net in nets:
        assert len(assert_closed([net]).tabs) == 7
        for face in net.faces:
            numerals = [each.text for each in net.written_on(face) if re.search(r"\d", each.text)]
            assert numerals == ([] if net.pips(face) else ["0"])
        assert not any(net.written_on(tab) for tab in net.tabs)


@pytest.mark.parametrize("edge", [8, 27])
@pytest.mark.parametrize("faces", [4, 6, 8, 10, 12, 20])
def test_every_net_folds_into_a_closed_solid_that_reads_right(build, faces, edge):
    build(f"materials: [{{kind: dice, dice: d{faces}, size: {edge}, marks: numerals}}]", formats="svg")
    [net] = cutouts(FIRST)
    model = assert_closed([net])
    assert model.count == faces
    lengths = [np.linalg.norm(a - b) for face in net.faces for a, b in sides(face)]
    assert max(lengths) == pytest.approx(edge, abs=0.01)
    for face in net.faces:
        # A face's sides run clockwise, so writing that stands on one runs against it.
        baselines = [(a - b) / np.linalg.norm(a - b) for a, b in sides(face)]
        assert all(max(each.across @ line for line in baselines) > 0.99999 for each in net.written_on(face))
    if faces > 4:
        assert sorted(numeral(net, face) for face in net.faces) == list(range(1, faces + 1))
        assert opposite_sums(model, numeral) == [faces + 1] * (faces // 2)


def test_a_ten_sided_die_is_made_of_kites(build):
    build("materials: [{kind: dice, dice: 0 1 2 3 4 5 6 7 8 9}]", formats="svg")
    for face in cutouts(FIRST)[0].faces:
        lengths = [round(np.linalg.norm(a - b), 1) for a, b in sides(face)]
        assert sorted(lengths) == [min(lengths)] * 2 + [25] * 2
        assert lengths[0] != lengths[2]


def test_a_four_sided_die_shows_one_number_upright_on_every_side_as_it_lies(build):
    build("materials: [{kind: dice, dice: d4}]", formats="svg")
    [net] = cutouts(FIRST)
    model = assert_closed([net])
    results = []
    for bottom in model.faces:
        highest = [
            min(net.written_on(side.flat), key=lambda each, side=side: side.at(each.middle) @ bottom.outward)
            for side in model.faces
            if side is not bottom
        ]
        visible = [side for side in model.faces if side is not bottom]
        for side, each in zip(visible, highest, strict=True):
            assert (side.at(each.middle + each.across) - side.at(each.middle)) @ bottom.outward == pytest.approx(
                0, abs=1e-3
            )
        [result] = {each.text for each in highest}
        results.append(result)
    assert sorted(results) == ["1", "2", "3", "4"]


def test_the_unfolder_flattens_irregular_solids_too():
    chance = random.Random(1)
    for corners in [5, 6, 7, 8, 9, 10, 12, 14]:
        points = np.array([[chance.gauss(0, 1) for _ in range(3)] for _ in range(corners)])
        points /= np.linalg.norm(points, axis=1, keepdims=True)
        net = unfold(Solid([tuple(point) for point in points.tolist()]), 0.1)
        outline = [(100 * point.real, 100 * point.imag) for point in net.outline]
        assert len(net.faces) == 2 * corners - 4
        assert len(net.tabs) == corners - 1
        assert not crosses_itself(outline)
        parts = [[(100 * point.real, 100 * point.imag) for point in polygon] for polygon in net.polygons]
        assert area(outline) == pytest.approx(sum(map(area, parts)))


@pytest.mark.parametrize(("edge", "parts"), [(50, 1), (70, 2), (100, 3), (188, 6), (199, 6)])
def test_a_big_cube_comes_in_parts_whose_letters_make_it_whole(build, edge, parts):
    build(f"materials: [{{kind: dice, dice: ordinary, size: {edge}, split: true}}]", formats="svg,pdf")
    pieces = all_cutouts()
    assert len(pieces) == parts
    model = assert_closed(pieces)
    assert opposite_sums(model, lambda piece, face: piece.pips(face)) == [7] * 3
    assert {round(area(face.flat) ** 0.5, 1) for face in model.faces} == {edge}
    by_letter = {}
    for panel, piece in zip(model.faces, model.piece_of, strict=True):
        for letter, face, ends in lettered_edges(piece):
            if face is panel.flat:
                by_letter.setdefault(letter, []).append(panel.at(np.mean(ends, axis=0)))
    assert len(by_letter) == (len(model.tabs) if parts > 1 else 0)
    assert all(same(*places) for places in by_letter.values())
    measure.assert_good_pages("output/t.pdf")


@pytest.mark.parametrize(("paper", "edge"), [("A4", 199), ("Letter", 200), ("A5", 132), ("A3", 286)])
def test_the_largest_part_keeps_off_the_papers_edge_and_the_scale_bars(build, paper, edge):
    config = f"materials: [{{kind: dice, dice: ordinary, size: {edge}, split: true}}]"
    build(config, "--paper", paper, formats="svg,pdf")
    measure.assert_good_pages("output/t.pdf")
    [part] = cutouts(FIRST)
    for left, top, right, bottom in map(bounds, with_class(FIRST, "scale")):
        assert not any(inside((x, y), part.outline) for x in (left, right) for y in (top, bottom))


@pytest.mark.parametrize("faces", ["1 2 3 4 5 6 7 8 9 0", "2 4 6 8 1 3 5 7"])
def test_numbers_in_any_order_sum_alike_on_opposite_faces(build, faces):
    build(f"materials: [{{kind: dice, dice: [{{faces: {faces}}}]}}]", formats="svg")
    assert set(opposite_sums(assert_closed(cutouts(FIRST)), numeral)) == {9}


@pytest.mark.parametrize("top", ["language: en", "language: fi", "language: fi\nsupport: capitals"])
def test_the_colours_names_on_the_usual_dice_are_nine_points(build, top):
    build(f"{top}\nmaterials: [dice]")
    with pymupdf.open("output/t.pdf") as pdf:
        spans = [
            span for block in pdf[0].get_text("dict")["blocks"] for line in block["lines"] for span in line["spans"]
        ]
    assert min(span["size"] for span in spans if "100" not in span["text"]) >= 9


@pytest.mark.parametrize(("paper", "edge"), [("A4", 59), ("Letter", 54), ("A3", 87), ("A5", 37)])
def test_the_largest_cube_of_the_first_release_still_fits(build, paper, edge):
    config = f"materials: [{{kind: dice, size: {edge}}}]"
    assert len(build(config, "--paper", paper, formats="svg")["sheets"][0]["pages"]) == 5
    assert_closed(cutouts(FIRST))


@pytest.mark.parametrize(
    "keys", ["dice: packing", "dice: d12", "dice: 'd4, d20'", "split: true", "style: spinner", "style: stickers"]
)
def test_a_die_that_is_too_big_is_refused_with_the_largest_size_that_works(build, refuse, keys):
    config = "materials:\n- kind: dice\n  size: {}\n  " + keys
    [error] = refuse(config.format(290))
    assert (error["code"], error["line"]) == ("die-too-big", 3)
    most = int(re.search(r"size: (\d+)mm", error["fix"])[1])
    build(config.format(most))
    assert refuse(config.format(most + 1))[0]["code"] == "die-too-big"


@pytest.mark.parametrize(
    "config",
    [
        "materials: [{kind: dice, dice: 1 2 3 4 5}]",
        "materials: [{kind: dice, dice: d7, style: stickers}]",
        "materials: [{kind: dice, dice: d25, style: spinner}]",
        "materials: [{kind: dice, dice: [1], style: spinner}]",
        "materials: [{kind: dice, dice: capture}, {kind: capture-sheet, dice: 'd5, d6'}]",
        "packing-dice: {red: d8}\nmaterials: [dice]",
    ],
)
def test_a_count_of_faces_that_cannot_be_made_is_refused(refuse, config):
    assert [error["code"] for error in refuse(config)] == ["not-six-faces"]


@pytest.mark.parametrize(
    ("typed", "faces"),
    [
        ("0,5 1,5 2,5 3,5", ["0,5", "1,5", "2,5", "3,5"]),
        ("0,5 1,5 2,5 3,5 4,5 5,5", ["0,5", "1,5", "2,5", "3,5", "4,5", "5,5"]),
        ("1,2,3,4", ["1", "2", "3", "4"]),
        ("1, 2,3, 4 5, 6", ["1", "2", "3", "4", "5", "6"]),
        ("go back, go on, stop, 1", ["go back", "go on", "stop", "1"]),
    ],
)
def test_faces_are_read_as_they_were_meant(build, typed, faces):
    build(f"materials:\n- kind: dice\n  style: spinner\n  dice: {typed}", formats="svg")
    written = list(writings(ElementTree.parse(FIRST).getroot()))
    sectors = [loops(sector)[0] for sector in with_class(FIRST, "sector")]
    assert [" ".join(each.text for each in written if inside(each.middle, sector)) for sector in sectors] == faces


@pytest.mark.parametrize("count", [2, 3, 7, 24])
def test_a_spinner_has_equal_sectors_with_one_value_in_each(build, count):
    build(f"materials: [{{kind: dice, dice: d{count}, style: spinner, size: 4cm}}]", formats="svg,pdf")
    sectors = [loops(sector)[0] for sector in with_class(FIRST, "sector")]
    assert [area(sector) for sector in sectors] == pytest.approx([np.pi * 40**2 / count] * count, rel=0.001)
    written = list(writings(ElementTree.parse(FIRST).getroot()))
    shown = [[each.text for each in written if inside(each.middle, sector)] for sector in sectors]
    assert shown == [[str(number)] for number in range(1, count + 1)]
    measure.assert_good_pages("output/t.pdf")


@pytest.mark.parametrize("flags", [["--paper", "A4"], ["--paper", "Letter", "--support", "large,capitals"]])
def test_the_five_packing_dice_fit_one_page_as_spinners(build, flags):
    made = build("materials: [{kind: dice, style: spinner}]", *flags, formats="svg")
    assert made["sheets"][0]["pages"] == [1]
    sectors = with_class(FIRST, "sector")
    assert len(sectors) == 30
    assert min(max(size(sector)) for sector in sectors) >= 25


def test_six_and_nine_are_underlined_and_words_stay_words(build):
    build("materials: [{kind: dice, style: stickers, dice: [6, 9, 7, '010', no, '1:30']}]", formats="svg")
    lines = [e for e in ElementTree.parse(FIRST).iter() if e.tag.endswith("path") and e.get("stroke")]
    lines = [line for line in lines if not line.get("class")]
    faces = with_class(FIRST, "face")
    assert [sum(inside(middle(line), loops(face)[0]) for line in lines) for face in faces] == [1, 1, 0, 0, 0, 0]
    assert {"010", "no", "1:30"} <= set(labels(FIRST))


@pytest.mark.parametrize("theme", ["color", "ink-saving"])
@pytest.mark.parametrize(
    ("material", "role", "count"),
    [("dice", "cut", 5), ("{kind: dice, dice: d20, style: stickers}", "sticker", 20)],
)
def test_cuts_folds_and_print_are_layers_in_colours_of_their_own(build, theme, material, role, count):
    build(f"theme: {theme}\nmaterials: [{material}]", formats="svg")
    layers = {layer.get("id"): layer for layer in ElementTree.parse(FIRST).getroot() if layer.tag.endswith("}g")}
    assert list(layers) == (["print", "folds", "cuts"] if role == "cut" else ["print", "cuts"])
    assert [(cut.get("class"), cut.get("fill")) for cut in layers["cuts"]] == [(role, "none")] * count
    assert all(cut.tag.endswith("rect") or cut.get("d").endswith("Z") for cut in layers["cuts"])
    inks = [{e.get(paint) for e in layer.iter() for paint in ("fill", "stroke")} for layer in layers.values()]
    assert all(one & other <= {None, "none"} for one, other in combinations(inks, 2))
    assert "dasharray" not in Path(FIRST).read_text()
    for fold in layers.get("folds", []):
        dashes = np.array(loops(fold))
        assert fold.get("class") == "fold" and len(dashes) > 3
        assert np.linalg.norm(dashes[1:, 0] - dashes[:-1, 1], axis=1).min() > 1


@pytest.mark.parametrize("paper", ["A4", "Letter"])
@pytest.mark.parametrize(
    "keys", ["dice: packing", "dice: ordinary, size: 54", "dice: d20", "dice: ordinary, size: 199, split: true"]
)
def test_the_folding_is_pictured_clear_of_the_nets(build, paper, keys):
    build(f"materials: [{{kind: dice, {keys}}}]", "--paper", paper, formats="svg")
    outlines = [net.outline for net in cutouts(FIRST)]
    paths = [e for e in ElementTree.parse(FIRST).iter() if e.tag.endswith("path") and e.get("stroke")]
    panels = [e for e in paths if e.get("fill") != "none" and len(loops(e)[0]) <= 4]
    assert len(panels) > 15
    assert not any(inside(corner, outline) for e in panels for corner in loops(e)[0] for outline in outlines)


def test_a_part_that_leaves_no_corner_has_the_folding_pictured_beside_the_title(build):
    build("paper: 230x223mm\nmaterials: [{kind: dice, dice: ordinary, size: 184, split: true}]", formats="svg,pdf")
    paths = [e for e in ElementTree.parse(FIRST).iter() if e.tag.endswith("path") and e.get("stroke")]
    assert len([e for e in paths if e.get("fill") != "none" and bounds(e)[3] < 22]) > 15
    measure.assert_good_pages("output/t.pdf")
