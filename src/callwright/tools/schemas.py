"""A tool's JSON Schema: reading one written in YAML, walking it, and refusing one that is invalid."""

from collections.abc import Callable, Iterator
from typing import Any

from callwright.core.errors import did_you_mean
from callwright.core.shapes import Shape
from callwright.files.by_schema import readings
from callwright.files.data import Keys
from callwright.files.scalars import Bare, as_text, settled

_TYPES = ("string", "integer", "number", "boolean", "array", "object", "null")
_FOREIGN_TYPES = {"str": "string", "int": "integer", "float": "number", "bool": "boolean", "list": "array"}
_FOREIGN_TYPES |= {"dict": "object", "tuple": "array"}
_SCHEMA_MAPS = ("properties", "patternProperties", "$defs", "definitions", "dependentSchemas")
_SCHEMAS = ("items", "prefixItems", "additionalProperties", "anyOf", "oneOf", "allOf", "not", "if", "then", "else")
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
    if keyword in _SCHEMA_MAPS and isinstance(value, dict):
        return {name: settled_schema(item) for name, item in value.items()}
    if keyword == "type" and isinstance(value, list):
        return ["null" if name is None else name for name in as_text(value)]
    if keyword == "type":
        return "null" if value is None else as_text(value)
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


def subschemas(schema: Any, keys: Keys = ()) -> Iterator[tuple[Keys, dict[str, Any]]]:
    """The schema and every schema within it, each with the way to it."""
    if isinstance(schema, list):
        for index, item in enumerate(schema):
            yield from subschemas(item, (*keys, index))
    elif isinstance(schema, dict):
        yield keys, schema
        for keyword, value in schema.items():
            if keyword in _SCHEMAS:
                yield from subschemas(value, (*keys, keyword))
            elif keyword in _SCHEMA_MAPS and isinstance(value, dict):
                for name, item in value.items():
                    yield from subschemas(item, (*keys, keyword, name))


def schema_fault(schema: Any) -> tuple[Keys, str] | None:
    """Where the schema is invalid and why; None for a valid one."""
    if not isinstance(schema, dict):
        return (), 'give a JSON Schema, such as {"type": "object", "properties": {...}}.'
    if not _is_plainly_valid(schema) and (fault := _fault(schema)):
        return fault
    types = schema.get("type", "object")
    if "object" not in (types if isinstance(types, list) else [types]):
        return ("type",), "a tool's arguments are an object, so the type must be 'object'."
    if "type" not in schema and "properties" not in schema and _lists_parameters(schema):
        return (), 'put the parameters under \'properties\', beside "type": "object".'
    return None


def _lists_parameters(schema: dict[str, Any]) -> bool:
    unknown = (value for key, value in schema.items() if key not in _SCHEMAS + _SCHEMA_MAPS)
    return any(isinstance(value, dict) and "type" in value for value in unknown)


def _is_number(value: Any) -> bool:
    return type(value) in (int, float)


def _are_names(value: Any) -> bool:
    return isinstance(value, list) and all(isinstance(name, str) for name in value) and len(set(value)) == len(value)


def _is_plainly_valid(schema: Any) -> bool:
    """Passes the usual schemas, because the metaschema takes milliseconds a tool, and longer to import."""
    if not isinstance(schema, dict):
        return isinstance(schema, bool)
    return all(keyword in _PLAIN and _PLAIN[keyword](value) for keyword, value in schema.items())


_PLAIN: dict[str, Callable[[Any], bool]] = {
    **dict.fromkeys(("description", "title", "format"), lambda value: isinstance(value, str)),
    **dict.fromkeys(("minimum", "maximum"), _is_number),
    **dict.fromkeys(("minItems", "maxItems", "minLength", "maxLength"), lambda n: type(n) is int and n >= 0),
    **dict.fromkeys(("items", "additionalProperties"), _is_plainly_valid),
    "type": lambda value: value in _TYPES,
    "properties": lambda value: isinstance(value, dict) and all(map(_is_plainly_valid, value.values())),
    "anyOf": lambda value: isinstance(value, list) and bool(value) and all(map(_is_plainly_valid, value)),
    "required": _are_names,
    "enum": lambda value: isinstance(value, list),
    "default": lambda value: True,
}


def _fault(schema: dict[str, Any]) -> tuple[Keys, str] | None:
    from jsonschema import Draft202012Validator
    from jsonschema.exceptions import best_match
    from jsonschema.validators import validator_for

    for keys, part in subschemas(schema):
        if fault := _common_fault(part):
            return (*keys, fault[0]), fault[1]
    kind = validator_for(schema, Draft202012Validator)
    try:
        error = best_match(kind(kind.META_SCHEMA).iter_errors(schema))
    except RecursionError:
        return (), "the schema nests too deeply to be checked."
    return None if error is None else (tuple(error.absolute_path), f"{error.message[:200]}.")


def _common_fault(schema: dict[str, Any]) -> tuple[str, str] | None:
    """The mistakes that people make most, in better words than the metaschema has for them."""
    from callwright.core.patterns import compiled

    types = schema.get("type", [])
    for name in map(str, types if isinstance(types, list) else [types]):
        if name not in _TYPES:
            hint = did_you_mean(_FOREIGN_TYPES.get(name, name), _TYPES)
            return "type", f"'{name}' is not a JSON Schema type.{hint} The types are {', '.join(_TYPES)}."
    if not isinstance(schema.get("required", []), list):
        return "required", "'required' is a list of names, and stands beside 'properties'."
    if not isinstance(schema.get("$schema", ""), str):
        return "$schema", "give a URL."
    try:
        compiled(str(schema.get("pattern", "")))
    except ValueError as error:
        return "pattern", f"this is not a regular expression: {error}."
    return None
