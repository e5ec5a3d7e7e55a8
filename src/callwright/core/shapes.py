"""What a JSON Schema allows at one place in a value, seen through unions, conditions and local `$ref`s."""

from collections.abc import Iterable, Iterator, KeysView
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any
from urllib.parse import unquote


@dataclass(frozen=True, eq=False)
class Shape:
    options: tuple[tuple[dict[str, Any], Any], ...] = ()
    """The schemas that may apply, each with the root that its `$ref`s start from."""
    _by_key: dict[str, "Shape"] = field(default_factory=dict, repr=False)

    @classmethod
    def of(cls, *schemas: Any) -> "Shape":
        return _opened((schema, schema) for schema in schemas)

    @cached_property
    def schemas(self) -> list[dict[str, Any]]:
        return [schema for schema, _ in self.options]

    @cached_property
    def types(self) -> set[str]:
        """Empty where the schema names no type."""
        types = {str(name) for schema in self.schemas for name in _as_list(schema.get("type") or None)}
        nullable = any(True in (schema.get("nullable"), schema.get("x-nullable")) for schema in self.schemas)
        return types | {"null"} if types and nullable else types

    @cached_property
    def choices(self) -> list[Any]:
        """The values that `enum` and `const` list."""
        return [item for s in self.schemas for item in (*_part(s, "enum", list), *_as_list(s.get("const")))]

    @cached_property
    def keys(self) -> KeysView[str]:
        return {name: None for schema in self.schemas for name in _part(schema, "properties", dict)}.keys()

    @cached_property
    def item(self) -> "Shape":
        """Of a list's items, wherever they stand."""
        return _opened((schema.get("items"), root) for schema, root in self.options)

    def item_at(self, index: int) -> "Shape":
        return _opened((_item(schema, index), root) for schema, root in self.options)

    def at(self, key: str) -> "Shape":
        if key not in self._by_key:
            self._by_key[key] = _opened(
                (_part(schema, "properties", dict).get(key, schema.get("additionalProperties")), root)
                for schema, root in self.options
            )
        return self._by_key[key]


def _opened(schemas: Iterable[tuple[Any, Any]]) -> Shape:
    waiting = list(schemas)[::-1]
    found: dict[int, tuple[dict[str, Any], Any]] = {}
    while waiting:
        schema, root = waiting.pop()
        if isinstance(schema, dict) and id(schema) not in found:
            found[id(schema)] = schema, root
            waiting += reversed([(branch, root) for branch in _branches(schema, root)])
    return Shape(tuple(found.values()))


def resolve(reference: str, root: Any) -> Any:
    """What a `#/...` reference points to; None where it points nowhere, or outside the schema."""
    if reference != "#" and not reference.startswith("#/"):
        return None
    for step in unquote(reference).split("/")[1:]:
        if isinstance(root, list):
            root = {str(index): item for index, item in enumerate(root)}
        root = root.get(step.replace("~1", "/").replace("~0", "~")) if isinstance(root, dict) else None
    return root


def _branches(schema: dict[str, Any], root: Any) -> Iterator[Any]:
    if isinstance(schema.get("$ref"), str):
        yield resolve(schema["$ref"], root)
    for keyword in ("anyOf", "oneOf", "allOf"):
        yield from _part(schema, keyword, list)
    yield from (schema.get("then"), schema.get("else"))
    for keyword in ("dependentSchemas", "dependencies"):
        yield from _part(schema, keyword, dict).values()


def _item(schema: dict[str, Any], index: int) -> Any:
    in_turn = _part(schema, "prefixItems", list) or _part(schema, "items", list)
    return in_turn[index] if index < len(in_turn) else schema.get("items")


def _part(schema: dict[str, Any], keyword: str, kind: type) -> Any:
    return schema[keyword] if isinstance(schema.get(keyword), kind) else kind()


def _as_list(value: Any) -> list[Any]:
    return value if isinstance(value, list) else [] if value is None else [value]
