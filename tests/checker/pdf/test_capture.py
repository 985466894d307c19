"""Grid capture's verdicts."""

import random

import pytest

from generator.games.capture.rules import MODES, Setup
from tests.support.played_games import capture_game, careless_capture_fields, sheet_config

from .forms import as_shown

CAPTURE = """
    materials:
      - {kind: capture-sheet, columns: 5, rows: 4}
      - {kind: capture-sheet, columns: 4, rows: 4, mode: 2b, exact-rule: 1b, dice: [0 0 3 3 3 3, 0 0 0 2 2 2]}
      - {kind: score-sheet, game: capture}
"""


def test_random_capture_games_get_the_same_verdict_in_the_script_and_in_python(checker, run):
    form = checker(CAPTURE)[0]
    rng = random.Random(1)
    seen = set()
    for _ in range(35):
        typed = careless_capture_fields(rng, {"": range(2, 13), "1": range(2, 13), "2": (0, 2, 3, 5)})
        judged = run("score", form.type(typed).save("filled.pdf"), "--json", status=None).json
        for each in judged["games"]:
            assert form[f"g{each['game']}_verdict"] == as_shown(each["explanation"]), typed
            seen.update(each["problems"] or [each["winner"]])
        assert [int(form[f"p{n}_total"] or 0) for n in (1, 2)] == [player["total"] for player in judged["players"]]
    assert seen >= {
        "Aino",
        "Player 2",
        None,
        "game-over",
        "impossible-roll",
        "wrong-cells",
        "too-many-cells",
        "unreadable",
    }


def test_a_race_keeps_the_free_cells_and_calls_the_misses(checker):
    form = checker(CAPTURE)[0].type(
        {"g1_mode": "1c", "p1_g1_throws": "7 8 6", "p2_g1_throws": "3 4", "p2_name": "Eino"}
    )
    assert (form["p1_g1_free"], form["p2_g1_free"]) == (
        "5",
        "13",
    ) and "rolls 6: too big, with only 5 squares free" in form["g1_verdict"]
    form.type({"p1_g1_throws": "7 8 6 4", "p2_g1_throws": "3 4 2"})
    assert form["g1_verdict"].startswith("Eino wins") and (form["p1_total"], form["p2_total"]) == ("0", "1")


SHEETS = [
    Setup(5, 4),
    Setup(4, 3, exact_rule="exact-lose", dice=((0, 1, 1, 2, 2, 3), (0, 0, 1, 2, 3, 3))),
    Setup(6, 6, exact_rule="exact-skip", dice=((1, 2, 3, 4), tuple(range(1, 21)))),
    Setup(5, 5, dice=((0, 3), tuple(range(1, 25)))),
]


@pytest.mark.large
@pytest.mark.parametrize("mode", MODES)
def test_whole_games_end_in_both_checkers_when_and_how_the_referee_says(checker, run, mode):
    sheets = ", ".join(map(sheet_config, SHEETS))
    form, _ = checker(f"materials: [{sheets}, {{kind: score-sheet, game: capture, games: 8}}]")
    rng = random.Random(mode)
    for _ in range(10):
        games = [capture_game(setup._replace(mode=mode), rng) for setup in SHEETS]
        # Each game is in the form twice: whole, and without its last turn.
        for number, game in enumerate(games, 1):
            form.type(game.fields(number) | game.fields(number + 4, -1), recalculate=False)
            form.type({f"g{number}_sheet": number, f"g{number + 4}_sheet": number}, recalculate=False)
        judged = {each["game"]: each for each in run("score", form.type({}).save("filled.pdf"), "--json").json["games"]}
        for number, game in enumerate(games, 1):
            winner = game.ending.winner
            assert judged[number]["winner"] == (None if winner is None else f"Player {winner + 1}"), game
            assert "Not over" not in judged[number]["explanation"], game
            assert game.ending.why == "filled" or judged[number]["cells"] == list(game.cells)
            assert len(game.words) == 1 or "Not over" in judged[number + 4]["explanation"], game
        for number, each in judged.items():
            assert form[f"g{number}_verdict"] == as_shown(each["explanation"])


def test_territory_ends_at_the_second_pass_and_takes_no_more_throws(checker):
    form, _ = checker("materials: [{kind: score-sheet, game: capture}]")
    form.type({"g1_mode": "3a", "p1_g1_throws": "12 " * 7 + "11 2 9x", "p2_g1_throws": "12 " * 7 + "12 2 8x"})
    assert (form["g1_verdict"], form["winner"]) == ("Player 2 wins with 98 squares to 97", "The winner is Player 2")
    form.type({"p1_g1_throws": form["p1_g1_throws"] + " 3"})
    assert (form["g1_verdict"], form["winner"]) == ("Player 1 rolled 3 after the game was over", "")
