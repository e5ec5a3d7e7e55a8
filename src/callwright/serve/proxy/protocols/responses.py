"""OpenAI's Responses API."""

import secrets
import time
from collections.abc import Iterator
from itertools import count, groupby
from typing import Any

from pydantic import BaseModel, ConfigDict

from callwright.serve.chat.errors import ApiError, invalid
from callwright.serve.chat.requests import checked
from callwright.serve.proxy.protocols.base import (
    Event,
    Kind,
    Protocol,
    function_call,
    joined_parts,
    pack_state,
    with_state,
    without_none,
)

Item = dict[str, Any]

_KEPT = 2000
_SAME_NAME = ("temperature", "top_p", "parallel_tool_calls", "stream", "user")
_ECHOED = ("instructions", "metadata", "temperature", "top_p", "max_output_tokens", "previous_response_id")


class ItemStore:
    """The latest conversations and output items by id, in memory, for `previous_response_id` and `item_reference`."""

    def __init__(self) -> None:
        self._items: dict[str, list[Item]] = {}

    def keep(self, id: str, items: list[Item]) -> None:
        self._items[id] = items
        if len(self._items) > _KEPT:
            del self._items[next(iter(self._items))]

    def get(self, id: object, param: str) -> list[Item]:
        if not isinstance(id, str) or id not in self._items:
            message = f"{param}: '{id}' is not known here. Send the whole conversation as input."
            raise ApiError(400, "previous_response_not_found", message, param=param)
        return self._items[id]


class _Body(BaseModel):
    model_config = ConfigDict(extra="allow")

    input: str | list[Item] = []
    instructions: str | None = None
    tools: list[dict[str, Any]] | None = None
    text: dict[str, Any] | None = None
    reasoning: dict[str, Any] | None = None


