"""A config as plain text, lists and dicts, and what its short forms stand for.

A path leads to a value by keys and list indexes: `("materials", 0, "cell")`.
"""

import re
from collections.abc import Sequence

from generator.config.class_list.lines import names_in_line
from generator.config.class_list.names import is_label, name_in
from generator.config.class_table import class_table
from generator.config.fields import NUMBER_SIGN, split
from generator.config.pupils import PUPIL_KEYS
from generator.config.yaml_text.tidy import TEXT_KEYS
from generator.config.yaml_text.tree import Items, Keys, Node, Scalar
from generator.text.errors import Place
from generator.text.fonts import clean_text
from generator.text.languages import keyword

Step = str | int
ValuePath = Sequence[Step]
Value = str | list["Value"] | dict[str, "Value"]
Container = list[Value] | dict[str, Value]

_SHORT_FOR = {"materials": "kind", "figures": "shape", "dice": "faces", "faces": "picture"}
"""In each of these, an entry that is not a mapping is the value of this key: `- grid`."""
_COUNTED = re.compile(r"\d{1,2}")  # the end of "Aino 2"
_RUN_TOGETHER = re.compile(r"\w[\w-]+( \w[\w-]+)+|\d+( \d+)+")  # [area pack] or [1 2 3 4 5 0]


def plain(node: Node, path: ValuePath = ()) -> Value:
    """Keys are in our spelling, and of a key that is given twice the first one counts."""
    if isinstance(node, Items):
        return [plain(item, (*path, index)) for index, item in enumerate(node.items)]
    if isinstance(node, Keys):
        pairs: dict[str, Value] = {}
        for key, value in node.pairs:
            name = spelled(key.text, path)
            pairs.setdefault(name, plain(value, (*path, name)))
        return pairs
    number = NUMBER_SIGN.match(node.comment) if holds_text(path) else None
    return (node.text + number[0]).strip() if number else node.text


def holds_text(path: ValuePath) -> bool:
    """Whether the value is printed text, in which `#1` is no comment."""
    keys = [step for step in path if isinstance(step, str)]
    return bool(keys) and (keys[-1] in (*TEXT_KEYS, "pupils", "faces") or "title" in keys)


def spelled(key: str, parent: ValuePath) -> str:
    """A name stays as it is: one of a figure, or of a pupil in `Aino: easy`."""
    is_pupil = tuple(parent[:1]) == ("pupils",) and keyword(key) not in PUPIL_KEYS
    is_figure = tuple(parent[:1]) == ("figures",) and all(isinstance(step, int) for step in parent[1:])
    return key if is_pupil or is_figure else keyword(key)


def _same_key(first: str, second: str, parent: ValuePath) -> bool:
    names = (clean_text(spelled(key, parent)).casefold() for key in (first, second))
    return len(set(names)) == 1


def as_list(value: Value, path: ValuePath) -> list[Value]:
    """The items of a value that is used as a list, such as `1 2 3` or a lone material."""
    key = path[-1] if path else ""
    if isinstance(value, dict):
        return [{name: each} for name, each in value.items()] if key == "pupils" and "name" not in value else [value]
    if isinstance(value, list):
        is_run_together = len(value) == 1 and key in ("faces", "tasks") and _RUN_TOGETHER.fullmatch(str(value[0]))
        return as_list(value[0], path) if is_run_together else list(value)
    if not value.strip():
        return []
    if key == "figures" and "\n" in value.strip():  # drawings, with an empty line between them
        return [drawing + "\n" for drawing in re.split(r"\n\s*\n", value.strip("\n"))]
    if key == "pupils":
        pasted = class_table(value)["pupils"] if "\n" in value.strip() else [*names_in_line(value)]
        return pasted or [line.strip() for line in value.split("\n") if line.strip()]
    spaces = not re.search("/ | /", value)
    return [plain(item) for item in split(Scalar(value, Place("")), spaces)]


def as_keys(value: Value, path: ValuePath) -> dict[str, Value]:
    """The keys of a value that is used as a mapping, such as the material `grid`."""
    owner = path[-2] if len(path) > 1 else ""
    if isinstance(value, dict):
        if owner == "pupils" and len(value) == 1 and value.keys().isdisjoint(PUPIL_KEYS):  # Aino: easy
            [(name, level)] = value.items()
            return {**_typed_pupil(name), **(level if isinstance(level, dict) else {"level": level})}
        return dict(value)
    if not value:
        return {}
    if owner == "pupils" and isinstance(value, str):
        return _typed_pupil(value)
    if isinstance(owner, str) and owner in _SHORT_FOR:
        return {_SHORT_FOR[owner]: value}
    if isinstance(value, list):  # a dash before each name
        return {key: each for item in value if isinstance(item, dict) for key, each in item.items()}
    return {}


def _typed_pupil(text: str) -> dict[str, Value]:
    """Under `name` it would be printed as it stands, so a note must not come along."""
    name = name_in(text, turned=False)
    if is_label(name) or _COUNTED.fullmatch(name.note):
        name = name.with_code()
    return {"name": name.printed, **({"level": name.level} if name.level else {})}


def respelled(value: Value, path: ValuePath) -> Value:
    """With its keys as `plain` would give them."""
    if isinstance(value, list):
        return [respelled(item, (*path, index)) for index, item in enumerate(value)]
    if isinstance(value, dict):
        pairs = ((spelled(key, path), each) for key, each in value.items())
        return {key: respelled(each, (*path, key)) for key, each in pairs}
    return value


def entries_of(container: Container) -> list[tuple[str, Value]]:
    """Keys and values. The items of a list have empty keys."""
    return list(container.items()) if isinstance(container, dict) else [("", item) for item in container]


def like(container: Container, entries: list[tuple[str, Value]]) -> Container:
    return dict(entries) if isinstance(container, dict) else [item for _, item in entries]


def position_in(container: Container, step: Step, path: ValuePath) -> int | None:
    if isinstance(step, int):
        return step if 0 <= step < len(container) else None
    keys = enumerate(key for key, _ in entries_of(container))
    return next((position for position, key in keys if _same_key(key, step, path)), None)


def value_at(config: Value, path: ValuePath) -> Value:
    """Empty text where there is nothing."""
    value = config
    for depth, step in enumerate(path):
        container = _container(value, path[:depth], step)
        position = position_in(container, step, path[:depth])
        value = "" if position is None else entries_of(container)[position][1]
    return value


def container_at(config: Value, path: ValuePath, step: Step) -> Container:
    """A copy of the value at `path`, as the kind of container that `step` leads into."""
    return _container(value_at(config, path), path, step)


def with_value(config: Value, path: ValuePath, new: Container) -> Container:
    """A copy of the config that has `new` at `path`."""
    if not path:
        return new
    *parent, step = path
    container = container_at(config, parent, step)
    entries = entries_of(container)
    position = position_in(container, step, parent)
    if position is not None:
        entries[position] = (entries[position][0], new)
    elif isinstance(step, int) and step != len(entries):
        raise IndexError(step)
    else:
        entries.append((str(step), new))
    return with_value(config, parent, like(container, entries))


def _container(value: Value, path: ValuePath, step: Step) -> Container:
    return as_list(value, path) if isinstance(step, int) else as_keys(value, path)
