"""The built PDF's script, run by a real PDF engine, against `rodprint score` on the saved file."""

import csv
import random
from collections import Counter
from pathlib import Path

import oracle
import pypdf
import pytest
from measure import pixels
from pdf_engine import Form, round_fields

BOARD = (
    "materials: [{kind: board, figures: [XXXXXXX/.XXXXX., XXX/XXX/XXX, "
    "XXXXXX/XXXXXX/XXXXXX/XXXXXX, XXXXX/XXXXX]}, score-sheet]"
)
NONSENSE = ["", " ", "x", "-1", "1.5", "NaN", "99", "Z", "3 3", "<b>", "ß", "Infinity", "1000"]
HOUSE = [(0, 1, 2, 3, 8, 9), (1, 1, 2, 2, 7, 7), (0, 1, 2, 0, 1, 2), (0,) * 6, (0, 0, 0, 1, 1, 1)]


@pytest.fixture
def checker(build):
    def checker(config):
        boards = {
            s["number"]: [f["shape"] for f in s["figures"]] for s in build(config)["sheets"] if s["kind"] == "board"
        }
        return Form("output/t-checker.pdf"), boards

    return checker


def as_shown(text):
    return text.replace("−", "-").replace("–", "-")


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
    ],
)
def test_random_rounds_get_the_same_verdict_in_the_script_and_in_python(checker, run, config, dice):
    form, boards = checker(config)
    rng, seen = random.Random(config), Counter()
    players, rounds = (6, 6) if "rounds" in config else (4, 4)
    for _ in range(25):
        typed = {}
        for player in range(1, players + 1):
            number = rng.choice(list(boards) or [1])
            typed[f"p{player}_board"] = rng.choice(
                [number, number, "" if number == 1 else number, *["0"] * (rng.random() < 0.1)]
            )
            for turn in range(1, rounds + 1):
                index = rng.randrange(len(boards[number])) if boards else None
                area = boards[number][index].count("X") if boards else rng.randint(8, 30)
                roll = oracle.tight_throw(rng, area if rng.random() < 0.85 else 6, dice)
                roll = (*roll[:4], 4) if rng.random() < 0.03 else roll
                layers = 1 + (oracle.volume(roll) > area + 2)
                left = max(0, oracle.volume(roll) - area * layers) + rng.choice([0, 0, 0, 1, 2])
                claim = rng.choice(["", oracle.points(area, roll, layers, left), rng.randint(-9, 30)])
                row = round_fields(
                    player,
                    turn,
                    roll,
                    rng.choice((str.upper, str.lower))("ABCDEFGHI"[index]) if boards else area,
                    layers,
                    left or "",
                    claim,
                )
                if rng.random() < 0.15:
                    row[rng.choice(list(row))] = rng.choice(NONSENSE)
                typed |= row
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
    assert set(seen) >= {
        "fine",
        "wrong-points",
        "impossible-roll",
        "does-not-fit",
        "unreadable",
        *["withheld", "figure-reused"] * bool(boards),
    }