class Responses(Protocol):
    def __init__(self, model: str, store: ItemStore) -> None:
        super().__init__(model)
        self._store = store
        self._id, self._created = _new_id("resp"), int(time.time())
        self._body: dict[str, Any] = {}
        self._input: list[Item] = []
        self._output: list[Item] = []
        self._open: Kind | None = None
        self._started = False
        self._state = ""
        self._sequence = count()

    def read(self, body: dict[str, Any]) -> dict[str, Any]:
        fields, self._body = checked(_Body, body), body
        if unsupported := next((name for name in ("conversation", "background", "prompt") if body.get(name)), None):
            raise invalid(unsupported, "this is not supported here. Send the whole conversation as input.")
        if previous := body.get("previous_response_id"):
            self._input += self._store.get(previous, "previous_response_id")
        for item in [{"role": "user", "content": fields.input}] if isinstance(fields.input, str) else fields.input:
            self._input += self._store.get(item.get("id"), "input") if item.get("type") == "item_reference" else [item]
        system = [{"role": "system", "content": fields.instructions}] if fields.instructions else []
        return without_none(
            {
                **{name: body.get(name) for name in _SAME_NAME},
                "messages": [*system, *_messages(self._input)],
                "tools": [_tool(tool, index) for index, tool in enumerate(fields.tools or [])] or None,
                "tool_choice": _choice(body.get("tool_choice")),
                "max_tokens": body.get("max_output_tokens"),
                "response_format": _format((fields.text or {}).get("format")),
                "reasoning_effort": (fields.reasoning or {}).get("effort"),
            }
        )

    def whole(self, completion: dict[str, Any]) -> dict[str, Any]:
        *_, last = self.finish(completion)
        return dict(last["response"])

    def delta(self, kind: Kind, text: str) -> Iterator[Event]:
        if self._open != kind:
            yield from self._begin(kind)
        self._part()["text"] += text
        name = "output_text" if kind == "text" else "reasoning_summary_text"
        yield self._part_event(f"{name}.delta", delta=text, **({"logprobs": []} if kind == "text" else {}))

    def finish(self, completion: dict[str, Any]) -> Iterator[Event]:
        self._state = pack_state(completion["choices"][0]["message"])
        return super().finish(completion)

    def ending(self, completion: dict[str, Any]) -> Iterator[Event]:
        choice = completion["choices"][0]
        if not self._output and not choice["message"].get("tool_calls"):
            yield from self._begin("text")
        if self._state and self._open != "reasoning":
            if thought := next((item for item in self._output if item["type"] == "reasoning"), None):
                thought["encrypted_content"], self._state = self._state, ""
            else:
                yield from self._begin("reasoning")
        yield from self._close()
        for call in choice["message"].get("tool_calls") or []:
            yield from self._call(call)
        cut = choice.get("finish_reason") == "length"
        status = "incomplete" if cut else "completed"
        response = self._response(status) | {
            "incomplete_details": {"reason": "max_output_tokens"} if cut else None,
            "usage": _usage(completion.get("usage") or {}),
        }
        if self._body.get("store") is not False:
            self._store.keep(self._id, [*self._input, *self._output])
            for item in self._output:
                self._store.keep(item["id"], [item])
        yield self._event(status, response=response)

    def stream_error(self, error: ApiError) -> Event:
        failed = self._response("failed") | {"error": {"code": error.code, "message": str(error)}}
        return self._event("failed", response=failed)

    def _begin(self, kind: Kind) -> Iterator[Event]:
        yield from self._close()
        self._open = kind
        item: Item = {"id": _new_id("rs"), "type": "reasoning", "summary": []}
        if kind == "text":
            item = {
                "id": _new_id("msg"),
                "type": "message",
                "role": "assistant",
                "status": "in_progress",
                "content": [],
            }
        yield self._event("output_item.added", output_index=len(self._output), item=item)
        part: Item = {"type": "output_text", "annotations": []} if kind == "text" else {"type": "summary_text"}
        self._output.append(item | {"content" if kind == "text" else "summary": [part | {"text": ""}]})
        name = "content_part" if kind == "text" else "reasoning_summary_part"
        yield self._part_event(f"{name}.added", part=dict(self._part()))

    def _close(self) -> Iterator[Event]:
        if not self._started:
            self._started = True
            yield self._event("created", response=self._response("in_progress"))
            yield self._event("in_progress", response=self._response("in_progress"))
        if self._open is None:
            return
        item, part = self._output[-1], self._part()
        if self._open == "text":
            yield self._part_event("output_text.done", text=part["text"], logprobs=[])
            yield self._part_event("content_part.done", part=part)
            item["status"] = "completed"
        else:
            yield self._part_event("reasoning_summary_text.done", text=part["text"])
            yield self._part_event("reasoning_summary_part.done", part=part)
            item["encrypted_content"], self._state = self._state or None, ""
        self._open = None
        yield self._event("output_item.done", output_index=len(self._output) - 1, item=item)

    def _call(self, call: dict[str, Any]) -> Iterator[Event]:
        name, arguments = call["function"]["name"], call["function"]["arguments"]
        item = {"id": _new_id("fc"), "type": "function_call", "call_id": call["id"], "name": name}
        index = len(self._output)
        self._output.append(item | {"arguments": arguments, "status": "completed"})
        yield self._event(
            "output_item.added", output_index=index, item=item | {"arguments": "", "status": "in_progress"}
        )
        yield self._event("function_call_arguments.delta", output_index=index, item_id=item["id"], delta=arguments)
        yield self._event(
            "function_call_arguments.done", output_index=index, item_id=item["id"], name=name, arguments=arguments
        )
        yield self._event("output_item.done", output_index=index, item=self._output[index])

    def _part(self) -> Item:
        part: Item = self._output[-1]["content" if self._open == "text" else "summary"][0]
        return part

    def _part_event(self, kind: str, /, **fields: Any) -> Event:
        place = {"output_index": len(self._output) - 1, "content_index" if self._open == "text" else "summary_index": 0}
        return self._event(kind, item_id=self._output[-1]["id"], **place, **fields)

    def _event(self, kind: str, /, **fields: Any) -> Event:
        return {"type": f"response.{kind}", "sequence_number": next(self._sequence), **fields}

    def _response(self, status: str) -> dict[str, Any]:
        return {
            "id": self._id,
            "object": "response",
            "created_at": self._created,
            "model": self.model,
            "status": status,
            "error": None,
            "output": list(self._output),
            "tools": self._body.get("tools") or [],
            "tool_choice": self._body.get("tool_choice") or "auto",
            "parallel_tool_calls": self._body.get("parallel_tool_calls") is not False,
            **{name: self._body.get(name) for name in _ECHOED},
        }


