"""What the teacher can do to a task on the page. `TaskAction` in the page's `types.d.ts` has the edits."""

import dataclasses
from collections.abc import Callable
from itertools import product
from typing import Any, NamedTuple

from generator.config.editing.writing import as_value
from generator.materials.worksheet.options import TasksOptions
from generator.materials.worksheet.series import Series
from generator.pipeline.outline import Outline, Slot
from generator.studio.calls import Call, Json
from generator.studio.lesson import by_material, job_for, nearest
from generator.studio.sheet_tasks import SheetTasks, is_dealt, is_same
from generator.studio.tasks import typing_in
from generator.studio.tasks.lists import Row, TaskLists, for_grade, own_grades
from generator.tasks.catalogue import task_type
from generator.tasks.dealing import Order, deal
from generator.tasks.entries import plain_entry
from generator.tasks.exercise import Exercise
from generator.tasks.given import MOST_ITEMS, Given
from generator.tasks.grades import LEVELS
from generator.text.errors import RodprintError, problem

_TRIES_FOR_ANOTHER = 8
_DEALS_TO_COMPARE_WORDS = 4


class Outcome(NamedTuple):
    text: str
    told: str = ""
    """The key of a notice, if the teacher got something else than they may expect."""


class OnShow:
    """The lesson's text, and the sheet of it that an edit is about."""

    def __init__(self, call: Call, text: str, edit: Json) -> None:
        self.call = call
        self.text = text
        self.edit = edit
        self.outline: Outline = job_for(call._replace(data=call.data | {"text": text})).outline()
        materials = by_material(self.outline)
        slots = materials[nearest(edit["path"][1], len(materials))]
        options = slots[0].material.options if slots else None
        if not isinstance(options, TasksOptions):
            raise problem("no-such-task")
        self.slot: Slot = slots[nearest(edit["sheet"], len(slots))]
        self.sheet = SheetTasks(self.outline.lesson, options, self.slot.copy)
        if edit["place"] >= len(self.sheet.positions) + (edit["do"] == "add"):
            raise problem("no-such-task")

    def after(self, text: str, place: int) -> "OnShow":
        """The same sheet of a changed text."""
        return OnShow(self.call, text, self.edit | {"do": "look", "place": place})

    def lists(self) -> tuple[TaskLists, list[Row]]:
        lists = TaskLists(self.outline.lesson, self.text)
        return lists, lists.of(self.sheet.options).rows(self.sheet.only_grade, self.sheet)

    def words(self, exercise: Exercise) -> str:
        """Ours, whatever the teacher has put in their place."""
        desk = Series(self.sheet.options, self.outline.lesson).desk(self.sheet.version)
        ours = exercise._replace(entry=dataclasses.replace(exercise.entry, prompt=""))
        return ours.question(desk._replace(width=170, height=30, cell=6)).prompt  # any room that holds a task

    def words_vary(self, entry: Given) -> bool:
        """Whether our prompt names the task's own numbers, so that the teacher's is true of that task alone."""
        conditions = self.sheet.tasks.conditions(self.sheet.options)
        orders = (Order(entry, LEVELS[n % len(LEVELS)], self.sheet.grade, n) for n in range(_DEALS_TO_COMPARE_WORDS))
        return len({self.words(Exercise(entry, (deal(conditions, "words", order),))) for order in orders}) > 1


def edited(call: Call, text: str, edit: Json) -> Outcome:
    return _ACTIONS[edit["do"]](OnShow(call, text, edit), edit["place"])


def _remove(now: OnShow, place: int) -> Outcome:
    lists, rows = now.lists()
    if len(rows) == 1:
        return Outcome(now.text, "last")
    lists.release(now.sheet, place)
    del rows[place]
    return Outcome(lists.written())


def _move(now: OnShow, place: int) -> Outcome:
    lists, rows = now.lists()
    entry = now.sheet.position(place).entry
    if not entry.is_whole() and lists.last_variant(entry.type_name()) > 1:
        rows[place].keep_variant()
    rows.insert(nearest(now.edit["to"], len(rows)), rows.pop(place))
    return Outcome(lists.written())


