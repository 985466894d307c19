"""Nets are folded here from their SVG, with no help from the code that drew them."""

import base64
import io
import re
import socket
from itertools import combinations
from pathlib import Path
from xml.etree import ElementTree

import measure
import numpy as np
import pytest
from measure import bounds, labels, loops, pixels, size, with_class
from PIL import Image

SVG = '<svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink" viewBox="0 0 10 10">{}</svg>'
WITH_PICTURE = "materials:\n- kind: dice\n  dice: [{}, 1, 1, 1, 1, 1]"


def inside(point, polygon):
    crossings = (
        (a[1] > point[1]) != (b[1] > point[1]) and point[0] < a[0] + (point[1] - a[1]) * (b[0] - a[0]) / (b[1] - a[1])
        for a, b in zip(polygon, polygon[1:] + polygon[:1], strict=True)
    )
    return sum(crossings) % 2 == 1


def middle(element):
    return tuple(np.mean(loops(element)[0], axis=0))


class Net:
    def __init__(self, svg, cut):
        [outline] = loops(cut)
        self.cut, self.everything = cut, list(ElementTree.parse(svg).iter())
        self.faces, self.tabs = (
            [e for e in with_class(svg, name) if inside(middle(e), outline)] for name in ("face", "tab")
        )
        self.folds = [e for e in with_class(svg, "fold") if inside(middle(e), outline)]
        self.side = size(self.faces[0])[0]
        # Each face's place on the cube: its outward direction, and where the paper's x and y point there.
        self.frames = {0: tuple(np.eye(3)[[2, 0, 1]])}
        for _ in self.faces:
            for a, b in ((a, b) for a in list(self.frames) for b in range(len(self.faces)) if b not in self.frames):
                dx, dy = np.round((np.array(middle(self.faces[b])) - middle(self.faces[a])) / self.side)
                out, x, y = self.frames[a]
                if abs(dx) + abs(dy) == 1:
                    self.frames[b] = (dx * x, -dx * out, y) if dx else (dy * y, x, -dy * out)

    def on_cube(self, point):
        """The edge of the cube that is nearest to a point on a face or a tab."""
        face = min(range(6), key=lambda n: np.hypot(*np.subtract(point, middle(self.faces[n]))))
        (dx, dy), (out, x, y) = np.subtract(point, middle(self.faces[face])), self.frames[face]
        return tuple(out + (np.sign(dx) * x if abs(dx) > abs(dy) else np.sign(dy) * y))

    def numbers(self):
        """Each small printed number, and the middle of it."""
        for element in self.everything:
            place = re.fullmatch(
                r"translate\((\S+) (\S+)\)(?: rotate\((\d+)\))? scale\((\S+) .*", element.get("transform", "")
            )
            if place and element.get("aria-label").isdigit() and (height := 1000 * float(place[4])) < self.side / 5:
                turn = np.radians(float(place[3] or 0))
                point = float(place[1]) + 0.35 * height * np.sin(turn), float(place[2]) - 0.35 * height * np.cos(turn)
                if inside(point, loops(self.cut)[0]):
                    yield int(element.get("aria-label")), point

    def pips(self, face):
        circles = ((float(e.get("cx")), float(e.get("cy"))) for e in self.everything if e.tag.endswith("circle"))
        return sum(inside(centre, loops(self.faces[face])[0]) for centre in circles)


def nets(svg):
    return [Net(svg, cut) for cut in with_class(svg, "cut")]


@pytest.mark.parametrize("paper", ["A4", "Letter"])
def test_the_five_packing_dice_are_on_one_page_and_each_folds_into_a_cube(run, paper):
    assert run("make", "dice", "--paper", paper, "--json").json["sheets"][0]["pages"] == [1]
    found = nets("output/dice-001.svg")
    assert [sorted(map(net.pips, range(6))) for net in found] == [
        [1, 2, 3, 4, 5, 6],
        [0, 1, 2, 3, 4, 5],
        [0, 1, 2, 3, 4, 5],
        [0, 1, 1, 2, 3, 4],
        [0, 1, 1, 2, 2, 3],
    ]
    assert labels("output/dice-001.svg").count("0") == 4
    assert len({net.faces[0].get("fill") for net in found}) == 5
    assert not any(measure.overlap(bounds(a.cut), bounds(b.cut)) for a, b in combinations(found, 2))
    for net in found:
        assert [size(face) for face in net.faces] == [(25, 25)] * 6
        assert len({tuple(out) for out, _, _ in net.frames.values()}) == 6
        assert net.cut.get("d").endswith("Z") and not net.cut.get("stroke-dasharray")
        assert len(net.folds) == 12 and all(fold.get("stroke-dasharray") for fold in net.folds)
        assert measure.area(net.cut) == pytest.approx(sum(map(measure.area, net.faces + net.tabs)))
        assert len({net.on_cube(middle(tab)) for tab in net.tabs}) == len(net.tabs) == 7
        hinges = {net.on_cube(middle(fold)) for fold in net.folds}
        assert len(hinges) == 12
        marks = sorted(
            (number, net.on_cube(point), any(inside(point, loops(t)[0]) for t in net.tabs))
            for number, point in net.numbers()
        )
        assert [(n, on_tab) for n, _, on_tab in marks] == [(n, on_tab) for n in range(1, 8) for on_tab in (False, True)]
        assert [edge for _, edge, _ in marks[::2]] == [edge for _, edge, _ in marks[1::2]]


def test_an_ordinary_dies_opposite_faces_make_seven(run):
    run("make", "dice", "--dice", "ordinary", "--size", "4cm")
    [net] = nets("output/dice-001.svg")
    pips = {tuple(out): net.pips(face) for face, (out, _, _) in net.frames.items()}
    assert [count + pips[tuple(-np.array(out))] for out, count in pips.items()] == [7] * 6


def test_six_and_nine_are_underlined_and_words_stay_words(build):
    build("materials: [{kind: dice, style: stickers, dice: [6, 9, 7, '010', no, '1:30']}]", formats="svg")
    faces, svg = with_class("output/t-001.svg", "face"), ElementTree.parse("output/t-001.svg")
    lines = [e for e in svg.iter() if e.tag.endswith("path") and e.get("stroke")]
    assert [sum(inside(middle(line), loops(face)[0]) for line in lines) for face in faces] == [1, 1, 0, 0, 0, 0]
    assert {"010", "no", "1:30"} <= set(labels("output/t-001.svg"))


def test_a_die_that_is_too_big_is_refused_with_a_size_that_works(build, refuse):
    [error] = refuse("materials:\n- kind: dice\n  size: 9cm")
    assert error["line"] == 3
    assert (
        len(build(f"materials: [{{kind: dice, {re.search('size: .*mm', error['fix'])[0]}}}]")["sheets"][0]["pages"])
        == 5
    )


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
