"""What `rodprint score` makes of saved forms."""

import csv
import json
from pathlib import Path

import pytest

from tests.support.measure import DATA
from tests.support.pdf_engine import Form, round_fields

from .forms import BOARD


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


def without_words(judged, like):
    """The parts of a report that `like` has."""
    if isinstance(like, dict):
        return {key: without_words(judged[key], value) for key, value in like.items()}
    if isinstance(like, list) and len(like) == len(judged):
        return list(map(without_words, judged, like))
    return judged


def with_held_rods_scored(judged):
    """The one rule that has changed: a round with a held rod has the best score."""
    held = [
        (player, each) for player in judged["players"] for each in player["rounds"] if "withheld" in each["problems"]
    ]
    for player, each in held:
        player["total"] += each["best"] - each["points"]
        each["points"] = each["best"]
    return judged


@pytest.mark.parametrize(("game", "file"), [("packing", "lesson-checker.pdf"), ("capture", "lesson-checker-2.pdf")])
def test_forms_of_the_first_release_are_judged_as_it_judged_them(run, game, file):
    stored = json.loads((DATA / f"format-1-checker/{game}-forms.json").read_text(encoding="utf-8"))
    run("build", DATA / "format-1-checker/lesson.yaml", "-f", "pdf")
    form = Form(f"output/{file}").type({"rodprint_game": stored["rodprint_game"]}, recalculate=False)
    for each in stored["forms"]:
        judged = run("score", form.type(each["typed"], recalculate=False).save("old.pdf"), "--json", status=None).json
        expected = with_held_rods_scored(each["judged"]) if game == "packing" else each["judged"]
        assert without_words(judged, expected) == expected
