"""Pins what each type of task deals, so that a change to it is never an accident."""

import hashlib
import json
from pathlib import Path

from generator.tasks.catalogue import TASKS, task_type
from generator.tasks.dealing import Order, deal
from generator.tasks.entries import plain_entry
from generator.tasks.grades import LEVELS
from generator.tasks.source import Conditions

PINS = Path(__file__).resolve().parent.parent / "tests/data/dealt-tasks.json"
TYPES = [name for name in TASKS if name != "text"]


def fingerprint(name: str) -> str:
    """Of one pupil's task at each level of each usual grade."""
    orders = [Order(plain_entry(name), level, grade) for grade in task_type(name).grades for level in LEVELS]
    tasks = [deal(Conditions(), ("Aino Esimerkki", 1), order).facts() for order in orders]
    return hashlib.sha256(json.dumps(tasks, sort_keys=True).encode()).hexdigest()[:16]


def refresh() -> None:
    PINS.write_text(json.dumps({name: fingerprint(name) for name in TYPES}, indent=1) + "\n", encoding="utf-8")
