"""A tool's JSON Schema as YAML gives it, where an unquoted value may be text, a number or a truth value."""

from typing import Any

from callwright.core.schema_repair import SCHEMA_MAPS
from callwright.core.shapes import Shape
from callwright.files.by_schema import readings
from callwright.files.scalars import Bare, as_text, settled

_TEXTS = ("description", "title", "format", "pattern", "$ref", "$comment")
_VALUES = ("default", "const", "enum", "examples")


def settled_schema(schema: Any) -> Any:
    """A copy in which YAML's unquoted values are what their place calls for: `enum: [no, 1.10]` follows `type`."""
    if isinstance(schema, list):
        return [settled_schema(item) for item in schema]
    if not isinstance(schema, dict):
        return _setting(schema)
    return {keyword: _settled_keyword(keyword, value, schema) for keyword, value in schema.items()}


def _settled_keyword(keyword: str, value: Any, schema: dict[str, Any]) -> Any:
    if keyword in SCHEMA_MAPS and isinstance(value, dict):
        return {name: settled_schema(item) for name, item in value.items()}
    if keyword == "type" and isinstance(value, list):
        return ["null" if name is None else name for name in as_text(value)]
    if keyword == "type":
        # Beside other keywords, null is how some languages write a type that is not set.
        return "null" if value is None and len(schema) == 1 else as_text(value)
    if keyword in _TEXTS or keyword == "required":
        return as_text(value)
    if keyword in _VALUES:
        return _value(value, Shape.of({key: schema.get(key) for key in ("type", "anyOf", "oneOf", "items")}))
    return settled_schema(value)


def _value(value: Any, shape: Shape) -> Any:
    if isinstance(value, list):
        inner = Shape(shape.options + shape.item_at(0).options)
        return [_value(item, inner) for item in value]
    return readings(value, shape)[0] if isinstance(value, Bare) else settled(value, lossless=True)


def _setting(value: Any) -> Any:
    return value.boolean if isinstance(value, Bare) and value.boolean is not None else settled(value)
