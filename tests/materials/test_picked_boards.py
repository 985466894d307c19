"""Boards that share a pile of the class's own figures."""

import json
from pathlib import Path

import pytest

from tests.support.measure import DATA, texts

STORED = DATA / "format-2-pick"
CLASS = (STORED / "class.yaml").read_text(encoding="utf-8")
TOP, _, PILE = CLASS.partition("    figures:\n")
DRAWINGS = PILE.splitlines(keepends=True)


def with_pile(count):
    return f"{TOP}    figures:\n{''.join(DRAWINGS[:count])}"


def shapes(sheet):
    return [figure["shape"] for figure in sheet["figures"]]


def spread(run):
    totals = [board["expected_total"] for board in run("analyze", "t.yaml", "--json").json["boards"]]
    return max(totals) - min(totals)


def test_every_child_has_their_own_figure_on_a_fair_board_of_one_page(build, run):
    built = build(CLASS)
    assert not built["warnings"] and len(built["sheets"]) == 24 and spread(run) <= 1
    for sheet, drawing, page in zip(built["sheets"], DRAWINGS, texts("output/t.pdf"), strict=True):
        own = sheet["figures"][0]
        assert f"{{shape: {own['shape']}, by: {own['by']}}}" in drawing and own["by"] == sheet["pupil"].split()[0]
        assert (len(set(shapes(sheet))), sheet["added"]) == (6, 0)
        assert all(f"{figure['label']} {figure['by']}" in page for figure in sheet["figures"])


def test_stored_boards_stay_whatever_the_language_and_the_order_of_the_list(build):
    stored = json.loads((STORED / "boards.json").read_text(encoding="utf-8"))
    built = build(CLASS, "--lang", "fi", "--pupils", ", ".join(reversed(stored)))
    assert {sheet["pupil"]: shapes(sheet) for sheet in built["sheets"]} == stored


@pytest.mark.parametrize(("copies", "used", "warnings"), [(4, 24, []), (3, 18, ["figures-left-out"])])
def test_every_figure_is_used_if_the_copies_have_room(build, run, copies, used, warnings):
    built = build(CLASS.replace("balance: true", "balance: false"), "--pupils", copies)
    assert len({shape for sheet in built["sheets"] for shape in shapes(sheet)}) == used
    assert [each["code"] for each in built["warnings"]] == warnings and spread(run) <= 1


@pytest.mark.parametrize(("pile", "added"), [(2, 2), (8, 0), (10, 0)])
def test_figures_are_generated_only_where_they_are_needed(build, run, pile, added):
    built = build(with_pile(pile))
    assert {sheet["added"] for sheet in built["sheets"]} == {added} and spread(run) <= 1


def test_boards_that_the_pile_cannot_make_equal_are_balanced_or_warned_of(build, run):
    tiny = "      - {shape: XX/, by: Aino}\n      - {shape: XXX/, by: Aino}\n      - {shape: XX/X., by: Aino}\n"
    config = (with_pile(3).replace("by: Aino", "by: Eino") + tiny).replace("pick: 6", "pick: 4")
    flags = "--pupils", "Aino, Eino, Onni"
    unbalanced = build(config.replace("balance: true", "balance: false"), *flags)
    assert [each["code"] for each in unbalanced["warnings"]] == ["boards-unequal"]
    assert build(config, *flags)["sheets"][0]["added"]
    assert run("analyze", "t.yaml", *flags, "--json").json["fair"]


def test_balanced_picks_are_also_near_the_lessons_other_boards(build, run):
    build(f"{CLASS}  - {{kind: board, set: animals}}\n")
    assert spread(run) <= 1


def test_a_name_is_never_guessed(build, refuse):
    config = with_pile(6)
    assert refuse(config, "--pupils", "Aino Esimerkki, Aino Mallikas")[0]["code"] == "by-several"
    [warning] = build(config.replace("by: Aino", "by: Ainoo"))["warnings"]
    assert warning["code"] == "by-nobody" and "Aino" in warning["fix"]
    namesakes = build(config.replace("by: Aino", "by: Aino Mallikas"), "--pupils", "Aino Esimerkki, Aino Mallikas")
    assert namesakes["sheets"][1]["figures"][0]["by"] == "Aino M."


@pytest.mark.parametrize(
    ("material", "code"),
    [
        ("{kind: board, pick: 9, set: animals}", "pick-too-many"),
        ("{kind: board, pick: 3, set: animals}", "too-few-figures"),
        ("{kind: board, pick: 6, generate: 8}", "one-or-the-other"),
        (f"{{kind: board, figures: [{', '.join(['fish'] * 27)}]}}", "board-needs-pick"),
    ],
)
def test_a_pick_that_cannot_be_made_is_refused(refuse, material, code):
    assert refuse(f"materials: [{material}]")[0]["code"] == code


def test_a_game_on_picked_boards_is_scored_by_its_players_names(build, run):
    sheet = build(CLASS)["sheets"][1]
    played = {"figure": "A", "roll": [1, 0, 0, 0, 0], "layers": 1}
    record = {"game": "packing", "config": "t.yaml", "players": [{"name": "Eino", "rounds": [played]}]}
    Path("game.json").write_text(json.dumps(record))
    [player] = run("score", "game.json", "--json").json["players"]
    assert player["total"] == 10 - (shapes(sheet)[0].count("X") - 1)


def test_analyze_says_what_to_leave_out_of_a_board_that_is_too_generous(run, write):
    animals = "fish, dog, cat, turtle, whale, giraffe, butterfly, elephant"
    block = "/".join(["XXXXXX"] * 5)
    write("t.yaml", f"materials: [{{kind: board, set: animals}}, {{kind: board, figures: [{animals}, {block}]}}]")
    assert "leave figure I out of board 2" in run("analyze", "t.yaml").stdout


def test_a_figure_that_fills_the_page_costs_only_its_own_pupil_a_second_one(build, run):
    frame = "/".join(["X" * 18, *["X" + "." * 16 + "X"] * 20, "X" * 18])
    built = build(with_pile(12) + f"      - {{shape: {frame}, by: Kerttu}}\n")
    assert [sheet["pupil"] for sheet in built["sheets"] if len(sheet["pages"]) > 1] == ["Kerttu Esimerkki"]
    assert [each["code"] for each in built["warnings"]] == ["pick-more-pages"] and spread(run) <= 1
