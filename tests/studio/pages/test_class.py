"""Giving a lesson its class, and correcting it."""

import pytest
from playwright.sync_api import expect

from generator import build_text
from generator.config.editing import plain_value
from tests.support.measure import DATA

from .inputs import CELLS, NAMES, STORED


def test_a_list_that_is_pasted_is_read_with_no_further_click(teacher):
    teacher.open("grid")
    teacher.write("materials: [grid]")
    teacher.tab("class")
    teacher.page.context.grant_permissions(["clipboard-read", "clipboard-write"])
    teacher.page.evaluate("text => navigator.clipboard.writeText(text)", NAMES)
    teacher.page.press("#names", "Control+v")
    teacher.click("#use-class")
    expect(teacher.page.locator("#class-size")).to_have_text("3 pupils")
    # The grid was one sheet for nobody, and is now one for each of them.
    expect(teacher.page.locator("#sheet option")).to_have_text(NAMES.splitlines())


def test_columns_are_chosen_and_rows_corrected(teacher):
    page = teacher.page
    teacher.open("worksheets")
    page.fill("#names", CELLS)
    page.click("#read-names")
    expect(page.locator("tr.left-out").first).to_contain_text("Class 3B")
    expect(page.get_by_label("Name on line 3")).to_have_value("Aino Esimerkki")
    page.get_by_label("Swap first and last names").click()
    expect(page.get_by_label("Name on line 3")).to_have_value("Esimerkki Aino")
    page.select_option("[data-column=A]", "")
    expect(page.get_by_label("Name on line 3")).to_have_value("Aino")
    page.get_by_role("button", name="Also read “Table”").click()
    expect(page.locator("[data-column=D]")).to_have_value("table")
    page.get_by_label("Name on line 4").fill("Einari")
    page.get_by_label("In the class: Olga").uncheck()
    teacher.click("#use-class")
    text = teacher.text()
    assert plain_value(text)["pupils"] == [
        {"name": "Aino", "level": "easy", "table": "1"},
        {"name": "Einari", "level": "hard", "table": "1"},
    ]
    assert "example.org" not in text


def test_an_unclear_list_is_asked_about(teacher):
    page = teacher.page
    teacher.open("worksheets")
    page.fill("#names", "Aino\tKissa\tVesa\nEino\tKoira\tMatti\nOlga\tHiiri\tLiisa")
    page.click("#read-names")
    page.locator("#question").get_by_role("button", name="Vesa", exact=True).click()
    teacher.click("#use-class")
    assert plain_value(teacher.text())["pupils"] == ["Vesa", "Matti", "Liisa"]


@pytest.mark.parametrize("name", ["workbook.xlsx", "excel-finnish.csv"])
def test_a_dropped_class_list_gives_the_pupils_that_a_config_would(teacher, name):
    data = (DATA / "inputs/class-lists" / name).read_bytes()
    made = build_text(f"pupils: {name}\nmaterials: [{{kind: grid, per: pupil}}]", {name: data})
    teacher.open("worksheet")
    teacher.tab("class")
    teacher.drop(".names-box", name, data)
    teacher.click("#use-class")
    shown = [box.input_value() for box in teacher.page.locator(".pupil > input:first-child").all()]
    assert shown == [sheet["pupil"] for sheet in made["sheets"]]


def test_each_pupil_has_a_level_a_table_a_language_and_support(teacher):
    page = teacher.page
    teacher.open("worksheets")
    teacher.give_class(NAMES)
    page.select_option("#option-pupils-1-level", "hard")
    teacher.fill("#option-pupils-1-table", "2")
    page.click("#option-pupils-1-more")
    page.select_option("#option-pupils-1-language", "fi")
    page.check("#option-pupils-1-support [value=capitals]")
    # The page has turned to the pupil whose row is being changed.
    words = teacher.words_on_page()
    assert "eino mallinen" in words.lower()
    assert "NIMI" in words
    page.fill("#new-pupil", "Uusi Oppilas")
    page.press("#new-pupil", "Enter")
    page.click("#option-pupils-0-more")
    page.get_by_role("button", name="Remove Aino Esimerkki").click()
    eino = {"name": "Eino Mallinen", "level": "hard", "table": "2", "language": "fi", "support": ["capitals"]}
    assert plain_value(teacher.text())["pupils"] == [eino, "Olga Kokeilu", "Uusi Oppilas"]


def test_a_newcomer_with_no_table_is_pointed_out(teacher):
    page = teacher.page
    teacher.open("grid")
    teacher.write("pupils: [{name: Aino, table: 1}]\nmaterials: [{kind: rules, per: group}]")
    teacher.tab("class")
    page.fill("#new-pupil", "Eino")
    page.press("#new-pupil", "Enter")
    expect(page.locator("#unseated")).to_contain_text("Eino")
    expect(page.locator(".contents .count")).to_have_text("×2")
    teacher.fill("#option-pupils-1-table", "1")
    expect(page.locator("#unseated")).to_have_count(0)
    expect(page.locator(".contents .count")).to_have_text("×1")


def test_a_class_that_is_in_a_file_can_be_corrected(teacher):
    teacher.home()
    teacher.choose("#open-file", ("lesson.zip", (STORED / "lesson.zip").read_bytes()))
    expect(teacher.page.locator("#class-size")).to_have_text("3 pupils")
    teacher.page.click("#review-file")
    teacher.page.get_by_label("Name on line 2").fill("Aino E.")
    teacher.click("#use-class")
    assert "Aino E." in teacher.words_on_page()
    assert "class.csv" not in teacher.text()
    expect(teacher.page.locator(".file")).to_have_text(["star.png"])
