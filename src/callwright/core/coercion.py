"""Reading a value as the type that a JSON Schema asks for, as a forgiving tool would."""

import json
import math
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any, Self

_MAX_DEPTH = 32
_JSON_TYPES = {str: "string", bool: "boolean", int: "integer", float: "number", list: "array", dict: "object"}
_BOOLEANS = {"true": True, "yes": True, "on": True, "false": False, "no": False, "off": False}


@dataclass(frozen=True, slots=True)
class Shape:
    """What a schema allows at one place in a value, seen through unions and local `$ref`s."""

    schemas: tuple[dict[str, Any], ...]
    root: dict[str, Any]

    @classmethod
    def of(cls, schema: dict[str, Any]) -> Self:
        return cls(tuple(_branches(schema, schema, set())), schema)

    @property
    def types(self) -> set[str]:
        """Empty where the schema names no type."""
        named = [schema.get("type") for schema in self.schemas]
        return {str(name) for entry in named if entry for name in (entry if isinstance(entry, list) else [entry])}

    @property
    def keys(self) -> set[str]:
        return {key for schema in self.schemas for key in _properties(schema)}

    @property
    def item(self) -> "Shape":
        return self._inner([schema.get("items") for schema in self.schemas])

    def at(self, key: str) -> "Shape":
        return self._inner([_properties(s).get(key, s.get("additionalProperties")) for s in self.schemas])

    def _inner(self, schemas: list[Any]) -> "Shape":
        seen: set[int] = set()
        return Shape(tuple(branch for schema in schemas for branch in _branches(schema, self.root, seen)), self.root)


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
    if (word := value.strip().lower()) in _BOOLEANS:
        yield _BOOLEANS[word]
    for read in (int, float, json.loads):
        try:
            reading = read(value)
        except (ValueError, RecursionError):
            continue
        if not isinstance(reading, float) or math.isfinite(reading):
            yield reading


def _properties(schema: dict[str, Any]) -> dict[str, Any]:
    properties = schema.get("properties")
    return properties if isinstance(properties, dict) else {}


def _branches(schema: object, root: dict[str, Any], seen: set[int]) -> Iterator[dict[str, Any]]:
    if not isinstance(schema, dict) or id(schema) in seen:
        return
    seen.add(id(schema))
    yield schema
    yield from _branches(_target(schema.get("$ref"), root), root, seen)
    for keyword in ("anyOf", "oneOf", "allOf"):
        if isinstance(options := schema.get(keyword), list):
            for option in options:
                yield from _branches(option, root, seen)


def _target(reference: object, root: dict[str, Any]) -> object:
    if not isinstance(reference, str) or not reference.startswith("#"):
        return None
    target: object = root
    for part in reference.split("/")[1:]:
        target = target.get(part.replace("~1", "/").replace("~0", "~")) if isinstance(target, dict) else None
    return target
