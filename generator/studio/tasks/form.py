"""The form for one task's values, and how the task would come out with them."""

from typing import Any

from generator.config.locating import paths_at
from generator.config.options import Option
from generator.document import Group, Page, Paper
from generator.render.svg import SvgWriter
from generator.studio.calls import LESSON_FILE, Call, Json, Reply, explained
from generator.studio.sheet_tasks import is_dealt, is_same
from generator.studio.tasks import typing_in
from generator.studio.tasks.actions import OnShow, with_form, words_fix
from generator.tasks.catalogue import task_type
from generator.tasks.entries import plain_entry
from generator.tasks.given import Given
from generator.text.errors import RodprintError

_MARGIN = 1  # round the task's box, so that its outline is whole
_ENTRY_DEPTH = 4  # of a path such as materials, 0, tasks, 2


def described(call: Call) -> Reply:
    """The fields of the `edit`'s task, and what its entry gives for them."""
    edit = call.data["edit"]
    now = OnShow(call, call.text, edit)
    entry = plain_entry(edit["type"]) if edit["do"] == "add" else now.sheet.position(edit["place"]).entry
    declared = {each.key: each for each in entry.declared()}
    is_short = task_type(entry.type_name()).is_short
    offered = {
        "prompt": True,
        "answer": not is_dealt(entry),
        "items": is_dealt(entry) and (is_short or entry.listed or entry.items),
        "show": is_short,
        "extra": not now.sheet.options.is_deck,
    }
    shared = [declared[key] for key, is_offered in offered.items() if is_offered]
    fields = [_field(each, call.language, "entry") for each in shared]
    for each in entry.own_options():
        if each.field.form != "hidden":
            fields.append(_field(each, call.language, "steering" if each.key in entry.steering else "own"))
    given = {each.key: typing_in.shown(each.field, getattr(entry, each.attribute) or "") for each in shared}
    if entry.listed:
        given["items"] = str(len(entry.listed))
    for prefix, item in zip(_prefixes(entry), entry.listed or [entry], strict=True):
        given |= _shown(prefix, item, item.values)
    own = {"isOwn": not is_dealt(entry), "needsWords": not is_dealt(entry) and not entry.given("phrase")}
    return Reply({"fields": fields, "given": given, "listed": len(entry.listed)} | own)


def _field(option: Option, language: str, part: str) -> Json:
    return option.describe(language) | {"part": part}


def _prefixes(entry: Given) -> list[str]:
    return [f"{index}." for index in range(len(entry.listed))] or [""]


def _shown(prefix: str, entry: Given, facts: Any) -> Json:
    own = [each for each in entry.own_options() if each.key in facts]
    return {prefix + each.key: typing_in.shown(each.field, facts[each.key]) for each in own}


def trial(call: Call) -> Reply:
    """The task as the `edit` would print it, and what it is dealt. What cannot be comes back as `faults`."""
    edit = call.data["edit"]
    place = edit["place"]
    now = OnShow(call, call.text, edit)
    text = call.text
    try:
        text = with_form(now, place)
        after = now.after(text, place)
        exercise = after.sheet.exercise(place)
        picture = _picture(after, place)
    except RodprintError as error:
        return Reply({"faults": _at_fields(call, text, error)})
    entry = exercise.entry
    dealt: Json = {"prompt": after.words(exercise)}
    for prefix, item in zip(_prefixes(entry), exercise.items, strict=False):
        dealt |= _shown(prefix, entry, item.task.facts())
    return Reply({"faults": [], "picture": picture, "dealt": dealt, "same": is_same(entry) or words_fix(after)})


def _picture(after: OnShow, place: int) -> str:
    """Its box, cut from the sheet. That is laid out with no support, so that it has every task."""
    outline = after.outline
    sheet = outline.entry(after.slot._replace(edition=outline.lesson)).sheet
    box = next(each for each in after.sheet.boxes(sheet) if each["place"] == place)
    moved = Group(sheet.pages[box["page"]].items).at(_MARGIN - box["x"], _MARGIN - box["y"])
    page = Page(Paper(box["width"] + 2 * _MARGIN, box["height"] + 2 * _MARGIN), (moved,))
    return SvgWriter(outline.document("", [page])).page(page).decode()


def _at_fields(call: Call, text: str, error: RodprintError) -> list[Json]:
    """Each has the name of its `field`, which is empty if it is about the whole task."""
    faults = []
    for each in (explained(problem, call.language) for problem in error.problems):
        is_placed = each["file"] == LESSON_FILE and each["line"]
        path = list(paths_at(text, [(each["line"], each["column"])])[0])[_ENTRY_DEPTH:] if is_placed else []
        is_of_item = path[:1] == ["items"] and len(path) > 2
        field = f"{path[1]}.{path[2]}" if is_of_item else "".join(map(str, path[:1]))
        faults.append(each | {"field": field, "file": "", "line": 0})
    return faults
