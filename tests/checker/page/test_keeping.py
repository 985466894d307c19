"""The game that the browser keeps."""

import json
from pathlib import Path

import pytest

from tests.support.checker_browsing import eventually
from tests.support.measure import DATA

from .lesson import CLASS, PERFECT
from .playing import answer, seen, sit

pytestmark = pytest.mark.xdist_group("browsers")


def test_a_second_tab_loses_nothing(tablet):
    first = tablet("packing")
    second = tablet("packing")
    # Some browsers tell a page from a file nothing of what another tab stores.
    second.add_init_script("addEventListener('storage', event => event.stopImmediatePropagation())")
    second.reload()
    answer(first, **PERFECT, claim=22)
    eventually(lambda: "22" in second.evaluate("Object.values(localStorage).join()"), True)
    second.fill("#p2_name", "Eino")
    eventually(lambda: first.input_value("#p2_name"), "Eino")
    for page in first, second:
        page.reload()
        assert (page.text_content("#p1_total"), page.input_value("#p2_name")) == ("22", "Eino")


def test_a_new_game_can_be_undone_also_after_a_reload(tablet):
    page = tablet("packing")
    sit(page, "Aino", "Eino")
    answer(page, **PERFECT, claim=22)
    page.tap("#new-game")
    page.tap("#new-game")
    assert page.text_content("#p1_total") == page.input_value("#p1_r1_white") == page.input_value("#p1_name") == ""
    page.reload()
    page.tap("#same-players")
    assert page.input_value("#p2_name") == CLASS[1]
    page.tap("#undo-new-game")
    assert page.text_content("#p1_total") == "22" and "Your turn, <b>Eino</b>" in seen(page)


def test_the_players_are_told_when_the_browser_keeps_nothing(tablet):
    page = tablet("packing")
    page.add_init_script("Storage.prototype.setItem = () => { throw new Error('full'); }")
    page.reload()
    answer(page, **PERFECT, claim=22)
    assert "does not keep the game" in page.inner_text("#notice") and "You get 22" in seen(page)


@pytest.mark.parametrize("file", ["lesson-checker.html", "lesson-checker-2.html"])
def test_a_game_that_the_first_release_stored_goes_on_with_the_same_ids(tablet, run, file):
    stored = json.loads((DATA / "format-1-checker/browser-storage.json").read_text(encoding="utf-8"))[file]
    run("build", DATA / "format-1-checker/lesson.yaml", "-f", "pdf")
    page = tablet(Path("output") / file)
    page.evaluate(
        """({key, values}) => {
            localStorage.clear();
            localStorage.setItem(`rodprint:${location.pathname}:${key}`, JSON.stringify(values));
        }""",
        stored,
    )
    page.reload()
    found = page.evaluate("Object.fromEntries([...document.querySelectorAll('[id]')].map(e => [e.id, e.value]))")
    assert found.keys() >= set(stored["ids"])
    assert found.items() >= (stored["values"] | stored["shown"]).items()
    assert ("Round 2 of 4" if "p1_r1_white" in found else "Game 2") in seen(page)


def test_a_stored_game_of_format_2_has_its_board_and_its_earlier_game(tablet, run):
    stored = json.loads((DATA / "format-2-checker/browser-storage.json").read_text(encoding="utf-8"))
    run("build", DATA / "format-2-checker/lesson.yaml", "-f", "pdf")
    page = tablet(Path("output/lesson-checker.html"))
    page.evaluate(
        """stored => Object.entries(stored).forEach(([key, value]) =>
            localStorage.setItem(key.replace('PATH', location.pathname), JSON.stringify(value)))""",
        stored,
    )
    page.reload()
    assert (page.text_content("#p1_board_taken"), page.text_content("#p1_r1_points")) == ("Board 2", "6")
    assert "Onni 1" in page.text_content(".earlier")
