"""Who gets which board, what namesakes are called, and whether the boards are equally good."""

from pathlib import Path

import pytest

from tests.support import oracle
from tests.support.measure import texts
from tests.support.summaries import shapes_of

SETS = "materials: [{kind: board, set: [animals, buildings, letters, shapes], per: pupil}]"
SMALL_DICE = [[1, 2, 3, 1, 2, 3], [1, 2, 1, 2, 1, 0], [0] * 6, [0] * 6, [0] * 6]
SMALL_RULES = "packing-dice: {1: 1 2 3 1 2 3, 2: 1 2 1 2 1 0, 3: none, 4: none, 5: none}\nrounds: 2\nscoring: beginner"


def boards_of(built):
    return {sheet["pupil"]: (sheet["number"], sheet["id"], sheet["figures"]) for sheet in built["sheets"]}


def test_a_pupils_board_holds_their_set_its_number_and_their_id(build):
    before = boards_of(build(f"pupils: [Aino, Eino, Helmi, Onni]\n{SETS}"))
    after = boards_of(build(f"pupils: [{{name: Onni, board: 4}}, Bertta, {{name: Eino, board: 2}}]\n{SETS}"))
    assert (after["Onni"], after["Eino"]) == (before["Onni"], before["Eino"])
    assert after["Bertta"][0] == 2


def test_a_board_past_the_sets_is_told_of(build):
    built = build(f"pupils: [{{name: Aino, board: 6}}]\n{SETS}")
    assert [each["code"] for each in built["warnings"]] == ["no-such-set"] and built["sheets"][0]["number"] == 2


def test_namesakes_are_numbered_in_the_order_of_the_list_on_every_sheet(build):
    pupils = "pupils: [{name: Onni, table: 2}, {name: Onni 2}, {name: Onni, table: 1}]"
    materials = "[{kind: grid, per: pupil}, {kind: score-sheet, per: group, paper-checker: no}]"
    built = build(f"{pupils}\nmaterials: {materials}")
    names = [next(name for name in ("Onni 1", "Onni 2", "Onni 3") if name in text) for text in texts("output/t.pdf")]
    assert names == ["Onni 1", "Onni 2", "Onni 3", "Onni 3", "Onni 1", "Onni 2"]
    assert [sheet["pupils"] for sheet in built["sheets"][:3]] == [["Onni"], ["Onni 2"], ["Onni"]]


def test_unequal_sets_stay_as_they_are_and_are_told_of(build):
    standard = build(f"pupils: 4\n{SETS}")
    beginner = build(f"pupils: 4\nscoring: beginner\n{SETS}")
    assert shapes_of(beginner) == shapes_of(standard) and not standard["warnings"]
    (warning,) = beginner["warnings"]
    assert warning["code"] == "boards-unequal" and "31.5 to 34.2" in warning["message"]


def test_boards_that_everyone_gets_are_not_compared(build):
    board = "{{kind: board, figures: [{}], per: pupil}}"
    config = f"rounds: 1\npupils: 2\nmaterials: [{board.format('XX')}, {board.format('XXXXX/XXXXX/XXXXX')}]"
    assert not build(config)["warnings"]
    assert [each["code"] for each in build(config.replace("per: pupil", "copies: 1"))["warnings"]] == ["boards-unequal"]


@pytest.mark.parametrize("flags", [("--scoring", "beginner"), ("--rounds", "6"), ("--rounds", "8")])
def test_the_class_kit_is_fair_under_other_rules(run, write, flags):
    run("init", "class-kit")
    key, value = flags
    text = Path("class-kit.yaml").read_text(encoding="utf-8").replace("\nrounds: 4", "")
    report = run("analyze", write("kit.yaml", f"{text}\n{key[2:]}: {value}\n"), "--json").json
    assert len(report["boards"]) == 4 and report["spread"] <= 1


def test_balanced_sets_are_equal_by_a_method_that_is_not_ours(build):
    built = build(f"pupils: 4\n{SMALL_RULES}\n{SETS.replace('per:', 'balance: yes, per:')}")
    totals = [oracle.best_play(shapes, SMALL_DICE, 2, oracle.beginner_best)[0] for shapes in shapes_of(built)]
    assert max(totals) - min(totals) <= 1


def test_a_kit_that_is_left_with_its_best_set_still_prints(build):
    assert build("scoring: beginner\nmaterials: [{kind: board, set: shapes, balance: yes}]")["sheets"][0]["added"] == 0


def test_the_class_kit_has_the_plain_sets_under_the_standard_rules(run, build):
    kit = run("build", "class-kit", "--pupils", "4", "--json", "-f", "pdf").json
    plain = build(f"pupils: 4\n{SETS}")
    assert [sheet for sheet in kit["sheets"] if sheet["kind"] == "board"][3]["id"] == plain["sheets"][3]["id"]
    assert not any(sheet.get("added") for sheet in kit["sheets"])
