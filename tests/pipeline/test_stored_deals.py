"""A stored config with tables, balancing or beginner scoring deals the boards that it always has."""

import json

import pytest

from tests.support.measure import DATA

STORED = json.loads((DATA / "format-1-deals/deals.json").read_text(encoding="utf-8"))


@pytest.mark.parametrize("name", STORED)
def test_a_stored_config_prints_the_same_ids_and_figures(build, name):
    sheets = build(STORED[name]["config"])["sheets"]
    boards = [sheet for sheet in sheets if "tasks" not in sheet]
    dealt = [
        {"id": sheet["id"], "figures": [figure["shape"] for figure in sheet.get("figures", ())]} for sheet in boards
    ]
    assert dealt == STORED[name]["sheets"]
