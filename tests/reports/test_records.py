"""`rodprint score` on single rounds and on game records, and the files that users may have stored."""

import pytest

from tests.support.measure import DATA, labels

STORED = DATA / "format-1"
RACE = "game: capture\ncolumns: 5\nrows: 2\nmode: {}\nplayers: Aino, Eino\n{}"


def test_one_round(run):
    round_ = "score", "--figure", "XXXXXXX/.XXXXX.", "--roll", "2,2,1,0,0"
    assert run(*round_, "--json").json == {"points": 7, "best": 7, "problems": [], "explanation": "10 − 3 = 7"}
    assert run(*round_, "--claim", "-7", "--json", status=1).json["problems"] == ["wrong-points"]
    assert run(*round_, "--layers", "2", "--lang", "fi").stdout == "10 − 15 = −5\nTämän kuvion paras tulos oli 7\n"


def test_a_stored_packing_game(run):
    game = run("score", STORED / "packing-game.yaml", "--json", status=1).json
    assert [[(r["points"], r["best"], r["problems"]) for r in player["rounds"]] for player in game["players"]] == [
        [(22, 22, []), (6, 6, ["wrong-points"]), (None, 7, ["figure-reused"])],
        [(None, -8, ["does-not-fit"]), (None, None, ["impossible-roll"]), (-11, -11, ["withheld"])],
    ]
    assert [player["total"] for player in game["players"]] == [28, -11] and game["winners"] == ["Aino"]
    said = run("score", STORED / "packing-game.yaml", status=1).stdout
    assert "10 + 12 = 22" in said and said.endswith("The winner is Aino\n")


def test_a_stored_capture_game(run):
    game = run("score", STORED / "capture-game.yaml", "--json").json
    assert [turn["call"] for turn in game["turns"]] == ["drawn", "drawn", "drawn", "no-room", "no-room"]
    assert game["winners"] == ["Aino"] and game["explanation"] == "Aino wins with 9 squares to 5"


def test_stored_filled_checkers(run):
    packing, capture = run("score", STORED / "packing-filled.pdf", STORED / "capture-filled.pdf", "--json").json[
        "games"
    ]
    assert [(player["name"], player["total"]) for player in packing["players"]] == [("Aino", 22), ("Eino", -4)]
    assert capture["winners"] == ["Eino"]


def test_a_stored_config_with_its_set_theme_and_wording(run):
    built = run("build", STORED / "config.yaml", "--json").json
    assert [figure["shape"] for figure in built["sheets"][0]["figures"]] == [
        "XXXXXXX/.XXXXX.",
        "XXX/X..",
        "XXX/XXX/XXX",
    ]
    assert {"Oppilas", "Aino", "Vene"} <= set(labels("output/config-001.svg"))
    assert len(built["sheets"]) == 11 and not built["warnings"]


def test_a_record_takes_boards_dice_and_rounds_from_its_config_and_shares_a_tie(run, write):
    write(
        "lesson.yaml",
        "rounds: 1\npacking-dice: {white: 0 0 0 9 9 9}\n"
        "materials: [{kind: board, figures: XXX/XXX/XXX}, {kind: board, figures: XXXXXXXXX}]",
    )
    player = "- {{name: {}, board: {}, rounds: [{{roll: 9 0 0 0 0, figure: a}}]}}\n"
    record = write("game.yaml", "config: lesson.yaml\nplayers:\n" + player.format("Aino", 1) + player.format("Eino", 2))
    assert run("score", record).stdout.endswith("The win is shared: Aino, Eino\n")


def test_all_of_a_records_errors_are_given_with_their_lines(run, write):
    record = write(
        "game.yaml",
        """
        boards: [animals]
        players:
          - name: Aino
            rounds:
              - {roll: 1 1 1 1 1, figure: Z}
          - {name: Eino, board: 2, rounds: [{roll: 1 1 1 1 1, figure: A}]}
        """,
    )
    errors = run("score", record, "--json", status=2).json["errors"]
    assert [(error["line"], error["code"]) for error in errors] == [(5, "not-on-board"), (6, "no-such-board")]


@pytest.mark.parametrize(
    ("mode", "throws", "winners", "problems"),
    [
        ("exact-skip", "7 9 4 6 3", ["Aino"], []),
        ("exact-lose", "7 9", ["Aino"], []),
        ("overshoot", "7 9 2 2", ["Eino"], []),
        ("exact-skip", "7 2", [], []),
        ("exact-skip", "10 2", ["Aino"], ["game-over"]),
        ("exact-skip", "13", [], ["impossible-roll"]),
    ],
)
def test_a_race_is_checked_from_its_throws(run, write, mode, throws, winners, problems):
    game = run(
        "score", write("game.yaml", RACE.format(mode, f"throws: {throws}")), "--json", status=int(bool(problems))
    ).json
    assert (game["winners"], game["problems"]) == (winners, problems)


def test_other_modes_need_their_blocks(run, write):
    assert "turns" in run("score", write("game.yaml", RACE.format("territory", "throws: 7 7")), status=2).stderr
    record = write("game.yaml", RACE.format("territory", "turns: [{throw: 3, block: A2-C2}]"))
    assert "Aino, 3: touches neither" in run("score", record, status=1).stdout
