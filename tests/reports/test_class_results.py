"""Each game counts once, for the right pupils, and writing the table destroys nothing."""

import csv
import shutil
from pathlib import Path

import pymupdf
import pytest

from tests.support.measure import DATA
from tests.support.pdf_engine import Form, round_fields

FORM = DATA / "format-1/packing-filled.pdf"
LESSON = """
    rounds: 2
    pupils: {}
    materials:
      - {{kind: board, set: [animals, buildings], per: pupil}}
      - score-sheet
      - {{kind: score-sheet, game: capture}}
"""


def record(*names, keys="", whites=1):
    rows = (f"  - {{name: {name}, rounds: [{{roll: {whites} 0 0 0 0, figure: A}}]}}\n" for name in names)
    return f"{keys}\nboards: [[XXX/XXX, XX]]\nplayers:\n{''.join(rows)}"


def fill(file, fields, form="output/t-checker.pdf"):
    return Form(form).type(fields, recalculate=False).save(file)


def played(name, *whites, board=""):
    fields = {"p1_name": name, "p1_board": board}
    for turn, count in enumerate(whites, 1):
        fields |= round_fields(1, turn, (count, 0, 0, 0, 0), "AB"[turn - 1])
    return fields


def rows_of(file):
    with Path(file).open(encoding="utf-8-sig", newline="") as table:
        return list(csv.DictReader(table))


def codes(judged):
    return [each["code"] for each in judged["warnings"]]


def games_of(judged):
    return {each["name"]: each["games"] for each in judged["pupils"]}


def test_the_class_list_is_never_written_over(run, write):
    names = write("class.csv", "Name\nAino\nEino\n")
    (error,) = run("score", FORM, "--csv", names, "--json", status=2).json["errors"]
    assert error["code"] == "csv-not-ours" and names.read_text() == "Name\nAino\nEino\n"
    assert "class.csv" not in run("score", "--help").stdout


def test_our_own_table_is_replaced_but_one_that_was_edited_is_kept(run):
    run("score", FORM, "--csv", "results.csv", "--lang", "fi")
    assert not run("score", FORM, "--csv", "results.csv", "--json").json["warnings"]
    edited = Path("results.csv").read_bytes() + b"well played"
    Path("results.csv").write_bytes(edited)
    assert codes(run("score", FORM, "--csv", "results.csv", "--json").json) == ["file-kept"]
    assert Path("results-kept.csv").read_bytes() == edited


@pytest.mark.parametrize(
    ("command", "file"),
    [
        (["make", "grid", "-o", ".", "-f", "pdf"], "grid.pdf"),
        (["build", "grid", "-o", ".", "-f", "svg"], "grid-001.svg"),
        (["solve", "--figure", "XXX", "--roll", "3,0,0,0,0", "-o", "mine.pdf"], "mine.pdf"),
        (["analyze", "--figure", "XXX", "-o", "mine.pdf"], "mine.pdf"),
        (["init", "grid", "-o", "mine.yaml"], "mine.yaml"),
        (["score", FORM, "--csv", "mine.txt"], "mine.txt"),
    ],
)
def test_no_command_destroys_a_file_that_it_did_not_write(run, write, command, file):
    write(file, "the teacher's own")
    result = run(*command, status=None)
    assert file in result.stderr
    assert b"the teacher's own" in [each.read_bytes() for each in Path().iterdir() if each.is_file()]


def test_a_form_that_was_saved_again_counts_once(build, run):
    build(LESSON.format(4))
    fill("table1.pdf", played("Aino", 1))
    fill("table1 (1).pdf", played("Aino", 1, 2))
    shutil.copy("table1 (1).pdf", "table1 (2).pdf")
    fill("next week.pdf", played("Aino", 3, 2))
    judged = run("score", ".", "--json").json
    assert [game["file"] for game in judged["games"]] == ["next week.pdf", "table1 (2).pdf"]
    assert codes(judged) == ["saved-again"] * 2 and games_of(judged) == {"Aino": 2}


def test_a_save_with_an_answer_of_its_own_is_not_called_safe_to_delete(build, run):
    build(LESSON.format(4))
    fill("a.pdf", played("Aino", 1) | {"p1_r1_figure": "C"})
    fill("b.pdf", played("Aino", 1, 2))
    (warning,) = run("score", "a.pdf", "b.pdf", "--json").json["warnings"]
    assert (warning["file"], warning["code"]) == ("a.pdf", "saved-differently") and "delete" not in warning["fix"]


def test_a_match_that_was_saved_halfway_counts_once(build, run):
    build(LESSON.format(4))
    for file, first, second in ("a.pdf", "7 5", "4 9"), ("b.pdf", "7 5 3", "4 9 6"), ("c.pdf", "7 2 3", "8 9 2"):
        fill(file, {"g1_mode": "1a", "p1_g1_throws": first, "p2_g1_throws": second}, "output/t-checker-2.pdf")
    judged = run("score", "a.pdf", "b.pdf", "c.pdf", "--json").json
    assert [game["file"] for game in judged["games"]] == ["b.pdf", "c.pdf"]


