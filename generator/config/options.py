"""Declares options once, as dataclasses, and reads a tree into them.

The flags, the JSON Schema, the reference page and the studio's forms come from the same declarations. An option's
label and help are in each language's `options/`, under its class's section and its key.
"""

import dataclasses
import re
from collections.abc import Iterable, Mapping, Sequence
from functools import cache
from typing import Any, ClassVar, NamedTuple, TypeVar, dataclass_transform

from generator.config.reader import Field, Reader, Schema, unique_pairs
from generator.config.yaml_text.tree import Items, Keys, Scalar
from generator.text.errors import Place, closest, problem
from generator.text.languages import ENGLISH
from generator.text.wording import option_texts

T = TypeVar("T")
REQUIRED: Any = dataclasses.MISSING
_WORD = re.compile("[A-Z][a-z]*")  # each half of SetFile


def option(field: Field[T], default: T | None, everyday: bool = False) -> Any:
    """An everyday option is shown at once in the studio. The rest are folded away."""
    return dataclasses.field(default=default, metadata={"field": field, "everyday": everyday})


class Option(NamedTuple):
    key: str
    field: Field[Any]
    default: Any
    everyday: bool
    owner: type["Options"]

    def label(self, language: str = ENGLISH) -> str:
        return self.owner.text(f"keys.{self.key}.label", language)

    def help(self, language: str = ENGLISH) -> str:
        return self.owner.text(f"keys.{self.key}.help", language)

    def describe(self, language: str) -> Schema:
        return {
            "key": self.key,
            "label": self.label(language),
            "help": self.help(language),
            "everyday": self.everyday,
            "required": self.default is REQUIRED,
            "default": self.shown_default,
            **self.field.describe(language),
        }

    @property
    def attribute(self) -> str:
        return self.key.replace("-", "_")

    @property
    def shown_default(self) -> str:
        return "" if self.default in (None, REQUIRED, "", ()) else self.field.show(self.default)


@dataclass_transform(kw_only_default=True, eq_default=False, frozen_default=True)
class _Declared:
    def __init_subclass__(cls) -> None:
        # Each generated method slows every start. Options are never compared or printed, and mypy keeps them frozen.
        dataclasses.dataclass(kw_only=True, eq=False, repr=False)(cls)


class Options(_Declared):
    """Every subclass is a frozen dataclass, whose fields are made by `option`."""

    exclusive: ClassVar[tuple[tuple[str, ...], ...]] = ()
    """Groups of keys of which at most one may be given."""
    places: Mapping[str, Place] = dataclasses.field(default_factory=dict)

    def at(self, *keys: str) -> Place | None:
        """Where the first of these keys was given or, failing that, where the whole thing starts."""
        return next((self.places[key] for key in (*keys, "") if key in self.places), None)

    def given(self, key: str) -> bool:
        return key in self.places

    @classmethod
    @cache
    def declared(cls) -> Sequence[Option]:
        return [
            Option(each.name.replace("_", "-"), each.metadata["field"], each.default, each.metadata["everyday"], cls)
            for each in dataclasses.fields(cls)
            if each.metadata
        ]

    @classmethod
    def section(cls) -> str:
        """Where its labels and help are: `board` for `BoardOptions`, and `set-file` for `SetFile`."""
        return "-".join(_WORD.findall(cls.__name__.removesuffix("Options"))).lower()

    @classmethod
    def text(cls, key: str, language: str = ENGLISH) -> str:
        """From this class's section, or else from that of a class that it inherits from."""
        texts = option_texts(language)
        keys = (f"{each.section()}.{key}" for each in cls.__mro__ if issubclass(each, Options))
        return next((texts.raw(each) for each in keys if texts.has(each)), "")

    @classmethod
    def describe(cls, language: str) -> Schema:
        """Everything that a form for these options needs."""
        return {
            "label": cls.text("label", language),
            "help": cls.text("help", language),
            "exclusive": [list(group) for group in cls.exclusive],
            "options": [each.describe(language) for each in cls.declared()],
        }

    @classmethod
    def schema(cls) -> Schema:
        options = cls.declared()
        return {
            "type": "object",
            "additionalProperties": False,
            "required": [each.key for each in options if each.default is REQUIRED],
            "properties": {each.key: {**each.field.schema(), "description": each.help()} for each in options},
        }


OptionsT = TypeVar("OptionsT", bound=Options)


def _is_unset(node: Scalar, field: Field[Any]) -> bool:
    """`title: #1` is not: what follows the # with no space was meant as the value."""
    if node.null:
        return True
    meant = node.comment.strip()[1:2].strip()
    return field.blank_is_unset and not node.text and not meant


def read_values(
    cls: type[Options], keys: Keys, reader: Reader, values: dict[str, Any], elsewhere: Iterable[str] = ()
) -> dict[str, Place]:
    """Fills `values` with what can be read, in declared order, and returns where each key was.

    `elsewhere` are keys that are right at another level of the file.
    """
    options = {each.key: each for each in cls.declared()}
    pairs = unique_pairs(keys, reader)
    places = {"": keys.place}
    misspelt = set()
    for name, (key, _) in pairs.items():
        with reader.collecting():
            if name not in options:
                misspelt.add(guess := closest(name, options))
                if name in elsewhere:
                    raise problem("misplaced-key", key.place, key=key.text)
                raise problem("unknown-key", key.place, key=key.text, guess=guess, known=", ".join(options))
    for name, each in options.items():
        node = pairs[name][1] if name in pairs else None
        if isinstance(node, Scalar) and _is_unset(node, each.field):
            node = None
        with reader.collecting(node.place if node else keys.place):
            if node:
                places[name] = node.place if isinstance(node, Scalar | Items) else pairs[name][0].place
                values[each.attribute] = each.field.read(node, reader)
            elif each.default is REQUIRED and name not in misspelt:
                raise problem("missing-key", key=name)
    for group in cls.exclusive:
        with reader.collecting():
            if len(given := [name for name in group if name in places]) > 1:
                raise problem("one-or-the-other", places[given[1]], first=given[0], second=given[1])
    return places


def read_options(cls: type[OptionsT], keys: Keys, reader: Reader, elsewhere: Iterable[str] = ()) -> OptionsT:
    values: dict[str, Any] = {}
    with reader.all_or_nothing():
        places = read_values(cls, keys, reader, values, elsewhere)
    return cls(places=places, **values)
