"""Anthropic's Messages API."""

import json
import secrets
from collections.abc import Iterator
from typing import Any

from pydantic import BaseModel, ConfigDict

from callwright.core.messages import reasoning_of
from callwright.serve.chat.errors import ApiError, invalid
from callwright.serve.chat.requests import checked
from callwright.serve.proxy.protocols.base import (
    Event,
    Kind,
    Protocol,
    arguments_of,
    broken_as_text,
    function_call,
    joined_parts,
    pack_state,
    text_of,
    with_state,
    without_none,
)

_ERROR_TYPES = {
    401: "authentication_error",
    403: "permission_error",
    404: "not_found_error",
    413: "request_too_large",
    429: "rate_limit_error",
    503: "overloaded_error",
    504: "timeout_error",
}
_Blocks = str | list[dict[str, Any]]


class _Message(BaseModel):
    role: str
    content: _Blocks


class _Body(BaseModel):
    model_config = ConfigDict(extra="allow")

    messages: list[_Message]
    system: _Blocks | None = None
    tools: list[dict[str, Any]] | None = None
    tool_choice: dict[str, Any] | None = None
    thinking: dict[str, Any] | None = None
    output_config: dict[str, Any] | None = None
    output_format: dict[str, Any] | None = None


class Messages(Protocol):
    def __init__(self, model: str) -> None:
        super().__init__(model)
        self._id = f"msg_{secrets.token_hex(12)}"
        self._blocks = 0
        self._open: str | None = None
        self._started = False
        self._signature = ""

    def read(self, body: dict[str, Any]) -> dict[str, Any]:
        fields = checked(_Body, body)
        messages = [{"role": "system", "content": _content(fields.system, "system")}] if fields.system else []
        for index, message in enumerate(fields.messages):
            messages += _messages(message, f"messages.{index}")
        choice = fields.tool_choice or {}
        schema = ((fields.output_config or {}).get("format") or fields.output_format or {}).get("schema")
        thinks = fields.thinking and {"enable_thinking": fields.thinking.get("type") != "disabled"}
        return without_none(
            {
                **{name: body.get(name) for name in ("max_tokens", "temperature", "top_p", "top_k", "stream")},
                "messages": messages,
                "tools": [_tool(tool, index) for index, tool in enumerate(fields.tools or [])] or None,
                "tool_choice": _choice(choice),
                "parallel_tool_calls": False if choice.get("disable_parallel_tool_use") else None,
                "stop": body.get("stop_sequences"),
                "response_format": schema
                and {"type": "json_schema", "json_schema": {"name": "reply", "schema": schema}},
                "chat_template_kwargs": thinks or None,
            }
        )

    def whole(self, completion: dict[str, Any]) -> dict[str, Any]:
        completion = broken_as_text(completion)
        message = completion["choices"][0]["message"]
        blocks: list[dict[str, Any]] = []
        if state := pack_state(message):
            blocks.append({"type": "thinking", "thinking": reasoning_of(message), "signature": state})
        if text := text_of(message):
            blocks.append({"type": "text", "text": text})
        blocks += map(_tool_use, message.get("tool_calls") or [])
        return self._envelope() | _stop(completion) | {"content": blocks, "usage": _usage(completion)}

    def delta(self, kind: Kind, text: str) -> Iterator[Event]:
        name = "text" if kind == "text" else "thinking"
        if self._open != name:
            yield from self._begin({"type": name, name: "", **({"signature": ""} if name == "thinking" else {})})
        yield self._block_delta({"type": f"{name}_delta", name: text})

    def finish(self, completion: dict[str, Any]) -> Iterator[Event]:
        completion = broken_as_text(completion)
        self._signature = pack_state(completion["choices"][0]["message"])
        return super().finish(completion)

    def ending(self, completion: dict[str, Any]) -> Iterator[Event]:
        message = completion["choices"][0]["message"]
        # Reasoning that came before the prose was closed unsigned. For most servers its text is all the state.
        if self._signature and self._open != "thinking" and _has_more_than_reasoning(message):
            yield from self._begin({"type": "thinking", "thinking": "", "signature": ""})
        for call in message.get("tool_calls") or []:
            block = _tool_use(call)
            yield from self._begin(block | {"input": {}})
            yield self._block_delta({"type": "input_json_delta", "partial_json": json.dumps(block["input"])})
        yield from self._close()
        yield {"type": "message_delta", "delta": _stop(completion), "usage": _usage(completion)}
        yield {"type": "message_stop"}

    def error(self, error: ApiError) -> dict[str, Any]:
        kind = _ERROR_TYPES.get(error.status, "invalid_request_error" if error.status < 500 else "api_error")
        return {"type": "error", "error": {"type": kind, "message": str(error)}}

    def _envelope(self) -> dict[str, Any]:
        return {"id": self._id, "type": "message", "role": "assistant", "model": self.model}

    def _begin(self, block: dict[str, Any]) -> Iterator[Event]:
        yield from self._close()
        self._open = block["type"]
        yield {"type": "content_block_start", "index": self._blocks, "content_block": block}

    def _block_delta(self, delta: dict[str, Any]) -> Event:
        return {"type": "content_block_delta", "index": self._blocks, "delta": delta}

    def _close(self) -> Iterator[Event]:
        if not self._started:
            self._started = True
            blank: dict[str, Any] = {"content": [], "stop_reason": None, "stop_sequence": None, "usage": _usage({})}
            yield {"type": "message_start", "message": self._envelope() | blank}
        if self._open == "thinking":
            yield self._block_delta({"type": "signature_delta", "signature": self._signature or "unsigned"})
            self._signature = ""
        if self._open:
            yield {"type": "content_block_stop", "index": self._blocks}
            self._blocks, self._open = self._blocks + 1, None


