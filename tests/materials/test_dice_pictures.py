"""Pictures on the faces of dice."""

import base64
import io
import socket
from pathlib import Path

import numpy as np
import pytest
from PIL import Image

from tests.support import measure
from tests.support.measure import middle, pixels, with_class
from tests.support.paper_model import cutouts, sides
from tests.support.pictures import photo

FIRST = "output/t-001.svg"
SVG = '<svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink" viewBox="0 0 10 10">{}</svg>'
WITH_PICTURE = "materials:\n- kind: dice\n  dice: [{}, 1, 1, 1, 1, 1]"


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


@pytest.mark.parametrize("name", ["photo.jfif", "photo.svg", "photo.download", "photo"])
def test_a_picture_is_drawn_whatever_it_is_called(build, write, name):
    write(name, (measure.DATA / "pictures" / "photo.jfif").read_bytes())
    build(WITH_PICTURE.format(name), formats="svg")
    assert Path(FIRST).read_text(encoding="utf-8").count("<image ") == 1
    assert name not in measure.labels(FIRST)


def test_a_picture_that_is_missing_or_unreadable_is_named_and_never_printed_as_a_word(refuse, write):
    write("dog.heic", b"\0\0\0\x18ftypheic")
    write("notes.docx", b"PK")
    for name, code in {"cat.avif": "no-such-file", "dog.heic": "not-a-picture", "notes.docx": "not-a-picture"}.items():
        [error] = refuse(WITH_PICTURE.format(name))
        assert error["code"] == code and name in error["message"]


def test_a_word_stays_a_word_beside_a_file_of_that_name(build, write):
    write("again", "notes")
    build(WITH_PICTURE.format("again"), formats="svg")
    assert "again" in measure.labels(FIRST)


@pytest.mark.large
@pytest.mark.parametrize("size", ["25mm", "55mm"])
def test_six_photos_for_thirty_pupils_are_under_40_mb(build, write, size):
    names = [str(write(f"{number}.jpg", photo(number))) for number in range(6)]
    die = f"{{kind: dice, per: pupil, size: {size}, dice: [{', '.join(names)}]}}"
    build(f"pupils: 30\nmaterials: [{die}]", formats="pdf,svg")
    assert len(list(Path("output").glob("*.svg"))) == 30
    assert sum(file.stat().st_size for file in Path("output").iterdir()) < 40e6
    pdf = pixels("output/t.pdf", per_mm=2)
    assert ((pdf > 40) & (pdf < 215)).sum() > 6 * 20 * 20
