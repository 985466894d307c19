"""A tournament's seating, and its chart and diplomas before and after the games."""

import json
import re
from collections import Counter
from itertools import combinations
from pathlib import Path

import pytest

from generator.games.seating import seating
from generator.resources import ready_configs
from tests.support.measure import DATA, assert_good_pages, texts

NAMES = ["Aino", "Eino", "Onni", "Helmi", "Leo", "Aada", "Elias", "Venla", "Toivo"]
NINE = f"pupils: [{', '.join(NAMES)}]\ngroup-size: 3\nrounds: 1\nmaterials: [tournament]"


def meetings(games):
    return Counter(frozenset(pair) for game in games for table in game for pair in combinations(table, 2))


@pytest.mark.parametrize(
    ("size", "games", "classes"),
    [
        (4, 3, range(13, 41)),
        (4, 5, range(15, 41)),
        (4, 6, [23, 24]),
        (4, 7, [21, 24]),
        (3, 7, [15, 17]),
        (3, 4, [9, *range(11, 41)]),
        (2, 5, range(5, 41)),
        (2, 12, [13, 14]),
    ],
)
def test_nobody_meets_an_opponent_twice_where_that_is_possible(size, games, classes):
    for pupils in classes:
        plan = seating(pupils, size, games, 1)
        assert len(plan) == games and max(meetings(plan).values()) == 1, pupils
        for game in plan:
            sizes = [len(table) for table in game]
            assert sorted(pupil for table in game for pupil in table) == list(range(pupils))
            assert max(sizes) <= size and max(sizes) - min(sizes) <= 1
        alone = [table for game in plan for table in game if len(table) == 1]
        assert len(alone) == len(set(alone))


def test_a_small_class_meets_again_as_seldom_as_it_can(build):
    """At two tables of four, each new table has at least two pairs from the old ones."""
    [sheet] = build("pupils: 8\nmaterials: [{kind: tournament, games: 2}]")["sheets"]
    met = meetings(sheet["seating"])
    assert met.total() - len(met) == sheet["repeats"] == 4
    assert "meet more than once" in texts("output/t.pdf")[0]


def test_the_ready_tournament_has_a_score_sheet_for_each_table_of_each_game(build):
    built = build(ready_configs()["tournament"].read_text(encoding="utf-8"), "--pupils", ", ".join(NAMES))
    tournament, *rest = built["sheets"]
    tables = [table for game in tournament["seating"] for table in game]
    assert [sheet["pupils"] for sheet in rest if sheet["kind"] == "score-sheet"] == tables
    seats, chart, *diplomas = texts("output/t.pdf")[:5]
    assert all(" ".join(table) in seats for table in tables)
    assert " ".join(NAMES) in chart
    assert [place in page for place, page in zip(["first", "second", "third"], diplomas, strict=True)] == [True] * 3


def test_an_odd_pupil_in_grid_capture_plays_the_teacher(build, refuse):
    [sheet] = build("pupils: 5\nmaterials: [{kind: tournament, game: capture, diplomas: nobody}]")["sheets"]
    assert sorted(map(len, sheet["seating"][0])) == [1, 2, 2] and "the teacher" in texts("output/t.pdf")[0]
    assert refuse("pupils: 4\nmaterials: [{kind: score-sheet, per: match}]")[0]["code"] == "match-needs-tournament"


def play(tables_by_game, away=()):
    """Each pupil fills a strip with white rods, for 10 + its length. Returns each one's points in each game."""
    points = {name: [] for name in NAMES}
    for game, tables in enumerate(tables_by_game):
        for number, table in enumerate(tables):
            players = []
            for name in (name for name in table if (name, game) not in away):
                length = 2 + (NAMES.index(name) * (game + 1)) % 5
                points[name].append(10 + length)
                played = {"figure": "A", "roll": [length, 0, 0, 0, 0], "layers": 1}
                players.append({"name": name, "board": ["X" * length + "/"], "rounds": [played]})
            # The files' names are in no useful order.
            record = Path(f"games/{number}-{9 - game}.json")
            record.parent.mkdir(exist_ok=True)
            record.write_text(json.dumps({"game": "packing", "rounds": 1, "players": players}))
    return points


def test_the_results_fill_in_the_chart_and_the_diplomas(build, run):
    [sheet] = build(f"title: Spring cup\n{NINE}")["sheets"]
    points = play(sheet["seating"], away=[("Eino", 0)])
    for _ in range(2):  # the first chart is then among the games
        run("score", "games", "--chart", "games/chart.pdf", "--lesson", "t.yaml")
    chart, *diplomas = texts("games/chart.pdf")
    places = {name: 1 + sum(sum(other) > sum(own) for other in points.values()) for name, own in points.items()}
    for name, own in points.items():
        assert " ".join(map(str, [name, *own, sum(own), places[name]])) in chart
    winners = sorted((name for name in NAMES if places[name] <= 3), key=lambda name: (places[name], name))
    assert len(diplomas) == len(winners) >= 3
    for name, page in zip(winners, diplomas, strict=True):
        assert f"Spring cup {places[name]} {name} won" in page and f"{sum(points[name])} points" in page
    assert_good_pages("games/chart.pdf")


def test_the_chart_needs_no_lesson_and_never_replaces_a_game(run):
    play([[NAMES[:3]]])
    run("score", "games", "--chart", "chart.pdf", "--lang", "fi")
    assert "Onni voitti turnauksen" in texts("chart.pdf")[1]
    filled = (DATA / "format-1" / "packing-filled.pdf").read_bytes()
    Path("table.pdf").write_bytes(filled)
    assert "a name of its own" in run("score", "--chart", "table.pdf", "games", status=2).stderr
    assert Path("table.pdf").read_bytes() == filled


def test_the_chart_tells_of_a_table_whose_file_is_missing(build, run):
    [sheet] = build(NINE)["sheets"]
    first, second, *rest = sheet["seating"]
    play([first, second[:-1], *rest])
    chart = ("score", "games", "--chart", "chart.pdf", "--lesson", "t.yaml")
    assert f"No results were found for: game 2, table {len(second)}." in run(*chart).stderr
    players = [{"name": name, "board": ["XX/", "XXX/"], "rounds": []} for name in second[-1]]
    Path("games/late.yaml").write_text(json.dumps({"game": "packing", "rounds": 2, "players": players}))
    told = run(*chart).stderr
    assert "No results" not in told and re.search(r"not over: \S*late.yaml", told)


def test_a_match_s_score_sheet_says_which_game_and_table_it_is_for(build):
    build("pupils: 8\nmaterials: [{kind: tournament, diplomas: nobody, games: 2}, {kind: score-sheet, per: match}]")
    for page, (game, table) in zip(texts("output/t.pdf")[-4:], [(1, 1), (1, 2), (2, 1), (2, 2)], strict=True):
        assert f"game {game}, table {table}" in page
