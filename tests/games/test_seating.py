"""A stored tournament keeps its seating, to which the printed score sheets and the results belong."""

import json

import pytest

from generator.games.seating import seating
from tests.support.measure import DATA

STORED = json.loads((DATA / "format-2-seating/seatings.json").read_text())


@pytest.mark.parametrize("stored", STORED, ids=lambda stored: f"{stored['pupils']} pupils, {stored['games']} games")
def test_a_seed_gives_the_seating_that_it_gave_before(stored):
    games = seating(stored["pupils"], stored["table_size"], stored["games"], stored["seed"])
    assert [list(map(list, game)) for game in games] == stored["seating"]
