"""Mending a call's punctuation. Nothing else may change, and nothing may be made up."""

import json
import re
from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from callwright.core.model import Reply, Request
from callwright.core.tools import Catalogue
from callwright.models.backends.names import own_names
from callwright.models.dialects import broken_payloads, read_reply

_LONGEST = 20_000
"""json-repair is slow on long, badly broken text."""
_JSON_START = re.compile(r"(?:\[\s*)?\{")
_CLOSING_MARKERS = re.compile(r"(?:\s{0,20}(?:<[/|][^<>]{1,40}>|```)){1,4}\s{0,20}\Z")
_PUNCTUATION = re.compile(r"\\u[0-9a-f]{4}|\\[\\nrtbf]|[^a-z0-9]")
_STRING = re.compile(r""""(?:[^"\\]|\\.)*+"|(?<!\w)'(?:[^'\\]|\\.)*+'""", re.S)
_BREAKS_OFF = re.compile(r"""["']|:\s*(?:[,}\]]|\Z)|[,{\[(=]\s*\Z|\.\.\.|…""")


def mend_syntax(reply: Reply, request: Request) -> Reply | None:
    """The malformed reply with all of its calls read, or None where that would take a guess."""
    tools = request.tools
    aliases, message = own_names(tools), dict(reply.raw)
    if isinstance(entries := message.get("tool_calls"), list):
        message["tool_calls"] = [_mended_entry(entry) for entry in entries]
    if isinstance(content := message.get("content"), str):
        for payload in broken_payloads(
            replace(reply, raw={"content": content}), tools, aliases=aliases, request=request
        ):
            readings = (text for text in _rewritings(payload) if _is_whole(text, tools))
            content = content.replace(payload, next(readings, payload), 1)
        message["content"] = content
    again = read_reply(message, "stop", tools, aliases=aliases, request=request)
    if again.problem or message == reply.raw:
        return None
    # An inner layer may have gathered calls from several messages, of which `raw` is one.
    earlier = [call for call in reply.calls if call not in again.calls]
    return replace(reply, calls=(*earlier, *again.calls), problem=None, detail="")


def _is_whole(text: str, tools: Catalogue) -> bool:
    reply = read_reply({"content": text}, "stop", tools, aliases=own_names(tools))
    return bool(reply.calls) and reply.problem is None


def _mended_entry(entry: Any) -> Any:
    function = entry.get("function") if isinstance(entry, dict) else None
    if not isinstance(function, dict) or not isinstance(arguments := function.get("arguments"), str):
        return entry
    text = arguments.strip().removeprefix("```json").strip("`")
    return {**entry, "function": {**function, "arguments": _mended_json(text) or arguments}}


def _rewritings(payload: str) -> Iterator[str]:
    if len(payload) > _LONGEST:
        return
    closing = _CLOSING_MARKERS.search(payload)
    body, tail = (payload[: closing.start()], closing[0]) if closing else (payload, "")
    if (start := _JSON_START.search(body)) and (mended := _mended_json(body[start.start() :])):
        yield body[: start.start()] + mended + tail
    if "(" in body and not _breaks_off(body):
        yield from (body.rstrip(")] \n") + end + tail for end in (")]", ")", "])]", "])"))


def _mended_json(text: str) -> str | None:
    from json_repair import loads

    if len(text) > _LONGEST or _breaks_off(text):
        return None
    try:
        json.loads(text)
    except (ValueError, RecursionError):
        pass
    else:
        return text
    try:
        mended = json.dumps(loads(text), allow_nan=False)
    except (ValueError, RecursionError):
        return None
    return mended if _substance(mended) == _substance(text) else None


def _breaks_off(text: str) -> bool:
    """An open string or a missing value: not every server admits to having cut a reply off."""
    return bool(_BREAKS_OFF.search(_STRING.sub("_", text)))


def _substance(text: str) -> str:
    return _PUNCTUATION.sub("", text.lower()).replace("none", "null")
