"""Whether a value matches what a case expects."""

import json
import posixpath
import re
import unicodedata
from collections.abc import Callable, Mapping
from datetime import datetime
from fractions import Fraction
from typing import Any

from callwright.core.coercion import coerce
from callwright.core.phrases import fold, has_phrase, pattern_fault
from callwright.core.shapes import Shape
from callwright.measure.matchers.pairing import pair_up
from callwright.measure.matchers.spec import is_number, matcher_name

_LONGEST_SHOWN = 160
_LOOSE = str.maketrans("'", '"', " ,./-_*^")
_DAY_ONLY = re.compile(r"\d{4}-?\d\d-?\d\d")


def matches(expected: Any, value: Any) -> bool:
    name = matcher_name(expected)
    if name and name in _ON_TEXT:
        return isinstance(value, str) and _ON_TEXT[name](expected[name], value)
    if name == "$number":
        return _is_near(value, expected[name], expected.get("tolerance", 0))
    if name:
        return _ON_ANY[name](expected[name], value)
    if isinstance(expected, dict):
        return isinstance(value, dict) and value.keys() <= expected.keys() and not key_faults(expected, value)
    if isinstance(expected, list):
        return isinstance(value, list) and len(value) == len(expected) and all(map(matches, expected, value))
    return _is_same(expected, value)


def key_faults(expected: Mapping[str, Any], values: Mapping[str, Any]) -> dict[str, str]:
    """For each expected key that is missing or does not match, a sentence that says so."""
    faults = {}
    for key, want in expected.items():
        if key not in values:
            if not may_be_left_out(want):
                faults[key] = f"'{key}' is missing; expected {shown(want)}"
        elif not matches(want, values[key]):
            faults[key] = f"'{key}' is {shown(values[key])}; expected {_described(want)}"
    return faults


def may_be_left_out(expected: Any) -> bool:
    name = matcher_name(expected)
    return any(map(may_be_left_out, expected[name])) if name == "$any_of" else name in ("$optional", "$absent")


def as_typed(expected: Any, shape: Shape) -> Any:
    """Plain values in the parameter's own type: a case file cannot tell the postcode 10115 from the number."""
    name = matcher_name(expected)
    if name == "$any_of":
        return {name: [as_typed(choice, shape) for choice in expected[name]]}
    if name in ("$optional", "$set"):
        return {name: as_typed(expected[name], shape)}
    if name:
        return expected
    if isinstance(expected, dict):
        return {key: as_typed(item, shape.at(key)) for key, item in expected.items()}
    if isinstance(expected, list):
        return [as_typed(item, shape.item) for item in expected]
    typed = coerce(expected, shape)
    return expected if isinstance(typed, dict | list) else typed


def shown(value: object) -> str:
    try:
        text = json.dumps(value, ensure_ascii=False, default=str)
    except (RecursionError, ValueError):
        return "a value too large to show"
    return text if len(text) <= _LONGEST_SHOWN else text[:_LONGEST_SHOWN] + "…"


def _described(expected: object) -> str:
    return "it to be left out" if matcher_name(expected) == "$absent" else shown(expected)


def _is_same(expected: Any, value: Any) -> bool:
    """Equality as JSON has it: 5 is 5.0, but true is not 1."""
    if isinstance(expected, dict):
        same_keys = isinstance(value, dict) and value.keys() == expected.keys()
        return same_keys and all(_is_same(item, value[key]) for key, item in expected.items())
    if isinstance(expected, list):
        return isinstance(value, list) and len(value) == len(expected) and all(map(_is_same, expected, value))
    return isinstance(expected, bool) == isinstance(value, bool) and bool(expected == value)


def _is_near(value: Any, target: float, tolerance: float) -> bool:
    try:
        # Decimal fractions, so that 1.1 is within 0.1 of 1.
        return is_number(value) and abs(Fraction(str(value)) - Fraction(str(target))) <= Fraction(str(tolerance))
    except ValueError:
        return False


def _is_set(expected: list[Any], value: Any) -> bool:
    if not isinstance(value, list) or len(value) != len(expected):
        return False
    return len(pair_up(expected, value, matches)) == len(expected)


def _is_text(expected: str, text: str) -> bool:
    want, found = (fold(side).rstrip(".!?。 ") or fold(side) for side in (expected, text))
    return want == found


def _contains(phrases: str | list[str], text: str) -> bool:
    folded = fold(text)
    return all(has_phrase(folded, phrase) for phrase in ([phrases] if isinstance(phrases, str) else phrases))


def _is_path(expected: str, text: str) -> bool:
    return bool(text.strip()) and _plain_path(expected) == _plain_path(text)


def _plain_path(path: str) -> str:
    slashed = unicodedata.normalize("NFC", path.strip()).replace("\\", "/")
    return posixpath.normpath(re.sub(r"^~(/+|$)", "./", slashed))


def _is_date(expected: str, text: str) -> bool:
    want = datetime.fromisoformat(expected)
    try:
        found = datetime.fromisoformat(text.strip())
    except ValueError:
        return False
    if _DAY_ONLY.fullmatch(expected):
        return found.date() == want.date()
    # A moment without a zone is a time on the wall clock, whatever zone the model appends.
    return found == want if want.tzinfo else found.replace(tzinfo=None) == want


_ON_TEXT: dict[str, Callable[[Any, str], bool]] = {
    "$text": _is_text,
    "$loose": lambda expected, text: expected.translate(_LOOSE).lower() == text.translate(_LOOSE).lower(),
    "$contains": _contains,
    "$path": _is_path,
    "$date": _is_date,
    "$pattern": lambda pattern, text: pattern_fault(pattern, text) is None,
}
_ON_ANY: dict[str, Callable[[Any, Any], bool]] = {
    "$exact": _is_same,
    "$integer": lambda expected, value: type(value) is int and value == expected,
    "$set": _is_set,
    "$any_of": lambda choices, value: any(matches(choice, value) for choice in choices),
    "$optional": matches,
    "$absent": lambda _, value: value is None,
}
