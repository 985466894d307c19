"""Brings a file, a paste, a line of names and a list in YAML to the one reader."""

import re

from generator import limits
from generator.config.class_list import sheets
from generator.config.class_list.lines import is_turned, names_in_line, one_or_two
from generator.config.class_list.names import name_in
from generator.config.class_list.reading import OPTIONS, ROWS_TO_GO_BY, ClassList
from generator.config.class_list.rows import Entry, is_plain, judge
from generator.config.class_list.tables import TableRow
from generator.config.class_list.telling import warn_of
from generator.config.fields import TextField
from generator.config.pupils import PUPIL_KEYS, Pupil, with_extras
from generator.config.reader import Field, Reader, scalar, unique_pairs
from generator.config.yaml_text.tree import Items, Keys, Node, Scalar
from generator.text.errors import closest, problem
from generator.text.fonts import clean_text

_FILE = re.compile(r"\.[A-Za-z]{3,7}$|^[^,;]*(?<!\s)[/\\](?!\s|[^(]*\))[^,;]*(?<!\.)$")
"""`class.csv` or `lists/3B`, but not `Aino (a/b)`, `Aino / new` or `Aino/new, Eino`."""


def named_pupils(node: Node, reader: Reader) -> tuple[Pupil, ...]:
    if isinstance(node, Items):
        return _read_typed(node.items, node, reader)
    if isinstance(node, Keys):
        each_key: list[Node] = [Keys([pair], pair[0].place) for pair in node.pairs]
        return _read_typed([node] if node.get("name") else each_key, node, reader)
    text = node.text.strip()
    if "\n" in text:
        return _read_pasted(node, reader)
    if _FILE.search(text):
        return _read_file(node, reader)
    names = names_in_line(text)
    if node.wrapped and len(names) == 1:
        raise problem("names-need-dashes", node.place)
    if node.wrapped:
        reader.warn("names-need-dashes", node.place)
    # The comment stands after the last name.
    nodes: list[Node] = [Scalar(name, node.place) for name in names[:-1]]
    nodes += [node._replace(text=name, wrapped=False) for name in names[-1:]]
    return _read_typed(nodes, node, reader)


def _choices(reader: Reader) -> dict[str, str]:
    return {key: value for key in OPTIONS if (value := reader.settings.get(key.replace("-", "_")))}


def _read_file(named: Scalar, reader: Reader) -> tuple[Pupil, ...]:
    path = reader.path(named)
    data = reader.files.read(path, sheets.size_limit(str(path)), named.place)
    class_list = ClassList(str(path), named.place, _choices(reader), reader)
    class_list.read(sheets.open_list(data, str(path), named.place, class_list.choices.get("list-encoding")))
    return class_list.pupils


def _read_pasted(node: Scalar, reader: Reader) -> tuple[Pupil, ...]:
    """Several lines are read as a file is. They start below their key."""
    class_list = ClassList(node.place.file, node.place, _choices(reader), reader)
    text = "\n" * node.place.line + node.text
    class_list.read(sheets.open_text(text, node.place.file))
    lines = [entry.row.line for entry in class_list.entries if entry.pupil]
    if class_list.heading or len(set(lines)) < len(lines):
        return class_list.pupils
    # A pupil on a line of their own is dealt their boards by that line, as an item of a list is by its text.
    typed = list(map(clean_text, text.split("\n")))
    return tuple(
        pupil._replace(typed="" if typed[line - 1] == pupil.name else typed[line - 1])
        for pupil, line in zip(class_list.pupils, lines, strict=True)
    )


def _read_typed(nodes: list[Node], whole: Node, reader: Reader) -> tuple[Pupil, ...]:
    """Each item was typed in order to be a pupil, so one that a file would lose is kept, in doubt."""
    if not nodes:
        raise problem("no-value", whole.place)
    limits.PUPILS.check(len(nodes), whole.place)
    items = reader.read_all(_Item(), nodes)
    loose = [entry for entry, is_exact in items if not is_exact]
    _refuse_parted_note(loose)
    rows = [entry.row for entry in loose[:ROWS_TO_GO_BY]]
    # Where a file would raise a question, as `Aino Esimerkki, Eino Malli` does, an item stays as it is typed.
    question = one_or_two(rows, whole.place.file) if is_turned(rows, 0) else None
    turned = bool(question and question.default)
    for entry in loose:
        entry.name = name_in(entry.row.cells[0], turned)
    judge(loose)
    for position, entry in enumerate(loose):
        if entry.reason:
            entry.name = entry.name.with_code()
            entry.reason = ""
            entry.doubt = "row-doubtful"
        elif position and is_plain(entry.name.printed):  # a newcomer may be typed with a first name alone
            entry.doubt = ""
        typed = entry.row.cells[0]
        if "," in typed and "," not in entry.name.with_note and not entry.name.level and not (turned and position):
            entry.doubt = "name-turned"
        if entry.pupil and entry.name.printed != typed:
            level = entry.pupil.level or entry.name.level
            entry.pupil = entry.pupil._replace(name=entry.name.printed, level=level, typed=typed)
    warn_of(loose, reader)
    reader.texts += [(entry.pupil.name, entry.place) for entry, _ in items if entry.pupil]
    return tuple(entry.pupil for entry, _ in items if entry.pupil)


def _refuse_parted_note(entries: list[Entry]) -> None:
    """In `[Aino (a, b), Eino]`, YAML makes a pupil of the note's end."""
    opened = None
    for entry in entries:
        text = entry.row.cells[0]
        if opened and text.count(")") > text.count("("):
            raise problem("comma-in-note", opened.place)
        opened = entry if text.count("(") > text.count(")") else opened


class _Item(Field[tuple[Entry, bool]]):
    """One pupil, and whether the name is under the key `name`, and so printed as it is typed."""

    def read(self, node: Node, reader: Reader) -> tuple[Entry, bool]:
        given = self._given(node, reader)
        name = TextField().read(scalar(given["name"]), reader)
        reader.texts.pop()  # no font needs the letters of a note
        if not name:
            raise problem("no-value", node.place)
        if isinstance(node, Scalar) and node.wrapped:
            reader.warn("names-need-dashes", node.place)
        entry = Entry(TableRow(node.place.line, [name]), given["name"].place)
        entry.pupil = with_extras(Pupil(name), given, reader)
        return entry, isinstance(node, Keys) and bool(node.get("name"))

    def _given(self, node: Node, reader: Reader) -> dict[str, Node]:
        """Each way to write a pupil, as keys."""
        if not isinstance(node, Keys):
            return {"name": node}
        if node.get("name"):
            return self._keys(node, reader)
        if len(node.pairs) != 1:
            raise problem("not-a-pupil", node.place)
        key, value = node.pairs[0]  # Aino: easy, or Aino: {table: 2}
        return {**(self._keys(value, reader) if isinstance(value, Keys) else {"level": value}), "name": key}

    def _keys(self, keys: Keys, reader: Reader) -> dict[str, Node]:
        pairs = unique_pairs(keys, reader)
        for name, (key, _) in pairs.items():
            if name not in PUPIL_KEYS:
                known = ", ".join(PUPIL_KEYS)
                raise problem("unknown-key", key.place, key=key.text, guess=closest(name, PUPIL_KEYS), known=known)
        return {name: value for name, (_, value) in pairs.items()}
