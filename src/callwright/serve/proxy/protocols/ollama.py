"""Ollama's chat API."""

import time
from collections.abc import Iterator
from datetime import UTC, datetime
from itertools import count
from typing import Any

from pydantic import BaseModel, ConfigDict

from callwright.core.messages import call_id, reasoning_of
from callwright.serve.chat.errors import ApiError
from callwright.serve.chat.requests import checked
from callwright.serve.proxy.protocols.base import (
    Event,
    Kind,
    Protocol,
    arguments_of,
    broken_as_text,
    function_call,
    text_of,
    without_none,
)

_OPTIONS = {
    "num_predict": "max_tokens",
    "repeat_penalty": "repetition_penalty",
    **{
        name: name
        for name in ("temperature", "top_p", "top_k", "min_p", "seed", "stop", "frequency_penalty", "presence_penalty")
    },
}
_IMAGE_TYPES = {"/9j/": "jpeg", "R0lG": "gif", "UklG": "webp"}
"""By the start of their base64. Any other is taken for a PNG."""


class _Function(BaseModel):
    name: str
    arguments: Any = None


class _Call(BaseModel):
    id: str | None = None
    function: _Function


class _Message(BaseModel):
    role: str
    content: str | None = None
    thinking: str | None = None
    images: list[str] | None = None
    tool_calls: list[_Call] | None = None
    tool_name: str | None = None
    tool_call_id: str | None = None


class _Body(BaseModel):
    model_config = ConfigDict(extra="allow")

    messages: list[_Message]
    options: dict[str, Any] | None = None


class OllamaChat(Protocol):
    framing = "lines"

    def __init__(self, model: str) -> None:
        super().__init__(model)
        self._began = time.monotonic_ns()

    def read(self, body: dict[str, Any]) -> dict[str, Any]:
        fields = checked(_Body, body)
        options, think = without_none(fields.options or {}), body.get("think")
        native = {
            "options": {name: value for name, value in options.items() if name not in _OPTIONS} or None,
            "keep_alive": body.get("keep_alive"),
            "think": think if isinstance(think, str) else None,
        }
        return without_none(
            {
                **{_OPTIONS[name]: value for name, value in options.items() if name in _OPTIONS},
                "messages": list(_messages(fields.messages)),
                "tools": body.get("tools") or None,
                "stream": body.get("stream") is not False,
                "response_format": _format(body.get("format")),
                "chat_template_kwargs": None if think is None else {"enable_thinking": bool(think)},
                "ollama": without_none(native) or None,
            }
        )

    def whole(self, completion: dict[str, Any]) -> dict[str, Any]:
        completion = broken_as_text(completion)
        message = completion["choices"][0]["message"]
        said = {"content": text_of(message), "thinking": reasoning_of(message) or None, "tool_calls": _calls(message)}
        return self._line(without_none(said)) | self._done(completion)

    def delta(self, kind: Kind, text: str) -> Iterator[Event]:
        yield self._line({"content" if kind == "text" else "thinking": text})

    def finish(self, completion: dict[str, Any]) -> Iterator[Event]:
        return super().finish(broken_as_text(completion))

    def ending(self, completion: dict[str, Any]) -> Iterator[Event]:
        if calls := _calls(completion["choices"][0]["message"]):
            yield self._line({"tool_calls": calls})
        yield self._line({}) | self._done(completion)

    def error(self, error: ApiError) -> dict[str, Any]:
        return {"error": str(error)}

    def _line(self, message: dict[str, Any]) -> Event:
        message = {"role": "assistant", "content": "", **message}
        return {"model": self.model, "created_at": datetime.now(UTC).isoformat(), "message": message, "done": False}

    def _done(self, completion: dict[str, Any]) -> dict[str, Any]:
        usage = completion.get("usage") or {}
        return {
            "done": True,
            "done_reason": "length" if completion["choices"][0].get("finish_reason") == "length" else "stop",
            "total_duration": time.monotonic_ns() - self._began,
            "prompt_eval_count": usage.get("prompt_tokens", 0),
            "eval_count": usage.get("completion_tokens", 0),
        }


def _messages(messages: list[_Message]) -> Iterator[dict[str, Any]]:
    """Clients send no ids, so a result answers the first open call to its tool."""
    numbers = count(1)
    waiting: list[dict[str, Any]] = []
    for message in messages:
        written: dict[str, Any] = {"role": message.role, "content": _content(message)}
        if message.tool_calls:
            written["tool_calls"] = [
                function_call(call.id or call_id(next(numbers)), call.function.name, call.function.arguments)
                for call in message.tool_calls
            ]
            waiting = list(written["tool_calls"])
        if message.role == "tool":
            by_id = (call for call in waiting if call["id"] == message.tool_call_id)
            by_name = (call for call in waiting if call["function"]["name"] == message.tool_name)
            if answered := next(by_id, None) or next(by_name, None) or next(iter(waiting), None):
                waiting.remove(answered)
            written["tool_call_id"] = answered["id"] if answered else message.tool_call_id
        yield written | ({"reasoning_content": message.thinking} if message.thinking else {})


def _content(message: _Message) -> str | list[dict[str, Any]]:
    if not message.images:
        return message.content or ""
    urls = (f"data:image/{_IMAGE_TYPES.get(image[:4], 'png')};base64,{image}" for image in message.images)
    images = ({"type": "image_url", "image_url": {"url": url}} for url in urls)
    return [*images, {"type": "text", "text": message.content or ""}]


def _format(format: object) -> dict[str, Any] | None:
    if isinstance(format, dict):
        return {"type": "json_schema", "json_schema": {"name": "reply", "schema": format}}
    return {"type": "json_object"} if format == "json" else None


def _calls(message: dict[str, Any]) -> list[dict[str, Any]] | None:
    return [
        {
            "id": call["id"],
            "function": {"index": index, "name": call["function"]["name"], "arguments": arguments_of(call)},
        }
        for index, call in enumerate(message.get("tool_calls") or [])
    ] or None
