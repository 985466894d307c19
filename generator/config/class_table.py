"""A class list as plain data for a screen: its columns, what each row gave, and any question."""

from collections.abc import Mapping, Sequence
from typing import Any

from generator import limits
from generator.config.class_list.columns import Unclear
from generator.config.class_list.reading import OPTIONS, ClassList
from generator.config.class_list.rows import Entry
from generator.config.class_list.sheets import Opened, open_list, open_text, size_limit
from generator.config.class_list.tables import Table, TableRow, cleaned, column_letter
from generator.config.files import plain_text
from generator.config.reader import Reader, in_order
from generator.text.errors import Place, RodprintError, problem
from generator.text.wording import messages

Source = bytes | str | Sequence[Sequence[object]]


def class_table(
    source: Source, name: str = "", choices: Mapping[str, str] | None = None, language: str = "en"
) -> dict[str, Any]:
    """`source` is a file's bytes, pasted text, or rows of cells. `choices` has a config's keys.

    What is wrong with the list is in the result, in `language`: it raises no error.
    """
    given = {key: str(value).strip() for key, value in (choices or {}).items() if key in OPTIONS and value}
    reader = Reader()
    class_list = ClassList(name, Place(name), given, reader)
    opened = Opened({})
    question = None
    try:
        opened = _open(source, name, given.get("list-encoding"))
        class_list.read(opened)
    except Unclear as unclear:
        question = _question(unclear, language)
    except RodprintError as error:
        reader.problems += error.problems
    rows = class_list.entries or [Entry(row, Place(name)) for row in class_list.table.rows]
    return {
        "sheets": [sheet for sheet, table in opened.tables.items() if sheet and table.rows],
        "sheet": class_list.sheet,
        "encoding": opened.encoding,
        "columns": _columns(class_list, max((len(each.row.cells) for each in rows), default=0)),
        "rows": [_row(each, language) for each in rows],
        "pupils": [pupil.as_written() for pupil in class_list.pupils],
        "question": question,
        "guess": _question(class_list.guess, language) if class_list.guess and not question else None,
        "warnings": [each.as_json(language) for each in in_order(reader.warnings)],
        "errors": [each.as_json(language) for each in in_order(reader.problems)],
    }


def _open(source: Source, name: str, encoding: str | None) -> Opened:
    place = Place(name)
    if isinstance(source, bytes):
        size_limit(name).check_bytes(len(source), place)
        try:
            return open_list(source, name, place, encoding)
        except LookupError:
            raise problem("not-a-choice", place, text=encoding, known="utf-8, cp1252, cp1250, …") from None
    if isinstance(source, str):
        limits.LIST_KB.check_bytes(len(source), place)
        return open_text(plain_text(source, name), name)
    limits.LIST_ROWS.check(len(source), place)
    limits.LIST_COLUMNS.check(max(map(len, source), default=0), place)
    texts = (["" if cell is None else str(cell) for cell in cells] for cells in source)
    return Opened({"": Table(cleaned(TableRow(line, cells) for line, cells in enumerate(texts, 1)))})


def _columns(class_list: ClassList, width: int) -> list[dict[str, Any]]:
    roles = {column: role for role, column in class_list.columns.others.items()}
    roles |= dict.fromkeys(class_list.columns.names, "name")
    return [
        {
            "letter": column_letter(column),
            "heading": class_list.heading.cell(column) if class_list.heading else "",
            "hidden": column in class_list.table.hidden_columns,
            "role": roles.get(column),
            "seen": class_list.unnamed.get(column),
        }
        for column in range(width)
    ]


def _question(unclear: Unclear, language: str) -> dict[str, Any]:
    answers = [{"value": value, "label": label} for value, label in unclear.answers.items()]
    return {
        **unclear.problems[0].as_json(language),
        "option": unclear.option,
        "answers": answers,
        "default": unclear.default,
    }


def _row(entry: Entry, language: str) -> dict[str, Any]:
    has_note = entry.pupil and entry.name.note
    return {
        "line": entry.row.line,
        "cells": entry.row.cells,
        "pupil": entry.pupil.as_written() if entry.pupil else None,
        "reason": entry.reason or None,
        "left_out": messages(language)(f"left-out.{entry.reason}") if entry.reason else None,
        "doubt": messages(language)(f"in-doubt.{entry.doubt}") if entry.pupil and entry.doubt else None,
        "note": entry.name.note.strip(",:;-–—()[] ") if has_note else None,
        "with_note": entry.name.with_note if has_note else None,
    }
