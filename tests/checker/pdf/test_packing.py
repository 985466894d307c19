"""The packing game's verdicts, and whose board they are for."""

import random
from collections import Counter

import pytest

from generator.games.packing import scoring
from generator.games.packing.tables import score_table
from generator.text.wording import printed
from tests.support import oracle
from tests.support.pdf_engine import Form, round_fields
from tests.support.played_games import packing_fields

from .forms import BOARD, as_shown

HOUSE = [(0, 1, 2, 3, 8, 9), (1, 1, 2, 2, 7, 7), (0, 1, 2, 0, 1, 2), (0,) * 6, (0, 0, 0, 1, 1, 1)]


@pytest.mark.large
@pytest.mark.parametrize(
    ("config", "dice"),
    [
        (
            "materials: [{kind: board, set: [animals, letters], copies: 2}, "
            "{kind: board, generate: 6, level: hard}, score-sheet]",
            oracle.DICE,
        ),
        (
            "language: fi\nrounds: 6\nmaterials: [{kind: board, set: buildings}, {kind: score-sheet, players: 6}]",
            oracle.DICE,
        ),
        (
            f"packing-dice: {dict(enumerate(map(list, HOUSE), 1))}\n"
            "materials: [{kind: board, set: shapes}, score-sheet]",
            HOUSE,
        ),
        ("materials: [score-sheet]", oracle.DICE),
        (
            "scoring: beginner\nrod-colors: cuisenaire\nmaterials: [{kind: board, set: animals}, score-sheet]",
            oracle.DICE,
        ),
    ],
)
def test_random_rounds_get_the_same_verdict_in_the_script_and_in_python(checker, run, config, dice):
    form, boards = checker(config)
    rng = random.Random(config)
    seen = Counter()
    seats = 6 if "rounds" in config else 4
    beginner = "beginner" in config
    for _ in range(5 if seats == 6 else 10):
        typed = packing_fields(rng, boards, seats, seats, dice, 1 if beginner else 2)
        judged = run("score", form.type(typed).save("filled.pdf"), "--json", status=None).json
        for number, player in enumerate(judged["players"], 1):
            assert int(form[f"p{number}_total"] or 0) == player["total"]
            for each in player["rounds"]:
                prefix = f"p{number}_r{each['round']}"
                assert form[f"{prefix}_points"] == ("" if each["points"] is None else str(each["points"]))
                verdict = form[f"{prefix}_verdict"].removesuffix(". Correct!").removesuffix(". Oikein!")
                assert verdict.endswith(as_shown(each["explanation"])), typed
                seen.update(each["problems"] or ["fine"])
        assert form["winner"].endswith(", ".join(judged["winners"]))
        assert bool(form["winner"]) == bool(judged["winners"])
    assert set(seen) >= {"fine", "wrong-points", "impossible-roll", "does-not-fit", "unreadable"}
    assert ("figure-reused" in seen) == bool(boards)
    assert ("withheld" in seen) == bool(boards and not beginner)


@pytest.mark.parametrize(
    ("row", "points", "verdict"),
    [
        (((2, 2, 1, 0, 0), "a", 1, "", 7), "7", "Roll 2 2 1 0 0 on A: 10 - 3 = 7. Correct!"),
        (((2, 2, 1, 0, 0), "A", 1, "", 8), "7", "own points, 8, are wrong"),
        (((1, 0, 0, 1, 0), "B"), "", "cannot go in one layer with 0 left over"),
        (((1, 0, 0, 0, 4), "C"), "", "The yellow die has no 4"),
        (((6, 5, 0, 0, 0), "A"), "", "need 16 squares, but there is room for 12"),
        (((2, 0, 0, 1, 0), "A", 1, 3), "", "None of your rods add up to 3"),
        (((1, 1, 0, 0, 0), "C", 1, 1), "-11", "held back a rod that fits: with it you get -11"),
        (((2, 2, " ", 0, 0), "A"), "", "Still to fill in: light blue"),
        (((2, 2, "kolme", 0, 0), "A"), "", "light blue: type a whole number"),
        (((2, 2, 1, 0, 0), "E"), "", "type a letter from A to D"),
    ],
)
def test_what_a_player_is_told(checker, row, points, verdict):
    form = checker(BOARD)[0].type(round_fields(1, 1, *row))
    assert (form["p1_r1_points"], form["p1_r2_verdict"], form["p2_total"]) == (points, "", "")
    assert verdict in form["p1_r1_verdict"]


def test_with_no_board_the_arithmetic_is_checked_and_fit_is_not(checker):
    form = checker("materials: [score-sheet]")[0].type(
        round_fields(1, 1, (1, 0, 0, 1, 0), 9) | round_fields(1, 2, (1, 0, 0, 1, 0), 4)
    )
    assert (form["p1_r1_points"], form["p1_r2_points"]) == ("6", "") and "Fit is unchecked" in form["p1_r1_verdict"]


def test_nobody_wins_before_every_named_player_has_finished(checker):
    form, _ = checker(f"rounds: 1\n{BOARD}")
    form.type({"p1_name": "Aino", "p2_name": "Eino"} | round_fields(1, 1, (2, 2, 2, 0, 0), "A"))
    assert form["winner"] == "In the lead: Aino"
    assert form.type(round_fields(2, 1, (2, 2, 1, 0, 0), "A"))["winner"] == "The winner is Aino"