def _add(now: OnShow, place: int) -> Outcome:
    lists, rows = now.lists()
    name = now.edit["type"]
    keys = _with_values({"type": name}, task_type(name).given, now.edit.get("values", {}))
    if (last := lists.last_variant(name)) and is_dealt(plain_entry(name)):
        keys["variant"] = str(last + 1)
    rows.insert(place, Row(for_grade(keys, now.sheet.only_grade)))
    return Outcome(lists.written())


def _another(now: OnShow, place: int, level: str = "") -> Outcome:
    """It is tried on the sheet on show. A task that was the same for everyone stays so."""
    entry = now.sheet.position(place).entry
    if not is_dealt(entry):
        return Outcome(now.text)
    old = _gists(now.sheet.exercise(place)) if now.sheet.dealt else None
    for attempt in range(1, _TRIES_FOR_ANOTHER + 1):
        lists, rows = now.lists()
        lists.release(now.sheet, place)
        keys, told = _to_deal_again(now, entry, rows[place].keys)
        if level:
            keys.pop("level", None)
            keys |= {} if level == now.sheet.level(place) else {"level": level}
        rows[place].keys = keys | {"variant": str(lists.last_variant(entry.type_name()) + attempt)}
        after = now.after(lists.written(), place)
        if _gists(after.sheet.exercise(place)) != old:
            return Outcome(_pinned(after, place) if is_same(entry) else after.text, told)
    return Outcome(now.text, "no-other")


def _easier(now: OnShow, place: int, step: int = -1) -> Outcome:
    index = LEVELS.index(now.sheet.position(place).entry.level or now.sheet.level(place)) + step
    return _another(now, place, LEVELS[index]) if 0 <= index < len(LEVELS) else Outcome(now.text)


def _harder(now: OnShow, place: int) -> Outcome:
    return _easier(now, place, step=1)


def _more(now: OnShow, place: int) -> Outcome:
    """One more after it, with the same settings."""
    lists, rows = now.lists()
    entry = now.sheet.position(place).entry
    keys = dict(rows[place].keys)
    if is_dealt(entry):
        keys, _ = _to_deal_again(now, entry, keys)
        keys["variant"] = str(lists.last_variant(entry.type_name()) + 1)
    rows.insert(place + 1, Row(keys, levels=rows[place].levels))
    if not (is_same(entry) and is_dealt(entry)):
        return Outcome(lists.written())
    return Outcome(_pinned(now.after(lists.written(), place + 1), place + 1))


def _same(now: OnShow, place: int) -> Outcome:
    """Gives everyone the task on show or, if they all have it, deals each their own again."""
    entry = now.sheet.position(place).entry
    if not is_dealt(entry):
        return Outcome(now.text)
    if not is_same(entry):
        return Outcome(_pinned(now, place))
    lists, rows = now.lists()
    keys, told = _to_deal_again(now, entry, rows[place].keys)
    rows[place].keys = keys | {"variant": str(lists.last_variant(entry.type_name()) + 1)}
    return Outcome(lists.written(), told)


def _change(now: OnShow, place: int) -> Outcome:
    """`values` has the fields of the form that were changed."""
    after = now.after(with_form(now, place), place)
    return Outcome(_pinned(after, place), "words-fixed") if words_fix(after) else Outcome(after.text)


def words_fix(after: OnShow) -> bool:
    """Whether the teacher has reworded a prompt that names its task's numbers. Every pupil must then get those."""
    position = after.sheet.position(after.edit["place"])
    is_reworded = position.entry.prompt and after.edit["values"] and len(position.items()) == 1
    return bool(is_reworded) and not is_same(position.entry) and after.words_vary(position.entry)


def with_form(now: OnShow, place: int) -> str:
    """The text with the form's values, which may be ones that no task can have."""
    if now.edit["do"] == "add":
        return _add(now, place).text
    lists, rows = now.lists()
    entry = now.sheet.position(place).entry
    row = rows[place]
    keys = _with_values(row.keys, type(entry), now.edit["values"])
    if keys == row.keys:
        return now.text
    dealt_by = {"level", *(each.key for each in entry.own_options())}
    if is_dealt(entry) and any(keys.get(key) != row.keys.get(key) for key in dealt_by):
        lists.release(now.sheet, place)
        keys["variant"] = str(lists.last_variant(entry.type_name()) + 1)
    row.keys = keys
    return lists.written()


