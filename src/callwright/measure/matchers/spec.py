"""How an expected value is written: plainly, or as a mapping with one `$` key.

Expected values stay plain JSON data, so a stored case reads back exactly as it was.
"""

import math
from collections.abc import Callable, Mapping
from datetime import date, datetime
from typing import Annotated, Any

from pydantic import AfterValidator, WithJsonSchema

from callwright.core.errors import did_you_mean
from callwright.core.phrases import valid_pattern, valid_phrase

MAX_DEPTH = 32

_TEXT = {"type": "string", "minLength": 1}
_LIST = {"type": "array", "minItems": 1}
MATCHERS: dict[str, dict[str, Any]] = {
    "$exact": {"description": "This very value, even where it has keys that start with $."},
    "$text": {**_TEXT, "description": "This text, whatever its case, spacing and closing punctuation."},
    "$loose": {"type": "string", "description": "This text, whatever its case, spaces and the marks , . / - _ * ^."},
    "$contains": {
        "anyOf": [_TEXT, {**_LIST, "items": _TEXT}],
        "description": "Text that holds this phrase, or all of these, as whole words.",
    },
    "$path": {**_TEXT, "description": "This path, whatever its separators, leading ./ or ~/ and trailing slash."},
    "$date": {**_TEXT, "description": "This day (2031-03-05) or this moment (2031-03-05T14:00), in ISO 8601."},
    "$number": {"type": "number", "description": "This number, give or take `tolerance`."},
    "$integer": {"type": "integer", "description": "This whole number, written without a fraction: 5 but not 5.0."},
    "$set": {"type": "array", "description": "A list of exactly these values or matchers, in any order."},
    "$pattern": {**_TEXT, "description": "Text in which this regular expression is found."},
    "$any_of": {**_LIST, "description": "Any one of these values or matchers."},
    "$optional": {"description": "Left out, or else this value or matcher."},
    "$absent": {"const": True, "description": "Left out, or null."},
}


def matcher_name(expected: object) -> str | None:
    """The `$` key of a matcher; None for a plain value."""
    return next((key for key in expected if key.startswith("$")), None) if isinstance(expected, dict) else None


def is_number(value: object) -> bool:
    return isinstance(value, int | float) and not isinstance(value, bool)


def _read_args(args: dict[str, Any]) -> dict[str, Any]:
    """Top-level keys are always argument names, so that a parameter may be called `$filter`."""
    read = {}
    for name, value in args.items():
        try:
            read[name] = _read(_as_json(value, 0))
        except ValueError as error:
            raise ValueError(f"the argument '{name}': {error}") from None
    return read


def _as_json(value: object, depth: int) -> Any:
    if depth > MAX_DEPTH:
        raise ValueError(f"the value nests more than {MAX_DEPTH} levels deep")
    if isinstance(value, Mapping):
        return {str(key): _as_json(item, depth + 1) for key, item in value.items()}
    if isinstance(value, list | tuple):
        return [_as_json(item, depth + 1) for item in value]
    if isinstance(value, date):
        return value.isoformat()
    if value is None or isinstance(value, str | int) or (isinstance(value, float) and math.isfinite(value)):
        return value
    raise ValueError(f"{value!r} is not a value that JSON can hold")


def _read(value: Any) -> Any:
    if isinstance(value, list):
        return [_read(item) for item in value]
    if not isinstance(value, dict):
        return value
    name = matcher_name(value)
    if name is None:
        return {key: _read(item) for key, item in value.items()}
    if name not in MATCHERS:
        raise ValueError(
            f"'{name}' is not a matcher.{did_you_mean(name, MATCHERS)} The matchers are {', '.join(MATCHERS)}; "
            "wrap a value in $exact to keep its own $ keys"
        )
    allowed = [name, "tolerance"] if name == "$number" else [name]
    for key in value:
        if key not in allowed:
            hint = did_you_mean(key, allowed[1:])
            raise ValueError(f"'{key}' cannot stand beside {name}.{hint}".rstrip("."))
    try:
        return {key: _READERS[key](item) for key, item in value.items()}
    except ValueError as error:
        raise ValueError(f"{name}: {error}") from None


def _text(value: object) -> str:
    if not isinstance(value, str):
        raise ValueError(f"{value!r} is not text; put it in quotes")
    return value


def _phrase(value: object) -> str:
    return valid_phrase(_text(value))


def _phrases(value: object) -> str | list[str]:
    return [_phrase(item) for item in value] if isinstance(value, list) and value else _phrase(value)


def _path(value: object) -> str:
    if not _text(value).strip():
        raise ValueError("an empty path matches nothing")
    return _text(value)


def _date(value: object) -> str:
    try:
        datetime.fromisoformat(_text(value))
    except ValueError:
        raise ValueError(f"{value!r} is not a date; write 2031-03-05 or 2031-03-05T14:00") from None
    return _text(value)


def _number(value: Any) -> Any:
    try:
        # A case file keeps `1.10` as text, because elsewhere it may be a version.
        number = float(value) if isinstance(value, str) else value
        if is_number(number) and math.isfinite(number):
            return number
    except (ValueError, OverflowError):
        pass
    raise ValueError(f"{value!r} is not a number")


def _integer(value: object) -> int:
    if type(value) is not int:
        raise ValueError(f"{value!r} is not a whole number")
    return value


def _tolerance(value: object) -> Any:
    if _number(value) < 0:
        raise ValueError("the tolerance cannot be negative")
    return _number(value)


def _list(value: object) -> Any:
    if not isinstance(value, list):
        raise ValueError("give a list, such as [a, b]")
    return _read(value)


def _choices(value: object) -> Any:
    if value == []:
        raise ValueError("an empty list matches nothing; give at least one value")
    return _list(value)


def _true(value: object) -> bool:
    if value is not True:
        raise ValueError("only true is allowed")
    return True


_READERS: dict[str, Callable[[Any], Any]] = {
    "$exact": lambda value: value,
    "$text": _phrase,
    "$loose": _text,
    "$contains": _phrases,
    "$path": _path,
    "$date": _date,
    "$number": _number,
    "tolerance": _tolerance,
    "$integer": _integer,
    "$set": _list,
    "$pattern": lambda value: valid_pattern(_text(value)),
    "$any_of": _choices,
    "$optional": _read,
    "$absent": _true,
}

_MATCHER_SCHEMA = {
    "type": "object",
    "properties": {**MATCHERS, "tolerance": {"type": "number", "minimum": 0}},
    "additionalProperties": False,
    "oneOf": [{"required": [name]} for name in MATCHERS],
    "dependentRequired": {"tolerance": ["$number"]},
}
_PLAIN_SCHEMA = {"description": "A plain value, which must match exactly.", "propertyNames": {"pattern": "^([^$]|$)"}}

ExpectedArgs = Annotated[
    dict[str, Any],
    AfterValidator(_read_args),
    WithJsonSchema({"type": "object", "additionalProperties": {"anyOf": [_MATCHER_SCHEMA, _PLAIN_SCHEMA]}}),
]
