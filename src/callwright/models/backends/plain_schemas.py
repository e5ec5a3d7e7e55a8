"""Schemas in the few keywords that Ollama shows a model. It silently discards `$ref`, `oneOf`, `allOf` and `const`."""

from dataclasses import replace
from functools import lru_cache
from typing import Any
from urllib.parse import unquote

from callwright.core.tools import Catalogue

_MOST_REFERENCES = 500
"""For one tool. Definitions that each use the last one twice would grow without end."""
_JSON_TYPES = {str: "string", bool: "boolean", int: "integer", float: "number", type(None): "null"}


@lru_cache(maxsize=16)
def plain_tools(tools: Catalogue) -> Catalogue:
    """For the prompt only: calls are still checked against the tools' own schemas."""
    return Catalogue(replace(tool, parameters=_Inliner(tool.parameters).parameters()) for tool in tools)


class _Inliner:
    def __init__(self, root: dict[str, Any]) -> None:
        self._root = root
        self._left = _MOST_REFERENCES

    def parameters(self) -> dict[str, Any]:
        """Ollama reads only `properties` at the top, so those of any alternatives join them."""
        plain = self._plain(self._root, ("#",))
        for option in plain.pop("anyOf", []):
            plain = _joined(plain, {"properties": option.get("properties", {})}, alternatives=True)
        return plain

    def _plain(self, schema: object, inside: tuple[str, ...]) -> dict[str, Any]:
        if not isinstance(schema, dict):
            return {}
        plain = {key: value for key, value in schema.items() if key not in ("$defs", "definitions")}
        if isinstance(plain.get("properties"), dict):
            plain["properties"] = {key: self._plain(about, inside) for key, about in plain["properties"].items()}
        if isinstance(plain.get("items"), dict):
            plain["items"] = self._plain(plain["items"], inside)
        if "const" in plain:
            plain["enum"] = [plain.pop("const")]
        options = [self._plain(each, inside) for key in ("anyOf", "oneOf") for each in _listed(plain.pop(key, None))]
        parts = [self._plain(each, inside) for each in _listed(plain.pop("allOf", None))]
        if isinstance(reference := plain.pop("$ref", None), str):
            parts.append(self._referred(reference, inside))
        for part in (*parts, _either(options)):
            plain = _joined(plain, part)
        kinds = {_JSON_TYPES.get(type(value)) for value in _listed(plain.get("enum"))}
        return {"type": kinds.pop(), **plain} if len(kinds) == 1 and None not in kinds else plain

    def _referred(self, reference: str, inside: tuple[str, ...]) -> dict[str, Any]:
        target: Any = self._root if reference.startswith("#") else None
        for step in unquote(reference).split("/")[1:]:
            steps = {str(place): each for place, each in enumerate(target)} if isinstance(target, list) else target
            target = steps.get(step.replace("~1", "/").replace("~0", "~")) if isinstance(steps, dict) else None
        self._left -= 1
        if reference in inside or self._left < 0:
            return {"type": "object"}
        return self._plain(target, (*inside, reference))


def _either(options: list[dict[str, Any]]) -> dict[str, Any]:
    """Templates print a property's own `type` and `enum`, so an optional value or a list of constants gets them."""
    real = [option for option in options if option.get("type") != "null"]
    if len(real) == 1:
        kind = real[0].get("type")
        return real[0] | ({"type": [kind, "null"]} if len(options) > 1 and isinstance(kind, str) else {})
    if real and all("enum" in option for option in real):
        return {"enum": [value for option in real for value in _listed(option["enum"])]}
    return {"anyOf": options} if options else {}


def _joined(own: dict[str, Any], part: dict[str, Any], *, alternatives: bool = False) -> dict[str, Any]:
    joined = own | {key: value for key, value in part.items() if key not in own}
    if isinstance(own.get("properties"), dict) and isinstance(part.get("properties"), dict):
        joined["properties"] = properties = dict(own["properties"])
        for key, about in part["properties"].items():
            if alternatives and "enum" in about and "enum" in properties.get(key, {}):
                properties[key] = properties[key] | {"enum": [*properties[key]["enum"], *about["enum"]]}
            else:
                properties[key] = _joined(properties.get(key, {}), about)
    if "required" in own and "required" in part:
        joined["required"] = list(dict.fromkeys([*_listed(own["required"]), *_listed(part["required"])]))
    return joined


def _listed(value: object) -> list[Any]:
    return value if isinstance(value, list) else []
