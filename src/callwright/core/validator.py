"""jsonschema's validator, changed where it would hang or give a wrong answer. Each change has a test."""

import json
import re
import time
from collections.abc import Hashable, Iterator
from contextvars import ContextVar
from fractions import Fraction
from functools import lru_cache
from typing import Any

from jsonschema import Draft202012Validator, ValidationError
from jsonschema.protocols import Validator
from jsonschema.validators import extend
from referencing import Registry

from callwright.core.limits import PATTERN_SECONDS, SCHEMA_SECONDS
from callwright.core.patterns import schema_pattern_readings
from callwright.core.schema_repair import standard_schema

_deadline: ContextVar[float] = ContextVar("deadline")


def errors_in(arguments: dict[str, Any], schema: dict[str, Any]) -> Iterator[ValidationError]:
    """Raises TimeoutError past the limits on time."""
    _deadline.set(time.thread_time() + SCHEMA_SECONDS)
    text = json.dumps(schema)
    validator = _validator(text)
    if '"unevaluatedProperties"' in text and '"patternProperties"' in text:
        validator = _Bounded(_with_keys_for_patterns(validator.schema, arguments), registry=Registry())
    return validator.iter_errors(arguments)


@lru_cache(maxsize=1024)
def _validator(schema_text: str) -> Validator:
    # An empty registry keeps a `$ref` from reaching the network or the disk.
    validator: Validator = _Bounded(standard_schema(json.loads(schema_text)), registry=Registry())
    return validator


def _with_keys_for_patterns(schema: Any, arguments: dict[str, Any]) -> Any:
    """For `unevaluatedProperties`, jsonschema searches with no time limit. So a pattern becomes the keys it names."""
    keys: set[str] = set()
    json.loads(json.dumps(arguments), object_hook=keys.update)

    def spelt_out(part: dict[str, Any]) -> dict[str, Any]:
        if isinstance(patterns := part.get("patternProperties"), dict):
            part["patternProperties"] = {
                rf"(?#{number})\A(?:{'|'.join(['(?!)', *(re.escape(k) for k in keys if _found(pattern, k))])})\Z": inner
                for number, (pattern, inner) in enumerate(patterns.items())
            }
        return part

    return json.loads(json.dumps(schema), object_hook=spelt_out)


def _multiple_of(validator: Any, step: float, value: Any, _schema: object) -> Iterator[Exception]:
    """jsonschema divides floats, and so finds that 19.99 is no multiple of 0.01."""
    if validator.is_type(value, "number") and Fraction(str(value)) % Fraction(str(step)):
        yield ValidationError(f"{value!r} is not a multiple of {step}")


def _unique_items(_validator: object, wanted: object, value: object, _schema: object) -> Iterator[Exception]:
    """jsonschema's own compares every pair of objects."""
    if wanted and isinstance(value, list) and len(set(map(_frozen, value))) < len(value):
        yield ValidationError(f"{value!r} has non-unique elements")


def _frozen(value: Any) -> Hashable:
    if isinstance(value, dict):
        return frozenset((key, _frozen(item)) for key, item in value.items())
    return tuple(map(_frozen, value)) if isinstance(value, list) else (type(value) is bool, value)


def _pattern(_validator: object, pattern: str, value: object, _schema: object) -> Iterator[Exception]:
    if isinstance(value, str) and not _found(pattern, value):
        yield ValidationError(f"{value!r} does not match {pattern!r}")


def _pattern_properties(validator: Any, schemas: dict[str, Any], value: object, _schema: object) -> Iterator[Exception]:
    for pattern, schema in schemas.items():
        for key, item in value.items() if isinstance(value, dict) else ():
            if _found(pattern, key):
                yield from validator.descend(item, schema, path=key, schema_path=pattern)


def _other_properties(validator: Any, allowed: object, value: object, schema: dict[str, Any]) -> Iterator[Exception]:
    if isinstance(value, dict) and (patterns := schema.get("patternProperties")):
        value = {key: item for key, item in value.items() if not any(_found(p, key) for p in patterns)}
    check = Draft202012Validator.VALIDATORS["additionalProperties"]
    yield from check(validator, allowed, value, {"properties": schema.get("properties", {})})


def _found(pattern: str, text: str) -> bool:
    _check_time()
    return any(reading.search(text, timeout=PATTERN_SECONDS) for reading in schema_pattern_readings(pattern))


def _check_time() -> None:
    if time.thread_time() > _deadline.get():
        raise TimeoutError


def _step_into(validator: Validator, **changes: Any) -> Any:
    """Every subschema and `$ref` passes here."""
    _check_time()
    return _evolve(validator, **changes)


_Bounded: Any = extend(  # type: ignore[no-untyped-call]
    Draft202012Validator,
    {
        "multipleOf": _multiple_of,
        "pattern": _pattern,
        "patternProperties": _pattern_properties,
        "additionalProperties": _other_properties,
        "uniqueItems": _unique_items,
    },
)
_evolve, _Bounded.evolve = _Bounded.evolve, _step_into
