"""The built PDF's script, run by a real PDF engine, against `rodprint score` on the saved file."""

import csv
import json
import random
import re
from collections import Counter
from pathlib import Path

import oracle
import pypdf
import pytest
from measure import DATA, MM, pixels
from pdf_engine import Form, round_fields
from played_games import capture_game, careless_capture_fields, packing_fields, sheet_config

from generator.games.capture.rules import MODES, Setup
from generator.games.packing import scoring
from generator.games.packing.tables import score_table
from generator.wording import printed

BOARD = (
    "materials: [{kind: board, figures: [XXXXXXX/.XXXXX., XXX/XXX/XXX, "
    "XXXXXX/XXXXXX/XXXXXX/XXXXXX, XXXXX/XXXXX]}, score-sheet]"
)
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
        (((1, 1, 0, 0, 0), "C", 1, 1), "-2", "held back a rod that fits: with it you get -11"),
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
        ("Eino", "2", 1, "is used, but Eino was given Board {id} (Eino Esimerkki)"),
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


def test_a_heading_is_hyphenated_only_where_its_line_breaks(build):
    build("language: sv\nmaterials: [score-sheet]")
    assert "- " not in Form("output/t-checker.pdf").file[0].get_text()


def test_a_name_that_no_board_has_is_not_scored(checker):
    form = checker(BOARD)[0].type({"p1_board": "constructor"} | round_fields(1, 1, (1, 0, 0, 0, 0), "A"))
    assert form["p1_r1_points"] == "" and "or the name or id" in form["p1_board_taken"]


@pytest.mark.parametrize(("name", "shown"), [("Олена", "Player 1"), ("Gergő Łoś", "Gergo Los"), ("Šárka", "Šárka")])
def test_a_name_that_the_fields_cannot_show_gets_a_stand_in(build, name, shown):
    build(OWN_BOARDS.format(name))
    form = Form("output/t-checker.pdf").type({"p1_name": name} | round_fields(1, 1, (1, 0, 0, 0, 0), "A"))
    assert form["winner"] == f"The winner is {shown}"
    assert form["p1_board_taken"].encode("cp1252").startswith(b"Board ")


def test_phrases_that_the_fields_cannot_show_give_way_to_some_that_they_can(build, write):
    own = write("own.yaml", "verdict: {right: Правильно!}\nform: {notice: Увага}")
    build(f"language: fi\nwording: {own}\n{BOARD}")
    form = Form("output/t-checker.pdf").type(round_fields(1, 1, (2, 2, 2, 0, 0), "A", 1, "", 22))
    assert form["p1_r1_verdict"].endswith("Oikein!") and form["notice"].startswith("Tarkistin ei toimi")
    assert json.dumps("Правильно!") in Path("output/t-checker.html").read_text(encoding="utf-8")


@pytest.mark.parametrize(
    ("keys", "file", "verdict"),
    [
        ("language: uk", "t-checker.pdf", "Roll 1 0 0 5 0 on A: The red die has no 5"),
        ("language: fi\npupils: [{name: Олена, language: uk}]", "t-checker-uk.pdf", "Heitto 1 0 0 5 0, kuvio A: Tark"),
    ],
)
def test_a_ukrainian_form_gives_its_verdicts_in_the_teachers_language_or_english(build, keys, file, verdict):
    build(f"{keys}\n{BOARD}")
    form = Form(f"output/{file}").type(round_fields(1, 1, (1, 0, 0, 5, 0), "A"))
    assert form["p1_r1_verdict"].startswith(verdict) and "?" not in form["notice"] + form["p1_board_taken"]


@pytest.mark.parametrize("language", ["en", "fi"])
@pytest.mark.parametrize(("keys", "least_box"), [("", 10), ("paper: Letter", 10), ("grade: 1\nrounds: 8", 12)])
def test_the_forms_can_be_read_and_typed_in(build, language, keys, least_box):
    materials = "[{kind: board, set: animals}, score-sheet, {kind: score-sheet, game: capture}]"
    assert not build(f"language: {language}\n{keys}\nmaterials: {materials}")["warnings"]
    for file in "output/t-checker.pdf", "output/t-checker-2.pdf":
        pages = Form(file).file
        for page in pages:
            lines = [line for block in page.get_text("dict")["blocks"] for line in block.get("lines", ())]
            assert min(span["size"] for line in lines for span in line["spans"]) >= 9
            widgets = [each for each in page.widgets() if not re.match("notice|rodprint", each.field_name)]
            assert min(each.text_fontsize for each in widgets) >= 9
            assert min(each.rect.height for each in widgets) / MM >= least_box - 0.01
            assert max(each.rect.y1 for each in widgets) < page.rect.height - 5 * MM


def without_words(judged, like):
    """The parts of a report that `like` has."""
    if isinstance(like, dict):
        return {key: without_words(judged[key], value) for key, value in like.items()}
    if isinstance(like, list) and len(like) == len(judged):
        return list(map(without_words, judged, like))
    return judged


@pytest.mark.parametrize(("game", "file"), [("packing", "lesson-checker.pdf"), ("capture", "lesson-checker-2.pdf")])
def test_forms_of_the_first_release_are_judged_as_it_judged_them(run, game, file):
    stored = json.loads((DATA / f"format-1-checker/{game}-forms.json").read_text(encoding="utf-8"))
    run("build", DATA / "format-1-checker/lesson.yaml", "-f", "pdf")
    form = Form(f"output/{file}").type({"rodprint_game": stored["rodprint_game"]}, recalculate=False)
    for each in stored["forms"]:
        judged = run("score", form.type(each["typed"], recalculate=False).save("old.pdf"), "--json", status=None).json
        assert without_words(judged, each["judged"]) == each["judged"]
