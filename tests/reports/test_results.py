"""Collecting a class's results: folders, encrypted forms, the class table, and the studio's way in."""

import csv
import shutil
import sys
from itertools import chain
from pathlib import Path

import pymupdf
import pytest

from generator.reports.results import collect
from tests.support.measure import DATA, texts
from tests.support.pdf_engine import Form

FORM = DATA / "format-1/packing-filled.pdf"
SAVED = DATA / "format-1-checker"
APPLE_DOUBLE = b"\x00\x05\x16\x07\x00\x02\x00\x00Mac OS X"


def record(*players, keys=""):
    """Each player is a name, and how many white rods they put on 6 cells: 4 more than that is their score."""
    rows = (f"  - {{name: {name}, rounds: [{{roll: {n} 0 0 0 0, figure: A}}]}}\n" for name, n in players)
    return f"{keys}\nboards: [[XXX/XXX]]\nplayers:\n{''.join(rows)}"


def test_a_folder_gives_its_forms_and_records_however_they_are_named(run, write):
    Path("class").mkdir()
    for name in "table1.pdf", "TABLE2.PDF", "table 3.Pdf", "table4":
        Form(FORM).type({"p1_name": name}, recalculate=False).save(f"class/{name}")
    for name in "a.YAML", "b.yml", "c.yaml.txt":
        write(f"class/{name}", record((name, 1), keys="notes: 'rods, materials: few'"))
    for name in "._table1.pdf", "._a.YAML", ".DS_Store", "~$class.xlsx", "Thumbs.db", "old.pdf/table1.pdf":
        write(f"class/{name}", APPLE_DOUBLE)
    write("class/lesson.yaml", "materials:\n  - kind: score-sheet\n    players: 2")
    write("class/own-set.yaml", "figures: {bar: XXX}")
    write("class/names.txt", "Aino\nEino")
    write("class/lesson-checker.html", "<html>")
    judged = run("score", "class", "--json").json
    names = ["a.YAML", "b.yml", "c.yaml.txt", "table 3.Pdf", "table1.pdf", "TABLE2.PDF", "table4"]
    assert [Path(game["file"]).name for game in judged["games"]] == names and not judged["errors"]
    left_out = [Path(each["file"]).name for each in judged["warnings"] if each["code"] == "not-results"]
    assert left_out == ["lesson-checker.html"]
    assert len(run("score", "class/._table1.pdf", "class/table1.pdf", "class", "--json").json["games"]) == len(names)


def test_a_broken_record_in_a_folder_is_told_and_the_rest_are_judged(run, write):
    write("class/good.yaml", record(("Aino", 1)))
    write("class/bad.yaml", "players: [")
    write("empty/notes.txt", "nothing")
    judged = run("score", "class", "empty", "--json", status=2).json
    assert len(judged["games"]) == 1
    assert [Path(error["file"]).name for error in judged["errors"]] == ["empty", "bad.yaml"]


@pytest.mark.parametrize("method", ["RC4_40", "RC4_128", "AES_128", "AES_256"])
def test_a_form_saved_with_encryption_but_no_password_is_read(run, method):
    Form(FORM).save("safe.pdf", encryption=getattr(pymupdf, f"PDF_ENCRYPT_{method}"), owner_pw="owner")
    assert b"Aino" not in Path("safe.pdf").read_bytes()
    assert run("score", "safe.pdf", "--json").json["players"] == run("score", FORM, "--json").json["players"]


def test_a_form_with_a_password_says_so(run):
    Form(FORM).save("locked.pdf", encryption=pymupdf.PDF_ENCRYPT_AES_128, owner_pw="owner", user_pw="user")
    assert "needs a password" in run("score", "locked.pdf", status=2).stderr


def test_a_missing_module_is_not_called_a_bad_file(run, monkeypatch):
    monkeypatch.setitem(sys.modules, "pypdf", None)
    (error,) = run("score", FORM, "--json", status=2).json["errors"]
    assert error["code"] == "pdf-reader-missing" and "pypdf" in error["message"]


