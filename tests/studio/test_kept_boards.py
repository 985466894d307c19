"""In the studio, nobody's board changes when others join or leave."""

import random

from generator.config.editing import plain_value
from generator.materials.board.dealing import listed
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
