"""Mending a well-formed call: its name, and its arguments' names, types and spelling."""

from typing import Any

from callwright.core.coercion import coerce
from callwright.core.messages import ToolCall
from callwright.core.shapes import Shape
from callwright.core.tools import Catalogue
from callwright.strategies.repair.names import meant_name

_MAX_DEPTH = 32
_LONGEST_SHOWN = 60


def mend_call(call: ToolCall, tools: Catalogue) -> tuple[ToolCall, list[str]]:
    """The call, and a phrase for each change."""
    name = call.name if call.name in tools else meant_name(call.name, tools.names)
    if name is None:
        return call, []
    changes = [] if name == call.name else [f"renamed {call.name} to {name}"]
    arguments = _mend(call.arguments, Shape.of(tools[name].parameters), (), changes)
    return ToolCall(name, arguments, call.id), changes


def _mend(value: Any, shape: Shape, path: tuple[str, ...], changes: list[str]) -> Any:
    if len(path) > _MAX_DEPTH or not shape.schemas:
        return value
    if not isinstance(value, dict | list) and (read := _read(value, shape)) is not value:
        changes.append(f"{'.'.join(path)}: read {value!r:.{_LONGEST_SHOWN}} as {read!r:.{_LONGEST_SHOWN}}")
        value = read
    if isinstance(value, dict):
        kept = _mend_keys(value, shape, path, changes)
        return {key: _mend(item, shape.at(key), (*path, key), changes) for key, item in kept.items()}
    if isinstance(value, list):
        inner = shape.item
        return [_mend(item, inner, (*path, str(place)), changes) for place, item in enumerate(value)]
    return value


def _read(value: Any, shape: Shape) -> Any:
    value = coerce(value, shape)
    if isinstance(value, str) and value not in (choices := _listed(shape, "enum")):
        alike = {choice for choice in choices if isinstance(choice, str) and _plain(choice) == _plain(value)}
        # Beside a free-text branch, any spelling is a value of its own.
        free = any(schema.get("type") == "string" and "enum" not in schema for schema in shape.schemas)
        value = alike.pop() if len(alike) == 1 and not free else value
    # "a, b" may be one item or two.
    if shape.types - {"null"} == {"array"} and isinstance(value, str | int | float):
        return value if value == "" or any(mark in str(value) for mark in ",;[\n") else [value]
    return value


def _mend_keys(value: dict[str, Any], shape: Shape, path: tuple[str, ...], changes: list[str]) -> dict[str, Any]:
    required = set(map(str, _listed(shape, "required")))
    declared = shape.keys | required
    kept: dict[str, Any] = {}
    for key, item in value.items():
        place = ".".join((*path, key))
        if key not in declared and _is_closed(shape, outermost=not path):
            meant = meant_name(key, declared - value.keys() - kept.keys())
            changes.append(f"renamed {place} to {meant}" if meant else f"dropped the undeclared {place}")
            if meant is None:
                continue
            key = meant
        if item is None and key not in required and _refuses_null(shape.at(key)):
            changes.append(f"dropped the null {place}")
        else:
            kept[key] = item
    return kept


def _is_closed(shape: Shape, *, outermost: bool) -> bool:
    """Whether the schema means to list every key. Few say so outright."""
    if any(schema.get("additionalProperties") not in (None, False) for schema in shape.schemas):
        return False
    if any("patternProperties" in schema for schema in shape.schemas):
        return False
    # Empty `properties` marks a tool without arguments, but further in it marks an object with any keys.
    takes_none = outermost and any("properties" in schema for schema in shape.schemas)
    return (
        bool(shape.keys) or takes_none or any(schema.get("additionalProperties") is False for schema in shape.schemas)
    )


def _refuses_null(shape: Shape) -> bool:
    allowed = _listed(shape, "enum")
    return bool(shape.types or allowed) and "null" not in shape.types and None not in allowed


def _listed(shape: Shape, keyword: str) -> list[Any]:
    return [item for schema in shape.schemas if isinstance(schema.get(keyword), list) for item in schema[keyword]]


def _plain(choice: str) -> str:
    return "_".join(choice.casefold().replace("-", " ").split()) if choice[:1] != "-" else choice.casefold()
