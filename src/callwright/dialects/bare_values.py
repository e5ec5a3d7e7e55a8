"""Types for the values of tagged dialects, which write the number 5 and the text "5" alike."""

from typing import Any

from callwright.core.tools import Tool
from callwright.dialects.scan import BrokenError
from callwright.dialects.values import JSON, PYTHON, parse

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
    properties = tool.parameters.get("properties") if tool else None
    allowed = _allowed_types(properties.get(key), tool.parameters) if tool and isinstance(properties, dict) else set()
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


def _allowed_types(schema: object, root: dict[str, Any]) -> set[str]:
    allowed: set[str] = set()
    pending, seen = [schema], set()
    while pending:
        part = pending.pop()
        if not isinstance(part, dict) or id(part) in seen:
            continue
        seen.add(id(part))
        allowed.update(name for name in _listed(part.get("type")) if isinstance(name, str))
        choices = [part["const"]] if "const" in part else _listed(part.get("enum"))
        allowed.update(name for choice in choices for name in _TYPES.get(type(choice), ()))
        if part.get("nullable") is True:
            allowed.add("null")
        pending += [branch for word in ("anyOf", "oneOf", "allOf") for branch in _listed(part.get(word))]
        pending.append(_target(part.get("$ref"), root))
    return allowed


def _listed(value: object) -> list[Any]:
    return value if isinstance(value, list) else [] if value is None else [value]


def _target(reference: object, root: dict[str, Any]) -> object:
    if not isinstance(reference, str) or not reference.startswith("#"):
        return None
    target: object = root
    for step in reference.split("/")[1:]:
        target = target.get(step.replace("~1", "/").replace("~0", "~")) if isinstance(target, dict) else None
    return target
