"""Teachers' pictures: drawn as a browser would draw them, or else named in a warning."""

import base64
import io

import numpy as np
import pytest
from PIL import Image, ImageCms

from generator.document import Artwork
from generator.render.artwork import checked, fitted
from generator.text.errors import Place, RodprintError
from tests.support.measure import DATA
from tests.support.pictures import line_count, photo

pytestmark = pytest.mark.usefixtures("cairo")

PICTURES = DATA / "pictures"
SVG = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 10 10">{}</svg>'
SQUARE = '<rect width="10" height="10" {}/>'
GREEN = (0, 128, 0, 255)
CLEAR = (0, 0, 0, 0)


def artwork(content):
    return Artwork(content if isinstance(content, bytes) else content.encode(), "cat", Place("t.yaml", 3))


def printed(picture, size=20):
    return Image.open(io.BytesIO(fitted(picture, size).file))


def color_at(picture, across=0.5, down=0.5):
    image = printed(picture).convert("RGBA")
    return image.getpixel((int(across * image.width), int(down * image.height)))


def bitmap(file_format, size=(8, 8), **options):
    file = io.BytesIO()
    Image.new("RGB", size, "green").save(file, file_format, **options)
    return file.getvalue()


def refusal(picture):
    with pytest.raises(RodprintError) as raised:
        checked(picture)
    [only] = raised.value.problems
    assert only.place.line == 3
    return only.code


@pytest.mark.parametrize(
    ("name", "middle", "rim"),
    [("mask", CLEAR, GREEN), ("hsl", (20, 184, 20, 255), (20, 184, 20, 255)), ("entities", GREEN, GREEN)],
)
def test_a_ring_and_two_discs(name, middle, rim):
    picture = artwork((PICTURES / f"{name}.svg").read_bytes())
    assert [color_at(picture, across) for across in (0.5, 0.2, 0.05)] == [middle, rim, CLEAR]
    assert checked(picture) == []


@pytest.mark.parametrize(
    ("fill", "color"),
    [
        ("hsl(120deg 100% 25%)", GREEN),
        ("HSL(0.33333turn 100 25 / 50%)", (0, 128, 0, 128)),
        ("hsla(120, 100%, 25%, .5)", (0, 128, 0, 128)),
        ("rgb(0 128 0 / 50%)", (0, 128, 0, 128)),
        ("rgb(0%, 50%, 0%)", GREEN),
        ("hwb(120 0% 50%)", GREEN),
        ("#00800080", (0, 128, 0, 128)),
        ("rebeccapurple", (102, 51, 153, 255)),
    ],
)
@pytest.mark.parametrize(
    "body",
    [SQUARE.format('fill="{}"'), SQUARE.format('style="fill: {}"'), "<style>*{{fill:{}}}</style>" + SQUARE[:-4] + "/>"],
)
def test_every_way_to_write_a_colour(body, fill, color):
    picture = artwork(SVG.format(body.format(fill)))
    assert color_at(picture) == pytest.approx(color, abs=2)
    assert checked(picture) == []


@pytest.mark.parametrize(
    ("body", "named"),
    [
        (SQUARE.format('fill="oklch(.5 .1 140)"'), "oklch()"),
        (SQUARE.format('style="fill: var(--leaf, green)"'), "var()"),
        (SQUARE.format('style="clip-path: circle(20%)"'), "circle()"),
        (SQUARE.format('style="transform: rotate(45deg)"'), "transform"),
        ("<style>@media print { rect { fill: red } }</style>", "@media"),
        ('<filter id="f"><feGaussianBlur/></filter>' + SQUARE.format('filter="url(#f)"'), "filter"),
        ("<style>rect:first-child { mix-blend-mode: multiply }</style>", "mix-blend-mode"),
        ('<mask id="m" maskContentUnits="objectBoundingBox"/>', "maskContentUnits"),
        ('<clipPath id="c"><path d="M0 0h1v1z" clip-rule="evenodd"/></clipPath>', "clip-rule"),
        ('<text y="9">سلام</text>', "<text>"),
        ('<foreignObject width="9" height="9"/>', "<foreignObject>"),
    ],
)
def test_what_cannot_be_drawn_is_named(body, named):
    [warning] = checked(artwork(SVG.format(body)))
    assert (warning.code, warning.details["parts"]) == ("picture-partly-drawn", named)


@pytest.mark.parametrize(
    ("mask", "content", "opacities"),
    [
        ("", '<rect width="5" height="10" fill="#808080"/>', [0, 128]),
        ("", '<rect width="5" height="10" fill="white" opacity=".25"/>', [0, 64]),
        ('style="mask-type: alpha"', '<rect width="5" height="10"/>', [0, 255]),
        ('maskUnits="userSpaceOnUse" x="0" y="0" width="1" height="10"', SQUARE.format('fill="white"'), [0, 0]),
    ],
)
def test_a_mask_moves_with_what_it_masks(mask, content, opacities):
    square = SQUARE.format('fill="green"')
    body = f'<mask id="m" {mask}>{content}</mask><g transform="translate(5 0)" mask="url(#m)">{square}</g>'
    picture = artwork(SVG.format(body))
    assert [color_at(picture, across)[3] for across in (0.25, 0.75)] == pytest.approx(opacities, abs=1)
    assert checked(picture) == []


