"""Tools, the catalogue that offers them to a model, and the toolbox that executes them."""

import hashlib
import json
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any, Protocol

from callwright.core.messages import ToolCall


@dataclass(frozen=True, slots=True)
class Tool:
    name: str
    description: str = ""
    parameters: dict[str, Any] = field(default_factory=lambda: {"type": "object", "properties": {}})
    """A JSON Schema for the arguments."""
    annotations: dict[str, Any] = field(default_factory=dict, compare=False)
    """MCP's hints, such as `readOnlyHint` and `destructiveHint`. A model is not shown them."""
    extra: dict[str, Any] = field(default_factory=dict, compare=False, repr=False)
    """Its entry in a client's `tools`, with such fields as `strict`."""

    def to_openai(self) -> dict[str, Any]:
        function = {"name": self.name, "description": self.description, "parameters": self.parameters}
        return {"type": "function", "function": function}

    def to_wire(self) -> dict[str, Any]:
        """With `extra`, for a server that speaks OpenAI's protocol. What the client left out stays out."""
        if not self.extra:
            return self.to_openai()
        given, ours, blank = self.extra["function"], self.to_openai()["function"], Tool("").to_openai()["function"]
        changed = {key: value for key, value in ours.items() if value != (given.get(key) or blank[key])}
        return self.extra | {"type": "function", "function": given | changed}


class Catalogue:
    """An ordered, unchanging set of tools. Equal catalogues hash alike, so derived work can be cached."""

    def __init__(self, tools: Iterable[Tool] = ()) -> None:
        self._tools = {tool.name: tool for tool in tools}

    def __iter__(self) -> Iterator[Tool]:
        return iter(self._tools.values())

    def __len__(self) -> int:
        return len(self._tools)

    def __contains__(self, name: object) -> bool:
        return name in self._tools

    def __getitem__(self, name: str) -> Tool:
        return self._tools[name]

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Catalogue) and self.fingerprint == other.fingerprint

    def __hash__(self) -> int:
        return hash(self.fingerprint)

    def __repr__(self) -> str:
        return f"Catalogue({len(self)} tools)"

    @property
    def names(self) -> list[str]:
        return list(self._tools)

    @cached_property
    def fingerprint(self) -> str:
        return hashlib.sha256(json.dumps([tool.to_wire() for tool in self]).encode()).hexdigest()[:16]

    def get(self, name: str) -> Tool | None:
        return self._tools.get(name)

    def only(self, names: Iterable[str]) -> "Catalogue":
        """The named tools, in the order given."""
        return Catalogue(self._tools[name] for name in names)

    def to_openai(self) -> list[dict[str, Any]]:
        return [tool.to_openai() for tool in self]


@dataclass(frozen=True, slots=True)
class ToolResult:
    value: Any
    """Text, or anything that JSON can hold."""
    failed: bool = False


class Toolbox(Protocol):
    """Lists tools and executes them. A tool's own failure is a result, not an exception."""

    @property
    def tools(self) -> Catalogue: ...

    async def call(self, call: ToolCall) -> ToolResult: ...
