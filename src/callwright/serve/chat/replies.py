"""From a Reply to a chat completion. What the server wrote and no strategy changed stays in it."""

import json
import secrets
import string
import time
from collections.abc import Iterator
from typing import Any

from callwright.core.messages import Message
from callwright.core.model import Reply, Request, Usage
from callwright.core.tools import Catalogue
from callwright.models.backends.names import own_names
from callwright.models.dialects import read_reply
from callwright.serve.chat.requests import Asked

_REMEMBERED_IDS = 10_000


class CallIds:
    """Keeps a server's ids, unless they are missing or repeat: clients match results to calls by them."""

    def __init__(self) -> None:
        self._used: dict[str, None] = {}

    def unique(self, given: str, taken: set[str]) -> str:
        if not given or given in self._used or given in taken:
            # Nine letters and digits: the client sends it back, and Mistral's templates take nothing else.
            given = "".join(secrets.choice(string.ascii_letters + string.digits) for _ in range(9))
        self._used[given] = None
        if len(self._used) > _REMEMBERED_IDS:
            del self._used[next(iter(self._used))]
        return given


def completion_of(reply: Reply, asked: Asked, model: str, ids: CallIds) -> dict[str, Any]:
    request = asked.request
    calls = _calls(reply, request) if wants_calls(request) else []
    text = _text(reply, request)
    stop = min((at for sequence in asked.stop if (at := text.find(sequence)) >= 0), default=None)
    message = {key: value for key, value in reply.raw.items() if key not in ("tool_calls", "function_call")}
    state = json.dumps(message, default=str)
    message |= {"role": "assistant", "content": _content(reply.raw, text[:stop], bool(calls))}
    if reply.reasoning and not message.get("reasoning_content") and (text == reply.text or reply.reasoning not in text):
        message["reasoning_content"] = reply.reasoning
    if calls:
        taken = {call.id for earlier in request.messages for call in earlier.calls}
        for call in calls:
            if not (call["id"] and json.dumps(call["id"]) in state):  # Reasoning state can refer to it.
                call["id"] = ids.unique(call["id"], taken)
        message["tool_calls"] = calls
    cut = reply.problem == "truncated" and (stop is None or bool(calls))
    reason = "length" if cut else "tool_calls" if calls else "stop"
    given = reply.extra
    choice = {"logprobs": None, **given.get("choices", [{}])[0], "index": 0, "message": message}
    return {
        "id": f"chatcmpl-{secrets.token_hex(12)}",
        "created": int(time.time()),
        **given,
        "object": "chat.completion",
        "model": model,
        "choices": [choice | {"finish_reason": reason}],
        "usage": _usage(reply.usage, given.get("usage")),
    }


def wants_calls(request: Request) -> bool:
    return bool(request.tools) and request.tool_choice != "none"


def _content(raw: dict[str, Any], text: str, has_calls: bool) -> Any:
    if (has_calls and not text.strip()) or (not raw.get("content") and text == raw.get("refusal")):
        text = ""
    elif not isinstance(raw.get("content"), list):
        return text
    if isinstance(raw.get("content"), list):
        return Message("assistant", text, extra={"content": raw["content"]}).to_wire()["content"]
    return None


def _text(reply: Reply, request: Request) -> str:
    """The model's own words wherever taking the calls out of them would lose something."""
    raw = reply.raw.get("content")
    held_back = reply.problem == "malformed" and reply.withheld
    own = read_reply(reply.raw, "stop", request.tools, request=request) if held_back else None
    if own and own.text and not (own.calls or own.problem):
        return reply.text  # Shown its fault, the model asked or declined instead.
    if held_back and read_reply({"content": raw}, "stop", request.tools, request=request).problem != "malformed":
        # Marked as a call that failed: as plain text, or as nothing, it would pass for a choice not to call.
        reason = reply.detail.replace("<", "‹").replace("{", "(").replace("}", ")")
        return f"{reply.text}\n<tool_call>{{held back: {reason}}}</tool_call>".lstrip()
    lossy = (
        reply.problem == "malformed"
        # What a reply that thinks has lost is a part of a call at most, and its raw text would show the thinking.
        or (reply.problem == "truncated" and not reply.reasoning)
        or (reply.calls and not wants_calls(request))
        # Such as `[]`, which declines to call; but not a call that a strategy held back.
        or not (reply.calls or reply.text or reply.problem or read_reply(reply.raw, "stop", request.tools).calls)
    )
    return raw if lossy and isinstance(raw, str) else reply.text


def _calls(reply: Reply, request: Request) -> list[dict[str, Any]]:
    calls = [call.to_wire() for call in reply.calls]
    if reply.problem == "malformed" and not reply.withheld:
        calls += [{"id": "", "type": "function", "function": call} for call in _broken_calls(reply, request.tools)]
    return calls[:1] if request.single else calls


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


def _usage(usage: Usage, given: object) -> dict[str, Any]:
    given = given if isinstance(given, dict) else {}
    details = given.get("prompt_tokens_details")
    return given | {
        "prompt_tokens": usage.prompt_tokens,
        "completion_tokens": usage.completion_tokens,
        "total_tokens": usage.prompt_tokens + usage.completion_tokens,
        "prompt_tokens_details": (details if isinstance(details, dict) else {})
        | {"cached_tokens": usage.cached_tokens},
        **({} if usage.cost is None else {"cost": usage.cost}),
    }
