"""Emoji, and a teacher's own fonts."""

import zipfile

import numpy as np
import pymupdf
import pytest
from fontTools.ttLib import TTFont

from generator.text.fonts import Fonts, clean_text
from tests.support.measure import DATA, ROOT, labels, pixels, svg_pixels
from tests.support.pictures import font_with

SCOTLAND = "🏴\U000e0067\U000e0062\U000e0073\U000e0063\U000e0074\U000e007f"
EMOJI = ["🐶", "🐱", "⭐", "👨‍👩‍👧", "🇫🇮", "1️⃣", "👍🏽", "☝🏽", "❤️‍🔥", "🏳️‍🌈", SCOTLAND]
CLASS = "pupils: [กข, ሀለ]\nmaterials: [{kind: grid, per: pupil, columns: 1, rows: 1}]"
DIE = "materials: [{{kind: dice, dice: [[{}]]}}]"


def ink(path="output/t.pdf"):
    return int((pixels(path) < 128).sum())


@pytest.mark.parametrize("emoji", EMOJI)
def test_an_emoji_is_one_outline(emoji):
    runs = Fonts().runs(clean_text(emoji), False)
    drawn = [run.face.path.stem for run in runs for glyph, _, _ in run.glyphs() if run.face.outline(glyph)]
    assert drawn == ["NotoEmoji-Regular"]


def test_scotland_is_not_a_black_flag():
    flags = [Fonts().runs(clean_text(flag), False)[0].shaped[0] for flag in (SCOTLAND, "🏴")]
    assert flags[0] != flags[1]


def test_the_emoji_that_dejavu_has_keep_its_widths():
    font = TTFont(ROOT / "templates/fonts/DejaVuSans.ttf")
    widths = {chr(code): font["hmtx"][name][0] / 2048 for code, name in font.getBestCmap().items() if code > 0x1F000}
    assert {letter: Fonts().width(letter, False) for letter in widths} == widths


@pytest.mark.large
@pytest.mark.usefixtures("cairo")
def test_emoji_are_on_faces_and_in_a_title(build):
    build("title: Koirat\n" + DIE.format(", ".join("......")))
    without = ink()
    built = build("title: Koirat 🐶\n" + DIE.format(", ".join(EMOJI[:6])), formats="pdf,svg")
    assert built["warnings"] == []
    assert ink() > without + 6 * 2000
    assert "Koirat 🐶" in pymupdf.open("output/t.pdf")[0].get_text()
    assert set(map(clean_text, EMOJI[:6])) <= set(labels("output/t-001.svg"))
    pdf = pixels("output/t.pdf")
    assert (np.abs(svg_pixels("output/t-001.svg", pdf.shape).astype(int) - pdf) > 200).mean() < 0.001


def test_a_colour_font_leaves_no_gap(build, refuse, write):
    write("color.ttf", font_with("🐶小", colored=True))
    die = DIE.format(", ".join("🐶" * 6))
    build(die)
    outlined = ink()
    [warning] = build("font: color.ttf\n" + die)["warnings"]
    assert (warning["code"], ink()) == ("color-font", outlined)
    assert refuse("font: color.ttf\ntitle: 小\n" + die)[0]["code"] == "no-font-has"


@pytest.mark.parametrize(
    ("config", "flags"),
    [
        ("font: [thai.ttf, 'am[wdth,wght].ttf']\n", ()),
        ("font: thai.ttf, am[wdth,wght].ttf\n", ()),
        ("", ("--font", "thai.ttf", "--font", "am[wdth,wght].ttf")),
    ],
)
def test_two_fonts_print_two_scripts(build, write, config, flags):
    write("thai.ttf", font_with("กข"))
    write("am[wdth,wght].ttf", font_with("ሀለ"))
    build(config + CLASS, *flags, formats="svg")
    assert "กข" in " ".join(labels("output/t-001.svg")) and "ሀለ" in " ".join(labels("output/t-002.svg"))


@pytest.mark.usefixtures("cairo")
def test_a_zips_fonts_are_tried_in_order_and_keep_their_own_shapes(run):
    def inks(title, fonts):
        with zipfile.ZipFile("t.zip", "w") as lesson:
            lesson.writestr("t.yaml", f"font: [{fonts}]\ntitle: {title}\nmaterials: [dice]")
            lesson.writestr("tall.ttf", font_with("ก"))
            lesson.writestr("low.ttf", font_with("กሀ", height=200))
        run("build", "t.zip")
        return ink(), int((svg_pixels("output/t-001.svg", pixels("output/t.pdf").shape) < 128).sum())

    gained = np.subtract(inks("กกሀሀ", "tall.ttf, low.ttf"), inks("กกሀሀ", "low.ttf, tall.ttf"))
    assert gained[0] > 1000
    assert gained[1] == pytest.approx(gained[0], rel=0.1)


@pytest.mark.parametrize("selector", ["\U000e0100", "\ufe00", "\u180b"])
def test_a_selector_needs_no_glyph(build, write, selector):
    write("own.ttf", font_with("葛"))
    inks = []
    for title in "葛葛", f"葛{selector}葛":
        build(f"font: own.ttf\ntitle: {title}\nmaterials: [dice]")
        inks.append(ink())
    assert inks[0] == inks[1]


def test_a_stored_lesson_with_two_fonts_opens(run):
    run("build", DATA / "format-2-fonts" / "lesson.zip", "-f", "pdf")
    first, second = (page.get_text() for page in pymupdf.open("output/lesson.pdf"))
    assert "กข" in first and "ሀለ" in second
