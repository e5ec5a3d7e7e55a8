"""`ground`: show the model a value that came from nowhere, and ask once. Only the model can change it."""

import json
from collections.abc import Iterator
from typing import Any

from callwright.core.messages import ToolCall
from callwright.core.model import Model, Reply, Request
from callwright.strategies.layer import BuildContext, Layer, LayerSettings, ask_again, may_call, superseded, unstreamed
from callwright.strategies.messages import calls_with_errors
from callwright.strategies.validity import is_valid

_SHORTEST_VALUE = 3
_LONGEST_VALUE = 200
_MOST_SHOWN = 5
_NOT_RUN = "Nothing was done yet."
_WHAT_TO_DO = "If it is right, make the same call again. Otherwise correct it, look it up, or ask the user."


class GroundSettings(LayerSettings):
    async def wrap(self, model: Model, context: BuildContext) -> Model:
        return Ground(model)


class Ground(Layer):
    async def complete(self, request: Request) -> Reply:
        if not may_call(request):
            return await self.model.complete(request)
        reply = await self.model.complete(unstreamed(request))
        if reply.problem or not reply.calls or not is_valid(reply, request.tools):
            return reply
        unknown = [_unknown_values(call, request) for call in reply.calls]
        if not any(unknown):
            return reply
        follow_up = calls_with_errors(request.messages, reply, list(map(_remark, unknown)))
        again = await ask_again(self.model, request, follow_up)
        if again is None:
            return reply
        values = [value for values in unknown for value in values]
        if again.problem or not is_valid(again, request.tools):
            return superseded(again, reply, "ground", "asked", values=values)
        return superseded(reply, again, "ground", "asked", values=values)


def _unknown_values(call: ToolCall, request: Request) -> list[str]:
    """Values without spaces, such as paths, addresses and ids, found in neither the conversation nor the schema."""
    sources: list[Any] = [request.tools[call.name].to_openai()]
    for message in request.messages:
        sources += [message.content, *(earlier.arguments for earlier in message.calls)]
    known = "\n".join(_texts(sources)).casefold()
    return [
        value
        for value in dict.fromkeys(_texts(call.arguments))
        if _SHORTEST_VALUE <= len(value) <= _LONGEST_VALUE and len(value.split()) == 1
        # A result in JSON holds the value with its escapes.
        if not any(spelling.casefold() in known for spelling in (value, json.dumps(value)[1:-1]))
    ]


def _texts(data: Any) -> Iterator[str]:
    pending = [data]
    while pending:
        item = pending.pop()
        if isinstance(item, dict | list):
            pending += reversed(list(item.values() if isinstance(item, dict) else item))
        elif isinstance(item, str | int) and not isinstance(item, bool):
            yield str(item)


def _remark(values: list[str]) -> str:
    if not values:
        return f"{_NOT_RUN} Make this call again if you still want it."
    shown = ", ".join(json.dumps(value, ensure_ascii=False) for value in values[:_MOST_SHOWN])
    return f"{_NOT_RUN} This is nowhere in the conversation: {shown}. {_WHAT_TO_DO}"
