"""Faults in a case file, and pydantic's errors in the words of a person who writes one."""

from collections.abc import Iterator
from typing import Any, get_args

from pydantic import BaseModel, ValidationError

from callwright.core.errors import did_you_mean
from callwright.files.data import Document, Keys

_WANTED = {
    "string_type": "text",
    "list_type": "a list",
    "dict_type": "a mapping",
    "model_type": "a mapping",
    "bool_type": "true or false",
    "bool_parsing": "true or false",
}


class Fault(Exception):
    def __init__(self, keys: Keys, problem: str) -> None:
        super().__init__(problem)
        self.keys, self.problem = keys, problem

    def message(self, document: Document) -> str:
        at = f", at {'.'.join(map(str, self.keys))}" if self.keys else ""
        return f"{document.place(self.keys)}{at}: {self.problem}"


def fault_from(error: ValidationError, model: type[BaseModel]) -> Fault:
    # A misspelt key also shows as a missing one, and is the better thing to hear of.
    detail = min(error.errors(include_url=False), key=lambda detail: detail["type"] != "extra_forbidden")
    keys, kind, value = detail["loc"], detail["type"], detail["input"]
    if kind == "extra_forbidden":
        return Fault(keys, _unknown_key(str(keys[-1]), _fields_at(model, keys[:-1])))
    if kind == "missing":
        return Fault(keys[:-1], f"'{keys[-1]}' is missing.")
    if kind in _WANTED:
        hint = " Text that holds ': ' or starts with a bracket needs quotes." if kind == "string_type" else ""
        found = "nothing" if value is None else f"{value!r:.80}"
        return Fault(keys, f"give {_WANTED[kind]}, not {found}.{hint if isinstance(value, dict | list) else ''}")
    if kind in ("string_too_short", "too_short") and not value:
        return Fault(keys, "this is empty.")
    if kind.startswith("datetime"):
        return Fault(keys, f"{value!r:.80} is not a date and time. Write it as 2031-03-04T09:00:00.")
    return Fault(keys, detail["msg"].removeprefix("Value error, ").replace("Input should", "this should", 1) + ".")


def _unknown_key(key: str, known: list[str]) -> str:
    if "expect" in known and key in ("tool", "args", "no_call", "checks", "calls"):
        return f"'{key}' belongs under 'expect'."
    listed = f" The keys here are {', '.join(known)}." if known else ""
    return f"'{key}' is not a known key.{did_you_mean(key, known)}{listed}"


def _fields_at(model: type[BaseModel], keys: Keys) -> list[str]:
    for key in keys:
        if isinstance(key, str) and key in model.model_fields:
            model = next(_models_in(model.model_fields[key].annotation), model)
    return [field.alias or name for name, field in model.model_fields.items()]


def _models_in(annotation: Any) -> Iterator[type[BaseModel]]:
    if isinstance(annotation, type) and issubclass(annotation, BaseModel):
        yield annotation
    for inner in get_args(annotation):
        yield from _models_in(inner)
