"""Letting a JSON Schema say whether an unquoted YAML value is text, a number or a truth value."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any
from urllib.parse import unquote

from callwright.files.scalars import Bare

_TYPE_NAMES = {str: "string", int: "number", float: "number", bool: "boolean"}


@dataclass(frozen=True)
class Shape:
    """The schemas that may apply to one value, each with the root that its `$ref`s start from."""

    options: tuple[tuple[dict[str, Any], Any], ...] = ()
    _by_key: dict[str, "Shape"] = field(default_factory=dict, repr=False, compare=False)

    @classmethod
    def of(cls, *schemas: Any) -> "Shape":
        return cls._opened((schema, schema) for schema in schemas)

    @classmethod
    def _opened(cls, schemas: Iterable[tuple[Any, Any]]) -> "Shape":
        waiting = list(schemas)
        found: dict[int, tuple[dict[str, Any], Any]] = {}
        while waiting:
            schema, root = waiting.pop()
            if isinstance(schema, dict) and id(schema) not in found:
                found[id(schema)] = schema, root
                waiting += ((branch, root) for branch in _branches(schema, root))
        return cls(tuple(found.values()))

    def key(self, name: str) -> "Shape":
        if name not in self._by_key:
            self._by_key[name] = self._opened(
                (_part(schema, "properties", dict).get(name, schema.get("additionalProperties")), root)
                for schema, root in self.options
            )
        return self._by_key[name]

    def item(self, index: int) -> "Shape":
        return self._opened((_item(schema, index), root) for schema, root in self.options)

    @cached_property
    def keys(self) -> list[str]:
        return [name for schema, _ in self.options for name in _part(schema, "properties", dict)]

    @cached_property
    def _listed(self) -> list[Any]:
        return [item for schema, _ in self.options for item in _listed(schema)]

    @cached_property
    def _types(self) -> set[str | None]:
        named = (str(name) for schema, _ in self.options for name in _as_list(schema.get("type")))
        listed = {_TYPE_NAMES.get(type(item)) for item in self._listed}
        return listed.union(name.replace("integer", "number") for name in named)

    def readings(self, value: Bare) -> list[Any]:
        """What the value may be: one reading where the schema or the spelling decides, else two."""
        if value in self._listed:
            return [str(value)]
        types = self._types
        other = value.number if value.boolean is None else value.boolean
        fits = other is not None and _TYPE_NAMES[type(other)] in types
        if fits != ("string" in types):
            return [other if fits else str(value)]
        usual = value.usual
        return [str(value), usual] if value.lossless != usual else [usual]

    def fitted(self, value: Any) -> Any:
        """`"3"` as 3 where the schema takes only a number, and 3 as `"3"` where it takes only text."""
        if type(value) not in (str, int) or _TYPE_NAMES[type(value)] in self._types:
            return value
        other = str(value) if isinstance(value, int) else Bare(value).usual
        return other if _TYPE_NAMES[type(other)] in self._types else value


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


def _item(schema: dict[str, Any], index: int) -> Any:
    in_turn = _part(schema, "prefixItems", list) or _part(schema, "items", list)
    return in_turn[index] if index < len(in_turn) else schema.get("items")


def _listed(schema: dict[str, Any]) -> list[Any]:
    return [*_part(schema, "enum", list), *_as_list(schema.get("const"))]


def _part(schema: dict[str, Any], keyword: str, kind: type) -> Any:
    return schema[keyword] if isinstance(schema.get(keyword), kind) else kind()


def _as_list(value: Any) -> list[Any]:
    return value if isinstance(value, list) else [] if value is None else [value]
