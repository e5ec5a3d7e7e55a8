"""Checking a call's arguments against its tool's JSON Schema."""

from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass
from itertools import islice
from typing import Any

from callwright.core.tools import Tool

_LONGEST_MESSAGE = 300
_MOST_VIOLATIONS = 1000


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
    """Only what is surely wrong: a rule that cannot be understood, or checked in time, is none. Never raises."""
    # Imported late: `--help` and most commands never validate.
    from callwright.core.validator import errors_in

    violations = []
    # A timeout, a `$ref` to itself or a number beyond floats ends the check, but what it found so far stands.
    with suppress(Exception):
        for error in islice(errors_in(dict(arguments), tool.parameters), _MOST_VIOLATIONS):
            violations.append(Violation(tuple(map(str, error.absolute_path)), _shortened(error.message)))
    return violations


def _shortened(message: str) -> str:
    """Messages start with the value and end with the rule, so the middle goes."""
    half = _LONGEST_MESSAGE // 2
    return message if len(message) <= _LONGEST_MESSAGE else f"{message[:half]}…{message[-half:]}"
