"""Tools in the prompt, for models and endpoints without tool support."""

import json
from collections.abc import Iterable
from dataclasses import replace
from functools import lru_cache
from typing import Literal

from callwright.core.messages import Message, ToolCall
from callwright.core.model import Request
from callwright.core.tools import Catalogue

CallFormat = Literal["bracket", "json"]

_HOW_TO_CALL = {
    "bracket": (
        'To call a tool, reply with only the call, in square brackets: [tool_name(argument="value", count=2)]\n'
        "Name every argument. Separate several calls with commas inside the one pair of brackets."
    ),
    "json": (
        "To call a tool, reply with only the call, as JSON between tags:\n"
        '<tool_call>{"name": "tool_name", "arguments": {"argument": "value"}}</tool_call>\n'
        "Write one such block for each call."
    ),
}
_WHETHER_TO_CALL = {
    "auto": "If no tool is needed, answer in plain text.",
    "required": "You must call a tool.",
}


def in_prompt(request: Request, format: CallFormat) -> Request:
    """The same request with its tools, earlier calls and results as plain text."""
    messages = _as_text(request.messages, format)
    if request.tools and request.tool_choice != "none":
        guide = f"{_listing(request.tools)}\n\n{_HOW_TO_CALL[format]}\n{_WHETHER_TO_CALL[request.tool_choice]}"
        if messages and messages[0].role == "system":
            messages[0] = replace(messages[0], content=f"{messages[0].content}\n\n{guide}")
        else:
            messages.insert(0, Message("system", guide))
    return replace(request, messages=tuple(messages), tools=Catalogue(), tool_choice="auto")


def write_calls(calls: Iterable[ToolCall], format: CallFormat) -> str:
    if format == "bracket":
        return f"[{', '.join(map(_bracket_call, calls))}]"
    # In tags, because bare JSON that names a tool which does not exist would read as data.
    return "\n".join(f"<tool_call>{_json({'name': c.name, 'arguments': c.arguments})}</tool_call>" for c in calls)


def _bracket_call(call: ToolCall) -> str:
    return f"{call.name}({', '.join(f'{key}={_json(value)}' for key, value in call.arguments.items())})"


def _json(value: object) -> str:
    return json.dumps(value, ensure_ascii=False)


@lru_cache(maxsize=16)
def _listing(tools: Catalogue) -> str:
    return "\n".join(["You can use these tools:", *(_json(tool.to_openai()["function"]) for tool in tools)])


def _as_text(messages: Iterable[Message], format: CallFormat) -> list[Message]:
    """Results become the user's words, joined to their neighbours: many templates insist that roles alternate."""
    written: list[Message] = []
    names: dict[str, str] = {}
    after_result = False
    for message in messages:
        role, content = message.role, message.content
        if message.calls:
            names.update({call.id: call.name for call in message.calls})
            content = f"{content}\n{write_calls(message.calls, format)}".lstrip()
        if role == "tool":
            role, content = "user", f"Result of {message.name or names.get(message.call_id, 'the call')}:\n{content}"
        if role == "user" and after_result:
            content = f"{written.pop().content}\n\n{content}"
        written.append(
            Message(role, content) if message.role == "tool" else replace(message, content=content, calls=())
        )
        after_result = message.role == "tool"
    return written
