"""A conversation, and its translation to and from OpenAI's message shape.

A message or a call keeps, as `extra`, the fields that a client or a server wrote. `to_wire` sends those on, and writes
over only what was changed since. So change one with `dataclasses.replace`: a new one would lose the reasoning state
and thought signatures without which some providers refuse the next turn.
"""

import json
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any, Literal, Self

Role = Literal["system", "user", "assistant", "tool"]

REASONING_FIELDS = ("reasoning_content", "reasoning", "thinking")
"""Where servers put a message's reasoning. The last two are also types of content part."""


@dataclass(frozen=True, slots=True)
class ToolCall:
    name: str
    arguments: dict[str, Any] = field(default_factory=dict)
    id: str = field(default="", compare=False)
    extra: dict[str, Any] = field(default_factory=dict, compare=False, repr=False)
    """Fields of its entry in `tool_calls`, such as a thought signature."""

    def to_openai(self, *, encode_arguments: bool = True) -> dict[str, Any]:
        arguments = json.dumps(self.arguments, ensure_ascii=False) if encode_arguments else self.arguments
        return {"id": self.id, "type": "function", "function": {"name": self.name, "arguments": arguments}}

    def to_wire(self) -> dict[str, Any]:
        """With `extra`, for whoever speaks OpenAI's protocol."""
        plain, given = self.to_openai(), self.extra.get("function", {})
        function = given | plain["function"]
        # Their spacing is part of a server's cached prompt.
        if isinstance(written := given.get("arguments"), str) and repr(_decoded(written)) == repr(self.arguments):
            function["arguments"] = written
        return self.extra | plain | {"function": function}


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
    reasoning: str = ""
    """An assistant's, for chat templates. A server gets it back through `extra`, in the field that it came in."""
    extra: dict[str, Any] = field(default_factory=dict, compare=False, repr=False)
    """Fields in OpenAI's shape, such as `reasoning_details`, or `content` as a list of parts with images."""

    @classmethod
    def result(cls, call: ToolCall, value: object, *, failed: bool = False) -> Self:
        """The tool message that answers `call`. Text goes as it is, anything else as JSON."""
        content = value if isinstance(value, str) else json.dumps(value, ensure_ascii=False)
        return cls("tool", content, call_id=call.id, name=call.name, failed=failed)

    @property
    def media(self) -> list[dict[str, Any]]:
        """The parts that are neither text nor reasoning: images, audio and files."""
        return [part for part in _parts(self.extra.get("content")) if not (_is_text(part) or is_reasoning(part))]

    def to_openai(self, *, encode_arguments: bool = True) -> dict[str, Any]:
        """Without `extra`. Chat templates and Ollama want arguments as objects; the OpenAI protocol wants JSON text."""
        message: dict[str, Any] = {"role": self.role, "content": self.content}
        if self.reasoning:
            message["reasoning_content"] = self.reasoning
        if self.calls:
            message["tool_calls"] = [call.to_openai(encode_arguments=encode_arguments) for call in self.calls]
        if self.role == "tool":
            message["tool_call_id"] = self.call_id
            if self.name:
                message["name"] = self.name
        return message

    def to_wire(self) -> dict[str, Any]:
        """With `extra`, for a server that speaks OpenAI's protocol."""
        message = self.extra | {"role": self.role, "content": self._wire_content()}
        message.pop("is_error", None)  # It is meant for us, and strict servers refuse it.
        if (self.role, self.extra.get("role")) == ("system", "developer"):
            message["role"] = "developer"
        if self.calls:
            message["tool_calls"] = [call.to_wire() for call in self.calls]
        if self.role == "tool":
            message["tool_call_id"] = self.call_id
            if self.name and ("name" in self.extra or not self.extra):
                message["name"] = self.name
        return message

    def _wire_content(self) -> Any:
        given = self.extra.get("content", "")
        if _text(given) == self.content:
            return given
        others = [part for part in _parts(given) if not _is_text(part)]
        return [*others, {"type": "text", "text": self.content}] if others else self.content

    @classmethod
    def from_openai(cls, message: object, *, media: bool = False) -> Self:
        """Raises ValueError, saying what is wrong, for a malformed message, and for one with media unless allowed."""
        if not isinstance(message, Mapping):
            raise ValueError("a message must be an object with 'role' and 'content'")
        role: Any = "system" if message.get("role") == "developer" else message.get("role")
        if role not in ("system", "user", "assistant", "tool"):
            raise ValueError(f"the role {role!r} is not one of system, user, assistant and tool")
        calls, content = message.get("tool_calls") or [], message.get("content")
        if not isinstance(calls, list):
            raise ValueError("'tool_calls' must be a list")
        read = cls(
            role,
            _text(content),
            tuple(_call_from_openai(call) for call in calls),
            str(message.get("tool_call_id") or ""),
            str(message.get("name") or ""),
            failed=message.get("is_error") is True,
            reasoning=reasoning_of(message),
            extra={key: value for key, value in message.items() if key != "tool_calls"},
        )
        is_parts = isinstance(content, list) and len(_parts(content)) == len(content)
        if not (is_parts or isinstance(content, str | None)) or (read.media and not media):
            raise ValueError("'content' must be text or a list of text parts")
        return read


def call_id(number: int) -> str:
    """An id for a conversation's nth call: nine letters and digits, as Mistral's templates demand."""
    return f"call{number:05d}"


def reasoning_of(message: Mapping[str, Any]) -> str:
    """From its fields and its parts. Servers that fill two of the fields put the same text in both."""
    in_parts = (_first_text(part, "text") for part in _parts(message.get("content")) if is_reasoning(part))
    return "\n".join(filter(None, [_first_text(message), *in_parts]))


def _first_text(fields: Mapping[str, Any], *further: str) -> str:
    return next(filter(None, (_text(fields.get(name), "") for name in (*REASONING_FIELDS, *further))), "")


def _call_from_openai(call: object) -> ToolCall:
    function = call.get("function", call) if isinstance(call, Mapping) else None
    if not isinstance(call, Mapping) or not isinstance(function, Mapping) or not isinstance(function.get("name"), str):
        raise ValueError("a tool call needs 'function' with a 'name'")
    arguments = _decoded(function.get("arguments") or {})
    if not isinstance(arguments, dict):
        raise ValueError(f"the arguments of the call to {function['name']} are not a JSON object")
    return ToolCall(function["name"], arguments, str(call.get("id") or ""), dict(call) if "function" in call else {})


def _decoded(arguments: object) -> object:
    try:
        return json.loads(arguments) if isinstance(arguments, str) else arguments
    except (ValueError, RecursionError):
        return None


def _parts(content: object) -> list[dict[str, Any]]:
    return [part for part in content if isinstance(part, dict)] if isinstance(content, list) else []


def is_reasoning(part: object) -> bool:
    return isinstance(part, dict) and part.get("type") in ("reasoning", "thinking", "redacted_thinking")


def _is_text(part: dict[str, Any]) -> bool:
    return isinstance(part.get("text", part.get("refusal")), str) and not is_reasoning(part)


def _text(content: object, separator: str = "\n") -> str:
    if isinstance(content, str):
        return content
    return separator.join(str(part.get("text", part.get("refusal"))) for part in _parts(content) if _is_text(part))
