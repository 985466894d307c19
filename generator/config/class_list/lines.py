"""Lists that are typed as running text, in which a comma parts either two pupils or the halves of one name."""

import re

from generator.config.class_list.columns import Unclear
from generator.config.class_list.names import is_name, is_whole, name_in, reads_as_label
from generator.config.class_list.tables import TableRow, masked, unmasked
from generator.config.fields import LEVEL
from generator.config.list_words import is_word, role_of
from generator.text.errors import Place, Problem

_IN_A_SENTENCE = ("&",)
_IN_A_PAIR = ("&", "+", "/")
_DASHES = ("-", "–")
_FULL_STOP = re.compile(r"(?:(?<=\w{3})|(?<=[)\]]))\.$")  # and not that of "Aino K." or "Jr."


def names_in_line(line: str) -> list[str]:
    """Of `3A: Aino, Eino and Oili.` A semicolon goes before a comma, as in `Esimerkki, Aino; Malli, Eino`."""
    text = masked(line.strip())
    label, _, rest = text.partition(": ")
    if reads_as_label(label) and is_name(rest) and not rest.split(",")[0].islower():
        text = rest
    mark = next((mark for mark in "\t;" if mark in text), ",")
    return _parted(text, mark, _IN_A_SENTENCE)


def _parted(text: str, mark: str, joints: tuple[str, ...]) -> list[str]:
    """What is not written as the names are, such as a level or a note, stays with the name before it."""
    pieces = [["", ""]]  # each with what parts it from the one before
    depth = 0
    for word in _FULL_STOP.sub("", masked(text)).replace(mark, " \0 ").split():
        is_joint = word in joints or (word.islower() and is_word(word, "and"))
        if word == "\0" or (is_joint and not depth):
            pieces.append(["," if word == "\0" else f" {word}", ""])
            depth = 0
        else:
            pieces[-1][1] += f" {word}"
            depth = max(0, depth + sum(map(word.count, "([")) - sum(map(word.count, ")]")))
    names: list[str] = []
    for joint, piece in pieces:
        if names and _is_remark(piece.strip(), names[-1]):
            names[-1] += joint + piece
        elif piece:
            names.append(piece.strip())
    return list(map(unmasked, names))


def _is_remark(piece: str, before: str) -> bool:
    is_abbreviation = piece.isupper() and piece.isalpha() and len(piece) > 3 and not before.isupper()
    return is_abbreviation or is_word(piece, "suffixes") or (piece.islower() and not before.islower())


def one_name_to_a_row(rows: list[TableRow]) -> list[TableRow]:
    """Every name in every cell, row by row. In a table, a comma inside a cell parts the halves of a name."""
    mark = ";" if any(len(row.filled) > 1 and not row.prose for row in rows) else ","
    spread = []
    for row in rows:
        cells = [", ".join(row.filled)] if row.prose else row.filled
        names = [name for cell in cells if not role_of(cell) for name in _parted(cell, mark, _IN_A_PAIR + _DASHES)]
        spread += _rows_of(row, [name for name in names if not name.strip(".)").isdigit()])
    return spread


def _rows_of(row: TableRow, names: list[str]) -> list[TableRow]:
    return [row._replace(cells=[name], after_gap=row.after_gap and not at) for at, name in enumerate(names)]


def untangled(rows: list[TableRow]) -> list[TableRow]:
    """Running text, with one entry on each row. The rows of a table stay as they are."""
    *titles, last = rows
    if all(len(row.filled) == 1 and reads_as_label(row.filled[0]) for row in titles):
        names = names_in_line((", " if last.prose else "; ").join(last.filled))
        # Two words, with nothing but a comma or a cell's edge between them, may be one name.
        may_be_one = len(names) == 2 and ", ".join(names) == ", ".join(last.filled) and "," not in "".join(names)
        if len(names) > 1 and all(map(is_name, names)) and not may_be_one:
            return titles + _rows_of(last, names)
    if all(row.prose and ": " in row.cells[0] and reads_as_label(row.cells[0]) for row in rows):
        return [each for row in rows for each in _rows_of(row, names_in_line(", ".join(row.filled)))]
    parted = [row for row in rows if len(row.filled) > 1]
    if not parted or not all(row.prose and row.cell(0) for row in parted):
        return rows
    if 2 * len(parted) > len(rows) and 2 * sum(map(_is_all_names, parted)) <= len(parted):
        return rows
    return [row._replace(cells=[", ".join(row.filled)]) for row in rows]


def _is_all_names(row: TableRow) -> bool:
    return reads_as_label(row.filled[0]) or all(is_name(cell) and not LEVEL.word_for(cell) for cell in row.filled)


def one_or_two(rows: list[TableRow], file: str) -> Unclear | None:
    """The question, if the rows may hold several pupils each.

    `Esimerkki, Aino` is likely one pupil, though `Aino, Eino` looks the same: that question has a default.
    """
    every = [(row, _parted(row.cell(0), ",", _IN_A_PAIR)) for row in rows]
    parted = [(row, parts) for row, parts in every if len(parts) > 1 and all(map(_is_a_pupil, parts))]
    with_comma = [(row, parts) for row, parts in parted if "," in masked(row.cell(0))]
    groups = [(row, parts) for row, parts in with_comma if len(parts) > 2 or all(map(_is_whole, parts))]
    default = ""
    if 2 * (len(parted) - len(with_comma)) > len(rows):
        row, parts = parted[0]
    elif 2 * len(groups) > len(with_comma) or len(rows) == len(with_comma) == 1:
        row, parts = (groups or with_comma)[0]
    elif turned := [each for each in with_comma if is_turned(rows, 0) or not _is_whole(each[1][0])]:
        row, parts = turned[0]
        default = "A"
    else:
        return None
    answers = {"all": " · ".join(name_in(part).printed for part in parts), "A": name_in(row.cell(0)).printed}
    details = {"text": row.cell(0), "name": answers["A"]}
    question = Problem("comma-guessed" if default else "one-or-two-names", Place(file, row.line), details)
    return Unclear(question, "name-column", answers, default)


def is_turned(rows: list[TableRow], column: int) -> bool:
    """Whether most of the names are written as `Esimerkki, Aino`."""
    return 2 * sum("," in row.cell(column) for row in rows) > len(rows)


def _is_a_pupil(part: str) -> bool:
    return is_name(part) and not LEVEL.word_for(part)


def _is_whole(part: str) -> bool:
    return is_whole(name_in(part).printed)
