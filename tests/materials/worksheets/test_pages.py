"""What worksheets and their keys print, and that it fits the page."""

import re
from pathlib import Path

import pytest

from generator.tasks.catalogue import TASKS
from generator.text.languages import language_codes
from tests.support.measure import assert_good_pages, labels, size, texts, with_class
from tests.support.summaries import tasks_of
from tests.support.task_oracle import assert_right


def test_the_figure_to_pack_is_true_size(build):
    [task] = tasks_of(build("materials: [{kind: worksheet, tasks: pack}]", formats="svg"))
    rows = task["shape"].split("/")
    assert [size(path) for path in with_class("output/t-001.svg", "figure")] == [(10 * len(rows[0]), 10 * len(rows))]
    assert len(with_class("output/t-001.svg", "scale")) == 2


def test_keys_are_apart_in_list_order_and_sheets_show_no_level_or_answer(build):
    built = build(
        "pupils: {Väinö: hard, Aino: easy, Eino: medium}\nmaterials: [{kind: worksheet, per: pupil}]",
        "--group-by-pupil",
    )
    key = " ".join(texts("output/t-key.pdf"))
    found = re.findall(r"(Väinö|Aino|Eino) (easy|medium|hard) · (\w{3}-\w{3})", key)
    assert found == [(sheet["pupil"], sheet["level"], sheet["id"]) for sheet in built["sheets"]]
    for sheet, page in zip(built["sheets"], texts("output/t.pdf"), strict=True):
        assert not re.search("easy|medium|hard|=", page)
        assert all(
            f"= {t['answer']}".replace("-", "−") in key
            for t in sheet["tasks"]
            if t["type"] in ("area", "perimeter", "volume", "score")
        )
    several = sum(task["solutions"] != 1 for task in tasks_of(built) if task["type"] == "pack")
    assert (key.count("There are other solutions"), key.count("The only solution")) == (several, 3 - several)


def test_a_key_gives_its_worksheets_title(build):
    build("materials: [{kind: worksheet, count: 1}, {kind: worksheet, title: Friday}, {kind: worksheet, count: 2}]")
    key = " ".join(texts("output/t-key.pdf"))
    assert re.findall(r"(Friday|Worksheet \d) · Version 1", key) == ["Worksheet 1", "Friday", "Worksheet 2"]
    assert "Worksheet 2" in texts("output/t.pdf")[2]


@pytest.mark.parametrize("grade", range(1, 7))
def test_a_grades_ready_config_gives_each_pupil_one_good_page(run, grade):
    built = run("build", f"grade-{grade}", "--pupils", 3, "--json", "-f", "pdf").json
    assert not built["warnings"] and [len(sheet["pages"]) for sheet in built["sheets"]] == [1, 1, 1]
    for task in tasks_of(built):
        assert_right(task)
    assert_good_pages(f"output/grade-{grade}.pdf")
    pages = " ".join(texts(f"output/grade-{grade}.pdf"))
    key = " ".join(texts(f"output/grade-{grade}-key.pdf"))
    assert bool(re.search("cm[²³]", pages)) == (grade >= 4)
    assert ("Example" in pages) == (grade <= 2)
    assert ("out of 36" in pages) == (grade == 5)
    assert grade >= 4 or not re.search(r"−\d", pages + key)


@pytest.mark.parametrize(
    "settings",
    [
        "grade: 1\nlanguage: fi\ntheme: ink-saving",
        "grade: 3\npaper: Letter\nscoring: beginner",
        "grade: 6\nlanguage: fi\nsupport: large capitals",
        "paper: A5",
    ],
)
def test_every_type_is_set_with_nothing_overlapping(build, settings):
    entries = ["{type: text, prompt: Build a house., extra: true}" if name == "text" else name for name in TASKS]
    build(f"{settings}\nmaterials: [{{kind: worksheet, level: hard, tasks: [{', '.join(entries)}]}}]")
    assert_good_pages("output/t.pdf")
    assert_good_pages("output/t-key.pdf")


