"""Saved sets of figures that are dropped on the studio: they start a lesson, or join the one that is open."""

from collections.abc import Mapping, Sequence
from pathlib import Path

from generator.config import editing
from generator.config.archive import CONFIG_ENDINGS, top_keys
from generator.config.figures import FigureSet, read_set
from generator.config.plain import Value
from generator.config.reader import Reader
from generator.config.store import InMemory
from generator.resources import ready_configs
from generator.studio.calls import Call, Json, Reply
from generator.studio.figures.drafts import draft_of, value_of
from generator.studio.surroundings import as_node
from generator.studio.values import form_values

_MOST_ON_ONE_BOARD = 12
_PILE_LESSON = "our-figures"
_BOARD_LESSON = "version: 1\n"


def are_sets(files: Mapping[str, bytes]) -> bool:
    def is_set(name: str) -> bool:
        keys = top_keys(files, name) if name.lower().endswith((*CONFIG_ENDINGS, ".txt")) else None
        return keys is not None and "figures" in keys and "materials" not in keys

    return bool(files) and all(map(is_set, files))


def read_sets(files: Mapping[str, bytes], language: str) -> list[FigureSet]:
    reader = Reader(InMemory(files))
    reader.settings["language"] = language
    # With its folder, a file called `animals` is not taken for the shipped set.
    return reader.whole(lambda: [read_set(as_node(f"./{name}"), reader) for name in files])


def lesson_of_sets(files: Mapping[str, bytes], language: str) -> Json:
    """The `name` and `text` of a new lesson."""
    sets = read_sets(files, language)
    if _is_pile(sets):
        ready = ready_configs()[_PILE_LESSON].read_text(encoding="utf-8")
        text = editing.set_value(ready, ["materials", 0, "figures"], _values(sets))
    else:
        text = editing.set_value(_BOARD_LESSON, ["materials"], [_board(sets, {})])
    name = Path(next(iter(files))).name.partition(".")[0]
    return {"name": name, "text": editing.set_value(text, ["language"], language)}


def dropped(call: Call) -> Reply:
    """The `edits` that put the dropped `names` in the lesson, and the `material` that gets them.

    They join a board that picks its figures, or else make a new board. If they are no sets, the reply is empty.
    """
    files = {name: call.files[name] for name in call.data["names"]}
    if not are_sets(files):
        return Reply({})
    sets = read_sets(files, call.language)
    lesson = form_values(call.text) if call.text else {}
    materials = lesson.get("materials", [])
    for place, material in enumerate(materials):
        if material.get("pick") and isinstance(material.get("figures"), list):
            edit = {"op": "set", "path": ["materials", place, "figures"], "value": material["figures"] + _values(sets)}
            return Reply({"edits": [edit], "material": place})
    edit = {"op": "insert", "path": ["materials", len(materials)], "value": _board(sets, lesson)}
    return Reply({"edits": [edit], "material": len(materials)})


def _is_pile(sets: Sequence[FigureSet]) -> bool:
    return sum(map(len, sets)) > _MOST_ON_ONE_BOARD


def _values(sets: Sequence[FigureSet]) -> list[Value]:
    return [value_of(draft_of(figure)) for each in sets for figure in each.values()]


def _board(sets: Sequence[FigureSet], lesson: Json) -> Json:
    board: Json = {"kind": "board"}
    if len(sets) == 1 and sets[0].title:
        board["title"] = str(sets[0].title)
    if _is_pile(sets):
        ready = form_values(ready_configs()[_PILE_LESSON].read_text(encoding="utf-8"))["materials"][0]
        board |= {key: ready[key] for key in ("pick", "balance")}
    if lesson.get("pupils"):
        board["per"] = "pupil"
    return board | {"figures": _values(sets)}