def test_one_id_with_other_players_is_another_game(run, write):
    write("old.yaml", record("Aino", "Eino", keys="id: x\nsaved: 2026-03-01T09:00:00Z"))
    write("new.yaml", record("Helmi", "Onni", keys="id: x\nsaved: 2026-03-01T10:00:00Z"))
    judged = run("score", ".", "--json").json
    assert len(judged["games"]) == 2 and codes(judged) == ["players-changed"]


@pytest.mark.parametrize("pupils", ["[Onni, Aino, Onni]", "[Onni Esimerkki, Aino, Onni Malli]"])
def test_namesakes_of_the_class_list_stay_two_pupils(build, run, pupils):
    papers = build(LESSON.format(pupils))["sheets"]
    fill("a.pdf", played("Onni", 1, 2, board=papers[0]["id"]))
    fill("b.pdf", played("Onni", 3, 4, board=papers[2]["id"]))
    fill("c.pdf", played("Onni", 5, 6, board=papers[0]["id"]))
    fill("d.pdf", played("Onni", 2, 1))
    judged = run("score", ".", "--json").json
    assert games_of(judged) == {"Onni (a.pdf)": 2, "Onni (b.pdf)": 1, "Onni (d.pdf)": 1}


def test_with_no_class_list_nobody_sat_at_two_tables_at_once(run, write):
    write("1.yaml", record("Onni", "Aino", "Eino"))
    write("2.yaml", record("Onni", "Helmi", "Olga"))
    judged = run("score", ".", "--json").json
    assert set(games_of(judged).values()) == {1} and codes(judged) == ["namesakes-apart"]


def test_a_name_that_the_class_list_has_once_is_one_pupil(run, write):
    write("1.yaml", record("Onni", "Aino", "Eino", keys="namesakes: []"))
    write("2.yaml", record("Onni", "Helmi", "Olga", keys="namesakes: []"))
    judged = run("score", ".", "--json").json
    assert games_of(judged)["Onni"] == 2 and not judged["warnings"]


def test_the_csv_has_words_and_no_winner_before_the_end(run, write):
    write("open.yaml", record("Aino", keys="rounds: 2").replace("figure: A", "figure: A, claim: 9"))
    judged = run("score", "open.yaml", "--csv", "results.csv", "--json", status=1).json
    (row,) = rows_of("results.csv")
    assert row["Winner"] == "" and [each["name"] for each in judged["pupils"]] == ["Aino"]
    assert row["Problems"].startswith("Round 1: ") and "9, are wrong | The game is not over" in row["Problems"]


@pytest.mark.parametrize(
    ("claim", "problems"), [(-2, ["withheld"]), (-19, ["withheld"]), (3, ["wrong-points", "withheld"])]
)
def test_holding_a_rod_back_scores_the_best_score(run, claim, problems):
    held = "--figure", "/".join(["XXXXXX"] * 6), "--roll", "1,0,2,0,0", "--left", "1", "--claim", claim
    judged = run("score", *held, "--json", status=1).json
    assert (judged["points"], judged["problems"]) == (10 - (36 - 7), problems)


@pytest.mark.parametrize("boards", ["set: [animals, letters]", "generate: 4"])
def test_a_filled_form_names_nobody_but_its_players(build, run, boards):
    config = f"pupils: [Aino, Zacharias, Wilhelmiina]\nmaterials: [{{kind: board, {boards}, per: pupil}}, score-sheet]"
    papers = build(config)["sheets"]
    Form("output/t-checker.pdf").type(played("Aino", 1, board=papers[1]["id"])).save("table.pdf")
    with pymupdf.open("table.pdf") as pdf:
        parts = [pdf.xref_object(n).encode() + (pdf.xref_stream(n) or b"") for n in range(1, pdf.xref_length())]
    text = b"".join(parts).lower()
    assert b"aino" in text and b"zacharias" not in text and b"wilhelmiina" not in text
    assert run("score", "table.pdf", "--json", status=1).json["players"][0]["board"] == 2


def test_a_form_takes_the_id_on_a_paper_from_before_a_newcomer(build, run):
    paper = build(LESSON.format("[Aino, Eino]"))["sheets"][1]
    build(LESSON.format("[Aino, Bertta, Eino]"))
    form = Form("output/t-checker.pdf").type(played("Eino", 1, board=paper["id"]))
    (player,) = run("score", form.save("table.pdf"), "--json").json["players"]
    assert player["board_taken"] == form["p1_board_taken"] == "Board 2"


def test_a_form_with_no_names_gives_each_seat_the_board_that_was_dealt_to_it(build, run):
    build(LESSON.format(4))
    form = Form("output/t-checker.pdf").type(played("", 1) | round_fields(2, 1, (1, 0, 0, 0, 0), "A"))
    judged = run("score", form.save("table.pdf"), "--json").json
    assert [each["board"] for each in judged["players"]] == [1, 2] and form["p2_board_taken"] == "Board 2"


def test_stored_files_of_format_2(run):
    folder = DATA / "format-2-checker"
    games = run("score", folder, "--json", status=1).json["games"]
    players = [(each["name"], each["board"], each["total"]) for game in games for each in game["players"]]
    assert players == [("Aino", 1, -3), ("Onni 2", 2, 0), ("Aino Esimerkki", 2, 6)]
