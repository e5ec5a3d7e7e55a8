"""Tool definitions in OpenAI's, Anthropic's or MCP's shape."""

import logging
from difflib import get_close_matches
from typing import Any

from callwright.core.errors import InputError, did_you_mean
from callwright.core.limits import MAX_TOOLS
from callwright.core.schema_repair import mend_schema
from callwright.core.tools import Catalogue, Tool
from callwright.files.data import Document, Keys
from callwright.files.json_reader import TOO_DEEP, nests_too_deeply
from callwright.files.scalars import as_text, settled
from callwright.tools.schemas import settled_schema

_log = logging.getLogger(__name__)

_SCHEMA_KEYS = ("parameters", "input_schema", "inputSchema")
_KEYS = ("name", "description", *_SCHEMA_KEYS)
# What providers allow beside a tool, none of which reaches the model.
_IGNORED_KEYS = {"type", "title", "strict", "annotations", "outputSchema", "output_schema", "input_examples", "icons"}
_IGNORED_KEYS |= {"cache_control", "defer_loading", "execution", "_meta"}
# What people write when they mean the schema. Passing over these would lose the tool's parameters.
_MEANT_AS_SCHEMA = ("params", "args", "arguments", "schema", "input", "inputs", "properties", "args_schema")


class ToolFault(Exception):
    def __init__(self, keys: Keys, problem: str, label: str = "") -> None:
        super().__init__(problem)
        self.keys, self.problem, self.label = keys, problem, label


def read_tools(data: Any, where: str) -> Catalogue:
    """A list of tools, `{tools: [...]}` or a whole `tools/list` response. `where` starts each message.

    These come from a program, whose schemas the user cannot edit, so a mistake in one is mended with a warning.
    """
    if nests_too_deeply(data):
        raise InputError(f"{where}: {TOO_DEEP}")
    return read_tool_document(Document(where, data), editable=False)


def read_tool_document(document: Document, *, editable: bool = True) -> Catalogue:
    keys, entries = _entries(document)
    try:
        return catalogue_of(entries, editable=editable)
    except ToolFault as fault:
        raise InputError(f"{document.place((*keys, *fault.keys))}{fault.label}: {fault.problem}") from None


def catalogue_of(entries: list[Any], *, editable: bool = True) -> Catalogue:
    """Raises ToolFault, for the caller to place in its file. A mistake in a schema is one only if `editable`."""
    if len(entries) > MAX_TOOLS:
        raise ToolFault((), f"there are {len(entries):,} tools, more than the limit of {MAX_TOOLS:,}.")
    tools: dict[str, Tool] = {}
    for index, entry in enumerate(entries):
        wrapped = isinstance(entry, dict) and "function" in entry
        definition = entry["function"] if wrapped else entry
        try:
            tool = _tool(definition, editable)
            if tools.setdefault(tool.name, tool) is not tool:
                raise ToolFault(("name",), "this name is repeated. Give each tool its own.")
        except ToolFault as fault:
            name = definition.get("name") if isinstance(definition, dict) else None
            label = f", tool '{name}'" if name and isinstance(name, str) else f", tool {index + 1}"
            label += f", {'.'.join(map(str, fault.keys))}" if fault.keys else ""
            raise ToolFault((index, *["function"] * wrapped, *fault.keys), fault.problem, label) from None
    return Catalogue(tools.values())


def _entries(document: Document) -> tuple[Keys, list[Any]]:
    data, keys = document.data, []
    for key in ("result", "tools", "functions"):
        if isinstance(data, dict) and key in data:
            data = data[key]
            keys.append(key)
    if isinstance(data, list):
        return keys, data
    if isinstance(data, dict) and ("function" in data or "name" in data):
        return keys, [data]
    near = [key for key in data if did_you_mean(str(key), ["tools", "mcpServers"])] if isinstance(data, dict) else []
    hint = f" '{near[0]}' is not a known key.{did_you_mean(str(near[0]), ['tools', 'mcpServers'])}" if near else ""
    raise InputError(
        f"{document.place(keys)}: give a list of tools, {{tools: [...]}} or {{mcpServers: {{...}}}}.{hint}"
    )


def _tool(definition: Any, editable: bool) -> Tool:
    if not isinstance(definition, dict):
        raise ToolFault((), "a tool is a mapping with 'name', 'description' and 'parameters'.")
    _check_keys(definition)
    name, description = as_text(definition.get("name")), as_text(definition.get("description"))
    if not isinstance(name, str) or not name.strip():
        raise ToolFault((), "the tool needs a 'name', as text.")
    if name != name.strip() or not name.isprintable():
        raise ToolFault(("name",), f"{name!r} has a space at one end, or a control character. Remove it.")
    if not isinstance(description, str | None):
        raise ToolFault(("description",), "give text.")
    given = [key for key in _SCHEMA_KEYS if definition.get(key) not in (None, {}, [])]
    if len(given) > 1:
        raise ToolFault((), f"give only one of '{given[0]}' and '{given[1]}'.")
    annotations = settled(definition["annotations"]) if isinstance(definition.get("annotations"), dict) else {}
    if not given:
        return Tool(name, description or "", annotations=annotations)
    (key,) = given
    if not isinstance(definition[key], dict):
        raise ToolFault((key,), 'give a JSON Schema, such as {"type": "object", "properties": {...}}.')
    schema, faults = mend_schema(settled_schema(definition[key]))
    if faults:
        keys, problem = (key, *faults[0].keys), faults[0].message
        if editable and key != "inputSchema":  # A file in MCP's shape is a copy of what a server sends.
            raise ToolFault(keys, problem)
        _log.warning("Tool '%s' is used with a mended schema. %s: %s", name, ".".join(map(str, keys)), problem)
    return Tool(name, description or "", schema, annotations)


def _check_keys(definition: dict[str, Any]) -> None:
    """Providers keep adding keys, so only those that look like a slip for a missing one are refused."""
    has_schema = any(key in definition for key in _SCHEMA_KEYS)
    missing = [key for key in _KEYS if key not in definition and not (has_schema and key in _SCHEMA_KEYS)]
    for key in definition:
        if key in _KEYS or key in _IGNORED_KEYS:
            continue
        if key in _MEANT_AS_SCHEMA and not has_schema:
            raise ToolFault((key,), f"'{key}' is not a key of a tool. Did you mean 'parameters'?")
        if near := get_close_matches("description" if key == "desc" else str(key).lower(), missing, n=1, cutoff=0.7):
            raise ToolFault((key,), f"'{key}' is not a key of a tool. Did you mean '{near[0]}'?")
