"""The score sheets on paper."""

import re
from xml.etree import ElementTree

import pytest

from tests.support import measure
from tests.support.measure import labels, size, texts, with_class

FIRST = "output/t-001.svg"
POINT = 25.4 / 72


def sheet(keys=""):
    return f"materials: [{{kind: score-sheet, checker: no, {keys}}}]"


def type_sizes(svg):
    """In points, of everything above the footer."""
    root = ElementTree.parse(svg).getroot()
    foot = float(root.get("viewBox").split()[3]) - 13
    places = (re.search(r" (\S+)\).* scale\((\S+) ", e.get("transform", "")) for e in root.iter())
    return [1000 * float(place[2]) / POINT for place in places if place and float(place[1]) < foot]


@pytest.mark.parametrize("paper", ["A4", "Letter"])
@pytest.mark.parametrize("language", ["en", "fi"])
@pytest.mark.parametrize("game", ["packing", "capture"])
@pytest.mark.parametrize(("grade", "box"), [(3, 10), (1, 12)])
def test_a_tables_sheet_is_one_page_with_room_to_read_and_write(build, paper, language, game, grade, box):
    flags = "--paper", paper, "--language", language, "--grade", grade
    made = build(sheet(f"game: {game}"), *flags, formats="svg")
    assert (made["sheets"][0]["pages"], made["warnings"]) == ([1], [])
    assert min(type_sizes(FIRST)) >= 9
    assert min(size(blank)[1] for blank in with_class(FIRST, "blank")) >= box


@pytest.mark.parametrize("game", ["packing", "capture"])
@pytest.mark.parametrize("top", ["support: large, capitals", "paper: A5", "rounds: 12\npaper: A5\ngrade: 1"])
def test_nothing_collides_in_large_print_on_small_paper_or_in_a_long_game(build, game, top):
    assert build(f"language: fi\n{top}\n{sheet(f'game: {game}')}", formats="pdf,svg")["warnings"] == []
    measure.assert_good_pages("output/t.pdf")
    assert min(type_sizes(FIRST)) >= (12 if "large" in top else 9)


@pytest.mark.parametrize("game", ["packing", "capture"])
def test_the_smallest_paper_still_takes_a_sheet(build, game):
    assert build(sheet(f"game: {game}"), "--paper", "100x100mm", "--language", "fi")["sheets"]


def test_the_look_up_strips_have_the_right_points(build):
    build(sheet("players: 2"))
    [page] = texts("output/t.pdf")
    for row in ("squares? 1 2 3", "empty squares 9 8 7", "left over −2 −4 −6", "layer 12 13", "layers 24 26"):
        assert row in page
    assert "Points 22 23 24" in page


@pytest.mark.parametrize("players", [2, 4])
def test_a_beginners_sheet_has_no_minus_points_and_one_layer(build, players):
    build(f"scoring: beginner\n{sheet(f'players: {players}')}", formats="svg,pdf")
    words = " ".join(labels(FIRST))
    assert "−" not in words and "layers" not in words.lower()
    assert "Points 9 8 7 6 5 4 3 2 1 0" in texts("output/t.pdf")[0]


@pytest.mark.parametrize(
    ("keys", "results"),
    [
        ("mode: 1a", ["You win!", "Lose a turn.", "Lose a turn."]),
        ("mode: 1b", ["You win!", "You lose.", "You lose."]),
        ("mode: 1c", ["You win!", "Lose a turn.", "You lose."]),
        ("mode: 1c, dice: [0 1 2 3, d4]", ["You win!", "Lose a turn."]),
        ("mode: 2a", ["You win!", "You win!"]),
    ],
)
def test_a_class_with_one_way_to_win_is_told_only_that(build, keys, results):
    build(
        f"materials: [{{kind: score-sheet, game: capture, checker: no}}, {{kind: capture-sheet, {keys}}}]",
        formats="svg",
    )
    assert [label for label in labels(FIRST) if label.startswith(("You ", "Lose "))] == results


def test_the_youngest_are_told_only_the_ways_that_their_sheets_offer(build):
    build(f"grade: 1\n{sheet('game: capture')}", formats="svg")
    results = [label for label in labels(FIRST) if re.match(r"\d[abc]", label)]
    assert results == ["1a: Lose a turn.", "2a: You win!", "1a: Lose a turn.", "2a: Draw your block."]
