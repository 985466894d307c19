"""The packing game, round by round."""

import random
from pathlib import Path

import pytest

from generator.text.wording import printed
from tests.support import oracle
from tests.support.checker_browsing import eventually, screenshot
from tests.support.pdf_engine import round_fields
from tests.support.played_games import best_move, packing_fields

from .lesson import BOARDS, CLASS, LONG_NAMES, PERFECT
from .playing import DRAWN_RODS, SET_FIELDS, answer, card, in_sight, printed_pages, saved, seen, sit

pytestmark = pytest.mark.xdist_group("browsers")


def test_a_whole_game_goes_round_by_round_and_is_saved_and_printed(tablet, run):
    page = tablet("packing")
    sit(page, "Aino", "Eino")
    rng = random.Random(4)
    totals = [0, 0]
    for turn in range(1, 5):
        for player in (1, 2) if turn % 2 else (2, 1):
            assert card(page).locator("header > *").all_inner_texts() == [
                f"Your turn, {CLASS[player - 1]}",
                f"Board {player}",
                f"Round {turn} of 4",
            ]
            assert "winner" not in page.text_content("#winner")
            shape = BOARDS[player - 1][turn - 1]
            roll = oracle.tight_throw(rng, shape.count("X"))
            layers, spare = best_move(shape, roll)
            prefix = answer(page, roll, "ABCD"[turn - 1], layers, spare, oracle.best(shape, roll))
            totals[player - 1] += oracle.best(shape, roll)
            assert "Correct!" in seen(page)
            page.click(f"#{prefix}best_button")
            drawn = page.evaluate(DRAWN_RODS, f"#{prefix}best")
            assert oracle.placed_volume(shape, roll, drawn, layers) == oracle.volume(roll) - sum(spare)
            page.click(f"#{prefix}next")
    page.reload()
    winner = CLASS[totals.index(max(totals))]
    assert page.inner_text("#winner") == f"The winner is {winner}" and not page.locator("b").count()
    page.screenshot(path=screenshot("packing-results"), full_page=True)
    judged = run("score", saved(page), "--json").json
    assert [(each["name"], each["total"], each["board"]) for each in judged["players"]] == [
        (CLASS[0], totals[0], 1),
        (CLASS[1], totals[1], 2),
    ]
    assert judged["over"] and not judged["warnings"]
    (text,) = printed_pages(page)
    assert winner in text and text.count("Correct!") == 8


def test_the_answer_is_told_only_after_the_childs_own(tablet):
    page = tablet("packing")
    sit(page, "Aino")
    answer(page, (4, 2, 0, 2, 0), "D")
    page.click("#p1_r1_check")
    assert "type them first" in seen(page) and "26" not in seen(page)
    page.keyboard.type("2")
    assert "wrong" not in seen(page) and "26" not in seen(page) and not in_sight(page, "#p1_r1_best_button")
    page.click("#show-results")
    assert "26" not in seen(page) and "26" not in printed_pages(page)[0]
    page.reload()
    assert "26" not in seen(page)
    page.fill("#p1_r1_claim", "26")
    page.press("#p1_r1_claim", "Enter")
    assert "You get 26 points" in seen(page) and "Correct!" in seen(page)


def test_a_message_names_the_die_and_marks_its_box(tablet):
    page = tablet("packing")
    answer(page, (1, 0, 0, 5, 0), "A", claim=3)
    assert "The red die has no 5" in seen(page) and not page.is_visible("#p1_r1_next")
    assert [each.get_attribute("id") for each in page.locator("[aria-invalid=true]").all()] == ["p1_r1_red"]
    card(page).get_by_role("group", name="red").get_by_role("button", name="1").tap()
    assert page.input_value("#p1_r1_red") == "1" and "has no" not in seen(page)


def test_rods_left_over_are_picked_as_rods_and_a_better_figure_is_named(tablet):
    page = tablet("packing")
    answer(page, (6, 1, 0, 1, 0), "B")
    assert not in_sight(page, "#p1_r1_left")
    card(page).locator(".in-figure").get_by_role("button", name="red").tap()
    page.tap(".round:visible .minus")
    page.keyboard.type("8\n")
    assert page.input_value("#p1_r1_left") == "4" and "You get −8 points" in seen(page)
    assert "Figure A was still free, and would have given 22 points" in seen(page)
    page.screenshot(path=screenshot("packing-round"), full_page=True)
    page.fill("#p1_r1_red", "0")
    assert page.input_value("#p1_r1_left") == ""


def test_the_best_packing_is_for_this_figure_and_shows_what_is_left_over(tablet):
    page = tablet("packing")
    answer(page, (4, 1, 1, 0, 1), "B", spare=[5], claim=-10)
    page.tap("#p1_r1_best_button")
    assert "The best on figure B: −2 × 5 = −10" in page.inner_text("#p1_r1_best")
    assert page.get_attribute("#p1_r1_best .pile", "aria-label") == "yellow"


