"""What the review of a class list asks, and what it lets the teacher put back."""

from playwright.sync_api import expect

from generator.config.editing import plain_value


def paste(teacher, text):
    teacher.open("worksheets")
    teacher.page.fill("#names", text)
    teacher.page.click("#read-names")


def test_a_doubted_row_comes_first_and_a_note_is_put_back_with_one_tap(teacher):
    page = teacher.page
    paste(teacher, "Aino Esimerkki (3B)\nEino Malli (ADHD)\nOili Koe\nUuno Keksitty\nTuokaa sauvat mukaan")
    expect(page.locator(".review tbody tr").first).to_contain_text("Is it a pupil?")
    page.locator(".review tbody tr").first.get_by_role("checkbox").uncheck()
    page.get_by_role("button", name="Print also “3B”").click()
    page.reload()
    expect(page.get_by_label("Name on line 1")).to_have_value("Aino Esimerkki (3B)")
    teacher.click("#use-class")
    assert "Aino Esimerkki (3B)" in teacher.words_on_page()
    pupils = plain_value(teacher.text())["pupils"]
    assert pupils == [{"name": "Aino Esimerkki (3B)"}, "Eino Malli", "Oili Koe", "Uuno Keksitty"]


def test_two_readings_are_both_offered_and_the_answer_can_be_changed(teacher):
    page = teacher.page
    paste(teacher, "Aino, Eino\nOili, Uuno")
    question = page.locator("#question")
    question.get_by_role("button", name="Aino · Eino").click()
    expect(page.locator("#use-class")).to_contain_text("4")
    question.get_by_role("button", name="Eino Aino").click()
    expect(page.locator("#use-class")).to_contain_text("2")


def test_the_letters_and_the_column_of_grades_can_be_chosen(teacher):
    page = teacher.page
    teacher.open("worksheets")
    teacher.drop(".names-box", "list.csv", "Name;Class\nMałgorzata Przykładowa;3B\nPaweł Próbny;4A".encode("cp1250"))
    page.select_option("#list-encoding", "cp1252")
    expect(page.get_by_label("Name on line 3")).to_have_value("Pawe³ Próbny")
    page.select_option("#list-encoding", "cp1250")
    page.select_option("[data-column=B]", "grade")
    expect(page.locator("th.in-use")).to_have_count(2)
    teacher.click("#use-class")
    assert plain_value(teacher.text())["pupils"][1] == {"name": "Paweł Próbny", "grade": "4"}
