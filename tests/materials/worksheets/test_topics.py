"""The ready topics, their plan, and one lesson printed alone."""

import re
from pathlib import Path

import pytest
import yaml

from generator.resources import ready_configs
from generator.studio.start import start_data
from generator.text.languages import language_codes
from generator.text.topics import topic_words
from tests.support.measure import DATA, assert_good_pages, labels, texts, with_class
from tests.support.summaries import tasks_of
from tests.support.task_oracle import assert_right

TOPICS = {
    1: ("bonds-to-ten", "adding-to-twenty"),
    2: ("tens-and-ones", "first-times-tables"),
    3: ("multiply-and-divide", "area-and-perimeter"),
    4: ("first-fractions", "symmetry-and-patterns"),
    5: ("fractions-and-decimals", "chance-and-data"),
    6: ("percent-and-equations", "volume-and-coordinates"),
}
EACH = [(grade, name) for grade, names in TOPICS.items() for name in names]
CLASS = "pupils: {Aino: easy, Eino: medium, Väinö: hard, Onni: medium}"


def config_of(name, pupils=CLASS):
    return ready_configs()[name].read_text(encoding="utf-8").replace("pupils: 24", pupils)


def plain(page):
    return " ".join(page.split())


@pytest.mark.parametrize(("grade", "name"), EACH)
def test_a_topic_is_a_plan_five_lessons_and_a_check_with_right_answers(build, grade, name):
    language = language_codes()[EACH.index((grade, name)) % len(language_codes())]
    built = build(config_of(name), "--paper", "Letter", "--lang", language)
    plan, *sheets = built["sheets"]
    assert not built["warnings"] and plan["kind"] == "lesson-plan"
    assert [len(each["pages"]) for each in built["sheets"]] == [1] * 25
    assert {each["grade"] for each in sheets} == {grade}
    assert [each["version"] for each in sheets] == ["easy", "medium", "hard", "medium"] * 5 + list("ABAB")
    for pupil in range(4):
        assert sum(task["type"] != "text" for task in tasks_of({"sheets": sheets[pupil::4]})) >= 48
    for task in tasks_of({"sheets": sheets}):
        assert_right(task)
    assert "{" not in "".join(texts("output/t.pdf") + texts("output/t-key.pdf"))
    assert_good_pages("output/t.pdf")


@pytest.mark.parametrize(("grade", "name"), EACH)
def test_only_a_lessons_last_task_is_for_early_finishers_and_the_docs_have_the_plans_codes(grade, name):
    plan, *lessons, _ = yaml.safe_load(config_of(name))["materials"]
    for lesson in lessons:
        *others, last = lesson["tasks"]
        assert last["extra"] and not any("extra" in each for each in others if isinstance(each, dict))
    section = (Path(__file__).parents[3] / "docs/topics.md").read_text(encoding="utf-8").split(f"`{name}`:")[1]
    areas = ", ".join(area[-2:].upper() for area in plan["content-areas"])
    assert f"{areas}; {', '.join(plan['common-core'])}." in plain(section.split("###")[0])


@pytest.mark.parametrize("language", language_codes())
def test_every_plan_is_one_page_of_letter_with_all_its_rows(run, language):
    for _, name in EACH:
        flags = "--lesson", "plan", "--paper", "Letter", "--lang", language, "-f", "pdf"
        run("build", name, *flags)
        [page] = map(plain, texts(f"output/{name}-plan.pdf"))
        phrases = topic_words(language).section(name)
        starts = [text[:12] for key, text in phrases.items() if key.endswith(("goal", "opening", "mistake"))]
        assert len(starts) == 15 and all(start in page for start in starts), name


def test_one_lesson_alone_is_the_same_sheets_and_key_as_in_the_whole(build):
    config = config_of("first-times-tables")
    whole = build(config, "--slides")["sheets"]
    pages = texts("output/t.pdf")
    key = texts("output/t-key.pdf")
    for wanted, stem, start in ("4", "t-lesson-4", 13), ("check", "t-check", 21):
        alone = build(config, "--lesson", wanted, "--slides")["sheets"]
        assert [each | {"pages": 0} for each in alone] == [each | {"pages": 0} for each in whole[start : start + 4]]
        assert texts(f"output/{stem}.pdf") == pages[start : start + 4]
        solved = texts(f"output/{stem}-key.pdf")[-2:]
        assert all(page in key for page in solved)
        assert len(texts(f"output/{stem}-slides.pdf")) == 2 * len(alone[0]["tasks"])
    assert texts("output/t.pdf") == pages


def test_a_lesson_that_is_not_there_and_words_that_we_lack_are_refused(run, write, refuse):
    def errors(config, wanted):
        return run("build", write("t.yaml", config), "--lesson", wanted, "--json", status=2).json["errors"]

    [error] = errors(config_of("bonds-to-ten"), "6")
    assert error["code"] == "no-such-lesson" and "plan, 1, 2, 3, 4, 5, check" in error["fix"]
    assert errors("materials: [grid]", "1")[0]["code"] == "no-lessons"
    [error] = refuse("materials: [{kind: worksheet, lesson: bonds-to-ten.stars}]")
    assert error["code"] == "unknown-topic-key" and "bonds-to-ten.stairs" in error["fix"]
    assert refuse("materials: [{kind: worksheet, tasks: [{type: text, lines: 2}]}]")[0]["code"] == "missing-key"