def test_a_round_that_is_open_elsewhere_is_pointed_out_and_nobody_wins_early(tablet):
    page = tablet("packing", "rounds: 1")
    sit(page, "Aino", "Eino", *LONG_NAMES)
    page.locator("#standings").get_by_role("button", name=LONG_NAMES[0]).tap()
    answer(page, **PERFECT, claim=22)
    assert page.locator("#open-rounds button").all_inner_texts() == ["Aino, round 1", "<b>Eino</b>, round 1"]
    page.tap("#show-results")
    assert page.inner_text("#winner") == f"In the lead: {LONG_NAMES[0]}"
    page.locator("#open-rounds button").first.tap()
    assert "Your turn, Aino" in seen(page)


def test_children_pick_their_names_and_see_their_own_board(tablet):
    page = tablet("packing")
    for name in "Onni 2", "Onni 1", "Eino":
        page.locator("#class").get_by_role("button", name=name).tap()
    page.select_option("#starter", label="Onni 1")
    assert [page.inner_text(f"#p{n}_board_taken") for n in (1, 2, 3)] == ["Board 2", "Board 1", "Board 2"]
    assert "Your turn, Onni 1" in seen(page)
    cells = [each.get_attribute("d").count("M") for each in card(page).locator(".choices .cells").all()]
    assert cells == [shape.count("X") for shape in BOARDS[0]]
    page.fill("#p3_board", "1")
    assert page.inner_text("#p3_board_taken") == "Board 1 is used, but <b>Eino</b> was given Board 2"


def test_a_doubt_about_the_board_goes_into_the_saved_record(tablet, run):
    page = tablet("packing")
    page.locator("#class").get_by_role("button", name="Aino").tap()
    page.fill("#p1_board", "2")
    page.tap("#start")
    answer(page, **PERFECT, claim=22)
    judged = run("score", saved(page), "--json", status=1).json
    assert judged["problems"] == ["board-mismatch"]
    assert judged["players"][0]["board_taken"] == "Board 2 is used, but Aino was given Board 1"


def test_beginners_are_asked_no_layers_and_see_no_minus_points(tablet, run):
    page = tablet("packing", "scoring: beginner")
    answer(page, (1, 3, 2, 0, 0), "A", None, [2], 7)
    assert "You get 7 points" in seen(page) and " layer" not in seen(page) and "+/" not in seen(page)
    assert run("score", saved(page), "--json").json["players"][0]["total"] == 7


@pytest.mark.parametrize("keys", ["", "scoring: beginner\npacking-dice: {white: 0 1 2 3 8 9, red: none}"])
def test_a_saved_record_is_judged_as_the_page_judged_it(tablet, run, keys):
    page = tablet("packing", keys)
    dice = page.evaluate("DATA.dice")
    rng = random.Random(keys)
    for _ in range(4):
        typed = packing_fields(rng, dict(enumerate(BOARDS, 1)), 4, 4, dice, 1 if keys else 2)
        names = {"p1_name": 'a: "b" #c', "p2_name": "null", "p3_name": "[1, 2]\u2028", "p4_name": "Олена 🙂"}
        page.evaluate(SET_FIELDS, typed | names)
        judged = run("score", saved(page), "--json", status=None).json
        assert [player["name"] for player in judged["players"]] == [name.strip() for name in names.values()]
        for number, player in enumerate(judged["players"], 1):
            assert int(page.text_content(f"#p{number}_total") or 0) == player["total"]


def test_plurals_follow_the_languages_own_rule(tablet):
    page = tablet("packing", "language: uk")
    said = page.evaluate("Array.from({length: 140}, (_, n) => say('screen.points', {n: n - 14}))")
    assert said == [printed("uk")("screen.points", n=n) for n in range(-14, 126)]
    assert len({text.split()[-1] for text in said}) == 3


def test_without_boards_the_area_is_typed_and_saved(tablet, build, run):
    build("materials: [score-sheet]")
    page = tablet(Path("output/t-checker.html"))
    for name, text in round_fields(1, 1, (2, 2, 1, 0, 0), 12, 1, None, 7).items():
        page.fill(f"#{name}", text)
    page.click("#p1_r1_check")
    assert "You get 7 points" in seen(page)
    assert run("score", saved(page), "--json").json["players"][0]["total"] == 7


def test_the_best_packing_comes_into_view_and_figures_have_their_details(tablet, build):
    figure = "{shape: XXX/XXX/XXX, details: [eye 0.5 0.5]}"
    build(f"rounds: 1\nmaterials: [{{kind: board, figures: [{figure}]}}, score-sheet]")
    page = tablet(Path("output/t-checker.html"))
    assert not in_sight(page, "#p1_board") and card(page).locator(".choices .detail").count() == 2
    answer(page, (4, 1, 1, 0, 1), "A", spare=[5], claim=-10)
    page.tap("#p1_r1_best_button")
    eventually(lambda: page.evaluate("p1_r1_best.getBoundingClientRect().bottom <= innerHeight"), True)
