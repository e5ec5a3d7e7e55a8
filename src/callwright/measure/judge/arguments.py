"""Grading one call's arguments."""

from dataclasses import dataclass
from typing import Any

from callwright.core.coercion import coerce
from callwright.core.schemas import find_violations
from callwright.core.shapes import Shape
from callwright.core.tools import Tool
from callwright.measure.cases import Expect
from callwright.measure.matchers.match import as_typed, key_faults, may_be_left_out
from callwright.measure.matchers.spec import matcher_name

TOOL_WEIGHT = KEYS_WEIGHT = VALUES_WEIGHT = 0.3
RESTRAINT_WEIGHT = 0.1


@dataclass(frozen=True, slots=True)
class Grade:
    faults: list[str]
    """Empty where the arguments are right."""
    score: float
    """The composite, given that the tool is right."""


def grade(expected: dict[str, Any] | None, arguments: dict[str, Any], tool: Tool, rules: Expect) -> Grade:
    if expected is None:
        return Grade([], 1.0)
    shape = Shape.of(tool.parameters)
    if rules.enforce_schema:
        expected = {key: as_typed(want, shape.at(key)) for key, want in expected.items()}
    faults = key_faults(expected, arguments)
    unnamed = [key for key in arguments if key not in expected]
    if not rules.other_args:
        faults |= {key: f"'{key}' was not asked for" for key in unnamed}
    violations = find_violations(tool, arguments) if rules.enforce_schema else []

    needed = {key for key, want in expected.items() if not may_be_left_out(want)}
    if rules.enforce_schema and isinstance(required := tool.parameters.get("required"), list):
        needed |= set(map(str, required))
    declared = shape.keys
    invented = {key for key in unnamed if key in faults or key not in declared}
    invented |= {key for key in faults if matcher_name(expected.get(key)) == "$absent"}
    wrong = faults.keys() | {violation.path[0] for violation in violations if violation.path}
    judged = (arguments.keys() & (expected.keys() | wrong)) - invented
    score = (
        TOOL_WEIGHT
        + KEYS_WEIGHT * _share(needed & arguments.keys(), needed)
        + VALUES_WEIGHT * (_share(judged - wrong, judged) if judged or not needed - arguments.keys() else 0)
        + RESTRAINT_WEIGHT * _share(arguments.keys() - invented, set(arguments))
    )
    unexplained = [str(violation) for violation in violations if not faults.keys() & violation.path[:1]]
    return Grade([*faults.values(), *unexplained], round(score, 6))


def coercion_would_pass(expected: dict[str, Any] | None, arguments: dict[str, Any], tool: Tool, rules: Expect) -> bool:
    return not grade(expected, coerce(arguments, Shape.of(tool.parameters)), tool, rules).faults


def _share(part: set[str], whole: set[str]) -> float:
    return len(part) / len(whole) if whole else 1.0
