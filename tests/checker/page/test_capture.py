"""Grid capture, turn by turn."""

import random

import pytest

from generator.games.capture.rules import MODES
from tests.support.checker_browsing import eventually, screenshot
from tests.support.played_games import capture_game

from .lesson import SHEETS
from .playing import SET_FIELDS, press, printed_pages, saved, seen, sit

pytestmark = pytest.mark.xdist_group("browsers")


def test_territory_ends_at_the_second_pass(tablet):
    page = tablet("capture")
    sit(page, "Aino", "Eino")
    page.select_option("#g1_mode", "3a")
    press(page, "g1_buttons", *[12] * 14, 11, 12, 2, 2, 9, "No room", 8)
    assert page.inner_text("#g1_verdict") == "<b>Eino</b> wins with 98 squares to 97"
    enabled = page.locator("#g1_buttons button:enabled:visible")
    assert enabled.all_inner_texts() == ["Undo"]
    page.screenshot(path=screenshot("capture-over"), full_page=True)
    enabled.tap()
    assert "Not over yet" in page.text_content("#g1_verdict") and page.text_content("#p2_total") == ""


def test_no_room_is_about_the_player_in_turn(tablet):
    page = tablet("capture")
    page.select_option("#g1_mode", "1a")
    press(page, "g1_buttons", 7, 5, "No room")
    assert [page.input_value(f"#p{n}_g1_throws") for n in (1, 2)] == ["7", "5"]
    assert "Player 1, which sum has no room?" in seen(page)
    press(page, "g1_buttons", 9, 4, "No room", "Undo", 3)
    assert [page.input_value(f"#p{n}_g1_throws") for n in (1, 2)] == ["7 9x 3", "5 4"]


def test_a_miss_is_explained_to_the_one_who_rolled(tablet):
    page = tablet("capture")
    sit(page, "Aino", "Onni 1")
    assert page.locator("#g1_starter option").all_inner_texts() == ["Aino", "Onni 1"]
    page.fill("#g1_sheet", "2")
    page.select_option("#g1_mode", "1c")
    press(page, "g1_buttons", 7, 3, 8, 4, 6)
    assert "Aino, your 6 is too big: you have only 5 squares free." in seen(page)
    press(page, "g1_buttons", 2, 4)
    assert "Aino, your 4 is a dead end: it would leave 1 square" in seen(page) and "Onni 1 wins" in seen(page)


def test_a_count_is_not_called_wrong_while_it_is_typed(tablet):
    page = tablet("capture")
    page.select_option("#g1_mode", "3a")
    press(page, "g1_buttons", 12, 11)
    page.type("#p1_g1_cells", "1")
    assert "add up" not in seen(page)
    page.keyboard.press("Tab")
    eventually(lambda: "your rolls add up to 12 squares" in seen(page), True)
    assert page.get_attribute("#p1_g1_cells", "aria-invalid") == "true"


def tap_turns(page, number, game):
    """Tells the page only what the players see on their paper, and checks that it never ends the game early."""
    page.evaluate(
        """([number, turns]) => {
            const buttons = () => [...document.querySelectorAll(`#g${number}_buttons button`)]
                .filter(each => !each.disabled && !each.hidden);
            const find = label => buttons().find(each => each.textContent === label);
            for (const [sum, call] of turns) {
                if (call === 'no-room') find('No room').click();
                find(String(sum)).click();
                const missed = ['too-big', 'stranding'].includes(call);
                if (find('There is room')) find(missed ? 'No room' : 'There is room').click();
            }
        }""",
        [number, game.turns],
    )
    if game.ending.why == "deadlock" and "Not over" in page.text_content(f"#g{number}_verdict"):
        press(page, f"g{number}_buttons", "Neither of us can finish")


@pytest.mark.parametrize("mode", MODES)
def test_a_match_of_any_length_ends_each_game_as_the_referee_does(tablet, run, mode):
    page = tablet("capture")
    rng = random.Random(mode)
    winners = []
    for number in range(1, 7):
        sheet = 1 if number == 1 and mode.startswith("territory") else 2 + number % 2
        game = capture_game(SHEETS[sheet - 1]._replace(mode=mode), rng)
        settings = {name: value for name, value in game.fields(number).items() if name.startswith("g")}
        page.evaluate(SET_FIELDS, settings | {f"g{number}_sheet": str(sheet)})
        tap_turns(page, number, game)
        winners.append(None if game.ending.winner is None else f"Player {game.ending.winner + 1}")
        assert page.inner_text(f"#g{number}_verdict").startswith(winners[-1] or "A tie"), game
        press(page, f"g{number}_card", "Play another game")
    page.reload()
    page.click("#g6_finish")
    assert "lead" not in page.inner_text("#winner")
    judged = run("score", saved(page), "--json").json
    assert [game["winner"] for game in judged["games"]] == winners
    assert judged["winners"]
    assert page.inner_text("#winner").endswith(", ".join(judged["winners"])) and len(printed_pages(page)) == 1
