"""Ukrainian has three plural forms, and letters that a PDF's fields cannot show."""

import re
from pathlib import Path

import pytest

from generator.text.languages import language_files, language_named
from generator.text.wording import printed
from tests.support import browsing
from tests.support.checker_browsing import screenshot
from tests.support.measure import texts
from tests.support.pdf_engine import Form, round_fields

SQUARES = {
    0: "0 клітинок",
    1: "1 клітинка",
    2: "2 клітинки",
    5: "5 клітинок",
    11: "11 клітинок",
    12: "12 клітинок",
    21: "21 клітинка",
    22: "22 клітинки",
    111: "111 клітинок",
}
POINTS = {-1: "−1 бал", -2: "−2 бали", -12: "−12 балів", -22: "−22 бали"}
CYRILLIC = re.compile("[\u0400-\u04ff]")
WORD_FOR_ONE = re.compile(r"\b(один|одна|одне|одну|одного|1)\b", re.IGNORECASE)
MATERIALS = """
materials:
  - {kind: board, figures: [XXXXXXX/.XXXXX., XXX/XXX/XXX, XXXXX/XXXXX, XXXXXXXXXXX]}
  - {kind: score-sheet, players: 2}
  - {kind: capture-sheet, columns: 11, rows: 4, mode: exact-skip}
  - {kind: score-sheet, game: capture, games: 1}
"""


@pytest.mark.parametrize("name", ["uk", "українська", "УКРАЇНСЬКА", "Ukrainian", "ukraina", "ukrainska", "ua", "uk_UA"])
def test_the_language_is_known_by_its_names(name):
    assert language_named(name) == "uk"


def test_a_noun_follows_its_count():
    words = printed("uk")
    assert {count: words("task.squares", n=count) for count in SQUARES} == SQUARES
    assert {count: words("task.points", n=count) for count in POINTS} == POINTS


def test_no_phrase_for_21_says_one():
    with_the_word = [
        key
        for folder in ("wording", "studio", "messages")
        for key, phrase in language_files("uk", folder).items()
        if key.endswith("-one") and WORD_FOR_ONE.search(phrase)
    ]
    # Its count is the number of layers.
    assert with_the_word == ["verdict.does-not-fit-one"]


def test_no_word_mixes_latin_and_cyrillic_letters():
    """A Latin i or c looks right in a Cyrillic word, but a screen reader and a search stumble on it."""
    for folder in ("wording", "figures", "values", "studio", "options", "messages"):
        for key, phrase in language_files("uk", folder).items():
            mixed = [word for word in re.findall(r"\w+", str(phrase)) if CYRILLIC.search(word)]
            assert [word for word in mixed if re.search("[A-Za-z]", word)] == [], key


def test_units_are_cyrillic_and_stay_small_among_capitals(build):
    build("language: uk\nsupport: capitals\nmaterials: [{kind: grid, cell: 1 см}]")
    [page] = texts("output/t.pdf")
    assert "КЛІТИНКА 10 мм" in page and "5 см" in page


def test_a_class_list_with_ukrainian_headings_is_read(build, write):
    write("class.csv", "№;Прізвище;Ім’я;Рівень\n1;Приклад;Оля;легкий\n2;Зразок;Тарас;складний\n;Разом;2;\n")
    built = build("language: uk\npupils: class.csv\nmaterials: [{kind: worksheet, per: pupil}]")
    assert [sheet["level"] for sheet in built["sheets"]] == ["easy", "hard"]
    first, second = texts("output/t.pdf")
    assert "Оля Приклад" in first and "Тарас Зразок" in second


@pytest.mark.parametrize(
    ("keys", "right", "missed", "free"),
    [
        ("language: uk", "Correct!", "The red die has no 6", "too big"),
        (
            "language: fi\npupils: [{name: Оля, language: uk}, {name: Тарас, language: uk}]",
            "Oikein!",
            "punainen",
            "liian suuri",
        ),
    ],
    ids=["english", "the-class-language"],
)
def test_the_pdf_form_answers_in_a_language_that_its_fields_can_show(build, keys, right, missed, free):
    build(keys + MATERIALS)
    packing = Form("output/t-checker.pdf").type({"p1_name": "Оля", "p2_name": "Тарас"})
    packing.type(round_fields(1, 1, (2, 2, 2, 0, 0), "A", claim=22) | round_fields(2, 1, (1, 0, 0, 6, 0), "B"))
    capture = Form("output/t-checker-2.pdf").type({"p1_name": "Оля", "p2_name": "Тарас"})
    capture.type({"p1_g1_throws": "12 12 12 9", "p2_g1_throws": "2 2 2"})
    assert right in packing["p1_r1_verdict"] and missed in packing["p2_r1_verdict"]
    assert free in capture["g1_verdict"]
    assert packing["winner"]
    for form in packing, capture:
        answers = " ".join(form[name] for name in form.widgets if re.search("verdict|winner|notice", name))
        assert "?" not in answers and not CYRILLIC.search(answers)


@pytest.mark.large
@pytest.mark.xdist_group("browsers")
def test_the_html_checker_counts_in_ukrainian(build):
    build("language: uk\npupils: [Оля, Тарас]" + MATERIALS)
    with browsing.chromium() as browser:
        page = browser.new_page(viewport={"width": 1024, "height": 768})

        def start(file):
            page.goto(Path("output", file).resolve().as_uri())
            for name in "Оля", "Тарас":
                page.locator("#class").get_by_role("button", name=name).click()
            page.click("#start")

        start("t-checker.html")
        for die, count in zip(("white", "pink", "blue", "red", "yellow"), (1, 0, 0, 0, 2), strict=True):
            page.fill(f"#p1_r1_{die}", str(count))
        page.locator("#p1_r1_card .choices button").nth(3).click()
        page.locator("#p1_r1_card .layers button").first.click()
        page.fill("#p1_r1_claim", "21")
        page.click("#p1_r1_check")
        page.screenshot(path=screenshot("ukrainian-packing"), full_page=True)
        assert re.search(r"Ти отримуєш 21 бал\b", page.inner_text("#p1_r1_card"))
        assert "Правильно!" in page.inner_text("#p1_r1_card")

        start("t-checker-2.html")
        said = page.evaluate("counts => counts.map(n => say('screen.squares', {n}))", list(SQUARES))
        assert said == list(SQUARES.values())
        said = page.evaluate("counts => counts.map(n => say('screen.points', {n}))", list(POINTS))
        assert said == [f"Ти отримуєш {points}" for points in POINTS.values()]
        page.get_by_role("button", name="12", exact=True).click()
        page.get_by_role("button", name="2", exact=True).click()
        page.screenshot(path=screenshot("ukrainian-capture"), full_page=True)
        assert SQUARES[12] in page.inner_text("body") and SQUARES[2] in page.inner_text("body")