def test_the_class_table_has_each_pupils_total_and_place_over_several_games(run, write):
    write("class/1.yaml", record(("Aino", 1), ("Eino", 5), ("Player 3", 2)))
    write("class/2.yaml", record(("AINO", 5), ("Helmi", 6), ("Player 3", 2)))
    write("class/3.yaml", record(("Eino", 1)) + "  - {name: Onni, rounds: []}\n")
    shutil.copy(DATA / "format-1/capture-game.yaml", "class/4.yaml")
    judged = run("score", "class", "--json", "--csv", "class.csv").json
    assert [(each["place"], each["name"], each["games"], each["total"]) for each in judged["pupils"]] == [
        (1, "Helmi", 1, 16),
        (2, "Aino", 2, 14),
        (2, "Eino", 2, 14),
        (4, f"Player 3 ({Path('class/1.yaml')})", 1, 6),
        (4, f"Player 3 ({Path('class/2.yaml')})", 1, 6),
        (1, "Aino", 1, 1),
        (2, "Eino", 1, 0),
    ]
    assert [(Path(each["file"]).name, each["code"]) for each in judged["warnings"]] == [("3.yaml", "game-not-over")]
    rows = list(csv.reader(Path("class.csv").read_text(encoding="utf-8-sig").splitlines()))
    assert ",".join(rows[0]) == "File,Player,1,Total,Winner,Problems,Board,Games,Total of all games,Place"
    assert rows[1][1:] == ["Aino", "5", "5", "", "", "Board 1", "2", "14", "2"]
    assert "1 Helmi The packing game 1 16" in " ".join(run("score", "class").stdout.split())


def test_a_game_that_was_saved_twice_counts_once():
    files = {
        "late.yaml": record(("Aino", 5), keys="id: x1\nsaved: 2026-03-01T10:00:00Z").encode(),
        "mid-game.yaml": record(("Aino", 1), keys="id: x1\nsaved: 2026-03-01T09:40:00Z").encode(),
    }
    results = collect(files)
    assert [game.file for game in results.games] == ["late.yaml"]
    assert [each.code for each in results.warnings] == ["saved-again"]


def test_results_are_collected_from_named_bytes_with_no_disk(write):
    write("elsewhere.yaml", "materials: [{kind: board, set: animals}]")
    game = "config: {}\nplayers: [{{name: Helmi, rounds: [{{roll: 6 0 0 0 0, figure: A}}]}}]"
    files = {
        "table.pdf": FORM.read_bytes(),
        "__MACOSX/._table.pdf": APPLE_DOUBLE,
        "week/game.yaml": game.format("lesson.yaml").encode(),
        "week/lesson.yaml": b"rounds: 1\nmaterials: [{kind: board, figures: XXX/XXX}]",
        "lost.yaml": game.format("elsewhere.yaml").encode(),
        "junk.pdf": b"junk",
    }
    results = collect(files, "fi")
    assert [each.code for each in results.errors] == ["no-such-file", "not-a-checker"]
    assert [row[1] for row in results.table] == ["Pelaaja", "Aino", "Eino", "Helmi"]
    assert [row[1] for row in results.pupils[1:]] == ["Aino", "Helmi", "Eino"]
    assert results.csv.decode("utf-8-sig").startswith("Tiedosto;Pelaaja;")
    assert collect({}).table == [] and collect({}).csv == b""


def test_records_that_the_html_checker_saved(run):
    packing = run("score", SAVED / "packing-saved.yaml", "--json", status=1).json
    assert [(each["name"], each["board"], each["total"]) for each in packing["players"]] == [
        ("Aino Esimerkki", 1, -9),
        ("Eino Esimerkki", 2, 8),
    ]
    assert packing["problems"] == ["wrong-points"] and not packing["over"]
    assert run("score", SAVED / "packing-saved.yaml", status=1).stdout.endswith("In the lead: Eino Esimerkki\n")
    capture = run("score", SAVED / "capture-saved.yaml", "--json").json
    assert [(game["winner"], game["cells"]) for game in capture["games"]] == [("Aino", [20, 9]), (None, [8, 7])]