@pytest.mark.parametrize(
    "root",
    [
        'xmlns="http://www.w3.org/2000/svg" width="20" height="10"',
        'width="100%" height="100%" viewBox="0 0 20 10"',
        'width="15pt" height="7.5pt" style="width: 3000px"',
    ],
)
def test_a_wide_drawing_is_whole_and_in_the_middle(root):
    picture = artwork(f'<svg {root}><rect width="20" height="10" fill="green"/></svg>')
    assert [color_at(picture, 0.99, down) for down in (0.24, 0.26, 0.74, 0.76)] == [CLEAR, GREEN, GREEN, CLEAR]


def test_webp_as_a_file_and_inside_an_svg():
    webp = bitmap("WEBP", lossless=True)
    image = f'<image width="10" height="10" href="data:image/webp;base64,{base64.b64encode(webp).decode()}"/>'
    assert color_at(artwork(webp)) == GREEN
    assert color_at(artwork(SVG.format(image))) == GREEN


def test_a_photo_is_upright_and_loses_its_notes():
    notes = Image.Exif()
    notes.update({0x0112: 6, 0x010E: "at the school"})
    picture = artwork(bitmap("JPEG", (2000, 1000), exif=notes))
    assert printed(picture).size == (450, 900)
    assert b"school" not in fitted(picture, 20).file


@pytest.mark.parametrize(
    ("content", "code"),
    [
        ('<!DOCTYPE svg [<!ENTITY a "x"><!ENTITY b "&a;&a;">]>' + SVG.format("&b;"), "not-a-picture"),
        (f'<!DOCTYPE svg [<!ENTITY a "{"x" * 9000}">]>' + SVG.format("&a;" * 9000), "over-limit"),
        ('<!DOCTYPE svg [<!ENTITY a SYSTEM "t.yaml">]>' + SVG.format("&a;"), "picture-has-links"),
        (SVG.format('<filter id="f"><feImage href="a.png"/></filter>'), "picture-has-links"),
        (SVG.format('<image href="data:image/png;base64,AAAA"/>'), "not-a-picture"),
        (SVG.format("<g>" * 5000 + "</g>" * 5000), "not-a-picture"),
        ("<html/>", "not-a-picture"),
    ],
    ids=["nested entities", "long entities", "outside entity", "linked filter", "broken image", "deep", "no svg"],
)
def test_refused_svgs(content, code):
    assert refusal(artwork(content)) == code


@pytest.mark.parametrize(
    "content",
    [
        b"",
        bitmap("TIFF"),
        b"\0\0\0\x18ftypheic",
        bitmap("AVIF")[:-20],
        bitmap("PNG", (300, 300))[:80],
        bitmap("WEBP")[:30],
    ],
)
def test_refused_bitmaps(content):
    assert refusal(artwork(content)) == "not-a-picture"


@pytest.mark.parametrize("file_format", ["PNG", "JPEG", "WEBP", "GIF", "BMP", "AVIF"])
def test_every_format_is_known_by_its_bytes(file_format):
    assert color_at(artwork(bitmap(file_format))) == pytest.approx(GREEN, abs=3)


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_an_svg_may_start_with_a_byte_order_mark(encoding):
    assert color_at(artwork(SVG.format(SQUARE.format('fill="green"')).encode(encoding))) == GREEN


def test_a_colour_profile_is_followed():
    wide = Image.open(PICTURES / "wide-gamut.jpg")
    assert color_at(artwork((PICTURES / "wide-gamut.jpg").read_bytes())) == pytest.approx((255, 0, 0, 255), abs=3)
    see_through = wide.convert("RGBA")
    see_through.putalpha(100)
    see_through.save(file := io.BytesIO(), "PNG", icc_profile=wide.info["icc_profile"])
    assert color_at(artwork(file.getvalue())) == pytest.approx((255, 0, 0, 100), abs=3)


@pytest.mark.parametrize("profile", [b"broken", ImageCms.ImageCmsProfile(ImageCms.createProfile("LAB")).tobytes()])
def test_a_profile_that_does_not_fit_is_passed_over(profile):
    assert color_at(artwork(bitmap("PNG", icc_profile=profile))) == GREEN


def test_a_drawing_keeps_its_thin_lines():
    assert line_count(printed(artwork((PICTURES / "thin-lines.png").read_bytes()))) == 75


@pytest.mark.parametrize(("size", "width"), [(20, 300), (30, 450), (50, 600), (150, 900)])
def test_a_photo_is_a_jpeg_with_the_pixels_that_its_face_needs(size, width):
    image = printed(artwork(photo(1, "PNG")), size)
    assert (image.format, image.width) == ("JPEG", width)


def test_a_photo_that_is_cut_out_stays_see_through():
    cut_out = np.array(Image.open(io.BytesIO(photo(1))).convert("RGBA"))
    cut_out[:, :300, 3] = 0
    Image.fromarray(cut_out).save(file := io.BytesIO(), "PNG")
    assert [color_at(artwork(file.getvalue()), across)[3] for across in (0.1, 0.9)] == [0, 255]
    assert printed(artwork(file.getvalue()), 40).width == 300
