"""Mending an invalid call: its name, and its arguments' names, types and spelling. No argument is dropped."""

from dataclasses import replace
from typing import Any

from callwright.core.coercion import coerce
from callwright.core.messages import ToolCall
from callwright.core.schemas import find_violations
from callwright.core.shapes import Shape
from callwright.core.tools import Catalogue
from callwright.strategies.repair.names import meant_name
from callwright.strategies.validity import call_fault

_MAX_DEPTH = 32
_LONGEST_SHOWN = 60

_Path = tuple[str, ...]


def mend_call(call: ToolCall, tools: Catalogue) -> tuple[ToolCall, list[str]]:
    """The call, and a phrase for each change. It is changed only if it is invalid and becomes valid."""
    name = call.name if call.name in tools else meant_name(call.name, tools.names)
    if name is None:
        return call, []
    mender = _Mender({violation.path for violation in find_violations(tools[name], call.arguments)})
    mended = replace(call, name=name, arguments=mender.mend(call.arguments, Shape.of(tools[name].parameters), ()))
    changes = mender.changes if name == call.name else [f"renamed {call.name} to {name}", *mender.changes]
    # Half a repair would hide from the model what it wrote.
    return (mended, changes) if changes and not call_fault(mended, tools) else (call, [])


class _Mender:
    def __init__(self, faulty: set[_Path]) -> None:
        """`faulty` holds the places that break the schema. Only these, and what lies in them, may change."""
        self._faulty = faulty
        self.changes: list[str] = []

    def mend(self, value: Any, shape: Shape, path: _Path) -> Any:
        if len(path) > _MAX_DEPTH or not shape.schemas or not self._faulty:
            return value
        at_fault = any(path[:length] in self._faulty for length in range(len(path) + 1))
        if at_fault and not isinstance(value, dict | list) and (read := _read(value, shape)) is not value:
            self.changes.append(f"{'.'.join(path)}: read {value!r:.{_LONGEST_SHOWN}} as {read!r:.{_LONGEST_SHOWN}}")
            value = read
        if isinstance(value, dict):
            named = self._renamed(value, shape, path) if at_fault else value
            return {key: self.mend(item, shape.at(key), (*path, key)) for key, item in named.items()}
        if isinstance(value, list):
            inner = shape.item
            return [self.mend(item, inner, (*path, str(place))) for place, item in enumerate(value)]
        return value

    def _renamed(self, value: dict[str, Any], shape: Shape, path: _Path) -> dict[str, Any]:
        required = set(map(str, _listed(shape, "required")))
        declared = shape.keys | required
        closed = any(schema.get("additionalProperties") is False for schema in shape.schemas)
        # Where further keys are allowed, an unknown one is a slip only if a required one is missing.
        missing = (declared if closed else required) - value.keys()
        named: dict[str, Any] = {}
        for key, item in value.items():
            meant = None if key in declared else meant_name(key, missing - named.keys())
            if meant:
                self.changes.append(f"renamed {'.'.join((*path, key))} to {meant}")
            named[meant or key] = item
        return named


def _read(value: Any, shape: Shape) -> Any:
    # A fraction has lost its spelling by now: version 1.10 would become "1.1".
    value = value if isinstance(value, float) else coerce(value, shape)
    if isinstance(value, str) and value not in (choices := _listed(shape, "enum")):
        alike = {choice for choice in choices if isinstance(choice, str) and _plain(choice) == _plain(value)}
        # Beside a free-text branch, any spelling is a value of its own.
        free = any(schema.get("type") == "string" and "enum" not in schema for schema in shape.schemas)
        value = alike.pop() if len(alike) == 1 and not free else value
    # "a, b" may be one item or two.
    if shape.types - {"null"} == {"array"} and isinstance(value, str | int | float):
        return value if value == "" or any(mark in str(value) for mark in ",;[\n") else [value]
    return value


def _listed(shape: Shape, keyword: str) -> list[Any]:
    return [item for schema in shape.schemas if isinstance(schema.get(keyword), list) for item in schema[keyword]]


def _plain(choice: str) -> str:
    return "_".join(choice.casefold().replace("-", " ").split()) if choice[:1] != "-" else choice.casefold()
