"""Deals tasks as data, with no page."""

import json
from functools import cache

from generator.config.flags import read_flag
from generator.games.capture.rules import Setup
from generator.games.packing.scoring import STANDARD
from generator.tasks.dealing import Order, deal
from generator.tasks.entries import ENTRIES, plain_entry
from generator.tasks.source import Conditions

LEVELS = "easy", "medium", "hard"
GRADES = range(1, 7)
USUAL_SETUP = Setup()


@cache
def dealt(name, grade, level, count, seeds=1, scoring=STANDARD, setup=USUAL_SETUP):
    """The one task of so many pupils' sheets, in so many classes."""
    order = Order(plain_entry(name), level, grade)
    return [deal(Conditions(pupil % seeds + 1, scoring, setup=setup), pupil, order) for pupil in range(count)]


def tasks(*args, **kwargs):
    return [each.facts() for each in dealt(*args, **kwargs)]


def typed(entry, grade=None, level="medium", who="pupil"):
    """What this entry of `tasks` gives."""
    [given] = read_flag(ENTRIES, "--tasks", json.dumps([entry]))
    return deal(Conditions(), who, Order(given, level, grade))
