"""What a protocol must do, and what the translations share."""

import base64
import json
from abc import ABC, abstractmethod
from collections.abc import Iterator
from typing import Any, Literal

from callwright.core.messages import Message, reasoning_of
from callwright.serve.chat.errors import ApiError

Kind = Literal["text", "reasoning"]
Event = dict[str, Any]

_STATE_PREFIX = "callwright-1:"
_PLAIN_FIELDS = ("role", "content", "tool_calls", "refusal", "annotations")


class Protocol(ABC):
    """One object serves one request, and knows how much of the reply it has streamed."""

    framing: Literal["data", "named", "lines"] = "named"
    """Server-sent events without or with the `type` as their name, or JSON Lines."""

    def __init__(self, model: str) -> None:
        self.model = model
        self._sent: dict[Kind, str] = {"text": "", "reasoning": ""}

    @abstractmethod
    def read(self, body: dict[str, Any]) -> dict[str, Any]:
        """The request as one for a chat completion. Raises ApiError."""

    @abstractmethod
    def whole(self, completion: dict[str, Any]) -> dict[str, Any]: ...

    @abstractmethod
    def delta(self, kind: Kind, text: str) -> Iterator[Event]: ...

    @abstractmethod
    def ending(self, completion: dict[str, Any]) -> Iterator[Event]:
        """What follows the last of the prose: the calls, the reason for stopping and the usage."""

    def error(self, error: ApiError) -> dict[str, Any]:
        return error.to_openai()

    def stream_error(self, error: ApiError) -> Event:
        return self.error(error)

    def stream(self, kind: Kind, text: str) -> Iterator[Event]:
        self._sent[kind] += text
        return self.delta(kind, text)

    def finish(self, completion: dict[str, Any]) -> Iterator[Event]:
        """What was sent cannot be taken back, so a final text that begins otherwise follows it."""
        message = completion["choices"][0]["message"]
        finals: dict[Kind, str] = {"reasoning": reasoning_of(message), "text": text_of(message)}
        for kind, final in finals.items():
            sent = self._sent[kind]
            if not sent or final.startswith(sent):
                rest = final[len(sent) :]
            elif final.lstrip().startswith(sent.strip()):
                rest = final.lstrip()[len(sent.strip()) :]
            else:
                rest = final and f"\n\n{final}"
            if rest:
                yield from self.stream(kind, rest)
        yield from self.ending(completion)


def text_of(message: dict[str, Any]) -> str:
    content = Message.from_openai({"role": "assistant", "content": message.get("content")}, media=True).content
    return content or str(message.get("refusal") or "")


def arguments_of(call: dict[str, Any]) -> dict[str, Any] | None:
    """None for a broken call, which a protocol with typed arguments can show only as text."""
    try:
        return Message.from_openai({"role": "assistant", "tool_calls": [call]}).calls[0].arguments
    except ValueError:
        return None


def broken_as_text(completion: dict[str, Any]) -> dict[str, Any]:
    """The completion with its broken calls moved into the text."""
    choice = completion["choices"][0]
    calls = choice["message"].get("tool_calls") or []
    good = [call for call in calls if arguments_of(call) is not None]
    if len(good) == len(calls):
        return completion
    shown = [json.dumps(call["function"], ensure_ascii=False) for call in calls if call not in good]
    text = "\n".join(filter(None, [text_of(choice["message"]), *(f"A broken call: {call}" for call in shown)]))
    return completion | {"choices": [choice | {"message": choice["message"] | {"content": text, "tool_calls": good}}]}


def pack_state(message: dict[str, Any]) -> str:
    """The fields that the server wants back next turn, for a protocol's opaque signature. Empty if there are none."""
    fields = {key: value for key, value in message.items() if key not in _PLAIN_FIELDS and value}
    if isinstance(message.get("content"), list):
        fields["content"] = message["content"]
    calls = {
        call["id"]: more
        for call in message.get("tool_calls") or []
        if (more := {key: value for key, value in call.items() if key not in ("id", "type", "function", "index")})
    }
    packed = base64.b64encode(json.dumps({"fields": fields, "calls": calls}).encode()).decode()
    return _STATE_PREFIX + packed if fields or calls else ""


def with_state(message: dict[str, Any], packed: object, reasoning: str) -> dict[str, Any]:
    """Undoes `pack_state`. Another server's signature is of no use to ours, so only its reasoning goes on."""
    try:
        state = json.loads(base64.b64decode(str(packed).partition(_STATE_PREFIX)[2]))
        calls = [{**state["calls"].get(call["id"], {}), **call} for call in message.get("tool_calls", [])]
        return {**message, **state["fields"], **({"tool_calls": calls} if calls else {})}
    except (ValueError, KeyError, TypeError, AttributeError, RecursionError):
        return message | ({"reasoning_content": reasoning} if reasoning else {})


def function_call(id: str, name: str, arguments: object) -> dict[str, Any]:
    text = arguments if isinstance(arguments, str) else json.dumps(arguments or {}, ensure_ascii=False)
    return {"id": id, "type": "function", "function": {"name": name, "arguments": text}}


def joined_parts(parts: list[dict[str, Any]]) -> str | list[dict[str, Any]]:
    """Plain text where there is nothing else, since every server takes that."""
    return "\n".join(part["text"] for part in parts) if all(part["type"] == "text" for part in parts) else parts


def without_none(fields: dict[str, Any]) -> dict[str, Any]:
    return {name: value for name, value in fields.items() if value is not None}
