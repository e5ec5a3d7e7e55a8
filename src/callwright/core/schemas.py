"""Checking a call's arguments against its tool's JSON Schema."""

import json
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import lru_cache
from typing import TYPE_CHECKING, Any

from callwright.core.tools import Tool

if TYPE_CHECKING:
    from jsonschema.protocols import Validator

PATTERN_SECONDS = 1.0
"""How long one regular expression may search one text."""

_LONGEST_MESSAGE = 300


@dataclass(frozen=True, slots=True)
class Violation:
    path: tuple[str, ...]
    """From the argument's name down to the value at fault; empty for the arguments as a whole."""
    message: str

    def __str__(self) -> str:
        return f"{'.'.join(self.path)}: {self.message}" if self.path else self.message


def schema_violations(tool: Tool, arguments: Mapping[str, Any]) -> list[str]:
    """One sentence for each way in which the arguments break the schema."""
    return [str(violation) for violation in find_violations(tool, arguments)]


def find_violations(tool: Tool, arguments: Mapping[str, Any]) -> list[Violation]:
    try:
        errors = list(_validator(json.dumps(tool.parameters)).iter_errors(dict(arguments)))
    except RecursionError:
        return [Violation((), "the arguments nest too deeply to check")]
    except OverflowError:
        return [Violation((), "a number is too large to check")]
    except Exception:
        # A broken schema makes jsonschema raise almost anything. That is the catalogue's fault, not the model's.
        return []
    return [Violation(tuple(map(str, error.absolute_path)), _shortened(error.message)) for error in errors]


def _shortened(message: str) -> str:
    """Messages start with the value and end with the rule, so the middle goes."""
    half = _LONGEST_MESSAGE // 2
    return message if len(message) <= _LONGEST_MESSAGE else f"{message[:half]}…{message[-half:]}"


@lru_cache(maxsize=512)
def _validator(schema_text: str) -> "Validator":
    # Imported late: `--help` and most commands never validate.
    from jsonschema import Draft202012Validator
    from jsonschema.validators import validator_for
    from referencing import Registry

    schema = json.loads(schema_text)
    draft = _with_timed_patterns(validator_for(schema, Draft202012Validator))
    # Left in, it would bring the untimed validator back at every `$ref` to the root.
    schema.pop("$schema", None)
    # An empty registry keeps a `$ref` from reaching the network or the disk.
    return draft(schema, registry=Registry())


@lru_cache
def _with_timed_patterns(draft: "type[Validator]") -> "type[Validator]":
    from jsonschema.validators import extend

    keywords = {
        "pattern": _pattern,
        "patternProperties": _pattern_properties,
        "additionalProperties": _other_properties,
    }
    timed: type[Validator] = extend(draft, keywords)  # type: ignore[no-untyped-call]
    return timed


def _pattern(_validator: object, pattern: str, value: object, _schema: object) -> Iterator[Exception]:
    from jsonschema import ValidationError

    try:
        if isinstance(value, str) and _found(pattern, value) is False:
            yield ValidationError(f"{value!r} does not match {pattern!r}")
    except TimeoutError:
        yield ValidationError(f"{value!r} could not be matched with {pattern!r} within {PATTERN_SECONDS:g} s")


def _pattern_properties(validator: Any, schemas: dict[str, Any], value: object, _schema: object) -> Iterator[Exception]:
    for pattern, schema in schemas.items():
        for key, item in value.items() if isinstance(value, dict) else ():
            if _names(pattern, key):
                yield from validator.descend(item, schema, path=key, schema_path=pattern)


def _other_properties(validator: Any, allowed: object, value: object, schema: dict[str, Any]) -> Iterator[Exception]:
    from jsonschema import Draft202012Validator

    if isinstance(value, dict) and (patterns := schema.get("patternProperties")):
        value = {key: item for key, item in value.items() if all(_names(p, key) is False for p in patterns)}
    check = Draft202012Validator.VALIDATORS["additionalProperties"]
    yield from check(validator, allowed, value, {"properties": schema.get("properties", {})})


def _names(pattern: str, key: str) -> bool | None:
    try:
        return _found(pattern, key)
    except TimeoutError:
        return False


def _found(pattern: str, text: str) -> bool | None:
    """None for a pattern that we cannot read, which must not hide the other rules."""
    import regex

    try:
        return bool(regex.search(pattern, text, timeout=PATTERN_SECONDS))
    except regex.error:
        return None