def _with_values(keys: Json, given: type[Given], values: Json) -> Json:
    """A field such as `2.whole` is of the third of the items that are listed."""
    keys = dict(keys)
    fields = {each.key: each.field for each in given.declared()}
    listed = [dict(item) for item in keys["items"]] if isinstance(keys.get("items"), list) else []
    for name, held in values.items():
        item, _, key = name.rpartition(".")
        owner = listed[int(item)] if item else keys
        value = typing_in.typed(fields[key], held)
        if value is None:
            owner.pop(key, None)
        else:
            owner[key] = value
        if key in (each.key for each in given.own_options()) and is_dealt(given()):
            for stale in ("answer", *given.worked_out):
                owner.pop(stale, None)
    count = str(len(listed)) if isinstance(keys.get("items"), list) else keys.get("items", "1")
    if listed and count in map(str, range(1, MOST_ITEMS + 1)):
        keys["items"] = (listed + [{} for _ in range(int(count))])[: int(count)]
    return keys


def _pinned(now: OnShow, place: int) -> str:
    """With the task on show written out whole.

    Steering is written only where some pupil's task would differ without it, since it goes on to hold for the next.
    """
    wanted = [item.task.facts() for item in now.sheet.exercise(place).items]
    left_out = set(now.sheet.position(place).entry.steering)
    while True:
        text = _with_facts(now, place, wanted, left_out)
        needed = left_out and left_out & _differing(now.after(text, place).sheet, place, wanted, left_out)
        if not needed:
            return text
        left_out -= needed


def _differing(sheet: SheetTasks, place: int, wanted: list[Json], steering: set[str]) -> set[str]:
    """The steering that comes out otherwise at some level or grade. It is all of it, if none alone tells why."""
    conditions = sheet.tasks.conditions(sheet.options)
    grades = {sheet.tasks.grade(sheet.options, own) for own in (None, *own_grades(sheet.lesson))}
    differing = set()
    for entry, facts in zip(sheet.position(place).items(), wanted, strict=True):
        for level, grade in product(LEVELS, grades):
            try:
                got = deal(conditions, None, Order(entry, level, grade)).task.facts()
            except RodprintError:
                return steering
            differing |= {key for key in facts if got[key] != facts[key]}
    return differing & steering or (differing and steering)


def _with_facts(now: OnShow, place: int, wanted: list[Json], left_out: set[str]) -> str:
    lists, rows = now.lists()
    lists.release(now.sheet, place)
    keys = {key: value for key, value in rows[place].keys.items() if key != "variant"}
    entries = now.sheet.position(place).items()
    own = [_dealt_keys(entry, facts, left_out) for entry, facts in zip(entries, wanted, strict=True)]
    if isinstance(keys.get("items"), list):
        keys["items"] = [item | more for item, more in zip(keys["items"], own, strict=True)]
    else:
        keys |= {"items": own} if len(own) > 1 else own[0]
    rows[place].keys = keys
    return lists.written()


def _dealt_keys(entry: Given, facts: Json, left_out: set[str]) -> dict[str, Any]:
    """An empty value says that the task has no such thing."""
    keys = [each.key for each in entry.own_options() if each.key in facts.keys() - entry.values.keys() - left_out]
    return {key: as_value(facts[key]) for key in keys if facts[key] is not None or key in entry.may_be_none}


def _to_deal_again(now: OnShow, entry: Given, keys: Json) -> tuple[Json, str]:
    """Without what made it one task for everyone, and without words that would no longer be true of it."""
    gone = {"answer", *entry.worked_out}
    if entry.listed and is_same(entry):
        keys = keys | {"items": str(len(entry.listed))}
    if entry.is_whole():
        gone |= entry.values.keys() - set(entry.steering)
    loose = plain_entry(entry.type_name()) if entry.is_whole() else entry
    is_stale = entry.prompt and not entry.listed and (entry.items or 1) == 1 and now.words_vary(loose)
    gone |= {"prompt"} if is_stale else set()
    return {key: value for key, value in keys.items() if key not in gone}, "words-gone" if is_stale else ""


def _gists(exercise: Exercise) -> list[object]:
    return [item.gist for item in exercise.items]


_ACTIONS: dict[str, Callable[[OnShow, int], Outcome]] = {
    "another": _another,
    "easier": _easier,
    "harder": _harder,
    "same": _same,
    "more": _more,
    "move": _move,
    "remove": _remove,
    "add": _add,
    "change": _change,
}
