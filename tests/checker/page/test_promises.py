"""Nothing that was played is lost or handed to others, whatever is tapped, reloaded or rebuilt."""

import random
from pathlib import Path

import pytest

from tests.support.checker_browsing import screenshot
from tests.support.pdf_engine import round_fields

from .lesson import BOARDS, PERFECT
from .playing import SET_FIELDS, answer, card, press, saved, seen, sit

pytestmark = pytest.mark.xdist_group("browsers")

KIT = "pupils: {}\nmaterials: [{{kind: board, {}, per: pupil}}, {{kind: score-sheet, per: group}}]"
SETS = "set: [animals, buildings, letters, shapes]"
CHECKER = Path("output/t-checker.html")
WON_BY_FIRST = {"g1_sheet": "2", "g1_mode": "2a", "p1_g1_throws": "12 12", "p2_g1_throws": "2"}
STORED = "Object.values(localStorage).join()"


def click_name(page, name):
    page.locator("#class").get_by_role("button", name=name).first.click()


def test_a_finished_game_outlives_any_number_of_new_ones(tablet):
    page = tablet("packing", "rounds: 1")
    sit(page, "Aino", "Eino")
    page.click(f"#{answer(page, **PERFECT, claim=22)}next")
    answer(page, **PERFECT, claim=22)
    for _ in range(3):
        page.click("#new-game")
        card(page).locator(".faces button").first.click()
    page.click("#new-game")
    page.reload()
    page.click("#kept-games summary")
    assert page.locator(".earlier button").count() == 4 and "Aino, <b>Eino</b> · 2 turns" in seen(page)
    page.screenshot(path=screenshot("earlier-games"), full_page=True)
    page.click("#undo-new-game")
    assert page.inner_text("#winner") == "The win is shared: Aino, <b>Eino</b>"


def test_one_button_removes_every_name_and_only_the_tables_are_ever_stored(tablet):
    page = tablet("packing")
    sit(page, "Aino")
    answer(page, **PERFECT, claim=22)
    assert "Aino" in page.evaluate(STORED) and "onni" not in page.evaluate(STORED).lower()
    page.click("#new-game")
    page.click("#kept-games summary")
    assert "may be able to read them" in seen(page)
    page.once("dialog", lambda dialog: dialog.dismiss())
    page.click("#remove-all")
    assert "Aino" in page.evaluate(STORED)
    page.once("dialog", lambda dialog: dialog.accept())
    page.click("#remove-all")
    assert "aino" not in page.evaluate(STORED).lower() and not page.is_visible("#undo-new-game")


def test_a_reload_keeps_what_was_chosen_before_the_first_roll(tablet):
    page = tablet("capture")
    page.evaluate(SET_FIELDS, WON_BY_FIRST)
    for number in 2, 3:  # the file has two games, and makes the third
        press(page, f"g{number - 1}_card", "Play another game")
        page.select_option(f"#g{number}_mode", "1b")
        press(page, f"g{number}_buttons", "No room")
        page.reload()
        assert page.input_value(f"#g{number}_mode") == "1b" and "which sum has no room?" in seen(page)
        press(page, f"g{number}_buttons", "Undo", 12, 12, 12)


@pytest.mark.parametrize("how", ["mouse", "finger"])
def test_a_double_tap_enters_one_roll(tablet, how):
    page = tablet("capture")
    page.select_option("#g1_mode", "1a")
    seven = page.locator("#g1_buttons").get_by_role("button", name="7")
    if how == "mouse":
        seven.dblclick()
    else:
        # The taps carry their own times, so that a busy machine cannot part them.
        seven.scroll_into_view_if_needed()
        box = seven.bounding_box()
        finger = page.context.new_cdp_session(page)
        now = page.evaluate("Date.now() / 1000")
        for later in 0, 0.4, 2:
            for kind, points in ("touchStart", [{"x": box["x"] + 9, "y": box["y"] + 9}]), ("touchEnd", []):
                finger.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points, "timestamp": now + later})
        page.wait_for_function("p2_g1_throws.value")
    assert [page.input_value(f"#p{n}_g1_throws") for n in (1, 2)] == ["7", "7" if how == "finger" else ""]


def test_a_new_pair_does_not_inherit_the_wins(tablet, run):
    page = tablet("capture")
    sit(page, "Aino", "Eino")
    page.evaluate(SET_FIELDS, WON_BY_FIRST)
    first = saved(page)
    page.click("#change-players")
    for name in "Aino", "Eino", "Onni 1", "Onni 2":
        click_name(page, name)
    assert page.text_content("#p1_total") == "" and "New players start a new game" in seen(page)
    page.screenshot(path=screenshot("new-players"), full_page=True)
    page.evaluate(SET_FIELDS, WON_BY_FIRST)
    judged = run("score", first, saved(page), "--json").json
    wins = {each["name"]: each["total"] for each in judged["pupils"]}
    assert wins == {"Aino": 1, "<b>Eino</b>": 0, "Onni 1": 1, "Onni 2": 0} and not judged["warnings"]


def test_a_corrected_name_can_keep_its_wins_and_counts_once(tablet, run):
    page = tablet("capture")
    page.evaluate(SET_FIELDS, WON_BY_FIRST | {"p1_name": "Anio", "p2_name": "Eino"})
    first = saved(page)
    page.fill("#p1_name", "Aino")
    page.click("#keep-scores")
    judged = run("score", first, saved(page), "--json").json
    assert [(each["name"], each["total"]) for each in judged["pupils"]] == [("Aino", 1), ("Eino", 0)]