def test_the_youngest_get_four_tasks_a_page_at_true_size_with_an_example_of_each_type(build):
    built = build("grade: 1\nmaterials: [{kind: worksheet, tasks: [area, cover], count: 10}]", formats="svg")
    pages = sorted(Path("output").glob("t-0*.svg"))
    assert [len(with_class(page, "figure")) for page in pages] == [4, 4, 2]
    rows = [task["shape"].split("/") for task in tasks_of(built)]
    measured = [size(path) for page in pages for path in with_class(page, "figure")]
    assert measured == [(10 * len(each[0]), 10 * len(each)) for each in rows]
    assert [labels(page).count("Example") for page in pages] == [2, 0, 0]


def test_the_capture_tasks_say_what_a_pupil_needs_to_know(build):
    build("materials: [{kind: worksheet, level: hard, tasks: legal winning-throws tally}]")
    text = " ".join(texts("output/t.pdf"))
    for phrase in "pale squares are yours", "a corner is enough", "centre line", "1 + 3 and 3 + 1", "fill in the add":
        assert phrase in text
    build(
        "materials: [{kind: capture-sheet, mode: territory-chain, dice: d8 d8}, {kind: worksheet, tasks: legal tally}]"
    )
    text = " ".join(texts("output/t.pdf"))
    assert "A corner is not enough" in text and "64 times" in text and "36" not in texts("output/t-key.pdf")[0].split()


def test_the_teachers_own_words_are_printed(build):
    build(
        "pupils: [{name: Aino Esimerkki, language: fi}]\n"
        "materials: [{kind: worksheet, per: pupil, tasks: area, instructions: Work in pairs <3 & whisper.,"
        " figures: [{shape: XXXXX/XXXXX/XXXX., title: {en: Our bus, fi: Bussimme}}]}]"
    )
    [page] = texts("output/t.pdf")
    assert "Work in pairs <3 & whisper." in page and "Bussimme" in page


def test_beginner_scoring_prints_no_minus_points(build):
    built = build(
        "scoring: beginner\nmaterials: [{kind: worksheet, tasks: score choose mistake, count: 9, level: hard}]"
    )
    for task in tasks_of(built):
        assert_right(task, beginner=True)
    assert not re.search(r"−\d|two layers", " ".join(texts("output/t.pdf") + texts("output/t-key.pdf")))


@pytest.mark.parametrize("language", language_codes())
@pytest.mark.parametrize("grade", range(1, 7))
def test_a_grades_sheets_take_one_page_of_letter_in_every_language(build, grade, language):
    parts = "".join(f", {{kind: worksheet, per: pupil, part: {part}}}" for part in (1, 2, 3))
    built = build(
        f"grade: {grade}\nlanguage: {language}\npaper: Letter\ntheme: ink-saving\npupils: {{Aino: hard}}\n"
        f"materials: [{{kind: worksheet, per: pupil, instructions: Work in pairs.}}{parts}]"
    )
    assert not built["warnings"] and [len(sheet["pages"]) for sheet in built["sheets"]] == [1] * 4


def test_instructions_keep_their_lines(build, refuse):
    config = "materials:\n- kind: {}\n  count: 1\n  instructions: |\n{}"
    build(config.format("worksheet", "    1. Build.\n\n    2. Check.\n"), formats="svg")
    assert {"1. Build.", "2. Check."} <= set(labels("output/t-001.svg"))
    for kind in "worksheet", "task-cards":
        assert refuse(config.format(kind, "    Build.\n" * 60))[0]["code"] == "instructions-too-long"


def test_the_second_grade_fits_a5(build):
    built = build("grade: 2\npaper: A5\nmaterials: [{kind: worksheet, level: hard, copies: 8}]")
    assert len(tasks_of(built)) == 48
    assert_good_pages("output/t.pdf")