def _has_more_than_reasoning(message: dict[str, Any]) -> bool:
    return bool(pack_state(message | {"reasoning_content": None}))


def _messages(message: _Message, place: str) -> Iterator[dict[str, Any]]:
    if isinstance(message.content, str):
        yield {"role": message.role, "content": message.content}
        return
    by_type: dict[str, list[dict[str, Any]]] = {
        "tool_result": [],
        "tool_use": [],
        "thinking": [],
        "redacted_thinking": [],
    }
    said: list[dict[str, Any]] = []
    for block in message.content:
        by_type.get(str(block.get("type")), said).append(block)
    for block in by_type["tool_result"]:
        content, failed = _content(block.get("content") or "", place), block.get("is_error") is True
        # OpenAI's protocol has no mark for a failure, so the text must tell the model.
        content = f"Error: {content.removeprefix('Error: ')}" if failed and isinstance(content, str) else content
        yield {"role": "tool", "tool_call_id": block.get("tool_use_id"), "content": content, "is_error": failed}
    plain: dict[str, Any] = {"role": message.role, "content": _content(said, place)}
    if uses := by_type["tool_use"]:
        plain["tool_calls"] = [function_call(use["id"], use["name"], use.get("input")) for use in uses]
    if thoughts := by_type["thinking"]:
        reasoning = "\n".join(filter(None, (block.get("thinking") for block in thoughts)))
        plain = with_state(plain, thoughts[-1].get("signature"), reasoning)
    if said or not by_type["tool_result"]:
        yield plain


def _content(content: _Blocks, place: str) -> str | list[dict[str, Any]]:
    return content if isinstance(content, str) else joined_parts([_part(block, place) for block in content])


def _part(block: dict[str, Any], place: str) -> dict[str, Any]:
    match block:
        case {"type": "text", "text": str(text)} | {"type": "document", "source": {"type": "text", "data": str(text)}}:
            return {"type": "text", "text": text}
        case {"type": "image", "source": {"type": "base64", "media_type": media, "data": data}}:
            return {"type": "image_url", "image_url": {"url": f"data:{media};base64,{data}"}}
        case {"type": "image", "source": {"url": url}}:
            return {"type": "image_url", "image_url": {"url": url}}
    raise invalid(place, f"a block of type {block.get('type')!r} in this form is not supported here.")


def _tool(tool: dict[str, Any], index: int) -> dict[str, Any]:
    if tool.get("type") not in (None, "custom"):
        raise invalid(
            f"tools.{index}", f"{tool['type']} is one of Anthropic's own tools. Give one with an input_schema."
        )
    function = {name: tool.get(name) for name in ("name", "description", "strict")}
    return {"type": "function", "function": without_none(function | {"parameters": tool.get("input_schema")})}


def _choice(choice: dict[str, Any]) -> Any:
    if choice.get("type") == "tool":
        return {"type": "function", "function": {"name": choice.get("name")}}
    return "required" if choice.get("type") == "any" else choice.get("type")


def _tool_use(call: dict[str, Any]) -> dict[str, Any]:
    return {"type": "tool_use", "id": call["id"], "name": call["function"]["name"], "input": arguments_of(call)}


def _stop(completion: dict[str, Any]) -> dict[str, Any]:
    choice = completion["choices"][0]
    reason = "tool_use" if choice["message"].get("tool_calls") else "end_turn"
    return {"stop_reason": "max_tokens" if choice.get("finish_reason") == "length" else reason, "stop_sequence": None}


def _usage(completion: dict[str, Any]) -> dict[str, int]:
    usage = completion.get("usage") or {}
    cached = (usage.get("prompt_tokens_details") or {}).get("cached_tokens") or 0
    return {
        "input_tokens": usage.get("prompt_tokens", 0) - cached,
        "cache_read_input_tokens": cached,
        "output_tokens": usage.get("completion_tokens", 0),
    }
