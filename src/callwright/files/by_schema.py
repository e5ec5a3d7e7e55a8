"""Letting a JSON Schema say whether an unquoted YAML value is text, a number or a truth value."""

from functools import lru_cache
from typing import Any

from callwright.core.shapes import Shape
from callwright.files.scalars import Bare

_TYPE_NAMES = {str: "string", int: "number", float: "number", bool: "boolean"}


def readings(value: Bare, shape: Shape) -> list[Any]:
    """What the value may be: one reading where the schema or the spelling decides, else two."""
    if value in shape.choices:
        return [str(value)]
    types = _types(shape)
    other = value.number if value.boolean is None else value.boolean
    fits = other is not None and _TYPE_NAMES[type(other)] in types
    if fits != ("string" in types):
        return [other if fits else str(value)]
    usual = value.usual
    return [str(value), usual] if value.lossless != usual else [usual]


def fitted(value: Any, shape: Shape) -> Any:
    """`"3"` as 3 where the schema takes only a number, and 3 as `"3"` where it takes only text."""
    if type(value) not in (str, int) or _TYPE_NAMES[type(value)] in _types(shape):
        return value
    other = str(value) if isinstance(value, int) else Bare(value).usual
    return other if _TYPE_NAMES[type(other)] in _types(shape) else value


@lru_cache(maxsize=1024)
def _types(shape: Shape) -> set[str | None]:
    listed = {_TYPE_NAMES.get(type(item)) for item in shape.choices}
    return listed.union(name.replace("integer", "number") for name in shape.types)
