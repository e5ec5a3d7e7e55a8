"""Logged conversations in OpenAI's shape: JSON Lines of messages, of conversations, or of requests and responses."""

import json
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from callwright.core.errors import InputError
from callwright.core.messages import Message
from callwright.core.model import Request
from callwright.core.tools import Catalogue
from callwright.files import read_json_lines, read_text
from callwright.files.json_reader import parse_json
from callwright.models.backends.names import own_names
from callwright.models.dialects import read_reply
from callwright.tools import read_tools

_NESTED = ("request", "response", "messages", "tools", "functions", "tool_calls")


@dataclass(frozen=True, slots=True)
class LoggedConversation:
    place: str
    messages: list[Any]
    tools: Catalogue

    def is_example(self, number: int) -> bool:
        """Whether the nth message, from 1, shows what is right. A fine-tuning file can exclude one, as mere history."""
        logged = self.messages[number - 1]
        return not any(logged.get(key) in (0, "0") for key in ("weight", "train", "training"))

    def readable(self, skipped: list[str]) -> Iterator[Message]:
        """The messages up to the first that cannot be read, of which `skipped` then tells."""
        aliases = own_names(self.tools)
        for number, logged in enumerate(self.messages, 1):
            try:
                message = _message(logged, self.tools, aliases)
            except (ValueError, InputError) as error:
                skipped.append(f"{self.place}, from message {number} on: {error}")
                return
            yield message


def read_log(path: Path, tools: Catalogue) -> Iterator[LoggedConversation]:
    """`tools`, unless empty, stands in for the tools that the log records."""
    lines = read_json_lines(path)
    if not lines:
        raise InputError(f"{path}: the file is empty.")
    return conversations_in(path, [(f"{path}, line {number}", entry) for number, entry in lines], tools)


def is_log(path: Path) -> bool:
    """Whether a file of JSON Lines holds conversations, and not cases."""
    if not (path.name.lower().removesuffix(".gz").endswith((".jsonl", ".ndjson")) and path.is_file()):
        return False
    first = parse_json(read_text(path).lstrip().partition("\n")[0] or "null", str(path))
    return isinstance(first, dict) and not first.keys().isdisjoint(("messages", "request", "role"))


def conversations_in(path: Path, entries: Sequence[tuple[str, Any]], tools: Catalogue) -> Iterator[LoggedConversation]:
    """From a file's entries, each with its place."""
    if all(isinstance(entry, dict) and "role" in entry for _, entry in entries):
        yield LoggedConversation(str(path), [entry for _, entry in entries], tools)
        return
    known: dict[str, Catalogue] = {}
    for place, entry in entries:
        entry = entry if isinstance(entry, dict) else {"messages": entry}
        entry = _decoded(entry, place)
        request = _decoded(entry["request"], place) if isinstance(entry.get("request"), dict) else entry
        request = {"tools": request.get("functions"), **request}
        if not isinstance(request.get("messages"), list):
            raise InputError(f'{place}: give a conversation, as a list of messages or as {{"messages": [...]}}.')
        offered = json.dumps(request.get("tools"))
        if offered not in known:
            known[offered] = read_tools(request["tools"], place) if request.get("tools") and not tools else tools
        yield LoggedConversation(place, request["messages"] + _answer(entry.get("response")), known[offered])


def _decoded(entry: dict[str, Any], place: str) -> dict[str, Any]:
    """Data sets and databases keep nested values as JSON text."""
    written = (key for key in _NESTED if isinstance(entry.get(key), str) and entry[key].lstrip().startswith(("[", "{")))
    return entry | {key: parse_json(entry[key], f"{place}, {key}", line=None) for key in written}


def _answer(response: object) -> list[Any]:
    """The message of a logged chat completion."""
    match response:
        case {"choices": [{"message": dict(message), "finish_reason": reason}, *_]}:
            return [{"role": "assistant", **message, "finish_reason": reason}]
        case {"choices": [{"message": dict(message)}, *_]} | {"message": dict(message)}:
            return [{"role": "assistant", **message}]
        case {"role": "assistant"}:
            return [response]
    return []


def _message(logged: object, tools: Catalogue, aliases: dict[str, str]) -> Message:
    if not isinstance(logged, dict) or logged.get("role") != "assistant":
        is_old_result = isinstance(logged, dict) and logged.get("role") == "function"
        return Message.from_openai(logged | {"role": "tool"} if isinstance(logged, dict) and is_old_result else logged)
    reply = read_reply(
        _decoded(logged, "its fields"),
        str(logged.get("finish_reason")),
        tools,
        aliases=aliases,
        request=Request((), delivering=True),
    )
    if reply.problem:
        raise ValueError(reply.detail)
    return Message("assistant", reply.text, reply.calls)
