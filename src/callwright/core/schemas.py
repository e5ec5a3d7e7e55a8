"""Checking a call's arguments against its tool's JSON Schema."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from callwright.core.tools import Tool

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
    # Imported late: `--help` and most commands never validate.
    from callwright.core.validator import OutOfTime, errors_in

    try:
        errors = errors_in(dict(arguments), tool.parameters)
    except OutOfTime as error:
        return [Violation((), str(error))]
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