@pytest.mark.parametrize(
    ("row", "points", "verdict"),
    [
        (((2, 2, 1, 0, 0), "a", 1, "", 7), "7", "Roll 2 2 1 0 0 (volume 9) on A: 10 - 3 empty = 7. Correct!"),
        (((2, 2, 1, 0, 0), "A", 1, "", 8), "7", "own points, 8, are wrong"),
        (((1, 0, 0, 1, 0), "B"), "", "cannot go in one layer with 0 left over"),
        (((1, 0, 0, 0, 4), "C"), "", "The dice cannot give"),
        (((1, 1, 0, 0, 0), "C", 1, 1), "-2", "held back: the best score is -11"),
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


def test_the_notice_goes_when_scripts_run_and_filled_fields_print(checker):
    form, _ = checker(BOARD)
    flags = {
        each["/T"]: each["/F"]
        for each in (a.get_object() for a in pypdf.PdfReader("output/t-checker.pdf").pages[0]["/Annots"])
    }
    assert flags.pop("notice") == 0 and flags.pop("rodprint_game") == 2 and set(flags.values()) == {4}
    assert list(flags)[-1] == "notes" and "does not run" in form["notice"]
    assert form.file.xref_get_key(form.widgets["notice"], "F") == ("int", "2")
    assert not pypdf.PdfReader("output/t.pdf").get_fields()


def test_the_form_is_one_page_within_the_margins(checker):
    for paper in "A4", "Letter", "A5":
        form, _ = checker(f"paper: {paper}\nlanguage: fi\n{BOARD}")
        image = pixels("output/t-checker.pdf", per_mm=4).copy()
        image[20:-20, 20:-20] = 255
        assert len(form.file) == 1 and image.min() == 255


def test_users_text_stays_text_and_a_second_checker_is_numbered(build):
    title = '</script>\\"); ő (x'
    files = build(
        f"title: '{title}'\nmaterials: [score-sheet, {{kind: score-sheet, "
        "players: 2}, {kind: score-sheet, checker: no}]"
    )["files"]
    assert [Path(file).name for file in files] == [
        "t.pdf",
        "t-checker.pdf",
        "t-checker.html",
        "t-checker-2.pdf",
        "t-checker-2.html",
    ]
    assert Path("output/t-checker.html").read_text(encoding="utf-8").count("</script>") == 1
    assert Form("output/t-checker-2.pdf").type(round_fields(2, 1, (1, 0, 0, 0, 0), 1))["p2_total"] == "11"


def test_score_judges_what_was_typed_not_what_the_viewer_showed(checker, run):
    form = checker(BOARD)[0].type(round_fields(1, 1, (2, 2, 2, 0, 0), "A") | {"p1_name": "Gergő"})
    form.type({"p1_r1_blue": "1", "p1_r1_claim": "22"}, recalculate=False)
    assert form["p1_r1_points"] == "22"
    judged = run("score", form.save("stale.pdf"), "--json", status=1).json
    assert [(p["name"], p["total"]) for p in judged["players"]] == [("Gergő", 7)] and judged["problems"] == [
        "wrong-points"
    ]


def test_many_files_make_a_class_table_whose_names_stay_text(checker, run, write):
    names = {"a.pdf": "=1+1", "b.pdf": 'Ä "x", y'}
    for file, name in names.items():
        checker(BOARD)[0].type(round_fields(1, 1, (1, 0, 0, 0, 0), "A") | {"p1_name": name}).save(file)
    result = run("score", *names, write("c.pdf", "junk"), "output/t.pdf", "--csv", "class.csv", status=2)
    assert result.stderr.count("not a rodprint checker") == 2 and "=1+1" in result.stdout
    rows = list(csv.reader(Path("class.csv").read_text(encoding="utf-8-sig").splitlines()))
    assert [row[:3] for row in rows] == [["File", "Player", "1"], ["a.pdf", "'=1+1", "-1"], ["b.pdf", 'Ä "x", y', "-1"]]


CAPTURE = """
    materials:
      - {kind: capture-sheet, columns: 5, rows: 4}
      - {kind: capture-sheet, columns: 4, rows: 4, mode: 2b, exact-rule: 1b, dice: [0 0 3 3 3 3, 0 0 0 2 2 2]}
      - {kind: score-sheet, game: capture}
"""


def test_random_capture_games_get_the_same_verdict_in_the_script_and_in_python(checker, run):
    form, rng, seen = checker(CAPTURE)[0], random.Random(1), set()
    for _ in range(70):
        typed = {"p1_name": "Aino"}
        for game in range(1, 5):
            sheet, length = rng.choice(["", "1", "2"]), rng.randint(1, 6)
            mode = rng.choice(["1a", "1B", "1c", "2", "2b", "territory", "3b", "", ""])
            row = {
                f"g{game}_sheet": sheet,
                f"g{game}_mode": mode,
                f"g{game}_starter": rng.choice(["", "2"]),
                f"g{game}_crossed": rng.choice(["", "1", "2"]),
            }
            for player in 1, 2:
                throws = [
                    rng.choice((0, 2, 3, 3, 5, 5)) if sheet == "2" else rng.randint(1, 6) + rng.randint(1, 6)
                    for _ in range(length)
                ]
                throws[-1] = 1 if rng.random() < 0.04 else throws[-1]
                words = [f"{throw}{'x' * (rng.random() < 0.1)}" for throw in throws]
                drawn = sum(int(word) for word in words if word.isdigit())
                row |= {
                    f"p{player}_g{game}_throws": rng.choice([" ", ", "]).join(words),
                    f"p{player}_g{game}_cells": rng.choice(["", drawn, drawn, drawn, 9]),
                }
            if rng.random() < 0.15:
                row[rng.choice(list(row))] = rng.choice(NONSENSE)
            typed |= row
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
    assert (form["p1_g1_free"], form["p2_g1_free"]) == ("5", "13") and "throws 6: too big" in form["g1_verdict"]
    form.type({"p1_g1_throws": "7 8 6 4", "p2_g1_throws": "3 4 2"})
    assert form["g1_verdict"].startswith("Eino wins") and (form["p1_total"], form["p2_total"]) == ("0", "1")
