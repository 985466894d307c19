"""Who gets which sheet, half sheets, and the key that a class is marked from."""

import json
import re

import pymupdf
import pytest

from tests.support.measure import MM, assert_good_pages, size, texts, with_class

CLASS = """pupils:
- {name: Aino, level: easy}
- {name: Eino, language: fi, support: [large, fewer]}
- {name: Oili, level: easy}
- {name: Uuno, grade: 1}
- {name: Ulla, level: hard}
"""


@pytest.fixture
def built(build):
    def built(keys, settings="grade: 5\n" + CLASS):
        return build(f"{settings}\nmaterials: [{{kind: worksheet, per: pupil, tasks: [train, area, bond], {keys}}}]")

    return built


def pattern(sheets):
    """`aba` if the first and the third sheet begin with the same tasks."""
    starts = [json.dumps(sheet["tasks"][:2]) for sheet in sheets]
    return "".join("abcde"[list(dict.fromkeys(starts)).index(each)] for each in starts)


@pytest.mark.parametrize(("versions", "alike"), [("each", "abcde"), (1, "aaaaa"), (2, "ababa"), ("level", "abacd")])
def test_each_version_is_dealt_once_and_keyed_once(built, versions, alike):
    sheets = built(f"versions: {versions}")["sheets"]
    assert pattern(sheets) == alike
    assert len({sheet["version"] for sheet in sheets}) == len({sheet["id"] for sheet in sheets}) == len(set(alike))
    assert len(sheets[1]["tasks"]) == 2 and "Kuinka" in texts("output/t.pdf")[sheets[1]["pages"][0] - 1]
    first_page = texts("output/t-key.pdf")[0].split("Worksheet ·")[1]
    assert all(first_page.count(sheet["id"]) == 1 for sheet in sheets)
    assert not re.search("easy|medium|hard|grade", " ".join(texts("output/t.pdf")))


def test_a_letter_is_printed_only_where_versions_have_one(built):
    built("versions: 2", "pupils: 3")
    assert [re.findall(r"\(([A-F])\)", page) for page in texts("output/t.pdf")] == [["A"], ["B"], ["A"]]
    built("versions: level")
    assert not re.search(r"\([A-F]\)", " ".join(texts("output/t.pdf")))


def test_a_shared_version_does_not_depend_on_the_class(built):
    assert (
        built("versions: level")["sheets"][4]["tasks"]
        == built("versions: level", "grade: 5\npupils: {Viivi: hard}")["sheets"][0]["tasks"]
    )


def test_a_pupils_own_grade_changes_the_numbers_and_not_the_look(built):
    sheets = built("level: hard")["sheets"]
    assert max(task["answer"] for task in sheets[3]["tasks"]) <= 20 < sheets[4]["tasks"][0]["answer"]
    pdf = pymupdf.open("output/t.pdf")

    def heading(sheet):
        blocks = pdf[sheet["pages"][0] - 1].get_text("dict")["blocks"]
        spans = [span for block in blocks for line in block.get("lines", ()) for span in line["spans"]]
        return [
            (span["text"], round(span["size"])) for span in spans if span["text"].startswith(("Numbers", "How long"))
        ]

    assert heading(sheets[3]) == heading(sheets[4]) != []
    assert "Example" not in " ".join(texts("output/t.pdf"))


def test_a_material_can_have_its_own_grade(built):
    own = built("grade: 1", "grade: 5\npupils: 1")["sheets"]
    pages = texts("output/t.pdf")
    assert own[0]["tasks"] == built("level: medium", "grade: 1\npupils: 1")["sheets"][0]["tasks"]
    assert pages == texts("output/t.pdf")


def test_a_class_of_thirty_is_marked_from_one_page(build):
    config = "grade: 2\npupils: 30\nmaterials: [{kind: worksheet, per: pupil, tasks: [{type: bond, items: 20}]}]"
    sheets = build(config)["sheets"]
    table = texts("output/t-key.pdf")[0]
    for sheet in sheets:
        assert " ".join([sheet["id"], *(str(task["answer"]) for task in sheet["tasks"])]) in table
    assert_good_pages("output/t-key.pdf")


def test_a_shared_version_is_also_solved_at_full_size(build):
    [sheet] = build("grade: 1\nmaterials: [{kind: worksheet, versions: 1, tasks: [{type: bond, items: 8}]}]")["sheets"]
    solved = texts("output/t-key.pdf")[-1]
    for task in sheet["tasks"]:
        assert f"{task['parts'][0]} + {task['answer']} = {task['whole']}" in solved
        assert f"{task['parts'][0]} + = {task['whole']}" in texts("output/t.pdf")[0]


@pytest.mark.parametrize("two_sided", [False, True])
def test_two_half_sheets_share_a_page_and_keep_their_true_size(build, two_sided):
    built = build(
        f"grade: 1\ntwo-sided: {two_sided}\npupils: [Aino, Eino, Oili]\n"
        "materials: [{kind: worksheet, per: pupil, per-page: 2, tasks: area}]",
        formats="pdf,svg",
    )
    assert [sheet["pages"] for sheet in built["sheets"]] == [[1], [1], [3 if two_sided else 2]]
    rows = [sheet["tasks"][0]["shape"].split("/") for sheet in built["sheets"][:2]]
    assert [size(path) for path in with_class("output/t-001.svg", "figure")] == [
        (10 * len(each[0]), 10 * len(each)) for each in rows
    ]
    assert len(with_class("output/t-001.svg", "cut")) == 1
    page = pymupdf.open("output/t.pdf")[0]
    assert page.search_for("Aino")[0].y1 < 148.5 * MM < page.search_for("Eino")[0].y0
    assert round(page.rect.height / MM) == 297
    if two_sided:
        assert texts("output/t.pdf")[1] == ""
    else:
        assert_good_pages("output/t.pdf")


def test_one_half_sheet_alone_fills_its_page(build):
    [sheet] = build("materials: [{kind: worksheet, per-page: 2, tasks: area}]")["sheets"]
    assert sheet["pages"] == [1] and texts("output/t.pdf")[0].count(sheet["id"]) == 2


def test_a_sheet_says_what_it_is_about_and_has_a_date_and_page_numbers(build):
    build("grade: 1\nmaterials: [{kind: worksheet, tasks: area, count: 5}, {kind: worksheet, tasks: [bond, train]}]")
    first, second, third = texts("output/t.pdf")
    assert all(word in first for word in ("Area", "Date", "1/2")) and "2/2" in second
    assert "Numbers" in third and "1/1" not in third
