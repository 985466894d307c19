"""A note that is left off the page does not change the boards that a stored class list deals."""

import json

import pytest

from generator import build_text
from tests.support.measure import DATA

STORED = json.loads((DATA / "format-1-boards/notes.json").read_text(encoding="utf-8"))


@pytest.mark.parametrize("stored", STORED["classes"], ids=lambda stored: stored["list"].split("\n")[0])
def test_a_pupil_with_a_note_keeps_their_generated_board(stored):
    sheets = build_text(STORED["config"], {"class.csv": stored["list"].encode()})["sheets"]
    assert [" ".join(figure["shape"] for figure in sheet["figures"]) for sheet in sheets] == stored["boards"]
