"""A config's values as the forms show them: in our spelling, and with short forms spelt out.

A value that its field refuses stays as it was typed, so that the form can show it beside its error.
"""

from typing import Any

from generator.config.colors import color_named
from generator.config.editing import plain_value
from generator.config.fields import LEVEL, ListOf, TextField
from generator.config.looks import LanguageField
from generator.config.options import Options
from generator.config.plain import Value, as_keys, as_list
from generator.config.reader import Field, Reader
from generator.config.settings import Config
from generator.config.yaml_text.tree import Scalar
from generator.materials.kinds import KINDS, kind
from generator.studio.calls import LESSON_FILE, Json
from generator.text.errors import Place, RodprintError
from generator.text.languages import keyword, value_spellings

_FIXED_WORDS = ("choice", "flag", "paper")
_PLACE = Place(LESSON_FILE)
_TOP_LEVEL = {each.key: each.field for each in Config.declared()}

PUPIL_FIELDS: dict[str, Field[Any]] = {
    "level": LEVEL,
    "table": TextField(),
    "grade": _TOP_LEVEL["grade"],
    "language": LanguageField(),
    "support": _TOP_LEVEL["support"],
}
"""What a pupil may have besides a name."""


def form_values(text: str) -> Json:
    typed: Json = plain_value(text)
    values = _of_fields(typed, _TOP_LEVEL)
    if "materials" in typed:
        values["materials"] = [_material(each) for each in typed["materials"]]
    return values


def starter(name: str) -> Json:
    """A new material of this kind."""
    return {"kind": name, **kind(name).starter}


def options_of(material: Json) -> type[Options] | None:
    name = keyword(str(material.get("kind", "")))
    return kind(name).options if name in KINDS else None


def _material(typed: Json) -> Json:
    options = options_of(typed)
    if not options:
        return typed
    fields = {each.key: each.field for each in options.declared()}
    return _of_fields(typed, fields) | {"kind": keyword(typed["kind"])}


def _of_fields(typed: Json, fields: dict[str, Field[Any]]) -> Json:
    return {key: _value(key, value, fields[key]) if key in fields else value for key, value in typed.items()}


def _value(key: str, typed: Value, field: Field[Any]) -> Any:
    if field.form == "pupils":
        return _pupils(typed, field)
    if field.form == "packing-dice":
        return {color_named(rod) or rod: _faces(faces) for rod, faces in as_keys(typed, [key]).items()}
    if isinstance(field, ListOf) and field.form in ("list", "fonts") and key != "materials":
        return [_value(key, item, field.item) for item in _items(key, typed, field)]
    if isinstance(typed, str) and field.form in _FIXED_WORDS:
        try:
            return field.show(field.read(Scalar(typed, _PLACE), Reader()))
        except RodprintError:
            return typed
    return typed


def _faces(typed: Value) -> Value:
    """A die that is left out is `none`, however that was said."""
    return "none" if isinstance(typed, str) and keyword(typed) in value_spellings("none") else typed


def _items(key: str, typed: Value, field: ListOf[Any]) -> list[Value]:
    """The field knows best where to split its text: a file's name, or `large print`, has a space."""
    if isinstance(typed, str) and typed.strip():
        return [item.text for item in field.items(Scalar(typed, _PLACE)) if isinstance(item, Scalar)]
    return as_list(typed, [key])


def _pupils(typed: Value, field: Field[Any]) -> Any:
    """A count as text, `{"file": name}`, or a list of pupils with their keys."""
    if isinstance(typed, str):
        reader = Reader()
        named = False
        with reader.collecting():
            named = any(pupil.name for pupil in field.read(Scalar(typed, _PLACE), reader))
        if reader.named:
            return {"file": typed.strip()}
        if not named:
            return typed
    pupils = enumerate(as_list(typed, ["pupils"]))
    return [_of_fields(as_keys(pupil, ["pupils", index]), PUPIL_FIELDS) for index, pupil in pupils]
