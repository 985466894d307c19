"""What Python gives the whiteboard."""

import random
import re
from typing import get_args

import pytest

from generator.games.capture.rules import MODES
from generator.games.packing.hints import Outlook
from generator.studio.app import Studio
from generator.text.languages import language_codes, language_files
from tests.support import oracle

STUDIO = Studio()


def ask(request, **data):
    return STUDIO.handle(f"whiteboard.{request}", data).data


def test_a_lesson_gives_its_boards_dice_and_scoring_and_no_name():
    text = """
        theme: ink-saving
        scoring: beginner
        rod-colors: cuisenaire
        packing-dice: {yellow: none}
        pupils: [Aino Esimerkki]
        materials: [{kind: board, figures: [XX, XXX, XXXX, XX/XX], per: pupil}]
    """
    equipment = ask("packing-equipment", text=text)
    rules = equipment["rules"]
    [board] = equipment["boards"]
    assert [figure["shape"] for figure in board["figures"]] == ["XX", "XXX", "XXXX", "XX/XX"]
    assert ([die["length"] for die in rules["dice"]], rules["layers"]) == ([1, 2, 3, 4], 1)
    assert (rules["rods"][1]["name"], rules["rods"][1]["color"]) == ("red", "#d9372f")
    assert "Aino" not in str(equipment)


def test_a_lesson_with_no_board_borrows_the_class_kits_for_as_many_rounds_as_they_last():
    equipment = ask("packing-equipment", text="rounds: 12\nmaterials: [grid]")
    assert equipment["boards"][0]["title"] == "Board 1: Animals"
    assert equipment["rules"]["rounds"] == min(len(board["figures"]) for board in equipment["boards"]) < 12


@pytest.mark.parametrize("scoring", ["standard", "beginner"])
def test_the_computer_takes_the_best_unused_figure_and_the_referee_agrees(scoring):
    rng = random.Random(scoring)
    best = oracle.best if scoring == "standard" else oracle.beginner_best
    for _ in range(15):
        figures = [None, *(oracle.ragged(rng, rng.randint(6, 11)) for _ in range(3))]
        turn = {"figures": figures, "roll": oracle.tight_throw(rng, 8), "scoring": scoring}
        choice = ask("packing-computer", **turn)
        oracle.placed_volume(figures[choice["figure"]], turn["roll"], choice["laid"], 2)
        verdict = ask("packing-verdict", **turn, figure=choice["figure"], laid=choice["laid"])
        assert verdict["points"] == max(best(shape, turn["roll"]) for shape in figures[1:])
        assert verdict["better"] is None


@pytest.mark.parametrize("mode", MODES)
def test_the_computer_plays_each_way_of_grid_capture_to_its_end(mode):
    rng = random.Random(mode)
    sheet = ask("capture-equipment", text="materials: [grid]")["sheets"][-1]
    game = {"setup": sheet["setup"] | {"mode": mode}, "teams": ["Ants", "Bees"], "starter": 1, "moves": []}
    standing = ask("capture-standing", **game)
    while not standing["ending"]:
        throw = rng.randint(1, 6) + rng.randint(1, 6)
        played = ask("capture-roll", **game, throw=throw)
        if "move" not in played:
            played = ask("capture-draw", **game, throw=throw, **ask("capture-suggest", **game, throw=throw))
        game["moves"].append(played["move"])
        standing = played["standing"]
    cells = [[cell for move in game["moves"][start::2] for cell in move["cells"]] for start in (1, 0)]
    assert len({*cells[0], *cells[1]}) == len(cells[0]) + len(cells[1])
    assert list(standing["totals"]) == list(map(len, cells))
    assert standing["ending"].startswith(game["teams"][standing["winners"][0]])


def test_an_exact_way_is_not_offered_on_a_sheet_that_the_dice_cannot_fill():
    dice = [[2, 2, 2, 2, 4, 4]] * 2
    text = f"materials: [{{kind: capture-sheet, columns: 3, rows: 3, mode: territory, dice: {dice}}}]"
    sheet = ask("capture-equipment", text=text)["sheets"][0]
    assert [each["mode"] for each in sheet["modes"]] == [mode for mode in MODES if not mode.startswith("exact")]


@pytest.mark.parametrize("language", language_codes())
def test_every_step_of_the_rules_has_a_picture_and_words(language):
    for game, mode in [("packing", ""), *(("capture", mode) for mode in MODES)]:
        steps = ask("rules", text="materials: [grid]", language=language, game=game, mode=mode)["steps"]
        assert len(steps) > 7
        assert all(step["title"] and step["picture"].endswith("</svg>\n") for step in steps)


def test_the_rules_follow_the_lessons_scoring():
    def results(text):
        return [step["result"] for step in ask("rules", text=text, game="packing")["steps"] if step.get("result")]

    assert results("materials: [grid]")[:3] == ["10 + 12 = 22", "10 − 3 = 7", "−2 × 4 = −8"]
    assert not any("−" in result for result in results("scoring: beginner\nmaterials: [grid]"))


def test_the_page_has_words_for_every_outlook():
    assert {f"whiteboard.packing.outlook.{name}" for name in get_args(Outlook)} <= language_files("en", "studio").keys()


def test_lettered_versions_are_offered_and_levels_are_not():
    text = "materials: [grid, {kind: worksheet, versions: 2}, {kind: worksheet, versions: level, level: hard}]"
    sheets = ask("open", text=text)["sheets"]
    assert [sheet["name"] for sheet in sheets] == ["2A", "2B", "3"]
    tasks = [ask("sheet-task", text=text, task=0, **sheet) for sheet in sheets]
    assert tasks[0]["question"] != tasks[1]["question"]
    assert ["Practice" in task["caption"] for task in tasks] == [False, False, True]
    assert not re.search("easy|medium|hard", str([sheets, *(task["answer"]["words"] for task in tasks)]))
