"""Makes the forms' edits in the lesson's text."""

from typing import Any

from generator.config import editing
from generator.config.plain import Step
from generator.studio.calls import Call, Json, Reply
from generator.studio.values import form_values, options_of
from generator.text.errors import RodprintError


def edit(call: Call) -> Reply:
    """`values` is null if the text is no config. The preview then says why."""
    text = call.text
    for each in call.data.get("edits", ()):
        text = _edited(text, each)
    try:
        values = form_values(text)
    except RodprintError:
        values = None
    return Reply({"text": text, "values": values})


def _edited(text: str, edit: Json) -> str:
    path = edit["path"]
    *parent, last = path
    if edit["op"] == "remove":
        return editing.remove_value(text, path)
    if edit["op"] == "move":
        return editing.move_value(text, parent, last, edit["to"])
    value = _short(path, edit["value"])
    if edit["op"] == "insert":
        return editing.insert_value(text, parent, last, value)
    rivals = _rivals(text, parent, last)
    text = editing.set_value(text, path, value)
    for rival in rivals:
        text = editing.remove_value(text, [*parent, rival])
    return text


def _short(path: list[Step], value: Any) -> Any:
    """A pupil who has only a name is written as that name."""
    if path == ["pupils"] and isinstance(value, list):
        return [_short([*path, index], pupil) for index, pupil in enumerate(value)]
    is_pupil = path[:-1] == ["pupils"] and isinstance(value, dict)
    return value["name"] if is_pupil and list(value) == ["name"] else value


def _rivals(text: str, parent: list[Step], key: Step) -> list[str]:
    """The keys of a material that must go when this one is given, such as `copies` for `per`."""
    if parent[:-1] != ["materials"]:
        return []
    materials: Any = editing.plain_value(text)["materials"]
    values = materials[parent[-1]]
    options = options_of(values)
    groups = (group for group in (options.exclusive if options else ()) if key in group)
    return [rival for group in groups for rival in group if rival != key and rival in values]


REQUESTS = {"edit": edit}
