"""Nets, stickers, spinners and paper rods, measured from their SVG."""

import base64
import io
import random
import re
import socket
from itertools import combinations
from pathlib import Path
from xml.etree import ElementTree

import measure
import numpy as np
import pymupdf
import pytest
from measure import bounds, labels, loops, pixels, size, with_class
from paper_model import area, assert_closed, crosses_itself, cutouts, inside, lettered_edges, same, sides, writings
from PIL import Image

from generator.geometry.solids import Solid
from generator.geometry.unfolding import unfold

SVG = '<svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink" viewBox="0 0 10 10">{}</svg>'
WITH_PICTURE = "materials:\n- kind: dice\n  dice: [{}, 1, 1, 1, 1, 1]"
FIRST = "output/t-001.svg"


def middle(element):
    return tuple(np.mean(loops(element)[0], axis=0))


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
    [("dice", "cut", 5), ("{kind: dice, dice: d20, style: stickers}", "sticker", 20), ("rods", "rod", 23)],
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


@pytest.mark.parametrize(
    ("colors", "longest"),
    [
        ("hungarian", ["purple", "black", "dark red", "dark blue", "orange"]),
        ("cuisenaire", ["dark green", "black", "brown", "blue", "orange"]),
    ],
)
def test_all_ten_rods_are_at_true_size_and_named(build, colors, longest):
    build(f"rod-colors: {colors}\nmaterials: [{{kind: rods, lengths: all}}]", formats="svg")
    rods = {size(rod): loops(rod)[0] for rod in with_class(FIRST, "rod")}
    assert list(rods) == [(10 * length, 10) for length in range(1, 11)]
    written = list(writings(ElementTree.parse(FIRST).getroot()))
    on_rods = [[each.text for each in written if inside(each.middle, rod)] for rod in rods.values()]
    assert on_rods[5:] == [[str(length), name] for length, name in enumerate(longest, 6)]


def test_without_colour_the_ten_rods_have_ten_patterns_and_none_is_a_row_of_dashes(build):
    build("theme: ink-saving\nmaterials: [{kind: rods, lengths: all}]", formats="svg")
    paths = [e for e in ElementTree.parse(FIRST).iter() if e.tag.endswith("path") and e.get("stroke")]
    marks = set()
    for rod in {size(rod): loops(rod)[0] for rod in with_class(FIRST, "rod")}.values():
        strokes = [np.array(loops(path)[0]) for path in paths if inside(middle(path), rod)]
        assert all(np.ptp(stroke[:, 1]) > 0.9 for stroke in strokes)
        marks.add(str([np.round(stroke - stroke[0], 1).tolist() for stroke in strokes]))
    assert len(marks) == 10


@pytest.mark.usefixtures("cairo")
@pytest.mark.parametrize("name", ["half.png", "half.JPG", "half.svg"])
def test_a_picture_is_on_its_face_the_right_way_up(build, write, name):
    if name.endswith("svg"):
        write(name, SVG.format('<rect width="10" height="5"/>'))
    else:
        Image.fromarray(np.uint8(np.repeat([[0] * 40, [255] * 40], 20, axis=0))).save(name)
    build(WITH_PICTURE.format(name), formats="pdf,svg")
    x, y = (round(10 * at) for at in middle(with_class("output/t-001.svg", "face")[0]))
    pdf = pixels("output/t.pdf")
    for image in pdf, measure.svg_pixels("output/t-001.svg", pdf.shape):
        assert image[y - 40, x] < 30 and image[y + 40, x] > 225


@pytest.mark.usefixtures("cairo")
def test_pictures_on_slanting_faces_stand_on_an_edge(build):
    Image.fromarray(np.uint8(np.repeat([[0] * 40, [255] * 40], 20, axis=0))).save("half.png")
    build(f"materials: [{{kind: dice, dice: {' half.png' * 12}}}]", formats="pdf,svg")
    pdf = pixels("output/t.pdf")
    for image in pdf, measure.svg_pixels(FIRST, pdf.shape):
        for face in cutouts(FIRST)[0].faces:
            centre = face.mean(axis=0)
            spots = (centre + (corner - centre) * 0.4 for corner in face)
            dark = [image[round(10 * y), round(10 * x)] < 128 for x, y in spots]
            # A pentagon on its edge has three corners above its middle.
            assert sum(dark) == 3
            toward_sides = [centre + ((a + b) / 2 - centre) * 0.4 for a, b in sides(face)]
            assert sum(image[round(10 * y), round(10 * x)] < 128 for x, y in toward_sides) == 2


@pytest.mark.usefixtures("cairo")
@pytest.mark.parametrize(
    "body",
    [
        '<image xlink:href="http://127.0.0.1:{port}/a.png" width="9" height="9"/>',
        '<image href="secret.png" width="9" height="9"/>',
        '<use xlink:href="file://{folder}/other.svg#a"/>',
        "<style>@import url(http://127.0.0.1:{port}/a.css);</style>",
        '<rect style="fill: url(http://127.0.0.1:{port}/a.svg#b)" width="9" height="9"/>',
        '<image width="9" height="9" href="data:image/svg+xml;base64,{nested}"/>',
    ],
)
def test_a_picture_cannot_reach_out(refuse, write, body):
    Image.new("RGB", (4, 4)).save("secret.png")
    with socket.create_server(("127.0.0.1", 0)) as server:
        nested = base64.b64encode(SVG.format('<image href="secret.png"/>').encode()).decode()
        write("a.svg", SVG.format(body.format(port=server.getsockname()[1], folder=Path.cwd(), nested=nested)))
        [error] = refuse(WITH_PICTURE.format("a.svg"))
        assert (error["code"], error["line"]) == ("picture-has-links", 3)
        server.setblocking(False)
        with pytest.raises(BlockingIOError):
            server.accept()


@pytest.mark.usefixtures("cairo")
def test_entities_and_broken_pictures_are_refused_but_embedded_images_work(build, refuse, write):
    write("a.svg", '<!DOCTYPE svg [<!ENTITY e SYSTEM "t.yaml">]>' + SVG.format("<text>&e;</text>"))
    write("b.png", "not a picture")
    assert [refuse(WITH_PICTURE.format(name))[0]["code"] for name in ("a.svg", "b.png")] == [
        "picture-has-links",
        "not-a-picture",
    ]
    Image.new("RGB", (4, 4)).save(png := io.BytesIO(), "PNG")
    write(
        "c.svg",
        SVG.format(
            f'<image width="10" height="10" href="data:image/png;base64,{base64.b64encode(png.getvalue()).decode()}"/>'
        ),
    )
    build(WITH_PICTURE.format("c.svg"), formats="pdf,svg")
    x, y = (round(10 * at) for at in middle(with_class("output/t-001.svg", "face")[0]))
    assert pixels("output/t.pdf")[y + 40, x + 40] < 30
