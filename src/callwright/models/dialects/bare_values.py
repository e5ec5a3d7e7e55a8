"""Types for the values of tagged dialects, which write the number 5 and the text "5" alike."""

from typing import Any

from callwright.core.shapes import Shape
from callwright.core.tools import Tool
from callwright.models.dialects.scan import BrokenError
from callwright.models.dialects.values import JSON, PYTHON, parse

_TYPES: dict[type, set[str]] = {
    str: {"string"},
    bool: {"boolean"},
    int: {"integer", "number"},
    float: {"number"},
    list: {"array"},
    dict: {"object"},
    type(None): {"null"},
}


def literal(text: str) -> Any:
    """JSON, or Python's spelling, which templates produce when they print a value."""
    try:
        return parse(text, JSON)
    except BrokenError:
        return parse(text, PYTHON)


def typed(text: str, tool: Tool | None, key: str) -> Any:
    """The value that `text` spells. It stays text where the schema wants text, or where it spells nothing else."""
    allowed = _allowed_types(Shape.of(tool.parameters).at(key)) if tool else set()
    if allowed == {"string"}:
        return text
    try:
        value = literal(text)
    except BrokenError:
        if "string" not in allowed and allowed & {"array", "object"} and text.lstrip().startswith(("{", "[")):
            raise
        return text
    if isinstance(value, str) or ("string" in allowed and not allowed & _TYPES[type(value)]):
        return text
    return value


def _allowed_types(shape: Shape) -> set[str]:
    allowed = set(shape.types)
    for schema in shape.schemas:
        choices = [schema["const"]] if "const" in schema else schema.get("enum")
        for choice in choices if isinstance(choices, list) else ():
            allowed |= _TYPES.get(type(choice), set())
        if schema.get("nullable") is True:
            allowed.add("null")
    return allowed
