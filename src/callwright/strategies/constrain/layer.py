"""Asking again under a grammar, and holding back what is still invalid."""

import logging
from collections.abc import Sequence
from dataclasses import replace
from itertools import takewhile

from callwright.core.messages import ToolCall
from callwright.core.model import Model, Reply, Request
from callwright.core.tools import Catalogue
from callwright.models.dialects import broken_payloads
from callwright.strategies.constrain.by_schema import MOST_CALLS, Interview, Rejections
from callwright.strategies.layer import Layer, may_call, noted
from callwright.strategies.validity import call_fault, is_sound, refused

_log = logging.getLogger(__name__)


class Constrain(Layer):
    def __init__(self, model: Model, *, always: bool) -> None:
        super().__init__(model)
        self._always = always
        self._rejections = Rejections()
        if not (model.capabilities.scoring or model.capabilities.grammar):
            _log.warning(
                "This model offers no grammar, so constrain only holds invalid calls back. "
                "hf:, llamacpp:, vllm: and ollama: models offer one."
            )

    async def complete(self, request: Request) -> Reply:
        if not may_call(request):
            return await self.model.complete(request)
        reply = await (self._constrained(request) if self._always else self.model.complete(request))
        if is_sound(reply, request.tools):
            return reply
        if reply.problem == "truncated":
            return refused(reply, request.tools, "the reply was cut off")
        if self.capabilities.scoring:
            # The same grammar would only give the same reply.
            reply = reply if self._always else await self._again_strictly(request, reply)
        elif self._takes_schemas:
            reply = await self._again_by_schema(request, reply)
        else:
            return refused(reply, request.tools, "the model offers no grammar")
        return reply if is_sound(reply, request.tools) else refused(reply, request.tools, "asking again did not help")

    @property
    def _takes_schemas(self) -> bool:
        return self.capabilities.grammar and not self._rejections.all

    async def _constrained(self, request: Request) -> Reply:
        if self.capabilities.scoring:
            return noted(await self.model.complete(replace(request, strict=True)), "constrain", "constrained")
        if not self._takes_schemas:
            return await self.model.complete(request)
        interview = Interview(self.model, request, self._rejections)
        calls = await interview.all_calls()
        if calls is None:
            return noted(await self.model.complete(request), "constrain", "fell_back", interview.spent)
        if calls:
            reply = Reply(calls=calls, finish_reason="tool_calls")
        else:
            reply = await self.model.complete(replace(request, tools=Catalogue(), tool_choice="auto"))
        return noted(reply, "constrain", "constrained", interview.spent)

    async def _again_strictly(self, request: Request, reply: Reply) -> Reply:
        leading = tuple(takewhile(lambda call: not call_fault(call, request.tools), reply.calls))
        again = await self.model.complete(
            replace(request, strict=True, tool_choice="required", begun=(*request.begun, *leading))
        )
        fresh = [call for call in again.calls if call not in reply.calls and not call_fault(call, request.tools)]
        calls = [_substitute(call, fresh) if call_fault(call, request.tools) else call for call in reply.calls]
        mended = _with_calls(reply, calls, fresh, complete=bool(fresh) and again.problem is None)
        return noted(mended, "constrain", "asked_again", again.usage, fault=_fault(reply, request.tools))

    async def _again_by_schema(self, request: Request, reply: Reply) -> Reply:
        tools, interview = request.tools, Interview(self.model, request, self._rejections)
        good = [call for call in reply.calls if not call_fault(call, tools)]
        calls = [
            call if call in good else await interview.redo(_written(call), good, call.name) or call
            for call in reply.calls
        ]
        payloads = (broken_payloads(reply, tools) or [""]) if reply.problem == "malformed" else []
        fresh = [call for payload in payloads[:MOST_CALLS] if (call := await interview.redo(payload, good))]
        mended = _with_calls(reply, calls, fresh, complete=len(fresh) == len(payloads))
        return noted(mended, "constrain", "asked_again", interview.spent, fault=_fault(reply, tools))


def _substitute(call: ToolCall, fresh: list[ToolCall]) -> ToolCall:
    """Takes the call's successor out of `fresh`."""
    if not fresh:
        return call
    return fresh.pop(next((place for place, other in enumerate(fresh) if other.name == call.name), 0))


def _with_calls(reply: Reply, calls: Sequence[ToolCall], for_broken: Sequence[ToolCall], *, complete: bool) -> Reply:
    if reply.problem == "malformed" and complete:
        added = [call for call in for_broken if call not in calls]
        return replace(reply, calls=(*calls, *added), problem=None, detail="")
    return replace(reply, calls=tuple(calls))


def _written(call: ToolCall) -> str:
    return f"{call.name} {call.arguments}"


def _fault(reply: Reply, tools: Catalogue) -> str:
    return reply.detail or " ".join(filter(None, (call_fault(call, tools) for call in reply.calls)))
