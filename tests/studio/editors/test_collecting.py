"""Collecting a class's results."""

import csv
import io
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.support.browsing import choose_files, downloaded

from .dialogs import GAMES

pytestmark = pytest.mark.xdist_group("browsers")


def test_results_are_those_of_the_command_line(page, run):
    page.evaluate("location.hash = 'results'")
    Path("broken.pdf").write_bytes(b"%PDF-1.4")
    choose_files(page, page.locator("#add-results"), [GAMES[0], Path("broken.pdf")])
    expect(page.locator("#results-count")).to_have_text("1 game counted.")
    expect(page.locator(".problem").first).to_contain_text("broken.pdf")
    page.get_by_role("button", name="Leave out broken.pdf").click()
    choose_files(page, page.locator("#add-results"), GAMES)
    expect(page.locator("#results-count")).to_have_text("3 games counted.")
    for game in GAMES:
        Path(game.name).write_bytes(game.read_bytes())
    run("score", *(game.name for game in GAMES), "--lang", "en", "--csv", "class.csv")
    table = downloaded(page, "#download-csv")
    assert table == Path("class.csv").read_bytes()
    assert page.locator("#results-games tr").count() == len(list(csv.reader(io.StringIO(table.decode()))))


def test_games_that_are_opened_on_the_first_screen_go_to_the_results_and_faults_are_in_words(page):
    page.evaluate("location.hash = ''")
    # Rods of 7 squares in a figure of 12 give 10 − 5 points.
    Path("table.yaml").write_text("players: [{name: Aino, rounds: [{roll: 2 1 1 0 0, area: 12, claim: 9}]}]")
    choose_files(page, page.locator("#open-file"), [Path("table.yaml"), GAMES[0]])
    expect(page.locator("#results-count")).to_have_text("2 games counted.")
    assert b"Your own points, 9, are wrong" in downloaded(page, "#download-csv")
    expect(page.locator("#results-games")).not_to_contain_text("wrong-points")
    expect(page.locator("#results-games .remarks").first).to_contain_text("10 − 5")
