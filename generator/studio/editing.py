"""Makes the forms' edits in the lesson's text."""

from typing import Any

from generator.config import editing
from generator.config.class_list.rows import is_plain
from generator.config.plain import Step, as_list, value_at
from generator.studio.calls import Call, Json, Reply
from generator.studio.kept_boards import with_boards_kept
from generator.studio.own_files import named_files, nameless
from generator.studio.renaming import with_figures_renamed
from generator.studio.values import form_values, options_of
from generator.text.errors import RodprintError
from generator.text.wording import catalogue


def edit(call: Call) -> Reply:
    """`values` is null if the text is no config. The preview then says why.

    `unnamed` are the files that the edits have taken out of use, and `replaced` tells of what had to give way.
    """
    edits = call.data.get("edits", ())
    text = call.text
    replaced = ""
    for each in edits:
        if each["op"] == "task":
            from generator.studio.tasks.actions import edited

            text, told = edited(call, text, each)
            replaced = catalogue("studio", call.language)(f"task.told.{told}") if told else replaced
        else:
            replaced = _replaced(text, each, call.language) or replaced
            text = _edited(text, each)
    if any(each["path"][0] == "pupils" for each in edits):
        text = with_boards_kept(call, text)
    try:
        values = form_values(text)
    except RodprintError:
        values = None
    unnamed = set(named_files(call.text, call.files)) - set(named_files(text, call.files)) if edits else ()
    besides = {"unnamed": sorted(unnamed), "replaced": replaced}
    data = {"text": text, "values": values} | {key: each for key, each in besides.items() if each}
    return Reply(data | nameless(call, text, call.files))


def _edited(text: str, edit: Json) -> str:
    path = edit["path"]
    *parent, last = path
    if edit["op"] == "remove":
        return editing.remove_value(text, path)
    if edit["op"] == "move":
        return editing.move_value(text, parent, last, edit["to"])
    if edit["op"] == "rename":
        return with_figures_renamed(text, edit["names"])
    if edit["op"] == "insert":
        return editing.insert_value(text, parent, last, _short(path, edit["value"]))
    rivals = _rivals(text, parent, last)
    text = editing.set_value(text, path, _as_typed(text, path, edit["value"]))
    for rival in rivals:
        text = editing.remove_value(text, [*parent, rival])
    return text


def _as_typed(text: str, path: list[Step], value: Any) -> Any:
    """A form sends a whole list in our spelling. The items that it has not changed keep the teacher's."""
    if not isinstance(value, list):
        return _short(path, value)
    shown = value_at(form_values(text), path)
    typed = as_list(value_at(editing.plain_value(text), path), path)
    old = list(zip(shown, typed, strict=True)) if isinstance(shown, list) and len(shown) == len(typed) else []
    return [
        next((as_typed for as_shown, as_typed in old if as_shown == item), _short([*path, index], item))
        for index, item in enumerate(value)
    ]


def _replaced(text: str, edit: Json, language: str) -> str:
    """Drawn figures must not go without a word when a rival option, such as `set`, is given."""
    *parent, last = edit["path"]
    if edit["op"] == "set" and "figures" in _rivals(text, parent, last):
        return catalogue("studio", language)("form.figures-replaced")
    return ""


def _short(path: list[Step], value: Any) -> Any:
    """A pupil who has only a name is written as that name, unless only `name` would print it as it stands."""
    is_pupil = path[:-1] == ["pupils"] and isinstance(value, dict)
    is_short = is_pupil and list(value) == ["name"] and is_plain(str(value["name"]))
    return value["name"] if is_short else value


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
