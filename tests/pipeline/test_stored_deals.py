"""A stored config with a grade, cards, balancing or beginner scoring deals what it always has."""

import json

import pytest

from tests.support.measure import DATA

STORED = json.loads((DATA / "format-1-deals/deals.json").read_text(encoding="utf-8"))


@pytest.mark.parametrize("name", STORED)
def test_a_stored_config_prints_the_same_ids_figures_and_answers(build, name):
    sheets = build(STORED[name]["config"])["sheets"]
    dealt = [
        {
            "id": sheet["id"],
            "figures": [figure["shape"] for figure in sheet.get("figures", ())],
            "answers": [task["answer"] for task in sheet.get("tasks", ())],
        }
        for sheet in sheets
    ]
    assert dealt == STORED[name]["sheets"]