@pytest.mark.parametrize("rule", scoring.SCORINGS.values(), ids=str)
def test_the_tables_give_every_result_its_points_and_working(rule):
    words = printed("fi")
    for layers in rule.layers:
        table = score_table(rule, layers, {3, 10, 13}, 16, words)
        for area in table.perfect:
            for placed in range(area * layers + 1):
                for left in range(17):
                    result = scoring.Result(area, placed + left, layers, left, rule)
                    row = table.partial[left]
                    entry = row[min(result.empty, len(row) - 1)] if left or result.empty else table.perfect[area]
                    assert (entry[0], entry[1].format(empty=result.empty)) == (result.points, result.explain(words))


def test_a_new_way_of_scoring_needs_no_javascript(checker, monkeypatch):
    class Squared(scoring.Scoring):
        name = "beginner"

        def points(self, result):
            return 100 - result.empty**2 - 3 * result.left

        def explain(self, result, words):
            return f"100 - {result.empty}² - 3 × {result.left} = {result.points}"

    monkeypatch.setitem(scoring.SCORINGS, "beginner", Squared())
    form = checker(f"scoring: beginner\n{BOARD}")[0].type(round_fields(1, 1, (1, 0, 0, 1, 0), "B", 1, 4))
    assert form["p1_r1_points"] == "24" and "100 - 8² - 3 × 4 = 24" in form["p1_r1_verdict"]


def test_a_beginners_form_asks_no_layers_and_has_no_minus_points(checker, run):
    form, _ = checker(f"scoring: beginner\n{BOARD}")
    form.type(round_fields(1, 1, (1, 3, 2, 0, 0), "A", None, 2, 7) | round_fields(1, 2, (1, 0, 0, 0, 0), "C", None))
    assert not [name for name in form.widgets if "layers" in name] and "ayers" not in form.file[0].get_text()
    assert [form[name] for name in ("p1_r1_points", "p1_r2_points", "p1_total")] == ["7", "0", "7"]
    form.save("filled.pdf")
    assert run("score", "filled.pdf", "--json").json["players"][0]["total"] == 7
    assert run("score", "filled.pdf", "--json", "--scoring", "standard", status=1).json["players"][0]["total"] == -17


OWN_BOARDS = """
    rounds: 1
    pupils: [{}]
    materials: [{{kind: board, generate: 2, per: pupil}}, {{kind: score-sheet, players: 2}}]
"""


@pytest.mark.parametrize(
    ("name", "board", "owner", "doubt"),
    [
        ("Eino Esimerkki", "", 2, ""),
        ("  eino ", "", 2, ""),
        ("", "EINO  esimerkki", 2, ""),
        ("Vieras", "{id}", 2, ""),
        ("Eino", "{loose_id}", 2, ""),
        ("Eino", "3", 2, ""),
        ("Eino", "2", 1, "is used, but Eino was given Board {id} (Eino)"),
        ("Eino", "Aino", 0, "is used, but Eino was given"),
        ("Vieras", "2", 1, "is used, but the player is Vieras"),
        ("", "2", 1, ""),
        ("Vieras", "", 0, "is a guess. Type the name or id"),
        ("Onni", "", 3, "is a guess: the name has several"),
    ],
)
def test_a_board_is_found_by_name_or_id_and_a_doubt_is_told(build, run, name, board, owner, doubt):
    sheets = build(OWN_BOARDS.format("Aino, Uusi, Eino Esimerkki, Onni, Onni"))["sheets"]
    ids = {"id": sheets[2]["id"], "loose_id": sheets[2]["id"].lower().replace("-", " ")}
    typed = {"p1_name": name, "p1_board": board.format(**ids)} | round_fields(1, 1, (1, 0, 0, 0, 0), "A")
    form = Form("output/t-checker.pdf").type(typed)
    judged = run("score", form.save("filled.pdf"), "--json", status=1 if doubt else 0).json
    player = judged["players"][0]
    assert form["p1_board_taken"] == player["board_taken"] and doubt.format(**ids) in player["board_taken"]
    assert player["board_taken"].startswith(f"Board {sheets[owner]['id']}") and player["board"] == owner + 1
    assert int(form["p1_total"]) == player["total"] == 11 - sheets[owner]["figures"][0]["shape"].count("X")


def test_a_name_that_no_board_has_is_not_scored(checker):
    form = checker(BOARD)[0].type({"p1_board": "constructor"} | round_fields(1, 1, (1, 0, 0, 0, 0), "A"))
    assert form["p1_r1_points"] == "" and "or the name or id" in form["p1_board_taken"]


@pytest.mark.parametrize(("name", "shown"), [("Олена", "Player 1"), ("Gergő Łoś", "Gergo Los"), ("Šárka", "Šárka")])
def test_a_name_that_the_fields_cannot_show_gets_a_stand_in(build, name, shown):
    build(OWN_BOARDS.format(name))
    form = Form("output/t-checker.pdf").type({"p1_name": name} | round_fields(1, 1, (1, 0, 0, 0, 0), "A"))
    assert form["winner"] == f"The winner is {shown}"
    assert form["p1_board_taken"].encode("cp1252").startswith(b"Board ")
