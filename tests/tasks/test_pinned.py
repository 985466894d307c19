"""Dealt tasks change only on purpose, since a teacher's reprint has to match the sheet that was lost."""

import json
import runpy

import pytest

from tests.support.measure import ROOT

SCRIPT = runpy.run_path(str(ROOT / "scripts/dealt_tasks.py"))
PINNED = json.loads(SCRIPT["PINS"].read_text(encoding="utf-8"))


@pytest.mark.parametrize("name", SCRIPT["TYPES"])
def test_a_type_deals_what_it_did(name):
    advice = "if this is meant, say so in CHANGELOG.md and run scripts/refresh.py dealt_tasks"
    assert SCRIPT["fingerprint"](name) == PINNED.get(name), advice
