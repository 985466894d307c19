"""Every letter of every name prints."""

from itertools import groupby

import bidi
import pytest
from fontTools.fontBuilder import FontBuilder
from fontTools.pens.ttGlyphPen import TTGlyphPen
from hypothesis import example, given, strategies

from generator.text.direction import left_to_right, levels
from generator.text.fonts import Fonts
from tests.support.measure import DATA, assert_good_pages, labels, pixels, texts

BRACKETS = {"parenleft": "(", "parenright": ")", "bracketleft": "[", "bracketright": "]"}
EITHER_WAY = str.maketrans(")]", "([")


def glyph_names(text):
    """From left to right, as they are printed."""
    return [run.face.font.glyph_to_string(glyph) for run in Fonts().runs(text, False) for glyph, _, _ in run.glyphs()]


def test_hard_names_are_printed_whole_and_as_typed(build):
    names = (DATA / "inputs/class-lists/hard-names.txt").read_text(encoding="utf-8").splitlines()
    built = build(
        f"pupils: {DATA}/inputs/class-lists/hard-names.txt\nmaterials: [{{kind: board, set: shapes, per: pupil}}]",
        formats="pdf,svg",
    )
    assert [sheet["pupil"] for sheet in built["sheets"]] == names
    for number, (name, page) in enumerate(zip(names, texts("output/t.pdf"), strict=True), 1):
        assert all(word in page for word in name.split())
        assert name in " ".join(labels(f"output/t-{number:03}.svg"))
    assert_good_pages("output/t.pdf")


def test_arabic_is_joined_and_runs_right_to_left():
    runs = Fonts().runs("Aino مريم مثال", False)
    assert [run.text for run in runs] == ["Aino ", "مثال", " ", "مريم"]
    face, glyphs = runs[-1].face, [glyph for glyph, _, _ in runs[-1].glyphs()]
    names = [face.font.glyph_to_string(glyph) for glyph in glyphs]
    assert (names[0], names[-1]) == ("uni0645.fina", "uni0645.init")


def test_a_letter_that_no_font_has_is_named_and_the_font_option_mends_it(build, refuse):
    config = "pupils:\n- Aino\n- 小\nmaterials: [{kind: grid, per: pupil, columns: 1, rows: 1}]"
    [error] = refuse(config)
    assert error["line"] == 3 and "U+5C0F" in error["message"] and "font:" in error["fix"]

    pen, font = TTGlyphPen(None), FontBuilder(1000)
    pen.moveTo((0, 0))
    for point in (0, 800), (1000, 800), (1000, 0):
        pen.lineTo(point)
    pen.closePath()
    font.setupGlyphOrder([".notdef", "square"])
    font.setupCharacterMap({ord("小"): "square"})
    font.setupGlyf({".notdef": TTGlyphPen(None).glyph(), "square": pen.glyph()})
    font.setupHorizontalMetrics({".notdef": (0, 0), "square": (1000, 0)})
    font.setupHorizontalHeader()
    font.save("own.ttf")
    build("font: own.ttf\n" + config)
    assert (pixels("output/t.pdf", 1)[100:190, 1200:] < 80).sum() == pytest.approx(50 * 40, rel=0.15)


@given(strategies.text("ab אבمر12٣()()[] -,.%+", min_size=1, max_size=14).filter(lambda text: text == text.strip()))
@example(")א")
def test_mixed_directions_agree_with_the_unicode_bidi_crate(text):
    seen = bidi.get_display(text)
    # The crate turns round a bracket that runs right to left. We leave that to HarfBuzz, so it shows in the glyphs.
    ordered = "".join(left_to_right(zip(levels(text), text, strict=True)))
    assert ordered.translate(EITHER_WAY) == seen.translate(EITHER_WAY)
    drawn = [BRACKETS[name] for name in glyph_names(text) if name in BRACKETS]
    assert drawn == [letter for letter in seen if letter in BRACKETS.values()]


def test_each_pair_of_brackets_is_drawn_round_its_own_text():
    def drawn(text):
        names = glyph_names(text)
        signs = {"parenleft": "(", "parenright": ")", "space": " "}
        marks = [signs.get(name, "L" if len(name.partition(".")[0]) == 1 else "R") for name in names]
        return "".join(mark for mark, _ in groupby(marks))

    assert drawn("مريم (Mari)") == "(L) R"
    assert drawn("Mari (مريم)") == "L (R)"
    assert drawn("مريم Mari (B)") == "L (L) R"
    assert drawn("Mari مريم (مثال)") == "L (R) R"


def test_a_tables_names_are_wrapped_between_pupils(build):
    names = ["Aino Esimerkki", "Eino Malli", "Oili Maria Koe", "Uuno Keksitty"]
    build(f"pupils: [{', '.join(names)}]\nmaterials: [{{kind: rules, per: group}}]", formats="svg")
    lines = [line for line in labels("output/t-001.svg") if any(name.split()[0] in line for name in names)]
    assert len(lines) > 1
    assert [name for line in lines for name in line.rstrip(",").split(", ")] == names
