"""A note that is left off the page, or a name that is turned round, does not change a stored class's boards."""

import json

import pytest

from generator import build_text
from tests.support.measure import DATA

STORED = json.loads((DATA / "format-1-boards/notes.json").read_text(encoding="utf-8"))


@pytest.mark.parametrize("stored", STORED)
def test_a_pupil_keeps_their_generated_board_however_the_name_is_printed(stored):
    sheets = build_text(stored["config"], {"class.csv": stored["list"].encode()})["sheets"]
    assert [" ".join(figure["shape"] for figure in sheet["figures"]) for sheet in sheets] == stored["boards"]