@pytest.mark.parametrize("boards", [SETS, "generate: 4"])
def test_a_stored_game_keeps_its_boards_when_a_pupil_joins(tablet, build, boards):
    papers = build(KIT.format("[Aino, Eino, Helmi]", boards))["sheets"]
    page = tablet(CHECKER)
    sit(page, "Aino", "Eino")
    points = 11 - papers[1]["figures"][0]["shape"].count("X")
    page.evaluate(SET_FIELDS, round_fields(2, 1, (1, 0, 0, 0, 0), "A", claim=points))
    build(KIT.format("[Aino, Bertta, Eino, Helmi]", boards))
    page.reload()
    assert page.text_content("#p2_total") == str(points) and "Correct!" in page.text_content("#p2_r1_verdict")
    page.click("#new-game")
    page.fill("#p1_name", "Eino")
    page.fill("#p1_board", papers[1]["id"])
    page.evaluate(SET_FIELDS, round_fields(1, 1, (1, 0, 0, 0, 0), "A"))
    assert page.text_content("#p1_total") == str(points) and "but" not in page.text_content("#p1_board_taken")


def test_a_game_whose_boards_are_gone_waits_until_they_are_back(tablet, build):
    config = KIT.format("[Aino, Eino]", "generate: 4")
    build(config)
    page = tablet(CHECKER)
    page.evaluate(SET_FIELDS, round_fields(1, 1, (1, 0, 0, 0, 0), "A") | {"p1_name": "Aino"})
    total = page.text_content("#p1_total")
    build(config, "--seed", "2")
    page.reload()
    assert page.text_content("#p1_total") == "" and not page.is_visible("#undo-new-game")
    build(config)
    page.reload()
    page.click("#undo-new-game")
    assert page.text_content("#p1_total") == total != ""


def test_children_with_no_names_start_on_their_own_boards_and_confirm_them(tablet, build):
    build(KIT.format(8, SETS))
    page = tablet(CHECKER)
    for player, name in enumerate(["Aino", "Eino", "Helmi", "Onni"], 1):
        page.fill(f"#p{player}_name", name)
    assert [page.inner_text(f"#p{n}_board_taken") for n in range(1, 5)] == [f"Board {n}" for n in range(1, 5)]
    page.locator(".seat").nth(1).get_by_role("button", name="Yes").click()
    page.screenshot(path=screenshot("seats"), full_page=True)
    page.click("#start")
    card(page).get_by_role("button", name="another board").click()
    page.screenshot(path=screenshot("board-choice"), full_page=True)
    card(page).get_by_role("button", name="Board 3").click()
    page.reload()
    assert page.text_content("#p1_board_taken") == "Board 3" and seen(page).count("Is this your board?") == 2


def test_a_board_that_is_picked_by_its_picture_is_not_in_doubt(tablet, run):
    page = tablet("packing")
    click_name(page, "Aino")
    page.locator(".seat").first.get_by_role("button", name="another board").click()
    page.locator(".seat").first.get_by_role("button", name="Board 2").click()
    page.click("#start")
    answer(page, (2, 2, 2, 0, 0), "B", claim=10 + BOARDS[1][1].count("X"))
    (player,) = run("score", saved(page), "--json").json["players"]
    assert (player["board"], player["total"]) == (2, 22)


def test_a_saved_record_names_nobody_but_its_players(tablet, build):
    papers = build(KIT.format("[Aino, Eino, Helmi]", "generate: 4"))["sheets"]
    page = tablet(CHECKER)
    fields = {"p1_name": "Aino", "p1_board": papers[2]["id"], "p2_name": "Vieras", "p2_board": "2"}
    page.evaluate(SET_FIELDS, fields | round_fields(1, 1, (1, 0, 0, 0, 0), "A"))
    text = saved(page).read_text(encoding="utf-8")
    assert "doubt" in text and "Helmi" not in text and "Eino" not in text


def test_a_round_that_is_not_checked_is_saved_but_not_counted(tablet, run):
    page = tablet("packing", "rounds: 1")
    sit(page, "Aino")
    answer(page, **PERFECT)
    record = saved(page)
    judged = run("score", record, "--json").json
    assert (judged["players"][0]["total"], judged["over"], judged["winners"]) == (0, False, [])
    assert "2 2 2 0 0" in record.read_text(encoding="utf-8")
    page.fill("#notes", "later")
    assert page.inner_text("#saved") == ""


def test_no_run_of_slips_loses_a_throw(tablet):
    """The model is each game's throws: the one in play, and those that were put away."""
    page = tablet("capture")
    rng = random.Random(21)
    games = []
    now = []

    def throws():
        return sorted(map(int, " ".join(page.input_value(f"#p{n}_g1_throws") for n in (1, 2)).split()))

    for _ in range(30):
        slip = rng.choice(["roll", "roll", "roll", "new", "reload", "back", "escape"])
        if slip == "roll":
            page.select_option("#g1_mode", "1a")
            now.append(rng.choice([each for each in range(2, 13) if each not in now[-1:]]))
            page.locator("#g1_buttons").get_by_role("button", name=str(now[-1]), exact=True).dblclick()
        elif slip == "new":
            page.dblclick("#new-game")
            games += [now] if now else []
            now = []
        elif slip == "back":
            page.goto("about:blank")
            page.go_back()
        elif slip == "reload":
            page.reload()
        else:
            page.keyboard.press("Escape")
        assert throws() == sorted(now)
    page.click("#new-game")
    page.click("#kept-games summary")
    assert len(games) > 1
    for game in games:
        page.locator(".earlier button").last.dispatch_event("click")
        assert throws() == sorted(game)