def test_each_pupil_gets_a_topics_words_in_their_own_language_on_the_same_sheet(build):
    config = config_of("bonds-to-ten", "pupils: [Aino, {name: Eino, language: fi}]")
    first, second = build(config, "--lesson", 4, formats="pdf,svg")["sheets"]
    assert (first["id"], first["tasks"]) == (second["id"], second["tasks"])
    english, finnish = (set(labels(f"output/t-lesson-4-00{n}.svg")) for n in (1, 2))
    assert {"Number bonds to ten · Lesson 4", "Pairs that make ten", "If you have time"} <= english
    assert {"Hajotelmat kymmeneen · Tunti 4", "Kymppiparit", "Tee 10 neljästä eri sauvasta. Kirjoita lasku."} <= finnish
    assert len(with_class("output/t-lesson-4-001.svg", "extra")) == 1
    assert "1 + 2 + 3 + 4, in any order" in plain(" ".join(texts("output/t-lesson-4-key.pdf")))


def test_the_plan_follows_what_the_teacher_changes(build):
    config = yaml.safe_load(config_of("bonds-to-ten"))
    plan, *_, ten, difference, check = config["materials"]
    own = {"type": "text", "phrase": "bonds-to-ten.ten", "prompt": "Build a house."}
    ten |= {"title": "Our tens", "opening": "Sing the song.", "tasks": [{"type": "half", "items": 3}, own]}
    config |= {"rod-colors": "cuisenaire", "materials": [plan, ten, difference, check]}
    build(yaml.safe_dump(config, allow_unicode=True))
    page, sheet, *_ = map(plain, texts("output/t.pdf"))
    assert "Rods and numbers" not in page and "Build a staircase" not in page
    assert re.search(
        r"1 Our tens Goal Know by heart.* Sing the song\. Sheet .* \(3\), a task in words \(1\)\. End", page
    )
    assert "where it was taught: task 3 (lesson 2)." in page
    assert "red 2" in page and "pink" not in page
    assert "Lesson 1" in sheet and "Build a house." in sheet
    assert "1 + 2 + 3 + 4" not in plain(" ".join(texts("output/t-key.pdf")))


def test_a_stored_topic_still_opens_and_every_name_that_one_may_hold_still_has_its_words(run):
    folder = DATA / "format-2-topics"
    assert len(run("build", folder / "our-fractions.yaml", "--json", "-f", "pdf").json["sheets"]) == 13
    for language in language_codes():
        assert [key for key in (folder / "keys.txt").read_text().split() if not topic_words(language).has(key)] == []


def test_the_first_screen_has_a_grades_topics_in_the_order_of_teaching():
    shown = list(start_data()["languages"]["en"]["gallery"])
    assert all(shown.index(first) < shown.index(second) for first, second in TOPICS.values())


def test_the_check_asks_for_bonds_of_two_parts_and_its_versions_differ(build):
    sheets = build(config_of("bonds-to-ten"), "--lesson", "check")["sheets"][:2]
    first, second = ([task for task in sheet["tasks"] if task["type"] == "bond"] for sheet in sheets)
    assert [len(task["parts"]) for task in first + second] == [1] * 12
    assert first != second


def test_a_class_of_one_level_goes_through_its_own_sheet_and_a_mixed_one_a_practice_version(build):
    for pupils, is_theirs in ("pupils: 3", True), (CLASS, False):
        sheet = build(config_of("tens-and-ones", pupils), "--lesson", 5, "--slides")["sheets"][0]
        answers = map(plain, texts("output/t-lesson-5-slides.pdf")[1::2])
        sums = [f"{sum(task['long'])} − {sum(task['short'])} = {task['answer']}" for task in sheet["tasks"][:-1]]
        assert all(written in slide for written, slide in zip(sums, answers, strict=False)) == is_theirs
        assert ("Practice" not in texts("output/t-lesson-5-slides.pdf")[0]) == is_theirs


def test_a_task_in_words_has_no_level_to_miss_and_its_answer_is_not_cut_inside_a_number(build):
    task = "{type: text, prompt: Make 32., answer: '30 + 2, 20 + 12, 10 + 22 and 32 ones'}"
    assert not build(f"materials: [{{kind: worksheet, versions: 2, copies: 2, tasks: [{task}]}}]")["warnings"]
    assert "10 +…" in plain(texts("output/t-key.pdf")[0])


def test_a_drill_of_bare_numbers_speaks_of_no_rods(build):
    for show, of_rods in ("numbers", False), ("pictures", True):
        tasks = f"[{{type: difference, items: 2, show: {show}}}]"
        build(f"theme: ink-saving\ngrade: 3\nmaterials: [{{kind: worksheet, tasks: {tasks}}}]")
        [page] = map(plain, texts("output/t.pdf"))
        assert ("How much longer?" in page, "orange 10" in page, "Subtract." in page) == (of_rods, of_rods, True)


def test_no_line_of_a_plan_ends_inside_a_sum(run):
    for language in language_codes():
        run("build", "fractions-and-decimals", "--lesson", "plan", "--lang", language, "-f", "pdf")
        [page] = texts("output/fractions-and-decimals-plan.pdf")
        assert "+" in page and not re.search(r"[+=]\s*$|^\s*[+=]", page, re.MULTILINE)


def test_the_answers_of_a_row_of_figures_are_on_one_line(build):
    items = "[{shape: XX}, {shape: XX/XX/XX/XX}, {shape: XX/XX}]"
    build(f"grade: 3\nmaterials: [{{kind: worksheet, tasks: [{{type: area, items: {items}}}]}}]", formats="svg")
    tops = [box.get("y") for box in with_class("output/t-001.svg", "blank")]
    assert tops == [tops[0]] * 3
