"""The JSON Schema of a config, for completion in editors."""

from generator.config.reader import Schema
from generator.config.settings import Config
from generator.materials.kinds import KINDS, kind

SCHEMA_FILE = "rodprint.schema.json"


def config_schema() -> Schema:
    by_kind = []
    for name in KINDS:
        options = kind(name).options
        keys = options.schema()
        keys["properties"]["kind"] = {"const": name, "description": options.text("help")}
        by_kind.append({"if": {"properties": {"kind": {"const": name}}, "required": ["kind"]}, "then": keys})
    material = {"type": "object", "required": ["kind"], "properties": {"kind": {"enum": list(KINDS)}}, "allOf": by_kind}
    schema = Config.schema()
    schema["properties"]["materials"] |= {"type": "array", "minItems": 1, "items": material}
    schema["properties"]["materials"].pop("anyOf")
    return {"$schema": "http://json-schema.org/draft-07/schema#", "title": "rodprint config", **schema}
