"""Calls that the server has already taken out of the text."""

import json
from collections.abc import Mapping
from typing import Any

from callwright.core.limits import MAX_REPLY_MARKERS
from callwright.core.messages import ToolCall
from callwright.models.dialects.scan import TOO_MANY_MARKERS, BrokenError, BrokenPayload, Offered
from callwright.models.dialects.values import as_arguments


def read_native(
    message: Mapping[str, Any], offered: Offered, *, cut: bool = False
) -> tuple[list[ToolCall], list[BrokenPayload]]:
    """`cut` says that the token limit ended the reply."""
    entries = message.get("tool_calls") or message.get("function_call") or []
    if isinstance(entries, list) and len(entries) > MAX_REPLY_MARKERS:
        return [], [BrokenPayload("", TOO_MANY_MARKERS)]
    calls, broken = [], []
    entries = entries if isinstance(entries, list) else [entries]
    for number, entry in enumerate(entries, 1):
        fields = entry if isinstance(entry, dict) else {}
        function = fields["function"] if isinstance(fields.get("function"), dict) else fields
        name, arguments = _name(function.get("name"), offered), _as_text(function.get("arguments"))
        try:
            if not name:
                raise BrokenError("the call names no tool")
            call = ToolCall(name, as_arguments(arguments), str(fields.get("id") or ""), _extra(fields))
            if cut and number == len(entries) and _is_unfinished(call, offered):
                raise BrokenError("the token limit came before the end of its arguments")
            calls.append(call)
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


def _is_unfinished(call: ToolCall, offered: Offered) -> bool:
    """Servers close a cut-off call themselves, so its JSON parses, but has none or only some of the arguments."""
    tool = offered.get(call.name)
    required = tool.parameters.get("required") if tool else None
    missing = isinstance(required, list) and any(str(key) not in call.arguments for key in required)
    return missing or not call.arguments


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
