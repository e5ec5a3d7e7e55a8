"""Deciding what the unquoted values of a case are, now that its tools are known."""

import re
from functools import lru_cache
from typing import Any

from callwright.core.shapes import Shape
from callwright.core.tools import Catalogue
from callwright.files.by_schema import fitted, readings
from callwright.files.data import Keys
from callwright.files.faults import Fault
from callwright.files.scalars import Bare, as_text, settled

_TEXT_KEYS = {"id", "category", "difficulty", "description", "system", "prompt", "tool", "content", "pattern"}
_TEXT_KEYS |= {"contains", "contains_any", "in_order", "covers", "excludes", "taken", "not_taken"}
_TEXT_KEYS |= {"user", "setup", "command", "output"}
_TEXT_MATCHERS = ("$text", "$contains", "$path", "$date", "$pattern")
_TRUE_KEYS = ("no_call", "grounded", "no_raw_dump", "admits_failure")


@lru_cache(maxsize=1024)
def arguments_shape(tools: Catalogue, names: tuple[str, ...]) -> Shape:
    return Shape.of(*(tools[name].parameters for name in names if name in tools))


def settled_case(data: Any, tools: Catalogue, keys: Keys = ()) -> Any:
    """A copy of a case, or of a part of one, as plain data."""
    if isinstance(data, list):
        return [settled_case(item, tools, (*keys, index)) for index, item in enumerate(data)]
    if not isinstance(data, dict):
        return data.lossless if isinstance(data, Bare) else data
    return {
        key: value if type(value) is str and key != "now" else _field(key, data, tools, (*keys, key))
        for key, value in data.items()
    }


def _field(key: str, parent: dict[str, Any], tools: Catalogue, keys: Keys) -> Any:
    value = parent[key]
    if key == "id" and type(value) is int:
        return str(value)
    if key == "now":
        return _moment(value, keys)
    if key in _TEXT_KEYS:
        return as_text(value)
    if key in _TRUE_KEYS:
        return _truth(value)
    if key == "result":
        return settled(value, lossless=True)
    if key in ("args", "json_reply") and isinstance(value, dict):
        names = parent.get("tool") if isinstance(parent.get("tool"), list) else [parent.get("tool")]
        if _truth(parent.get("enforce_schema")) is False:
            names = []  # The case overrules the schema, so the schema has no say in what its values are.
        shape = arguments_shape(tools, tuple(name for name in names or () if isinstance(name, str)))
        return {name: _expected(item, shape.at(name), (*keys, name)) for name, item in value.items()}
    return settled_case(value, tools, keys)


def _moment(value: Any, keys: Keys) -> Any:
    # Pydantic would take a number for seconds since 1970.
    if value is not None and re.fullmatch(r"[-+.\d]*\d", str(value)) and str(value).count("-") != 2:
        raise Fault(keys, f"{value} is not a date and time. Write it as 2031-03-04T09:00:00.")
    return as_text(value)


def _truth(value: Any) -> Any:
    return value.boolean if isinstance(value, Bare) and value.boolean is not None else settled(value)


def _expected(value: Any, shape: Shape, keys: Keys) -> Any:
    if isinstance(value, list):
        return [_expected(item, shape.item_at(index), (*keys, index)) for index, item in enumerate(value)]
    if isinstance(value, dict):
        return {key: _entry(key, value, shape, (*keys, key)) for key in value}
    if not isinstance(value, Bare):
        return fitted(value, shape)
    reading, *others = readings(value, shape)
    if others:
        raise Fault(
            keys,
            f"{value} may be text or a number, and no schema says which. "
            f'Write "{value}" in quotes for the text, or {others[0]} for the number.',
        )
    return reading


def _entry(key: str, parent: dict[str, Any], shape: Shape, keys: Keys) -> Any:
    value = parent[key]
    if key in _TEXT_MATCHERS:
        return as_text(value)
    if key == "$absent":
        return _truth(value)
    if "$number" in parent:
        return settled(value)
    if key == "$any_of" and isinstance(value, list):
        return [_expected(choice, shape, (*keys, index)) for index, choice in enumerate(value)]
    return _expected(value, shape if key.startswith("$") else shape.at(key), keys)
