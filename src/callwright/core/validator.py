"""A JSON Schema validator that always ends soon, and reaches neither the network nor the disk."""

import json
import re
import time
from collections.abc import Hashable, Iterator
from contextvars import ContextVar
from functools import lru_cache
from itertools import islice
from typing import Any

from jsonschema import Draft202012Validator, ValidationError
from jsonschema.protocols import Validator
from jsonschema.validators import extend, validator_for
from referencing import Registry

from callwright.core.limits import PATTERN_SECONDS, SCHEMA_SECONDS
from callwright.core.patterns import compiled

_MOST_ERRORS = 1000
_deadline: ContextVar[float] = ContextVar("deadline")


class OutOfTime(Exception):
    pass


def errors_in(arguments: dict[str, Any], schema: dict[str, Any]) -> list[ValidationError]:
    """Raises OutOfTime, and almost anything for a broken schema."""
    _deadline.set(time.thread_time() + SCHEMA_SECONDS)
    text = json.dumps(schema)
    if '"unevaluatedProperties"' in text and '"patternProperties"' in text:
        text = _with_keys_for_patterns(text, arguments)
    return list(islice(_validator(text).iter_errors(arguments), _MOST_ERRORS))


def _check_time() -> None:
    if time.thread_time() > _deadline.get():
        raise OutOfTime(f"the arguments could not be checked against the schema within {SCHEMA_SECONDS:g} s")


def _with_keys_for_patterns(text: str, arguments: dict[str, Any]) -> str:
    """For `unevaluatedProperties`, jsonschema searches with no time limit. So a pattern becomes the keys it names."""
    keys: set[str] = set()
    json.loads(json.dumps(arguments), object_hook=keys.update)

    def spelt_out(schema: dict[str, Any]) -> dict[str, Any]:
        if isinstance(patterns := schema.get("patternProperties"), dict):
            schema["patternProperties"] = {
                rf"(?#{number})\A(?:{'|'.join(['(?!)', *(re.escape(k) for k in keys if _names(pattern, k))])})\Z": inner
                for number, (pattern, inner) in enumerate(patterns.items())
            }
        return schema

    return json.dumps(json.loads(text, object_hook=spelt_out))


@lru_cache(maxsize=1024)
def _validator(schema_text: str) -> Validator:
    schema = json.loads(schema_text)
    # An empty registry keeps a `$ref` from reaching the network or the disk.
    return _bounded(validator_for(schema, Draft202012Validator))(schema, registry=Registry())


@lru_cache
def _bounded(draft: type[Validator]) -> type[Validator]:
    keywords = {
        "pattern": _pattern,
        "patternProperties": _pattern_properties,
        "additionalProperties": _other_properties,
        "uniqueItems": _unique_items,
    }
    bounded: Any = extend(draft, keywords)  # type: ignore[no-untyped-call]
    evolve = bounded.evolve

    def step_into(validator: Validator, **changes: Any) -> Any:
        """Every subschema and `$ref` passes here. A `$schema` in one would bring the unbounded validator back."""
        _check_time()
        if isinstance(schema := changes.get("schema", validator.schema), dict) and "$schema" in schema:
            changes["schema"] = {key: value for key, value in schema.items() if key != "$schema"}
        return evolve(validator, **changes)

    bounded.evolve = step_into
    kind: type[Validator] = bounded
    return kind


def _unique_items(_validator: object, wanted: object, value: object, _schema: object) -> Iterator[Exception]:
    """jsonschema's own compares every pair of objects."""
    if wanted and isinstance(value, list) and len(set(map(_frozen, value))) < len(value):
        yield ValidationError(f"{value!r} has non-unique elements")


def _frozen(value: Any) -> Hashable:
    if isinstance(value, dict):
        return frozenset((key, _frozen(item)) for key, item in value.items())
    return tuple(map(_frozen, value)) if isinstance(value, list) else (type(value) is bool, value)


def _pattern(_validator: object, pattern: str, value: object, _schema: object) -> Iterator[Exception]:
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
    _check_time()
    try:
        return bool(compiled(pattern).search(text, timeout=PATTERN_SECONDS))
    except ValueError:
        return None
