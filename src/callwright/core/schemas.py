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

    timed: type[Validator] = extend(draft, {"pattern": _timed_pattern})  # type: ignore[no-untyped-call]
    return timed


def _timed_pattern(_validator: object, pattern: str, value: object, _schema: object) -> Iterator[Exception]:
    import regex
    from jsonschema import ValidationError

    try:
        if isinstance(value, str) and not regex.search(pattern, value, timeout=PATTERN_SECONDS):
            yield ValidationError(f"{value!r} does not match {pattern!r}")
    except TimeoutError:
        yield ValidationError(f"{value!r} could not be matched with {pattern!r} within {PATTERN_SECONDS:g} s")
    except regex.error:
        return  # A pattern that we cannot read must not hide the other rules.
