"""What players type into a checker. `templates/checker/common.js` reads it by the same patterns."""

import re
from collections.abc import Mapping
from typing import Any, NamedTuple

from generator.wording import Wording


class Unjudged(NamedTuple):
    """A row that cannot be judged: it is half filled, or a field holds nonsense."""

    reason: str
    details: Mapping[str, Any]

    @property
    def problems(self) -> tuple[str, ...]:
        return () if self.reason == "unfinished" else ("unreadable",)

    def explain(self, words: Wording, field_names: Mapping[str, str]) -> str:
        fields = ", ".join(field_names[name] for name in self.details.get("fields", ()))
        return words(f"verdict.{self.reason}", **{**self.details, "fields": fields})


def whole_number(text: str, low: int, high: int) -> int | None:
    match = re.fullmatch(r"([-+−–]?) ?([0-9]{1,6})", text)
    if not match:
        return None
    number = int(match[2]) * (1 if match[1] in ("", "+") else -1)
    return number if low <= number <= high else None
