"""Adds today's printed phrases to the list of those that a stored wording file may name."""

from generator.config.looks import known_phrases
from generator.resources import template

_HEAD = "# Every printed phrase that a release has had, with its blanks. A stored wording file may name any of them.\n"


def refresh() -> None:
    lines = [f"{key}: [{', '.join(sorted(blanks))}]\n" for key, blanks in sorted(known_phrases().items())]
    template("released-phrases.yaml").write_text(_HEAD + "".join(lines), encoding="utf-8")
