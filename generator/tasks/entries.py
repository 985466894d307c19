"""Reads `tasks`: a list of types' names, and of mappings that say more."""

import dataclasses

from generator.config.fields import Choice, ListOf
from generator.config.options import read_options
from generator.config.reader import Field, Reader, Schema, mapping
from generator.config.yaml_text.tree import Items, Keys, Node, Scalar
from generator.tasks.catalogue import TASKS, task_type
from generator.tasks.given import MOST_ITEMS, Given
from generator.text.errors import problem
from generator.text.languages import keyword

TYPE = Choice(TASKS, "task")

Pairs = list[tuple[Scalar, Node]]


def plain_entry(name: str) -> Given:
    """A task of which nothing is given."""
    return task_type(name).given()


class EntryField(Field[Given]):
    kind = "task"
    form = "task"

    def read(self, node: Node, reader: Reader) -> Given:
        keys = _spelt_out(node)
        name = _value(keys, "type")
        if name is None:
            raise problem("no-task-type", node.place)
        given = task_type(TYPE.read(name, reader)).given
        items = _value(keys, "items")
        if not isinstance(items, Items):
            return _read(given, keys, reader)
        if not 0 < len(items.items) <= MOST_ITEMS:
            raise problem("wrong-number-of-values", items.place, count=len(items.items), wanted=f"1–{MOST_ITEMS}")
        shared = Keys(_without(keys, "items"), keys.place)
        listed = [_read(given, _with_shared(mapping(item, "{whole: 10}"), shared), reader) for item in items.items]
        return dataclasses.replace(read_options(given, _own_keys(given, shared), reader), listed=tuple(listed))

    def describe(self, language: str) -> Schema:
        return TYPE.describe(language) | {"type": self.form}

    def schema(self) -> Schema:
        return {"anyOf": [TYPE.schema(), *(_schema_of(name) for name in TASKS)]}

    def show(self, value: Given) -> str:
        return value.type_name()


def _schema_of(name: str) -> Schema:
    given = task_type(name).given
    schema = given.schema()
    keys = schema["properties"] | {"type": {"const": name}} | {key: {} for key in given.worked_out}
    keys["items"] = {"anyOf": [keys["items"], {"type": "array", "items": {"type": "object"}}]}
    keys |= {key: {"anyOf": [keys[key], {"type": "null"}]} for key in given.may_be_none}
    return schema | {"properties": keys, "required": ["type", *schema["required"]]}


def _spelt_out(node: Node) -> Keys:
    if isinstance(node, Scalar):
        return Keys([(Scalar("type", node.place), node)], node.place)
    return mapping(node, "{type: bond, items: 8}")


def _value(keys: Keys, name: str) -> Node | None:
    return next((value for key, value in keys.pairs if keyword(key.text) == name), None)


def _without(keys: Keys, *names: str) -> Pairs:
    return [(key, value) for key, value in keys.pairs if keyword(key.text) not in names]


def _with_shared(item: Keys, shared: Keys) -> Keys:
    """An item takes from its entry whatever it does not say itself."""
    own = [keyword(key.text) for key, _ in item.pairs]
    return Keys([*item.pairs, *_without(shared, *own)], item.place)


def _own_keys(given: type[Given], keys: Keys) -> Keys:
    return Keys(_without(keys, "type", *given.worked_out), keys.place)


def _is_none(node: Node) -> bool:
    """`null`, or `""`, which is how the studio writes it."""
    return isinstance(node, Scalar) and (node.null or (node.quoted and not node.text))


def _read(given: type[Given], keys: Keys, reader: Reader) -> Given:
    nones = {key: value.place for key in given.may_be_none if (value := _value(keys, key)) and _is_none(value)}
    entry = read_options(given, _own_keys(given, Keys(_without(keys, *nones), keys.place)), reader)
    if nones:
        entry = dataclasses.replace(entry, places={**entry.places, **nones})
    entry.check()
    if entry.is_whole() and (entry.items or 1) > 1:
        raise problem("items-all-alike", entry.at("items"))
    return entry


ENTRIES = ListOf(EntryField())
