"""A topic in the studio."""

from playwright.sync_api import expect


def test_a_topics_lessons_go_by_their_titles_and_one_can_be_saved_alone_with_its_key(teacher):
    page = teacher.page
    teacher.open("first-fractions")
    teacher.give_class("Aino Esimerkki\nEino Esimerkki")
    whole = teacher.pdf()
    teacher.tab("materials")
    expect(page.locator("#material-2-open")).to_contain_text("Several parts")
    teacher.tab("print")
    page.select_option("#one-lesson", label="2. Several parts")
    assert teacher.pdf("#make-one-lesson") == whole[3:5]
    key = " ".join(teacher.pdf("#also-keys"))
    assert "Several parts" in key and "Equal fractions" not in key