def _messages(items: list[Item]) -> Iterator[dict[str, Any]]:
    """An assistant's turn is several items: its reasoning, its prose and each call."""
    for own, run in groupby(items, _is_assistants):
        if own:
            yield _assistant(list(run))
        else:
            yield from map(_other, run)


def _is_assistants(item: Item) -> bool:
    return item.get("type") in ("function_call", "reasoning") or item.get("role") == "assistant"


def _assistant(items: list[Item]) -> dict[str, Any]:
    parts = [part for item in items if item.get("role") for part in _parts(item.get("content"))]
    message: dict[str, Any] = {"role": "assistant", "content": joined_parts(parts)}
    if calls := [item for item in items if item.get("type") == "function_call"]:
        message["tool_calls"] = [function_call(call["call_id"], call["name"], call.get("arguments")) for call in calls]
    thoughts = [item for item in items if item.get("type") == "reasoning"]
    texts = (part["text"] for item in thoughts for part in item.get("content") or item.get("summary") or [])
    state = next(filter(None, (item.get("encrypted_content") for item in reversed(thoughts))), None)
    return with_state(message, state, "\n".join(filter(None, texts)))


def _other(item: Item) -> dict[str, Any]:
    if item.get("type") == "function_call_output":
        return {
            "role": "tool",
            "tool_call_id": item.get("call_id"),
            "content": joined_parts(_parts(item.get("output"))),
        }
    if item.get("type") not in (None, "message"):
        raise invalid("input", f"an item of type {item['type']!r} is not supported here.")
    role = "system" if item.get("role") == "developer" else item.get("role")
    return {"role": role, "content": joined_parts(_parts(item.get("content")))}


def _parts(content: Any) -> list[dict[str, Any]]:
    return [{"type": "text", "text": content}] if isinstance(content, str) else [_part(part) for part in content or []]


def _part(part: object) -> dict[str, Any]:
    match part:
        case {"text": str(text)} | {"refusal": str(text)}:
            return {"type": "text", "text": text}
        case {"type": "input_image", "image_url": str(url)}:
            return {"type": "image_url", "image_url": {"url": url}}
    raise invalid("input", "only text, and images by URL, are supported here.")


def _tool(tool: dict[str, Any], index: int) -> dict[str, Any]:
    if tool.get("type") != "function":
        raise invalid(f"tools.{index}", f"the type {tool.get('type')!r} is not supported here, only function.")
    function = {name: tool.get(name) for name in ("name", "description", "parameters", "strict")}
    return {"type": "function", "function": without_none(function)}


def _choice(choice: Any) -> Any:
    match choice:
        case {"type": "function", "name": name}:
            return {"type": "function", "function": {"name": name}}
        case {"type": "allowed_tools", "mode": mode, "tools": list(tools)}:
            return {"type": "allowed_tools", "allowed_tools": {"mode": mode, "tools": [*map(_choice, tools)]}}
    return choice


def _format(format: Any) -> Any:
    match format:
        case {"type": "json_schema", **schema}:
            return {"type": "json_schema", "json_schema": schema}
        case {"type": "text"}:
            return None
    return format


def _usage(usage: dict[str, Any]) -> dict[str, Any]:
    return {
        "input_tokens": usage.get("prompt_tokens", 0),
        "input_tokens_details": {
            "cached_tokens": 0,
            "cache_write_tokens": 0,
            **(usage.get("prompt_tokens_details") or {}),
        },
        "output_tokens": usage.get("completion_tokens", 0),
        "output_tokens_details": {"reasoning_tokens": 0, **(usage.get("completion_tokens_details") or {})},
        "total_tokens": usage.get("total_tokens", 0),
    }


def _new_id(prefix: str) -> str:
    return f"{prefix}_{secrets.token_hex(16)}"
