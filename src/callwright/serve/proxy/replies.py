"""From a Reply to a chat completion, whole or as a stream's chunks."""

import json
import secrets
import string
import time
from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from callwright.core.model import Model, Reply, Request, Usage
from callwright.core.tools import Catalogue
from callwright.models.backends.names import own_names
from callwright.models.dialects import read_reply
from callwright.serve.proxy.requests import Asked


async def answer(model: Model, request: Request) -> Reply:
    """With both tools and a schema, the schema is for the final answer: held to it at once, a model could not call."""
    if request.schema is None or not _wants_calls(request):
        return await model.complete(request)
    free = await model.complete(replace(request, schema=None))
    if free.calls or request.tool_choice == "required":
        return free
    held = await model.complete(replace(request, tools=Catalogue()))
    return replace(held, usage=free.usage + held.usage, notes=free.notes + held.notes)


def completion_of(reply: Reply, asked: Asked, model: str) -> dict[str, Any]:
    calls = _calls(reply, asked) if _wants_calls(asked.request) else []
    text = _text(reply, asked.request)
    stop = min((at for sequence in asked.stop if (at := text.find(sequence)) >= 0), default=None)
    content = text[:stop]
    message: dict[str, Any] = {"role": "assistant", "content": content if content.strip() or not calls else None}
    if reply.reasoning and (text == reply.text or reply.reasoning not in text):
        message["reasoning_content"] = reply.reasoning
    if calls:
        message["tool_calls"] = [{"id": _new_id(), "type": "function", "function": call} for call in calls]
    cut = reply.problem == "truncated" and (stop is None or bool(calls))
    reason = "length" if cut else "tool_calls" if calls else "stop"
    return {
        "id": f"chatcmpl-{secrets.token_hex(12)}",
        "object": "chat.completion",
        "created": int(time.time()),
        "model": model,
        "choices": [{"index": 0, "message": message, "logprobs": None, "finish_reason": reason}],
        "usage": _usage(reply.usage),
    }


def chunks_of(completion: dict[str, Any], *, with_usage: bool) -> Iterator[dict[str, Any]]:
    head = {key: value for key, value in completion.items() if key not in ("choices", "usage")}
    head["object"] = "chat.completion.chunk"
    for index, choice in enumerate(completion["choices"]):
        for delta in _deltas(choice["message"]):
            yield head | {"choices": [{"index": index, "delta": delta, "finish_reason": None}]}
        yield head | {"choices": [{"index": index, "delta": {}, "finish_reason": choice.get("finish_reason")}]}
    if with_usage:
        yield head | {"choices": [], "usage": completion.get("usage")}


def _deltas(message: dict[str, Any]) -> Iterator[dict[str, Any]]:
    yield {"role": "assistant", "content": None if message.get("content") is None else ""}
    if said := {key: value for key, value in message.items() if value and key not in ("role", "tool_calls")}:
        yield said
    for index, call in enumerate(message.get("tool_calls") or []):
        yield {"tool_calls": [{"index": index, **call}]}


def _wants_calls(request: Request) -> bool:
    return bool(request.tools) and request.tool_choice != "none"


def _text(reply: Reply, request: Request) -> str:
    """The model's own words wherever taking the calls out of them would lose something."""
    raw = reply.raw.get("content")
    held_back = reply.problem == "malformed" and reply.withheld
    if held_back and read_reply({"content": raw}, "stop", request.tools).problem != "malformed":
        # Marked as a call that failed: as plain text, or as nothing, it would pass for a choice not to call.
        reason = reply.detail.replace("<", "‹").replace("{", "(").replace("}", ")")
        return f"{reply.text}\n<tool_call>{{held back: {reason}}}</tool_call>".lstrip()
    lossy = (
        reply.problem == "malformed"
        # What a reply that thinks has lost is a part of a call at most, and its raw text would show the thinking.
        or (reply.problem == "truncated" and not reply.reasoning)
        or (reply.calls and not _wants_calls(request))
        # Such as `[]`, which declines to call; but not a call that a strategy held back.
        or not (reply.calls or reply.text or reply.problem or read_reply(reply.raw, "stop", request.tools).calls)
    )
    return raw if lossy and isinstance(raw, str) else reply.text


def _calls(reply: Reply, asked: Asked) -> list[dict[str, str]]:
    calls = [{"name": call.name, "arguments": json.dumps(call.arguments, ensure_ascii=False)} for call in reply.calls]
    if reply.problem and not reply.withheld:
        calls += _broken_calls(reply, asked.request.tools)
    return calls[:1] if asked.request.single else calls


def _broken_calls(reply: Reply, tools: Catalogue) -> Iterator[dict[str, str]]:
    """Those that a server delivered with unreadable arguments. They go on as they came, for the client to refuse."""
    entries = reply.raw.get("tool_calls")
    for entry in entries if isinstance(entries, list) else []:
        if read_reply({"tool_calls": [entry]}, "stop", tools).problem == "malformed":
            function = entry.get("function", entry) if isinstance(entry, dict) else None
            function = function if isinstance(function, dict) else {}
            name, arguments = str(function.get("name") or ""), function.get("arguments")
            text = arguments if isinstance(arguments, str) else json.dumps(arguments)
            yield {"name": own_names(tools).get(name, name), "arguments": text}


def _new_id() -> str:
    """Nine letters and digits: the client sends it back, and Mistral's templates take nothing else."""
    return "".join(secrets.choice(string.ascii_letters + string.digits) for _ in range(9))


def _usage(usage: Usage) -> dict[str, Any]:
    return {
        "prompt_tokens": usage.prompt_tokens,
        "completion_tokens": usage.completion_tokens,
        "total_tokens": usage.prompt_tokens + usage.completion_tokens,
        "prompt_tokens_details": {"cached_tokens": usage.cached_tokens},
        **({} if usage.cost is None else {"cost": usage.cost}),
    }
