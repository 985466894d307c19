"""Which ready configs the first screen shows, and where."""

from generator.resources import ready_configs, summary
from generator.studio.calls import Json
from generator.text.wording import option_texts

_SECTIONS = ("games", "grade", "lessons", "materials")
"""The first two are shown at once. The rest are one step away."""
_GAMES = ("class-kit", "capture-kit", "first-lesson")
_FOR_ANY_GRADE = ("unit", "task-cards")
_TAUGHT_FIRST = (
    "bonds-to-ten",
    "tens-and-ones",
    "multiply-and-divide",
    "first-fractions",
    "fractions-and-decimals",
    "percent-and-equations",
)
"""Of each grade's topics."""


def gallery(code: str, ready: Json) -> Json:
    """In the order in which it is shown. In the section `grade`, a `grade` of 0 takes the one that is chosen."""
    texts = option_texts(code)
    entries: Json = {}
    for name, path in ready_configs().items():
        values = ready[name]["values"]
        entries[name] = {
            "section": _section(name, values),
            "grade": 0 if name in _FOR_ANY_GRADE else int(values.get("grade", 0)),
            "title": texts(f"ready.{name}.label") if texts.has(f"ready.{name}.label") else name,
            "description": texts(f"ready.{name}.help") if texts.has(f"ready.{name}.help") else summary(path),
        }

    def place(name: str) -> tuple[int, int, bool, bool]:
        listed = (*_GAMES, *_FOR_ANY_GRADE)
        order = listed.index(name) if name in listed else -1
        section = _SECTIONS.index(entries[name]["section"])
        return section, order, not _is_topic(ready[name]["values"]), name not in _TAUGHT_FIRST

    return {name: entries[name] for name in sorted(entries, key=place)}


def _is_topic(values: Json) -> bool:
    return "topic" in values


def _section(name: str, values: Json) -> str:
    if name in _GAMES:
        return "games"
    if name in _FOR_ANY_GRADE or name.startswith("grade-") or _is_topic(values):
        return "grade"
    kinds = {material["kind"] for material in values["materials"]}
    return "lessons" if len(kinds) > 1 else "materials"
