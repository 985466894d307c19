"""What players type into a checker. `generator/checker/rules/common.js` reads it by the same patterns."""

import re
from collections.abc import Mapping
from typing import Any, NamedTuple

from generator.text.wording import Wording

MOST_IN_A_ROUND = 999
"""Of any number in a round of the packing game."""
MOST_CELLS_COUNTED = 99_999

_WHOLE_NUMBER = re.compile(r"([-+−–]?) ?([0-9]{1,6})")  # −8


class Unjudged(NamedTuple):
    """A row that cannot be judged: it is half filled, or a field holds nonsense."""

    reason: str
    details: Mapping[str, Any]

    @property
    def problems(self) -> tuple[str, ...]:
        return () if self.reason in ("unfinished", "not-checked") else ("unreadable",)

    def explain(self, words: Wording, field_names: Mapping[str, str]) -> str:
        fields = ", ".join(field_names[name] for name in self.details.get("fields", ()))
        return words(f"verdict.{self.reason}", **{**self.details, "fields": fields})


def whole_number(text: str, low: int, high: int) -> int | None:
    match = _WHOLE_NUMBER.fullmatch(text)
    if not match:
        return None
    number = int(match[2]) if match[1] in ("", "+") else -int(match[2])
    return number if low <= number <= high else None
