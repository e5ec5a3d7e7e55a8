"""Reading a value as the type that a JSON Schema asks for, as a forgiving tool would."""

import json
import math
from collections.abc import Iterator
from typing import Any

from callwright.core.shapes import Shape

_MAX_DEPTH = 32
_JSON_TYPES = {str: "string", bool: "boolean", int: "integer", float: "number", list: "array", dict: "object"}
BOOLEANS = {"true": True, "yes": True, "on": True, "false": False, "no": False, "off": False}


def coerce(value: Any, shape: Shape, depth: int = 0) -> Any:
    """The value with `"5"` as 5, 5 as `"5"` and so on, wherever the schema refuses the type that it has."""
    if depth > _MAX_DEPTH or not shape.schemas:
        return value
    types = shape.types
    if types and not _fits(value, types):
        value = next((reading for reading in _readings(value) if _fits(reading, types)), value)
    if isinstance(value, dict):
        return {key: coerce(item, shape.at(key), depth + 1) for key, item in value.items()}
    if isinstance(value, list):
        inner = shape.item
        return [coerce(item, inner, depth + 1) for item in value]
    return value


def _fits(value: object, types: set[str]) -> bool:
    name = _JSON_TYPES.get(type(value), "null")
    if isinstance(value, float) and value.is_integer():
        name = "integer"
    return name in types or (name == "integer" and "number" in types)


def _readings(value: object) -> Iterator[Any]:
    if isinstance(value, int | float):
        yield json.dumps(value)
    if not isinstance(value, str):
        return
    if (word := value.strip().lower()) in BOOLEANS:
        yield BOOLEANS[word]
    for read in (int, float, json.loads):
        try:
            reading = read(value)
        except (ValueError, RecursionError):
            continue
        if not isinstance(reading, float) or math.isfinite(reading):
            yield reading
