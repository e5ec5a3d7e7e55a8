"""BFCL's answer key, rewritten as matchers.

The key lists the accepted values of each parameter; `""` among them means that it may be left out.
"""

from typing import Any

from callwright.core.shapes import Shape
from callwright.core.tools import Tool

_PYTHON_TYPES = {"string": str, "integer": int, "number": float, "boolean": bool, "array": list, "object": dict}


def expected_args(accepted: dict[str, list[Any]], tool: Tool) -> dict[str, Any]:
    shape = Shape.of(tool.parameters)
    required = tool.parameters.get("required")
    args = {}
    for name, values in accepted.items():
        optional = "" in values and not (isinstance(required, list) and name in required)
        undeclared = optional and name not in shape.keys
        args[name] = _one_of([] if undeclared else _choices(values, shape.at(name)), optional)
    return args


def _python_type(shape: Shape) -> type | None:
    return _PYTHON_TYPES.get(min(shape.types, default=""))


def _choices(values: list[Any], shape: Shape) -> list[Any]:
    declared = _python_type(shape)
    keyed = next((type(value) for value in values if value != ""), declared)
    if keyed is not declared:
        # A key of another type than the parameter's stands for a variable's name, and BFCL compares it as it is.
        return [{"$exact": value} for value in values if type(value) in (keyed, declared)]
    if declared is list:
        # BFCL reads the mark for "optional" as an empty list too, and then skips its check of the items' type.
        inner = _python_type(shape.item)
        whole = inner is int and "" not in values
        lists = [value for value in values if isinstance(value, list) or value == ""]
        return [[_fields(item) if inner is dict else _value(item, whole) for item in items] for items in lists]
    typed = [value for value in values if type(value) is declared or (declared is float and type(value) is int)]
    return [_fields(value) if declared is dict else _value(value, declared is int) for value in typed]


def _fields(accepted: Any) -> Any:
    """A dictionary's fields are lists of accepted values too, but only one level down."""
    if not isinstance(accepted, dict):
        return _value(accepted)
    listed = {name: values if isinstance(values, list) else [values] for name, values in accepted.items()}
    return {name: _one_of([_value(value) for value in values], "" in values) for name, values in listed.items()}


def _value(value: Any, whole: bool = False) -> Any:
    if isinstance(value, str):
        return {"$loose": value}
    if whole and type(value) is int:
        return {"$integer": value}
    return {"$exact": value} if isinstance(value, list | dict) else value


def _one_of(choices: list[Any], optional: bool) -> Any:
    if not choices:
        return {"$absent": True}
    matcher = choices[0] if len(choices) == 1 else {"$any_of": choices}
    return {"$optional": matcher} if optional else matcher
