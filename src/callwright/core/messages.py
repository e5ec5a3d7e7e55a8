"""A conversation, and its translation to and from OpenAI's message shape."""

import json
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any, Literal, Self

Role = Literal["system", "user", "assistant", "tool"]


@dataclass(frozen=True, slots=True)
class ToolCall:
    name: str
    arguments: dict[str, Any] = field(default_factory=dict)
    id: str = field(default="", compare=False)


@dataclass(frozen=True, slots=True)
class Message:
    role: Role
    content: str = ""
    calls: tuple[ToolCall, ...] = ()
    """An assistant's calls."""
    call_id: str = ""
    """The call that a tool message answers."""
    name: str = ""
    """The tool that a tool message comes from."""
    failed: bool = False
    """The tool said that this call failed. Its text is never read for that."""

    @classmethod
    def result(cls, call: ToolCall, value: object, *, failed: bool = False) -> Self:
        """The tool message that answers `call`. Text goes as it is, anything else as JSON."""
        content = value if isinstance(value, str) else json.dumps(value, ensure_ascii=False)
        return cls("tool", content, call_id=call.id, name=call.name, failed=failed)

    def to_openai(self, *, encode_arguments: bool = True) -> dict[str, Any]:
        """Chat templates and Ollama want arguments as objects; the OpenAI protocol wants JSON text."""
        message: dict[str, Any] = {"role": self.role, "content": self.content}
        if self.calls:
            message["tool_calls"] = [_call_to_openai(call, encode_arguments) for call in self.calls]
        if self.role == "tool":
            message["tool_call_id"] = self.call_id
            if self.name:
                message["name"] = self.name
        return message

    @classmethod
    def from_openai(cls, message: object) -> Self:
        """Raises ValueError, saying what is wrong, for anything but a well-formed text message."""
        if not isinstance(message, Mapping):
            raise ValueError("a message must be an object with 'role' and 'content'")
        role: Any = "system" if message.get("role") == "developer" else message.get("role")
        if role not in ("system", "user", "assistant", "tool"):
            raise ValueError(f"the role {role!r} is not one of system, user, assistant and tool")
        calls = message.get("tool_calls") or []
        if not isinstance(calls, list):
            raise ValueError("'tool_calls' must be a list")
        return cls(
            role,
            _text(message.get("content")),
            tuple(_call_from_openai(call) for call in calls),
            str(message.get("tool_call_id") or ""),
            str(message.get("name") or ""),
        )


def call_id(number: int) -> str:
    """An id for a conversation's nth call: nine letters and digits, as Mistral's templates demand."""
    return f"call{number:05d}"


def _call_to_openai(call: ToolCall, encode: bool) -> dict[str, Any]:
    arguments = json.dumps(call.arguments, ensure_ascii=False) if encode else call.arguments
    return {"id": call.id, "type": "function", "function": {"name": call.name, "arguments": arguments}}


def _call_from_openai(call: object) -> ToolCall:
    function = call.get("function", call) if isinstance(call, Mapping) else None
    if not isinstance(call, Mapping) or not isinstance(function, Mapping) or not isinstance(function.get("name"), str):
        raise ValueError("a tool call needs 'function' with a 'name'")
    arguments = function.get("arguments") or {}
    if isinstance(arguments, str):
        try:
            arguments = json.loads(arguments)
        except (ValueError, RecursionError):
            arguments = None
    if not isinstance(arguments, dict):
        raise ValueError(f"the arguments of the call to {function['name']} are not a JSON object")
    return ToolCall(function["name"], arguments, str(call.get("id") or ""))


def _text(content: object) -> str:
    if content is None or isinstance(content, str):
        return content or ""
    if isinstance(content, list) and all(isinstance(p, Mapping) and isinstance(p.get("text"), str) for p in content):
        return "\n".join(part["text"] for part in content)
    raise ValueError("'content' must be text or a list of text parts")
