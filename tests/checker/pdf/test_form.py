"""The form itself: its page, its fields and its language."""

import json
import re
from pathlib import Path

import pypdf
import pytest

from tests.support.measure import MM, pixels
from tests.support.pdf_engine import Form, round_fields

from .forms import BOARD


def test_the_notice_goes_when_scripts_run_and_filled_fields_print(checker):
    form, _ = checker(BOARD)
    flags = {
        each["/T"]: each["/F"]
        for each in (a.get_object() for a in pypdf.PdfReader("output/t-checker.pdf").pages[0]["/Annots"])
    }
    assert flags.pop("notice") == 0 and flags.pop("rodprint_game") == 2 and set(flags.values()) == {4}
    assert list(flags)[-1] == "notes" and "does not run" in form["notice"]
    assert form.file.xref_get_key(form.widgets["notice"], "F") == ("int", "2")
    assert not pypdf.PdfReader("output/t.pdf").get_fields()


def test_the_form_is_one_page_within_the_margins(checker):
    for paper in "A4", "Letter", "A5":
        form, _ = checker(f"paper: {paper}\nlanguage: fi\n{BOARD}")
        image = pixels("output/t-checker.pdf", per_mm=4).copy()
        image[20:-20, 20:-20] = 255
        assert len(form.file) == 1 and image.min() == 255


def test_users_text_stays_text_and_a_second_checker_is_numbered(build):
    title = '</script>\\"); ő (x'
    files = build(
        f"title: '{title}'\nmaterials: [score-sheet, {{kind: score-sheet, "
        "players: 2}, {kind: score-sheet, checker: no}]"
    )["files"]
    assert [Path(file).name for file in files] == [
        "t.pdf",
        "t-checker.pdf",
        "t-checker.html",
        "t-checker-2.pdf",
        "t-checker-2.html",
    ]
    assert Path("output/t-checker.html").read_text(encoding="utf-8").count("</script>") == 1
    assert Form("output/t-checker-2.pdf").type(round_fields(2, 1, (1, 0, 0, 0, 0), 1))["p2_total"] == "11"


def test_a_heading_is_hyphenated_only_where_its_line_breaks(build):
    build("language: sv\nmaterials: [score-sheet]")
    assert "- " not in Form("output/t-checker.pdf").file[0].get_text()


def test_phrases_that_the_fields_cannot_show_give_way_to_some_that_they_can(build, write):
    own = write("own.yaml", "verdict: {right: Правильно!}\nform: {notice: Увага}")
    build(f"language: fi\nwording: {own}\n{BOARD}")
    form = Form("output/t-checker.pdf").type(round_fields(1, 1, (2, 2, 2, 0, 0), "A", 1, "", 22))
    assert form["p1_r1_verdict"].endswith("Oikein!") and form["notice"].startswith("Tarkistin ei toimi")
    assert json.dumps("Правильно!") in Path("output/t-checker.html").read_text(encoding="utf-8")


@pytest.mark.parametrize(
    ("keys", "file", "verdict"),
    [
        ("language: uk", "t-checker.pdf", "Roll 1 0 0 5 0 on A: The red die has no 5"),
        ("language: fi\npupils: [{name: Олена, language: uk}]", "t-checker-uk.pdf", "Heitto 1 0 0 5 0, kuvio A: Tark"),
    ],
)
def test_a_ukrainian_form_gives_its_verdicts_in_the_teachers_language_or_english(build, keys, file, verdict):
    build(f"{keys}\n{BOARD}")
    form = Form(f"output/{file}").type(round_fields(1, 1, (1, 0, 0, 5, 0), "A"))
    assert form["p1_r1_verdict"].startswith(verdict) and "?" not in form["notice"] + form["p1_board_taken"]


@pytest.mark.large
@pytest.mark.parametrize("language", ["en", "fi"])
@pytest.mark.parametrize(("keys", "least_box"), [("", 10), ("paper: Letter", 10), ("grade: 1\nrounds: 8", 12)])
def test_the_forms_can_be_read_and_typed_in(build, language, keys, least_box):
    materials = "[{kind: board, set: animals}, score-sheet, {kind: score-sheet, game: capture}]"
    assert not build(f"language: {language}\n{keys}\nmaterials: {materials}")["warnings"]
    for file in "output/t-checker.pdf", "output/t-checker-2.pdf":
        pages = Form(file).file
        for page in pages:
            lines = [line for block in page.get_text("dict")["blocks"] for line in block.get("lines", ())]
            assert min(span["size"] for line in lines for span in line["spans"]) >= 9
            widgets = [each for each in page.widgets() if not re.match("notice|rodprint", each.field_name)]
            assert min(each.text_fontsize for each in widgets) >= 9
            assert min(each.rect.height for each in widgets) / MM >= least_box - 0.01
            assert max(each.rect.y1 for each in widgets) < page.rect.height - 5 * MM
