"""In the studio, nobody's board changes when others join or leave."""

import random
from pathlib import Path

import pytest

from generator.config.editing import plain_value
from generator.games.packing.odds import expected_total
from generator.games.packing.rules import Rules
from generator.materials.board.dealing import dealt, listed
from generator.pipeline.job import Job
from generator.studio.app import Studio

LESSON = """
pupils:
  - Aino  # by the window
  - Eino
  - {name: Helmi, level: easy}
  - Onni
materials:
  - {kind: board, set: [animals, buildings, letters], per: pupil}
"""


def edited(text, *edits):
    return Studio().handle("editing.edit", {"text": text, "edits": edits}, None).data["text"]


def papers(text):
    boards = listed(Job.of_text(text).lesson())
    return {copy.names[0]: (board.number, board.shapes, copy.id) for board in boards for copy in board.handouts}


def test_a_newcomer_changes_no_board_and_no_comment():
    text = edited(LESSON, {"op": "insert", "path": ["pupils", 1], "value": {"name": "Bertta"}})
    assert papers(text).items() > papers(LESSON).items() and "- Aino  # by the window" in text
    assert plain_value(text)["pupils"][3] == {"name": "Helmi", "level": "easy", "board": "3"}


def test_one_who_joins_at_the_end_needs_no_board_written():
    assert "board:" not in edited(LESSON, {"op": "insert", "path": ["pupils", 4], "value": {"name": "Bertta"}})


def test_names_on_one_line_become_a_list_when_a_board_must_be_held():
    text = edited(LESSON, {"op": "set", "path": ["pupils"], "value": "Eino, Helmi, Onni"})
    assert papers(text).items() < papers(LESSON).items()


def test_the_teacher_can_let_a_board_go():
    text = LESSON.replace("level: easy", "board: 1")
    assert "board:" not in edited(text, {"op": "remove", "path": ["pupils", 2, "board"]})


def test_no_run_of_joining_leaving_and_sorting_changes_a_paper():
    rng = random.Random(21)
    text = LESSON
    for step in range(25):
        pupils = plain_value(text)["pupils"]
        place = rng.randrange(len(pupils))
        newcomer = {"name": f"Uusi{step}", **rng.choice([{}, {"table": "1"}])}
        edits = [
            {"op": "insert", "path": ["pupils", place], "value": newcomer},
            {"op": "move", "path": ["pupils", place], "to": 0},
            {"op": "set", "path": ["pupils"], "value": [newcomer, *reversed(pupils[1:])]},
            *[{"op": "remove", "path": ["pupils", place]}] * (len(pupils) > 3),
        ]
        before = papers(text)
        text = edited(text, rng.choice(edits))
        after = papers(text)
        assert all(after[name] == before[name] for name in after.keys() & before.keys()), text


PICKED = """
pupils: [Aino, Onni, Eino, Onni, Helmi]
materials:
  - kind: board
    pick: PICK
    balance: true
    per: pupil
    figures: [fish, dog, cat, turtle, whale, rocket, heart, {shape: XXXX/XXXX/XXX., by: Helmi}]
"""


def boards(text):
    lesson = Job.of_text(text).lesson()
    return [board.shapes for board in dealt(lesson, lesson.materials("board")[0])]


@pytest.mark.parametrize("pick", ["3", "5"], ids=["with-added-figures", "plain"])
def test_picked_boards_stay_and_a_newcomer_s_is_as_good(pick):
    text = PICKED.replace("PICK", pick)
    first = boards(text)
    text = edited(text, {"op": "insert", "path": ["pupils", 0], "value": {"name": "Bertta"}})
    joined = boards(text)
    assert joined[1:] == first
    totals = [expected_total(shapes, Rules()) for shapes in joined]
    assert max(totals) - min(totals) <= 1
    text = edited(text, {"op": "remove", "path": ["pupils", 2]})
    assert boards(text) == joined[:2] + joined[3:]


@pytest.mark.parametrize(
    "change", [("fish", "giraffe"), ("pupils:", "seed: 2\npupils:"), ("pupils:", "rounds: 3\npupils:")]
)
def test_kept_boards_give_way_when_the_deal_is_another(change):
    kept = edited(PICKED.replace("PICK", "5"), {"op": "remove", "path": ["pupils", 0]}).replace(*change)
    assert "kept:" in kept
    assert boards(kept) == boards(kept.partition("    kept:")[0])


def test_a_stored_lesson_keeps_its_picked_boards():
    text = (Path(__file__).parents[1] / "data/format-2-kept/lesson.yaml").read_text(encoding="utf-8")
    board = plain_value(text)["materials"][0]
    pile = [Job.of_text(text).lesson().materials("board")[0].figures[place].shape for place in range(8)]
    written = [tuple(pile[int(number) - 1] for number in line.split()[1:]) for line in board["kept"]]
    assert boards(text) == written != boards(text.partition("    kept:")[0])
