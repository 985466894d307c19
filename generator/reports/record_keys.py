"""Tells a game record from other YAML, for `score` to take from a folder and for `build` to pass over."""

from collections.abc import Set

RECORD_KEYS = {"players", "throws", "turns", "games"}


def is_record(top_keys: Set[str]) -> bool:
    return bool(top_keys & RECORD_KEYS) and "materials" not in top_keys
