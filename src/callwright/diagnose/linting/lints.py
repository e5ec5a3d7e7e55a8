"""Faults of a valid catalogue that cost a model accuracy, or that a provider refuses."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any, Literal

from callwright.core.errors import did_you_mean
from callwright.core.schema_repair import subschemas
from callwright.core.shapes import Shape, resolve
from callwright.core.tools import Catalogue, Tool
from callwright.diagnose.linting.confusions import words
from callwright.files.data import Keys
from callwright.models.backends.names import safe_names

Rule = Literal[
    "deprecated",
    "destructive",
    "missing description",
    "repeated description",
    "untyped parameter",
    "undescribed parameter",
    "unknown required",
    "broken reference",
    "rejected name",
]

# MCP has no flag for it, so servers say it in words. "Lists deprecated packages" is not that.
_DEPRECATED = re.compile(
    r"(?:^|[.\[(@*]\s*|\b(?:tool|function|this) is (?:now )?)deprecated\b", re.IGNORECASE | re.MULTILINE
)
_TYPING = ("type", "enum", "const", "$ref")


@dataclass(frozen=True, slots=True)
class Lint:
    tool: str
    rule: Rule
    message: str


def lint(tools: Catalogue) -> list[Lint]:
    lints: list[Lint] = []
    described: dict[str, str] = {}
    sent_names = safe_names(tools)
    for tool in tools:
        found = [*_warnings(tool), *_description(tool, described), *_parameters(tool)]
        if (sent := sent_names[tool.name]) != tool.name:
            rule = "OpenAI and Anthropic take at most 64 letters, digits, _ and -"
            found.append(("rejected name", f"{rule}; it is sent to them as {sent}."))
        lints += (Lint(tool.name, rule, message) for rule, message in found)
    return lints


def _warnings(tool: Tool) -> Iterator[tuple[Rule, str]]:
    marked = tool.annotations.get("deprecated") or tool.parameters.get("deprecated")
    if marked or _DEPRECATED.search(f"{tool.annotations.get('title', '')}. {tool.description}"):
        yield "deprecated", "Its server calls it deprecated. Leave it out, or it competes with its successor."
    if tool.annotations.get("destructiveHint") is True and tool.annotations.get("readOnlyHint") is not True:
        yield "destructive", "Its server says that it can delete or overwrite. Have a person confirm its calls."


def _description(tool: Tool, described: dict[str, str]) -> Iterator[tuple[Rule, str]]:
    text = " ".join(tool.description.casefold().split())
    if not text:
        yield "missing description", "The tool has no description. Say what it does, and when to use it."
    elif (first := described.setdefault(text, tool.name)) != tool.name:
        yield "repeated description", f"The description is the same as that of {first}. Say how they differ."
    elif words(text) and words(text) == words(tool.name):
        yield "repeated description", "The description only repeats the name. Say when to use the tool."


def _parameters(tool: Tool) -> Iterator[tuple[Rule, str]]:
    untyped, undescribed = [], []
    for keys, schema in subschemas(tool.parameters):
        if (reference := schema.get("$ref")) and not _leads_somewhere(reference, tool.parameters):
            yield "broken reference", f"'{reference}' is not within this schema, so that value goes unchecked."
        if len(keys) > 1 and keys[-2] == "properties" and not {"if", "then", "else", "not"}.intersection(keys[:-1]):
            if not _is_typed(schema):
                untyped.append(_name(keys))
            if len(keys) == 2 and not _is_described(schema, tool.parameters):
                undescribed.append(_name(keys))
    if untyped:
        yield "untyped parameter", f"No type for {', '.join(untyped)}."
    if undescribed:
        yield "undescribed parameter", f"No description for {', '.join(undescribed)}."
    known = Shape.of(tool.parameters).keys
    for name in tool.parameters.get("required", ()):
        if name not in known:
            yield "unknown required", f"'{name}' is required, but is not a parameter.{did_you_mean(name, known)}"


def _leads_somewhere(reference: str, root: dict[str, Any]) -> bool:
    if resolve(reference, root) is not None:
        return True
    return any(reference in (f"#{schema.get('$anchor')}", schema.get("$id")) for _, schema in subschemas(root))


def _is_typed(schema: dict[str, Any]) -> bool:
    return any(keyword in part for part in Shape.of(schema).schemas for keyword in _TYPING)


def _is_described(schema: dict[str, Any], root: dict[str, Any]) -> bool:
    target = resolve(schema.get("$ref", ""), root)
    return any(isinstance(part, dict) and part.get("description", "").strip() for part in (schema, target))


def _name(keys: Keys) -> str:
    return ".".join(str(keys[index + 1]) for index in range(len(keys) - 1) if keys[index] in ("properties", "$defs"))
