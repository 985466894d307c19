import re
from pathlib import Path
from statistics import mean

import pypdfium2
import pytest

from tests.support.measure import MM, assert_good_pages, bounds, size, texts, with_class
from tests.support.task_oracle import assert_right

DRIFT = 3


def text_in(page, box):
    left, top, right, bottom = box
    height = page.get_height()
    found = page.get_textpage().get_text_bounded(left * MM, height - bottom * MM, right * MM, height - top * MM)
    return " ".join(found.split())


@pytest.mark.parametrize(("paper", "width"), [("A4", 210), ("Letter", 215.9), ("A3", 297)])
def test_each_cards_answer_is_behind_it_with_room_for_drift(build, paper, width):
    config = f"paper: {paper}\ngrade: 3\nmaterials: [{{kind: task-cards, tasks: area, count: 11}}]"
    [deck] = build(config, formats="pdf,svg")["sheets"]
    pages = sorted(Path("output").glob("t-0*.svg"))
    pdf = pypdfium2.PdfDocument("output/t.pdf")
    found = []
    for index in range(0, len(pages), 2):
        fronts, backs = ([bounds(card) for card in with_class(page, "card")] for page in pages[index : index + 2])
        assert len(fronts) == len(backs)
        for left, top, right, bottom in fronts:
            behind = (width - right, top, width - left, bottom)
            assert any(back == pytest.approx(behind, abs=0.02) for back in backs)
            safe = (behind[0] + DRIFT, top + DRIFT, behind[2] - DRIFT, bottom - DRIFT)
            answer = text_in(pdf[index + 1], behind)
            assert text_in(pdf[index + 1], safe) == answer
            number = text_in(pdf[index], (left, top, right, bottom)).split()[0]
            found.append((number, *re.match(r"(\d+) Answer (\d+)", answer).groups()))
    assert found == [(str(n), str(n), str(task["answer"])) for n, task in enumerate(deck["tasks"], 1)]


def test_a_deck_gets_harder(build):
    [deck] = build("grade: 4\nmaterials: [{kind: task-cards, tasks: area, count: 24}]")["sheets"]
    assert [task["level"] for task in deck["tasks"]] == ["easy"] * 8 + ["medium"] * 8 + ["hard"] * 8
    areas = [task["answer"] for task in deck["tasks"]]
    assert mean(areas[:8]) < mean(areas[8:16]) < mean(areas[16:]) and areas[:8] == sorted(areas[:8])
    assert not re.search("easy|medium|hard", " ".join(texts("output/t.pdf")))


def test_a_figure_for_rods_is_true_size_and_inside_its_card(build):
    [deck] = build("materials: [{kind: task-cards, tasks: [pack, cover], count: 4}]", formats="svg")["sheets"]
    rows = [task["shape"].split("/") for task in deck["tasks"]]
    figures = with_class("output/t-001.svg", "figure")
    assert [size(path) for path in figures] == [(10 * len(each[0]), 10 * len(each)) for each in rows]
    card_width, card_height = size(with_class("output/t-001.svg", "card")[0])
    assert all(size(path)[0] < card_width and size(path)[1] < card_height for path in figures)
    assert len(with_class("output/t-001.svg", "scale")) == 2


def test_a_deck_starts_on_the_front_of_a_sheet(build):
    sheets = build("materials: [{kind: worksheet}, {kind: task-cards, count: 3, copies: 2}]")["sheets"]
    assert [sheet["pages"] for sheet in sheets] == [[1], [3, 4], [5, 6]]


@pytest.mark.parametrize("grade", [None, *range(1, 7)])
def test_every_grades_deck_is_right_and_well_set(build, grade):
    built = build(f"language: fi\n{f'grade: {grade}' if grade else ''}\nmaterials: [{{kind: task-cards}}]")
    [deck] = built["sheets"]
    assert not built["warnings"] and len(deck["tasks"]) == 18
    for task in deck["tasks"]:
        assert_right(task)
    assert_good_pages("output/t.pdf")


def test_a_figure_too_large_for_a_card_is_refused_with_the_size_that_fits(refuse):
    [error] = refuse(f"materials: [{{kind: task-cards, tasks: pack, figures: [{'X' * 19}]}}]")
    assert error["code"] == "pack-figure-too-big" and "18 columns" in error["fix"]


@pytest.mark.parametrize(("second", "lines"), [(7, []), (8, [7])])
def test_an_items_typed_answer_is_compared_with_its_own_card(build, second, lines):
    built = build(
        "materials:\n  - kind: task-cards\n    tasks:\n      - type: train\n        items:\n"
        f"          - {{lengths: [2, 3], answer: 5}}\n          - {{lengths: [3, 4], answer: {second}}}"
    )
    assert [each["line"] for each in built["warnings"]] == lines
