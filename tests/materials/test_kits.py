"""The ready kits have all that a lesson uses up, and nothing that a school already owns."""

from pathlib import Path

import pypdf
import pytest

from generator.resources import ready_configs
from tests.support.measure import texts, with_class


def kit(name):
    return ready_configs()[name].read_text(encoding="utf-8")


def kinds(built):
    return [sheet["kind"] for sheet in built["sheets"]]


def test_a_pair_has_a_grid_for_each_game_of_its_score_sheet_and_no_ordinary_dice(build):
    built = build(kit("capture-kit"), "--pupils", 2, formats="pdf,svg")
    assert kinds(built) == ["capture-sheet", "score-sheet", "rules", "teacher-page"] and not built["warnings"]
    halves = [area for page in Path("output").glob("*.svg") for area in with_class(page, "area")]
    score_sheet = texts("output/t.pdf")[2]
    assert len(halves) == 2 * 4 and "Game 4" in score_sheet and "Game 5" not in score_sheet


def test_only_a_special_die_gets_a_net(build, refuse):
    config = kit("capture-kit").replace("    games: 4\n", "    games: 4\n    dice: [6 5 4 3 2 1, d8]\n", 1)
    [page] = build(config, "--pupils", 2, formats="svg")["sheets"][-1]["pages"]
    assert len(with_class(f"output/t-{page:03}.svg", "face")) == 8
    assert refuse("materials: [{kind: dice, dice: special}]")[0]["code"] == "nothing-to-print"


@pytest.mark.parametrize(
    "name", ["1a Tasan osuminen", "1c Varo umpikujaa", "2a Ylitys sallittu", "2b Ylitys, jos mahtuu", "3a Aluevaltaus"]
)
def test_the_way_to_win_has_one_name_on_every_page_and_the_teacher_has_the_others(build, name):
    config = (
        kit("capture-kit").replace("mode: overshoot", f"mode: {name[:2]}").replace("games: 4\n  ", "games: 2\n  ", 1)
    )
    build(config, "--pupils", 2, "--lang", "fi", "--paper", "Letter")
    pages = texts("output/t.pdf")
    assert len(pages) == 4 and all(name in page for page in pages)
    assert all(f"{code} " in pages[-1] for code in ("1a", "1b", "1c", "2a", "2b", "3a", "3b"))


@pytest.mark.parametrize("name", ["class-kit", "first-lesson"])
def test_a_kit_names_only_pages_that_it_has(build, name):
    built = build(kit(name), "--pupils", 1)
    assert ("Playing with one die" in texts("output/t.pdf")[-1]) == ("conversion-table" in kinds(built))


def test_the_youngest_are_told_when_to_call_ready(build):
    build("grade: 1\nmaterials: [rules]")
    assert "once their rods are packed" in texts("output/t.pdf")[0]


def test_pages_that_belong_together_carry_their_number(build):
    build("materials: [{kind: capture-sheet, games: 3}, rules]")
    *grids, rules = texts("output/t.pdf")
    assert [f"{number}/3" in page for number, page in enumerate(grids, 1)] == [True] * 3
    assert "1/1" not in rules


@pytest.mark.parametrize(
    ("config", "duplex"),
    [
        ("two-sided: true\nmaterials: [rules]", "/DuplexFlipLongEdge"),
        ("materials: [task-cards]", "/DuplexFlipLongEdge"),
        ("materials: [rules]", None),
    ],
)
def test_a_two_sided_file_asks_the_printer_for_both_sides(build, config, duplex):
    build(config)
    assert pypdf.PdfReader("output/t.pdf").trailer["/Root"]["/ViewerPreferences"].get("/Duplex") == duplex


@pytest.mark.parametrize(
    "flags", ["--lang=fi --grade=1", "--lang=uk --paper=Letter", "--lang=sv --scoring=beginner --paper=Letter"]
)
def test_a_child_takes_two_leaves_home(build, flags):
    built = build(kit("home-kit"), "--pupils", "Aino, Eino", *flags.split())
    assert [(sheet["pupil"], sheet["pages"]) for sheet in built["sheets"]] == [
        ("Aino", [1]),
        ("Aino", [2]),
        ("Eino", [3]),
        ("Eino", [4]),
    ]


def test_the_home_sheet_has_the_rules_for_one_die(build):
    build(kit("home-kit"), "--pupils", 1)
    sheet = texts("output/t.pdf")[0]
    for part in ("Dear parents", "red 4 1 2 3 4 1 0", "10 + 12 = 22", "−2 × 4 = −8", "two", "Round 4"):
        assert part in sheet
