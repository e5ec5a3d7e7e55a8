"""OpenAI's chat completions, which need translating only into a stream's chunks."""

import secrets
import time
from collections.abc import Iterator
from typing import Any

from callwright.serve.proxy.protocols.base import Event, Kind, Protocol


class Completions(Protocol):
    framing = "data"

    def __init__(self, model: str) -> None:
        super().__init__(model)
        self._head = {
            "id": f"chatcmpl-{secrets.token_hex(12)}",
            "object": "chat.completion.chunk",
            "created": int(time.time()),
            "model": model,
        }
        self._opening = {"role": "assistant"}
        self._with_usage = False

    def read(self, body: dict[str, Any]) -> dict[str, Any]:
        options = body.get("stream_options")
        self._with_usage = isinstance(options, dict) and bool(options.get("include_usage"))
        return body

    def whole(self, completion: dict[str, Any]) -> dict[str, Any]:
        return completion

    def delta(self, kind: Kind, text: str) -> Iterator[Event]:
        yield self._chunk({"content" if kind == "text" else "reasoning_content": text})

    def finish(self, completion: dict[str, Any]) -> Iterator[Event]:
        self._head = {key: value for key, value in completion.items() if key not in ("choices", "usage")} | self._head
        choices = completion["choices"]
        if len(choices) == 1 and not choices[0]["message"].get("refusal"):
            return super().finish(completion)
        return self.ending(completion, unsent=True)

    def ending(self, completion: dict[str, Any], *, unsent: bool = False) -> Iterator[Event]:
        sent = ("role", "tool_calls", *(() if unsent else ("content", "reasoning_content")))
        for index, choice in enumerate(completion["choices"]):
            message = choice["message"]
            if further := {key: value for key, value in message.items() if value and key not in sent}:
                yield self._chunk(further, index=index)
            for place, call in enumerate(message.get("tool_calls") or []):
                yield self._chunk({"tool_calls": [{**call, "index": place}]}, index=index)
            yield self._chunk({}, **{key: value for key, value in choice.items() if key not in ("message", "delta")})
        if self._with_usage:
            yield self._head | {"choices": [], "usage": completion.get("usage")}

    def _chunk(self, delta: dict[str, Any], /, **choice: Any) -> Event:
        delta, self._opening = self._opening | delta, {}
        return self._head | {"choices": [{"index": 0, "delta": delta, "finish_reason": None, **choice}]}
