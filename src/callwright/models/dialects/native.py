"""Calls that the server has already taken out of the text."""

import json
from collections.abc import Mapping
from typing import Any

from callwright.core.limits import MAX_REPLY_MARKERS
from callwright.core.messages import ToolCall
from callwright.models.dialects.scan import TOO_MANY_MARKERS, BrokenError, BrokenPayload, Offered
from callwright.models.dialects.values import as_arguments


def read_native(message: Mapping[str, Any], offered: Offered) -> tuple[list[ToolCall], list[BrokenPayload]]:
    entries = message.get("tool_calls") or message.get("function_call") or []
    if isinstance(entries, list) and len(entries) > MAX_REPLY_MARKERS:
        return [], [BrokenPayload("", TOO_MANY_MARKERS)]
    calls, broken = [], []
    for entry in entries if isinstance(entries, list) else [entries]:
        fields = entry if isinstance(entry, dict) else {}
        function = fields["function"] if isinstance(fields.get("function"), dict) else fields
        name, arguments = _name(function.get("name"), offered), _as_text(function.get("arguments"))
        try:
            if not name:
                raise BrokenError("the call names no tool")
            calls.append(ToolCall(name, as_arguments(arguments), str(fields.get("id") or ""), _extra(fields)))
        except BrokenError as error:
            broken.append(BrokenPayload(f'{{"name": {json.dumps(name)}, "arguments": {arguments}}}', str(error)))
    return calls, broken


def _extra(entry: dict[str, Any]) -> dict[str, Any]:
    """What a server added to a call, such as a thought signature."""
    if not isinstance(entry.get("function"), dict):
        return {}
    inner = {key: value for key, value in entry["function"].items() if key not in ("name", "arguments", "index")}
    outer = {key: value for key, value in entry.items() if key not in ("id", "type", "function", "index")}
    return outer | ({"function": inner} if inner else {})


def _name(name: object, offered: Offered) -> str:
    """Servers that read Harmony leave parts of its header on the name."""
    if not isinstance(name, str):
        return ""
    name = name.partition("<|")[0].strip()
    short = offered.without_prefix(name, "functions.")
    return offered.own_name(short if offered.get(short) else name)


def _as_text(arguments: object) -> str:
    """Objects go back to text, so that they meet the same limits on depth and numbers."""
    try:
        return arguments if isinstance(arguments, str) else json.dumps(arguments, ensure_ascii=False)
    except RecursionError:
        return "..."