OWN_BOARDS = "rounds: 1\npupils: [{}]\nmaterials: [{{kind: board, generate: 2, per: pupil}}]"


def test_a_record_finds_a_pupils_own_board_after_a_newcomer_has_renumbered_it(build, run, write):
    handed_out = build(OWN_BOARDS.format("Aino, Eino"))["sheets"][1]
    build(OWN_BOARDS.format("Aino, Uusi, Eino"))

    def judged(name, board, status=0):
        text = f"config: t.yaml\nplayers: [{{name: {name}, {board} rounds: [{{roll: 1 0 0 0 0, figure: A}}]}}]"
        return run("score", write("game.yaml", text), "--json", status=status).json

    for name, board in ("Eino", ""), ("Vieras", "board: eino,"), ("Eino", f"board: {handed_out['id']},"):
        (player,) = judged(name, board)["players"]
        assert player["board_taken"] == f"Board {handed_out['id']} (Eino)"
        assert player["total"] == 11 - handed_out["figures"][0]["shape"].count("X")
    stale = judged("Eino", "board: 2,", status=1)
    assert stale["problems"] == ["board-mismatch"] and "(Uusi) is used, but Eino" in stale["players"][0]["board_taken"]
    assert "Eino" in judged("Eino", "board: Eimo,", status=2)["errors"][0]["fix"]
    assert judged("Eino", "board: XXXX,")["players"][0]["total"] == 7


def test_beginner_scoring_comes_from_the_flag_the_record_or_its_config(run, write):
    one_round = "score", "--figure", "XXXXXX/XXXXXX", "--roll", "1,3,2,0,0", "--left", "2", "--scoring", "beginner"
    assert run(*one_round, "--json").json == {"points": 7, "best": 9, "problems": [], "explanation": "10 − 1 − 2 = 7"}
    assert "only one layer" in run(*one_round, "--layers", "2", status=1).stdout
    write("lesson.yaml", "scoring: beginner\nrounds: 1\nmaterials: [{kind: board, figures: XXX/XXX}]")
    player = "players: [{name: Aino, rounds: [{roll: 6 1 0 0 0, figure: A, left: 2}]}]"
    own = "boards: [[XXX/XXX]]"
    for keys, flags, total in [
        (own, (), -4),
        (own, ("--scoring", "beginner"), 8),
        (f"{own}\nscoring: beginner", (), 8),
        ("config: lesson.yaml", (), 8),
        ("config: lesson.yaml\nscoring: standard", (), -4),
    ]:
        judged = run("score", write("game.yaml", f"{keys}\n{player}"), "--json", *flags).json
        assert judged["players"][0]["total"] == total


def test_a_capture_record_follows_dice_of_any_number_of_faces(run, write):
    game = "mode: 1a\ncolumns: 6\nrows: 4\ndice: [d4, d20]\nthrows: 2 {}"
    assert run("score", write("game.yaml", game.format(24)), "--json").json["winners"] == ["Player 2"]
    assert run("score", write("game.yaml", game.format(25)), "--json", status=1).json["problems"] == ["impossible-roll"]


@pytest.mark.parametrize(
    ("material", "size", "pages"),
    [
        ("{kind: score-sheet, per: group}", 6, 1),
        ("{kind: score-sheet, per: group}", 11, 2),
        ("{kind: score-sheet, per: group, players: 2}", 5, 3),
        ("{kind: score-sheet, per: group, game: capture}", 5, 3),
    ],
)
def test_every_pupil_at_a_table_has_a_seat_on_the_score_sheet(build, material, size, pages):
    names = [f"Oppilas{letter}" for letter in "ABCDEFGHIJK"[:size]]
    pupils = ", ".join(f"{{name: {name}, table: 1}}" for name in names)
    build(f"rounds: 2\npupils: [{pupils}]\nmaterials: [{material}]")
    seated = [[name for name in names if name in text] for text in texts("output/t.pdf")]
    assert list(chain(*seated)) == names and len(list(filter(None, seated))) == pages
